"""The timetable on the hall display: a page of its own, and a band under every other page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from forms.window.widgets import CENTRE, theme
from reports.language.timetable_text import TimetableText

# An announcement of more letters than this gets two lines in the band.
_ONE_LINE = 60


def _shares(said: TimetableText) -> tuple[float, float]:
    """Of the screen's height, for the band's start and its announcement."""
    announcement = 0.125 if len(said.announcement) > _ONE_LINE else 0.08
    return 0.085 * bool(said.start), announcement * bool(said.announcement)


def band_share(said: TimetableText) -> float:
    return sum(_shares(said))


def paint_band(painter: QPainter, screen: QRectF, said: TimetableText, fill: str, ink: str) -> None:
    start, announcement = _shares(said)
    top = 1 - start - announcement
    painter.fillRect(screen.adjusted(0, top * screen.height(), 0, 0), QColor(fill))
    _write(painter, screen, (top, start), said.line, 0.06, ink)
    _write(painter, screen, (top + start, announcement), said.announcement, 0.05, ink)


def paint_page(painter: QPainter, screen: QRectF, said: TimetableText, gold: str, ink: str) -> None:
    parts = [
        (said.start, 0.14, 0.085, ink),
        (said.countdown, 0.36, 0.3, gold),
        (said.announcement, 0.28, 0.07, ink) if said.start else (said.announcement, 0.7, 0.11, ink),
    ]
    parts = [part for part in parts if part[0]]
    top = 0.55 - sum(height for _text, height, _size, _colour in parts) / 2
    for text, height, size, colour in parts:
        _write(painter, screen, (top, height), text, size, colour)
        top += height


def _write(
    painter: QPainter,
    screen: QRectF,
    span: tuple[float, float],
    text: str,
    size: float,
    colour: str,
) -> None:
    """The span's top and height, and the size, are shares. The text wraps, and shrinks to fit."""
    top, height = (share * screen.height() for share in span)
    area = QRectF(0.03 * screen.width(), top, 0.94 * screen.width(), height)
    flags = CENTRE | Qt.TextFlag.TextWordWrap
    pixels = round(size * screen.height())
    while text and pixels > 6:
        needed = QFontMetricsF(theme.font(pixels, QFont.Weight.Medium)).boundingRect(
            area, flags, text
        )
        if needed.width() <= area.width() and needed.height() <= area.height():
            break
        pixels = int(pixels * 0.94)
    painter.setFont(theme.font(pixels, QFont.Weight.Medium))
    painter.setPen(QColor(colour))
    painter.drawText(area, flags, text)
