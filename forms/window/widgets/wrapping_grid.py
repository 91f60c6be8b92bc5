"""A table whose long cells take more lines, rather than lose their ends."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from forms.window.widgets.grid import Grid, K
from forms.window.widgets.shield import shielded
from reports.content.report import Table

_PADDING = 24
_MOST_LINES = 5


class WrappingGrid(Grid[K]):
    def __init__(self, name: str, *, row_height: int = 36) -> None:
        super().__init__(name, row_height=row_height)
        self.setWordWrap(True)
        self.setVerticalScrollMode(Grid.ScrollMode.ScrollPerPixel)

    def fill(self, table: Table, keys: Sequence[K], dimmed: Sequence[K] = ()) -> None:
        super().fill(table, keys, dimmed)
        self._fit_rows()

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_rows()

    def _fit_rows(self) -> None:
        """Qt measures a row slowly, so it is asked only about those that may be too long."""
        metrics, least = self.fontMetrics(), self.verticalHeader().defaultSectionSize()
        most = _MOST_LINES * metrics.lineSpacing() + 10
        rooms = [self.columnWidth(i) - _PADDING for i in range(self.model().columnCount())]
        for index, cells in enumerate(self.cells):
            widths = (1.04 * metrics.horizontalAdvance(text) for text in cells)
            long = any(width > room for width, room in zip(widths, rooms, strict=True))
            needed = self.sizeHintForRow(index) + 6 if long else least
            self.setRowHeight(index, min(max(needed, least), most))
