"""A knock-out's bracket on a PDF. Measures are in millimetres."""

from itertools import pairwise

from reportlab.lib.units import mm

from reports.content.report import BracketChart, MatchBox
from reports.draw.pdf_forms import Drawing
from reports.draw.pdf_pen import BAND, BOLD, GREY, REGULAR

_TOP, _GAP, _WIDEST, _TALLEST, _ROW = 8, 7, 105, 26, 16.5


def bracket(chart: BracketChart, room: float) -> Drawing:
    """`room` is the page's width."""
    columns = len(chart.headings)
    width = min((room - (columns - 1) * _GAP) / columns, _WIDEST)
    step = max(min(_ROW * 8 / chart.rows, _TALLEST), _ROW)
    line = 0.3 * step

    def paint(page: Drawing) -> None:
        for column, heading in enumerate(chart.headings):
            page.text(column * (width + _GAP), 5, width, heading, 11, BOLD)
        for box in chart.boxes:
            left, middle = box.column * (width + _GAP), _TOP + box.row * step
            _match(page, box, left, middle - line, width, line)
            if box.leads_to is not None:
                bend, end = left + width + _GAP / 2, _TOP + box.leads_to * step
                corners = [
                    (left + width, middle),
                    (bend, middle),
                    (bend, end),
                    (bend + _GAP / 2, end),
                ]
                points = [(x * mm, page.height - y * mm) for x, y in corners]
                page.canv.lines([(*a, *b) for a, b in pairwise(points)])

    return Drawing(_TOP + chart.rows * step, paint, room)


def _match(
    page: Drawing, box: MatchBox, left: float, top: float, width: float, line: float
) -> None:
    size = min(1.75 * line, 11.5)
    page.text(left, top - 1, width, box.caption, 0.75 * size, colour=GREY)
    for index, side in enumerate(box.lines):
        y, font = top + index * line, BOLD if side.won else REGULAR
        page.box(left, y, width, line, BAND if side.won else None)
        base, right = y + line / 2 + 0.125 * size, left + width - 1.5
        end = right - 7 if side.points else right
        scores = min(page.canv.stringWidth(side.scores, REGULAR, 0.9 * size) / mm, 0.35 * width)
        page.text(left + 0.5, base, 4.5, side.seed, 0.75 * size, align=0.5, colour=GREY)
        page.text(left + 5.5, base, end - scores - left - 7, side.name, size, font)
        page.text(end - scores, base, scores or 1, side.scores, 0.9 * size, align=1)
        page.text(right - 5.5, base, 5.5, side.points, size, font, align=1)
