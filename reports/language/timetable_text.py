"""The timetable in words: the next start, its countdown, and the announcement."""

import datetime
import math
from typing import NamedTuple

from referee.desk import next_start
from referee.desk.desk import Desk
from referee.desk.timetable import Timetable
from referee.tournament.tournament import EventId
from reports.language import _, day, event_text

# A start on another day is counted down only when it is this near.
_NEAR = datetime.timedelta(hours=2)


class TimetableText(NamedTuple):
    """`left` is the milliseconds to the start, where it is counted down."""

    start: str = ""
    left: int | None = None
    announcement: str = ""

    @property
    def countdown(self) -> str:
        """Rounded up, so that it never shows 0:00. Without a unit, 14:30 looks like a start."""
        if self.left is None:
            return ""
        minutes, seconds = divmod(math.ceil(self.left / 1000), 60)
        if minutes >= 60:
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        return _("{minutes} min").format(minutes=f"{minutes}:{seconds:02}")

    @property
    def line(self) -> str:
        if self.left is None:
            return self.start
        return _("{start}, in {left}").format(start=self.start, left=self.countdown)


def timetable_line(desk: Desk, event_id: EventId) -> str:
    """Such as "Round 4 starts at 14:30, in 12:05 min", or nothing if no start is to come."""
    return timetable_text(desk, event_id).line


def timetable_text(desk: Desk, event_id: EventId, draft: Timetable | None = None) -> TimetableText:
    """Of the timetable in force, or of a `draft` that is not stored yet."""
    timetable, now = draft or next_start.in_force(desk, event_id), desk.time.now()
    if not (timetable.starts and timetable.starts > now):
        return TimetableText(announcement=timetable.announcement)
    local, left = timetable.starts.astimezone(), timetable.starts - now
    days = 0 if left <= _NEAR else (local.date() - desk.time.today()).days
    when = (
        _("at {time}")
        if not days
        else _("tomorrow at {time}")
        if days == 1
        else _("on {date} at {time}")
    ).format(date=day(local.date()), time=f"{local:%H:%M}")
    round_ = _coming(desk, event_id)
    start = _("{round} starts {when}") if round_ else _("We continue {when}")
    milliseconds = None if days else math.ceil(left / datetime.timedelta(milliseconds=1))
    return TimetableText(
        start.format(round=round_, when=when), milliseconds, timetable.announcement
    )


def _coming(desk: Desk, event_id: EventId) -> str:
    """The name of the round that the hall waits for, if there is one."""
    event = desk.event(event_id)
    names = set()
    # A group of the stage in play counts even before its first pairing.
    for group in (*event.playing, *event.stage(event.current.stage)):
        if number := next_start.coming_round(desk, group):
            plain = (
                _("The next round") if group.bracket else _("Round {round}").format(round=number)
            )
            names.add(event_text.round_name(group, number) or plain)
    return _("The next round") if len(names) > 1 else "".join(names)
