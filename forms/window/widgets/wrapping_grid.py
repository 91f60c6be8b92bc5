"""A table whose long cells take more lines, rather than lose their ends."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from forms.window.widgets.grid import Grid, K, Marks
from forms.window.widgets.shield import shielded
from reports.content.report import Table

_PADDING = 24
_MOST_LINES = 5
_AHEAD = 80  # Rows from the first in sight, more than any screen holds.


class WrappingGrid(Grid[K]):
    def __init__(self, name: str, *, row_height: int = 36) -> None:
        super().__init__(name, row_height=row_height)
        self.setWordWrap(True)
        self.setVerticalScrollMode(Grid.ScrollMode.ScrollPerPixel)
        self._fitted: set[int] = set()
        self.verticalScrollBar().valueChanged.connect(lambda: self._fit_near_sight())

    def fill(
        self, table: Table, keys: Sequence[K], dimmed: Sequence[K] = (), marks: Marks | None = None
    ) -> None:
        super().fill(table, keys, dimmed, marks)
        self._fit_rows()

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_rows()

    def _fit_rows(self) -> None:
        self._fitted.clear()
        self._fit_near_sight()

    def _fit_near_sight(self) -> None:
        """Qt measures a row slowly, so it is asked only about those that may be too long."""
        metrics, least = self.fontMetrics(), self.verticalHeader().defaultSectionSize()
        most, model = _MOST_LINES * metrics.lineSpacing() + 10, self._model
        rooms = [self.columnWidth(i) - _PADDING for i in range(model.columnCount())]
        top = max(self.rowAt(0), 0)
        near = set(range(top, min(top + _AHEAD, model.rowCount()))) - self._fitted
        self._fitted |= near
        for index in sorted(near):
            widths = (
                1.04 * metrics.horizontalAdvance(model.text(index, i)) for i in range(len(rooms))
            )
            long = any(width > room for width, room in zip(widths, rooms, strict=True))
            needed = self.sizeHintForRow(index) + 6 if long else least
            self.setRowHeight(index, min(max(needed, least), most))
