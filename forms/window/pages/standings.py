"""Live standings."""

from PySide6.QtWidgets import QStackedWidget

from forms.window.context import Context
from forms.window.dialogs.files import export_button
from forms.window.grid import Grid
from forms.window.pages.page import Page
from forms.window.widgets import Choice, EmptyState
from referee.tournament.standings import Standings
from reports import terms, tournament_reports
from reports.language import _
from reports.report import Report


class StandingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round: Choice[int | None] = Choice(name=_("Round"))
        self.view = Choice({False: _("Standings"), True: _("Crosstable")}, _("View"))
        self.round.activated.connect(self.reload)
        self.view.activated.connect(self.reload)
        self.export = export_button(self, context, self._report)
        self.grid: Grid[int] = Grid(_("Standings"))
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(_("No standings yet"), _("They appear as soon as players are registered."))
        )
        self.stack.addWidget(self.grid)
        self.build(self.header(self.view, self.round, self.export), (self.stack, 1))

    def _report(self) -> Report:
        build = tournament_reports.crosstable if self.view.value else tournament_reports.standings
        return build(self.context.tournament, self.round.value)

    def enter(self) -> None:
        self.round.choose(None)
        self.refresh()
        self.grid.setFocus()

    def refresh(self) -> None:
        tournament = self.context.tournament
        rounds: dict[int | None, str] = {None: _("Latest")}
        for round_ in range(1, tournament.last_scored_round + 1):
            rounds[round_] = _("After round {round}").format(round=round_)
        self.round.offer(rounds)
        table = Standings(tournament, self.round.value)
        self.title.setText(tournament_reports.standings_title(tournament, table))
        order = ", ".join([_("Points"), *(_(terms.TIE_BREAKS[each]) for each in table.order)])
        self.subtitle.setText(_("Ranked by: {order}").format(order=order))
        gone = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
        self.grid.fill(self._report().tables[0], [row.number for row in table.rows], gone)
        self.stack.setCurrentIndex(bool(table.rows))
        self.export.setEnabled(bool(table.rows))
