"""The hall's server, on a thread of its own."""

import asyncio
import logging
import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import replace

import uvicorn

from forms.web.connections import Connection
from forms.web.desk_queue import DeskQueue
from forms.web.guard import Guard
from forms.web.hall import Hall
from forms.web.limits import Rates
from forms.web.routes import Routes
from referee.desk import phones
from referee.desk.desk import Desk
from referee.tournament.tournament import EventId

# In seconds. Python lets a thread run for 5 ms before another may, which typing would feel.
_TURN = 0.0005


class HallServer:
    """It listens from the moment it is made until `stop`."""

    def __init__(
        self,
        desk: Desk,
        event_id: EventId,
        host: str,
        listener: socket.socket,
        *,
        on_fault: Callable[[Exception], object],
        wake: Callable[[], object] = bool,
        rates: Rates | None = None,
    ) -> None:
        """The desk's thread must call `queue.work` after each `wake`, and `hall.tick` often."""
        port = listener.getsockname()[1]
        try:
            set_up = replace(phones.set_up(desk, event_id), host=host, port=port)
            phones.put_set_up(desk, event_id, set_up)
            self.hall = Hall(desk, event_id, on_fault)
        except BaseException:
            listener.close()
            raise
        self.address, self.queue = set_up.address, DeskQueue(self.hall, wake)
        routes = Routes(self.hall, self.queue, rates or Rates())
        # Its messages would hold the addresses asked for, and so the keys.
        logging.getLogger("uvicorn.error").disabled = True
        config = uvicorn.Config(
            Guard(routes.app(), host, port, lambda: self.hall.language),
            http=Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            # With the open connections, it must stay under the 512 that Windows can watch.
            backlog=48 if sys.platform == "win32" else 512,
            timeout_keep_alive=20,
            timeout_graceful_shutdown=1,
            h11_max_incomplete_event_size=8192,
        )
        self._server = uvicorn.Server(config)
        self._usual_turn = sys.getswitchinterval()
        sys.setswitchinterval(_TURN)
        self._thread = threading.Thread(target=self._serve, args=[listener], daemon=True)
        self._thread.start()

    def _serve(self, listener: socket.socket) -> None:
        # Windows' usual loop stops listening for good if one phone gives up while it connects.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._server.serve([listener]))

    def stop(self) -> None:
        self.queue.close()
        self.hall.close()
        self._server.should_exit = True
        self._thread.join(5)
        sys.setswitchinterval(self._usual_turn)
