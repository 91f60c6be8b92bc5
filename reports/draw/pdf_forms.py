"""What is drawn by hand on a PDF: the board, slips, score sheets and table numbers.

Measures are in millimetres from a drawing's top left corner.
"""

import io
from collections.abc import Callable

from reportlab import platypus
from reportlab.lib import colors
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader

from reports.content.report import (
    Diagram,
    Letterhead,
    ScoreSheet,
    Signature,
    Slip,
    TableNumber,
)
from reports.draw.pdf_pen import BAND, BOLD, GREY, INK, MEDIUM, REGULAR, fitted, wrapped
from reports.language import _, terms

WIDTH, HEIGHT = 178, 262
_LEADING = 1.15


def _set(text: str, font: str, size: float, width: float, height: float) -> tuple[float, list[str]]:
    on_one_line = fitted(text, font, size, width)
    while height and size > on_one_line:
        lines = wrapped(text, font, size, width).split("\n")
        if len(lines) * _LEADING * size <= height:
            return size, lines
        size *= 0.95
    return on_one_line, [text]


class Drawing(platypus.Flowable):
    def __init__(
        self, height: float, paint: Callable[["Drawing"], None], width: float = WIDTH
    ) -> None:
        super().__init__()
        self.width, self.height, self._paint = width * mm, height * mm, paint
        self.hAlign = "CENTER"

    def draw(self) -> None:
        self._paint(self)

    def text(
        self,
        x: float,
        y: float,
        room: float,
        text: str,
        size: float,
        font: str = REGULAR,
        *,
        align: float = 0,
        colour: colors.Color = INK,
        height: float = 0,
    ) -> None:
        """Within `room`; `align` is 0 for left, ½ for centred, 1 for right.

        A long text shrinks. Given a `height` around its line, it wraps where that leaves it larger.
        """
        size, lines = _set(text, font, size, room * mm, height * mm)
        self.canv.setFont(font, size)
        self.canv.setFillColor(colour)
        for index, line in enumerate(lines):
            spare = room * mm - self.canv.stringWidth(line, font, size)
            down = (index - (len(lines) - 1) / 2) * _LEADING * size
            self.canv.drawString(x * mm + align * spare, self.height - y * mm - down, line)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: colors.Color | None = None,
        line: float = 0.5,
        edge: colors.Color = GREY,
    ) -> None:
        self.canv.setStrokeColor(edge)
        self.canv.setLineWidth(line)
        self.canv.setFillColor(fill or colors.white)
        self.canv.rect(
            x * mm, self.height - (y + height) * mm, width * mm, height * mm, line > 0, bool(fill)
        )

    def rule(
        self, x: float, y: float, width: float, caption: str = "", *, dashed: bool = False
    ) -> None:
        self.canv.setStrokeColor(GREY)
        self.canv.setLineWidth(0.5)
        self.canv.setDash([3, 3] if dashed else [])
        self.canv.line(x * mm, self.height - y * mm, (x + width) * mm, self.height - y * mm)
        self.canv.setDash([])
        self.text(x, y + 3.6, width, caption, 8, colour=GREY)

    def ring(self, x: float, y: float, radius: float, *, filled: bool) -> None:
        self.canv.setFillColor(GREY)
        self.canv.setStrokeColor(INK)
        self.canv.circle(x * mm, self.height - y * mm, radius * mm, not filled, filled)

    def logo(
        self, png: bytes, x: float, y: float, width: float, height: float, anchor: str
    ) -> None:
        if png:
            self.canv.drawImage(
                ImageReader(io.BytesIO(png)),
                x * mm,
                self.height - (y + height) * mm,
                width * mm,
                height * mm,
                mask="auto",
                preserveAspectRatio=True,
                anchor=anchor,
            )

    def letterhead(self, head: Letterhead) -> None:
        right = self.width / mm
        room = right - 34 if head.logo else right
        self.text(0, 4, room, head.event, 12, MEDIUM)
        self.text(0, 9, room, head.full_byline, 9.5, colour=GREY, height=6.5)
        self.logo(head.logo, right - 30, 0, 30, 16, "ne")

    def ticks(self, x: float, y: float, step: float, captions: list[str]) -> None:
        for index, caption in enumerate(captions):
            self.box(x + index * step, y - 3.3, 4, 4)
            self.text(x + index * step + 5.2, y, step - 6, caption, 8.5)


def letterhead(head: Letterhead, width: float) -> Drawing:
    return Drawing(12, lambda page: page.letterhead(head), width)


def signature(block: Signature) -> Drawing:
    return Drawing(28, lambda page: page.rule(WIDTH - 75, 22, 75, block.caption))


def board(diagram: Diagram) -> Drawing:
    size = len(diagram.layout)
    cell = 100 / size
    left, top = (WIDTH - 100) / 2, 5

    def paint(page: Drawing) -> None:
        for row, marks in enumerate(diagram.layout):
            page.text(left + row * cell, top - 1.5, cell, chr(65 + row), 7, align=0.5, colour=GREY)
            page.text(
                left - 7, top + (row + 0.65) * cell, 5.5, str(row + 1), 7, align=1, colour=GREY
            )
            for column, mark in enumerate(marks):
                x, y = left + column * cell, top + row * cell
                page.box(x, y, cell, cell, None if mark == "." else BAND, 0.2)
                dots = int(mark) if mark.isdigit() else 0
                for dot in range(dots):
                    page.ring(
                        x + cell * (0.5 + 0.19 * (dot - (dots - 1) / 2)),
                        y + cell / 2,
                        0.06 * cell,
                        filled=True,
                    )
                mark = {"T": "3X", "+": "X*"}.get(mark, mark)
                if mark != "." and not dots:
                    page.text(x, y + 0.68 * cell, cell, mark, 1.3 * cell, align=0.5, colour=GREY)
        for row, column in diagram.black:
            page.box(left + column * cell, top + row * cell, cell, cell, INK)
        for row, column, letter, value in diagram.tiles:
            x, y = left + column * cell, top + row * cell
            fresh = (row, column) in diagram.marked
            page.box(
                x, y, cell, cell, colors.lightgrey if fresh else colors.white, 2 if fresh else 1
            )
            page.text(
                x + 0.16 * cell, y + 0.7 * cell, 0.64 * cell, letter, 1.65 * cell, BOLD, align=0.5
            )
            if value is None:
                page.ring(x + cell / 2, y + cell / 2, 0.43 * cell, filled=False)
            else:
                page.text(x, y + 0.92 * cell, 0.94 * cell, str(value), 0.65 * cell, align=1)

        page.text(0, 111, WIDTH, diagram.caption, 10, MEDIUM, align=0.5)

    return Drawing(120 if diagram.caption else 108, paint)


def _seats() -> tuple[str, str]:
    return _("First (starts)"), _("Second")


def slip(block: Slip, head: Letterhead) -> Drawing:
    def paint(page: Drawing) -> None:
        page.text(0, 8, WIDTH, block.place, 13, BOLD)
        # Each player has one ruled row, so that a score cannot be read as the other's.
        for y, name, seat in zip((11, 30), block.names, _seats(), strict=True):
            page.box(0, y, WIDTH, 19)
            page.text(2.5, y + 4, 90, seat, 7, colour=GREY)
            page.text(2.5, y + 9.6, 94, name, 14, MEDIUM)
            page.ticks(2.5, y + 16, 32, [_("Out of time"), _("Resigned"), _("Forfeit")])
            page.box(99, y, 30, 19, line=1.2, edge=INK)
            page.text(101, y + 4, 26, _("Score"), 7, colour=GREY)
            page.text(131, y + 4, 45, _("Signature"), 7, colour=GREY)
        page.text(0, 57, 106, terms.dotted(head.event, head.club), 9, colour=GREY, height=10)
        page.text(108, 58, 19, _("Referee"), 8, align=1, colour=GREY)
        page.rule(129, 58.5, WIDTH - 129)
        page.rule(0, 64, WIDTH, dashed=True)

    return Drawing(HEIGHT / 4, paint)


def score_sheet(block: ScoreSheet, head: Letterhead) -> Drawing:
    line = min(130 / block.moves, 13)

    def side(page: Drawing, x: float, name: str, seat: str) -> None:
        widths = (7, 13, 40, 13, 13)
        page.text(x, 37, 86, seat, 8, colour=GREY)
        page.text(x, 43, 86, name, 13, MEDIUM)
        offset = x
        for width, heading in zip(
            widths, ("#", _("Square"), _("Word"), _("Score"), _("Total")), strict=True
        ):
            page.box(offset, 46, width, 6, BAND)
            page.text(offset + 0.5, 50, width - 1, heading, 8, BOLD, align=0.5)
            for move in range(block.moves):
                page.box(offset, 52 + move * line, width, line)
            offset += width
        for move in range(block.moves):
            page.text(x, 52 + (move + 0.62) * line, 7, str(move + 1), min(9, 2 * line), align=0.5)
        y = 52 + block.moves * line
        for caption, weight in ((_("Leftovers"), 0.5), (_("Final score"), 1.2)):
            page.box(x, y, 60, 11, line=weight)
            page.box(x + 60, y, 26, 11, line=weight)
            page.text(x + 2, y + 6.8, 56, caption, 9, MEDIUM)
            y += 11
        page.text(x, y + 7, 86, _("Penalties, in minutes"), 8, colour=GREY)
        page.ticks(x, y + 13, 17, [str(minutes) for minutes in block.ladder])
        page.ticks(x, y + 20, 43, [f"{_('Overdrawing')}: {block.overdraw}"] * 2)
        page.ticks(x, y + 27, 43, [_("Out of time"), _("Resigned")])
        page.rule(x, 244, 86, _("Signature"))

    def paint(page: Drawing) -> None:
        page.letterhead(head)
        page.text(0, 25, 70, _("Score sheet"), 21, BOLD)
        page.text(72, 25, WIDTH - 72, block.place, 13, MEDIUM, align=1, height=10)
        for x, name, seat in zip((0, 92), block.names, _seats(), strict=True):
            side(page, x, name, seat)
        page.rule(92, 257, 86, terms.dotted(_("Referee"), head.referee))

    return Drawing(HEIGHT, paint)


def table_number(block: TableNumber, head: Letterhead) -> Drawing:
    def paint(page: Drawing) -> None:
        page.box(0, 4, WIDTH, HEIGHT / 2 - 14, line=1.6, edge=INK)
        page.logo(head.logo, 6, 9, 30, 16, "nw")
        page.text(40, 21, WIDTH - 80, _("Table").upper(), 24, MEDIUM, align=0.5, colour=GREY)
        page.text(8, 98, WIDTH - 16, str(block.number), 270, BOLD, align=0.5)
        event = terms.dotted(head.event, head.club)
        page.text(8, 112, WIDTH - 16, event, 14, MEDIUM, align=0.5, height=13)
        page.rule(0, HEIGHT / 2 - 1, WIDTH, dashed=True)

    return Drawing(HEIGHT / 2, paint)
