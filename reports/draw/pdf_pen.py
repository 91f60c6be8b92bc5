"""Type and ink for PDFs. Nothing depends on colour."""

import re
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth

from reports.draw.fonts import font_file
from reports.draw.pdf_letters import CheckedFont

REGULAR, MEDIUM, BOLD = "Regular", "Medium", "Bold"
INK, GREY, BAND = colors.HexColor("#14201d"), colors.HexColor("#55605c"), colors.HexColor("#f0f2f1")
MARGIN = 16 * mm


@cache
def register_fonts() -> None:
    for weight in (REGULAR, MEDIUM, BOLD):
        registerFont(CheckedFont(weight, str(font_file(weight))))


def paragraph(
    text: str, size: float, font: str = REGULAR, colour: colors.Color = INK, **more: Any
) -> platypus.Paragraph:
    style = ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.3, textColor=colour, **more
    )
    return platypus.Paragraph(escape(text), style)


def pieces(text: str) -> list[str]:
    """A line may end after each: the words with their spaces, and the halves of a double name.

    Two scores stay together.
    """
    return re.findall(r"-?\d+ : -?\d+(?:\s+|$)|\S+?(?:(?<=\w\w)-(?=\w\w)|\s+|$)", text)


def wrapped(text: str, font: str, size: float, width: float) -> str:
    """A word that is wider than a whole line goes on in the next."""

    def fits(line: str) -> bool:
        return bool(stringWidth(line.rstrip(), font, size) <= width + 0.01)

    if fits(text):
        return text
    lines = []
    for own in text.splitlines():
        lines.append("")
        for piece in pieces(own):
            for part in [piece] if fits(piece) else piece:
                if lines[-1] and not fits(lines[-1] + part):
                    lines.append("")
                lines[-1] += part
    return "\n".join(line.rstrip() for line in lines)


def fitted(text: str, font: str, size: float, width: float) -> float:
    """The largest size, up to `size`, at which the text fits on one line."""
    return min(size, width / max(stringWidth(text, font, 1), 0.001))
