"""The board, drawn to whatever size it is given."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageWriter,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from forms.window.widgets import CENTRE, theme
from forms.window.widgets.shield import shielded
from lexicon.alphabet import Script, spell
from referee.game.board import Board, Cell, Direction, Square, Start
from referee.game.game import Game
from referee.game.placement import Placement
from referee.game.rules import STARTS, RuleSet
from reports.language import _

# As on the real board, so the same in both themes.
_PREMIUMS = {
    "2": "#f2cf5b",
    "3": "#6fbf83",
    "4": "#e2796b",
    "X": "#6fa6dd",
    "*": "#d5c7ec",
    "T": "#e2796b",
    "+": "#6fa6dd",
}
_DOTS = {
    "2": ((-1, 0), (1, 0)),
    "3": ((0, -0.9), (-1, 0.75), (1, 0.75)),
    "4": ((-1, -1), (1, -1), (-1, 1), (1, 1)),
}
_INK, _TILE, _LAST, _DRAFT, _BLACK = "#1d1a12", "#f8ebc8", "#ffd06b", "#ffffff", "#0c0e0d"
_JOKER, _CAPTURABLE, _OUTLINE = "#6d3bb8", "#d9480f", "#b59f63"
_GUESS, _GUESS_EDGE = "#e3f0ff", "#17457a"
_RIM = 0.62  # Room for the row and column names, in squares.
_LEGIBLE = 10  # In pixels.


@dataclass(frozen=True)
class Picture:
    rules: RuleSet = field(default_factory=RuleSet)
    board: Board = field(default_factory=Board)
    last: frozenset[Square] = frozenset()
    capturable: frozenset[Square] = frozenset()
    script: Script = Script.LATIN
    # The squares of words whose place is only a guess.
    guessed: frozenset[Square] = frozenset()

    @classmethod
    def of(cls, game: Game, script: Script, guesses: Container[int] = ()) -> "Picture":
        """`guesses` are places among the game's events."""
        standing = [turn for turn in game.turns if not turn.withdrawn]
        laid = standing[-1].placement if standing else None
        capturable = frozenset() if game.end else game.position.capturable
        last = frozenset(laid.squares if laid else ())
        unsure = (turn.placement for turn in standing if turn.index in guesses)
        guessed = frozenset(square for each in unsure if each for square in each.squares)
        return cls(game.rules, game.position.board, last, capturable, script, guessed)

    def changed_since(self, old: "Picture") -> set[Square]:
        cells = {square for square, _cell in self.board.cells.items() ^ old.board.cells.items()}
        marks = (self.last ^ old.last) | (self.capturable ^ old.capturable)
        return cells | marks | (self.guessed ^ old.guessed) | (self.board.black ^ old.board.black)


class _Drawing:
    def __init__(self, painter: QPainter, picture: Picture, side: float, ratio: float) -> None:
        self.painter, self.picture = painter, picture
        # Whole device pixels a square keep the lines crisp.
        self.cell = int(side * ratio / (picture.rules.size + _RIM)) / ratio
        self.rim = int(self.cell * _RIM * ratio) / ratio
        self.gap = max(round(self.cell * ratio / 36), 1) / ratio
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def box(self, square: Square) -> QRectF:
        left, top = (self.rim + self.cell * n for n in (square.column, square.row))
        return QRectF(left, top, self.cell - self.gap, self.cell - self.gap)

    def text(self, box: QRectF, text: str, size: float, colour: str, bold: bool = False) -> None:
        weight = QFont.Weight.Bold if bold else QFont.Weight.Normal
        self.painter.setFont(theme.font(self.cell * size, weight))
        self.painter.setPen(QColor(colour))
        self.painter.drawText(box, CENTRE | Qt.TextFlag.TextDontClip, text)

    def rounded(
        self, box: QRectF, fill: str | None, line: str | None = None, width: float = 1
    ) -> None:
        self.painter.setPen(QPen(QColor(line), width) if line else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        inset = width / 2 if line else 0
        radius = self.cell * 0.11
        self.painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)

    def board(self, colours: theme.Colours) -> None:
        size = self.picture.rules.size
        side = self.cell * size + self.gap
        self.painter.fillRect(
            QRectF(self.rim - self.gap, self.rim - self.gap, side, side), QColor(colours.grid)
        )
        # On a small board, the names grow as far as the rim allows.
        names = min(max(0.34, _LEGIBLE / self.cell), 0.48)
        for index in range(size):
            along = self.rim + self.cell * index
            self.text(QRectF(along, 0, self.cell, self.rim), chr(65 + index), names, colours.muted)
            self.text(
                QRectF(0, along, self.rim - 2, self.cell), str(index + 1), names, colours.muted
            )
        self.squares(
            [Square(row, column) for row in range(size) for column in range(size)], colours
        )

    def squares(self, squares: Iterable[Square], colours: theme.Colours) -> None:
        picture = self.picture
        for square in squares:
            box = self.box(square)
            self.square(box, picture.rules.layout[square.row][square.column], colours)
            if square in picture.board.black:
                self.rounded(box, _BLACK, colours.faint if colours is theme.DARK else None)
            elif cell := picture.board.cells.get(square):
                fill = _LAST if square in picture.last else _TILE
                self.tile(square, cell, _GUESS if square in picture.guessed else fill)
            if square in picture.guessed:
                self.guess_mark(box)
            elif square in picture.capturable:
                width = self.cell / 10
                self.painter.setPen(QPen(QColor(_CAPTURABLE), width, Qt.PenStyle.DotLine))
                self.painter.setBrush(Qt.BrushStyle.NoBrush)
                self.painter.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))
            elif square in picture.last:
                self.rounded(box, None, "#8a5a00", self.cell / 22)

    def guess_mark(self, box: QRectF) -> None:
        """A dashed edge and a dark corner, which need no eye for colour."""
        width, corner = self.cell / 14, self.cell * 0.36
        self.painter.setPen(QPen(QColor(_GUESS_EDGE), width, Qt.PenStyle.DashLine))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(_GUESS_EDGE))
        tip = box.topRight()
        self.painter.drawPolygon([tip, tip - QPointF(corner, 0), tip + QPointF(0, corner)])

    def square(self, box: QRectF, mark: str, colours: theme.Colours) -> None:
        self.painter.fillRect(box, QColor(_PREMIUMS.get(mark, colours.square)))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(_INK))
        for x, y in _DOTS.get(mark, ()):
            centre = box.center() + QPointF(x, y) * self.cell * 0.14
            self.painter.drawEllipse(centre, self.cell * 0.07, self.cell * 0.07)
        if mark in "XT":
            self.text(
                box, "X" if mark == "X" else "3X", 0.52 if mark == "X" else 0.44, _INK, bold=True
            )
        elif mark in STARTS:
            self.painter.drawEllipse(box.center(), self.cell * 0.1, self.cell * 0.1)
            self.painter.setBrush(Qt.BrushStyle.NoBrush)
            self.painter.setPen(QPen(QColor(_INK), self.cell / 18))
            self.painter.drawEllipse(box.center(), self.cell * 0.26, self.cell * 0.26)

    def tile(self, square: Square, cell: Cell, fill: str) -> None:
        box = self.box(square)
        self.rounded(box, fill, _OUTLINE)
        letter = spell([cell.letter], self.picture.script)
        size = 0.58 if len(letter) == 1 else 0.46
        if cell.joker:
            self.painter.setPen(QPen(QColor(_JOKER), self.cell / 20))
            self.painter.setBrush(Qt.BrushStyle.NoBrush)
            self.painter.drawEllipse(box.center(), self.cell * 0.38, self.cell * 0.38)
            self.text(box, letter, size * 0.82, _JOKER, bold=True)
            return
        self.text(
            box.translated(-0.05 * self.cell, -0.03 * self.cell), letter, size, _INK, bold=True
        )
        corner = box.adjusted(self.cell * 0.66, self.cell * 0.6, 0, 0)
        self.text(corner, str(self.picture.rules.values[cell.letter]), 0.27, _INK)

    def draft(self, laid: Placement) -> None:
        accent, board = theme.colours().accent, self.picture.board
        self.painter.setOpacity(0.45)
        for square in laid.board.black - board.black:
            self.rounded(self.box(square), _BLACK, theme.colours().muted, self.cell / 24)
        self.painter.setOpacity(1)
        for square in laid.squares:
            cell = laid.board.cells[square]
            self.tile(square, cell, _TILE if cell == board.cells.get(square) else _DRAFT)
            self.rounded(self.box(square), None, accent, self.cell / 16)

    def cursor(self, start: Start) -> None:
        box, accent = self.box(start.square), QColor(theme.colours().accent)
        self.rounded(box, None, accent.name(), self.cell / 12)
        points = [(0.4, 0.0), (0.14, -0.19), (0.14, 0.19)]
        if start.direction is Direction.DOWN:
            points = [(y, x) for x, y in points]
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(accent)
        self.painter.drawPolygon([box.center() + QPointF(x, y) * self.cell for x, y in points])


def paint_board(painter: QPainter, picture: Picture, side: float, colours: theme.Colours) -> None:
    _Drawing(painter, picture, side, 1).board(colours)


def board_png(picture: Picture, side: int = 1600) -> bytes:
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint_board(painter, picture, side * 0.985, theme.LIGHT)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


class BoardView(QWidget):
    """The settled position is kept as a pixmap, so a move redraws only its own squares."""

    clicked = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.picture = self._drawn = Picture()
        self.draft: Placement | None = None
        self.start: Start | None = None
        self._cache: tuple[object, QPixmap] | None = None
        self._grid = (0.0, 1.0)
        self.setAccessibleName(_("Board"))
        self.setMinimumSize(300, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(560, 560)

    def show_picture(self, picture: Picture) -> None:
        """Only the squares that differ are painted again."""
        old, self.picture = self.picture, picture
        if (old.rules, old.script) != (picture.rules, picture.script):
            self.update()
        for square in picture.changed_since(old):
            self.update(self._around(square, square, 0.5))

    def show_draft(self, draft: Placement | None, start: Start | None) -> None:
        """Only its own squares are painted again, as this follows every key."""
        self.update(self._drafted())
        self.draft, self.start = draft, start
        self.update(self._drafted())

    def _drafted(self) -> QRect:
        """With room for the black tiles at its ends."""
        squares = self.draft.squares if self.draft else [self.start.square] if self.start else []
        return self._around(squares[0], squares[-1], 1.5) if squares else QRect()

    def _around(self, first: Square, last: Square, squares: float) -> QRect:
        reach = squares * self._grid[1] + 2
        between = QRectF(self.centre_of(first), self.centre_of(last))
        return between.adjusted(-reach, -reach, reach, reach).toAlignedRect()

    def centre_of(self, square: Square) -> QPointF:
        rim, cell = self._grid
        return QPointF(rim + cell * (square.column + 0.5), rim + cell * (square.row + 0.5))

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        side, ratio = min(self.width(), self.height()), self.devicePixelRatioF()
        key = (self.picture.rules, self.picture.script, side, ratio, theme.colours())
        if self._cache is None or self._cache[0] != key:
            pixmap = QPixmap(round(side * ratio), round(side * ratio))
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                _Drawing(painter, self.picture, side, ratio).board(theme.colours())
            self._cache = (key, pixmap)
        elif self._drawn is not self.picture:
            with QPainter(self._cache[1]) as painter:
                changed = self.picture.changed_since(self._drawn)
                _Drawing(painter, self.picture, side, ratio).squares(changed, theme.colours())
        self._drawn = self.picture
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cache[1])
            drawing = _Drawing(painter, self.picture, side, ratio)
            self._grid = (drawing.rim, drawing.cell)
            if self.draft:
                drawing.draft(self.draft)
            elif self.start and self.start.square.within(self.picture.rules.size):
                drawing.cursor(self.start)

    @shielded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        (rim, cell), point = self._grid, event.position()
        square = Square(int((point.y() - rim) // cell), int((point.x() - rim) // cell))
        if square.within(self.picture.rules.size):
            self.clicked.emit(*square)
