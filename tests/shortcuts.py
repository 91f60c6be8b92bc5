"""Spares the tests the work that every new archive would repeat, which is about half their time.

Each process migrates one empty archive for real. So do the commands that tests start, and every
upgrade of an older archive.
"""

import sqlite3
from contextlib import closing

from referee.archive import archive


def copy_empty_archives(monkeypatch):
    migrate, made = archive.Archive._migrate, []

    def copy_or_migrate(self, version):
        if version == 0 and made:
            with closing(sqlite3.connect(":memory:")) as empty:
                empty.deserialize(made[0])
                empty.backup(self.connection)
            return
        migrate(self, version)
        if version == 0:
            made.append(self.connection.serialize())

    monkeypatch.setattr(archive.Archive, "_migrate", copy_or_migrate)


def compile_queries_once(monkeypatch):
    """SQLAlchemy keeps a compiled query under its engine's dialect, so all get the same one."""
    create, compiled, dialects = archive.create_engine, {}, []

    def create_sharing(*arguments, **options):
        engine = create(*arguments, execution_options={"compiled_cache": compiled}, **options)
        if not dialects:
            dialects.append(engine.dialect)
        engine.dialect = dialects[0]
        return engine

    monkeypatch.setattr(archive, "create_engine", create_sharing)
