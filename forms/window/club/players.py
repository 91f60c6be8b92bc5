"""The rating list, and each player's page."""

from PySide6.QtWidgets import QTabWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.files import export_button
from forms.window.club.people import GameList, People, Tab
from forms.window.widgets import Elided, Input, column, row
from forms.window.widgets.chart import Chart
from forms.window.widgets.grid import Grid
from referee.desk import club_stats, ratings
from referee.tournament.ratings import START
from reports.content import club_reports
from reports.content.report import Letterhead, Report, Table
from reports.language import _


class PlayersTab(Tab):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__(context, people)
        self._ratings: list[tuple[int, int, int]] = []
        self.search = Input(_("Search"))
        self.search.textChanged.connect(self._show_list)
        self.list: Grid[int] = Grid(_("Players"), row_height=31)
        self.list.picked.connect(self._show_player)
        self.name, self.summary = Elided(role="title"), Elided(role="muted")
        self.chart = Chart(_("Club rating"))
        self.games = GameList(context, people)
        self.head_to_head: Grid[int] = Grid(_("Head to head"), row_height=31)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, _("Results"))
        self.tabs.addTab(self.head_to_head, _("Head to head"))
        left = column(row((self.search, 1), export_button(self, context, self._report)), self.list)
        right = column(self.name, self.summary, self.chart, (self.tabs, 1), spacing=4)
        self.build(row((left, 5), (right, 8), spacing=16))

    def _table(self) -> Table:
        return club_reports.ratings_table(self._ratings, self.people.names)

    def _report(self) -> Report:
        return Report(_("Ratings"), Letterhead(_("The club's archive")), [self._table()])

    def refresh(self) -> None:
        if ratings.are_quick(self.desk):
            with self.messages.attempt():
                self._ratings = ratings.table(self.desk)
                self._show_list()
        elif not self.context.jobs:
            title = _("Recomputing the ratings")
            Background.at_desk(
                self, self.context, title, lambda _none: self.refresh(), ratings.refresh
            )

    def _show_list(self) -> None:
        wanted, table = set(self.people.matching(self.search.text())), self._table()
        rows = zip(self._ratings, table.rows, strict=True)
        shown = {id_: cells for (id_, _rating, _games), cells in rows if id_ in wanted}
        self.list.fill(Table(table.columns, list(shown.values())), list(shown))
        if self.list.key is None:
            self.list.select(next(iter(self.list.keys), None))

    def _show_player(self) -> None:
        player, names = self.list.key, self.people.names
        self.chart.setVisible(player is not None)
        self.tabs.setVisible(player is not None)
        if player is None:
            self.name.setText("")
            self.summary.setText(_("Players appear here once they have a result."))
            return
        career, history = club_stats.career(self.desk, player), ratings.history(self.desk, player)
        self.name.setText(names[player])
        self.summary.setText(club_reports.tally_text(career.total))
        self.chart.plot(history, START, (_("Rating, game by game"), ""))
        self.chart.mark(len(history) - 1)
        self.games.fill(club_reports.career_table(career.games, names, player), career.games)
        table = club_reports.head_to_head_table(career, names)
        self.head_to_head.fill(table, range(len(table.rows)))
