"""The club's own settings, kept in its archive."""

from enum import StrEnum, auto

from referee.archive import queries
from referee.desk.desk import ActionKind, Desk, Scope


class Preference(StrEnum):
    LETTER_VALUES = auto()
    THEME = auto()
    LANGUAGE = auto()
    BACKUP_FOLDER = auto()
    CLUB = auto()
    LOGO = auto()


def get(desk: Desk, key: Preference) -> str:
    with desk.read() as session:
        return queries.preference(session, key)


def put(desk: Desk, key: Preference, value: str) -> None:
    with desk.act(ActionKind.SET_PREFERENCE, Scope(), key=key) as action:
        statement = """INSERT INTO preference (key, value) VALUES (?, ?)
            ON CONFLICT (key) DO UPDATE SET value = excluded.value"""
        queries.run(action.session, statement, key, value)
