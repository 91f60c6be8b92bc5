"""The club's register, and its players' entries in tournaments."""

import json
from collections import defaultdict
from collections.abc import Iterable

from sqlmodel import Session, col, func, or_, select

from referee.archive import rows
from referee.archive.tables import (
    ApartRow,
    ByeRow,
    EntryRow,
    EventRow,
    GameRow,
    IncidentRow,
    PlayerRow,
    SeatRow,
    TournamentRow,
)
from referee.tournament.settings import TieBreak
from referee.tournament.tournament import Entrant, Person, Recorded, Status

_OF_AN_ENTRY = (
    "number",
    "withdrawn",
    "checked_in",
    "fixed_table",
    "seed",
    "status",
    "reason",
    "left_as",
)


def person_of(player: PlayerRow, entry: EntryRow | None = None) -> Person:
    """As they are today, or as they were in that entry."""
    then, team = entry or player, entry.team if entry else ""
    categories = tuple(json.loads(then.categories))
    return Person(player.given, player.surname, then.club, then.rating, categories, player.id, team)


def _description(person: Person) -> dict[str, object]:
    categories = json.dumps(person.categories, ensure_ascii=False)
    return {"club": person.club, "rating": person.rating, "categories": categories}


def _recorded(text: str) -> Recorded:
    rank, points, figures = json.loads(text)
    return Recorded(
        rank and int(rank),
        None if points is None else float(points),
        tuple((TieBreak(name), value + 0) for name, value in figures),
    )


def names(session: Session) -> dict[int, tuple[str, str, str]]:
    query = select(PlayerRow.id, PlayerRow.given, PlayerRow.surname, PlayerRow.club)
    return {id_: (given, surname, club) for id_, given, surname, club in session.exec(query)}


def register(session: Session) -> list[Person]:
    entered = select(EntryRow.player_id)
    # A team or a guest of free games joins the register only with a tournament.
    guests = select(SeatRow.player_id).except_(entered)
    by_event = entered.join(TournamentRow).join(EventRow).group_by(col(EntryRow.player_id))
    known = col(PlayerRow.id).not_in(by_event.having(func.min(EventRow.demo)))
    found = rows.find(session, PlayerRow, known, col(PlayerRow.id).not_in(guests))
    return [person_of(row) for row in found]


def put_person(session: Session, person: Person, **more: object) -> int:
    """One with no id is new to the register."""
    row = session.get_one(PlayerRow, person.id) if person.id else None
    values = {"given": person.given, "surname": person.surname, **_description(person), **more}
    return rows.add(session, rows.filled(row, PlayerRow, **values)).id


def remove_idle(session: Session, player_ids: Iterable[int | None]) -> None:
    """Those of these players who are entered nowhere."""
    idle = col(PlayerRow.id).not_in(select(EntryRow.player_id).union(select(SeatRow.player_id)))
    rows.remove(session, PlayerRow, col(PlayerRow.id).in_(player_ids), idle)


def entries(session: Session, tournament_id: int) -> dict[int, EntryRow]:
    """By player number."""
    return {row.number: row for row in rows.find(session, EntryRow, tournament_id=tournament_id)}


def entries_of(session: Session, player_id: int) -> list[tuple[int, int]]:
    """Each tournament that the player is in, with their number in it."""
    found = rows.find(session, EntryRow, player_id=player_id)
    return [(row.tournament_id, row.number) for row in found]


def share_a_free_game(session: Session, one_id: int, other_id: int) -> str | None:
    """The name of one in which both have a seat."""
    theirs = (select(SeatRow.game_id).where(SeatRow.player_id == id_) for id_ in (one_id, other_id))
    both = (col(GameRow.id).in_(games) for games in theirs)
    return session.exec(select(EventRow.name).join(GameRow).where(*both)).first()


def entrants(session: Session, tournament_id: int) -> dict[int, Entrant]:
    """By the entry's id. Each has the club, rating and categories that they had then."""
    own = EntryRow.tournament_id == tournament_id
    query = select(EntryRow, PlayerRow).join(PlayerRow).where(own).order_by(col(EntryRow.number))
    field = session.exec(query).all()
    numbers, apart = (
        {entry.id: entry.number for entry, _player in field},
        defaultdict[int, tuple[int, ...]](tuple),
    )
    for row in rows.find(session, ApartRow, col(ApartRow.entry_id).in_(numbers)):
        for one, other in ((row.entry_id, row.other_id), (row.other_id, row.entry_id)):
            apart[one] = tuple(sorted((*apart[one], numbers[other])))
    return {
        e.id: Entrant(
            e.number,
            person_of(p, e),
            e.withdrawn,
            e.checked_in,
            e.fixed_table,
            apart[e.id],
            e.seed,
            Status(e.status) if e.status else None,
            e.reason,
            e.left_as,
            _recorded(e.recorded) if e.recorded else None,
        )
        for e, p in field
    }


def put_entrants(session: Session, tournament_id: int, changed: Iterable[Entrant]) -> None:
    """Add or change them by their numbers. Their people must be in the register."""
    known = entries(session, tournament_id)
    for each in changed:
        own = {
            "tournament_id": tournament_id,
            "player_id": each.person.id,
            "team": each.person.team,
            "recorded": each.recorded and json.dumps(each.recorded),
        }
        own |= {name: getattr(each, name) for name in _OF_AN_ENTRY}
        session.add(
            rows.filled(known.get(each.number), EntryRow, **own, **_description(each.person))
        )


def keep_apart(session: Session, tournament_id: int, number: int, others: Iterable[int]) -> None:
    known = entries(session, tournament_id)
    own = known[number].id
    rows.remove(session, ApartRow, or_(ApartRow.entry_id == own, ApartRow.other_id == own))
    session.add_all(ApartRow(entry_id=own, other_id=known[other].id) for other in others)


def remove_entries(session: Session, tournament_id: int, numbers: Iterable[int]) -> None:
    known = entries(session, tournament_id)
    ids = [known[number].id for number in numbers]
    for kind in (ByeRow, IncidentRow):
        rows.remove(session, kind, col(kind.entry_id).in_(ids))
    rows.remove(
        session, ApartRow, col(ApartRow.entry_id).in_(ids) | col(ApartRow.other_id).in_(ids)
    )
    rows.remove(session, EntryRow, col(EntryRow.id).in_(ids))


def close_up(session: Session, tournament_id: int) -> None:
    """One by one, since no two entries may share a number even for a moment."""
    for new, (_old, row) in enumerate(sorted(entries(session, tournament_id).items()), 1):
        row.number = new
        session.flush()


def merge(session: Session, keep_id: int, drop_id: int) -> None:
    for entry in rows.find(session, EntryRow, player_id=drop_id):
        entry.player_id = keep_id
    for seat in rows.find(session, SeatRow, player_id=drop_id):
        seat.player_id = keep_id
    remove_idle(session, [drop_id])
