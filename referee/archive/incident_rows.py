"""A group's incidents."""

from collections.abc import Iterable
from typing import Any

from sqlmodel import Session, col, select

from referee.archive import rows
from referee.archive.tables import EntryRow, GameRow, IncidentRow
from referee.tournament.incident import Incident, IncidentKind

# The columns that an `Incident` has under the same names.
_PLAIN = ("reason", "game_id", "minutes", "decision", "time", "round")


def in_group(session: Session, tournament_id: int, numbers: dict[int, int]) -> list[Incident]:
    """The oldest first. `numbers` are the players', by entry."""
    found = [
        Incident(
            IncidentKind(row.kind),
            player=numbers[row.entry_id] if row.entry_id else None,
            points=row.half_points / 2,
            id=row.id,
            **{name: getattr(row, name) for name in _PLAIN},
        )
        for row in rows.find(session, IncidentRow, tournament_id=tournament_id)
    ]
    return sorted(found, key=lambda incident: incident.time)


def add(session: Session, tournament_id: int, added: Iterable[Incident]) -> None:
    for each in added:
        entry = rows.first(session, EntryRow, tournament_id=tournament_id, number=each.player)
        values = {name: getattr(each, name) for name in _PLAIN}
        values |= {"entry_id": entry and entry.id, "half_points": round(2 * each.points)}
        session.add(IncidentRow(tournament_id=tournament_id, kind=each.kind, **values))


def decide(session: Session, incident_id: int, decision: str) -> None:
    session.get_one(IncidentRow, incident_id).decision = decision


def remove(session: Session, incident_id: int) -> None:
    rows.remove(session, IncidentRow, id=incident_id)


def leave_games(session: Session, which: Any) -> None:
    """Before those games go. Minutes off go with their clock, and the rest only lose the table."""
    there = col(IncidentRow.game_id).in_(select(GameRow.id).where(which))
    rows.remove(session, IncidentRow, there, kind=IncidentKind.LATENESS)
    for row in rows.find(session, IncidentRow, there):
        row.game_id = None
    session.flush()
