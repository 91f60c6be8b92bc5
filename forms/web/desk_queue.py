"""Work handed from the server's thread to the desk's, which alone may touch the archive."""

import asyncio
import queue
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from forms.web.hall import Hall
from forms.web.limits import Lane
from referee.refusal import Code, Refusal
from reports.language import speaking

T = TypeVar("T")


class DeskQueue:
    def __init__(self, hall: Hall, wake: Callable[[], object]) -> None:
        """`wake` is called on the server's thread, and must bring the desk's to `work`."""
        self._hall, self._wake = hall, wake
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._lanes: dict[Hashable, Lane] = {}
        self._shared: dict[Hashable, asyncio.Task[Any]] = {}
        self._closed = False

    async def ask(self, asker: Hashable, work: Callable[[], T]) -> T:
        """Each asker has one piece of work at the desk at a time."""
        lane = self._lanes.setdefault(asker, Lane())

        def charged() -> T:
            began = time.perf_counter()
            try:
                return work()
            finally:
                lane.charge(time.perf_counter() - began)

        async with lane.turn():
            self._jobs.put((charged, done := Future[T]()))
            if self._closed:
                self.close()
            self._wake()
            return await asyncio.wrap_future(done)

    async def share(self, question: Hashable, work: Callable[[], T]) -> T:
        """For the public: all who ask the same thing meanwhile get the one answer."""
        if question not in self._shared:
            task = self._shared[question] = asyncio.create_task(self.ask("public", work))
            task.add_done_callback(lambda _task: self._shared.pop(question))
        answer: T = await asyncio.shield(self._shared[question])
        return answer

    @property
    def has_work(self) -> bool:
        return not self._jobs.empty()

    def work(self, patience: float = 0) -> None:
        """One piece, on the desk's thread. It waits for one up to `patience` seconds."""
        try:
            work, done = self._jobs.get(bool(patience), patience or None)
        except queue.Empty:
            return
        if not done.set_running_or_notify_cancel():
            return
        try:
            # A command beside the program may have just paired a round.
            self._hall.desk.notice_others()
            with speaking(self._hall.language):
                done.set_result(work())
        except Refusal as refusal:
            done.set_exception(refusal)
        except Exception as error:
            done.set_exception(Refusal(Code.STEP_FAILED))
            self._hall.on_fault(error)

    def close(self) -> None:
        """What still waits is not done. The phones keep it, and send it again."""
        self._closed = True
        with suppress(queue.Empty):
            while True:
                if (done := self._jobs.get_nowait()[1]).set_running_or_notify_cancel():
                    done.set_exception(Refusal(Code.ARCHIVE_BUSY))
