"""A report's table as a model for Qt."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QIcon

from forms.window.widgets import CENTRE, LEFT, RIGHT, theme, tip
from forms.window.widgets.shield import shielded
from reports.content.report import Style, Table

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ALIGN = {Style.TEXT: LEFT, Style.CENTRED: CENTRE, Style.NUMBER: RIGHT, Style.SIGNED: RIGHT}


class Mark(NamedTuple):
    """An icon before a cell's text, and what it means."""

    icon: str
    colour: str
    meaning: str = ""


# By row and column.
Marks = Mapping[tuple[int, int], Mark]


class GridModel(QAbstractTableModel):
    table = Table((), ())
    dimmed: frozenset[int] = frozenset()
    marked: frozenset[int] = frozenset()
    marks: Marks

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def text(self, row: int, column: int) -> str:
        own = self.table.columns[column]
        return "\n".join(own.lines(own.show(self.table.rows[row][column])))

    @shielded
    def data(self, index: Index, role: int = 0) -> Any:
        # Qt asks this seven times for each cell that it paints.
        answer = _ANSWERS.get(role)
        return answer(self, index.row(), index.column()) if answer else None

    def alignment(self, row: int, column: int) -> int:
        # PySide hands Qt a plain number sooner than a flag.
        return int(_ALIGN[self.table.columns[column].style])

    def font(self, row: int, column: int) -> QFont | None:
        return theme.font(14, QFont.Weight.Medium) if self.table.columns[column].strong else None

    def colour(self, row: int, column: int) -> QColor | None:
        return QColor(theme.colours().faint) if row in self.dimmed else None

    def icon(self, row: int, column: int) -> QIcon | None:
        """An unseen one keeps the texts of a marked column in line."""
        if column not in self.marked:
            return None
        mark = self.marks.get((row, column), Mark("more", "none"))
        return theme.icon(mark.icon, mark.colour)

    def whole_text(self, row: int, column: int) -> str | None:
        if (mark := self.marks.get((row, column))) and mark.meaning:
            return tip(mark.meaning)
        return tip(text) if len(text := self.text(row, column)) > 14 else None

    @shielded
    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and section < len(self.table.columns):
            if role == Qt.ItemDataRole.DisplayRole:
                return self.table.columns[section].heading
            if role == Qt.ItemDataRole.TextAlignmentRole:
                return _ALIGN[self.table.columns[section].style]
        return None


_ANSWERS: dict[int, Callable[[GridModel, int, int], Any]] = {
    Qt.ItemDataRole.DisplayRole: GridModel.text,
    Qt.ItemDataRole.TextAlignmentRole: GridModel.alignment,
    Qt.ItemDataRole.FontRole: GridModel.font,
    Qt.ItemDataRole.ForegroundRole: GridModel.colour,
    Qt.ItemDataRole.DecorationRole: GridModel.icon,
    Qt.ItemDataRole.ToolTipRole: GridModel.whole_text,
}
