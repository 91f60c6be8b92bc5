"""Keeps a second window, and a restore, off an archive that is open in a window."""

import sqlite3
from pathlib import Path

from referee.archive.connecting import connect
from referee.archive.failures import failures
from referee.refusal import Code, Refusal


def claim(archive: Path) -> sqlite3.Connection:
    """It holds until it is closed or its program ends.

    The system holds the lock, not the file's content: one left by a crash, or carried to another
    laptop on a stick, claims nothing, and a full disk does not stand in the way.
    """
    path = Path(f"{archive}.lock")
    try:
        with failures(archive):
            # Whoever holds it keeps it empty, so any content is debris that SQLite would refuse.
            if path.is_file() and path.stat().st_size:
                path.write_bytes(b"")
            lock = connect(path)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except BaseException:
                lock.close()
                raise
    except Refusal as refusal:
        if refusal.code is Code.ARCHIVE_BUSY:
            refusal.code = Code.ALREADY_OPEN
        raise
    return lock
