"""The few ways in which any kind of row is found, written and removed."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

from sqlmodel import Session, bindparam, col, delete, select

from referee.archive.tables import Row
from referee.refusal import Code, Refusal

R = TypeVar("R", bound=Row)


@cache
def _query(kind: type[Row], *names: str) -> Any:
    """Building a query costs more than running it, so each is built once."""
    equal: dict[str, Any] = {name: bindparam(name) for name in names}
    return select(kind).filter_by(**equal).order_by(col(kind.id))


def find(session: Session, kind: type[R], /, *conditions: Any, **equal: object) -> Sequence[R]:
    """The oldest first."""
    query = _query(kind, *equal).where(*conditions) if conditions else _query(kind, *equal)
    found: Sequence[R] = session.exec(query, params=equal).all()
    return found


def first(session: Session, kind: type[R], /, **equal: object) -> R | None:
    return next(iter(find(session, kind, **equal)), None)


def filled(row: R | None, kind: type[R], /, **values: Any) -> R:
    """The row with these values, or else a new one."""
    return row.sqlmodel_update(values) if row else kind(**values)


def add(session: Session, row: R) -> R:
    """It has its id afterwards."""
    session.add(row)
    session.flush()
    return row


def put(session: Session, kind: type[R], key: Mapping[str, Any], /, **values: Any) -> R:
    """Change the row with that key, or add one."""
    row = first(session, kind, **key)
    return row.sqlmodel_update(values) if row else add(session, kind(**key, **values))


def remove(session: Session, kind: type[Row], /, *conditions: Any, **equal: object) -> None:
    session.exec(delete(kind).where(*conditions).filter_by(**equal))


def pair(values: Sequence[int], swapped: bool) -> tuple[int, ...]:
    """Turns a pair by seat into one by player, and back: it then outlasts a change of starter."""
    first, second = map(int, values)
    return (second, first) if swapped else (first, second)


def raw(session: Session) -> sqlite3.Connection:
    """For plain SQL, which only the triggers, copying and the club-wide searches use."""
    session.flush()
    return cast(sqlite3.Connection, session.connection().connection.driver_connection)


def last_id(connection: sqlite3.Connection, *tables: str) -> int:
    """The highest that any of them has ever given out."""
    given = dict(connection.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    return max(int(given.get(table, 0)) for table in tables)


@contextmanager
def decoding() -> Iterator[None]:
    """Nothing is stored that cannot be read back, so what cannot be has been damaged since."""
    try:
        yield
    except (ValueError, LookupError, TypeError, Refusal) as error:
        raise Refusal(Code.ARCHIVE_DAMAGED) from error
