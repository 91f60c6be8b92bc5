"""What a transaction did to each row, kept so that it can be taken back and done again."""

import json
import sqlite3
from typing import Any, NamedTuple

from sqlmodel import Session

from referee.archive.rows import raw

# The log itself, tables whose rows never change, and those that are only caches.
_UNWATCHED = {"action", "alembic_version", "rule_set", "word_list", "word_block", "in_force"}
_UNWATCHED |= {"rating", "placing"}
# Nor is what the phones have sent ever taken back, and their keys must stay out of the log.
_UNWATCHED |= {"hall", "card", "device", "receipt", "call", "phone_clock"}
_OWNERS = ("id", "game_id", "tournament_id")
Image = dict[str, Any]


class RowChange(NamedTuple):
    """An update holds only the columns that changed, and those that say whose row it is."""

    table: str
    before: Image | None
    after: Image | None

    @property
    def columns(self) -> set[str]:
        """Those that changed. A row that is added or deleted changes all, even its id."""
        if self.before and self.after:
            return {key for key in self.after if self.before[key] != self.after[key]}
        return set(self.before or self.after or ())

    def bears_on(self, other: "RowChange") -> bool:
        """Whether it changed the same values, or made a row that leans on the other's."""
        if self.owner(other.table) != other.owner(other.table):
            return False
        return bool(self.columns & other.columns) if self.table == other.table else not other.after

    def owner(self, table: str) -> int | None:
        """The id of the row of that table which this row is, or belongs to."""
        return (self.before or self.after or {}).get("id" if table == self.table else f"{table}_id")


def _columns(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Of each watched table."""
    found: dict[str, list[str]] = {}
    for table, column in connection.execute(
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
        "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"
    ):
        if table not in _UNWATCHED and table.isidentifier() and column.isidentifier():
            found.setdefault(table, []).append(column)
    return found


def watch(connection: sqlite3.Connection) -> None:
    """Triggers see every write, however it was made. Being temporary, they stay out of the file."""
    connection.execute("CREATE TEMP TABLE row_change (name, before, after)")
    for name, columns in _columns(connection).items():
        old, new = (
            "json_object({})".format(", ".join(f"'{c}', {row}.\"{c}\"" for c in columns))
            for row in ("old", "new")
        )
        for verb, images in (
            ("INSERT", f"NULL, {new}"),
            ("UPDATE", f"{old}, {new}"),
            ("DELETE", f"{old}, NULL"),
        ):
            connection.execute(
                f'CREATE TEMP TRIGGER "{name}_{verb}" AFTER {verb} ON "{name}" '
                f"BEGIN INSERT INTO row_change VALUES ('{name}', {images}); END"
            )


def collect(session: Session) -> list[RowChange]:
    """The changes since the last call."""
    connection, found = raw(session), []
    for name, *texts in connection.execute("SELECT * FROM row_change ORDER BY rowid").fetchall():
        before, after = (json.loads(text) if text else None for text in texts)
        if before and after:
            keys = [key for key in after if key in _OWNERS or before[key] != after[key]]
            before, after = ({key: image[key] for key in keys} for image in (before, after))
        if before != after:
            found.append(RowChange(name, before, after))
    connection.execute("DELETE FROM row_change")
    return found


def reverse(changes: list[RowChange]) -> list[RowChange]:
    return [RowChange(table, after, before) for table, before, after in reversed(changes)]


def apply(session: Session, changes: list[RowChange]) -> RowChange | None:
    """Returns the first that cannot be made: its row has changed, or another row leans on it."""
    connection = raw(session)
    session.expire_all()
    known = _columns(connection)
    for change in changes:
        table, before, after = change
        if table not in known or not {*(before or ()), *(after or ())}.issubset(known[table]):
            return change
        where = " AND ".join(f'"{key}" IS ?' for key in before or ())
        columns = ", ".join(f'"{key}"' for key in after or ())
        marks = ", ".join("?" * len(after or ()))
        if before and after:
            statement = f'UPDATE "{table}" SET ({columns}) = ({marks}) WHERE {where}'
        elif after:
            statement = f'INSERT INTO "{table}" ({columns}) VALUES ({marks})'
        else:
            statement = f'DELETE FROM "{table}" WHERE {where}'
        values = [*(after or {}).values(), *(before or {}).values()]
        try:
            done = connection.execute(statement, values).rowcount
        except sqlite3.IntegrityError:
            done = 0
        if done != 1:
            return change
    return None
