"""A knock-out's bracket on the screen."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from forms.window.widgets import CENTRE, LEFT, RIGHT, theme
from forms.window.widgets.shield import shielded
from reports.content.report import BracketChart, MatchBox, MatchLine

# In pixels, before any scaling.
_TOP, _GAP, _ROW, _LINE, _NARROWEST, _WIDEST = 36, 28, 80, 28, 220, 380


def least_size(chart: BracketChart) -> tuple[int, int]:
    return len(chart.headings) * (_NARROWEST + _GAP) - _GAP, round(_TOP + chart.rows * _ROW)


def _text(
    painter: QPainter, area: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, align, shown)


def paint_bracket(
    painter: QPainter, chart: BracketChart, room: float, colours: theme.Colours
) -> None:
    """From the painter's origin, in the middle of `room`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    columns = len(chart.headings)
    width = min((room - (columns - 1) * _GAP) / columns, _WIDEST)
    painter.translate((room - columns * (width + _GAP) + _GAP) / 2, 0)
    for column, heading in enumerate(chart.headings):
        area = QRectF(column * (width + _GAP), 0, width, 26)
        _text(painter, area, heading, theme.font(15, QFont.Weight.Medium), colours.muted, LEFT)
    for box in chart.boxes:
        left, middle = box.column * (width + _GAP), _TOP + box.row * _ROW
        if box.leads_to is not None:
            bend, end = left + width + _GAP / 2, _TOP + box.leads_to * _ROW
            corners = [(left + width, middle), (bend, middle), (bend, end), (bend + _GAP / 2, end)]
            painter.setPen(QPen(QColor(colours.edge), 1.5))
            painter.drawPolyline([QPointF(*corner) for corner in corners])
        _match(painter, box, QRectF(left, middle - _LINE, width, 2 * _LINE), colours)


def _match(painter: QPainter, box: MatchBox, area: QRectF, colours: theme.Colours) -> None:
    above = QRectF(area.left(), area.top() - 18, area.width(), 17)
    _text(painter, above, box.caption, theme.font(12), colours.muted, LEFT)
    for index, line in enumerate(box.lines):
        own = QRectF(area.left(), area.top() + index * _LINE, area.width(), _LINE)
        painter.fillRect(own, QColor(colours.good_tint if line.won else colours.card))
        painter.setPen(QColor(colours.edge))
        painter.drawRect(own)
        _line(painter, line, own.adjusted(0, 0, -8, 0), colours)


def _line(painter: QPainter, line: MatchLine, area: QRectF, colours: theme.Colours) -> None:
    font, small = (
        theme.font(14, QFont.Weight.Bold if line.won else QFont.Weight.Normal),
        theme.font(12),
    )
    seed = QRectF(area.left(), area.top(), 28, area.height())
    _text(painter, seed, line.seed, small, colours.muted, CENTRE)
    area = area.adjusted(seed.width(), 0, 0, 0)
    if line.points:
        _text(painter, area, line.points, font, colours.ink, RIGHT)
        area = area.adjusted(0, 0, -30, 0)
    _text(painter, area, line.scores, small if line.points else font, colours.muted, RIGHT)
    taken = QFontMetricsF(small if line.points else font).horizontalAdvance(line.scores)
    ink = colours.ink if line.seed else colours.faint
    _text(painter, area.adjusted(0, 0, -taken - 6, 0), line.name, font, ink, LEFT)


class BracketView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart: BracketChart | None = None

    def show_chart(self, chart: BracketChart) -> None:
        self.chart = chart
        self.setMinimumSize(*(each + 4 for each in least_size(chart)))
        names = (line.name for box in chart.boxes for line in box.lines if line.seed)
        self.setAccessibleDescription(", ".join(names))
        self.update()

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart:
            with QPainter(self) as painter:
                # A small bracket grows to fill its page.
                width, height = least_size(self.chart)
                scale = max(min(self.width() / (1.5 * width), self.height() / (height + 4), 1.4), 1)
                painter.translate(1.5, 0.5)
                painter.scale(scale, scale)
                paint_bracket(painter, self.chart, (self.width() - 4) / scale, theme.colours())
