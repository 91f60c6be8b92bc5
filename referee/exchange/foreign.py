"""Building a tournament from another program's file, which lists each player's own rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from referee.exchange.code_pages import WESTERN
from referee.exchange.files import (
    MOST_PLAYERS,
    check_player_count,
    lines_of,
    read_text,
    without_colours,
)
from referee.game.result import Result
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import SCRABBLE_ORDER, FirstRound, Settings
from referee.tournament.tournament import Bye, ByeKind, Details, Entrant, Pairing, Tournament


@dataclass(frozen=True)
class Side:
    """One player's view of one game."""

    opponent: int
    score: int | None
    started: bool | None = None
    table: int | None = None
    share: float | None = None


@dataclass(frozen=True)
class Sheet:
    """One player's line. None is a round in which they were not paired."""

    line: int
    entrant: Entrant
    rounds: list[Side | tuple[ByeKind, int] | None]


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """With their spaces as they are, since columns may be fixed."""
    return enumerate(lines_of(without_colours(read_text(path, WESTERN)), 2 * MOST_PLAYERS), 1)


def assemble(details: Details, sheets: list[Sheet]) -> Tournament:
    if not sheets:
        raise Refusal(Code.FILE_EMPTY)
    check_player_count(len(sheets))
    pairings: list[Pairing] = []
    byes = []
    longest = max(len(sheet.rounds) for sheet in sheets)
    for index in range(longest):
        games = []
        for number, sheet in enumerate(sheets, 1):
            own = sheet.rounds[index] if index < len(sheet.rounds) else None
            if isinstance(own, Side):
                with at(line=sheet.line):
                    other = _other_side(sheets, number, own, index)
                if number < own.opponent:
                    games.append((own, other))
            elif own:
                byes.append(Bye(index + 1, number, *own))
        pairings += _seated(index + 1, games)
    # Byes beyond these rounds were granted beforehand.
    paired = max([min(len(sheet.rounds) for sheet in sheets), *(p.round for p in pairings)])
    settings = Settings(
        rounds=max(paired, 1), first_round=FirstRound.RATING, tie_breaks=SCRABBLE_ORDER
    )
    return Tournament(
        details,
        settings,
        entrants=tuple(sheet.entrant for sheet in sheets),
        pairings=tuple(pairings),
        byes=tuple(byes),
        paired=paired,
    )


def _other_side(sheets: list[Sheet], number: int, own: Side, index: int) -> Side:
    theirs = sheets[own.opponent - 1].rounds if own.opponent <= len(sheets) else []
    other = theirs[index] if index < len(theirs) else None
    if not isinstance(other, Side) or other.opponent != number or own.opponent == number:
        raise Refusal(Code.OPPONENTS_DISAGREE, round=index + 1, number=number, other=own.opponent)
    if (own.score is None) != (other.score is None):
        raise Refusal(Code.ONE_SCORE_ONLY, round=index + 1, number=number, other=own.opponent)
    return other


def _seated(round_: int, games: list[tuple[Side, Side]]) -> list[Pairing]:
    tables: dict[int, tuple[Side, Side]] = {}
    unseated = []
    for a, b in games:
        table = a.table or b.table
        if table and table not in tables:
            tables[table] = (a, b)
        else:
            unseated.append((a, b))
    tables.update(zip((t for t in count(1) if t not in tables), unseated, strict=False))
    pairings = []
    for table, (a, b) in sorted(tables.items()):
        first, second = (b, a) if b.started or a.started is False else (a, b)
        result = None if first.score is None else Result(first.score, second.score)
        known = a.started != b.started
        pairings.append(Pairing(round_, table, second.opponent, first.opponent, result, known))
    return pairings
