"""The reports, under headings that say when they are needed."""

from collections.abc import Container

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from forms.window.widgets import theme
from forms.window.widgets.shield import shielded
from reports.content import registry
from reports.language import _


class ReportList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Reports"))
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setStyleSheet("QListWidget::item { padding: 4px 6px; }")
        self.entries: dict[str, QListWidgetItem] = {}
        self._headings: list[tuple[QListWidgetItem, tuple[str, ...]]] = []
        for occasion, names in registry.by_occasion().items():
            heading = QListWidgetItem(_(occasion).upper(), self)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.font(11, QFont.Weight.Bold))
            heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
            heading.setSizeHint(QSize(0, 30 if self._headings else 24))
            self._headings.append((heading, names))
            for name in names:
                self.entries[name] = QListWidgetItem(_(registry.REPORTS[name].title), self)
        self.choose(next(iter(self.entries)))

    @property
    def name(self) -> str:
        return next(name for name, item in self.entries.items() if item is self.currentItem())

    def choose(self, name: str) -> None:
        self.setCurrentItem(self.entries[name])

    def offer(self, offered: Container[str]) -> None:
        for name, item in self.entries.items():
            item.setHidden(name not in offered)
        for heading, names in self._headings:
            heading.setHidden(not any(name in offered for name in names))
            heading.setForeground(QColor(theme.colours().good))

    @shielded
    def moveCursor(
        self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Qt's arrows pass over a heading, but Home and Page Up would stop dead at one."""
        rows = [self.row(item) for item in self.entries.values() if not item.isHidden()]
        if action is QListWidget.CursorAction.MoveHome:
            wanted = 0
        elif (wanted := super().moveCursor(action, modifiers).row()) < 0:
            wanted = self.currentRow()
        row = next((row for row in rows if row >= wanted), rows[-1])
        if row == rows[0]:
            self.scrollToTop()
        return self.model().index(row, 0)
