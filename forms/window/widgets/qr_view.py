"""A QR code on the screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from forms.window.widgets.shield import shielded
from reports.draw import qr


class QrView(QWidget):
    def __init__(self, side: int, name: str) -> None:
        super().__init__()
        self.text = ""
        self._rows: list[list[bool]] = []
        self.setFixedSize(side, side)
        self.setAccessibleName(name)

    def show_text(self, text: str) -> None:
        if text != self.text:
            self.text, self._rows = text, qr.rows(text) if text else []
            self.update()
        self.setVisible(bool(text))

    @shielded
    def paintEvent(self, event: QPaintEvent) -> None:
        """Black on white in either theme, and in whole pixels, as cameras want it."""
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            dot = self.width() // max(len(self._rows), 1)
            rim = (self.width() - dot * len(self._rows)) // 2
            for y, dots in enumerate(self._rows):
                for x in (x for x, dark in enumerate(dots) if dark):
                    painter.fillRect(rim + x * dot, rim + y * dot, dot, dot, Qt.GlobalColor.black)
