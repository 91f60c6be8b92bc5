"""How often and how much anyone may ask. Each limit is far above what a hall needs."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager

from referee.refusal import Code, Refusal

_MOST_ASKERS = 2048
# Of one asker: how many requests may wait for the desk, and the seconds between two of them.
MOST_WAITING = 64
BREATH = 0.02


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

    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._lock, self._room = asyncio.Lock(), most_waiting

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise Refusal(Code.TOO_MANY_REQUESTS)
        self._room -= 1
        try:
            crowded = self._lock.locked()
            async with self._lock:
                if crowded:
                    # The window gets the time in between.
                    await asyncio.sleep(BREATH)
                yield
        finally:
            self._room += 1
