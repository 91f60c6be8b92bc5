"""Loading a dictionary in another process, while the rest of the window goes on working."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from forms import worker
from forms.window.base.background import Job
from forms.window.base.context import Context
from lexicon.control import Kind
from referee.desk import history, word_lists
from referee.desk.word_lists import Loaded
from reports.language import terms
from reports.language.loading_text import loaded_text, skipped_lines


class ListLoader(QObject):
    """It belongs to the context, so it outlives the page that started it."""

    changed = Signal()
    # The outcome in words, with its tone.
    said = Signal(str, str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self.job: Job | None = None
        self.share = 0.0
        self._title, self._tournament_id, self._tournament, self._after = "", 0, "", 0

    @classmethod
    def of(cls, context: Context) -> "ListLoader":
        return context.findChild(cls) or cls(context)

    def load(self, tournament_id: int, path: Path, kind: Kind, complete: bool, title: str) -> None:
        add = partial(word_lists.add_list, complete=complete, title=title)
        arguments = self._context.desk.path, add, tournament_id, path, kind
        self._title, self._tournament_id, self.share = title, tournament_id, 0.0
        self._tournament = self._context.desk.tournament(tournament_id).details.name
        self._after = self._last_step()
        self.job = Job(self._context, self._loaded, worker.at_desk, *arguments)
        self.job.progressed.connect(self._progressed)
        self.job.ended.connect(self._ended)
        self._context.set_loading(self)
        self.changed.emit()

    def _last_step(self) -> int:
        step = history.next_undo(self._context.desk, self._tournament_id)
        return step.id if step else 0

    @property
    def is_last_step(self) -> bool:
        """The load is the latest thing done in the tournament in view, so Undo means it."""
        return self._in_view and self._last_step() == self._after

    @property
    def _in_view(self) -> bool:
        return self._context.view.event_id == self._context.desk.event_id(self._tournament_id)

    @property
    def title(self) -> str:
        return self._placed(self._title)

    def _placed(self, text: str) -> str:
        return text if self._in_view else terms.dotted(self._tournament, text)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()

    def _progressed(self, share: float) -> None:
        self.share = share
        self.changed.emit()

    def _ended(self) -> None:
        self.job = None
        self._context.set_loading(None)
        self.changed.emit()

    def _loaded(self, loaded: Loaded) -> None:
        lines = [self._placed(loaded_text(loaded)), *skipped_lines(loaded.skipped, loaded.examples)]
        self.said.emit("\n".join(lines), "warn" if loaded.skipped else "good")
        self._context.messages.told.emit(lines[0])
