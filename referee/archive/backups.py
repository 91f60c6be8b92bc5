"""Copies of the archive, thinned as they age."""

import datetime
import os
import re
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

NEWEST_KEPT, DAYS_KEPT = 20, 30
_STAMP = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d)Z (?:(\d+) )?([a-z_-]+)\.kvizovka")
# The present file, kept before a restore, may be the only copy of the latest moves.
BEFORE_RESTORE = "before-restore"


class Backup(NamedTuple):
    time: datetime.datetime
    order: int
    occasion: str
    path: Path


def folder_of(archive: Path, within: Path | None = None) -> Path:
    return (within or archive.parent) / f"{archive.name}.backups"


def second_folder(connection: sqlite3.Connection) -> Path | None:
    found = connection.execute("SELECT value FROM preference WHERE key = 'backup_folder'")
    return next((Path(str(folder)) for (folder,) in found.fetchall() if folder), None)


def second_folder_of(paths: Iterable[Path]) -> Path | None:
    """By the first of these archives that can be read."""
    for path in paths:
        with suppress(sqlite3.Error, ValueError):
            address = f"{path.resolve().as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, uri=True, timeout=0)) as connection:
                return second_folder(connection)
    return None


def listing(folder: Path) -> list[Backup]:
    """The newest first. Other files in the folder are not ours, and are left alone."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if name := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    time = datetime.datetime.fromisoformat(name[1].replace(".", ":") + "Z")
                    found.append(Backup(time, int(name[2] or 0), name[3], path))
    return sorted(found, reverse=True)


def _new_path(folder: Path, now: datetime.datetime, occasion: str) -> Path:
    folder.mkdir(exist_ok=True)
    now = now.astimezone(datetime.UTC).replace(microsecond=0)
    same_second = [backup.order for backup in listing(folder) if backup.time == now]
    order = f"{max(same_second) + 1} " if same_second else ""
    return folder / f"{now:{_STAMP}}Z {order}{occasion}.kvizovka"


def _settle(draft: Path, path: Path) -> None:
    """A backup gets its name only once it is whole on the disk."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)


def make(
    connection: sqlite3.Connection, folder: Path, now: datetime.datetime, occasion: str
) -> Path:
    path = _new_path(folder, now, occasion)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        connection.execute("VACUUM INTO ?", [str(draft)])
        _settle(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    thin(folder, now)
    return path


def _copy(source: Path, target: Path) -> None:
    draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
    try:
        shutil.copyfile(source, draft)
        _settle(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(source: Path, archive: Path, now: datetime.datetime) -> None:
    """The present file is kept byte for byte, since it may be damaged. So is its journal."""
    draft, journal = Path(f"{archive}.{os.getpid()}.tmp"), Path(f"{archive}-journal")
    try:
        # All that needs room comes first, so that a full disk leaves the archive as it was.
        shutil.copyfile(source, draft)
        if archive.exists():
            kept = _new_path(folder_of(archive), now, BEFORE_RESTORE)
            _copy(archive, kept)
            if journal.exists():
                _copy(journal, Path(f"{kept}-journal"))
        journal.unlink(missing_ok=True)
        _settle(draft, archive)
    finally:
        draft.unlink(missing_ok=True)


def worth_keeping(backups: Iterable[Backup], now: datetime.datetime) -> set[Backup]:
    """The newest few, the last of each day for a month, and the last of each month for good."""
    newest = sorted(backups, reverse=True)
    last_of: dict[str, Backup] = {}
    for backup in newest:
        recent = (now - backup.time).days < DAYS_KEPT
        last_of.setdefault(f"{backup.time:%Y-%m-%d}" if recent else f"{backup.time:%Y-%m}", backup)
    return {
        *newest[:NEWEST_KEPT],
        *last_of.values(),
        *(b for b in newest if b.occasion == BEFORE_RESTORE),
    }


def thin(folder: Path, now: datetime.datetime) -> None:
    found = listing(folder)
    for backup in set(found) - worth_keeping(found, now):
        with suppress(OSError):
            backup.path.unlink()
    # A stick pulled out in the middle of a copy leaves its draft.
    for draft in folder.glob("????-??-?? *Z *.tmp"):
        with suppress(OSError):
            if draft.name[:10] < f"{now - datetime.timedelta(days=1):%Y-%m-%d}":
                draft.unlink()
