"""The shape that a game in play and its replay share: the board, with a column beside it."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from forms.window.base.context import Context, InContext
from forms.window.game.clock_card import ClockCard, ClockCards
from forms.window.game.move_list import MoveList
from forms.window.widgets import Item, column, row
from forms.window.widgets.board_view import BoardView
from forms.window.widgets.shield import shielded

# Below this height, the column's parts are drawn smaller.
_ROOMY = 520


class BoardAndSide(QWidget, InContext):
    def __init__(self, context: Context, moves: MoveList) -> None:
        super().__init__()
        self.use(context)
        self.board, self.moves, self._cards = BoardView(), moves, ClockCards()
        self._tight = False

    @property
    def cards(self) -> list[ClockCard]:
        return self._cards.shown

    def lay_out(self, *side: Item) -> None:
        self._side = column(self._cards, *side, spacing=8)
        self.setLayout(row((self.board, 11), (self._side, 9), spacing=14))

    def minimumSizeHint(self) -> QSize:
        """The roomy parts must not keep the window from becoming low enough for the tight ones."""
        return QSize(super().minimumSizeHint().width(), self.board.minimumHeight())

    def tighten(self, tight: bool) -> None:
        self._side.setSpacing(5 if tight else 8)
        self._cards.tighten(tight)
        self.moves.horizontalHeader().setVisible(not tight)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        # The board is square, so the column may have the width that it cannot use.
        self.board.setMaximumWidth(self.height())
        if self._tight != (self.height() < _ROOMY):
            self._tight = not self._tight
            self.tighten(self._tight)
