"""The club's archive: games, players, records and seasons."""

from PySide6.QtWidgets import QTabWidget

from forms.window.base.context import Context
from forms.window.base.page import Page
from forms.window.club.games import GamesTab
from forms.window.club.people import People
from forms.window.club.players import PlayersTab
from forms.window.club.records import RecordsTab
from forms.window.club.seasons import SeasonsTab
from reports.language import _


class ClubPage(Page):
    also_shows = ("play", "season", "preference")

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("The club's archive"))
        self._people = People(self.desk)
        self.games = GamesTab(context, self._people)
        self.players = PlayersTab(context, self._people)
        self.records = RecordsTab(context, self._people)
        self.seasons = SeasonsTab(context, self._people)
        self._parts = (self.games, self.players, self.records, self.seasons)
        self.tabs = QTabWidget()
        titles = (_("Games"), _("Players and ratings"), _("Records"), _("Seasons"))
        for tab, text in zip(self._parts, titles, strict=True):
            self.tabs.addTab(tab, text)
        self.tabs.currentChanged.connect(self._show_tab)
        self.subtitle.hide()
        self.build(self.header(), (self.tabs, 1))

    def refresh(self) -> None:
        self._people.refresh()
        self._show_tab()

    def _show_tab(self) -> None:
        self._parts[self.tabs.currentIndex()].refresh()

    def enter(self) -> None:
        self.tabs.setFocus()
