"""What would take the referee away from their work, and so waits until nothing can be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from forms.window.base.dialog import Question
from forms.window.base.view import TICK
from forms.window.shell.main_window import MainWindow
from forms.window.widgets import shortened
from reports.language import _


class _Errand(NamedTuple):
    # None for a change of language.
    file: Path | None
    run: Callable[[], object]


class Errands:
    """Files from outside and changes of language, one at a time. They outlast a window."""

    def __init__(self) -> None:
        self._window: MainWindow | None = None
        self._waiting: list[_Errand] = []
        # The file that is being read, or whose dialog is open.
        self._in_hand: Path | None = None

    def serve(self, window: MainWindow) -> None:
        self._window = window
        self._timer = QTimer(window, interval=TICK)
        self._timer.timeout.connect(self._advance)
        window.alerts.hurried.connect(self._hurry)
        window.view.left.connect(partial(self._leave, window, self._timer))
        self._wake()

    def _leave(self, window: MainWindow, timer: QTimer) -> None:
        timer.stop()
        if self._window is window:
            self._window = None

    def add_file(self, file: Path) -> None:
        self._add(_Errand(file, partial(self._open, file)))

    def add_language(self, speak_anew: Callable[[], object]) -> None:
        self._add(_Errand(None, speak_anew))

    def _add(self, errand: _Errand) -> None:
        # One double click too many must not ask the same questions again.
        in_hand = errand.file and errand.file == self._in_hand
        if not in_hand and all(each.file != errand.file for each in self._waiting):
            self._waiting.append(errand)
            self._wake()

    def _wake(self) -> None:
        if self._window and self._waiting:
            self._timer.start()

    def _open(self, file: Path) -> None:
        from forms.window.club.bringing_in import from_outside

        if self._window:
            from_outside(self._window, self._window.context, file)

    def _advance(self) -> None:
        if not (window := self._window):
            return
        working = window.context.jobs > bool(window.context.loading)
        if working or QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._say(window, "")
            return
        self._in_hand = None
        if not self._waiting:
            self._timer.stop()
        elif reason := window.unfinished():
            self._say(window, reason)
        else:
            self._run_next()

    def _say(self, window: MainWindow, reason: str) -> None:
        text = ""
        if self._waiting and (file := self._waiting[0].file):
            text = _("{file} is waiting to be opened.").format(file=shortened(file.name, 40))
        elif self._waiting:
            text = _("The change of language is waiting.")
        window.alerts.waiting.say(f"{text} {reason}".strip(), _("Do not wait…"))
        window.alerts.waiting.action.setVisible(bool(reason))

    def _run_next(self) -> None:
        if self._window and self._waiting:
            self._window.alerts.waiting.hide()
            self._in_hand, run = self._waiting.pop(0)
            run()

    def _hurry(self) -> None:
        if window := self._window:
            text = f"{window.unfinished()} {_('If you go on now, that may be lost.')}"
            # Later, since this question may belong to a window that goes.
            go_on = (_("Go on now"), lambda: QTimer.singleShot(0, window, self._run_next))
            Question(
                window, window.context, _("Go on without waiting?"), text, go_on
            ).make_cautious()
