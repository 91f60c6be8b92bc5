"""A file's tables as they stand, with what each is and what each column holds."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem, QWidget

from forms.window.widgets import Choice, Label, column, row, shortened, spin, theme, translated
from forms.window.widgets.enter_guard import ENTER
from forms.window.widgets.shield import shielded
from referee.exchange.past.reading import Source
from referee.exchange.past.table import MOST_COLUMNS, POSSIBLE, Holds, Table
from reports.language import _
from reports.language.import_text import COLUMNS, KINDS

_ROWS_SHOWN, _WIDEST = 40, 240
# A game's player may have a column for the given name and another for the surname.
_IN_SEVERAL = (Holds.CELL, Holds.MORE, Holds.FIRST, Holds.SECOND)


class ColumnsTab(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._source = Source("")
        # What each column was last said to hold, which another kind of table may not allow.
        self._wanted: list[Holds] = []
        self.choices: list[Choice[Holds]] = []
        self.table: Choice[int] = Choice(name=_("Part of the file"))
        self.table.activated.connect(self._show_table)
        self.kind = Choice(translated(KINDS), _("Kind of table"))
        self.kind.activated.connect(self._kind_chosen)
        self.skip = spin(0, 0, 0)
        self.skip.setAccessibleName(_("Rows of titles and headings"))
        self.skip.setKeyboardTracking(False)
        self.skip.valueChanged.connect(self._skip_chosen)
        self.cells = QTableWidget()
        self.cells.setAccessibleName(_("Columns"))
        self.cells.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.cells.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.cells.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.cells.setTabKeyNavigation(False)
        self.cells.setWordWrap(False)
        self.cells.setShowGrid(False)
        self.cells.setObjectName("columns")
        self.cells.horizontalHeader().hide()
        self.cells.verticalHeader().setDefaultSectionSize(26)
        skipping = Label(_("Rows of titles and headings"), "muted")
        layout = column(
            row(
                self.table, Label(_("This table is"), "muted"), self.kind, None, skipping, self.skip
            ),
            self.cells,
            spacing=8,
        )
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a change here, and must not import what the preview has yet to show."""
        event.setAccepted(event.key() in ENTER)

    @property
    def _table(self) -> Table:
        return self._source.tables[self.table.value]

    def show_source(self, source: Source) -> None:
        if source.tables and source != self._source:
            self._source = source
            labels = (shortened(each.label, 30) for each in source.tables)
            self.table.offer({index: f"{index + 1} {text}" for index, text in enumerate(labels)})
            self.table.setVisible(len(source.tables) > 1)
            self._show_table()

    def _show_table(self) -> None:
        table = self._table
        width = min(max(len(each.cells) for each in table.rows), MOST_COLUMNS)
        self._wanted = [*table.columns, *[Holds.IGNORED] * width][:width]
        self.kind.choose(table.kind)
        self.skip.blockSignals(True)
        self.skip.setRange(0, len(table.rows) - 1)
        self.skip.setValue(table.skip)
        self.skip.blockSignals(False)
        self.cells.clear()
        self.cells.setColumnCount(width)
        self.cells.setRowCount(1)
        self.cells.setRowHeight(0, 38)
        self.choices = []
        for index in range(width):
            choice: Choice[Holds] = Choice(name=_("Column {number}").format(number=index + 1))
            choice.activated.connect(partial(self._column_chosen, index))
            self.cells.setCellWidget(0, index, choice)
            self.choices.append(choice)
        self._show_rows()
        self._offer()

    def _show_rows(self) -> None:
        table = self._table
        shown = list(enumerate(table.rows))[max(table.skip - 2, 0) :][:_ROWS_SHOWN]
        self.cells.setRowCount(1 + len(shown))
        self.cells.setVerticalHeaderLabels(["", *(str(each.line) for _at, each in shown)])
        for place, (at, each) in enumerate(shown, 1):
            for index in range(len(self.choices)):
                self.cells.setItem(place, index, item := QTableWidgetItem(each.cell(index)))
                if at < table.skip:
                    item.setForeground(QColor(theme.colours().faint))

    def _offer(self) -> None:
        options = {holds: _(COLUMNS[holds]) for holds in POSSIBLE[self.kind.value]}
        for choice, holds in zip(self.choices, self._wanted, strict=True):
            choice.offer(options)
            choice.setEnabled(len(options) > 1)
            choice.choose(holds if holds in options else Holds.IGNORED)
        self._fit()

    def _fit(self) -> None:
        measure = self.fontMetrics().horizontalAdvance
        for index, choice in enumerate(self.choices):
            cells = max((measure(each.cell(index)) for each in self._table.body[:20]), default=0)
            width = max(measure(choice.currentText()) + 62, min(cells + 24, _WIDEST))
            self.cells.setColumnWidth(index, width)
            choice.setFixedWidth(width - 6)
            choice.view().setMinimumWidth(_WIDEST)

    def _kind_chosen(self) -> None:
        self._offer()
        self._tell()

    def _column_chosen(self, index: int, _position: int) -> None:
        holds = self._wanted[index] = self.choices[index].value
        for other, own in enumerate(self._wanted):
            if other != index and own is holds and holds not in _IN_SEVERAL:
                self._wanted[other] = Holds.IGNORED
        self._kind_chosen()

    def _skip_chosen(self) -> None:
        self._tell()
        self._show_rows()

    def _tell(self) -> None:
        old, skip, tables = self._table, self.skip.value(), list(self._source.tables)
        headed = old.headed if skip == old.skip else bool(skip and old.rows[skip - 1].filled[1:])
        columns = tuple(choice.value for choice in self.choices)
        new = replace(old, kind=self.kind.value, columns=columns, skip=skip, headed=headed)
        if new != old:
            tables[self.table.value] = new
            self._source = replace(self._source, tables=tuple(tables))
            self.changed.emit(self._source)
