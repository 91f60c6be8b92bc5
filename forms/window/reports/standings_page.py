"""Live standings, and the other views of how the event stands."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QApplication, QStackedWidget

from forms.window.base.context import Context
from forms.window.base.files import export_button, listed_report
from forms.window.base.page import Page
from forms.window.reports.settle_dialog import SettleDialog
from forms.window.reports.standings_marks import marked
from forms.window.reports.tie_break import TermsDialog
from forms.window.widgets import (
    Choice,
    EmptyState,
    Label,
    button,
    column,
    panel,
    row,
    scrolled,
    shortcut,
    spin,
)
from forms.window.widgets.alert import Banner
from forms.window.widgets.bracket_view import BracketView
from forms.window.widgets.grid import Grid
from referee.desk import tournaments
from referee.tournament.prizes import in_category
from referee.tournament.settings import MOST_COUNTED
from referee.tournament.standings import Standings
from reports.content import (
    bracket_reports,
    event_reports,
    rating_reports,
    registry,
    tournament_reports,
)
from reports.content.registry import REPORTS
from reports.content.report import Column, Report, Table, Value
from reports.content.standings_table import tie_breaks_shown
from reports.language import _, event_text, terms

# Each is a report too.
_VIEWS = ("bracket", "standings", "crosstable", "fixtures", "teams", "final-order", "ratings")


class StandingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._group_id = 0
        self.round: Choice[int | None] = Choice(name=_("Round"))
        self.shown: Choice[str] = Choice(name=_("View"))
        self.category: Choice[str] = Choice(name=_("Category"))
        for choice in (self.category, self.round, self.shown):
            choice.activated.connect(self.refresh)
        self.best = spin(0, MOST_COUNTED, 0, _("all"))
        self.best.setAccessibleName(_("Players who count"))
        self.best.setKeyboardTracking(False)
        self.best.valueChanged.connect(self._set_best)
        self._best = panel(row(Label(_("Players who count"), "muted"), self.best))
        self.export = export_button(self, context, self._for_paper)
        self.print = button(_("Print"), self._print)
        self.banner = Banner(self.enter)
        self.grid: Grid[int] = Grid(_("Standings"), row_height=32)
        self.bracket = BracketView()
        self.hint = Label(role="small", wrap=True)
        self.stack = QStackedWidget()
        self.stack.addWidget(
            EmptyState(_("No standings yet"), _("They appear as soon as players are registered."))
        )
        self.stack.addWidget(self.grid)
        self.stack.addWidget(scrolled(column(self.bracket)))
        self.settle = button(_("Settle a tie…"), self._settle)
        self.stage = button(_("Add a later stage…"), lambda: self.navigation.organise.emit("stage"))
        hall = button(_("Hall display"), self.navigation.hall.emit)
        choices = (self._best, self.category, self.shown, self.round)
        # The tie-breaks' names need the page's whole width.
        header = column(row((self.title, 1), *choices), self.subtitle, spacing=0)
        foot = row(hall, self.settle, self.stage, None, self.export, self.print)
        self.build(header, self.banner, (self.stack, 1), self.hint, foot)
        shortcut(self, "Ctrl+P", self.print.click)
        self.grid.clicked.connect(self._explain)
        self.grid.activated.connect(self._activated)

    def _report(self) -> Report:
        group, event, round_ = self.view.tournament, self.view.whole_event, self.round.value
        reports: dict[str, Callable[[], Report]] = {
            "bracket": lambda: bracket_reports.bracket(group),
            "standings": lambda: tournament_reports.standings(group, round_, self.category.value),
            "crosstable": lambda: tournament_reports.crosstable(group, round_),
            "fixtures": lambda: event_reports.fixtures(group),
            "teams": lambda: event_reports.teams(group, event),
            "final-order": lambda: event_reports.final_order(event),
            "ratings": lambda: rating_reports.before_and_after(group, self.desk),
        }
        return reports[self.shown.value]()

    def _activated(self, index: QModelIndex) -> None:
        if self.shown.value == "fixtures" and (game_id := self.grid.keys[index.row()]) > 0:
            self.navigation.result.emit(game_id)
        else:
            self._explain(index)

    def _explain(self, index: QModelIndex) -> None:
        if self.shown.value == "standings" and not QApplication.activeModalWidget():
            table = Standings(self.view.tournament, self.round.value)
            order = tie_breaks_shown(table)
            place = index.column() - (self.grid.model().columnCount() - len(order))
            if place >= 0 and self.view.tournament.paired:
                number = self.grid.keys[index.row()]
                TermsDialog(self, self.context, table, number, order[place]).open()

    def _for_paper(self) -> Report:
        name, round_ = self.shown.value, self.round.value
        return listed_report(self.context, name, round_, category=self.category.value)

    def _print(self) -> None:
        from forms.window.reports.printing import print_report

        print_report(
            self, self.context, self.shown.value, self.round.value, None, self.category.value
        )

    def _settle(self) -> None:
        SettleDialog(self, self.context, self.view.tournament.id, self.grid.key).open()

    def _set_best(self) -> None:
        if (best := self.best.value() or None) != self.view.tournament.settings.team_best:
            with self.messages.attempt():
                tournaments.set_team_best(self.desk, self.view.tournament.id, best)

    def enter(self) -> None:
        if self.round.value is not None:
            self.round.choose(None)
            self.refresh()
        (self.shown if self.shown.value == "bracket" else self.grid).setFocus()

    def turn_to(self, view: str) -> None:
        self.shown.choose(view)
        self.refresh()
        self.enter()

    def _offer(self) -> None:
        group, event = self.view.tournament, self.view.whole_event
        offered = [name for name in _VIEWS if registry.offered(name, group, event)] or ["standings"]
        self.shown.offer({name: _(REPORTS[name].title) for name in offered})
        if self._group_id != group.id:
            self._group_id = group.id
            self.shown.choose("teams" if group.system.by_teams else offered[0])
        rounds: dict[int | None, str] = {None: _("Latest")}
        for round_ in range(1, group.last_scored_round + 1):
            rounds[round_] = _("After round {round}").format(round=round_)
        self.round.offer(rounds)
        self.category.offer({"": _("Everyone")} | {each: each for each in group.categories})
        view = self.shown.value
        self.round.setVisible(view in ("standings", "crosstable") and not group.places_only)
        self.category.setVisible(bool(group.categories) and view == "standings")
        self._best.setVisible(view == "teams")
        self.best.setValue(group.settings.team_best or 0)
        self.settle.setVisible(view == "standings" and group.last_scored_round > 0)
        self.best.setEnabled(not group.locked)
        earlier = self.round.value if not self.round.isHidden() else None
        old = earlier is not None and earlier < group.last_scored_round
        text = _("You are looking at the standings after round {round}.").format(round=earlier)
        self.banner.say(text if old else "", _("Back to the latest"))
        self.settle.setEnabled(not (old or group.locked))
        last = group.stage == event.groups[-1].stage
        self.stage.setVisible(last and not group.places_only and not group.bracket)

    def refresh(self) -> None:
        self._offer()
        view, filled = self.shown.value, bool(self.view.tournament.entrants)
        self.stack.setCurrentIndex(2 if view == "bracket" and filled else filled)
        self.hint.setVisible(filled)
        self.export.setEnabled(filled)
        self.print.setEnabled(filled)
        self.title.setText(_(REPORTS[view].title))
        self.subtitle.setText("")
        if view == "bracket":
            self._show_bracket()
        elif view in ("standings", "crosstable"):
            self._show_standings(crossed=view == "crosstable")
        else:
            self._show_report()

    def _show_bracket(self) -> None:
        group = self.view.tournament
        self.bracket.show_chart(bracket_reports.chart(group))
        self.subtitle.setText(event_text.round_name(group, group.current))
        self.hint.setText(_("The small number is the seed. A match's winner is in bold."))

    def _show_standings(self, *, crossed: bool) -> None:
        tournament = self.view.tournament
        table = Standings(tournament, self.round.value)
        rows = in_category(tournament, table, "" if crossed else self.category.value)
        self.title.setText(tournament_reports.standings_title(tournament, table))
        hints = event_text.last_words(tournament, table)
        if table.as_recorded:
            self.subtitle.setText(_("The places are those of the imported table."))
        elif not table.bracket:
            order = ", ".join([_("Points"), *(_(terms.TIE_BREAKS[each]) for each in table.order)])
            self.subtitle.setText(_("Ranked by: {order}").format(order=order))
        if crossed:
            (shown,), marks = self._report().tables, None
        else:
            shown = tournament_reports.standings_table(tournament, table, self.category.value)
            shown, marks = marked(tournament, table, self.category.value, shown)
            click = _("Click a tie-break, or press Enter on it, to see how it adds up.")
            hints = hints or ([click] if table.order and tournament.paired else [])
        self.hint.setText(" ".join([*shown.legend, *hints]))
        gone = [entrant.number for entrant in tournament.entrants if entrant.withdrawn]
        self.grid.fill(shown, [each.number for each in rows], gone, marks)

    def _show_report(self) -> None:
        report = self._report()
        table, hint = _joined(report.tables), " ".join(report.notes)
        keys = [-index for index in range(len(table.rows))]
        if self.shown.value == "fixtures":
            games: dict[tuple[Value, Value], int] = {
                (game.round, game.table): game.game_id for game in self.view.tournament.pairings
            }
            keys = [games.get((line[0], line[2]), -at) for at, line in enumerate(table.rows)]
            hint = _(
                "Press Enter on a game to go to its table. There, its menu postpones it or sets "
                "its day."
            )
        self.subtitle.setText(report.remark)
        self.hint.setText(hint)
        self.grid.fill(table, keys)


def _joined(tables: list[Table]) -> Table:
    """Several tables of one shape become one, with their titles as its first column."""
    if len(tables) < 2:
        return next(iter(tables), Table((), ()))
    rows = [[table.title, *cells] for table in tables for cells in table.rows]
    return Table([Column(_("Group")), *tables[0].columns], rows)
