"""How often and how much anyone may ask. Each limit is far above what a hall needs."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager

from referee.refusal import Code, Refusal

_MOST_ASKERS = 2048
# Of one asker: how many requests may wait for the desk.
MOST_WAITING = 64
# An asker's share of the desk's time, and the seconds of it that may be taken in one go.
_SHARE, _IN_ONE_GO = 0.1, 1.5
# In seconds. One slow answer, such as the first from the dictionary, must not hold up the next.
_LONGEST_REST = 0.3


class Rate:
    """Each asker may make a `burst` of requests, and then so many `a_second`."""

    def __init__(
        self, burst: int, a_second: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._a_second, self._now = burst, a_second, now
        self._left: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, asker: Hashable, cost: int = 1) -> None:
        """A negative cost gives a try back."""
        now = self._now()
        left, since = self._left.pop(asker, (self._burst, now))
        left = min(left + (now - since) * self._a_second, self._burst)
        self._left[asker] = left - cost * (left >= cost), now
        if len(self._left) > _MOST_ASKERS:
            self._left.popitem(last=False)
        if left < cost:
            raise Refusal(Code.TOO_MANY_REQUESTS)


class Rates:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        # A phone that holds its card has its own, so nobody else can use it up.
        self.holder = Rate(600, 20, now)
        # By address: pages and the public state, and then whatever else comes with no claim.
        self.onlooker = Rate(2000, 200, now)
        self.stranger = Rate(300, 10, now)
        # Wrong short codes, by address and from everyone together.
        self.code = Rate(5, 1 / 30, now)
        self.all_codes = Rate(60, 1 / 6, now)


class Lane:
    """One asker's way to the desk. It takes one request at a time, so others get their turn."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._lock, self._room, self._now = asyncio.Lock(), MOST_WAITING, now
        self._last, self._paid_off = 0.0, now()

    def charge(self, seconds: float) -> None:
        """Its request has kept the desk for so long."""
        self._last = seconds
        self._paid_off = max(self._paid_off, self._now()) + seconds / _SHARE

    def rest(self, *, crowded: bool) -> float:
        """The seconds before its next turn. A phone that catches up sends one step at a time."""
        greedy = crowded or self._paid_off - self._now() > _IN_ONE_GO / _SHARE
        return min(self._last / _SHARE, _LONGEST_REST) if greedy else 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise Refusal(Code.TOO_MANY_REQUESTS)
        self._room -= 1
        try:
            crowded = self._lock.locked()
            async with self._lock:
                if rest := self.rest(crowded=crowded):
                    await asyncio.sleep(rest)
                yield
        finally:
            self._room += 1
