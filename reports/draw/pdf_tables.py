"""A table drawn on a PDF's pages, with its headings and its legend on each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from reportlab import platypus
from reportlab.lib import colors

from referee.exchange.past.own_cells import DIAGONAL
from reports.content.report import Column, Style, Table
from reports.draw.pdf_fitting import (
    COMPACT,
    EASY,
    LARGEST,
    SCORES,
    Fitting,
    font_of,
    heading_size,
    is_scores,
)
from reports.draw.pdf_pen import BAND, BOLD, GREY, INK, MEDIUM, REGULAR, paragraph, wrapped

_ALIGN = {Style.TEXT: "LEFT", Style.CENTRED: "CENTER", Style.NUMBER: "RIGHT", Style.SIGNED: "RIGHT"}
_RULE, _SHADE = colors.HexColor("#b9c1be"), colors.HexColor("#d5dad8")
_LEADING, _STACKED_LEADING = 1.2, 1.08
# A taller cell goes on in further rows, between which a page may end.
_TALLEST = 170
# So many lines of a heading are on every page. The rest of it comes once, as the first row.
_HEADING_LINES = 8
_WALL_SIZES = range(44, 11, -1)
# A row on the wall grows to fill the page, up to so many times the size of its type.
_MOST_WALL_ROW = 7


class _Stack(platypus.Flowable):
    """A crosstable's cell: each result, with its scores in smaller type below it."""

    def __init__(self, lines: Sequence[str], size: float) -> None:
        super().__init__()
        self._lines, self._size = lines, size
        self.width, self.height = 0, _STACKED_LEADING * size * len(lines)

    def draw(self) -> None:
        for index, line in enumerate(self._lines):
            small = is_scores(line)
            self.canv.setFont(REGULAR if small else MEDIUM, self._size * (SCORES if small else 1))
            self.canv.setFillColor(GREY if small else INK)
            base = self.height - self._size * (_STACKED_LEADING * index + 0.88)
            self.canv.drawCentredString(0, base, line)


class _WithLegend(platypus.Flowable):
    """Each page's part of the table keeps the legend under it."""

    def __init__(self, table: platypus.Flowable, legend: Sequence[str]) -> None:
        super().__init__()
        self._table, self._legend = table, legend
        self._lines = [paragraph(line, 8.5, colour=GREY) for line in legend]

    def _legend_height(self, width: float) -> float:
        return 5 + sum(line.wrap(width, _TALLEST)[1] for line in self._lines)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self._below = aW, self._legend_height(aW)
        self.height = self._table.wrap(aW, aH)[1] + self._below
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[platypus.Flowable]:
        parts = self._table.split(aW, aH - self._legend_height(aW))
        return [_WithLegend(part, self._legend) for part in parts]

    def draw(self) -> None:
        self._table.drawOn(self.canv, 0, self._below)
        top = self._below - 5
        for line in self._lines:
            top -= line.height
            line.drawOn(self.canv, 0, top)


@dataclass(frozen=True)
class _Row:
    """The lines of each cell. `index` is its place among the table's rows and totals."""

    index: int
    cells: Sequence[Sequence[str]]
    height: float
    goes_on: bool = False


@dataclass(frozen=True)
class _Layout:
    table: Table
    fitting: Fitting
    size: float
    room: float
    # Above and below a row's text, in units of the type size.
    air: float

    @cached_property
    def widths(self) -> list[float]:
        return self.fitting.widths(self.size, self.room)

    @cached_property
    def sizes(self) -> list[float]:
        return [each.type_size(self.size) for each in self.fitting.columns]

    def _lines(self, text: str, index: int, font: str, size: float) -> list[str]:
        inner = self.widths[index] - 2 * self.fitting.columns[index].padding(self.size)
        return wrapped(text, font, size, inner).split("\n")

    def _font(self, row: int, index: int) -> str:
        stressed = row == len(self.table.rows) or (row, index) in self.table.stressed
        return font_of(self.table.columns[index], stressed=stressed)

    @cached_property
    def _headings(self) -> list[list[str]]:
        size, columns = heading_size(self.size), enumerate(self.table.columns)
        return [self._lines(column.heading, index, BOLD, size) for index, column in columns]

    @cached_property
    def heading(self) -> _Row:
        size, cells = heading_size(self.size), [x[:_HEADING_LINES] for x in self._headings]
        headed = any(column.heading for column in self.table.columns)
        return _Row(-1, cells, _LEADING * size * max(map(len, cells)) + 8 if headed else 4)

    @cached_property
    def rows(self) -> list[_Row]:
        table, found, most = self.table, [], int(_TALLEST / (_LEADING * self.size))
        leadings = [_STACKED_LEADING if column.stacked else _LEADING for column in table.columns]
        numbered = [*enumerate([*table.shown(), *table.shown(table.totals)])]
        if any(rest := [" ".join(lines[_HEADING_LINES:]) for lines in self._headings]):
            numbered.insert(0, (-1, rest))
        for row, texts in numbered:
            cells = [
                column.lines(text)
                if column.stacked
                else self._lines(text, index, self._font(row, index), self.sizes[index])
                for index, (column, text) in enumerate(zip(table.columns, texts, strict=True))
            ]
            for start in range(0, max(map(len, cells)), most):
                own = [lines[start : start + most] for lines in cells]
                each = zip(own, self.sizes, leadings, strict=True)
                height = max(len(lines) * size * leading for lines, size, leading in each)
                found.append(_Row(row, own, height + 2 * self.air * self.size, goes_on=start > 0))
        return found

    def pages(self, first: float, later: float, level: float = 0) -> int:
        """How many it takes of these heights, if no row is lower than the `level`."""
        count, left = 1, first - self.heading.height
        for height in (max(row.height, level) for row in self.rows):
            if height > left:
                count, left = count + 1, later - self.heading.height
            left -= height
        return count

    def _column_style(self, index: int, column: Column) -> Iterator[Any]:
        whole, size = ((index, 0), (index, -1)), self.sizes[index]
        padding = self.fitting.columns[index].padding(self.size)
        yield "FONT", (index, 1), (index, -1), font_of(column), size, _LEADING * size
        yield "ALIGN", *whole, "RIGHT" if column.flush_right else _ALIGN[column.style]
        yield from ((side, *whole, padding) for side in ("LEFTPADDING", "RIGHTPADDING"))
        if column.ruled and index:
            yield "LINEBEFORE", (index, 1), (index, -1), 0.4, _RULE
        if size < self.size:
            yield "TEXTCOLOR", (index, 1), (index, -1), GREY

    def _row_style(self, place: int, row: _Row) -> Iterator[Any]:
        whole, count = ((0, place), (-1, place)), len(self.table.rows)
        if row.index == count and not row.goes_on:
            yield "LINEABOVE", *whole, 0.9, INK
        if row.index >= count and not row.goes_on:
            # The totals stay with the last row.
            yield "NOSPLIT", (0, place - 1), (-1, place)
        elif row.index % 2 and row.index < count:
            yield "BACKGROUND", *whole, BAND
        if len(self.rows) > count + len(self.table.totals):
            yield "VALIGN", *whole, "TOP"
            yield "TOPPADDING", *whole, self.air * self.size
        for index, (column, lines) in enumerate(zip(self.table.columns, row.cells, strict=True)):
            if (font := self._font(row.index, index)) != font_of(column):
                yield "FONTNAME", (index, place), (index, place), font
            if column.stacked and DIAGONAL in lines:
                yield "BACKGROUND", (index, place), (index, place), _SHADE

    def drawn(self, level: float = 0) -> platypus.Flowable:
        size, whole = heading_size(self.size), ((0, 0), (-1, -1))
        style: list[Any] = [
            ("TEXTCOLOR", *whole, INK),
            ("VALIGN", *whole, "MIDDLE"),
            *((side, *whole, 0) for side in ("TOPPADDING", "BOTTOMPADDING")),
            ("FONT", (0, 0), (-1, 0), BOLD, size, _LEADING * size),
            ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
            ("BOTTOMPADDING", (0, 0), (-1, 0), 4),
            ("LINEBELOW", (0, 0), (-1, 0), 0.9, INK),
            ("LINEBELOW", (0, -1), (-1, -1), 0.4, GREY),
        ]
        for index, column in enumerate(self.table.columns):
            style += self._column_style(index, column)
        # Plain strings, unlike paragraphs, are never parsed as markup.
        cells: list[list[Any]] = [["\n".join(lines) for lines in self.heading.cells]]
        for place, row in enumerate(self.rows, 1):
            style += self._row_style(place, row)
            own = zip(self.table.columns, row.cells, strict=True)
            cells.append([_Stack(x, self.size) if c.stacked else "\n".join(x) for c, x in own])
        heights = [self.heading.height, *(max(row.height, level) for row in self.rows)]
        table = platypus.LongTable(cells, self.widths, heights, repeatRows=1, style=style)
        return _WithLegend(table, self.table.legend) if self.table.legend else table


def for_wall(table: Table, room: float, first: float, later: float) -> platypus.Flowable:
    """As large as the fewest pages allow. `first` and `later` are the heights of those pages."""
    fitting = Fitting(table)
    sizes: list[float] = [size for size in _WALL_SIZES if fitting.needed(size, 0) <= room]
    layouts = [_Layout(table, fitting, size, room, 0.2) for size in sizes or [fitting.size(room)]]
    fewest = layouts[-1].pages(first, later)

    def holds(layout: _Layout) -> bool:
        return layout.pages(first, later) <= fewest and len(layout.rows) <= len(layouts[-1].rows)

    within = [*takewhile(holds, reversed(layouts))]
    # Names on one line are worth a slightly smaller type.
    whole = (each for each in within if fitting.needed(each.size) <= room)
    best = max(
        (each for each in whole if each.size > 0.85 * within[-1].size),
        key=lambda each: each.size,
        default=within[-1],
    )
    levels = range(int(_MOST_WALL_ROW * best.size), 0, -1)
    return best.drawn(next((own for own in levels if best.pages(first, later, own) <= fewest), 0))


def tables(
    table: Table, fitting: Fitting, room: float, *, small: bool, tight: float
) -> Iterator[platypus.Flowable]:
    """The table whole or, if it is too wide, its parts. Unless it is 0, `tight` is its air."""
    parts = fitting.parts(room)
    for kept in parts:
        own = table.with_columns(kept) if parts[1:] else table
        fitted = Fitting(own) if parts[1:] else fitting
        largest = EASY if small else COMPACT if table.compact or tight else LARGEST
        roomy = len(table.rows) < 20 and largest == LARGEST
        size, air = min(fitted.size(room), largest), tight or (0.45 if roomy else 0.28)
        yield _Layout(own, fitted, size, room, air).drawn()
