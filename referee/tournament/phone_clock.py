"""A clock that a table's phone keeps: what the phone last said, and what the referee told it.

A player's time is the sum of two figures with one owner each. The phone alone counts down the
player's `own` time. The laptop alone adds up the penalties and corrections, into an offset.
Neither ever sends a difference, so a message that comes twice cannot count twice.
"""

import datetime
from typing import NamedTuple


class Orders(NamedTuple):
    """`shifts` are the milliseconds by which the referee has corrected each seat's clock."""

    shifts: tuple[int, ...] = (0, 0)
    # Each taking over and each handing back counts, so it is odd while the referee has the table.
    handovers: int = 0
    # The last ruling that decided whose turn it is, and that seat.
    ruling_id: int = 0
    mover: int = 0

    @property
    def taken(self) -> bool:
        return self.handovers % 2 == 1


class PhoneClock(NamedTuple):
    """As it stood `at` that moment. `own` is in milliseconds, and both pairs go by seat."""

    own: tuple[int, ...]
    presses: tuple[int, ...]
    seat: int
    running: bool
    at: datetime.datetime
    # The id of the last ruling that the players have read.
    ruling_read: int = 0
    # The phone did not say this: it is what the laptop made of its last report.
    guessed: bool = False

    def left(self, seat: int, offset: int, now: datetime.datetime) -> int:
        """It is 0 only if the phone saw that. Between its reports, the time is a guess."""
        reported = self.own[seat - 1] + offset
        if reported <= 0 or not (self.running and seat == self.seat):
            return max(reported, 0)
        passed = max(round((now - self.at).total_seconds() * 1000), 0)
        return max(reported - passed, 1)
