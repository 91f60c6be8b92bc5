"""Long work in another process: a thread would stall the repaint of the clocks."""

import multiprocessing
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from forms import worker
from forms.window.context import Context
from forms.window.dialogs.dialog import Dialog
from forms.window.widgets import button, column, row
from reports.language import _, current_language

_POLL, _SHOW_AFTER = 20, 400


class Background(Dialog):
    """Shows itself, with progress and Cancel, only if the job takes a while."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        done: Callable[[Any], object],
        job: Callable[..., Any],
        *arguments: object,
    ) -> None:
        super().__init__(parent, context, title, 420)
        self._done = done
        self.progress = QProgressBar(textVisible=False, maximum=0)
        self.cancel = button(_("Cancel"), self.reject)
        self.setLayout(column(self.heading, self.progress, row(None, self.cancel), margin=22))
        spawn = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = spawn.Pipe(duplex=False)
        self._process = spawn.Process(
            target=worker.work,
            args=(self._far_end, current_language(), job, arguments),
            daemon=True,
        )
        # Starting waits until the new process has read its arguments, which can take a while.
        self._starter = threading.Thread(target=self._process.start, daemon=True)
        self._starter.start()
        self._poller = QTimer(self, interval=_POLL)
        self._poller.timeout.connect(self._poll)
        self._poller.start()
        self._shower = QTimer(self, singleShot=True, interval=_SHOW_AFTER)
        self._shower.timeout.connect(self.show)
        self._shower.start()
        context.jobs += 1

    def _poll(self) -> None:
        dead = not self._starter.is_alive() and not self._process.is_alive()
        while self._pipe.poll():
            kind, value = self._pipe.recv()
            if kind == "progress":
                self.progress.setMaximum(100)
                self.progress.setValue(round(100 * value))
                continue
            self.accept()
            with self.context.attempt():
                if kind != "done":
                    raise value if kind == "refused" else RuntimeError(value)
                self._done(value)
            return
        if dead:
            self.reject()
            raise RuntimeError(f"the worker ended with status {self._process.exitcode}")

    def done(self, result: int) -> None:
        if self._poller.isActive():
            self._poller.stop()
            self._shower.stop()
            self._starter.join()
            if self._process.is_alive():
                self._process.terminate()
            self._pipe.close()
            self._far_end.close()
            self.context.jobs -= 1
        super().done(result)
