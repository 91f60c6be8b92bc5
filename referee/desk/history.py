"""The log, with undo and redo. Both add to the log, and both survive a restart."""

import datetime
import json
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session

from referee.archive import changes, queries
from referee.archive.archive import FORMAT
from referee.desk import timeline
from referee.desk.desk import ActionKind, Desk, Scope
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Tournament

_STEPS = (
    ActionKind.UNDO,
    ActionKind.REDO,
    ActionKind.KEEP_PAIRING,
    ActionKind.LOCK,
    ActionKind.REOPEN,
)
# The round's page undoes results and pairings; these belong to the game's own page.
_AT_THE_BOARD = (
    ActionKind.MOVE,
    ActionKind.CORRECT_MOVE,
    ActionKind.REBUILD,
    ActionKind.SET_CLOCK,
    ActionKind.RULE,
    ActionKind.ANNUL,
    ActionKind.PARK,
    ActionKind.UNPARK,
    ActionKind.LOAD_RECORD,
)
# A later pairing was made from what these left behind.
_BEFORE_PAIRING = (
    ActionKind.PAIR,
    ActionKind.UNPAIR,
    ActionKind.GRANT_BYE,
    ActionKind.MISSED_ROUNDS,
    ActionKind.ADD_TABLE,
    ActionKind.REMOVE_PLAYER,
)


@dataclass(frozen=True)
class Entry:
    id: int
    time: datetime.datetime
    kind: ActionKind
    details: dict[str, Any]
    scope: Scope
    undone: bool
    reversible: bool


@queries.decoding()
def _entries(session: Session, condition: str, most: int = -1) -> list[Entry]:
    """The newest first. Row images of an older format may not fit today's tables."""
    query = f"""SELECT id, time, kind, details, undone, changes IS NOT NULL AND format = ?,
        tournament_id, round, game_id FROM action WHERE {condition} ORDER BY id DESC LIMIT ?"""
    return [
        Entry(
            id_,
            queries.stored_time(time),
            ActionKind(kind),
            json.loads(details),
            Scope(*scope),
            bool(undone),
            bool(reversible),
        )
        for id_, time, kind, details, undone, reversible, *scope in queries.rows(
            session, query, FORMAT, most
        )
    ]


def _latest(session: Session, *conditions: str) -> Entry | None:
    return next(iter(_entries(session, " AND ".join(conditions), 1)), None)


def _is(column: str, number: int | None) -> str:
    return f"{column} IS NULL" if number is None else f"{column} = {number:d}"


def _none_of(kinds: tuple[ActionKind, ...]) -> str:
    return "kind NOT IN ({})".format(", ".join(f"'{kind}'" for kind in kinds))


_IN_FORCE = f"{_none_of(_STEPS)} AND NOT undone"


def _within(scope: Scope) -> str:
    if scope.game_id:
        return _is("game_id", scope.game_id)
    place = (_is("tournament_id", scope.tournament_id), _is("round", scope.round))
    return " AND ".join((*place, _none_of(_AT_THE_BOARD)))


def log(desk: Desk, tournament_id: int) -> list[Entry]:
    """The newest first."""
    with desk.read() as session:
        return _entries(session, _is("tournament_id", tournament_id))


def next_undo(desk: Desk, scope: Scope) -> Entry | None:
    with desk.read() as session:
        entry = _latest(session, _within(scope), _IN_FORCE)
        return entry if entry and entry.reversible else None


def next_redo(desk: Desk, scope: Scope) -> Entry | None:
    """The step undone last, unless something new has been done in the scope since."""
    within = _within(scope)
    with desk.read() as session:
        return _latest(
            session,
            f"""id = (SELECT target_id FROM action
                WHERE id > (SELECT max(id) FROM action WHERE {within} AND {_none_of(_STEPS)})
                AND target_id IN (SELECT id FROM action WHERE {within} AND undone)
                ORDER BY id DESC LIMIT 1)""",
        )


def undo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, ActionKind.UNDO)


def redo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, ActionKind.REDO)


def _step(desk: Desk, entry_id: int, kind: ActionKind) -> None:
    with desk.act(kind, Scope()) as action:
        session = action.session
        entry = _latest(session, _is("id", entry_id))
        if not (entry and entry.reversible) or entry.undone == (kind is ActionKind.UNDO):
            raise Refusal(Code.NOTHING_TO_UNDO)
        if not (tournament_id := entry.scope.tournament_id):
            raise Refusal(Code.NOTHING_TO_UNDO)
        _check_nothing_later(session, entry, kind)
        before = queries.tournament(session, tournament_id)
        ((stored,),) = queries.rows(session, "SELECT changes FROM action WHERE id = ?", entry_id)
        forward = changes.load(stored)
        changes.apply(
            desk.archive.connection,
            changes.reverse(forward) if kind is ActionKind.UNDO else forward,
        )
        _check_whole(before, queries.tournament(session, tournament_id))
        if entry.scope.game_id:
            timeline.load(session, entry.scope.game_id)
        queries.run(
            session, "UPDATE action SET undone = ? WHERE id = ?", kind is ActionKind.UNDO, entry_id
        )
        action.scope, action.target_id = entry.scope, entry_id
        action.details = {"kind": entry.kind, "details": entry.details}


def _check_nothing_later(session: Session, entry: Entry, kind: ActionKind) -> None:
    later = [f"id > {entry.id:d}", _IN_FORCE]
    scope = entry.scope
    if scope.game_id:
        later.append(_is("game_id", scope.game_id))
    else:
        later.append(_is("tournament_id", scope.tournament_id))
        if kind is ActionKind.UNDO:
            if entry.kind not in _BEFORE_PAIRING:
                return
            later.append(f"kind = '{ActionKind.PAIR}'")
    if _latest(session, *later):
        raise Refusal(Code.UNDO_BLOCKED)


def _check_whole(before: Tournament, after: Tournament) -> None:
    was_open = {pairing.game_id for pairing in before.open_games}
    reopened = any(p.round < after.paired and p.game_id not in was_open for p in after.open_games)
    places = [(p.round, number) for p in after.pairings for number in p.players]
    places += [(bye.round, bye.number) for bye in after.byes]
    if reopened or after.paired > after.rounds or len(set(places)) < len(places):
        raise Refusal(Code.UNDO_BLOCKED)
