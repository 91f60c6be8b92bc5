"""A time of day, as people type it."""

import datetime
import re

# 14:30, 14.30, 14,30, 14 30, 14h30, 1430, 930 or 14, perhaps with an h for "hours" after it.
_TIME = re.compile(r"(\d{1,2}?)(?:\s*[:.,hчčх]?\s*(\d\d))?\s*[hчčх]?\.?", re.IGNORECASE)


def next_time(text: str, now: datetime.datetime) -> datetime.datetime | None:
    """The next moment when this computer's clock shows that time, or None if it is no time."""
    if not (found := _TIME.fullmatch(text.strip())):
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    if hour > 23 or minute > 59:
        return None
    today = datetime.datetime.combine(now.astimezone().date(), datetime.time(hour, minute))
    # The day is added before the zone, since summer time may begin or end in the night.
    moments = ((today + datetime.timedelta(days)).astimezone() for days in (0, 1))
    return next(moment for moment in moments if moment > now)
