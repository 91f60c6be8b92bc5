"""A read-only table on screen, drawn from the same data as a report's."""

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from forms.window.widgets import CENTRE, LEFT, RIGHT, theme, tip
from forms.window.widgets.shield import shielded
from reports.content.report import Style, Table

K = TypeVar("K", bound=Hashable)
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ALIGN = {Style.TEXT: LEFT, Style.CENTRED: CENTRE, Style.NUMBER: RIGHT, Style.SIGNED: RIGHT}
_PADDING = 26
_ICON = 20
_MEASURED = 250  # Rows by which the columns are sized.


class Mark(NamedTuple):
    """An icon before a cell's text, and what it means."""

    icon: str
    colour: str
    meaning: str = ""


# By row and column.
Marks = Mapping[tuple[int, int], Mark]


class _Model(QAbstractTableModel):
    table = Table((), ())
    dimmed: frozenset[int] = frozenset()
    marked: frozenset[int] = frozenset()
    marks: Marks

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def text(self, row: int, column: int) -> str:
        return self.table.columns[column].show(self.table.rows[row][column])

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


_ANSWERS: dict[int, Callable[[_Model, int, int], Any]] = {
    Qt.ItemDataRole.DisplayRole: _Model.text,
    Qt.ItemDataRole.TextAlignmentRole: _Model.alignment,
    Qt.ItemDataRole.FontRole: _Model.font,
    Qt.ItemDataRole.ForegroundRole: _Model.colour,
    Qt.ItemDataRole.DecorationRole: _Model.icon,
    Qt.ItemDataRole.ToolTipRole: _Model.whole_text,
}


class Grid(QTableView, Generic[K]):
    """Each row has a key, by which the selection outlasts a refresh."""

    picked = Signal()

    def __init__(self, name: str, *, several: bool = False, row_height: int = 36) -> None:
        super().__init__()
        self._model = _Model(self)
        self._model.marks = {}
        self._natural: list[int] = []
        self.keys: list[K] = []
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        modes = QAbstractItemView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if several else modes.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(_PADDING)
        self.horizontalHeader().setSectionsClickable(False)
        self.selectionModel().selectionChanged.connect(lambda: self.picked.emit())

    @property
    def cells(self) -> Sequence[Sequence[str]]:
        return self._model.table.shown()

    @property
    def marks(self) -> Marks:
        return self._model.marks

    def fill(
        self, table: Table, keys: Sequence[K], dimmed: Sequence[K] = (), marks: Marks | None = None
    ) -> None:
        kept, scroll = self.key, self.verticalScrollBar().value()
        model = self._model
        model.beginResetModel()
        model.table, self.keys = table, list(keys)
        model.marks, grey = marks or {}, set(dimmed)
        model.marked = frozenset(column for _row, column in model.marks)
        model.dimmed = frozenset(index for index, key in enumerate(keys) if grey and key in grey)
        width = self.fontMetrics().horizontalAdvance
        self._natural = []
        for index, column in enumerate(table.columns):
            texts = {column.show(cells[index]) for cells in table.rows[:_MEASURED]}
            icon = _ICON if index in model.marked else 0
            widths = [1.04 * width(text) + icon for text in sorted(texts, key=len)[-8:]]
            self._natural.append(_PADDING + int(max([0.9 * width(column.heading), *widths])))
        model.endResetModel()
        # The reset lays out and paints all. Told of the widths, Qt would paint it a second time.
        with QSignalBlocker(self.horizontalHeader()):
            self._share_width()
        self.select(kept)
        self.verticalScrollBar().setValue(scroll)
        self.picked.emit()

    def _share_width(self) -> None:
        """Spare room goes mostly to text columns. The widest gives way first, a strong one late."""
        columns = self._model.table.columns
        is_text = [column.style is Style.TEXT for column in columns]
        widths, room = list(self._natural), self.viewport().width()
        while sum(widths) > room and (
            texts := [index for index, text in enumerate(is_text) if text and widths[index] > 90]
        ):
            widest = max(texts, key=lambda index: widths[index] / (1 + columns[index].strong))
            widths[widest] -= max(min(sum(widths) - room, widths[widest] // 10), 1)
        spare, shares = max(room - sum(widths), 0), [4 if text else 1 for text in is_text]
        for index, (width, share) in enumerate(zip(widths, shares, strict=True)):
            self.setColumnWidth(index, width + spare * share // sum(shares))

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The first arrow chooses the first row, rather than skip it.
        if event.key() == Qt.Key.Key_Down and self.keys and self.key is None:
            self.selectRow(0)
        else:
            super().keyPressEvent(event)

    @property
    def selected(self) -> list[K]:
        rows = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self.keys[row] for row in rows]

    @property
    def key(self) -> K | None:
        return next(iter(self.selected), None)

    def forget_selection(self) -> None:
        """Silently, before the rows are replaced by others with the same keys."""
        self.selectionModel().reset()

    def select(self, key: K | None) -> None:
        if key is not None and key in self.keys:
            # Not selectRow, which adds to the selection while Ctrl is down.
            index = self._model.index(self.keys.index(key), max(self.currentIndex().column(), 0))
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def select_all(self, keys: Container[K]) -> None:
        chosen = QItemSelection()
        for index in (self._model.index(row, 0) for row, k in enumerate(self.keys) if k in keys):
            chosen.select(index, index)
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().select(chosen, flags.ClearAndSelect | flags.Rows)
        for index in chosen.indexes()[:1]:
            self.scrollTo(index)
