"""The size of a table's type and the widths of its columns, for the room that a page has."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from reportlab.pdfbase.pdfmetrics import stringWidth

from reports.content.report import Column, Style, Table
from reports.draw.pdf_pen import BOLD, MEDIUM, REGULAR, pieces

LARGEST, COMPACT, EASY = 11.0, 9.5, 8.5
# A crosstable stays upright down to the first size. Below the second, a table comes in parts.
_SMALLEST_UPRIGHT, _SMALLEST = 7.5, 6.5
# These are in units of the type size, and the first two are widths to which a text may wrap.
_SHORT_TEXT, _LONG_TEXT, _LONG_WORD = 12, 14, 9
_PADDING, _TIGHT = 0.55, 0.3
SCORES = 0.86


def font_of(column: Column, *, stressed: bool = False) -> str:
    return BOLD if stressed else MEDIUM if column.strong else REGULAR


def is_scores(line: str) -> bool:
    """Whether that line of a crosstable's cell has the scores, which are smaller."""
    return ":" in line


@dataclass(frozen=True)
class Measured:
    """A column at type size 1: its widest text, its longest word and its heading's."""

    column: Column
    text: float
    word: float
    heading: float

    def type_size(self, size: float) -> float:
        """On the wall, a minor column grows at a third of the pace."""
        return (
            min(size, LARGEST + (size - LARGEST) / 3 - 1)
            if self.column.minor and size > LARGEST
            else size
        )

    def padding(self, size: float) -> float:
        return (_TIGHT if self.column.stacked else _PADDING) * min(self.type_size(size), LARGEST)

    def width(self, size: float, wrapped_to: float | None = None) -> float:
        """`wrapped_to` is in units of the type size. Figures never wrap."""
        wraps = wrapped_to is not None and (
            self.column.style is Style.TEXT or self.text > _LONG_WORD
        )
        text = (
            min(self.text, max(wrapped_to or 0, min(self.word, _LONG_WORD))) if wraps else self.text
        )
        own = max(text * self.type_size(size), self.heading * heading_size(size))
        return own + 2 * self.padding(size)


def heading_size(size: float) -> float:
    return 0.85 * min(size, LARGEST + (size - LARGEST) / 8)


def _measured(table: Table) -> list[Measured]:
    found, rows = [], [*table.shown(), *table.shown(table.totals)]
    bold = {index for _row, index in table.stressed}
    for index, column in enumerate(table.columns):
        # Some Cyrillic letters are narrower in bold, so each weight in use is measured.
        fonts = {font_of(column), font_of(column, stressed=index in bold or bool(table.totals))}
        lines = {line for row in rows for line in column.lines(row[index])}
        widths = [
            stringWidth(line, font, SCORES if column.stacked and is_scores(line) else 1)
            for line in lines
            for font in fonts
        ]
        pieced = {word.rstrip() for line in lines for word in pieces(line)}
        words = [stringWidth(word, font, 1) for word in pieced for font in fonts]
        heading = [stringWidth(word.rstrip(), BOLD, 1) for word in pieces(column.heading)]
        # A grid's columns are as wide as each other, and wide enough to write in.
        least = 1.6 if column.stacked else 0
        text, word = max([least, *widths]), max(words, default=0)
        found.append(Measured(column, text, word, min(max(heading, default=0), _LONG_WORD)))
    cell = max((each.text for each in found if each.column.stacked), default=0)
    return [replace(each, text=cell) if each.column.stacked else each for each in found]


@dataclass(frozen=True)
class Fitting:
    """Of one table or, so that they line up, of all a report's tables with the same columns."""

    table: Table

    @cached_property
    def columns(self) -> list[Measured]:
        return _measured(self.table)

    def needed(self, size: float, wrapped_to: float | None = None) -> float:
        return sum(each.width(size, wrapped_to) for each in self.columns)

    def fits(self, room: float, *, tight: bool) -> bool:
        """At a size that is easy to read, or a little less if `tight`, where long texts wrap."""
        if tight or any(column.stacked for column in self.table.columns):
            return self.needed(_SMALLEST_UPRIGHT, _SHORT_TEXT) <= room
        return self.needed(EASY, _LONG_TEXT) <= room

    def size(self, room: float) -> float:
        """One long name wraps, rather than shrink the whole table."""
        whole, short, least = (room / self.needed(1, to) for to in (None, _SHORT_TEXT, 0))
        return min(max(whole, EASY), max(short, _SMALLEST), least, LARGEST)

    def widths(self, size: float, room: float) -> list[float]:
        """The longest texts wrap first, and spare room goes mostly to text."""
        wrapped_to = max(each.text for each in self.columns)
        while wrapped_to > 1 and self.needed(size, wrapped_to) > room:
            wrapped_to *= 0.97
        widths = [each.width(size, wrapped_to) for each in self.columns]
        shares = [each.width(size) - own for each, own in zip(self.columns, widths, strict=True)]
        if not any(shares):
            widths = self._with_whole_headings(widths, size, room)
            shares = [3 if each.column.style is Style.TEXT else 1 for each in self.columns]
        spare = (room - sum(widths)) / sum(shares)
        return [own + spare * share for own, share in zip(widths, shares, strict=True)]

    def _with_whole_headings(self, widths: list[float], size: float, room: float) -> list[float]:
        """Each on one line, if there is room for all of them."""
        whole = [
            stringWidth(each.column.heading, BOLD, heading_size(size)) + 2 * each.padding(size)
            for each in self.columns
        ]
        wider = [max(both) for both in zip(widths, whole, strict=True)]
        return wider if sum(wider) <= room else widths

    def parts(self, room: float) -> list[list[int]]:
        """The columns of each. A table too wide to read is cut up, with the names in every part."""
        named, count = self.table.naming_columns, len(self.columns)
        if self.needed(_SMALLEST, 0) <= room:
            return [list(range(count))]
        widths = [each.width(_SMALLEST_UPRIGHT, _SHORT_TEXT) for each in self.columns]
        left, rest = room - sum(widths[:named]), sum(widths[named:])
        even = min(rest / ceil(rest / left) + max(widths[named:]), left)
        found, used = [list(range(named))], 0.0
        for index in range(named, count):
            if used and used + widths[index] > even:
                found, used = [*found, list(range(named))], 0.0
            found[-1].append(index)
            used += widths[index]
        return found
