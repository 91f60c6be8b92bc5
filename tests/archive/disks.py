"""Disks that refuse, or take their time."""

import errno
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from referee.archive import backups


def write_protect(monkeypatch, folder):
    """Root may write anywhere, so it is imitated. As on Windows, `os.access` sees nothing."""
    real = Path.open

    def guarded(path, mode="r", *others, **named):
        if mode[0] in "wxa" and folder in path.parents:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode, *others, **named)

    monkeypatch.setattr(Path, "open", guarded)


def sharing_violation():
    error = PermissionError(errno.EACCES, "The file is being used by another process")
    error.winerror = 32
    return error


@contextmanager
def held_open(path):
    """Only on Windows is an open file in the way. Elsewhere its refusal is imitated."""
    real = Path.replace

    def replace(source, target):
        if Path(target) == path:
            raise sharing_violation()
        return real(source, target)

    with path.open("rb"), pytest.MonkeyPatch.context() as monkeypatch:
        if sys.platform != "win32":
            monkeypatch.setattr(Path, "replace", replace)
        yield


@contextmanager
def stalled(owner, name):
    """That function waits until the block ends, or until the event that it gives is set."""
    real, go_on = getattr(owner, name), threading.Event()

    def slow(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        assert go_on.wait(60)
        return real(*arguments)

    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(owner, name, slow)
        try:
            yield go_on
        finally:
            go_on.set()


def as_earlier_versions_did(archive, folder, name):
    (shared := backups.folder_of(archive, folder)).mkdir(exist_ok=True)
    with closing(sqlite3.connect(archive)) as connection:
        connection.execute("VACUUM INTO ?", [str(path := shared / f"{name}.kvizovka")])
    return path


def spoil_a_table_that_no_screen_reads(archive):
    with closing(sqlite3.connect(archive)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ["alembic_version"]).fetchone()
    with archive.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
