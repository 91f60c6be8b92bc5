"""Live standings."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QApplication, QStackedWidget

from forms.window.base.context import Context
from forms.window.base.files import export_button
from forms.window.base.page import Page
from forms.window.reports.tie_break import TermsDialog
from forms.window.widgets import Choice, EmptyState, Label, button
from forms.window.widgets.grid import Grid
from referee.tournament.prizes import in_category
from referee.tournament.standings import Standings
from reports.content import tournament_reports
from reports.content.report import Report
from reports.language import _, terms


class StandingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round: Choice[int | None] = Choice(name=_("Round"))
        self.cross = Choice({False: _("Standings"), True: _("Crosstable")}, _("View"))
        self.category: Choice[str] = Choice(name=_("Category"))
        self.category.activated.connect(self.refresh)
        self.round.activated.connect(self.refresh)
        self.cross.activated.connect(self.refresh)
        self.export = export_button(self, context, self._report)
        self.grid: Grid[int] = Grid(_("Standings"))
        self.hint = Label(role="small", wrap=True)
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(_("No standings yet"), _("They appear as soon as players are registered."))
        )
        self.stack.addWidget(self.grid)
        hall = button(_("Hall display"), self.navigation.hall.emit)
        header = self.header(hall, self.category, self.cross, self.round, self.export)
        self.build(header, (self.stack, 1), self.hint)
        self.grid.clicked.connect(self._explain)
        self.grid.activated.connect(self._explain)

    def _report(self) -> Report:
        tournament, round_ = self.view.tournament, self.round.value
        if self.cross.value:
            return tournament_reports.crosstable(tournament, round_)
        return tournament_reports.standings(tournament, round_, self.category.value)

    def _explain(self, index: QModelIndex) -> None:
        table = Standings(self.view.tournament, self.round.value)
        place = index.column() - (self.grid.model().columnCount() - len(table.order))
        if place >= 0 and not self.cross.value and not QApplication.activeModalWidget():
            number = self.grid.keys[index.row()]
            TermsDialog(self, self.context, table, number, table.order[place]).open()

    def enter(self) -> None:
        if self.round.value is not None:
            self.round.choose(None)
            self.refresh()
        self.grid.setFocus()

    def refresh(self) -> None:
        tournament = self.view.tournament
        rounds: dict[int | None, str] = {None: _("Latest")}
        for round_ in range(1, tournament.last_scored_round + 1):
            rounds[round_] = _("After round {round}").format(round=round_)
        self.round.offer(rounds)
        self.category.offer({"": _("Everyone")} | {each: each for each in tournament.categories})
        self.category.setVisible(bool(tournament.categories) and not self.cross.value)
        table = Standings(tournament, self.round.value)
        rows = in_category(tournament, table, "" if self.cross.value else self.category.value)
        self.title.setText(tournament_reports.standings_title(tournament, table))
        order = ", ".join([_("Points"), *(_(terms.TIE_BREAKS[each]) for each in table.order)])
        self.subtitle.setText(_("Ranked by: {order}").format(order=order))
        gone = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
        if self.cross.value:
            report = self._report()
            shown, hint = report.tables[0], " ".join(report.notes)
        else:
            shown = tournament_reports.standings_table(tournament, table, self.category.value)
            hint = _("Click a tie-break, or press Enter on it, to see how it adds up.")
        self.hint.setText(hint)
        self.grid.fill(shown, [row.number for row in rows], gone)
        self.stack.setCurrentIndex(bool(table.rows))
        self.hint.setVisible(bool(table.rows))
        self.export.setEnabled(bool(table.rows))
