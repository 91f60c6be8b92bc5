"""The rating list, and each player's page."""

from PySide6.QtWidgets import QTabWidget, QWidget

from forms.window.base.background import Background
from forms.window.base.context import Context
from forms.window.base.export_button import export_button
from forms.window.club.people import GameList, People
from forms.window.widgets import Elided, Input, column, row
from forms.window.widgets.chart import Chart
from forms.window.widgets.grid import Grid
from referee.desk import club_stats, ratings
from referee.tournament.ratings import START
from reports.content import club_reports
from reports.content.report import Letterhead, Report, Table
from reports.language import _


class PlayersTab(QWidget):
    def __init__(self, context: Context, people: People) -> None:
        super().__init__()
        self._context, self._people = context, people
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
        layout = row((left, 5), (right, 8), spacing=16)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

    def _table(self) -> Table:
        return club_reports.ratings_table(self._ratings, self._people.names)

    def _report(self) -> Report:
        return Report(_("Ratings"), Letterhead(_("The club's archive")), [self._table()])

    def refresh(self) -> None:
        context = self._context
        if ratings.are_quick(context.desk):
            with context.messages.attempt():
                self._ratings = ratings.table(context.desk)
                self._show_list()
        elif not context.jobs:
            Background.at_desk(
                self,
                context,
                _("Recomputing the ratings"),
                lambda _none: self.refresh(),
                ratings.refresh,
            )

    def _show_list(self) -> None:
        wanted, table = set(self._people.matching(self.search.text())), self._table()
        shown = [
            (each[0], cells)
            for each, cells in zip(self._ratings, table.rows, strict=True)
            if each[0] in wanted
        ]
        self.list.fill(
            Table(table.columns, [cells for _id, cells in shown]), [id_ for id_, _cells in shown]
        )
        if self.list.key is None:
            self.list.select(next(iter(self.list.keys), None))

    def _show_player(self) -> None:
        desk, player, names = self._context.desk, self.list.key, self._people.names
        self.chart.setVisible(player is not None)
        self.tabs.setVisible(player is not None)
        if player is None:
            self.name.setText("")
            self.summary.setText(_("Players appear here once they have a result."))
            return
        career, history = club_stats.career(desk, player), ratings.history(desk, player)
        self.name.setText(names[player])
        self.summary.setText(club_reports.tally_text(career.total))
        self.chart.plot(history, START, (_("Rating, game by game"), ""))
        self.chart.mark(len(history) - 1)
        self.games.fill(club_reports.career_table(career.games, names, player), career.games)
        table = club_reports.head_to_head_table(career, names)
        self.head_to_head.fill(table, range(len(table.rows)))
