"""The referee's own word on an event: its timetable, closing remarks and confirmed figures."""

from sqlmodel import Session

from referee.archive import rows
from referee.archive.tables import ClosingRow, ConfirmationRow, TimetableRow
from referee.tournament.timetable import Timetable
from referee.tournament.tournament import EventId


@rows.decoding()
def timetable(session: Session, event_id: EventId) -> Timetable:
    row = rows.first(session, TimetableRow, event_id=event_id)
    return Timetable(row.starts, row.announcement) if row else Timetable()


def put_timetable(session: Session, event_id: EventId, new: Timetable) -> None:
    if new == Timetable():
        rows.remove(session, TimetableRow, event_id=event_id)
    else:
        rows.put(session, TimetableRow, {"event_id": event_id}, **vars(new))


def closing_remarks(session: Session, event_id: EventId) -> str:
    row = rows.first(session, ClosingRow, event_id=event_id)
    return row.remarks if row else ""


def put_closing_remarks(session: Session, event_id: EventId, remarks: str) -> None:
    if remarks:
        rows.put(session, ClosingRow, {"event_id": event_id}, remarks=remarks)
    else:
        rows.remove(session, ClosingRow, event_id=event_id)


def confirmed(session: Session, game_id: int) -> set[str]:
    return {row.figure for row in rows.find(session, ConfirmationRow, game_id=game_id)}


def confirm(session: Session, game_id: int, figure: str) -> None:
    rows.put(session, ConfirmationRow, {"game_id": game_id, "figure": figure})
