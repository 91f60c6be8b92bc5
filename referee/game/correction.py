"""Changing an earlier move, and what that does to the moves after it."""

from dataclasses import dataclass, replace

from referee.game.events import Challenge, Event, Move, Play
from referee.game.game import Game, Turn
from referee.refusal import Code, Irregular, Refusal


@dataclass(frozen=True)
class AffectedMove:
    """A later move that is not as it was. `refusal` says why it no longer fits."""

    before: Turn
    after: Turn
    refusal: Refusal | None


@dataclass(frozen=True)
class Correction:
    game: Game
    affected: tuple[AffectedMove, ...]


def correct(game: Game, index: int, move: Move) -> Correction:
    """No later move is lost: an irregular one stands, and an impossible one leaves the board.

    It then keeps its word and its points, as on a score sheet.
    """
    old = game.events[index]
    move = replace(
        move,
        clock=old.clock if move.clock is None else move.clock,
        rack=old.rack if move.rack is None else move.rack,
        note=old.note,
    )
    turns = {turn.index: turn for turn in game.turns}
    new = Game.replay(game.rules, game.events[:index]).after(move)
    affected = []
    for event in game.events[index + 1 :]:
        before = turns.get(len(new.events))
        new, refusal = _fitted(new, event, before)
        if before and (refusal or before.points != new.turns[-1].points):
            affected.append(AffectedMove(before, new.turns[-1], refusal))
    return Correction(new, tuple(affected))


def _fitted(game: Game, event: Event, was: Turn | None) -> tuple[Game, Refusal | None]:
    try:
        return game.after(event), None
    except Irregular as refusal:
        return game.after(replace(event, stands=True)), refusal
    except Refusal as refusal:
        if isinstance(event, Challenge):
            raise Refusal(Code.RULING_IN_THE_WAY) from None
        if not (was and isinstance(event, Play)):
            raise
        return game.after(replace(event, start=None, points=was.points)), refusal
