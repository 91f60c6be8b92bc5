"""The event's incidents, and the referee's closing remarks."""

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from forms.window.base.context import Context
from forms.window.base.page import Page
from forms.window.incidents.check_dialog import CheckDialog
from forms.window.incidents.decision_dialog import DecisionDialog
from forms.window.incidents.dialog import IncidentDialog, tell_of_clock
from forms.window.incidents.remarks import RemarksPanel
from forms.window.widgets import EmptyState, Notice, button, column, panel, row, shortcut
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.grid import Grid
from referee.desk import incidents
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.tournament import Tournament
from reports.content import course_tables
from reports.language import _


class IncidentsPage(Page):
    also_shows = ("closing",)

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Incidents"))
        self.subtitle.setText(_("Everything here goes into the referee's report"))
        self._listed: dict[int, tuple[Tournament, Incident]] = {}
        self.add = button(_("New incident…"), self._add, "primary")
        self.check = button(_("Check the results…"), self._check)
        self.grid: Grid[int] = Grid(_("Incidents"))
        self.grid.picked.connect(self._picked)
        self.grid.activated.connect(self._decide)
        hint = _("Note a warning, lateness, deducted points, a protest or a remark.")
        self.stack = QStackedWidget()
        self.stack.addWidget(EmptyState(_("No incidents"), hint))
        self.stack.addWidget(self.grid)
        self.problem = Notice()
        self.decide = button(_("Decide the protest…"), self._decide)
        self.remove = button(_("Remove"), self._remove)
        buttons = row(self.decide, self.remove, None)
        listed = column((self.stack, 1), self.problem, buttons, spacing=10)
        listed.setContentsMargins(0, 12, 0, 0)
        self.remarks = RemarksPanel(context)
        self.tabs = QTabWidget()
        self.tabs.addTab(panel(listed), _("Incidents"))
        self.tabs.addTab(self.remarks, _("The referee's remarks"))
        self.build(self.header(self.check, self.add), (self.tabs, 1))
        self._guard = EnterGuard(self, self.desk.time.ticks)
        self._guard.watch(self.add, self.check, self.grid, self.decide, self.remove)
        shortcut(self, "Ins", self.add.click)

    @property
    def unkept(self) -> bool:
        return self.remarks.unkept

    def keep_typed(self) -> None:
        self.remarks.keep()

    def enter(self) -> None:
        if self.tabs.currentWidget() is self.remarks:
            self.remarks.editor.setFocus()
        else:
            (self.grid if self._listed else self.add).setFocus()

    def refresh(self) -> None:
        event, known = self.view.whole_event, self._listed.keys()
        self._listed = {each.id: (group, each) for group, each in course_tables.in_order(event)}
        self.grid.fill(course_tables.incidents(event), list(self._listed))
        self.grid.select(max(self._listed.keys() - known, default=None))
        self.stack.setCurrentIndex(bool(self._listed))
        self.add.setEnabled(not (self.view.tournament.free or all(g.locked for g in event.groups)))
        self.check.setEnabled(bool(event.by_game) and not self.view.tournament.free)
        self.remarks.refresh()

    @property
    def _chosen(self) -> tuple[Tournament, Incident] | None:
        """Only one that can still be changed."""
        chosen = self._listed.get(self.grid.key or 0)
        return chosen if chosen and not chosen[0].locked else None

    def _picked(self) -> None:
        chosen = self._chosen
        self.problem.say("")
        self.remove.setEnabled(bool(chosen))
        self.decide.setEnabled(bool(chosen and chosen[1].kind is IncidentKind.PROTEST))

    def _add(self) -> None:
        self.tabs.setCurrentIndex(0)
        dialog = IncidentDialog(self, self.context)
        dialog.accepted.connect(self._guard.arm)
        dialog.open()

    def _check(self) -> None:
        with self.messages.attempt():
            CheckDialog(self, self.context, self.view.whole_event.groups).open()

    def _decide(self) -> None:
        if (chosen := self._chosen) and self.decide.isEnabled():
            dialog = DecisionDialog(self, self.context, *chosen)
            dialog.accepted.connect(self._guard.arm)
            dialog.open()

    def _remove(self) -> None:
        if chosen := self._chosen:
            with self.messages.attempt(self.problem.say):
                change = incidents.remove(self.desk, chosen[0].id, chosen[1].id)
                self.enter()
                self._guard.arm()
                tell_of_clock(self, self.context, change)
