"""Making do with a low window, such as a small laptop's at 125 % scale."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from forms.window.widgets import restyle
from forms.window.widgets.shield import shielded

# A dialog leaves so much of the main window's width and height uncovered.
_RIM_ACROSS, _RIM_DOWN = 20, 30


def open_at(dialog: QDialog, width: int, height: int) -> None:
    """Gives the dialog that size, or as much of it as fits over the main window."""
    main: QWidget = dialog
    while parent := main.parentWidget():
        main = parent
    dialog.resize(min(width, main.width() - _RIM_ACROSS), min(height, main.height() - _RIM_DOWN))


def pad(*parts: QWidget, tight: bool) -> None:
    """Buttons, fields and lists are lower with `tight` padding."""
    for part in parts:
        restyle(part, tight=tight)
        # Qt keeps a button's size and a list's rows until it hears of a new style.
        QApplication.sendEvent(part, QEvent(QEvent.Type.StyleChange))
        part.updateGeometry()


class Spare(QWidget):
    """Takes the height that is left over, and shows its part only if that is `least` or more."""

    def __init__(self, part: QWidget, least: int) -> None:
        super().__init__()
        self._part, self._least = part, least
        part.setParent(self)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._part.resize(self.width(), max(self.height(), self._least))
        self._part.setVisible(self.height() >= self._least)
