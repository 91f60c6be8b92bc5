"""A small line chart."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from forms.window.widgets import LEFT, RIGHT, theme
from forms.window.widgets.shield import shielded
from reports.language import number

_AXIS, _EDGE, _CAPTION = 46, 10, 18


class Chart(QWidget):
    """Values in order, around a base line, with a caption above it and one below."""

    clicked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.values: Sequence[float] = ()
        self.marked: int | None = None
        self._base, self._captions = 0.0, ("", "")
        self.setAccessibleName(name)
        self.setFixedHeight(120)

    def plot(
        self, values: Sequence[float], base: float = 0, captions: tuple[str, str] = ("", "")
    ) -> None:
        self.values, self._base, self._captions = values, base, captions
        self.update()

    def mark(self, index: int) -> None:
        self.marked = index
        self.update()

    @property
    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_AXIS, _CAPTION, -_EDGE, -_CAPTION)

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area, base = theme.colours(), self._area, self._base
        reach = max([10, *(abs(value - base) for value in self.values)])
        step = area.width() / max(len(self.values) - 1, 1)
        points = [
            QPointF(
                area.left() + index * step,
                area.center().y() - (value - base) / reach * area.height() / 2,
            )
            for index, value in enumerate(self.values)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(11))
            for y, offset in ((area.top(), reach), (area.center().y(), 0), (area.bottom(), -reach)):
                painter.setPen(QColor(colours.line if offset else colours.edge))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(colours.muted))
                label = number(round(base + offset), signed=not base)
                painter.drawText(QRectF(0, y - 8, _AXIS - 6, 16), RIGHT, label)
            for top, caption in zip((0, area.bottom()), self._captions, strict=True):
                painter.drawText(QRectF(area.left(), top, area.width(), _CAPTION), LEFT, caption)
            painter.setPen(QPen(QColor(colours.good), 2))
            painter.drawPolyline(points)
            if self.marked is not None and self.marked < len(points):
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.ink))
                painter.drawEllipse(points[self.marked], 4.5, 4.5)

    @shielded
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.values:
            share = (event.position().x() - self._area.left()) / self._area.width()
            self.clicked.emit(round(min(max(share, 0), 1) * (len(self.values) - 1)))
