"""Mending the games that an undo damaged in format 1.

There, undoing a change of settings gave a begun game its earlier rules, under which it might
score differently or not replay at all. Undoing a rescore could leave its `play` rows stale.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlmodel import Session, col

from referee.actions import ActionKind
from referee.archive import game_rows, log_rows, rows
from referee.archive.tables import ActionRow, GameRow, PlayRow, RuleSetRow
from referee.game.events import Move, Play
from referee.game.rule_headers import read_rules
from referee.game.rules import RuleSet
from referee.game.timeline import Step, replay
from referee.refusal import Refusal
from referee.tournament.tournament import EventId


def mend_format_1(session: Session) -> None:
    suspect = col(ActionRow.kind).in_([ActionKind.EDIT_TOURNAMENT, ActionKind.RESCORE])
    with rows.decoding():
        undone = rows.find(session, ActionRow, suspect, undone=True)
        # By game: the rule sets that an undone change of settings had given it, the newest first.
        given: dict[int | None, list[int]] = {}
        for action in reversed(undone):
            for change in log_rows.row_changes(session, action.id):
                if action.kind == ActionKind.EDIT_TOURNAMENT and change.table == "game":
                    rule_set_id = (change.after or {})["rule_set_id"]
                    given.setdefault(change.owner("game"), []).append(rule_set_id)
        rule_sets = {row.id: read_rules(row.headers) for row in rows.find(session, RuleSetRow)}
        for event_id in {EventId(action.event_id or 0) for action in undone}:
            for game_id in game_rows.recorded(session, event_id):
                own = session.get_one(GameRow, game_id).rule_set_id
                likely = [rule_sets[each] for each in (own, *given.get(game_id, ()))]
                _mend(session, game_id, likely, list(rule_sets.values()))


def _mend(session: Session, game_id: int, likely: list[RuleSet], known: list[RuleSet]) -> None:
    steps = game_rows.steps(session, game_id)
    # They were written when the game was last seen whole.
    seen = {row.position: row.points for row in rows.find(session, PlayRow, game_id=game_id)}
    for rules, kept in _readings(steps, seen, likely, known):
        with suppress(Refusal):
            game_rows.put_steps(session, game_id, rules, kept)
            game_rows.put_rules(session, game_id, rules)
            return


def _readings(
    steps: Sequence[Step], seen: dict[int, int], likely: list[RuleSet], known: list[RuleSet]
) -> Iterator[tuple[RuleSet, Sequence[Step]]]:
    """The likeliest first. A tournament file has no row images to say what the rules were."""
    for rules in likely:
        with suppress(Refusal):
            turns = replay(rules, steps).turns
            if all(seen.get(turn.index, turn.points) == turn.points for turn in turns):
                yield rules, steps
    own = likely[0]
    lengths = [replace(own, moves=moves) for moves in range(1, len(steps) + 1)]
    others = [rules for rules in known if rules.players == own.players]
    yield from ((rules, steps) for rules in (*likely, *lengths, *others))
    on_sheet = [
        replace(step, start=None, points=seen.get(index, 0))
        if isinstance(step, Play)
        else replace(step, stands=True)
        if isinstance(step, Move)
        else step
        for index, step in enumerate(steps)
    ]
    for minutes in (own.minutes, 0):
        yield from ((replace(rules, minutes=minutes), on_sheet) for rules in (own, *lengths))
