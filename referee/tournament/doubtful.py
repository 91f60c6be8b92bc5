"""The figures of a game that are more likely a slip of the finger than a feat.

Whole games of Kvizovka score about 50 to 450, and Scrabble, whose files can be imported, about 250
to 660. In neither does a winner usually have three times the loser's score.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from lexicon.alphabet import spell
from referee.game.board import letters
from referee.game.events import Play
from referee.game.game import End, Game, Turn
from referee.game.result import Outcome, Result
from referee.tournament.table_game import TableGame

# A score that has lost a digit is about a tenth of its opponent's.
_LOPSIDED_RATIO, _LOPSIDED_LEAD = 3.5, 75
_HIGHEST, _HIGHEST_A_MOVE, _LOWEST_A_MOVE = 700, 70, 3
_MOST_A_TILE = 20
# Players miscount by a few points, and what they accepted at the table counts (S5).
_MISCOUNT, _GROSS_MISCOUNT = 5, 20


class Concern(StrEnum):
    # These keep a tournament from being finished.
    NO_RESULT = auto()
    PROVISIONAL = auto()
    # These wait for the referee.
    PARKED = auto()
    UNDECIDED_PROTEST = auto()
    NO_REASON = auto()
    # These are figures, which the referee can confirm.
    LOPSIDED = auto()
    IMPLAUSIBLE = auto()
    NO_SCORES = auto()
    NOT_AS_RECORDED = auto()
    MISCOUNTED = auto()
    HIGH_MOVE = auto()


class Figure(NamedTuple):
    """A result, or the points of a `turn`. `key` spells it out, and is stored when confirmed."""

    concern: Concern
    key: str
    turn: Turn | None = None


def doubtful_figures(table: TableGame) -> Iterator[Figure]:
    if (result := table.confirmed) and (concern := concern_of(result, table.game)):
        # By player, so that it outlasts a change of starter.
        own = result.swapped() if table.swapped else result
        key = f"result {own.first} {own.second} {own.outcome}"
        recorded = f" {table.game.totals}" if concern is Concern.NOT_AS_RECORDED else ""
        yield Figure(concern, key + recorded)
    if not (result and result.outcome is Outcome.VOID):
        yield from _of_moves(table.game)


def concern_of(result: Result, game: Game) -> Concern | None:
    if not result.outcome.over_the_board:
        return None
    if result.first is None or result.second is None:
        return Concern.NO_SCORES if result.outcome.how in ("time", "resigned") else None
    # Nobody has typed a result that the moves give.
    if result == game.result:
        return None
    if game.end is End.MOVES and all(game.leftovers):
        return Concern.NOT_AS_RECORDED
    low, high = sorted((result.first, result.second))
    if low < 0 or high >= max(_HIGHEST, _HIGHEST_A_MOVE * game.rules.moves):
        return Concern.IMPLAUSIBLE
    # A game that ended early can stand at any score.
    if result.outcome is not Outcome.PLAYED:
        return None
    if high < _LOWEST_A_MOVE * game.rules.moves:
        return Concern.IMPLAUSIBLE
    return (
        Concern.LOPSIDED if high > _LOPSIDED_RATIO * low and high - low >= _LOPSIDED_LEAD else None
    )


def _of_moves(game: Game) -> Iterator[Figure]:
    computed = {turn.index: turn.placement.points for turn in game.turns if turn.placement}
    differing = sum(computed.get(turn.index, turn.points) != turn.points for turn in game.turns)
    # Then the real tiles have other values than ours, and only a gross difference tells anything.
    other_values = game.rules.provisional and differing > max(len(computed) / 3, 2)
    for turn in game.turns:
        if turn.withdrawn or not isinstance(move := turn.move, Play):
            continue
        due = computed.get(turn.index)
        key = f"move {turn.number} {move.seat} {spell(letters(move.tiles))} {turn.points} {due}"
        if due is None:
            if turn.points > _MOST_A_TILE * len(move.tiles):
                yield Figure(Concern.HIGH_MOVE, key, turn)
        elif abs(turn.points - due) >= (
            max(_GROSS_MISCOUNT, min(turn.points, due)) if other_values else _MISCOUNT
        ):
            yield Figure(Concern.MISCOUNTED, key, turn)
