"""Events: their details and rules, and the list of all that the archive holds."""

import uuid
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlmodel import Session, bindparam, col, func, literal, select, tuple_, union_all

from referee.archive import rows, setting_rows
from referee.archive.tables import (
    EntryRow,
    EventRow,
    FreeGameRow,
    GameRow,
    PlayerRow,
    RoundRow,
    RuleSetRow,
    SeatRow,
    TournamentRow,
)
from referee.game.rule_headers import read_rules
from referee.game.rules import RuleSet
from referee.tournament.tournament import Details, EventId, Person, title_of

# Tournaments and free games are numbered in one run, and either is found by its number alone.
_KINDS = (TournamentRow, FreeGameRow)
_EVENT_OF: Any = union_all(*(select(k.event_id).where(k.id == bindparam("id")) for k in _KINDS))


class Listing(NamedTuple):
    """A tournament or a free game. `name` is its own, within its event."""

    id: int
    event_id: EventId
    details: Details
    name: str
    players: int
    paired: int
    demo: bool
    free: bool
    locked: bool
    all_at_once: bool

    @property
    def title(self) -> str:
        return title_of(self.details.name, self.name)


def _details(row: EventRow) -> Details:
    return Details(row.name, row.place, row.date, row.referee, row.last_date, row.deputies)


def shared(session: Session, event_id: int) -> dict[str, Any]:
    """What each of its tournaments has from it."""
    query = select(EventRow, RuleSetRow.headers).join(RuleSetRow).where(EventRow.id == event_id)
    ((row, headers),) = session.exec(query)
    own = {"details": _details(row), "rules": read_rules(headers)}
    return own | {"event_id": row.id, "demo": row.demo}


def event_of(session: Session, tournament_id: int | None) -> EventId | None:
    found = session.exec(_EVENT_OF, params={"id": tournament_id}).first()
    return EventId(found[0]) if found else None


def members(session: Session, event_id: EventId) -> list[int]:
    """Its tournaments in the order of their stages, or else its free game."""
    groups = select(TournamentRow.id).where(TournamentRow.event_id == event_id)
    found = session.exec(groups.order_by(col(TournamentRow.stage), col(TournamentRow.id))).all()
    return list(found) or [row.id for row in rows.find(session, FreeGameRow, event_id=event_id)]


def next_id(session: Session) -> int:
    """For a tournament or a free game."""
    return rows.last_id(rows.raw(session), "tournament", "free_game") + 1


@rows.decoding()
def listing(session: Session) -> list[Listing]:
    """The newest first."""
    players, paired = (
        select(func.count()).where(kind.tournament_id == TournamentRow.id).scalar_subquery()
        for kind in (EntryRow, RoundRow)
    )
    seats = select(func.count()).select_from(SeatRow).join(GameRow)
    seated = seats.where(GameRow.event_id == FreeGameRow.event_id).scalar_subquery()
    groups: Any = select(TournamentRow.id, TournamentRow.name, players, paired)
    groups = groups.add_columns(TournamentRow.locked, TournamentRow.settings)
    games: Any = select(FreeGameRow.id, literal(""), seated, literal(1))
    games = games.add_columns(literal(False), literal(""))
    found = []
    for query in (groups, games):
        for row in session.exec(query.add_columns(EventRow).join(EventRow)):
            id_, name, field, rounds, locked, settings, event = row
            league = bool(settings) and setting_rows.read_settings(settings).policy.all_at_once
            kind = (event.demo, query is games, locked, league)
            found.append(Listing(id_, event.id, _details(event), name, field, rounds, *kind))
    return sorted(found, key=lambda each: -each.id)


def entrants_names(
    session: Session, wanted: Collection[tuple[int, int]]
) -> dict[tuple[int, int], str]:
    """By tournament and number."""
    key = tuple_(col(EntryRow.tournament_id), col(EntryRow.number))
    query = select(EntryRow.tournament_id, EntryRow.number, PlayerRow.given, PlayerRow.surname)
    found = session.exec(query.join(PlayerRow).where(key.in_(wanted)))
    return {(id_, number): Person(given, surname).name for id_, number, given, surname in found}


def newest(session: Session, *, demos: bool, free_games: bool) -> int | None:
    query = select(func.max(TournamentRow.id)).join(EventRow)
    found = [session.exec(query if demos else query.where(~col(EventRow.demo))).one()]
    found += [session.exec(select(func.max(FreeGameRow.id))).one()] if free_games else []
    return max(filter(None, found), default=None)


def uid(session: Session, event_id: EventId) -> str:
    """It stays the same in every archive that the event travels to."""
    return session.get_one(EventRow, event_id).uid


def with_uid(session: Session, wanted: str) -> EventId | None:
    row = rows.first(session, EventRow, uid=wanted)
    return EventId(row.id) if row else None


def add(session: Session, details: Details, rules: RuleSet, *, demo: bool = False) -> EventId:
    rule_set_id = setting_rows.rule_set_id(session, rules)
    row = EventRow(uid=uuid.uuid4().hex, rule_set_id=rule_set_id, demo=demo, **vars(details))
    return EventId(rows.add(session, row).id)


def put(session: Session, event_id: EventId, details: Details, rules: RuleSet) -> None:
    rule_set_id = setting_rows.rule_set_id(session, rules)
    rows.put(session, EventRow, {"id": event_id}, rule_set_id=rule_set_id, **vars(details))
