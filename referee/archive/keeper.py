"""Writes backups from snapshots, in threads: SQLite and file copies let the window run on."""

import datetime
import sqlite3
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from referee.archive import backups, second_folder
from referee.archive.failures import failures
from referee.refusal import Code, Refusal

OnDamage = Callable[[Refusal], object]


@dataclass(frozen=True)
class Snapshot:
    """The archive in memory. `changed` is its file's time of change, in nanoseconds."""

    pages: sqlite3.Connection
    time: datetime.datetime
    occasion: str
    changed: int
    second: Path | None


def take_snapshot(
    connection: sqlite3.Connection, archive: Path, now: datetime.datetime, occasion: str
) -> Snapshot:
    pages = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    # The transaction waits for a writer only so long, where a bare backup would wait for ever.
    connection.execute("BEGIN")
    try:
        second = second_folder.chosen(connection)
        connection.backup(pages)
        return Snapshot(pages, now, occasion, archive.stat().st_mtime_ns, second)
    except BaseException:
        pages.close()
        raise
    finally:
        connection.rollback()


class Keeper:
    """All its methods are for the archive's own thread, which also gets the warnings."""

    def __init__(self, archive: Path, warnings: list[Refusal]) -> None:
        self._archive, self._warnings = archive, warnings
        # One each, so that a slow stick does not hold up the copies beside the archive.
        self._near, self._far = futures.ThreadPoolExecutor(1), futures.ThreadPoolExecutor(1)
        self._under_way: dict[futures.Future[Path], OnDamage] = {}
        self.damage: Refusal | None = None

    @property
    def busy(self) -> bool:
        return bool(self._under_way)

    def begin(self, snapshot: Snapshot, on_damage: OnDamage) -> None:
        near = self._near.submit(self._write_beside, snapshot)
        self._under_way[near] = on_damage
        if second := snapshot.second:
            far = self._far.submit(self._write_second, snapshot, second, near)
            self._under_way[far] = on_damage

    def collect(self) -> None:
        """Passes on what went wrong with the backups that have ended."""
        for ended in [each for each in self._under_way if each.done()]:
            on_damage = self._under_way.pop(ended)
            try:
                ended.result()
            except Refusal as refusal:
                if refusal.code is not Code.ARCHIVE_DAMAGED:
                    self._warnings.append(refusal)
                elif not self.damage:
                    self.damage = refusal
                    on_damage(refusal)

    def wait(self) -> None:
        futures.wait(self._under_way)
        self.collect()

    def close(self) -> None:
        for threads in (self._near, self._far):
            threads.shutdown()
        self.collect()

    @contextmanager
    def _or_else(self, warning: Refusal) -> Iterator[None]:
        try:
            with failures(self._archive):
                yield
        except Refusal as refusal:
            if refusal.code is Code.ARCHIVE_DAMAGED:
                raise
            raise warning from refusal

    def _write_beside(self, snapshot: Snapshot) -> Path:
        try:
            with self._or_else(Refusal(Code.NO_BACKUP)):
                made = _write(snapshot, backups.folder_of(self._archive))
        except Refusal:
            if not snapshot.second:
                snapshot.pages.close()
            raise
        snapshot.pages.close()
        return made

    def _write_second(self, snapshot: Snapshot, second: Path, near: futures.Future[Path]) -> Path:
        failed = near.exception()
        try:
            with self._or_else(Refusal(Code.NO_SECOND_BACKUP, folder=second)):
                folder = second_folder.own_part(self._archive, second)
                # Not the second folder itself: if that is missing, its stick is out.
                folder.parent.mkdir(exist_ok=True)
                if failed:
                    return _write(snapshot, folder)
                return backups.copy_to(folder, near.result(), snapshot.time)
        finally:
            snapshot.pages.close()


def _write(snapshot: Snapshot, folder: Path) -> Path:
    return backups.make(snapshot.pages, folder, snapshot.time, snapshot.occasion, snapshot.changed)
