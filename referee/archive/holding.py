"""Which event and round an archive of any format has reached."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from referee.archive.connecting import connect
from referee.archive.soundness import has_code
from referee.fields import tidy

_FIRST_WITH_EVENTS = 5
# The plus keeps SQLite off the index, so that it reads the log from its end.
_LAST_WORKED_ON = """coalesce(
    (SELECT tournament_id FROM action WHERE +tournament_id IN (SELECT id FROM tournament)
     ORDER BY id DESC LIMIT 1),
    (SELECT max(id) FROM tournament))"""


class Holding(NamedTuple):
    """The event that was last worked on, and its last paired round, or 0."""

    event: str
    round: int


def of_connection(connection: sqlite3.Connection) -> Holding | None:
    """None for an archive with no tournament, or one too damaged to tell."""
    with suppress(sqlite3.Error, ValueError, TypeError):
        if has_code(connection):
            return None
        old = connection.execute("PRAGMA user_version").fetchone()[0] < _FIRST_WITH_EVENTS
        name = "t.name" if old else "(SELECT name FROM event WHERE id = t.event_id)"
        paired = "(SELECT max(number) FROM round WHERE tournament_id = t.id)"
        query = f"SELECT {name}, {paired} FROM tournament t WHERE t.id = {_LAST_WORKED_ON}"
        for event, round_ in connection.execute(query).fetchall():
            return Holding(tidy(event), int(round_ or 0))
    return None


def of_file(path: Path) -> Holding | None:
    with suppress(sqlite3.Error), closing(connect(path, read_only=True)) as connection:
        return of_connection(connection)
    return None
