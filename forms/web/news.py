"""Which pages have something new to fetch. The desk's thread tells, and the server's waits."""

import asyncio
import secrets
from collections.abc import Iterable
from contextlib import suppress

# In seconds. A page that hears nothing for so long asks again, which shows that it is there.
PATIENCE = 5


class News:
    def __init__(self) -> None:
        # A version from before a restart must never pass for a new one.
        self._run, self._count = secrets.token_hex(4), 0
        self._for_all = 0
        self._for_table: dict[int, int] = {}
        self._waiting: dict[int, set[asyncio.Event]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    @property
    def version(self) -> str:
        return f"{self._run}.{self._count}"

    def tell(self, tables: Iterable[int] | None = None) -> None:
        """Those tables' phones, or all."""
        self._count += 1
        named = None if tables is None else list(tables)
        if named is None:
            self._for_all = self._count
        self._for_table.update(dict.fromkeys(named or (), self._count))
        if self._loop:
            # The server may be stopping.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._wake, named)

    def _wake(self, tables: list[int] | None) -> None:
        for table in self._waiting if tables is None else tables:
            for each in self._waiting.get(table, ()):
                each.set()

    def since(self, version: str, table: int) -> bool:
        run, _dot, count = version.partition(".")
        if run != self._run or not (count.isascii() and count.isdecimal() and len(count) < 20):
            return True
        return max(self._for_all, self._for_table.get(table, 0)) > int(count)

    async def wait(self, version: str, table: int) -> None:
        self._loop, told = asyncio.get_running_loop(), asyncio.Event()
        waiting = self._waiting.setdefault(table, set())
        waiting.add(told)
        try:
            if not self.since(version, table):
                with suppress(TimeoutError):
                    await asyncio.wait_for(told.wait(), PATIENCE)
        finally:
            waiting.discard(told)
