"""A limit on open connections that a flood cannot turn against the tables."""

import asyncio
import time
from collections import Counter
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 400
# In seconds. A connection that has said nothing for so long is closed.
_SILENCE = 30


class Connection(H11Protocol):
    """Past the limit, the address with the most connections loses its least useful one."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.heard = time.monotonic()

    @property
    def address(self) -> str:
        return self.client[0] if self.client else ""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch = self.loop.call_later(_SILENCE, self._check_silence)
        if len(self.connections) > MOST_CONNECTIONS:
            others = [c for c in self.connections if isinstance(c, Connection) and c is not self]
            ((greediest, _count),) = Counter(each.address for each in others).most_common(1)
            own = (each for each in others if each.address == greediest)
            min(own, key=lambda each: (each.is_being_answered, each.heard)).drop()

    @property
    def is_being_answered(self) -> bool:
        cycle = self.cycle
        return bool(cycle and not cycle.response_complete and not cycle.more_body)

    def data_received(self, data: bytes) -> None:
        self.heard = time.monotonic()
        super().data_received(data)

    def _check_silence(self) -> None:
        quiet = time.monotonic() - self.heard
        if quiet >= _SILENCE:
            self.drop()
        else:
            self._watch = self.loop.call_later(_SILENCE - quiet, self._check_silence)

    def drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)
