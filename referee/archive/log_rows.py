"""The log: each action, with what it did to the rows."""

import json
from collections.abc import Collection
from typing import Any

from sqlmodel import Session, bindparam, col, func, select, update

from referee.actions import PHONES, ActionKind, Entry, Policy, Scope
from referee.archive import changes, rows
from referee.archive.archive import FORMAT
from referee.archive.changes import RowChange
from referee.archive.tables import ActionRow, GameRow, TournamentRow
from referee.tournament.tournament import EventId

_IS_STEP = col(ActionRow.kind).not_in([kind for kind in ActionKind if Policy.NOTE in kind.policy])
# Row images of an older format may not fit today's tables.
_REVERSIBLE = col(ActionRow.changes).is_not(None) & (ActionRow.format == FORMAT)
_ENTRIES: Any = (
    select(ActionRow.id, ActionRow.time, ActionRow.kind, ActionRow.details)
    .add_columns(*map(col, (ActionRow.tournament_id, ActionRow.round, ActionRow.game_id)))
    .add_columns(col(ActionRow.actor), col(ActionRow.undone), _REVERSIBLE, col(ActionRow.target_id))
    .add_columns(col(ActionRow.event_id))
    .order_by(col(ActionRow.id).desc())
)
# These are asked after every step.
# Ctrl+Z is for what was done at the laptop, so it passes over the phones' steps.
_AT_THE_DESK = col(ActionRow.actor).not_in(PHONES)
_OWN = (
    (col(ActionRow.event_id) == bindparam("event_id"))
    & col(ActionRow.tournament_id).not_in(bindparam("but", expanding=True))
    & _AT_THE_DESK
)
_LAST_IN_FORCE = _ENTRIES.where(_OWN, _IS_STEP, ~col(ActionRow.undone)).limit(1)
_NEWEST = _ENTRIES.where(_AT_THE_DESK).limit(1)
_NEWEST_STEP = select(func.max(ActionRow.id)).where(_OWN, _IS_STEP).scalar_subquery()
_NOTES_SINCE = (
    select(ActionRow.target_id, ActionRow.kind)
    .where(_OWN, ActionRow.id > _NEWEST_STEP)
    .order_by(col(ActionRow.id).desc())
)
_REVISE_GAME, _REVISE_TOURNAMENT = (
    update(kind)
    .where(col(kind.id) == bindparam("row"))
    .values(revision=bindparam("step"))
    .execution_options(synchronize_session=False)
    for kind in (GameRow, TournamentRow)
)


@rows.decoding()
def _read(session: Session, query: Any, **values: object) -> list[Entry]:
    found = session.exec(query, params=values)
    return [
        Entry(id_, time, ActionKind(kind), json.loads(details), Scope(group, round_, game), *rest)
        for id_, time, kind, details, group, round_, game, *rest in found
    ]


def _entries(session: Session, *conditions: Any) -> list[Entry]:
    return _read(session, _ENTRIES.where(*conditions))


def _latest(session: Session, *conditions: Any) -> Entry | None:
    return next(iter(_read(session, _ENTRIES.where(*conditions).limit(1))), None)


def entries(session: Session, event_id: EventId, after: int) -> list[Entry]:
    """The newest first."""
    return _entries(session, ActionRow.event_id == event_id, ActionRow.id > after)


def entry(session: Session, entry_id: int) -> Entry | None:
    return _latest(session, ActionRow.id == entry_id)


def next_steps(
    session: Session, event_id: EventId, but: tuple[int, ...]
) -> tuple[Entry | None, Entry | None]:
    """The last step in force, and the last one undone since, in all its groups `but` these.

    A step for the whole hall is every event's, while nothing has been done after it.
    """
    for newest in _read(session, _NEWEST):
        own = newest.event_id == event_id and newest.scope.tournament_id not in but
        if newest.reversible and (own or Policy.WHOLE_HALL in newest.kind.policy):
            return newest, None
    in_force = _read(session, _LAST_IN_FORCE, event_id=event_id, but=but)
    return next(iter(in_force), None), _last_undone(session, event_id=event_id, but=but)


def _last_undone(session: Session, **where: object) -> Entry | None:
    """One undone from the log is not among them."""
    redone = set()
    for target_id, kind in session.exec(_NOTES_SINCE, params=where).all():
        if kind == ActionKind.REDO:
            redone.add(target_id)
        found = entry(session, target_id) if target_id and target_id not in redone else None
        if found and found.undone:
            return found
    return None


def last_revision(session: Session, tournament_id: int, round_: int) -> int:
    """Of any pairing that the round has had."""
    query = select(func.max(func.json_extract(ActionRow.details, "$.revision")))
    query = query.where(ActionRow.tournament_id == tournament_id, ActionRow.round == round_)
    return session.exec(query).one() or 0


@rows.decoding()
def row_changes(session: Session, entry_id: int) -> list[RowChange]:
    stored = session.get_one(ActionRow, entry_id).changes
    return [RowChange(*change) for change in json.loads(stored or "[]")]


def last_pairing(session: Session, tournament_id: int, round_: int) -> Entry | None:
    own = ActionRow.tournament_id == tournament_id, ActionRow.round == round_
    return _latest(session, *own, ActionRow.kind == ActionKind.PAIR, ~col(ActionRow.undone))


def last_of_game(session: Session, game_id: int, kind: ActionKind) -> Entry | None:
    return _latest(session, ActionRow.game_id == game_id, ActionRow.kind == kind)


def in_force_of_game(session: Session, game_id: int, kind: ActionKind) -> list[Entry]:
    own = ActionRow.game_id == game_id, ActionRow.kind == kind
    return _entries(session, *own, ~col(ActionRow.undone))


def last_in_force(session: Session, event_id: EventId, kind: ActionKind) -> Entry | None:
    own = ActionRow.event_id == event_id, ActionRow.kind == kind
    return _latest(session, *own, ~col(ActionRow.undone))


def reverter(session: Session, step: Entry) -> Entry | None:
    """The step in force that took that one back out of turn."""
    own = ActionRow.tournament_id == step.scope.tournament_id, ActionRow.target_id == step.id
    return _latest(session, *own, _IS_STEP, ~col(ActionRow.undone))


def blocker(session: Session, step: Entry, stuck: RowChange) -> Entry | None:
    """The step to blame for that row: a later one in force, or an earlier one that is undone."""
    in_the_way = (col(ActionRow.id) > step.id) != col(ActionRow.undone)
    found = _entries(session, _REVERSIBLE, ActionRow.id != step.id, in_the_way)
    for each in found:
        if any(change.bears_on(stuck) for change in row_changes(session, each.id)):
            return each
    return None


def turn_over(session: Session, entry_id: int | None, *, undone: bool) -> bool:
    """Mark a step as undone, or as done again, and any step that it had undone the other way.

    Returns false if one of them is so already.
    """
    while entry_id and (row := session.get(ActionRow, entry_id)):
        if row.undone == undone:
            return False
        row.undone, undone, entry_id = undone, not undone, row.target_id
    return True


def add(
    session: Session,
    new: Entry,
    target: Entry | None,
    changed: list[RowChange],
    games: Collection[int],
    tournaments: Collection[int],
    *,
    moves_ratings: bool,
) -> None:
    """A step leaves its id on those games and tournaments, as their revision.

    That is one of its row changes, so it can be undone only while it is the last thing done
    there, and redone only on what it was first done on. One that takes its `target` back has
    restored the earlier revisions, so that the step before that can be taken back too.
    """
    values: dict[str, Any] = {"time": new.time, "kind": new.kind, "actor": new.actor}
    values |= {"details": json.dumps(new.details, ensure_ascii=False), **new.scope._asdict()}
    values |= {"target_id": target and target.id, "moves_ratings": moves_ratings}
    values |= {"event_id": new.event_id}
    row = rows.add(session, ActionRow(format=FORMAT, **values))
    if new.kind.reversible:
        for revise, ids in ((_REVISE_GAME, games), (_REVISE_TOURNAMENT, tournaments)):
            for each in () if target else ids:
                session.exec(revise, params={"row": each, "step": row.id})
        row.changes = json.dumps(changed + changes.collect(session), ensure_ascii=False)
