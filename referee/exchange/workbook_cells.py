"""A workbook's cells as text. This runs in the reader's own process."""

import io
import zipfile
from typing import Any, NamedTuple

from referee.exchange.files import LONGEST_LINE
from referee.exchange.sheet_marks import ods, xls, xlsx
from referee.exchange.sheet_marks.marks import Marks
from referee.refusal import Code, Refusal, at

MOST_CELLS = 5_000_000
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    """Hidden rows and columns count from 0. They are not known in a sheet that is `unmarked`."""

    name: str
    hidden: bool
    cells: list[list[str]]
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    unmarked: bool = False


def read_cells(data: bytes, most_rows: int) -> list[Sheet]:
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
    known = _marks(data, book.sheet_names)
    marks = [known.get(name, Marks()) for name in book.sheet_names]
    sizes = list(map(_size, sheets, marks))
    if sum(rows for rows, _columns in sizes) > most_rows:
        raise Refusal(Code.TOO_MANY_ROWS, most=most_rows)
    if any(rows * columns > MOST_CELLS for rows, columns in sizes):
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_CELLS)
    return [
        Sheet(
            about.name,
            "Hidden" in str(about.visible),
            _cells(sheet, own, height, width),
            _within(own.hidden_rows, height),
            _within(own.hidden_columns, width),
            about.name not in known,
        )
        for about, sheet, own, (height, width) in zip(
            book.sheets_metadata, sheets, marks, sizes, strict=True
        )
    ]


def _marks(data: bytes, names: list[str]) -> dict[str, Marks]:
    try:
        if data.startswith(OLD_EXCEL):
            return dict(zip(names, xls.read_marks(data), strict=True))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            kind = ods if "content.xml" in archive.namelist() else xlsx
            found: dict[str, Marks] = kind.read_marks(archive)
            return found
    except MemoryError:
        raise
    # The library reads more kinds of workbook, and forgives more. Their values still count.
    except Exception:
        return {}


def _size(sheet: Any, marks: Marks) -> tuple[int, int]:
    places = [sheet.end or (-1, -1), *marks.errors]
    return max(row for row, _ in places) + 1, max(column for _, column in places) + 1


def _within(spans: list[range], size: int) -> frozenset[int]:
    return frozenset(n for span in spans for n in range(max(span.start, 0), min(span.stop, size)))


def _cells(sheet: Any, marks: Marks, height: int, width: int) -> list[list[str]]:
    cells = [_texts(n, row) for n, row in enumerate(sheet.to_python(skip_empty_area=False), 1)]
    cells += [[] for _ in range(height - len(cells))]
    for texts in cells:
        texts += [""] * (width - len(texts))
    for (row, column), error in marks.errors.items():
        cells[row][column] = error[:40]
    merged = marks.merged + [
        (column, range(top, bottom + 1))
        for (top, column), (bottom, _last) in sheet.merged_cell_ranges or ()
    ]
    # A row with nothing of its own only makes a title or an entry taller.
    filled = [any(texts) for texts in cells] if merged else []
    for column, rows in merged:
        for row in range(rows.start + 1, min(rows.stop, height)):
            if column < width and filled[row]:
                cells[row][column] = cells[rows.start][column]
    return cells


def _texts(line: int, row: list[object]) -> list[str]:
    texts = [str(int(v)) if isinstance(v, float) and v.is_integer() else str(v) for v in row]
    if sum(map(len, texts)) > LONGEST_LINE:
        with at(line=line):
            raise Refusal(Code.LINE_TOO_LONG, most=LONGEST_LINE)
    return texts
