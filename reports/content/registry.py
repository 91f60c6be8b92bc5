"""Every report by name."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, replace

from lexicon.alphabet import Script
from referee.desk import preferences
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.game.search.analysis import Analysis
from referee.refusal import Code, Refusal
from referee.tournament.categories import among
from referee.tournament.event import Event
from referee.tournament.tournament import Tournament
from reports.content import (
    bracket_reports,
    diplomas,
    event_reports,
    game_reports,
    one_script,
    paper_reports,
    rating_reports,
    referee_report,
    tournament_reports,
    whole_reports,
)
from reports.content.report import Report
from reports.language import N_, speaking

Analyses = Callable[[int], Analysis | None]


@dataclass(frozen=True)
class Listed:
    """`build` is given the tournament, and then what it `asks` for, in that order."""

    title: str
    build: Callable[..., Report]
    asks: tuple[str, ...] = ()
    endings: tuple[str, ...] = (".pdf", ".xlsx", ".html")
    shows_prizes: bool = False
    # Its latest round is the last one with results, and not the one in play.
    looks_back: bool = False
    # Whether the window offers it.
    suits: Callable[[Tournament, Event], bool] = lambda tournament, event: True


def _game(
    tournament: Tournament, round_: int | None, table: int | None, desk: Desk, analysis_of: Analyses
) -> Report:
    round_ = tournament.latest(round_)
    table = table or min((game.table for game in tournament.tables(round_)), default=1)
    game_id = tournament.table(round_, table).game_id
    return game_reports.game_record(tournament, desk.table(game_id), analysis_of(game_id))


def _final_order(tournament: Tournament, event: Event) -> Report:
    return event_reports.final_order(event)


def _has_bracket(tournament: Tournament, event: Event) -> bool:
    return tournament.bracket is not None


def _is_league(tournament: Tournament, event: Event) -> bool:
    return tournament.system.all_at_once and tournament.paired > 0


def _has_teams(tournament: Tournament, event: Event) -> bool:
    return bool(tournament.teams)


def _has_stages(tournament: Tournament, event: Event) -> bool:
    return not event.plain


_EVENT = ("event",)
_PAPER, _ROUND, _TABLE, _DESK = (".pdf",), ("round",), ("round", "table"), ("desk",)
REPORTS = {
    "round": Listed(
        N_("Everything for the round"), paper_reports.round_pack, ("round", "event"), _PAPER
    ),
    "pairings": Listed(N_("Pairings by table"), tournament_reports.pairings, _ROUND),
    "pairings-by-name": Listed(N_("Pairings by name"), tournament_reports.pairings_by_name, _ROUND),
    "score-sheets": Listed(N_("Score sheets"), paper_reports.score_sheets, _TABLE, _PAPER),
    "slips": Listed(N_("Result slips"), paper_reports.slips, _TABLE, _PAPER),
    "results": Listed(N_("Results"), tournament_reports.results, _ROUND, looks_back=True),
    "standings": Listed(
        N_("Standings"), tournament_reports.standings, ("round", "category"), looks_back=True
    ),
    "crosstable": Listed(N_("Crosstable"), tournament_reports.crosstable, _ROUND, looks_back=True),
    "bracket": Listed(N_("Bracket"), bracket_reports.bracket, suits=_has_bracket),
    "fixtures": Listed(N_("Fixture list"), event_reports.fixtures, suits=_is_league),
    "teams": Listed(N_("Teams"), event_reports.teams, _EVENT, suits=_has_teams),
    "final-order": Listed(N_("Final order"), _final_order, _EVENT, suits=_has_stages),
    "ratings": Listed(N_("Ratings before and after"), rating_reports.before_and_after, _DESK),
    "players": Listed(N_("Players"), tournament_reports.players),
    "cards": Listed(N_("Players' cards"), tournament_reports.cards, ("player",)),
    "game": Listed(N_("One game"), _game, (*_TABLE, "desk", "analysis_of"), (".pdf", ".xlsx")),
    "rulings": Listed(N_("Challenges and penalties"), whole_reports.rulings_in_order, _DESK),
    "prizes": Listed(N_("Prize list"), paper_reports.prizes, ("event", "desk"), shows_prizes=True),
    "diplomas": Listed(
        N_("Diplomas"), diplomas.diplomas, ("player", "event", "desk"), _PAPER, shows_prizes=True
    ),
    "table-numbers": Listed(N_("Table numbers"), paper_reports.table_numbers, _EVENT, _PAPER),
    "table-cards": Listed(
        N_("Cards for the phones"), paper_reports.table_cards, ("table", "desk"), _PAPER
    ),
    "final": Listed(N_("The referee's report"), referee_report.final_report, _DESK),
    "tournament": Listed(N_("The whole tournament"), whole_reports.everything, _DESK),
}
_WITHOUT_GAMES = ("standings", "teams", "players", "prizes", "diplomas", "final", "tournament")
_NEEDED = {
    N_("Before the round"): ("round", "pairings", "pairings-by-name", "score-sheets", "slips"),
    N_("After the round"): ("results", "standings", "crosstable", "bracket", "teams"),
    N_("At the end"): ("final-order", "prizes", "diplomas", "final", "ratings", "tournament"),
    N_("For the hall"): ("players", "fixtures", "table-numbers", "table-cards"),
}


def by_occasion() -> dict[str, tuple[str, ...]]:
    """The names of all reports, under the heading that says when they are needed."""
    placed = {name for names in _NEEDED.values() for name in names}
    return _NEEDED | {N_("At any time"): tuple(name for name in REPORTS if name not in placed)}


def latest_round(name: str, tournament: Tournament) -> int:
    """The round that the report shows when none is chosen. It is 0 before there is one."""
    return tournament.last_scored_round if REPORTS[name].looks_back else tournament.current


def offered(name: str, tournament: Tournament, event: Event) -> bool:
    if tournament.free:
        return name in ("game", "rulings")
    of_games = tournament.places_only and name not in _WITHOUT_GAMES
    return not of_games and REPORTS[name].suits(tournament, event)


def with_club(desk: Desk, report: Report, names_in: Script | None = None) -> Report:
    club = one_script.written_in(names_in, preferences.get(desk, Preference.CLUB))
    logo = base64.b64decode(preferences.get(desk, Preference.LOGO))
    head = replace(report.head, club=club, logo=logo)
    return replace(report, head=head)


def build(
    name: str,
    desk: Desk,
    tournament_id: int,
    round_: int | None = None,
    table: int | None = None,
    player: int | None = None,
    category: str = "",
    analysis_of: Analyses = lambda game_id: None,
    names_in: Script | None = None,
) -> Report:
    """In the tournament's own language, and with its own script of names unless one is given.

    Left out, the round is the latest; the rest mean all.
    """
    if name not in REPORTS:
        raise Refusal(Code.NO_SUCH_REPORT, name=name, choices=", ".join(REPORTS))
    names_in = names_in or desk.tournament(tournament_id).settings.names_in
    desk = one_script.desk_in(names_in, desk, tournament_id)
    tournament = desk.tournament(tournament_id)
    if round_ is None and name == "results":
        # The standings and the crosstable find that round by themselves.
        round_ = latest_round(name, tournament) or None
    if category and not among(category, tournament.categories):
        raise Refusal(Code.NO_SUCH_CATEGORY, name=category)
    chosen = {"round": round_, "table": table, "player": player, "category": category}
    given = {
        **chosen,
        "desk": desk,
        "event": desk.event(tournament.event_id),
        "analysis_of": analysis_of,
    }
    listed = REPORTS[name]
    with speaking(tournament.settings.language):
        report = listed.build(tournament, *(given[part] for part in listed.asks))
    return with_club(desk, report, names_in)
