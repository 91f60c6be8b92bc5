"""The frame of every dialog. None blocks the program: the clocks run on behind them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from forms.window.base.context import Context, InContext
from forms.window.widgets import (
    Callback,
    Item,
    Label,
    Notice,
    button,
    column,
    restyle,
    row,
    shortcut,
    shortened,
)
from forms.window.widgets.enter_guard import EnterGuard
from forms.window.widgets.room import open_at
from forms.window.widgets.shield import shielded
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Tournament
from reports.language import _


class Dialog(QDialog, InContext):
    """What it asks for is refused if the tournament that it has `seen` changes meanwhile."""

    # One whose work goes on in another dialog or in a job closes itself when that is done.
    closes_itself = False

    def __init__(self, parent: QWidget, context: Context, title: str, width: int = 480) -> None:
        super().__init__(parent)
        self.use(context)
        self.seen: list[Tournament | TableGame] = []
        if self.view.tournament_id:
            self.seen.append(self.view.tournament)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(width)
        self.heading = Label(title, "large", wrap=True)
        self.problem = Notice()
        shortcut(self, "F2", self.navigation.challenge.emit)
        shortcut(self, "F10", self.navigation.next_call.emit)
        shortcut(self, "F12", self.navigation.pause_hall.emit)

    def build(self, *items: Item, confirm: str, extra: Sequence[Item] = ()) -> None:
        """The usual shape: a heading, the fields, and one button that calls `submit`."""
        self.confirm = button(confirm, self._submit, "primary")
        self.cancel = button(_("Cancel"), self.reject)
        buttons = row(*extra, None, self.cancel, self.confirm)
        self.setLayout(column(self.heading, *items, self.problem, buttons, spacing=10, margin=18))
        self.confirm.setDefault(True)

    @shielded
    def showEvent(self, event: QShowEvent) -> None:
        """It opens no larger than the window under it, so its buttons are on the screen."""
        if not event.spontaneous():
            open_at(self, self.width(), self.height())
            self._make_room_for_text()
        super().showEvent(event)

    def _make_room_for_text(self) -> None:
        """Qt leaves wrapped text out of a window's least height, and lets it squeeze the rest."""
        if layout := self.layout():
            least = layout.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), least))

    def submit(self) -> None:
        """Do the dialog's work. A refusal keeps it open, with all that was typed."""

    def accept_then(self, then: Callback) -> None:
        """A dialog that stands over this one closes first."""
        for child in self.findChildren(Dialog):
            child.accept()
        self.accept()
        then()

    def guard_enter(self, *widgets: QWidget) -> None:
        """For a dialog that an Enter has opened: its second half must not answer."""
        guard = EnterGuard(self, self.desk.time.ticks)
        guard.watch(*widgets)
        guard.arm()

    def _submit(self) -> None:
        with self.messages.attempt(self.problem.say), self.desk.request(*self.seen):
            self.submit()
            if not self.closes_itself:
                self.accept()
            return
        self._make_room_for_text()


class Question(Dialog):
    """Each answer is a button; the last is the default. Escape gives none."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        text: str,
        *answers: tuple[str, Callback],
        dismiss: str | None = None,
        width: int = 480,
    ) -> None:
        super().__init__(parent, context, title, width)
        self.text = Label(text, wrap=True)
        dismiss = dismiss or (_("Cancel") if answers else _("Close"))
        self.buttons = [button(dismiss, self.reject)]
        self.buttons += [
            button(shortened(name, 40), partial(self._answer, action)) for name, action in answers
        ]
        self.buttons[-1].setProperty("role", "primary")
        layout = column(
            self.heading, self.text, None, row(None, *self.buttons), spacing=14, margin=22
        )
        self.setLayout(layout)
        self.setMinimumWidth(max(self.minimumWidth(), layout.totalMinimumSize().width()))
        self.buttons[-1].setFocus()
        self.open()

    def make_cautious(self) -> None:
        """No answer is the default, so a stray Enter does nothing."""
        restyle(self.buttons[-1], role="")
        self.buttons[0].setFocus()
        self.ignore_doubled_enter()

    def ignore_doubled_enter(self) -> None:
        self.guard_enter(*self.buttons)

    def _answer(self, action: Callback) -> None:
        self.accept()
        with self.messages.attempt(), self.desk.request(*self.seen):
            action()
