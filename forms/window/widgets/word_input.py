"""A field for words, which any of the referee's keyboards can fill."""

import re

from forms.window.widgets import Input, tip
from reports.language import _

# X and Y are only English tiles, so these pairs can mean nothing else.
_PAIRS = {"CX": "Č", "CY": "Ć", "DX": "Đ", "SX": "Š", "ZX": "Ž"}
_PAIR = re.compile("|".join(_PAIRS))


class WordInput(Input):
    def __init__(self, hint: str = "", role: str = "word", name: str = "") -> None:
        super().__init__(hint, name=name)
        self.setProperty("role", role)
        self.english = False
        self.setMaxLength(80)
        self.setToolTip(
            tip(_("On an English keyboard: CX is Č, CY is Ć, DX is Đ, SX is Š, ZX is Ž."))
        )
        self.textEdited.connect(self._convert)

    def _convert(self, text: str) -> None:
        converted = text.upper()
        if not self.english:
            converted = _PAIR.sub(lambda pair: _PAIRS[pair[0]], converted)
        if converted != text:
            from_end = len(text) - self.cursorPosition()
            self.setText(converted)
            self.setCursorPosition(len(converted) - from_end)
            self.setModified(True)

    def type(self, text: str) -> None:
        self.setFocus()
        self.deselect()
        self.insert(text)
