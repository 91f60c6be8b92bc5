"""Letter keys and Ctrl+letter on a Cyrillic keyboard layout.

Qt names such a key by its Cyrillic letter. With Ctrl it gives the Latin one on Windows, but on X
only if a Latin layout is installed too. Otherwise no shortcut works, not even Ctrl+C.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

from forms.window.widgets.shield import shielded

# What the same keys give on the Serbian Latin layout. Y's key has Ж on X, and Ѕ on Windows.
_LATIN = {
    ord(cyrillic): ord(latin)
    for cyrillic, latin in zip(
        "ЉЊЕРТЗУИОПАСДФГХЈКЛЖЅЏЦВБНМ", "QWERTZUIOPASDFGHJKLYYXCVBNM", strict=True
    )
}


def latin_key(event: QKeyEvent) -> int:
    """Use this in place of `event.key()` wherever a letter is a command."""
    return _LATIN.get(event.key(), event.key())


class LatinShortcuts(QObject):
    """Sends Ctrl with a Cyrillic letter again as Ctrl with the Latin one, in every window.

    It watches only the windows, since a filter on the application would slow every event.
    """

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    @shielded
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        held, modifier = event.modifiers(), Qt.KeyboardModifier
        # On Windows, AltGr comes as Ctrl with Alt, and types a sign.
        command = held & modifier.ControlModifier and not held & modifier.AltModifier
        target = QApplication.focusWidget() or QApplication.activeWindow()
        if not (command and target and event.key() in _LATIN):
            return False
        latin = QKeyEvent(event.type(), latin_key(event), held, "", event.isAutoRepeat())
        QApplication.sendEvent(target, latin)
        return True
