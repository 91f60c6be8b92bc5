"""Copies of the archive, thinned as they age."""

import datetime
import os
import re
import shutil
import sqlite3
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from referee.archive import holding
from referee.archive.holding import Holding
from referee.exchange.file_names import file_name

NEWEST_KEPT, DAYS_KEPT = 20, 30
_STAMP = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(
    r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d)Z (?:(\d+) )?([a-z_-]+)"
    r"(?: \((.+)\)(?: round (\d+))?)?\.kvizovka"
)
# Windows allows 259 characters, and a journal's name is longer by eight.
_LONGEST_PATH, _LONGEST_EVENT = 250, 44
# The present file, kept before a restore, may be the only copy of the latest moves.
BEFORE_RESTORE = "before-restore"


class Backup(NamedTuple):
    """`holds` is what its name says. Earlier versions' names say nothing."""

    time: datetime.datetime
    order: int
    occasion: str
    path: Path
    holds: Holding | None = None
    # Beside the archive, and in the second folder too.
    in_both: bool = False


def folder_of(archive: Path, within: Path | None = None) -> Path:
    return (within or archive.parent) / f"{archive.name}.backups"


def read_name(path: Path) -> Backup | None:
    if name := _NAME.fullmatch(path.name):
        with suppress(ValueError):
            time = datetime.datetime.fromisoformat(name[1].replace(".", ":") + "Z")
            holds = Holding(name[4], int(name[5] or 0)) if name[4] else None
            return Backup(time, int(name[2] or 0), name[3], path, holds)
    return None


def listing(folder: Path) -> list[Backup]:
    """The newest first. Other files in the folder are not ours, and are left alone."""
    with suppress(OSError):
        return sorted(filter(None, map(read_name, folder.iterdir())), reverse=True)
    return []


def _plain_stem(time: datetime.datetime, order: int, occasion: str) -> str:
    return f"{time:{_STAMP}}Z {f'{order} ' if order else ''}{occasion}"


def _new_stem(folder: Path, now: datetime.datetime, occasion: str) -> str:
    now = now.astimezone(datetime.UTC).replace(microsecond=0)
    same_second = [backup.order for backup in listing(folder) if backup.time == now]
    return _plain_stem(now, max(same_second, default=-1) + 1, occasion)


def _caption(holds: Holding) -> str:
    event = holds.event
    if len(event) > _LONGEST_EVENT:
        # Its end often has the year.
        event = f"{event[: _LONGEST_EVENT - 11]}…{event[-10:]}"
    event = file_name(event, "")
    return f" ({event}) round {holds.round}" if holds.round else f" ({event})"


@contextmanager
def _draft(folder: Path, stem: str) -> Iterator[Path]:
    draft = folder / f"{stem}.{uuid.uuid4().hex[:6]}.tmp"
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush(draft: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())


def _name(draft: Path, stem: str, holds: Holding | None) -> Path:
    """A backup gets its name only once it is whole on the disk."""
    _flush(draft)
    if holds:
        path = draft.with_name(f"{stem}{_caption(holds)}.kvizovka")
        # A disk that does not take the event's letters still gets its backup.
        with suppress(OSError, UnicodeError):
            if len(str(path.absolute())) <= _LONGEST_PATH:
                return draft.replace(path)
    return draft.replace(draft.with_name(f"{stem}.kvizovka"))


def make(
    snapshot: sqlite3.Connection, folder: Path, now: datetime.datetime, occasion: str, changed: int
) -> Path:
    """It gets the archive's time of change, since steps may follow while it is written."""
    folder.mkdir(exist_ok=True)
    stem = _new_stem(folder, now, occasion)
    with _draft(folder, stem) as draft:
        snapshot.execute("VACUUM INTO ?", [str(draft.absolute())])
        with suppress(OSError):
            os.utime(draft, ns=(changed, changed))
        path = _name(draft, stem, holding.of_connection(snapshot))
    thin(folder, now)
    return path


def copy_to(folder: Path, source: Path, now: datetime.datetime) -> Path:
    backup = read_name(source)
    assert backup
    folder.mkdir(exist_ok=True)
    stem = _plain_stem(backup.time, backup.order, backup.occasion)
    with _draft(folder, stem) as draft:
        shutil.copyfile(source, draft)
        path = _name(draft, stem, holding.of_file(source))
    thin(folder, now)
    return path


def put_in_place(source: Path, archive: Path, now: datetime.datetime) -> None:
    """The present file is kept byte for byte, since it may be damaged. So is its journal."""
    folder, journal = folder_of(archive), Path(f"{archive}-journal")
    with _draft(archive.parent, archive.name) as draft, ExitStack() as undo:
        # All that needs room comes first, so that a full disk leaves the archive as it was.
        shutil.copyfile(source, draft)
        _flush(draft)
        if archive.exists():
            folder.mkdir(exist_ok=True)
            stem = _new_stem(folder, now, BEFORE_RESTORE)
            with _draft(folder, stem) as copy:
                shutil.copyfile(archive, copy)
                kept = _name(copy, stem, holding.of_file(copy))
            undo.callback(kept.unlink)
            if journal.exists():
                undo.callback(journal.replace(f"{kept}-journal").replace, journal)
        journal.unlink(missing_ok=True)
        draft.replace(archive)
        undo.pop_all()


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
