"""A diploma: a border of the board's squares, the game's name in tiles, and the club's words.

Measures are in millimetres from the top left corner of the sheet.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from reportlab.lib import colors
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth

from lexicon.alphabet import Script, spell
from reports.content.report import Diploma, Emphasis, Letterhead
from reports.draw.fonts import font_file
from reports.draw.pdf_forms import HEIGHT, Drawing
from reports.draw.pdf_letters import CheckedFont
from reports.draw.pdf_pen import BOLD, GREY, INK, MEDIUM, REGULAR, fitted, wrapped

_LIGHT, _ITALIC = "Light", "Italic"
_GREEN, _GOLD, _IVORY = map(colors.HexColor, ("#12463a", "#a8843a", "#faf1d8"))
_MEDALS = {1: _GOLD, 2: colors.HexColor("#848d92"), 3: colors.HexColor("#a2633c")}
_SHEET_WIDTH, _SHEET_HEIGHT, _MIDDLE = 210, 297, 105
# The border is a ring of squares, far enough from the edge for any printer.
_SQUARE, _ACROSS, _DOWN = 4.15, 45, 65
_LEFT, _TOP = (_SHEET_WIDTH - _ACROSS * _SQUARE) / 2, (_SHEET_HEIGHT - _DOWN * _SQUARE) / 2
_ROOM, _GAP = 150, 2
_TEXT_TOP, _TEXT_HEIGHT = 108, 112
_TYPE = {
    Emphasis.NAME: (BOLD, 36, INK),
    Emphasis.HONOUR: (MEDIUM, 24, _GREEN),
    Emphasis.DETAILS: (REGULAR, 17, _GREEN),
    Emphasis.PRIZE: (_ITALIC, 21, _GREEN),
    Emphasis.STRONG: (MEDIUM, 18, INK),
    Emphasis.PLAIN: (_ITALIC, 14, INK),
    Emphasis.QUIET: (REGULAR, 14, GREY),
}
# A line shrinks by this much to stay whole, and wraps beyond that.
_SHRINKS_TO = 0.8


class _Line(NamedTuple):
    text: str
    font: str
    size: float
    colour: colors.Color
    height: float


@cache
def _register_fonts() -> None:
    for weight in (_LIGHT, _ITALIC):
        registerFont(CheckedFont(weight, str(font_file(weight))))


def _polygon(page: Drawing, corners: list[tuple[float, float]], colour: colors.Color) -> None:
    path = page.canv.beginPath()
    for index, (x, y) in enumerate(corners):
        (path.lineTo if index else path.moveTo)(x * mm, page.height - y * mm)
    path.close()
    page.canv.setFillColor(colour)
    page.canv.drawPath(path, stroke=0, fill=1)


def _star(
    page: Drawing, x: float, y: float, radii: tuple[float, float], points: int, colour: colors.Color
) -> None:
    """With two points and equal radii, it is a diamond."""
    turns = [(radii[step % 2], math.pi * step / points) for step in range(2 * points)]
    _polygon(page, [(x + r * math.sin(turn), y - r * math.cos(turn)) for r, turn in turns], colour)


def _frame(page: Drawing, inset: float, weight: float, colour: colors.Color) -> None:
    left, top = _LEFT + inset, _TOP + inset
    width, height = _SHEET_WIDTH - 2 * left, _SHEET_HEIGHT - 2 * top
    page.box(left, top, width, height, line=weight, edge=colour)


def _border(page: Drawing) -> None:
    _frame(page, _SQUARE / 2, _SQUARE * mm, _GREEN)
    for column in range(_ACROSS):
        at_the_side = column in (0, _ACROSS - 1)
        for row in range(_DOWN) if at_the_side else (0, _DOWN - 1):
            x, y = _LEFT + (column + 0.5) * _SQUARE, _TOP + (row + 0.5) * _SQUARE
            radius, colour = (0.5, _IVORY) if (row + column) % 2 else (1.35, _GOLD)
            _star(page, x, y, (radius, radius), 2, colour)
    _frame(page, -1.3, 0.9, _GOLD)
    _frame(page, _SQUARE + 1.3, 0.9, _GOLD)
    _frame(page, _SQUARE + 2.6, 0.3, _GREEN)
    for x in (_LEFT + 3.4, _SHEET_WIDTH - _LEFT - 3.4):
        for y in (_TOP + 3.4, _SHEET_HEIGHT - _TOP - 3.4):
            _tile(page, x, y, 11)
            _star(page, x, y, (3.7, 1.5), 8, _GREEN)


def _tile(page: Drawing, x: float, y: float, side: float) -> None:
    """Around its middle."""
    page.canv.setFillColor(_IVORY)
    page.canv.setStrokeColor(_GOLD)
    page.canv.setLineWidth(0.9)
    corner = (x - side / 2) * mm, page.height - (y + side / 2) * mm
    page.canv.roundRect(*corner, side * mm, side * mm, side / 8 * mm, fill=1)


def _tiles(page: Drawing, y: float, script: Script) -> None:
    letters, side, step = spell("KVIZOVKA", script), 9, 10.2
    for index, letter in enumerate(letters):
        x = _MIDDLE + (index - (len(letters) - 1) / 2) * step
        _tile(page, x, y, side)
        page.text(x - side / 2, y + 2, side, letter, 16, BOLD, align=0.5, colour=_GREEN)
    for way in (-1, 1):
        near, far = _MIDDLE + way * 46, _MIDDLE + way * 70
        _star(page, near, y, (1.3, 1.3), 2, _GOLD)
        _polygon(page, [(near + way * 3, y - 0.3), (far, y), (near + way * 3, y + 0.3)], _GOLD)


def _seal(page: Drawing, y: float, medal: int) -> None:
    """It shows the place, or a star for an award."""
    colour = _MEDALS.get(medal, _GREEN)
    for way in (-1, 1):
        ribbon = ((1, 6), (5.5, 22), (8.2, 18), (12.4, 19.6), (8, 4))
        _polygon(page, [(_MIDDLE + way * across, y + down) for across, down in ribbon], _GREEN)
    _star(page, _MIDDLE, y, (13.5, 12.3), 32, colour)
    page.canv.setFillColor(_IVORY)
    page.canv.setStrokeColor(_IVORY)
    page.canv.setLineWidth(0.5)
    for radius, fill in ((10.8, 0), (9.6, 1)):
        page.canv.circle(_MIDDLE * mm, page.height - y * mm, radius * mm, fill=fill)
    if medal:
        page.text(_MIDDLE - 7, y + 4, 14, str(medal), 32, BOLD, align=0.5, colour=_GREEN)
    else:
        _star(page, _MIDDLE, y, (7, 2.8), 5, _GOLD)


def _set(text: str, font: str, size: float, colour: colors.Color, room: float) -> list[_Line]:
    """A text that wraps has lines of even length."""
    size = max(fitted(text, font, size, room), size * _SHRINKS_TO)
    lines = wrapped(text, font, size, room).split("\n")
    longest_word = max((stringWidth(word, font, size) for word in text.split()), default=room)
    while len(lines) > 1 and (room := room - 3 * mm) > longest_word:
        narrower = wrapped(text, font, size, room).split("\n")
        if len(narrower) > len(lines):
            break
        lines = narrower
    return [_Line(line, font, size, colour, 1.3 * size / mm) for line in lines]


def _column(
    page: Drawing,
    top: float,
    height: float,
    texts: Sequence[tuple[str, str, float, colors.Color]],
    *,
    left: float = _MIDDLE - _ROOM / 2,
    room: float = _ROOM,
    gap: float = _GAP,
    sunk: float = 0.5,
) -> None:
    """In type that is as much smaller as it needs to be. `sunk` is the spare room's share above."""
    scale = 1.0
    while True:
        parts = [_set(text, font, scale * size, ink, room * mm) for text, font, size, ink in texts]
        gaps = scale * gap * (len(parts) - 1)
        if (spare := height - gaps - sum(line.height for part in parts for line in part)) >= 0:
            break
        scale *= 0.93
    y = top + sunk * spare
    for part in parts:
        for text, font, size, ink, step in part:
            page.text(left, y + 0.76 * step, room, text, size, font, align=0.5, colour=ink)
            y += step
        y += scale * gap


def _signatures(page: Drawing, block: Diploma) -> None:
    for x, (role, name) in zip((30, 128), block.signers, strict=False):
        if role or name:
            page.rule(x, 249, 52)
            texts = [(role, MEDIUM, 10, INK), (name, REGULAR, 10, GREY)]
            _column(page, 250.5, 15, texts, left=x, room=52, gap=0, sunk=0)


def diploma(block: Diploma, head: Letterhead) -> Drawing:
    _register_fonts()
    lines = list(block.lines)
    while lines and not lines[-1][0]:
        lines.pop()

    def paint(page: Drawing) -> None:
        # It takes the whole sheet, and not only the room within the margins.
        left, top = page.canv.absolutePosition(0, page.height)
        page.canv.translate(-left, _SHEET_HEIGHT * mm - top)
        _border(page)
        page.logo(head.logo, _MIDDLE - 30, 27, 60, 23, "c")
        # Without a logo, the words move up into its room.
        rise = 0 if head.logo else 8 if head.club else 14
        _column(page, 51 - 1.6 * rise, 11, [(head.club, MEDIUM, 13, _GREEN)])
        _column(page, 64 - rise, 29, [(block.heading.upper(), _LIGHT, 62, _GREEN)])
        _tiles(page, 100 - rise, block.script)
        texts = [(text, *_TYPE[emphasis]) for text, emphasis in lines]
        _column(page, _TEXT_TOP - rise, _TEXT_HEIGHT + rise, texts)
        _seal(page, 238, block.medal)
        _signatures(page, block)
        _column(page, 265, 8, [(head.byline, REGULAR, 11, GREY)])

    return Drawing(HEIGHT, paint)
