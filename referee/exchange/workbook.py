"""The cells of an xlsx, xls or ods file.

They are read in a process of their own: on a damaged file the library can loop, take all the
memory or abort, and nothing inside the process could stop that.
"""

import faulthandler
import importlib
import io
import multiprocessing
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from referee.exchange.files import MEGABYTE
from referee.exchange.memory_limit import limit_memory
from referee.exchange.sheet_marks.xlsx import column_number
from referee.exchange.workbook_cells import MOST_CELLS, OLD_EXCEL, ZIP, Sheet, read_cells
from referee.refusal import Code, Refusal

LARGEST_UNPACKED = 200 * MEGABYTE
# Seconds for the reading, with one more for each megabyte unpacked.
PATIENCE = 4.0
MARKS = ZIP, OLD_EXCEL
_MOST_MEMORY = 2000 * MEGABYTE
_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})([0-9]{1,9})"[^<>]*(?<!/)>')


class _Reader:
    """The process, which is started when it is first needed and again after it has died."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None

    def ask(self, data: bytes, most_rows: int, seconds: float) -> list[Sheet] | Refusal:
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send((data, most_rows, seconds))
            answer: list[Sheet] | Refusal = self._pipe.recv()
        except (EOFError, OSError):
            answer = Refusal(Code.BAD_WORKBOOK)
        # After a panic the library is not trusted with another file.
        if isinstance(answer, Refusal) and answer.code is Code.BAD_WORKBOOK:
            self.close()
        return answer

    def _start(self) -> None:
        self.close()
        spawn = multiprocessing.get_context("spawn")
        pipe, far_end = spawn.Pipe()
        process = spawn.Process(target=_serve, args=(far_end,))
        with far_end:
            process.start()
        self._process, self._pipe = process, pipe

    def close(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.join()
            self._process = None


_kept: ContextVar[_Reader | None] = ContextVar("reader", default=None)


@contextmanager
def _reader() -> Iterator[_Reader]:
    if reader := _kept.get():
        yield reader
        return
    token = _kept.set(reader := _Reader())
    try:
        yield reader
    finally:
        _kept.reset(token)
        reader.close()


@contextmanager
def kept_open() -> Iterator[None]:
    """For reading many workbooks in a row: they share one process."""
    with _reader():
        yield


def read(data: bytes, most_rows: int) -> list[Sheet]:
    size = _unpacked_size(data) if data.startswith(ZIP) else len(data)
    with _reader() as reader:
        answer = reader.ask(data, most_rows, PATIENCE + size / MEGABYTE)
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
    width = max(map(column_number, columns), default=0)
    if width * max((int(row) for _column, row in cells), default=0) > MOST_CELLS:
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_CELLS)


def _serve(pipe: Any) -> None:
    """It ends when the other end of the pipe is closed."""
    # Loading the library does not count against a file's time.
    importlib.import_module("python_calamine")
    # The library writes its panics there.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    limit_memory(_MOST_MEMORY)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(data: bytes, most_rows: int, seconds: float) -> list[Sheet] | Refusal:
    # Its thread needs no interpreter lock, so it ends even a loop in compiled code.
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        return read_cells(data, most_rows)
    except Refusal as refusal:
        return refusal
    # A panic is not even an Exception.
    except BaseException:
        return Refusal(Code.BAD_WORKBOOK)
    finally:
        faulthandler.cancel_dump_traceback_later()
