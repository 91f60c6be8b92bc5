"""The register with its private details, and with what each person has played in."""

import datetime
import json
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from sqlmodel import Session, col, func, select

from referee.archive import player_rows, rows
from referee.archive.tables import EntryRow, EventRow, GameRow, PlayerRow, SeatRow, TournamentRow
from referee.tournament.members import Member
from referee.tournament.tournament import EventId, Person, Private, Sex

_PLAYERS: Any = select(*PlayerRow.__table__.c)  # type: ignore[attr-defined]
_PAST: Any = (
    select(EntryRow.player_id, func.count(col(EventRow.id).distinct()), func.max(EventRow.date))
    .add_columns(func.json_group_array(col(EntryRow.club).distinct()), func.min(EventRow.demo))
    .select_from(EntryRow)
    .join(TournamentRow)
    .join(EventRow)
    .group_by(col(EntryRow.player_id))
)


@rows.decoding()
def members(session: Session, ids: Collection[int] | None = None) -> list[Member]:
    """A demo's made-up players are left out, unless they are asked for by id."""
    players, entered = _PLAYERS, _PAST
    if ids is not None:
        players = players.where(col(PlayerRow.id).in_(ids))
        entered = entered.where(col(EntryRow.player_id).in_(ids))
    past = {player_id: rest for player_id, *rest in session.exec(entered)}
    seated = set(session.exec(select(SeatRow.player_id)))
    found = []
    for row in session.exec(players):
        count, last_day, clubs, demo = past.get(row.id, (0, None, "[]", False))
        if ids is not None or not demo:
            private = Private(row.born, Sex(row.sex) if row.sex else None, row.licence)
            person = replace(player_rows.person_of(row), private=private)
            aliases, clubs = (tuple(json.loads(text)) for text in (row.aliases, clubs))
            guest = not count and row.id in seated
            found.append(Member(person, row.start_rating, aliases, count, last_day, clubs, guest))
    return found


def put(session: Session, member: Member) -> int:
    """One with no id is new."""
    own = {"start_rating": member.start_rating, **vars(member.person.private)}
    own["aliases"] = json.dumps(member.aliases, ensure_ascii=False)
    return player_rows.put_person(session, member.person, **own)


def start_ratings(session: Session) -> dict[int, int]:
    query = select(PlayerRow.id, PlayerRow.start_rating)
    found = session.exec(query.where(col(PlayerRow.start_rating).is_not(None)))
    return {player_id: rating for player_id, rating in found if rating}


def events_of(session: Session, player_id: int) -> dict[EventId, datetime.date | None]:
    """Each with its first day."""
    query: Any = (
        select(EventRow.id).add_columns(col(EventRow.date)).join(TournamentRow).join(EntryRow)
    )
    found = session.connection().execute(query.where(EntryRow.player_id == player_id))
    return {EventId(event_id): date for event_id, date in found}


def only_in(session: Session, event_id: EventId, player_ids: Collection[int]) -> list[Person]:
    """Those of them who have no entry and no seat in any other event."""
    entered = select(EntryRow.player_id).join(TournamentRow)
    seated = select(SeatRow.player_id).join(GameRow).where(GameRow.event_id != event_id)
    elsewhere = entered.where(TournamentRow.event_id != event_id).union(seated)
    own = col(PlayerRow.id).in_(player_ids), col(PlayerRow.id).not_in(elsewhere)
    return [player_rows.person_of(row) for row in rows.find(session, PlayerRow, *own)]


def clubs_on(session: Session, day: datetime.date) -> dict[int, str]:
    """The last club that each person had played for by then."""
    query = select(EntryRow.player_id, EntryRow.club).join(TournamentRow).join(EventRow)
    query = query.where(col(EventRow.date) <= day, EntryRow.club != "")
    return dict(session.exec(query.order_by(col(EventRow.date), col(EntryRow.id))).all())


def free_game_of(session: Session, player_id: int) -> str | None:
    query = select(EventRow.name).join(GameRow).join(SeatRow)
    return session.exec(query.where(SeatRow.player_id == player_id)).first()
