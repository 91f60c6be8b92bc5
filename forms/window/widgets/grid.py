"""A read-only table on screen, drawn from the same data as a report's."""

from collections.abc import Container, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from forms.window.widgets import restyle
from forms.window.widgets.grid_model import GridModel, Marks
from forms.window.widgets.shield import shielded
from reports.content.report import Style, Table

K = TypeVar("K", bound=Hashable)
# What the style sheet and Qt take from a cell's width, as usual and where room is short.
_PADDING, _TIGHT_PADDING = 22, 14
_ICON, _NARROWEST_TEXT = 20, 90
_MEASURED = 250  # Rows by which the columns are sized.
_AHEAD = 60  # Rows from the first in sight, more than any screen holds.
_MOST_LINES = 5


class Grid(QTableView, Generic[K]):
    """Each row has a key, by which the selection outlasts a refresh."""

    picked = Signal()

    def __init__(self, name: str, *, several: bool = False, row_height: int = 36) -> None:
        super().__init__()
        self._model = GridModel(self)
        self._model.marks = {}
        self._natural: list[int] = []
        self._least: list[int] = []
        self._fitted: set[int] = set()
        self._padding = _PADDING
        self.keys: list[K] = []
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().valueChanged.connect(lambda: self._fit_rows())
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        modes = QAbstractItemView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if several else modes.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(_TIGHT_PADDING)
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
        self._measure()
        model.endResetModel()
        # The reset lays out and paints all. Told of the widths, Qt would paint it a second time.
        with QSignalBlocker(self.horizontalHeader()):
            self._share_width()
        self._fit_rows()
        self.select(kept)
        self.verticalScrollBar().setValue(scroll)
        self.picked.emit()

    def _metrics(self, column: int) -> QFontMetrics:
        return QFontMetrics(self._model.font(0, column) or self.font())

    def _measure(self) -> None:
        """What each column needs for its longest text, and for its longest word."""
        table, self._natural, self._least = self._model.table, [], []
        for index, column in enumerate(table.columns):
            width = self._metrics(index).horizontalAdvance
            texts = {column.show(cells[index]) for cells in table.rows[:_MEASURED]}
            texts = {line for text in texts for line in column.lines(text)}
            words = {word for text in texts for word in text.split()}
            heading = int(0.9 * width(column.heading))
            icon = _ICON if index in self._model.marked else 0
            natural, least = (
                max([heading, *(width(text) + icon + 4 for text in sorted(own, key=len)[-8:])])
                for own in (texts, words)
            )
            self._natural.append(natural)
            wraps = column.style is Style.TEXT
            self._least.append(min(least, 2 * _NARROWEST_TEXT) if wraps else natural)

    def _share_width(self) -> None:
        """Spare room goes mostly to text columns. The widest gives way first, a strong one late."""
        columns, room = self._model.table.columns, self.viewport().width()
        tight = sum(self._natural) + _PADDING * len(columns) > room
        self._padding = _TIGHT_PADDING if tight else _PADDING
        for part in (self, self.horizontalHeader()):
            restyle(part, narrow=tight)
        widths = list(self._natural)
        room -= self._padding * len(columns)
        while sum(widths) > room and (
            loose := [index for index, least in enumerate(self._least) if widths[index] > least]
        ):
            widest = max(loose, key=lambda index: widths[index] / (1 + columns[index].strong))
            step = min(
                sum(widths) - room, widths[widest] // 10, widths[widest] - self._least[widest]
            )
            widths[widest] -= max(step, 1)
        spare = max(room - sum(widths), 0)
        shares = [4 if column.style is Style.TEXT else 1 for column in columns]
        for index, (width, share) in enumerate(zip(widths, shares, strict=True)):
            self.setColumnWidth(index, width + self._padding + spare * share // sum(shares))
        self._fitted.clear()

    def _fit_rows(self) -> None:
        """A long cell takes more lines, rather than lose its end. Only those in sight are tried."""
        model, top = self._model, max(self.rowAt(0), 0)
        near = set(range(top, min(top + _AHEAD, model.rowCount()))) - self._fitted
        self._fitted |= near
        wrapping = [
            (index, self._metrics(index), self.columnWidth(index) - self._padding)
            for index, column in enumerate(model.table.columns)
            if column.style is Style.TEXT or column.stacked
        ]
        least = self.verticalHeader().defaultSectionSize()
        most = _MOST_LINES * self.fontMetrics().lineSpacing() + 10
        for row in sorted(near):
            heights = [
                metrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, text).height() + 8
                for index, metrics, room in wrapping
                if "\n" in (text := model.text(row, index))
                or metrics.horizontalAdvance(text) > room
            ]
            self.setRowHeight(row, min(max([least, *heights]), most))

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
        self._fit_rows()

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
