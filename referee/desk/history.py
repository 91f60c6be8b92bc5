"""The log, with undo and redo. Both add to the log, and both survive a restart."""

import datetime
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from referee.archive import changes, queries
from referee.archive.archive import FORMAT
from referee.archive.tables import ActionRow
from referee.desk import timeline
from referee.desk.desk import Desk, Did, Scope
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Tournament

_STEPS = (Did.UNDO, Did.REDO, Did.KEEP_PAIRING, Did.LOCK, Did.REOPEN)
# The round's page undoes results and pairings; these belong to the game's own page.
_AT_THE_BOARD = (
    Did.MOVE,
    Did.CORRECT_MOVE,
    Did.REBUILD,
    Did.SET_CLOCK,
    Did.RULE,
    Did.ANNUL,
    Did.PARK,
    Did.UNPARK,
    Did.LOAD_RECORD,
)
# A later pairing was made from what these left behind.
_BEFORE_PAIRING = (
    Did.PAIR,
    Did.UNPAIR,
    Did.GRANT_BYE,
    Did.MISSED_ROUNDS,
    Did.ADD_TABLE,
    Did.REMOVE_PLAYER,
)


@dataclass(frozen=True)
class Entry:
    id: int
    time: datetime.datetime
    kind: Did
    details: dict[str, Any]
    scope: Scope
    undone: bool
    reversible: bool


def _entry(row: ActionRow) -> Entry:
    scope = Scope(row.tournament_id, row.round, row.game_id)
    # Row images of an older format may not fit today's tables.
    reversible = row.changes is not None and row.format == FORMAT
    return Entry(
        row.id, row.time, Did(row.kind), json.loads(row.details), scope, row.undone, reversible
    )


def log(desk: Desk, tournament_id: int) -> list[Entry]:
    """The newest first."""
    with desk.read() as session:
        rows = select(ActionRow).where(ActionRow.tournament_id == tournament_id)
        return [_entry(row) for row in session.exec(rows.order_by(col(ActionRow.id).desc()))]


def _within(scope: Scope) -> list[ColumnElement[bool]]:
    if scope.game_id:
        return [col(ActionRow.game_id) == scope.game_id]
    return [
        col(ActionRow.tournament_id) == scope.tournament_id,
        col(ActionRow.round) == scope.round,
        col(ActionRow.kind).not_in(_AT_THE_BOARD),
    ]


def _newest(*conditions: ColumnElement[bool]) -> SelectOfScalar[ActionRow]:
    return select(ActionRow).where(*conditions).order_by(col(ActionRow.id).desc()).limit(1)


def _latest(session: Session, *conditions: ColumnElement[bool]) -> ActionRow | None:
    return session.exec(_newest(*conditions)).first()


@lru_cache(maxsize=64)
def _last_step(scope: Scope, *, in_force: bool) -> SelectOfScalar[ActionRow]:
    """Built once for a scope, as every move asks it."""
    return _newest(*_within(scope), *(_in_force() if in_force else ()))


def _in_force() -> list[ColumnElement[bool]]:
    return [col(ActionRow.kind).not_in(_STEPS), col(ActionRow.undone).is_(False)]


def next_undo(desk: Desk, scope: Scope) -> Entry | None:
    with desk.read() as session:
        row = session.exec(_last_step(scope, in_force=True)).first()
        return _entry(row) if row and _entry(row).reversible else None


def next_redo(desk: Desk, scope: Scope) -> Entry | None:
    """The step undone last, unless something new has been done in the scope since."""
    with desk.read() as session:
        last = session.exec(_last_step(scope, in_force=False)).first()
        if scope.game_id and (last is None or last.kind not in _STEPS):
            return None
        newest = _latest(session, *_within(scope), col(ActionRow.kind).not_in(_STEPS))
        undone = select(ActionRow.id).where(*_within(scope), col(ActionRow.undone))
        step = _latest(
            session,
            col(ActionRow.id) > (newest.id if newest else 0),
            col(ActionRow.target_id).in_(undone),
        )
        return _entry(session.get_one(ActionRow, step.target_id)) if step else None


def undo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, Did.UNDO)


def redo(desk: Desk, entry_id: int) -> None:
    _step(desk, entry_id, Did.REDO)


def _step(desk: Desk, entry_id: int, kind: Did) -> None:
    with desk.act(kind, Scope()) as action:
        session = action.session
        row = session.get_one(ActionRow, entry_id)
        entry = _entry(row)
        if not entry.reversible or entry.undone == (kind is Did.UNDO) or not row.tournament_id:
            raise Refusal(Code.NOTHING_TO_UNDO)
        _check_nothing_later(session, entry, kind)
        before = queries.tournament(session, row.tournament_id)
        forward = changes.load(row.changes or "[]")
        changes.apply(
            desk.archive.connection, changes.reverse(forward) if kind is Did.UNDO else forward
        )
        session.expire_all()
        _check_whole(before, queries.tournament(session, row.tournament_id))
        if row.game_id:
            timeline.load(session, row.game_id)
        row.undone = kind is Did.UNDO
        action.scope, action.target_id = entry.scope, entry_id
        action.details = {"kind": entry.kind, "details": entry.details}


def _check_nothing_later(session: Session, entry: Entry, kind: Did) -> None:
    later = [col(ActionRow.id) > entry.id, *_in_force()]
    scope = entry.scope
    if scope.game_id:
        later.append(col(ActionRow.game_id) == scope.game_id)
    else:
        later.append(col(ActionRow.tournament_id) == scope.tournament_id)
        if kind is Did.UNDO:
            if entry.kind not in _BEFORE_PAIRING:
                return
            later.append(col(ActionRow.kind) == Did.PAIR)
    if _latest(session, *later):
        raise Refusal(Code.UNDO_BLOCKED)


def _check_whole(before: Tournament, after: Tournament) -> None:
    was_open = {pairing.game_id for pairing in before.open_games}
    reopened = any(p.round < after.paired and p.game_id not in was_open for p in after.open_games)
    places = [(p.round, number) for p in after.pairings for number in p.players]
    places += [(bye.round, bye.number) for bye in after.byes]
    if reopened or after.paired > after.rounds or len(set(places)) < len(places):
        raise Refusal(Code.UNDO_BLOCKED)
