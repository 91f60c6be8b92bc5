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
    # The standings, in the view of that name, if any.
    standings = Signal(str)
    hall = Signal()
    # The hall display, kept on that game's board.
    hall_board = Signal(int)
    # Something to do with the event's groups, by its name in `event/organise.py`.
    organise = Signal(str)
    challenge = Signal()
    # The challenge desk, on the call from that game's phone.
    rule = Signal(int)
    # The referee's yes to that call from a phone.
    answer = Signal(object)
    next_call = Signal()
    accept_results = Signal()
    pause_hall = Signal()
    # These two put a new window in this one's place.
    language = Signal()
    restore = Signal(object)
