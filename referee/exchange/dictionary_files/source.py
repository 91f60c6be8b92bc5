"""A dictionary's file: what it is, and its bytes or lines, which are never all held at once."""

import codecs
import gzip
import io
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO

from referee.exchange.files import LONGEST_LINE, MEGABYTE, MOST_WORDS, decode, plain_line_ends
from referee.exchange.workbook import MARKS
from referee.refusal import Code, Refusal, at

LARGEST_DICTIONARY = 200 * MEGABYTE
_BLOCK = MEGABYTE // 4
_GZIP = b"\x1f\x8b"
_ENCODINGS = (
    *("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "iso8859-2", "cp852"),
)
_DOCUMENTS = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "DjVu": rb"AT&TFORM",
    "HTML": rb"(?i)\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|meta|table|!--)",
    "XML": rb"\s*<\?xml",
}
# A mark that could also start a word counts only with a zero byte after it.
_OTHER_FILES = {
    Code.PICTURE_NOT_WORDS: rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*"
    rb"|RIFF.{4}WEBP",
    Code.PACKED_FILE: rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|PK\x05\x06|.{257}ustar[ \0]",
    Code.PROGRAM_NOT_WORDS: rb"\x7fELF|MZ.{0,8}\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe"
    rb"|SQLite format 3",
}


@contextmanager
def opened(path: Path, largest: int | None = None) -> Iterator[IO[bytes]]:
    """A gzip or dictzip file is unpacked first: that checks it, and makes seeking cheap."""
    largest = largest or LARGEST_DICTIONARY
    try:
        with path.open("rb") as file:
            _check_size(size_of(file), largest)
            packed = file.read(len(_GZIP)) == _GZIP
            file.seek(0)
            if not packed:
                yield file
                return
            with gzip.open(file) as packing, tempfile.TemporaryFile() as plain:
                while block := packing.read(_BLOCK):
                    _check_size(plain.tell() + len(block), largest)
                    plain.write(block)
                plain.seek(0)
                yield plain
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise Refusal(Code.DICTIONARY_DAMAGED, name=path.name) from None
    except FileNotFoundError:
        raise Refusal(Code.FILE_MISSING) from None
    except OSError as error:
        raise Refusal(Code.FILE_UNREADABLE, errno=error.errno, cause=error.strerror) from None


def size_of(file: IO[bytes]) -> int:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    return size


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(Code.FILE_TOO_LARGE, megabytes=largest // MEGABYTE)


def beside(path: Path, *names: str) -> Path | None:
    """The first of these files in the same folder. Old discs write names in capitals."""
    if not path.parent.is_dir():
        return None
    try:
        present = {other.name.lower(): other for other in path.parent.iterdir()}
    except OSError:
        present = {}
    found = (
        each
        for name in names
        for each in (path.with_name(name), present.get(name.lower()))
        if each and each.is_file()
    )
    return next(found, None)


def is_workbook(file: IO[bytes]) -> bool:
    """Else it may be text. A file that is plainly something else is refused by its kind."""
    start = file.read(_BLOCK)
    file.seek(0)
    # In UTF-16, the same marks have zero bytes between them.
    plain = start[:1000].replace(b"\0", b"").lstrip(codecs.BOM_UTF8 + codecs.BOM_UTF16)
    for name, mark in _DOCUMENTS.items():
        if re.match(mark, plain):
            raise Refusal(Code.DOCUMENT_NOT_WORDS, format=name)
    for code, mark in _OTHER_FILES.items():
        if re.match(mark, start, re.DOTALL):
            raise Refusal(code)
    if start.startswith(b"PK\x03\x04"):
        _refuse_other_zips(file, start)
    # Word and Excel share their old container, and Word's own header follows the container's.
    elif start.startswith(MARKS) and (
        start[512:514] == b"\xec\xa5" or "WordDocument".encode("utf-16-le") in start
    ):
        raise Refusal(Code.DOCUMENT_NOT_WORDS, format="Word")
    return start.startswith(MARKS)


def _refuse_other_zips(file: IO[bytes], start: bytes) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            folders = {name.partition("/")[0] for name in archive.namelist()}
    # zipfile passes on whatever a damaged directory leads to.
    except Exception:
        raise Refusal(Code.BAD_WORKBOOK) from None
    if "word" in folders:
        raise Refusal(Code.DOCUMENT_NOT_WORDS, format="Word")
    for name, mark in (("OpenDocument", b"opendocument.text"), ("EPUB", b"epub+zip")):
        if mark in start[:100]:
            raise Refusal(Code.DOCUMENT_NOT_WORDS, format=name)
    if folders.isdisjoint({"xl", "content.xml"}):
        raise Refusal(Code.PACKED_FILE)


class Text:
    """A file's lines, from the top each time. `legacy` is the encoding if it is not Unicode."""

    def __init__(self, file: IO[bytes], legacy: str | None = None) -> None:
        self._file = file
        self._size = size_of(file)
        self._encoding = self._find_encoding(legacy)
        self.longest_line = LONGEST_LINE
        self.most_lines = MOST_WORDS

    def _find_encoding(self, legacy: str | None) -> str:
        """The one in which `decode` reads the first stretch that is more than ASCII."""
        sample = self._file.read(_BLOCK)
        while sample.isascii() and b"\0" not in sample and (block := self._file.read(_BLOCK)):
            sample = block
        if b"\0" not in sample:
            # The block may have ended inside a letter.
            sample += self._file.readline(4 * LONGEST_LINE)
        elif len(sample) == _BLOCK and re.search(rb"[\xd8-\xdb].?\Z", sample[-2:], re.DOTALL):
            sample += self._file.read(2)
        try:
            text = decode(sample, legacy)
        except Refusal:
            if len(sample) > _BLOCK + LONGEST_LINE and b"\n" not in sample[_BLOCK:]:
                raise Refusal(Code.LINE_TOO_LONG, most=LONGEST_LINE) from None
            raise
        for encoding in (*_ENCODINGS, legacy or "utf-8"):
            if _plain(sample.decode(encoding, "replace")) == text:
                return encoding
        raise Refusal(Code.NOT_TEXT)

    def share(self) -> float:
        return self._file.tell() / max(self._size, 1)

    def check(self) -> None:
        """Refuses a file that is past a limit before any time is spent on its words."""
        for _lines in self._blocks():
            pass

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._blocks())

    def _blocks(self) -> Iterator[list[str]]:
        self._file.seek(0)
        decoder = codecs.getincrementaldecoder(self._encoding)()
        count, rest, more = 0, "", True
        while more:
            block = self._file.read(_BLOCK)
            more = bool(block)
            try:
                text = rest + decoder.decode(block, final=not more)
            except UnicodeDecodeError:
                raise Refusal(Code.NOT_TEXT) from None
            if "\0" in text:
                raise Refusal(Code.NOT_TEXT)
            # A block may end in the middle of a line's end.
            whole = text.removesuffix("\r").removesuffix("\r") if more else text
            lines = _plain(whole).split("\n")
            if max(map(len, lines)) > self.longest_line:
                long = next(n for n, line in enumerate(lines, 1) if len(line) > self.longest_line)
                with at(line=count + long):
                    raise Refusal(Code.LINE_TOO_LONG, most=self.longest_line)
            if more or not lines[-1]:
                rest = lines.pop() + text[len(whole) :]
            count += len(lines)
            if count > self.most_lines:
                raise Refusal(Code.TOO_MANY_ROWS, most=self.most_lines)
            yield lines


def _plain(text: str) -> str:
    return plain_line_ends(text.replace("\ufeff", "").rstrip("\x1a"))
