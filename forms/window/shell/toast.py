"""A message that shows for a moment over the page."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from forms.window.widgets import Label

_MILLISECONDS = 4500


class Toast(Label):
    def __init__(self, window: QWidget) -> None:
        super().__init__(wrap=True)
        self.setParent(window)
        self.setObjectName("toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.hide)

    def tell(self, text: str) -> None:
        self.setText(text)
        self.ensurePolished()
        width = min(self.fontMetrics().horizontalAdvance(text) + 48, self.window().width() // 2)
        self.resize(width, self.heightForWidth(width))
        self.place()
        self.show()
        self.raise_()
        self._timer.start()

    def place(self) -> None:
        """Above the row of buttons that most pages end in."""
        window = self.window()
        self.move((window.width() - self.width()) // 2, window.height() - self.height() - 100)
