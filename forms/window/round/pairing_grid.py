"""The tables of a pairing, in which two names change places by two clicks or by a drag."""

from PySide6.QtCore import QEvent, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from forms.window.widgets import theme
from forms.window.widgets.grid import Grid
from forms.window.widgets.shield import shielded
from reports.language import _

Cell = tuple[int, int]


class PairingGrid(Grid[int]):
    """`players` has the player in each cell that holds a name, and `held` is the one picked up."""

    held_changed = Signal()
    exchanged = Signal(int, int)

    def __init__(self) -> None:
        super().__init__(_("Tables"), row_height=31)
        self.players: dict[Cell, int] = {}
        self.held: int | None = None
        self._pressed: int | None = None
        self._hovered: int | None = None
        self.setMouseTracking(True)

    def cell_of(self, player: int) -> QModelIndex:
        return self.model().index(*next(c for c, own in self.players.items() if own == player))

    def _player_in(self, index: QModelIndex) -> int | None:
        return self.players.get((index.row(), index.column()))

    def _under(self, event: QMouseEvent) -> int | None:
        return self._player_in(self.indexAt(event.position().toPoint()))

    def hold(self, player: int | None) -> None:
        self.held = player
        self.viewport().update()
        self.held_changed.emit()

    def _choose(self, player: int | None) -> None:
        """The same name again, or anything that is no name, puts the held one down."""
        held = self.held
        self.hold(player if held is None else None)
        if held is not None and player not in (None, held):
            self.exchanged.emit(held, player)

    @shielded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._pressed = self._under(event) if event.button() == Qt.MouseButton.LeftButton else None
        if self._pressed is None:
            self.hold(None)

    @shielded
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It counts as one click, or it would pick up the name that has just come there."""

    @shielded
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        under, cursors = self._under(event), Qt.CursorShape
        if self._pressed not in (None, under, self.held):
            self.hold(self._pressed)
        over_a_name = cursors.PointingHandCursor if under else cursors.ArrowCursor
        self.viewport().setCursor(cursors.ClosedHandCursor if self._pressed else over_a_name)
        self._hover(under)

    @shielded
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed, under = self._pressed, None, self._under(event)
        self.viewport().unsetCursor()
        if pressed is not None:
            if under != pressed:
                self.hold(pressed)
            self._choose(under)

    def _hover(self, player: int | None) -> None:
        if player != self._hovered:
            self._hovered = player
            self.viewport().update()

    @shielded
    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif (current := self.currentIndex()).isValid():
            # From a table's number, Space takes the name beside it.
            named = current.siblingAtColumn(max(current.column(), 1))
            self.setCurrentIndex(named)
            self._choose(self._player_in(named))

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter, colours = QPainter(self.viewport()), theme.colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        target = colours.edge if self.held is None else colours.good
        for player, pen in (
            (self._hovered, QPen(QColor(target), 1.5, Qt.PenStyle.DashLine)),
            (self.held, QPen(QColor(colours.good), 2.5)),
        ):
            if player is not None and player in self.players.values():
                painter.setPen(pen)
                frame = QRectF(self.visualRect(self.cell_of(player))).adjusted(2, 2, -2, -2)
                painter.drawRoundedRect(frame, 6, 6)
