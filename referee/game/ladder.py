"""Keeping each player's penalties on the ladder when rulings come and go (C4)."""

from collections.abc import Sequence
from dataclasses import replace

from referee.game.game import Offence
from referee.game.rules import Ladders, RuleSet
from referee.game.timeline import Ruling, Step


def _ladders(rules: RuleSet, steps: Sequence[Step]) -> list[dict[int, Ruling]]:
    """The rulings that climb each ladder, by their places among the steps."""
    found: dict[object, dict[int, Ruling]] = {}
    for index, step in enumerate(steps):
        if isinstance(step, Ruling) and step.offence != Offence.OVERDRAW:
            ladder = step.offender, rules.ladders is Ladders.TWO and step.offence
            found.setdefault(ladder, {})[index] = step
    return list(found.values())


def _rungs(rules: RuleSet, count: int) -> list[int]:
    return [rules.ladder_minutes(rung) if rules.minutes else 0 for rung in range(count)]


def closed_up(rules: RuleSet, steps: Sequence[Step]) -> list[Step]:
    """With no rung left out. The penalties keep their order, and minutes given by hand stay."""
    changed = list(steps)
    for ladder in _ladders(rules, steps):
        # Minutes given by hand say nothing of their rung, so those rulings keep their turn.
        in_turn = sorted(ladder, key=lambda index: ladder[index].id)
        rungs = zip(in_turn, _rungs(rules, len(ladder)), strict=True)
        free = {index: minutes for index, minutes in rungs if not ladder[index].by_hand}
        order = sorted(free, key=lambda index: ladder[index].minutes or 0)
        for index, minutes in zip(order, sorted(free.values()), strict=True):
            # A loaded record upsets the turns, and that must not cost anyone more.
            given = minutes if len(free) == len(ladder) else ladder[index].minutes or 0
            changed[index] = replace(ladder[index], minutes=min(minutes, given))
    return changed


def marked(rules: RuleSet, steps: Sequence[Step]) -> list[Step]:
    """A record's steps, with each penalty that its ladder does not explain marked `by_hand`."""
    changed = list(steps)
    for ladder in _ladders(rules, steps):
        free: list[int | None] = [*_rungs(rules, len(ladder))]
        for index, ruling in ladder.items():
            changed[index] = replace(ruling, by_hand=ruling.minutes not in free)
            if ruling.minutes in free:
                free.remove(ruling.minutes)
    return changed
