"""A referee at the keyboard: keys go to whichever widget has the focus, as they really do."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from forms.window.base.background import Job
from forms.window.round.table_line import Key
from forms.window.shell.main_window import MainWindow
from forms.window.shell.pages import OF_WORDS

# What a 1366×768 screen at 125 % scale leaves for a window, beside the task bar.
LAPTOP = (1080, 540)
# The same screen at 100 %.
ROOMY = (1366, 705)


def send_character(character):
    """QTest's own typing aborts on č or Ж."""
    key = ord(character.upper()) if character.isascii() else 0
    key = Qt.Key.Key_Return if character == "\r" else key
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(QApplication.focusWidget() or QApplication.activeWindow(), event)


class Referee:
    def __init__(self, desk, window=None, size=LAPTOP):
        self.desk = desk
        self.window = window or MainWindow(desk)
        self.window.resize(*size)
        self._size = self.window.size()
        self.window.show()
        self.settle()

    def close(self):
        for job in self.context.findChildren(Job):
            job.cancel()
        while dialog := QApplication.activeModalWidget():
            # Not reject, which may ask a question.
            dialog.done(0)
        self.window.close()
        self.desk.listeners.clear()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def context(self):
        return self.window.context

    @property
    def page(self):
        return self.window.page

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def front(self):
        return self.dialog or self.window

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # A dialog counts as active along with its parent, before it has the keys.
        for _ in range(500):
            if QApplication.activeWindow() is self.front:
                break
            self.front.activateWindow()
            QTest.qWait(2)
        assert QApplication.activeWindow() is self.front
        QApplication.processEvents()
        # Every screen that a test reaches must fit the small laptop.
        needed = self.front.minimumSizeHint()
        assert needed.width() <= LAPTOP[0] and needed.height() <= LAPTOP[1], needed
        assert self.window.rect().contains(self.front.rect()), self.front.size()
        assert self.window.isMaximized() or self.window.size() == self._size

    def press(self, *keys):
        for name in keys:
            combination = QKeySequence(name)[0]
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.front
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        """A new line is Enter, and ~ is a second's look at the screen."""
        for character in text:
            if character == "~":
                self.wait(1)
                continue
            if character in "\n\t":
                self.press("Return" if character == "\n" else "Tab")
                continue
            send_character(character)
            if character == " ":
                self.settle()
        self.settle()

    def fill(self, field, text):
        assert field.isVisible()
        field.setFocus()
        self.press("Ctrl+A", "Del")
        self.type(text)

    def click(self, widget, point=None, settle=True):
        assert widget.isVisible() and widget.isEnabled()
        point = point or widget.rect().center()
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)
        if settle:
            self.settle()

    def pick(self, menu_button, *texts):
        """Each text but the last opens a menu within the menu."""
        assert menu_button.isVisible()
        menu = menu_button.items
        for text in texts:
            menu.aboutToShow.emit()
            (action,) = [each for each in menu.actions() if each.text().startswith(text)]
            assert action.isEnabled()
            menu = action.menu() if text != texts[-1] else menu
        action.trigger()
        self.finish_jobs()

    def go(self, page):
        """With the mouse."""
        window = self.window
        if page in OF_WORDS:
            self.click(window.side.links["words"])
            tabs = window.words.tabs
            self.click(tabs, tabs.tabRect(OF_WORDS.index(page)).center())
        else:
            self.click(window.steps.log if page == "log" else window.side.links[page])
        assert self.page is window.pages[page]

    def click_name(self, player):
        """In the dialog of a pairing."""
        grid = self.dialog.grid
        grid.scrollTo(cell := grid.cell_of(player))
        self.click(grid.viewport(), grid.visualRect(cell).center())

    def pairing(self, row):
        return self.page.tables.lines.pairing(self.page.tables.games[row])

    def line(self, row):
        """What the round's screen says of a table, counted from 0."""
        return self.page.tables.lines.line(self.page.tables.games[row])

    def _places(self, row):
        tables = self.page.tables
        tables.scrollTo(tables.lines.place(game_id := tables.games[row]))
        return tables.places(game_id)

    def at_table(self, row, text="", outcome=None):
        """Clicks its first score, and types."""
        self.click(self.page.tables.viewport(), self._places(row).score(1).center())
        if outcome:
            choice = self.page.tables.entry.outcome
            choice.choose(outcome)
            choice.activated.emit(choice.currentIndex())
        self.type(text)

    def click_key(self, row, key):
        point = self._places(row).keys(self.line(row))[key].center()
        self.click(self.page.tables.viewport(), point)

    def pick_at(self, row, text):
        """From a table's own menu."""
        self.click_key(row, Key.MORE)
        menu = self.page.table_menu
        (action,) = [each for each in menu.actions() if each.text().startswith(text)]
        assert menu.isVisible() and action.isEnabled()
        menu.close()
        action.trigger()
        self.finish_jobs()

    def finish_jobs(self):
        for _ in range(6000):
            if not self.context.jobs:
                break
            QTest.qWait(10)
        assert not self.context.jobs
        self.settle()

    def wait(self, seconds):
        """On the fake clock, with the ticks that the timer would give."""
        for _ in range(seconds // 5):
            self.desk.time.advance(5000)
            self.desk.clocks.tick()
        self.desk.time.advance(seconds % 5 * 1000)
        self.context.view.tick()
        self.settle()

    def reads(self):
        """The text of every label in view."""
        return "\n".join(
            each.text() for each in self.front.findChildren(QLabel) if each.isVisible()
        )
