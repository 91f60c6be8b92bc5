"""Reading and writing users' files, with every failure turned into a refusal."""

import codecs
import os
import re
import uuid
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from referee.exchange.access import unwritable
from referee.exchange.code_pages import code_page
from referee.refusal import Code, Refusal, at

MEGABYTE = 2**20
LARGEST_FILE = 20 * MEGABYTE
MOST_ROWS = 100_000
LONGEST_LINE = 10_000
MOST_PLAYERS = 5_000
LARGEST_LIST = 50 * MEGABYTE
MOST_WORDS = 2_000_000

_BLOCK = 2**16
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-9;:?]*[A-Za-z]|\(B)")
_ARCHIVE = re.compile(rb"SQLite format 3\0.{52}KVIZ", re.DOTALL)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_stream(stream: BinaryIO, largest: int = LARGEST_FILE) -> bytes:
    # One read of the largest size would set all that memory aside, even for a tiny file.
    data = bytearray()
    while True:
        data += (block := stream.read(_BLOCK))
        _check_size(len(data), largest)
        if len(block) < _BLOCK:
            return bytes(data)


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(Code.FILE_TOO_LARGE, megabytes=largest // MEGABYTE)


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    with at(file=path):
        try:
            _check_size(path.stat().st_size, largest)
            with path.open("rb") as file:
                return read_stream(file, largest)
        except FileNotFoundError:
            raise Refusal(Code.FILE_MISSING) from None
        except OSError as error:
            raise Refusal(Code.FILE_UNREADABLE, errno=error.errno, cause=error.strerror) from None


def check_player_count(count: int) -> None:
    if count > MOST_PLAYERS:
        raise Refusal(Code.TOO_MANY_PLAYERS, most=MOST_PLAYERS)


def without_colours(text: str) -> str:
    """Text that was copied from a terminal keeps its codes."""
    return _TERMINAL_CODE.sub("", text)


def plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes, legacy: str | None = None) -> str:
    """Text as Windows, Excel or anything newer saves it, with plain line ends."""
    if _ARCHIVE.match(data):
        raise Refusal(Code.NOT_TEXT, archive=True)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and 8 * data.count(0) > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or data.startswith(codecs.BOM_UTF8):
            raise Refusal(Code.NOT_TEXT) from None
        try:
            text = data.decode(code_page(data, legacy))
        except UnicodeDecodeError:
            raise Refusal(Code.NOT_TEXT) from None
    if "\0" in text:
        raise Refusal(Code.NOT_TEXT)
    return plain_line_ends(text.replace("\ufeff", "").rstrip("\x1a"))


def lines_of(text: str, most: int = MOST_ROWS, longest: int = LONGEST_LINE) -> list[str]:
    lines = text.rstrip("\n").split("\n", most)
    if len(lines) > most:
        raise Refusal(Code.TOO_MANY_ROWS, most=most)
    if max(map(len, lines)) > longest:
        with at(line=next(n for n, line in enumerate(lines, 1) if len(line) > longest)):
            raise Refusal(Code.LINE_TOO_LONG, most=longest)
    return lines


def read_text(path: Path, legacy: str | None = None) -> str:
    with at(file=path):
        text = decode(read_bytes(path), legacy)
        if not text.strip():
            raise Refusal(Code.FILE_EMPTY)
    return text


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    with at(file=path):
        try:
            if path.exists():
                # Renaming would get round a read-only mark.
                path.open("r+b").close()
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise unwritable(path, error) from None
