"""The tournament's rulings."""

from PySide6.QtWidgets import QStackedWidget

from forms.window.context import Context
from forms.window.dialogs.files import export_button
from forms.window.grid import Grid
from forms.window.pages.page import Page
from forms.window.widgets import EmptyState
from referee.desk import rulings
from reports.language import _
from reports.report import Report
from reports.ruling_reports import rulings_report


class RulingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Rulings"))
        self.subtitle.setText(_("Every challenge and penalty, the newest first"))
        self._rulings: list[rulings.Ruling] = []
        self.grid: Grid[int] = Grid(_("Rulings"))
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(_("No rulings yet"), _("Press F2 on any screen to take a challenge."))
        )
        self.stack.addWidget(self.grid)
        self.build(self.header(export_button(self, context, self._report)), (self.stack, 1))

    def _report(self) -> Report:
        return rulings_report(self.context.tournament, self._rulings)

    def refresh(self) -> None:
        self._rulings = rulings.in_tournament(self.context.desk, self.context.tournament.id)
        self.grid.fill(self._report().tables[0], [ruling.id for ruling in self._rulings])
        self.stack.setCurrentIndex(bool(self._rulings))
