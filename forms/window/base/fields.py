"""Copying what is typed and chosen on a page to its twin in another language."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QTabBar,
    QTabWidget,
    QWidget,
)

from forms.window.widgets import Choice
from forms.window.widgets.grid import Grid


def twins(old: object, new: object, seen: set[int]) -> Iterator[tuple[QWidget, QWidget]]:
    """The widgets that the two keep under the same names. The order of Qt's children may differ."""
    if type(old) is not type(new) or id(old) in seen:
        return
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        for pair in zip(old, new, strict=False):
            yield from twins(*pair, seen)
    elif isinstance(old, QWidget) and isinstance(new, QWidget) and not old.isWindow():
        seen.add(id(old))
        yield old, new
        for name, part in list(vars(old).items()):
            yield from twins(part, vars(new).get(name), seen)


def copy_choice(old: QWidget, new: QWidget) -> bool:
    """True if the page must be refreshed for it."""
    if isinstance(old, QTabBar | QTabWidget) and isinstance(new, QTabBar | QTabWidget):
        new.setCurrentIndex(old.currentIndex())
    elif isinstance(old, QListWidget) and isinstance(new, QListWidget):
        new.setCurrentRow(old.currentRow())
    elif isinstance(old, Choice) and isinstance(new, Choice) and old.count():
        before = new.currentIndex()
        new.choose(old.value)
        return new.currentIndex() != before
    return False


def copy_typing(old: QWidget, new: QWidget) -> None:
    """A text that the program has filled in stays, since it is in the new language."""
    # Out of sight, a number may be older than the archive's.
    if isinstance(old, QSpinBox) and isinstance(new, QSpinBox) and old.isVisible():
        with QSignalBlocker(new):
            new.setValue(old.value())
    if not (isinstance(old, QLineEdit) and isinstance(new, QLineEdit)):
        return
    if old.text() != new.text() and (old.isModified() or not new.text()):
        new.setText(old.text())
        new.setModified(old.isModified())


def copy_place(old: QWidget, new: QWidget) -> None:
    if isinstance(old, Grid) and isinstance(new, Grid) and old.selected != new.selected:
        new.select(old.key)
        new.select_all(old.selected)
    if isinstance(old, QAbstractScrollArea) and isinstance(new, QAbstractScrollArea):
        new.verticalScrollBar().setValue(old.verticalScrollBar().value())
