"""Each player's page."""

from PySide6.QtWidgets import QTabWidget

from forms.window.base.context import Context
from forms.window.base.files import export_button
from forms.window.club.people import GameList, People, Tab
from forms.window.reports.print_dialog import print_button
from forms.window.widgets import Elided, Input, Label, column, panel, row
from forms.window.widgets.chart import Chart
from forms.window.widgets.grid import Grid
from referee.desk import club_stats, members, ratings
from referee.tournament.ratings import START
from reports.content import club_reports
from reports.content.report import Column, Report, Style, Table
from reports.language import _, terms


class PlayersTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self._ratings: dict[int, int | None] = {}
        self.search = Input(_("Search"))
        self.search.textChanged.connect(self._show_list)
        self.list: Grid[int] = Grid(_("Players"), row_height=31)
        self.list.picked.connect(self._show_player)
        self.name, self.summary = Elided(role="title"), Label(role="muted", wrap=True)
        self.chart = Chart(_("Club rating"))
        self.placings: Grid[int] = Grid(_("Placings"), row_height=31)
        self.placings.activated.connect(self._open)
        self.games = GameList(context, people)
        self.head_to_head: Grid[int] = Grid(_("Head to head"), row_height=31)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.placings, _("Placings"))
        self.tabs.addTab(self.games, _("Results"))
        self.tabs.addTab(self.head_to_head, _("Head to head"))
        self.export = export_button(self, context, self._report)
        self.print = print_button(self, context, self._report)
        left = panel(column(self.search, self.list))
        left.setFixedWidth(280)
        head = row((self.name, 1), self.export, self.print)
        right = column(head, self.summary, self.chart, (self.tabs, 1), spacing=4)
        self.build(row(left, (right, 1), spacing=16))

    def _report(self) -> Report:
        return club_reports.player_report(self.desk, self.list.key or 0, self.people.names)

    def refresh(self) -> None:
        if not ratings.are_quick(self.desk):
            self.compute(_("Recomputing the ratings"), ratings.refresh)
            return
        with self.messages.attempt():
            self._ratings = {each.player_id: each.rating for each in ratings.listing(self.desk)}
            played = (m.id for m in members.listing(self.desk) if m.tournaments or m.guest)
            self._ratings |= {id_: None for id_ in played if id_ not in self._ratings}
            self._show_list()

    def turn_to(self, player_id: int) -> None:
        self.search.clear()
        self.list.select(player_id)

    def _show_list(self) -> None:
        wanted = set(self.people.matching(self.search.text()))
        shown = [id_ for id_ in self._ratings if id_ in wanted]
        columns = [Column(_("Player"), strong=True), Column(_("Rating"), Style.NUMBER)]
        names = self.people.names
        self.list.fill(Table(columns, [[names[id_], self._ratings[id_]] for id_ in shown]), shown)
        if self.list.key is None:
            self.list.select(next(iter(shown), None))

    def _show_player(self) -> None:
        player, names = self.list.key, self.people.names
        for each in (self.chart, self.tabs, self.export, self.print):
            each.setVisible(player is not None)
        if player is None:
            self.name.setText("")
            nobody = _("Players appear here once they have a result.")
            self.summary.setText(_("No player has that name.") if self._ratings else nobody)
            return
        career, history = club_stats.career(self.desk, player), ratings.history(self.desk, player)
        placings = []
        if club_stats.placings_are_quick(self.desk, player):
            placings = club_stats.placings(self.desk, player)
        else:
            self.compute(_("Ranking the tournaments"), club_stats.rank_events)
        self.name.setText(names[player])
        club = members.member(self.desk, player).person.club
        tally = club_reports.tally_text(career.total) if career.total.games else ""
        lines = terms.dotted(club, club_reports.titles_text(placings)), tally
        self.summary.setText("\n".join(filter(None, lines)))
        self.chart.setVisible(len(history) > 1)
        self.chart.plot(history, history[0] if history else START, (_("Rating, game by game"), ""))
        self.chart.mark(len(history) - 1)
        ids = [each.place.tournament_id for each in placings]
        self.placings.fill(club_reports.placings_table(placings), ids)
        self.games.fill(club_reports.career_table(career.games, names, player), career.games)
        table = club_reports.head_to_head_table(career, names)
        self.head_to_head.fill(table, range(len(table.rows)))

    def _open(self) -> None:
        if self.placings.key:
            self.view.switch_to(self.placings.key)
            self.navigation.standings.emit("")
