"""Whether a database holds our tables, and in them only what the program could have written."""

import sqlite3
from typing import Any

from sqlalchemy import Column, Date, DateTime, Integer, LargeBinary, String


def _fits(column: Column[Any]) -> str:
    kind, name = getattr(column.type, "impl_instance", column.type), f'"{column.name}"'
    if isinstance(kind, Date | DateTime):
        test = f"typeof({name}) = 'text' AND julianday({name}) IS NOT NULL"
    elif isinstance(kind, String):
        test = f"typeof({name}) = 'text'"
    elif isinstance(kind, LargeBinary):
        test = f"typeof({name}) = 'blob'"
    else:
        test = f"typeof({name}) = 'integer'" if isinstance(kind, Integer) else f"{name} IN (0, 1)"
    return f"({name} IS NULL OR {test})" if column.nullable else f"({name} IS NOT NULL AND {test})"


def has_code(connection: sqlite3.Connection) -> bool:
    """A view or a trigger, which could run for ever."""
    query = "SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index')"
    return connection.execute(query).fetchone() is not None


def is_sound(connection: sqlite3.Connection) -> bool:
    from referee.archive.schema import METADATA

    def any_row(query: str) -> bool:
        return connection.execute(query).fetchone() is not None

    if has_code(connection):
        return False
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    return not any_row("PRAGMA foreign_key_check") and not any(
        any_row(f'SELECT 1 FROM "{name}" WHERE NOT ({" AND ".join(map(_fits, table.c))})')
        for name, table in METADATA.tables.items()
    )
