"""Each player's tournament, round by round: what standings and pairing are computed from."""

from enum import Enum, auto
from typing import NamedTuple

from referee.game.result import Outcome
from referee.tournament.tournament import ByeKind, Tournament


class Kind(Enum):
    PLAYED = auto()
    OPEN = auto()
    FORFEIT_WIN = auto()
    FORFEIT_LOSS = auto()
    PAIRING_BYE = auto()
    REQUESTED_BYE = auto()
    FREE_ROUND = auto()
    ABSENCE = auto()


class Line(NamedTuple):
    """One round on a card. `share` is 1 for a win, ½ for a draw and 0 for a loss."""

    kind: Kind
    points: float = 0.0
    share: float | None = None
    spread: int = 0
    opponent: int | None = None
    score: int | None = None
    started: bool | None = None


def cards(tournament: Tournament, rounds: int) -> dict[int, list[Line]]:
    scoring, cap = tournament.settings.scoring, tournament.settings.spread_cap
    absent = Line(Kind.ABSENCE, scoring.absence)
    found = {entrant.number: [absent] * rounds for entrant in tournament.entrants}
    bye_lines = {
        ByeKind.PAIRING: Line(Kind.PAIRING_BYE, scoring.pairing_bye, 1.0),
        ByeKind.FULL_POINT: Line(Kind.PAIRING_BYE, scoring.win, 1.0),
        ByeKind.REQUESTED: Line(Kind.REQUESTED_BYE, scoring.requested_bye, 0.5),
        ByeKind.ABSENCE: absent,
        ByeKind.FREE_ROUND: Line(Kind.FREE_ROUND),
        ByeKind.FORFEIT_LOSS: Line(Kind.FORFEIT_LOSS, 0.0, 0.0),
    }
    for bye in tournament.byes:
        if bye.round <= rounds:
            found[bye.number][bye.round - 1] = bye_lines[bye.kind]._replace(spread=bye.spread)

    points = {1.0: scoring.win, 0.5: scoring.draw, 0.0: scoring.loss}
    for pairing in tournament.pairings:
        if pairing.round > rounds:
            continue
        a, b, result = pairing.first, pairing.second, pairing.result
        starts = (True, False) if pairing.starter_known else (None, None)
        if result is None:
            first = Line(Kind.OPEN, opponent=b, started=starts[0])
            second = Line(Kind.OPEN, opponent=a, started=starts[1])
        elif result.outcome.over_the_board:
            spread = result.spread(1)
            share = 1.0 if spread > 0 else 0.0 if spread else result.points(1)
            if cap is not None:
                spread = max(-cap, min(spread, cap))
            rest = 1 - share
            first = Line(Kind.PLAYED, points[share], share, spread, b, result.first, starts[0])
            second = Line(Kind.PLAYED, points[rest], rest, -spread, a, result.second, starts[1])
        elif result.outcome is Outcome.VOID:
            first = second = Line(Kind.ABSENCE)
        else:
            first, second = (
                Line(Kind.FORFEIT_WIN, scoring.win, 1.0, opponent=other)
                if result.winner == seat
                else Line(Kind.FORFEIT_LOSS, 0.0, 0.0, opponent=other)
                for seat, other in ((1, b), (2, a))
            )
        found[a][pairing.round - 1] = first
        found[b][pairing.round - 1] = second
    return found
