"""What the referee writes for a whole event: its timetable."""

from sqlmodel import Session

from referee.archive import rows
from referee.archive.tables import TimetableRow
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
