"""The hall's server as the window runs it. Until it is turned on, none of it is loaded."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from forms.window.base.view import TournamentView
from referee.desk import preferences
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.refusal import Code, Refusal
from referee.tournament.tournament import EventId

if TYPE_CHECKING:
    from forms.web.hall import Hall
    from forms.web.server import HallServer


def _raise(error: Exception) -> None:
    """To where every error of the window's own goes, without ending the step that met it."""
    sys.excepthook(type(error), error, error.__traceback__)


class PhoneLine(QObject):
    # It has been turned on or off.
    switched = Signal()
    # They would come back on, but Windows' question must be explained first.
    held_back = Signal()
    _woken = Signal()

    def __init__(self, desk: Desk, view: TournamentView, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.server: HallServer | None = None
        # Why phones that were on could not be turned on again.
        self.failure: Refusal | None = None
        # Qt delivers queued signals all in one go. A timer takes one request for each turn of the
        # event loop, so that keys and painting come in between.
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._turn.timeout.connect(self._work)
        self._woken.connect(self._ask_for_turn, Qt.ConnectionType.QueuedConnection)
        view.ticked.connect(self._tick)
        view.changed.connect(self._changed)
        view.left.connect(self._stop)

    @property
    def hall(self) -> "Hall | None":
        return self.server.hall if self.server else None

    def serving(self, event_id: EventId) -> "Hall | None":
        return self.hall if self.hall and self.hall.event_id == event_id else None

    def turn_on(self, event_id: EventId, host: str, port: int) -> None:
        from forms.web import firewall, networks
        from forms.web.server import HallServer
        from referee.desk import phones

        if self._desk.archive.read_only:
            raise Refusal(Code.ARCHIVE_READ_ONLY)
        self._stop()
        try:
            listener = networks.listen(host, port)
            firewall.note_listening(host)
            self.server = HallServer(
                self._desk, event_id, host, listener, on_fault=_raise, wake=self._woken.emit
            )
            self.failure = None
            phones.remember_on(self._desk, event_id)
        finally:
            self.switched.emit()

    def turn_off(self) -> None:
        self._stop()
        self.failure = None
        self.switched.emit()
        preferences.put(self._desk, Preference.PHONES, "")

    def resume(self, *, explained: bool = False) -> None:
        """After a crash or a restart, the phones of an unfinished event come back on."""
        try:
            if (known := preferences.get(self._desk, Preference.PHONES)).isdecimal():
                self._resume(EventId(int(known)), explained)
        except Refusal as refusal:
            self.failure = refusal
            self.switched.emit()

    def _resume(self, event_id: EventId, explained: bool) -> None:
        from forms.web import firewall, networks
        from referee.desk import phones

        if self._desk.has_event(event_id) and not self._desk.event(event_id).finished:
            set_up = phones.set_up(self._desk, event_id)
            if not explained and firewall.will_ask(set_up.host) and networks.is_ours(set_up.host):
                self.held_back.emit()
            else:
                self.turn_on(event_id, set_up.host, set_up.port)

    def _changed(self, change: Change) -> None:
        if self.hall and change.touches("event"):
            with suppress(Refusal):
                if not self._desk.has_event(self.hall.event_id):
                    self._stop()
                    self.switched.emit()

    def _tick(self) -> None:
        if self.hall:
            self.hall.tick()

    def _ask_for_turn(self) -> None:
        # On Windows each restart would leave one more timeout waiting, and all would come at once.
        if not self._turn.isActive():
            self._turn.start()

    def _work(self) -> None:
        if self.server and self.server.queue.has_work:
            try:
                self.server.queue.work()
            finally:
                self._ask_for_turn()

    def _stop(self) -> None:
        if server := self.server:
            self.server = None
            server.stop()
