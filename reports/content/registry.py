"""Every report by name."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, replace

from referee.desk import preferences
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.game.search.analysis import Analysis
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Tournament
from reports.content import game_reports, paper_reports, tournament_reports, whole_reports
from reports.content.report import Report
from reports.language import N_, speaking


@dataclass(frozen=True)
class Order:
    """What a report is made from. Left out, the round is the latest, and the rest means all."""

    desk: Desk
    tournament: Tournament
    round: int | None = None
    table: int | None = None
    player: int | None = None
    category: str = ""
    analysis_of: Callable[[int], Analysis | None] | None = None


@dataclass(frozen=True)
class Listed:
    """`asks` names the parts of the order that it uses."""

    title: str
    build: Callable[[Order], Report]
    asks: tuple[str, ...] = ()
    endings: tuple[str, ...] = (".pdf", ".xlsx", ".html")


def _game(order: Order) -> Report:
    tournament = order.tournament
    pairing = tournament.table(tournament.latest(order.round), order.table or 1)
    return game_reports.game_record(
        tournament,
        order.desk.table(pairing.game_id),
        order.analysis_of(pairing.game_id) if order.analysis_of else None,
    )


_PAPER, _ROUND, _TABLE = (".pdf",), ("round",), ("round", "table")
REPORTS = {
    "round": Listed(
        N_("Everything for the round"),
        lambda o: paper_reports.round_pack(o.tournament, o.round),
        _ROUND,
        _PAPER,
    ),
    "pairings": Listed(
        N_("Pairings by table"),
        lambda o: tournament_reports.pairings(o.tournament, o.round),
        _ROUND,
    ),
    "pairings-by-name": Listed(
        N_("Pairings by name"),
        lambda o: tournament_reports.pairings_by_name(o.tournament, o.round),
        _ROUND,
    ),
    "score-sheets": Listed(
        N_("Score sheets"),
        lambda o: paper_reports.score_sheets(o.tournament, o.round, o.table),
        _TABLE,
        _PAPER,
    ),
    "slips": Listed(
        N_("Result slips"),
        lambda o: paper_reports.slips(o.tournament, o.round, o.table),
        _TABLE,
        _PAPER,
    ),
    "results": Listed(
        N_("Results"), lambda o: tournament_reports.results(o.tournament, o.round), _ROUND
    ),
    "standings": Listed(
        N_("Standings"),
        lambda o: tournament_reports.standings(o.tournament, o.round, o.category),
        ("round", "category"),
    ),
    "crosstable": Listed(
        N_("Crosstable"), lambda o: tournament_reports.crosstable(o.tournament, o.round), _ROUND
    ),
    "players": Listed(N_("Players"), lambda o: tournament_reports.players(o.tournament)),
    "cards": Listed(
        N_("Players' cards"),
        lambda o: tournament_reports.cards(o.tournament, o.player),
        ("player",),
    ),
    "game": Listed(N_("One game"), _game, _TABLE, (".pdf", ".xlsx")),
    "rulings": Listed(
        N_("Challenges and penalties"),
        lambda o: whole_reports.rulings_in_order(o.desk, o.tournament),
    ),
    "prizes": Listed(N_("Prize list"), lambda o: paper_reports.prizes(o.tournament), ("prizes",)),
    "diplomas": Listed(
        N_("Diplomas"), lambda o: paper_reports.diplomas(o.tournament), ("prizes",), _PAPER
    ),
    "table-numbers": Listed(
        N_("Table numbers"), lambda o: paper_reports.table_numbers(o.tournament), (), _PAPER
    ),
    "final": Listed(
        N_("The referee's report"), lambda o: whole_reports.final_report(o.desk, o.tournament)
    ),
    "tournament": Listed(
        N_("The whole tournament"), lambda o: whole_reports.everything(o.desk, o.tournament)
    ),
}


def with_club(desk: Desk, report: Report) -> Report:
    logo = base64.b64decode(preferences.get(desk, Preference.LOGO))
    head = replace(report.head, club=preferences.get(desk, Preference.CLUB), logo=logo)
    return replace(report, head=head)


def build(
    name: str,
    desk: Desk,
    tournament_id: int,
    round_: int | None = None,
    table: int | None = None,
    player: int | None = None,
    category: str = "",
    analysis_of: Callable[[int], Analysis | None] | None = None,
) -> Report:
    """In the tournament's own language."""
    if name not in REPORTS:
        raise Refusal(Code.NO_SUCH_REPORT, name=name, choices=", ".join(REPORTS))
    tournament = desk.tournament(tournament_id)
    if category and category not in tournament.categories:
        raise Refusal(Code.NO_SUCH_CATEGORY, name=category)
    with speaking(tournament.settings.language):
        return with_club(
            desk,
            REPORTS[name].build(
                Order(desk, tournament, round_, table, player, category, analysis_of)
            ),
        )
