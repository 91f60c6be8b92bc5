"""Letters that the font lacks: each is drawn as a stand-in, and its page says which they were."""

import unicodedata
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from reports.language.letters_text import STAND_IN

# Those met since the last page was finished. Each thread draws a document of its own.
_lacking: ContextVar[tuple[str, ...]] = ContextVar("lacking", default=())


def _is_invisible(letter: str) -> bool:
    """Such as a soft hyphen, or what joins and varies emoji."""
    kind = unicodedata.category(letter)
    return kind == "Cf" or (kind == "Mn" and "VARIATION" in unicodedata.name(letter, ""))


@lru_cache(maxsize=4096)
def _composed(text: str) -> str:
    """A letter and its accent become one, where Unicode has one: the font draws those best."""
    own = (" " if letter.isspace() else letter for letter in text if not _is_invisible(letter))
    return unicodedata.normalize("NFC", "".join(own))


class CheckedFont(TTFont):
    """Every text of a PDF is measured and drawn through its font, so none escapes the check."""

    def _printable(self, text: str) -> tuple[str, list[str]]:
        """The text to draw, and the letters that it has stand-ins for."""
        known = self.face.charToGlyph
        if text.isascii() and text.isprintable():
            return text, []
        text = _composed(text)
        lacking = [c for c in text if ord(c) not in known or not c.isprintable()]
        return text.translate(dict.fromkeys(map(ord, lacking), STAND_IN)), lacking

    def stringWidth(self, text: str, size: float, encoding: str = "utf8") -> float:
        return float(super().stringWidth(self._printable(text)[0], size, encoding))

    def splitString(self, text: str, doc: Any, encoding: str = "utf-8") -> Any:
        text, lacking = self._printable(text)
        if lacking:
            _lacking.set(tuple(dict.fromkeys((*_lacking.get(), *lacking))))
        return super().splitString(text, doc, encoding)


def take_lacking() -> tuple[str, ...]:
    """The letters that got a stand-in since the last call."""
    letters = _lacking.get()
    _lacking.set(())
    return letters
