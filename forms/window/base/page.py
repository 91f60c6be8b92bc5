"""What every page has: a title, and a named undo for the steps taken on it."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QWidget

from forms.window.base.context import Context
from forms.window.widgets import Elided, Item, button, column, row, shortcut, tip
from referee.desk import history
from referee.desk.desk import Scope
from reports.language import _
from reports.language.log_text import describe


class Page(QWidget):
    def __init__(self, context: Context, title: str = "") -> None:
        super().__init__()
        self.context = context
        self.title = Elided(title, "title")
        self.subtitle = Elided(role="muted")
        self.undo = button(_("Undo"), self._undo, "quiet")
        self.redo = button(_("Redo"), self._redo, "quiet")
        shortcut(self, QKeySequence.StandardKey.Undo, self.undo.click)
        shortcut(self, "Ctrl+Y", self.redo.click)
        shortcut(self, "Ctrl+Shift+Z", self.redo.click)

    def header(self, *buttons: Item) -> QHBoxLayout:
        titles = column(self.title, self.subtitle, spacing=0)
        return row((titles, 1), self.redo, self.undo, *buttons)

    def build(self, *items: Item) -> None:
        layout = column(*items, spacing=14)
        layout.setContentsMargins(24, 18, 24, 20)
        self.setLayout(layout)

    @property
    def scope(self) -> Scope | None:
        """Whose steps Undo takes back here."""
        return None

    @property
    def game_in_view(self) -> int | None:
        """The table at which a challenge is most likely meant."""
        return None

    @property
    def gone(self) -> bool:
        """Whether what the page shows has left the archive."""
        return False

    @property
    def unkept(self) -> bool:
        """Whether something typed here would be lost by closing the window."""
        return False

    def refresh(self) -> None:
        """Show the archive as it is now, sparing half-typed fields."""

    def enter(self) -> None:
        """The referee has come to the page: put the cursor where they will type."""

    def tick(self) -> None:
        """Repaint what shows the time."""

    def reload(self) -> None:
        self.refresh()
        self.refresh_steps()

    def refresh_steps(self) -> None:
        desk, scope = self.context.desk, self.scope
        if scope and self.context.tournament.locked:
            scope = None
        back = history.next_undo(desk, scope) if scope else None
        forth = history.next_redo(desk, scope) if scope else None
        self.undo.setVisible(scope is not None)
        self.undo.setEnabled(back is not None)
        self.redo.setVisible(forth is not None)
        self.redo.setEnabled(forth is not None)
        self.undo.setToolTip(tip(self._naming(_("Undo: {step}"), back)) if back else "")
        self.redo.setToolTip(tip(self._naming(_("Redo: {step}"), forth)) if forth else "")

    def _naming(self, text: str, entry: history.Entry) -> str:
        return text.format(step=describe(entry, self.context.tournament))

    def _undo(self) -> None:
        with self.context.attempt():
            if self.scope and (entry := history.next_undo(self.context.desk, self.scope)):
                history.undo(self.context.desk, entry.id)
                self.context.told.emit(self._naming(_("Undone: {step}"), entry))

    def _redo(self) -> None:
        with self.context.attempt():
            if self.scope and (entry := history.next_redo(self.context.desk, self.scope)):
                history.redo(self.context.desk, entry.id)
                self.context.told.emit(self._naming(_("Redone: {step}"), entry))
