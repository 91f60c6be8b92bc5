"""What the hall is told about the time: when the next round starts, and an announcement."""

import datetime
from dataclasses import dataclass

LONGEST_ANNOUNCEMENT = 200


@dataclass(frozen=True)
class Timetable:
    """`starts` is when the next round starts, with its time zone."""

    starts: datetime.datetime | None = None
    announcement: str = ""
