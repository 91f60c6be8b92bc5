"""Long work in another process: a thread would stall the repaint of the clocks."""

import multiprocessing
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from forms import worker
from forms.window.base.context import Context
from forms.window.base.dialog import Dialog
from forms.window.widgets import button, column, row
from reports.language import _, current_language

_POLL, _SHOW_AFTER = 20, 400


class Job(QObject):
    """`ended` comes first, however it ends; then `done`, if it has a result."""

    progressed = Signal(float)
    ended = Signal()

    def __init__(
        self,
        context: Context,
        done: Callable[[Any], object],
        work: Callable[..., Any],
        *arguments: object,
    ) -> None:
        super().__init__(context)
        self._context, self._done = context, done
        spawn = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = spawn.Pipe(duplex=False)
        self._process = spawn.Process(
            target=worker.work,
            args=(self._far_end, current_language(), work, arguments),
            daemon=True,
        )
        # Starting waits until the new process has read its arguments, which can take a while.
        self._starter = threading.Thread(target=self._process.start, daemon=True)
        self._starter.start()
        self._poller = QTimer(self, interval=_POLL)
        self._poller.timeout.connect(self._poll)
        self._poller.start()
        self._running = True
        context.jobs += 1
        context.ending.connect(self.cancel)

    def _poll(self) -> None:
        dead = not self._starter.is_alive() and not self._process.is_alive()
        while self._pipe.poll():
            kind, value = self._pipe.recv()
            if kind == "progress":
                self.progressed.emit(value)
                continue
            if kind == "warning":
                self._context.desk.warnings.append(value)
                continue
            self.cancel()
            with self._context.messages.attempt():
                if kind != "done":
                    raise value if kind == "refused" else RuntimeError(value)
                # The worker may have written to the archive.
                self._context.view.tick()
                self._done(value)
            return
        if dead:
            self.cancel()
            raise RuntimeError(f"the worker ended with status {self._process.exitcode}")

    def cancel(self) -> None:
        if self._running:
            self._running = False
            self._poller.stop()
            self._starter.join()
            if self._process.is_alive():
                self._process.terminate()
            self._pipe.close()
            self._far_end.close()
            self._context.jobs -= 1
            self.ended.emit()
            self.deleteLater()


class Background(Dialog):
    """A job that shows itself, with progress and Cancel, if it takes a while."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        done: Callable[[Any], object],
        work: Callable[..., Any],
        *arguments: object,
    ) -> None:
        super().__init__(parent, context, title, 420)
        self.progress = QProgressBar(textVisible=False, maximum=0)
        self.cancel = button(_("Cancel"), self.reject)
        self.setLayout(column(self.heading, self.progress, row(None, self.cancel), margin=22))
        self.job = Job(context, done, work, *arguments)
        self.job.progressed.connect(self._progressed)
        self.job.ended.connect(self.accept)
        shower = QTimer(self, singleShot=True, interval=_SHOW_AFTER)
        shower.timeout.connect(self.open)
        shower.start()
        self.finished.connect(shower.stop)

    @classmethod
    def at_desk(
        cls,
        parent: QWidget,
        context: Context,
        title: str,
        done: Callable[[Any], object],
        operation: Callable[..., Any],
        *arguments: object,
    ) -> "Background":
        """An operation of the desk, on the worker's own connection to the archive."""
        return cls(
            parent, context, title, done, worker.at_desk, context.desk.path, operation, *arguments
        )

    def _progressed(self, share: float) -> None:
        self.progress.setMaximum(100)
        self.progress.setValue(round(100 * share))

    def reject(self) -> None:
        self.job.cancel()
