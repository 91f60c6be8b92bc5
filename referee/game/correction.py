"""Changing, inserting or deleting an earlier move, and what that does to the moves after it.

No later move is lost: an irregular one stands, and an impossible one leaves the board, with its
word and its points, as on a score sheet. Penalties stay with their players.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from referee.game.events import Challenge, Event, Leftover, Move, Play
from referee.game.game import Game, Turn
from referee.game.rules import RuleSet, Withdrawn
from referee.game.timeline import Ruling, Step, event_of, replay
from referee.refusal import Code, Irregular, Refusal


@dataclass(frozen=True)
class AffectedMove:
    """A later move that is not as it was. `refusal` says why it no longer fits.

    With no `after`, it is a withdrawn word that would go to another player. Its ruling stays.
    """

    before: Turn
    after: Turn | None
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Correction:
    steps: tuple[Step, ...]
    game: Game
    affected: tuple[AffectedMove, ...]


def _move_at(steps: Sequence[Step], index: int) -> Move:
    if not (0 <= index < len(steps) and isinstance(move := steps[index], Move)):
        raise Refusal(Code.NO_SUCH_MOVE)
    return move


def correct(rules: RuleSet, steps: Sequence[Step], index: int, move: Move) -> Correction:
    old = _move_at(steps, index)
    move = replace(
        move,
        clock=old.clock if move.clock is None else move.clock,
        rack=old.rack if move.rack is None else move.rack,
        note=old.note,
    )
    return _carried_on(rules, steps, [*steps[:index], move], range(index + 1, len(steps)))


def insert(rules: RuleSet, steps: Sequence[Step], index: int, move: Move) -> Correction:
    """Before the move at that place. A ruling already made on its word is tied to it."""
    _move_at(steps, index)
    head, later = [*steps[:index], move], list(range(index, len(steps)))
    for at, ruling in enumerate(steps):
        if isinstance(ruling, Ruling) and ruling.waits_for(replay(rules, head)):
            if at in later:
                later.remove(at)
            else:
                head.remove(ruling)
            head.append(replace(ruling, on_record=True))
    return _carried_on(rules, steps, head, later)


def delete(rules: RuleSet, steps: Sequence[Step], index: int) -> Correction:
    _move_at(steps, index)
    return _carried_on(rules, steps, steps[:index], range(index + 1, len(steps)), tied=False)


def _carried_on(
    rules: RuleSet,
    old: Sequence[Step],
    head: Sequence[Step],
    later: Iterable[int],
    *,
    tied: bool = True,
) -> Correction:
    """The `later` moves go to whoever is to move. Rulings are `tied` while their move is there."""
    turns = {turn.index: turn for turn in replay(rules, old).turns}
    game, steps, affected = replay(rules, head), list(head), []
    for index in later:
        step, was = old[index], turns.get(index)
        if was and isinstance(step, Move):
            if game.end and not game.lost:
                raise Refusal(Code.TOO_MANY_MOVES)
            if not (tied := step.seat == game.to_move):
                if was.withdrawn and rules.withdrawn is Withdrawn.LOSES_TURN:
                    raise Refusal(Code.RULING_IN_THE_WAY)
                if was.withdrawn:
                    affected.append(AffectedMove(was, None))
                    continue
                # The reading was of the other player's clock.
                step = replace(step, seat=game.to_move, clock=None)
        elif isinstance(step, Ruling) and step.word and not tied:
            step = replace(step, on_record=False)
        elif isinstance(step, Leftover) and rules.moves and not game.end:
            continue
        game, refusal = _fitted(game, event_of(step), was)
        steps.append(step if isinstance(step, Ruling) else game.events[-1])
        if was and (refusal or not tied or was.points != game.turns[-1].points):
            affected.append(AffectedMove(was, game.turns[-1], refusal))
    return Correction(tuple(steps), game, tuple(affected))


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
