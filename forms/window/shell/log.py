"""Everything that was done in the event."""

from PySide6.QtCore import QTimer

from forms.window.base.context import Context
from forms.window.base.page import Page
from forms.window.shell.long_steps import turn_over
from forms.window.widgets import Notice, button, row
from forms.window.widgets.grid import Grid
from referee.actions import Actor, Entry
from referee.desk import history
from referee.desk.change import Change
from reports.content.report import Column, Style, Table
from reports.language import _, moment, terms
from reports.language.log_text import describe

# In milliseconds. The phones' steps are added to the list so often.
_BATCH = 150


def _remark(entry: Entry) -> str:
    by = _("command line") if entry.actor == Actor.COMMAND else ""
    return terms.dotted(by, entry.details.get("device", ""), _("undone") if entry.undone else "")


class LogPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Log"))
        self.subtitle.setText(
            _("Every step, the newest first. An undone step stays here, in grey.")
        )
        self._entries: dict[int, Entry] = {}
        self.grid: Grid[int] = Grid(_("Log"))
        self.grid.picked.connect(self._picked)
        self._rows: list[list[str]] = []
        self._later = QTimer(self, singleShot=True, interval=_BATCH)
        self._later.timeout.connect(self._catch_up)
        self.problem = Notice()
        self.take_back = button(_("Undo this step"), self._take_back)
        self.build(self.header(), self.problem, (self.grid, 1), row(self.take_back, None))

    def shows(self, change: Change) -> bool:
        return True

    def enter(self) -> None:
        self.grid.setFocus()

    def refresh(self) -> None:
        self._entries, self._rows = {}, []
        self._add_newer()

    def follow(self, change: Change) -> None:
        if not self._later.isActive():
            self._later.start()

    def _catch_up(self) -> None:
        if self.isVisible():
            self._add_newer()

    def _add_newer(self) -> None:
        event = self.view.whole_event
        newer = history.log(self.desk, self.view.tournament.id, after=next(iter(self._entries), 0))
        self._entries = {entry.id: entry for entry in newer} | self._entries
        self._rows = [[moment(e.time), describe(e, event), _remark(e)] for e in newer] + self._rows
        columns = [Column(_("Time"), Style.CENTRED), Column(_("Step")), Column("", Style.CENTRED)]
        undone = [entry.id for entry in self._entries.values() if entry.undone]
        self.grid.fill(Table(columns, self._rows), list(self._entries), undone)

    def _picked(self) -> None:
        entry = self._entries.get(self.grid.key or 0)
        free = entry and not (entry.undone or history.is_locked_in(self.desk, entry))
        self.take_back.setEnabled(bool(entry and free and entry.reversible))
        self.problem.say("")

    def _take_back(self) -> None:
        if entry := self._entries.get(self.grid.key or 0):
            with self.messages.attempt(self.problem.say):
                turn_over(self, self.context, history.undo, entry)
