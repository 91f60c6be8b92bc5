"""What a screen tells the referee. The shell shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from lexicon.alphabet import Script
from referee.refusal import Refusal
from reports.language.refusals import explain


class Messages(QObject):
    told = Signal(str)
    refused = Signal(str)
    warned = Signal(str)

    def __init__(self, parent: QObject, script: Callable[[], Script]) -> None:
        super().__init__(parent)
        self._script = script

    @contextmanager
    def attempt(self, report: Callable[[str], object] | None = None) -> Iterator[None]:
        """A refusal ends the block, and is put into words for `report` or for a message box."""
        try:
            yield
        except Refusal as refusal:
            (report or self.refused.emit)(explain(refusal, self._script()))
