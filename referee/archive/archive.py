"""The archive: one SQLite file, made on first use."""

import datetime
import errno
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import StaticPool
from sqlmodel import Session, create_engine

from referee.archive import backups, changes
from referee.refusal import Code, Refusal, at

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"KVIZ")

_FAILURES = {
    "SQLITE_NOTADB": Code.NOT_AN_ARCHIVE,
    "SQLITE_CORRUPT": Code.ARCHIVE_DAMAGED,
    "SQLITE_BUSY": Code.ARCHIVE_BUSY,
    "SQLITE_READONLY_DBMOVED": Code.ARCHIVE_GONE,
    "SQLITE_IOERR": Code.ARCHIVE_GONE,
    "SQLITE_READONLY": Code.ARCHIVE_READ_ONLY,
    "SQLITE_CANTOPEN": Code.ARCHIVE_READ_ONLY,
    "SQLITE_FULL": Code.DISK_FULL,
    "ENOSPC": Code.DISK_FULL,
    "ENOENT": Code.ARCHIVE_GONE,
    "EACCES": Code.ARCHIVE_READ_ONLY,
    "EROFS": Code.ARCHIVE_READ_ONLY,
}


@contextmanager
def failures(path: Path) -> Iterator[None]:
    """Turn what the disk or SQLite reports into a refusal that names the file."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in (Code.NOT_AN_ARCHIVE, Code.NEWER_ARCHIVE, Code.ARCHIVE_DAMAGED):
            refusal.file = refusal.file or str(path)
        raise
    except (sqlite3.Error, DBAPIError, OSError) as error:
        cause = getattr(error, "orig", error)
        name = getattr(
            cause, "sqlite_errorname", errno.errorcode.get(getattr(cause, "errno", 0), "")
        )
        code = next(
            (c for start, c in _FAILURES.items() if name.startswith(start)), Code.ARCHIVE_FAILED
        )
        with at(file=path):
            raise Refusal(
                Code.ARCHIVE_FAILED if path.is_dir() else code, cause=str(cause)
            ) from error


class Archive:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._session: Session | None = None
        with self._failures():
            self._existed = path.exists()
            path.parent.mkdir(parents=True, exist_ok=True)
            # Transactions are begun by hand, so that reads and schema changes are inside them.
            self.connection = sqlite3.connect(path, isolation_level=None, timeout=3)
            self.engine = create_engine(
                "sqlite://", creator=lambda: self.connection, poolclass=StaticPool
            )
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self.engine.dispose()
        self.connection.close()

    def _pragma(self, name: str) -> int:
        return int(self.connection.execute(f"PRAGMA {name}").fetchone()[0])

    @property
    def outside_version(self) -> int:
        """Changes when another program has written to the file."""
        with self._failures():
            return self._pragma("data_version")

    def _prepare(self) -> None:
        if self._pragma("schema_version") and self._pragma("application_id") != APPLICATION_ID:
            raise Refusal(Code.NOT_AN_ARCHIVE)
        version = self._pragma("user_version")
        if version > FORMAT:
            raise Refusal(Code.NEWER_ARCHIVE, found=version, known=FORMAT)
        # The rollback journal, not WAL: a copy of the one file must be a whole archive.
        self.connection.execute("PRAGMA synchronous = FULL")
        self.connection.execute("PRAGMA temp_store = MEMORY")
        if version < FORMAT:
            folder = backups.folder_of(self.path)
            if version:
                backups.make(
                    self.connection, folder, datetime.datetime.now(datetime.UTC), "migration"
                )
            elif self._existed and backups.listing(folder):
                # An archive that has had backups was not always empty.
                raise Refusal(Code.ARCHIVE_DAMAGED)
            self._migrate()
        self.connection.execute("PRAGMA foreign_keys = ON")
        changes.watch(self.connection)

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        # Foreign keys are still off: with them on, rebuilding a table deletes its children.
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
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
        with self._failures(), Session(self.engine, expire_on_commit=False) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            self._session = session
            try:
                yield session
                session.commit()
            finally:
                self._session = None

    def _failures(self) -> AbstractContextManager[None]:
        return failures(self.path)

    def check(self) -> None:
        with self._failures():
            if self.connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Refusal(Code.ARCHIVE_DAMAGED)
