"""A list from which a table or a seat is chosen by typing its number."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from forms.window.widgets import Choice
from forms.window.widgets.shield import shielded


class NumberChoice(Choice[int]):
    """Qt's own search would go from 1 to 10 on a "1", and forget a first digit after a while."""

    def __init__(self, name: str, digits: int = 1) -> None:
        super().__init__(name=name)
        self._digits, self.typed = digits, ""
        # Whether the referee has chosen, rather than taken what was offered.
        self.told = False
        self.activated.connect(self._picked)

    def _picked(self) -> None:
        self.typed, self.told = "", True

    def offer_numbered(self, texts: Mapping[int, str]) -> None:
        self.offer({number: f"{number}   {text}" for number, text in texts.items()})
        self.told = False

    @property
    def mistyped(self) -> bool:
        return bool(self.typed) and self.typed.lstrip("0") != str(self.value)

    def type(self, keys: str) -> None:
        self.typed, self.told = keys[-self._digits :], True
        if self.typed.isdecimal():
            self.choose(int(self.typed))

    @shielded
    def focusInEvent(self, event: QFocusEvent) -> None:
        self.typed = ""
        super().focusInEvent(event)

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            self.type(self.typed + event.text())
        elif event.key() == Qt.Key.Key_Backspace:
            self.type(self.typed[:-1])
        else:
            super().keyPressEvent(event)
