"""The archive: one SQLite file, made on first use."""

import datetime
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy.pool import StaticPool
from sqlmodel import Session, create_engine

from referee.archive import backups, changes
from referee.archive.claim import claim
from referee.archive.connecting import IN_MEMORY, connect
from referee.archive.failures import failures
from referee.archive.keeper import Keeper, OnDamage, take_snapshot
from referee.archive.soundness import has_code, is_sound
from referee.exchange.access import can_change, can_write_in
from referee.refusal import Code, Refusal

__all__ = ["FORMAT", "Archive", "Session"]

FORMAT = 7
APPLICATION_ID = int.from_bytes(b"KVIZ")
MIGRATION = "migration"


class Archive:
    def __init__(self, path: Path, *, alone: bool = False) -> None:
        """A window opens it `alone`: commands may still run beside it, but no other window."""
        self.path, self._alone = path, alone
        # What went wrong without stopping the work, for the window or the command line to show.
        self.warnings: list[Refusal] = []
        self.keeper = Keeper(path, self.warnings)
        self._state_backed_up: tuple[int, ...] | None = None
        self._session: Session | None = None
        self._open = ExitStack()
        self._lost, self._openings = False, 0
        self.read_only = self._held = False
        with self._failures():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connect()

    def _connect(self) -> None:
        with ExitStack() as opened:
            self._existed = self.path.exists()
            if self._alone and not self._existed:
                opened.callback(claim(self.path).close)
            self.read_only = self._existed and not self._take_for_writing(opened)
            self.connection = connection = connect(self.path, read_only=self.read_only, timeout=3)
            opened.callback(connection.close)
            # An old archive that cannot be written is upgraded in memory, to be read there.
            in_memory = self.read_only and 0 < self._pragma("user_version") < FORMAT
            if in_memory:
                source = connection
                self.connection = connection = connect(IN_MEMORY)
                opened.callback(connection.close)
                source.backup(connection)
                source.close()
            self.engine = create_engine(
                "sqlite://", creator=lambda: connection, poolclass=StaticPool
            )
            opened.callback(self.engine.dispose)
            self._prepare(backed_up=not in_memory)
            connection.execute(f"PRAGMA query_only = {self.read_only:d}")
            self._open = opened.pop_all()
        self._openings += 1
        if self.read_only and not self._held:
            self.warnings.append(Refusal(Code.OPENED_READ_ONLY))

    def _take_for_writing(self, opened: ExitStack) -> bool:
        path = self.path
        try:
            # A folder in the archive's place is for SQLite to refuse.
            if path.is_file() and not (can_write_in(path.parent) and can_change(path)):
                return False
            if self._alone:
                opened.callback(claim(path).close)
        except Refusal as refusal:
            # A command can still read a file that another program keeps it from changing.
            self._held = refusal.code is Code.FILE_HELD and not self._alone
            if not (self._held or refusal.code is Code.ARCHIVE_READ_ONLY):
                raise
            return False
        return True

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            with failures(self.path):
                yield
        except Refusal as refusal:
            if self._held and refusal.code is Code.ARCHIVE_READ_ONLY:
                refusal.code, refusal.file = Code.FILE_HELD, str(self.path)
            raise

    def close(self) -> None:
        """The claim outlasts the backups under way, so that no restore can race with them."""
        self._lost = False
        with self._open:
            self.keeper.close()

    @contextmanager
    def reached(self) -> Iterator[None]:
        """An archive that went with its stick is opened anew once the stick is back."""
        try:
            with self._failures():
                if self._lost and not self._session:
                    self._open.close()
                    self.path.stat()
                    self._connect()
                    self._lost = False
                yield
        except Refusal as refusal:
            self._lost |= refusal.code is Code.ARCHIVE_GONE
            raise

    def _pragma(self, name: str) -> int:
        return int(self.connection.execute(f"PRAGMA {name}").fetchone()[0])

    @property
    def outside_version(self) -> tuple[int, int]:
        """Changes when another program has written to the file, or may have."""
        with self.reached():
            return self._openings, self._pragma("data_version")

    def _prepare(self, *, backed_up: bool) -> None:
        has_tables = self._pragma("schema_version")
        if has_tables and self._pragma("application_id") != APPLICATION_ID:
            raise Refusal(Code.NOT_AN_ARCHIVE)
        version = self._pragma("user_version")
        if version > FORMAT:
            raise Refusal(Code.NEWER_ARCHIVE, found=version, known=FORMAT)
        # The rollback journal, not WAL: a copy of the one file must be a whole archive.
        self.connection.execute("PRAGMA synchronous = FULL")
        self.connection.execute("PRAGMA temp_store = MEMORY")
        if version < FORMAT:
            if has_code(self.connection):
                raise Refusal(Code.ARCHIVE_DAMAGED)
            if version > 0 and backed_up:
                self.back_up(datetime.datetime.now(datetime.UTC), MIGRATION)
                if any(warning.code is Code.NO_BACKUP for warning in self.warnings):
                    raise Refusal(Code.NO_BACKUP_TO_UPGRADE)
            elif version <= 0 and (
                has_tables
                or (
                    # An archive that has had backups was not always empty.
                    self._existed and backups.listing(backups.folder_of(self.path))
                )
            ):
                raise Refusal(Code.ARCHIVE_DAMAGED)
            self._migrate(version)
        self.connection.execute("PRAGMA foreign_keys = ON")
        changes.watch(self.connection)

    def _migrate(self, version: int) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script.revision import RevisionError
        from alembic.util import CommandError

        from referee.archive.repairs import mend_format_1

        config = Config()
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        # Foreign keys are still off: with them on, rebuilding a table deletes its children.
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                if not isinstance(error.__cause__, RevisionError):
                    raise
                raise Refusal(Code.ARCHIVE_DAMAGED) from error
            if version == 1:
                with Session(connection) as session:
                    mend_format_1(session)
                    session.flush()
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Refusal(Code.ARCHIVE_FAILED, cause="foreign_key_check")
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Session]:
        """All or nothing. One begun inside another is part of it."""
        if self._session:
            yield self._session
            return
        with self.reached(), Session(self.engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            self._session = session
            try:
                yield session
                session.commit()
            finally:
                self._session = None

    @property
    def written(self) -> int:
        """Grows with each row that is written, or waits to be."""
        if self._session:
            self._session.flush()
        return self.connection.total_changes

    def back_up(
        self, now: datetime.datetime, occasion: str, on_damage: OnDamage | None = None
    ) -> None:
        """Beside the archive, and in the second folder. One that cannot be written is a warning.

        An archive that is open alone waits only for the snapshot. Damage then goes to `on_damage`
        or becomes a warning, and refuses the next backup.
        """
        if self.read_only:
            with self._failures():
                raise Refusal(Code.ARCHIVE_READ_ONLY)
        if self.path == IN_MEMORY:
            return
        self.keeper.collect()
        waits = not self._alone or occasion == MIGRATION
        if not self.keeper.damage:
            with self.reached():
                state = self._state
                snapshot = take_snapshot(self.connection, self.path, now, occasion)
            self._state_backed_up = state
            self.keeper.begin(snapshot, bool if waits else on_damage or self.warnings.append)
            if waits:
                self.keeper.wait()
        if self.keeper.damage:
            raise self.keeper.damage

    @property
    def _state(self) -> tuple[int, ...]:
        return *self.outside_version, self.connection.total_changes

    @property
    def changed_since_backup(self) -> bool:
        """Of the last one made here. A file's time is too coarse to tell, above all on a stick."""
        with self.reached():
            return self._state_backed_up not in (None, self._state)

    def check(self) -> None:
        """For a file from elsewhere, or a backup: SQLite takes any value in any column."""
        with self.reached():
            if not is_sound(self.connection):
                raise Refusal(Code.ARCHIVE_DAMAGED)
