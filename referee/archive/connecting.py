"""Opening a SQLite file by any path."""

import os
import sqlite3
from pathlib import Path, PurePath
from urllib.parse import quote

IN_MEMORY = Path(":memory:")


def address(path: PurePath) -> str:
    """Even the slashes are escaped, since SQLite refuses the server's name in `file://server/`."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def connect(path: Path, *, read_only: bool = False, timeout: float = 0) -> sqlite3.Connection:
    """Transactions are begun by hand, so that reads and schema changes are inside them."""
    uri = address(path) + ("?mode=ro" if read_only else "")
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=timeout)
