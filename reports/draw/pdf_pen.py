"""Type and ink for PDFs. Nothing depends on colour."""

from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from reports.draw.fonts import font_file

REGULAR, MEDIUM, BOLD = "Regular", "Medium", "Bold"
INK, GREY, BAND = colors.HexColor("#14201d"), colors.HexColor("#55605c"), colors.HexColor("#f0f2f1")
MARGIN = 16 * mm


@cache
def register_fonts() -> None:
    for weight in (REGULAR, MEDIUM, BOLD):
        registerFont(TTFont(weight, str(font_file(weight))))


def paragraph(
    text: str, size: float, font: str = REGULAR, colour: colors.Color = INK, **more: Any
) -> platypus.Paragraph:
    style = ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.3, textColor=colour, **more
    )
    return platypus.Paragraph(escape(text), style)


def wrapped(text: str, font: str, size: float, width: float) -> str:
    if stringWidth(text, font, size) <= width + 0.01:
        return text
    lines = []
    for line in simpleSplit(text, font, size, width + 0.01):
        while len(line) > 1 and stringWidth(line, font, size) > width + 0.01:
            cut = max(int(len(line) * width / stringWidth(line, font, size)) - 1, 1)
            lines.append(line[:cut])
            line = line[cut:]
        lines.append(line)
    return "\n".join(lines)


def fitted(text: str, font: str, size: float, width: float) -> float:
    """The largest size, up to `size`, at which the text fits on one line."""
    return min(size, width / max(stringWidth(text, font, 1), 0.001))
