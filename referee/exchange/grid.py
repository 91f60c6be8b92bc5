"""Any table that people save or paste (CSV, text, xlsx, xls, ods) as rows of tidy text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from lexicon.alphabet import search_key
from referee.exchange import workbook
from referee.exchange.files import (
    LARGEST_FILE,
    MOST_ROWS,
    decode,
    lines_of,
    plain_line_ends,
    read_bytes,
)
from referee.fields import tidy
from referee.refusal import Code, Refusal, at

T = TypeVar("T")

_SEPARATORS = "\t;|,"
# "#;Ime" is a heading, "#1" a number, and "#REF!" a spreadsheet's error in a real row.
_COMMENT = re.compile(r"\s*#(?! ?[\t;|,\d]|N/A|[A-Z/0]+[!?]|##)")
_ALIGNED = re.compile(r"(?<=\S) {2,}(?=\S)")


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
    """Empty rows and # comments are left out."""
    book = Book([], [])
    with at(file=path):
        data = read_bytes(path, largest)
        if data.startswith(workbook.MARKS):
            for name, hidden, cells in workbook.read(data, most):
                if rows := _rows(enumerate(cells, 1)):
                    (book.hidden if hidden else book.sheets).append(Sheet(name, rows))
        elif rows := text_rows(decode(data), most):
            book.sheets.append(Sheet("", rows))
        if not book.sheets:
            raise Refusal(Code.ALL_HIDDEN if book.hidden else Code.FILE_EMPTY)
    return book


def _rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows = (Row(line, tuple(map(tidy, cells))) for line, cells in numbered)
    return [row for row in rows if any(row.cells)]


def text_rows(text: str, most: int = MOST_ROWS) -> list[Row]:
    lines = lines_of(plain_line_ends(text.replace("\0", "")), most)
    hint = re.fullmatch(r'(?i)"?sep=(.)"?\W*', lines[0])
    # Blanked, not removed, so that line numbers stay true.
    lines = ["" if _COMMENT.match(line) else line for line in lines]
    if hint:
        lines[0] = ""
    separator = hint[1] if hint else _separator(lines)
    if separator is None:
        return _rows((n, _unquoted(line)) for n, line in enumerate(lines, 1))
    if separator == " ":
        return _rows((n, _ALIGNED.split(line.strip())) for n, line in enumerate(lines, 1))
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=separator != "\t"
    )
    numbered, line = [], 1
    try:
        for cells in reader:
            # A cell that swallowed whole rows had a quote that was never closed.
            if any(cell.count("\n") and separator in cell.partition("\n")[2] for cell in cells):
                raise csv.Error
            numbered.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        with at(line=line):
            raise Refusal(Code.BAD_QUOTES) from None
    return _rows(numbered)


def _unquoted(line: str) -> list[str]:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return [quoted[1].replace('""', '"') if quoted else line]


def _separator(lines: list[str]) -> str | None:
    """The one that splits the most lines; a space stands for columns aligned with spaces."""
    sample = [re.sub(r'"[^"]*"', "x", line) for line in lines[:2000] if line.strip()]
    split = Counter({mark: sum(mark in line for line in sample) for mark in _SEPARATORS})
    split[" "] = sum(len(_ALIGNED.findall(line)) > 1 for line in sample)
    best = max(split.values())
    # Commas also stand inside names and numbers, so any other mark that comes close wins.
    return next((mark for mark, lines in split.items() if best and 3 * lines >= 2 * best), None)


def heading_key(text: str) -> str:
    """Equal for headings that differ in script, case, diacritics, punctuation or a remark."""
    return re.sub(r"[^A-Z0-9#]", "", search_key(re.sub(r"\(.*?\)", "", text)))


def headings(names: Mapping[T, str]) -> dict[str, T]:
    """A look-up table from each meaning's comma-separated headings."""
    return {heading_key(name): key for key, text in names.items() for name in text.split(",")}
