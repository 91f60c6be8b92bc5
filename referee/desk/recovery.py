"""The backups at a start and at a close, and restoring one."""

import tempfile
from contextlib import closing, suppress
from pathlib import Path

from referee.archive import backups
from referee.archive.archive import Archive
from referee.archive.backups import BEFORE_RESTORE, Backup
from referee.archive.claim import claim
from referee.archive.failures import failures
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.desk.time_source import TimeSource
from referee.exchange.files import MEGABYTE, read_bytes
from referee.refusal import Code, Refusal

__all__ = ["BEFORE_RESTORE", "Backup", "available", "begin_day", "damage", "end_day", "restore"]

LARGEST_ARCHIVE = 1000 * MEGABYTE


def _own(archive: Path) -> list[Backup]:
    return backups.listing(backups.folder_of(archive))


def available(archive: Path) -> list[Backup]:
    """The newest first, with those that only the second folder has."""
    own = _own(archive)
    # The archive itself may be past telling where that folder is.
    second = backups.second_folder_of([archive, *(backup.path for backup in own)])
    others = backups.listing(backups.folder_of(archive, second))
    return sorted({backup[:3]: backup for backup in others + own}.values(), reverse=True)


def begin_day(desk: Desk) -> None:
    """Making the copy reads the whole archive, so damage is found here, before play."""
    today = desk.time.now().astimezone().date()
    done = any(backup.time.astimezone().date() == today for backup in _own(desk.path))
    read_only = any(warning.code is Code.ARCHIVE_READ_ONLY for warning in desk.warnings)
    if not (done or read_only) and tournaments.newest(desk, free=True):
        desk.back_up("start")


def end_day(desk: Desk) -> None:
    """So that the stick leaves the hall with all that was entered."""
    with suppress(Refusal, OSError):
        made = [backup.path.stat().st_mtime_ns for backup in _own(desk.path)[:1]]
        changed_since = desk.path.stat().st_mtime_ns >= max(made, default=0)
        if changed_since and tournaments.newest(desk, free=True):
            desk.back_up("close")


def damage(desk: Desk) -> Refusal | None:
    """Asked after an error that nothing explains: a garbled value can cause any."""
    try:
        desk.archive.check()
    except Refusal as refusal:
        if refusal.code is Code.ARCHIVE_DAMAGED:
            return refusal
    return None


def restore(archive: Path, backup: Path, time: TimeSource) -> None:
    """The backup is tried first, and the present file is kept. No window may have it open."""
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder) / "trial"
        with failures(backup):
            trial.write_bytes(read_bytes(backup, LARGEST_ARCHIVE))
        try:
            if not trial.stat().st_size:
                raise Refusal(Code.NOT_AN_ARCHIVE)
            opened = Archive(trial)
            try:
                opened.check()
            finally:
                opened.close()
        except Refusal as refusal:
            refusal.file = str(backup)
            raise
        with failures(archive):
            archive.parent.mkdir(parents=True, exist_ok=True)
            with closing(claim(archive)):
                backups.put_in_place(trial, archive, time.now())
    # The running clocks belonged to games that may no longer exist.
    with suppress(OSError):
        Path(f"{archive}.clocks").unlink()
