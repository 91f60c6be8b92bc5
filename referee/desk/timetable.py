"""An event's timetable, for the hall display and the phones."""

import datetime

from referee.actions import ActionKind, Scope
from referee.archive import day_rows
from referee.desk.desk import Desk
from referee.fields import Field, short_text
from referee.refusal import Code, Refusal
from referee.tournament.timetable import LONGEST_ANNOUNCEMENT, Timetable
from referee.tournament.tournament import FIRST_YEAR, LAST_YEAR, EventId

__all__ = ["LONGEST_ANNOUNCEMENT", "Timetable", "get", "put"]


def get(desk: Desk, event_id: EventId) -> Timetable:
    return desk.cached(day_rows.timetable, event_id, until=lambda c: c.touches("timetable"))


def checked(timetable: Timetable) -> Timetable:
    if timetable.starts and not FIRST_YEAR <= timetable.starts.year <= LAST_YEAR:
        raise Refusal(Code.BAD_DATE, text=str(timetable.starts.date()))
    text = short_text(timetable.announcement, Field.ANNOUNCEMENT, LONGEST_ANNOUNCEMENT)
    return Timetable(timetable.starts and timetable.starts.astimezone(datetime.UTC), text)


def put(desk: Desk, event_id: EventId, timetable: Timetable) -> None:
    """It is refused once every group is locked. Until then, it can announce the prize-giving."""
    with desk.act(ActionKind.SET_TIMETABLE, Scope()) as action:
        event = desk.event(event_id)
        group = next((g for g in (event.current, *event.groups) if not g.locked), event.current)
        action.scope = Scope(group.id)
        new = checked(timetable)
        action.details = vars(new) | {"starts": new.starts and new.starts.isoformat()}
        if new.starts:
            # A round's beginning ends a start, so the same one told again must be a new step.
            day_rows.put_timetable(action.session, event_id, Timetable())
        day_rows.put_timetable(action.session, event_id, new)
