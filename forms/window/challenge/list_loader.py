"""Loading a dictionary in another process, while the rest of the window goes on working."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from forms import worker
from forms.window.base.background import Job
from forms.window.base.context import Context
from lexicon.control import Kind
from referee.desk import word_lists
from referee.desk.word_lists import Loaded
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
        self.title, self.share = "", 0.0

    @classmethod
    def of(cls, context: Context) -> "ListLoader":
        return context.findChild(cls) or cls(context)

    def load(self, tournament_id: int, path: Path, kind: Kind, complete: bool, title: str) -> None:
        add = partial(word_lists.add_list, complete=complete, title=title)
        arguments = self._context.desk.path, add, tournament_id, path, kind
        self.title, self.share = title, 0.0
        self.job = Job(self._context, self._loaded, worker.at_desk, *arguments)
        self.job.progressed.connect(self._progressed)
        self.job.ended.connect(self._ended)
        self.changed.emit()

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()

    def _progressed(self, share: float) -> None:
        self.share = share
        self.changed.emit()

    def _ended(self) -> None:
        self.job = None
        self.changed.emit()

    def _loaded(self, loaded: Loaded) -> None:
        lines = [loaded_text(loaded), *skipped_lines(loaded.skipped, loaded.examples)]
        self.said.emit("\n".join(lines), "warn" if loaded.skipped else "good")
        self._context.messages.told.emit(lines[0])
