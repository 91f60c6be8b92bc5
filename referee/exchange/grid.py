"""Any table that people save or paste (CSV, text, xlsx, xls, ods) as rows of tidy text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from lexicon.alphabet import search_key
from referee.exchange import aligned, workbook
from referee.exchange.files import (
    LARGEST_FILE,
    MOST_ROWS,
    decode,
    lines_of,
    plain_line_ends,
    read_bytes,
    without_colours,
)
from referee.exchange.remarks import Note, remark
from referee.exchange.sheet_marks.marks import NOT_CALCULATED
from referee.exchange.workbook_cells import Sheet as Cells
from referee.fields import tidy
from referee.refusal import Code, Refusal, at

T = TypeVar("T")

# The hidden sheet in which our own workbooks keep what is not for reading.
OWN_SHEET = "kvizovka"
MOST_COLUMNS = 1_000
MOST_TEXT_CELLS = 1_000_000

_SEPARATORS = "\t;|,"
# "#;Ime" is a heading, "#1" a number, and "#REF!" a spreadsheet's error in a real row.
_COMMENT = re.compile(r"\s*#(?! ?[\t;|,\d]|N/[AD]|NV\b|[A-Z/0]+[!?]|##)")
# A spreadsheet translates these, and shows ### for a number that does not fit.
_ERROR = re.compile(r"#(?:N/[AD]|NV|Н/Д|[^\W\d][\w/]{1,15}[!?]|##+)|Err:\d{3}")
_NOT_OF_A_KEY = re.compile(r"[^A-Z0-9#]")
_LONGEST_HEADING = 200
_MOST_LISTED = 10


class Row(NamedTuple):
    """`line` is where the user finds it in the file."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


class Book(NamedTuple):
    """The sheets that hold anything. Text has one, with no name."""

    sheets: list[Sheet]
    hidden: list[Sheet]


def read_sheets(path: Path, largest: int = LARGEST_FILE, most: int = MOST_ROWS) -> list[list[Row]]:
    return [sheet.rows for sheet in read_book(path, largest, most).sheets]


def read_book(path: Path, largest: int = LARGEST_FILE, most: int = MOST_ROWS) -> Book:
    """Empty rows and # comments are left out, and so is what a visible sheet hides."""
    book = Book([], [])
    with at(file=path):
        data = read_bytes(path, largest)
        if data.startswith(workbook.MARKS):
            for sheet in workbook.read(data, most):
                _add_sheet(book, sheet)
        elif rows := text_rows(decode(data), most):
            book.sheets.append(Sheet("", rows))
        if not book.sheets:
            raise Refusal(Code.ALL_HIDDEN if book.hidden else Code.FILE_EMPTY)
    return book


def _add_sheet(book: Book, sheet: Cells) -> None:
    name, rows = sheet.name, _rows(enumerate(sheet.cells, 1))
    if not rows:
        return
    if sheet.hidden:
        book.hidden.append(Sheet(name, rows))
        if name != OWN_SHEET:
            remark(Note.HIDDEN_SHEET, name=name)
        return
    shown = _shown(sheet, rows)
    (book.sheets if shown else book.hidden).append(Sheet(name, shown or rows))
    if sheet.unmarked:
        remark(Note.HIDDEN_UNKNOWN)
    if line := next((row.line for row in shown if NOT_CALCULATED in row.cells), None):
        remark(Note.NOT_CALCULATED, line)


def _shown(sheet: Cells, rows: list[Row]) -> list[Row]:
    """What the user sees of a sheet."""
    if lines := [str(row.line) for row in rows if row.line - 1 in sheet.hidden_rows]:
        remark(Note.HIDDEN_ROWS, name=sheet.name, rows=_listed(lines))
        rows = [row for row in rows if row.line - 1 not in sheet.hidden_rows]
    if hidden := {n for n in sheet.hidden_columns if any(row.cells[n] for row in rows)}:
        names = [_column_name(n) for n in sorted(hidden)]
        remark(Note.HIDDEN_COLUMNS, name=sheet.name, columns=_listed(names))
        rows = _rows((n, [c for i, c in enumerate(cells) if i not in hidden]) for n, cells in rows)
    return rows


def _column_name(index: int) -> str:
    return (_column_name(index // 26 - 1) if index > 25 else "") + chr(ord("A") + index % 26)


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST_LISTED] + ["…"] * (len(names) > _MOST_LISTED))


def _rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows = (Row(line, tuple(map(tidy, cells))) for line, cells in numbered)
    return [row for row in rows if any(row.cells)]


def text_rows(text: str, most: int = MOST_ROWS) -> list[Row]:
    text = without_colours(text).replace("\0", "").replace("\N{NO-BREAK SPACE}", " ")
    lines = lines_of(plain_line_ends(text), most)
    hint = re.fullmatch(r'(?i)"?sep=(.)"?\W*', lines[0])
    # Blanked, not removed, so that line numbers stay true.
    lines = ["" if _COMMENT.match(line) else line for line in lines]
    if hint:
        lines[0] = ""
    elif rated := aligned.rating_list(lines):
        return _rows(enumerate(rated, 1))
    separator = hint[1] if hint else _separator(lines)
    if separator is None:
        return _rows((n, _unquoted(line)) for n, line in enumerate(lines, 1))
    if separator == " ":
        return _rows(_limited(enumerate(aligned.cells_of(lines), 1)))
    return _rows(_limited(_separated(lines, separator)))


def _separated(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=separator != "\t"
    )
    line = 1
    try:
        for cells in reader:
            # A cell that swallowed whole rows had a quote that was never closed.
            if reader.line_num > line and any(separator in c.partition("\n")[2] for c in cells):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        with at(line=line):
            raise Refusal(Code.BAD_QUOTES) from None


def _limited(numbered: Iterable[tuple[int, Sequence[str]]]) -> Iterator[tuple[int, Sequence[str]]]:
    """A long table may have fewer columns. Empty ones at the right do not count."""
    kept, width = [], 0
    for line, cells in numbered:
        if any(cells):
            kept.append((line, cells))
            if any(cells[width:]):
                width = max(n for n, cell in enumerate(cells, 1) if cell)
            if width > (most := min(MOST_COLUMNS, MOST_TEXT_CELLS // len(kept))):
                with at(line=line):
                    raise Refusal(Code.TOO_MANY_COLUMNS, most=most)
    # One empty column stays, since it tells a table from a plain list.
    return ((line, cells[: width + 1]) for line, cells in kept)


def _unquoted(line: str) -> list[str]:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return [quoted[1].replace('""', '"') if quoted else line]


def _separator(lines: list[str]) -> str | None:
    """The one that splits the most lines; a space stands for columns aligned with spaces."""
    sample = [re.sub(r'"[^"]*"', "x", line) for line in lines[:2000] if line.strip()]
    split = Counter({mark: sum(mark in line for line in sample) for mark in _SEPARATORS})
    split[" "] = sum(len(aligned.GAP.split(line, maxsplit=2)) > 2 for line in sample)
    best = max(split.values())
    if not best and aligned.is_two_columns(sample):
        return " "
    # Commas also stand inside names and numbers, so any other mark that comes close wins.
    return next((mark for mark, lines in split.items() if best and 3 * lines >= 2 * best), None)


def heading_key(text: str) -> str:
    """Equal for headings that differ in script, case, diacritics, punctuation or a remark."""
    return _heading_key(text[:_LONGEST_HEADING])


# Readers ask it of every cell, and a table repeats itself.
@lru_cache(maxsize=4096)
def _heading_key(text: str) -> str:
    text = re.sub(r"\(.*?\)", "", text) if ")" in text else text
    return _NOT_OF_A_KEY.sub("", text.upper() if text.isascii() else search_key(text))


def is_error(cell: str) -> bool:
    """Whether it is a spreadsheet's error, such as #N/A, in place of a value."""
    return bool(_ERROR.fullmatch(cell))


def headings(names: Mapping[T, str]) -> dict[str, T]:
    """A look-up table from each meaning's comma-separated headings."""
    return {heading_key(name): key for key, text in names.items() for name in text.split(",")}
