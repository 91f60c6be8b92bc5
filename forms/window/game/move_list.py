"""A game's events, one a row."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from forms.window.widgets.grid import Grid
from forms.window.widgets.shield import shielded
from lexicon.alphabet import Script
from referee.game.game import Game
from reports.content.move_table import events_table
from reports.language import _


class MoveList(Grid[int]):
    """Its keys are places among the game's events."""

    def __init__(self) -> None:
        super().__init__(_("Moves"), row_height=28)
        self.setMinimumHeight(40)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.key is None:
            self.scrollToBottom()

    def show_game(self, game: Game, names: Sequence[str], script: Script) -> None:
        grew = len(game.events) != len(self.keys)
        withdrawn = [turn.index for turn in game.turns if turn.withdrawn]
        self.fill(events_table(game, names, script), range(len(game.events)), withdrawn)
        if grew:
            self.scrollToBottom()
