"""The cells of an xlsx, xls or ods file.

They are read in a process of their own: on a damaged file the library can loop, take all the
memory or abort, and nothing inside the process could stop that.
"""

import faulthandler
import io
import multiprocessing
import os
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from typing import Any, NamedTuple

from referee.exchange.files import LONGEST_LINE, MEGABYTE
from referee.refusal import Code, Refusal, at

LARGEST_UNPACKED = 200 * MEGABYTE
MOST_CELLS = 5_000_000
# Seconds for the reading, with one more for each megabyte unpacked.
PATIENCE = 4.0
_MOST_MEMORY = 2000 * MEGABYTE
_ZIP, _OLD_EXCEL = MARKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,9})"[^<>]*(?<!/)>')


class Sheet(NamedTuple):
    name: str
    hidden: bool
    cells: list[list[str]]


@contextmanager
def kept_open() -> Iterator[None]:
    """For reading many workbooks in a row."""
    yield


def read(data: bytes, most_rows: int) -> list[Sheet]:
    size = _unpacked_size(data) if data.startswith(_ZIP) else len(data)
    spawn = multiprocessing.get_context("spawn")
    pipe, far_end = spawn.Pipe(duplex=False)
    seconds = PATIENCE + size / MEGABYTE
    reader = spawn.Process(target=_send_cells, args=(far_end, data, most_rows, seconds))
    with pipe:
        with far_end:
            reader.start()
        try:
            answer: list[Sheet] | Refusal = pipe.recv()
        except (EOFError, OSError):
            answer = Refusal(Code.BAD_WORKBOOK)
    reader.join()
    if isinstance(answer, Refusal):
        raise answer
    return answer


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist())
            if size > LARGEST_UNPACKED:
                raise Refusal(Code.FILE_TOO_LARGE, megabytes=LARGEST_UNPACKED // MEGABYTE)
            for name in archive.namelist():
                part = archive.read(name)  # This checks its sum.
                if "worksheets/" in name:
                    _check_corner(part)
    except Refusal:
        raise
    # zipfile passes on whatever its decompressors raise.
    except Exception:
        raise Refusal(Code.BAD_WORKBOOK) from None
    return size


def _check_corner(sheet: bytes) -> None:
    """One stray cell in the far corner would make the library allocate the whole sheet."""
    cells = _CELL.findall(sheet)
    columns = {column for column, _row in cells}
    width = max((reduce(lambda n, letter: 26 * n + letter - 64, c, 0) for c in columns), default=0)
    if width * max((int(row) for _column, row in cells), default=0) > MOST_CELLS:
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_CELLS)


def _send_cells(pipe: Any, data: bytes, most_rows: int, seconds: float) -> None:
    from python_calamine import CalamineWorkbook

    # The library writes its panics there.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    # Its thread needs no interpreter lock, so it ends even a loop in compiled code.
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    answer: list[Sheet] | Refusal
    try:
        answer = _cells(CalamineWorkbook.from_filelike(io.BytesIO(data)), most_rows)
    except Refusal as refusal:
        answer = refusal
    # A panic is not even an Exception.
    except BaseException:
        answer = Refusal(Code.BAD_WORKBOOK)
    faulthandler.cancel_dump_traceback_later()
    pipe.send(answer)


def _cells(book: Any, most_rows: int) -> list[Sheet]:
    sheets = [book.get_sheet_by_name(name) for name in book.sheet_names]
    corners = [(sheet.end[0] + 1, sheet.end[1] + 1) for sheet in sheets if sheet.end]
    if sum(rows for rows, _columns in corners) > most_rows:
        raise Refusal(Code.TOO_MANY_ROWS, most=most_rows)
    if any(rows * columns > MOST_CELLS for rows, columns in corners):
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_CELLS)
    return [
        Sheet(
            about.name,
            "Hidden" in str(about.visible),
            [_texts(n, row) for n, row in enumerate(sheet.to_python(skip_empty_area=False), 1)],
        )
        for about, sheet in zip(book.sheets_metadata, sheets, strict=True)
    ]


def _texts(line: int, row: list[object]) -> list[str]:
    texts = [str(int(v)) if isinstance(v, float) and v.is_integer() else str(v) for v in row]
    if sum(map(len, texts)) > LONGEST_LINE:
        with at(line=line):
            raise Refusal(Code.LINE_TOO_LONG, most=LONGEST_LINE)
    return texts
