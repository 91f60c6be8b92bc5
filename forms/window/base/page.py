"""What every page has: a title, and the hooks by which the shell keeps it up to date."""

from typing import Self

from PySide6.QtWidgets import QHBoxLayout, QWidget

from forms.window.base import fields
from forms.window.base.context import Context, InContext
from forms.window.widgets import Elided, Item, column, row
from lexicon.alphabet import Word
from referee.desk.change import Change


class Page(QWidget, InContext):
    # The tables that it shows, beside those of a tournament's field, rounds and results.
    also_shows: tuple[str, ...] = ()

    def __init__(self, context: Context, title: str = "") -> None:
        super().__init__()
        self.use(context)
        self.title = Elided(title, "title")
        self.subtitle = Elided(role="muted")

    def header(self, *buttons: Item) -> QHBoxLayout:
        titles = column(self.title, self.subtitle, spacing=0)
        return row((titles, 1), *buttons)

    def build(self, *items: Item) -> None:
        layout = column(*items, spacing=8)
        layout.setContentsMargins(18, 10, 18, 6)
        self.setLayout(layout)

    @property
    def game_in_view(self) -> int | None:
        """The table at which a challenge is most likely meant."""
        return None

    @property
    def draft(self) -> Word:
        """The word that is typed at that table, but not entered yet."""
        return ()

    @property
    def gone(self) -> bool:
        """Whether what the page shows has left the archive."""
        return False

    @property
    def unkept(self) -> bool:
        """Whether something typed here would be lost by closing the window."""
        return False

    def shows(self, change: Change) -> bool:
        """Whether the page must be refreshed for that change."""
        return change.touches_tournaments() or change.touches(*self.also_shows)

    def refresh(self) -> None:
        """Show the archive as it is now, sparing half-typed fields."""

    def follow(self, change: Change) -> None:
        """For a phone's step in one game. Many come each second, so it should redraw little."""
        self.refresh()

    def take_over(self, old: Self) -> None:
        """Go on from where this page stands in the window of the last language.

        Fields that the page keeps as attributes need no code of their own.
        """
        self.refresh()
        for pair in fields.twins(old, self, set()):
            if fields.copy_choice(*pair):
                self.refresh()
        # A refresh puts some choices back, and a search decides which rows there are to select.
        for copy in (fields.copy_choice, fields.copy_typing, fields.copy_place):
            for pair in fields.twins(old, self, set()):
                copy(*pair)

    def keep_typed(self) -> None:
        """The program may end now: enter what is typed in full."""

    def drop_typing(self) -> bool:
        """For Ctrl+Z between two fields of one entry. True if there was something to drop."""
        return False

    def enter(self) -> None:
        """The referee has come to the page: put the cursor where they will type."""

    def tick(self) -> None:
        """Repaint what shows the time."""
