"""Makes a doubled Enter count once."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from forms.window.widgets.shield import shielded

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# In milliseconds. A second Enter that is meant comes after a look at the screen.
DOUBLED = 700


class EnterGuard(QObject):
    """In the widgets that it watches, an Enter on the heels of another does nothing."""

    def __init__(self, parent: QObject, ticks: Callable[[], int]) -> None:
        super().__init__(parent)
        self._ticks = ticks
        self._last: int | None = None

    def watch(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def arm(self) -> None:
        """An Enter elsewhere has just brought the cursor here."""
        self._last = self._ticks()

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        last, self._last = self._last, None
        if event.key() not in ENTER:
            return False
        self.arm()
        return event.isAutoRepeat() or (last is not None and self._ticks() - last < DOUBLED)
