"""Keeps the laptop, its screen and the projector from sleeping."""

from threading import Event, Thread


class Awake:
    """The system is asked in a thread, since it may take seconds to answer.

    So `active` and `failed` follow `keep` after a moment. Once it is set, `failed` stays set.
    """

    def __init__(self) -> None:
        self.failed = False
        self._release: Event | None = None
        self._granted: set[Event] = set()

    @property
    def active(self) -> bool:
        return bool(self._granted)

    def keep(self, wanted: bool) -> None:
        """A refused request is not repeated until it has been given up and is wanted anew."""
        if wanted and not self._release:
            self._release = Event()
            # A daemon passes that on to wakepy's own thread, which would else prevent the exit.
            # The system drops the request when the process ends, however it ends.
            thread = Thread(target=self._hold, args=[self._release], name="awake", daemon=True)
            try:
                thread.start()
            except RuntimeError:
                self.failed = True
        elif self._release and not wanted:
            self._release.set()
            self._release = None

    def _hold(self, release: Event) -> None:
        try:
            from wakepy import keep

            with keep.presenting(on_fail="error"):
                self._granted.add(release)
                release.wait()
        except Exception:
            # A fault in letting go is no refusal, and nothing that the referee could mend.
            if release not in self._granted:
                self.failed = True
        finally:
            self._granted.discard(release)
