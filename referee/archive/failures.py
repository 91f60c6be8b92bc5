"""What the disk or SQLite reports, as a refusal that names the file."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from referee.refusal import Code, Refusal, at

_BY_NAME = {
    "SQLITE_NOTADB": Code.NOT_AN_ARCHIVE,
    "SQLITE_CORRUPT": Code.ARCHIVE_DAMAGED,
    "SQLITE_BUSY": Code.ARCHIVE_BUSY,
    "SQLITE_READONLY_DBMOVED": Code.ARCHIVE_GONE,
    "SQLITE_IOERR": Code.ARCHIVE_GONE,
    "SQLITE_READONLY": Code.ARCHIVE_READ_ONLY,
    "SQLITE_CANTOPEN": Code.ARCHIVE_READ_ONLY,
    "SQLITE_FULL": Code.DISK_FULL,
    "ENOSPC": Code.DISK_FULL,
    "ENOENT": Code.ARCHIVE_GONE,
    "EACCES": Code.ARCHIVE_READ_ONLY,
    "EPERM": Code.ARCHIVE_READ_ONLY,
    "EROFS": Code.ARCHIVE_READ_ONLY,
}
# SQLite has no code of their own for these.
_SIGNS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "unsupported file format",
    "decode to UTF-8",
    "already exists",
    "duplicate column",
)
_OF_THE_FILE = (Code.NOT_AN_ARCHIVE, Code.NEWER_ARCHIVE, Code.ARCHIVE_DAMAGED, Code.FILE_HELD)
_NO_ROOM = 64 * 1024


def _code(cause: BaseException, path: Path) -> Code:
    name = getattr(cause, "sqlite_errorname", errno.errorcode.get(getattr(cause, "errno", 0), ""))
    if path.is_dir():
        return Code.ARCHIVE_FAILED
    # The system's words are not SQLite's: Windows says "already exists" of a file in the way.
    said = "" if isinstance(cause, OSError) else str(cause)
    if isinstance(cause, UnicodeError) or any(sign in said for sign in _SIGNS_OF_DAMAGE):
        return Code.ARCHIVE_DAMAGED
    # A journal that cannot be made or written does not say why.
    unexplained = name.startswith(("SQLITE_CANTOPEN", "SQLITE_IOERR"))
    if unexplained and shutil.disk_usage(path.parent).free < _NO_ROOM:
        return Code.DISK_FULL
    return next((c for start, c in _BY_NAME.items() if name.startswith(start)), Code.ARCHIVE_FAILED)


@contextmanager
def failures(path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code in _OF_THE_FILE:
            refusal.file = refusal.file or str(path)
        raise
    # SQLite's message can quote a damaged name that is no UTF-8.
    except (sqlite3.Error, DBAPIError, OSError, UnicodeDecodeError) as error:
        cause, code = getattr(error, "orig", error), Code.ARCHIVE_GONE
        with suppress(OSError):  # A disk that cannot even be asked is gone.
            code = _code(cause, path)
        with at(file=path):
            raise Refusal(code, cause=str(cause)) from error
