"""The day's first backup, and restoring one."""

import tempfile
from contextlib import suppress
from pathlib import Path

from referee.archive import backups
from referee.archive.archive import Archive, failures
from referee.archive.backups import Backup
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.desk.time_source import TimeSource
from referee.exchange.files import MEGABYTE, read_bytes
from referee.refusal import Code, Refusal

__all__ = ["Backup", "available", "begin_day", "restore"]

LARGEST_ARCHIVE = 1000 * MEGABYTE


def available(archive: Path) -> list[Backup]:
    return backups.listing(backups.folder_of(archive))


def begin_day(desk: Desk) -> None:
    """Making the copy reads the whole archive, so damage is found here, before play."""
    today = desk.time.now().astimezone().date()
    done = any(backup.time.astimezone().date() == today for backup in available(desk.path))
    if not done and tournaments.newest(desk, free=True):
        desk.back_up("start")


def restore(archive: Path, backup: Path, time: TimeSource) -> None:
    """The archive must be closed. The backup is tried first, and the present file is kept."""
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
            backups.keep_as_it_is(archive, time.now())
            backups.copy(trial, archive)
    # The running clocks belonged to games that may no longer exist.
    with suppress(OSError):
        Path(f"{archive}.clocks").unlink()
