"""Typing a round that was drawn by hand, table after table."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame

from forms.window.base.context import Context, InContext
from forms.window.base.dialog import Question
from forms.window.base.files import TABLES, file_to_open
from forms.window.widgets import Input, Label, button, row
from forms.window.widgets.shield import shielded
from referee.exchange.drawn import read_draw, read_line
from referee.exchange.remarks import collected
from referee.tournament.adjusting import Drawn, check_drawn
from referee.tournament.proposal import Proposal
from reports.language import _
from reports.language.remarks import remark_texts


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
        self.line.installEventFilter(self)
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
                with collected() as remarks:
                    lines = read_draw(path, self._proposal)
                self._offer(lines)
                if remarks:
                    self.messages.warned.emit("\n".join(remark_texts(remarks)))

    def _offer(self, lines: list[Drawn]) -> None:
        self.line.clear()
        if not self.lines:
            self._keep(lines)
            return
        text = _("The tables that you typed are not kept.")
        take = (_("Take the file's draw"), lambda: self._keep(lines))
        Question(self, self.context, _("Drop the draw?"), text, take).make_cautious()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In an empty field, Ctrl+Z takes back a table, and not the typing."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if undoing := event.matches(QKeySequence.StandardKey.Undo) and not self.line.text():
            self.back.click()
        return undoing

    def _keep(self, lines: list[Drawn]) -> None:
        self.lines = lines
        self.line.setFocus()
        self.back.setEnabled(bool(lines))
        self.changed.emit()
