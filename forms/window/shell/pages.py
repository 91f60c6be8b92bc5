"""The window's pages: what each is called, where its code is, and when it is offered."""

from typing import NamedTuple

from referee.tournament.tournament import Tournament
from reports.language import N_


class Listed(NamedTuple):
    title: str
    # Pages, like dialogs, are imported and built when first shown, which keeps the start quick.
    source: str
    keys: str = ""


PAGES = {
    "players": Listed(N_("Players"), "players.page.PlayersPage", "Ctrl+1"),
    "round": Listed(N_("Round"), "round.page.RoundPage", "Ctrl+2"),
    "incidents": Listed(N_("Incidents"), "incidents.page.IncidentsPage", "Ctrl+3"),
    "standings": Listed(N_("Standings"), "reports.standings_page.StandingsPage", "Ctrl+4"),
    "rulings": Listed(N_("Rulings"), "challenge.rulings_page.RulingsPage", "Ctrl+5"),
    "reports": Listed(N_("Reports"), "reports.page.ReportsPage", "Ctrl+6"),
    "look-up": Listed(N_("Look up"), "challenge.look_up_page.LookUpPage", "Ctrl+7"),
    "dictionaries": Listed(
        N_("Dictionaries"), "challenge.dictionaries_page.DictionariesPage", "Ctrl+8"
    ),
    "log": Listed(N_("Log"), "shell.log.LogPage", "Ctrl+9"),
    "phones": Listed(N_("Phones"), "phones.page.PhonesPage", "Ctrl+T"),
    "home": Listed(N_("All tournaments"), "club.home_page.HomePage", "Ctrl+0"),
    "club": Listed(N_("The club's archive"), "club.page.ClubPage", "Ctrl+K"),
    "game": Listed("", "game.page.GamePage"),
}
# They share one link in the side bar, and are tabs above the page.
OF_WORDS = ("rulings", "look-up", "dictionaries")
OF_ONE_GROUP = ("players", "round", "standings", "reports")
OF_THE_CLUB = ("home", "club")
_ONLY_IN_TOURNAMENTS = ("players", "standings", "incidents", "phones")
_ONLY_WITH_GAMES = ("rulings", "incidents", "phones")


def left_out(tournament: Tournament | None) -> tuple[str, ...]:
    """The pages that would have nothing to show."""
    if tournament and tournament.free:
        return _ONLY_IN_TOURNAMENTS
    return _ONLY_WITH_GAMES if tournament and tournament.places_only else ()


def offered(name: str, tournament: Tournament | None) -> bool:
    return name in OF_THE_CLUB or (tournament is not None and name not in left_out(tournament))
