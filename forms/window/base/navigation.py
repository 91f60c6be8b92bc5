"""Where a screen can ask to go. The shell takes it there."""

from PySide6.QtCore import QObject, Signal


class Navigation(QObject):
    page = Signal(str)
    # The shell's word that it has turned to this page.
    arrived = Signal(str)
    game = Signal(int)
    # A game's row on its round's page.
    result = Signal(int)
    report = Signal(str, object, object)
    hall = Signal()
    challenge = Signal()
    pause_hall = Signal()
    # These two put a new window in this one's place.
    language = Signal()
    restore = Signal(object)
