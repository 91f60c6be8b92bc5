"""The backups at a start and at a close, and restoring one."""

import datetime
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from referee.actions import Actor
from referee.archive import backups, holding, second_folder, setting_rows
from referee.archive.archive import Archive
from referee.archive.backups import BEFORE_RESTORE, Backup
from referee.archive.claim import claim
from referee.archive.connecting import IN_MEMORY
from referee.archive.failures import failures
from referee.archive.holding import Holding
from referee.archive.keeper import OnDamage
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.desk.time_source import TimeSource
from referee.exchange.access import can_write_in, is_held
from referee.exchange.files import MEGABYTE, read_bytes
from referee.refusal import Code, Refusal, at

__all__ = ["BEFORE_RESTORE", "Backup", "Holding"]

ENDING = ".kvizovka"
LARGEST_ARCHIVE = 1000 * MEGABYTE


def beside(archive: Path) -> list[Backup]:
    return backups.listing(backups.folder_of(archive))


def _second_folder(archive: Path, near: list[Backup]) -> Path | None:
    """The archive itself may be past telling where that folder is."""
    return second_folder.chosen_in([archive, *(backup.path for backup in near)])


def available(archive: Path) -> list[Backup]:
    """The newest first, with the second folder's. Only one that `is_shared` may be another's."""
    found = beside(archive)
    if second := _second_folder(archive, found):
        with suppress(OSError):
            own = second_folder.own_part(archive, second)
            copies = backups.listing(own)
            copied = {copy[:3] for copy in copies}
            found = [backup._replace(in_both=backup[:3] in copied) for backup in found]
            found = backups.listing(own.parent) + copies + found
    return sorted({backup[:3]: backup for backup in found}.values(), reverse=True)


def is_beside(backup: Backup, archive: Path) -> bool:
    return backup.path.parent == backups.folder_of(archive)


def is_shared(backup: Backup, archive: Path) -> bool:
    """Earlier versions put the backups of all archives of one name together in a second folder."""
    named = backup.path.parent.name == backups.folder_of(archive).name
    return named and not is_beside(backup, archive)


def holds(backup: Backup) -> Holding | None:
    """Its name may say nothing, or be cut short. Opening it takes a while on a stick."""
    return holding.of_file(backup.path) or backup.holds


def describe(path: Path) -> tuple[datetime.datetime | None, Holding | None]:
    """When a file was backed up, if its name says so, and what it holds."""
    backup = backups.read_name(path)
    return (backup.time, holds(backup)) if backup else (None, holding.of_file(path))


def desk_for_command(archive: Path, *, creates: bool = False, alone: bool = False) -> Desk:
    """Only a command that `creates` makes an archive, and none where one was deleted."""
    with failures(archive):
        if not archive.exists():
            _refuse_if_deleted(archive)
            # A place where no archive could be made is refused in the usual way.
            above = next((each for each in archive.absolute().parents if each.exists()), None)
            if not creates and above and above.is_dir() and can_write_in(above):
                return Desk(IN_MEMORY, actor=Actor.COMMAND)
    return Desk(archive, alone=alone, actor=Actor.COMMAND)


def _refuse_if_deleted(archive: Path) -> None:
    if found := beside(archive):
        newest = next((each for each in found if each.occasion != BEFORE_RESTORE), found[0])
        with at(file=archive):
            raise Refusal(Code.ARCHIVE_DELETED, backup=newest.path, folder=newest.path.parent)


def under_way(desk: Desk) -> bool:
    """Whether a backup is still being written, as of the desk's last tick."""
    return desk.archive.keeper.busy


def begin_day(desk: Desk, on_damage: OnDamage | None = None) -> None:
    """Making the copy reads the whole archive, so damage is found now, before play."""
    now = desk.time.now()
    today = now.astimezone().date()
    done = any(backup.time.astimezone().date() == today for backup in beside(desk.path))
    if not (done or desk.archive.read_only) and tournaments.newest(desk, free=True):
        desk.archive.back_up(now, "start", on_damage)


def end_day(desk: Desk) -> None:
    """So that the stick leaves the hall with all that was entered. It waits for every backup."""
    desk.archive.keeper.wait()
    with suppress(Refusal, OSError):
        if not _all_backed_up(desk) and tournaments.newest(desk, free=True):
            desk.back_up("close")
    desk.archive.keeper.wait()


def _all_backed_up(desk: Desk) -> bool:
    last = next(iter(beside(desk.path)), None)
    if not last or desk.archive.changed_since_backup:
        return False
    if desk.path.stat().st_mtime_ns > last.path.stat().st_mtime_ns:
        return False
    # The stick may have been out at the last backup.
    if (second := second_folder.chosen_in([desk.path])) and second.is_dir():
        copies = backups.listing(second_folder.own_part(desk.path, second))
        return any(copy[:3] == last[:3] for copy in copies)
    return True


def damage(desk: Desk) -> Refusal | None:
    """Asked after an error that nothing explains: a garbled value can cause any."""
    try:
        desk.archive.check()
    except Refusal as refusal:
        if refusal.code is Code.ARCHIVE_DAMAGED:
            return refusal
    return None


def _keep_second_folder(archive: Path, restored: Archive) -> None:
    """The stick belongs to this laptop, and an older backup must not end the copies to it."""
    second = _second_folder(archive, beside(archive))
    if second and second != second_folder.chosen(restored.connection):
        with restored.transaction(write=True) as session:
            setting_rows.put_preference(session, Preference.BACKUP_FOLDER, str(second))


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
                _keep_second_folder(archive, opened)
            finally:
                opened.close()
        except Refusal as refusal:
            refusal.file = str(backup)
            raise
        with failures(archive):
            archive.parent.mkdir(parents=True, exist_ok=True)
            with closing(claim(archive)):
                try:
                    backups.put_in_place(trial, archive, time.now())
                except OSError as error:
                    if is_held(archive, error):
                        raise Refusal(Code.FILE_HELD) from error
                    raise
    # The running clocks belonged to games that may no longer exist.
    with suppress(OSError):
        Path(f"{archive}.clocks").unlink()
