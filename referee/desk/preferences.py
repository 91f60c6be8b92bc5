"""The club's own settings, kept in its archive."""

from enum import StrEnum, auto

from sqlmodel import Session, select

from referee.archive.tables import PreferenceRow
from referee.desk.desk import Desk, Did, Scope


class Preference(StrEnum):
    LETTER_VALUES = auto()
    THEME = auto()
    LANGUAGE = auto()
    BACKUP_FOLDER = auto()
    CLUB = auto()
    LOGO = auto()


def _row(session: Session, key: Preference) -> PreferenceRow | None:
    return session.exec(select(PreferenceRow).where(PreferenceRow.key == key)).first()


def get(desk: Desk, key: Preference) -> str:
    with desk.read() as session:
        row = _row(session, key)
        return row.value if row else ""


def put(desk: Desk, key: Preference, value: str) -> None:
    with desk.act(Did.SET_PREFERENCE, Scope(), key=key) as action:
        row = _row(action.session, key) or PreferenceRow(key=key, value=value)
        row.value = value
        action.session.add(row)
