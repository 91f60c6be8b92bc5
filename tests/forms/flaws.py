"""What an eye would catch on a screen: text that is cut off, or in the wrong language."""

import re
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QStyle,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from forms.window.round.table_list import TableList
from forms.window.widgets.grid import Grid
from reports.language import _, current_language

# Keys, formats and names, which stay in Latin script.
_LATIN = re.compile(
    r"Kvizovka Referee|IN-JEKCIJA|Ctrl|Shift|Enter|Tab|Esc|USB|Ins|Del|Excel|PDF|GCG"
    r"|tsh|Apertium|FreeDict|Wi-Fi|Allow an app through (firewall|Windows Firewall)|Windows"
    r"|FIDE|English|Srpski|Hrvatski|\S*[/\\]\S*|\.\w+"
)


def _texts(widget):
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.text() or widget.placeholderText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QListWidget):
        yield from (widget.item(row).text() for row in range(widget.count()))
    elif isinstance(widget, QMenu):
        yield from (action.text() for action in widget.actions())
    elif isinstance(widget, TableList):
        yield from (each.text for each in widget.texts_in_sight)
    elif isinstance(widget, Grid):
        yield from _headings(widget)
        yield from (cell for row in widget.cells for cell in row)


def _headings(grid):
    model = grid.model()
    return [model.headerData(i, Qt.Orientation.Horizontal) for i in range(model.columnCount())]


def _foreign(text):
    if current_language() == "sr-Cyrl":
        return bool(re.search(r"[A-Za-zČĆĐŠŽčćđšž]{3}", _LATIN.sub("", text)))
    return _(text) != text


def _cut_cells(grid):
    """Of the rows in sight, by the room that the style leaves for each cell's text."""
    model, style, option = grid.model(), grid.style(), QStyleOptionViewItem()
    margin = style.pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin, None, grid) + 1
    for row, column in product(range(model.rowCount()), range(model.columnCount())):
        index = model.index(row, column)
        if index.data() and grid.visualRect(index).intersects(grid.viewport().rect()):
            grid.initViewItemOption(option)
            grid.itemDelegate().initStyleOption(option, index)
            option.rect = grid.visualRect(index)
            room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, grid)
            room.adjust(margin, 0, -margin, 0)
            needed = option.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
            if needed.width() > room.width() or needed.height() > room.height():
                yield index.data()


def _cut(widget):
    """The texts that lack room."""
    width = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, QLabel) and widget.wordWrap():
        if widget.heightForWidth(widget.width()) > widget.height():
            yield widget.text()
    elif isinstance(widget, QLabel):
        if max(map(width, widget.text().split("\n"))) > widget.width():
            yield widget.text()
    elif isinstance(widget, QAbstractButton):
        if widget.text() and widget.sizeHint().width() > widget.width() + 2:
            yield widget.text()
    elif isinstance(widget, QLineEdit):
        if not widget.text() and width(widget.placeholderText()) > widget.width() - 22:
            yield widget.placeholderText()
    elif isinstance(widget, QComboBox):
        if width(widget.currentText()) > widget.width() - 40:
            yield widget.currentText()
    elif isinstance(widget, TableList):
        yield from (each.text for each in widget.texts_in_sight if each.cut)
    elif isinstance(widget, Grid):
        yield from _cut_cells(widget)
        if widget.horizontalScrollBar().maximum():
            yield widget.accessibleName()
        for column, heading in enumerate(_headings(widget)):
            if widget.horizontalHeader().sectionSizeHint(column) > widget.columnWidth(column) + 22:
                yield heading


def of(screen):
    shown = [each for each in (screen, *screen.findChildren(QWidget)) if each.isVisible()]
    shown = [each for each in shown if each.window() is screen]
    cut = [f"cut off: {text}" for each in shown for text in _cut(each) if text]
    foreign = [f"untranslated: {t}" for each in shown for t in _texts(each) if t and _foreign(t)]
    return list(dict.fromkeys(cut + foreign))
