"""A reader's remarks on a file, which may be many."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from forms.window.widgets import Notice
from forms.window.widgets.shield import shielded


class RemarksBox(QScrollArea):
    """As tall as its text, up to a few lines. Hidden while there is none."""

    def __init__(self, most_lines: int = 5) -> None:
        super().__init__()
        self._most_lines = most_lines
        self.notice = Notice()
        self.setWidget(self.notice)
        self.setWidgetResizable(True)
        self.hide()

    def text(self) -> str:
        return self.notice.text()

    def say(self, texts: Sequence[str], tone: str = "warn") -> None:
        self.notice.say("\n".join(texts), tone)
        self.setVisible(bool(texts))
        self._fit()

    def _fit(self) -> None:
        most = self._most_lines * self.fontMetrics().lineSpacing() + 20
        needed = self.notice.heightForWidth(self.width()) + 2 * self.frameWidth()
        self.setFixedHeight(max(min(needed, most), 0))

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
