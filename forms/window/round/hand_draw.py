"""Typing a round that was drawn by hand, table after table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.base.files import TABLES, file_to_open
from forms.window.widgets import Input, Label, button, row
from referee.exchange.drawn import read_draw, read_line
from referee.tournament.adjusting import Drawn, check_drawn
from referee.tournament.proposal import Proposal
from reports.language import _


class HandDraw(QFrame, InContext):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, context: Context, proposal: Proposal) -> None:
        super().__init__()
        self.use(context)
        self._proposal = proposal
        self.lines: list[Drawn] = []
        self.line = Input(_("“3 12”, Enter: the starter first. One alone has the bye"))
        self.line.setAccessibleName(_("By hand"))
        self.back = button(_("Take back the last"), lambda: self._keep(self.lines[:-1]))
        self.file = button(_("From a file…"), self._load)
        self.back.setEnabled(False)
        self.setLayout(row(Label(_("By hand"), "muted"), (self.line, 1), self.back, self.file))

    def forget(self) -> None:
        self.lines = []
        self.line.clear()
        self.back.setEnabled(False)

    def take(self) -> bool:
        """What is typed, if anything. False if it is refused."""
        with self.messages.attempt(self._refuse):
            if self.line.text().strip():
                line = read_line(self.line.text(), self._proposal.made_from)
                check_drawn(self._proposal, self.lines, line)
                self.line.clear()
                self._keep([*self.lines, line])
            return True
        return False

    def _refuse(self, text: str) -> None:
        self.line.setFocus()
        self.line.selectAll()
        self.refused.emit(text)

    def _load(self) -> None:
        if path := file_to_open(self, _("A draw by hand"), TABLES):
            with self.messages.attempt(self.refused.emit):
                self._keep(read_draw(path, self._proposal))

    def _keep(self, lines: list[Drawn]) -> None:
        self.lines = lines
        self.line.setFocus()
        self.back.setEnabled(bool(lines))
        self.changed.emit()
