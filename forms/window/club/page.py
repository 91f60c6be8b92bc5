"""The club's archive: games, players, ratings, seasons, records and the register."""

from PySide6.QtWidgets import QTabWidget

from forms.window.base.context import Context
from forms.window.base.page import Page
from forms.window.club.games import GamesTab
from forms.window.club.people import People, Tab
from forms.window.club.players import PlayersTab
from forms.window.club.ratings import RatingsTab
from forms.window.club.records import RecordsTab
from forms.window.club.register import RegisterTab
from forms.window.club.seasons import SeasonsTab
from forms.window.widgets import button
from reports.language import _, pgettext


class ClubPage(Page):
    also_shows = ("play", "season", "preference")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("The club's archive"))
        self._people = People(self.desk)
        self.games = GamesTab(context, self._people)
        self.players = PlayersTab(context, self._people)
        self.ratings = RatingsTab(context, self._people)
        self.seasons = SeasonsTab(context, self._people)
        self.records = RecordsTab(context, self._people)
        self.register = RegisterTab(context, self._people)
        self._parts: dict[Tab, str] = {
            self.games: _("Games"),
            self.players: _("Players"),
            self.ratings: _("Ratings"),
            self.seasons: _("Seasons"),
            self.records: _("Records"),
            self.register: pgettext("the club's people", "Register"),
        }
        self.tabs = QTabWidget()
        for tab, text in self._parts.items():
            self.tabs.addTab(tab, text)
        self.tabs.currentChanged.connect(self._show_tab)
        self.ratings.player_chosen.connect(self._show_player)
        self.site = button(_("Write the club's site…"), self._publish)
        self.subtitle.hide()
        self.build(self.header(self.site), (self.tabs, 1))

    def refresh(self) -> None:
        self._people.refresh()
        self._show_tab()

    def _show_tab(self) -> None:
        list(self._parts)[self.tabs.currentIndex()].refresh()

    def _show_player(self, player_id: int) -> None:
        self.tabs.setCurrentWidget(self.players)
        self.players.turn_to(player_id)

    def _publish(self) -> None:
        # Not at the top: the archive opens sooner without the site's pages.
        from forms.window.club.site import publish

        publish(self, self.context)

    def enter(self) -> None:
        self.tabs.setFocus()
