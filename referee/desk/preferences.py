"""The club's own settings, kept in its archive."""

from enum import StrEnum, auto

from referee.actions import ActionKind, Scope
from referee.archive import setting_rows
from referee.desk.desk import Desk


class Preference(StrEnum):
    LETTER_VALUES = auto()
    THEME = auto()
    LANGUAGE = auto()
    BACKUP_FOLDER = auto()
    CLUB = auto()
    LOGO = auto()
    AGE_GROUPS = auto()
    # The parts of a diploma's wording that the club has changed, as JSON.
    DIPLOMA = auto()
    # The id of the event whose phones are on.
    PHONES = auto()


def get(desk: Desk, key: Preference) -> str:
    return desk.read(setting_rows.preference, key)


def put(desk: Desk, key: Preference, value: str) -> None:
    with desk.act(ActionKind.SET_PREFERENCE, Scope(), key=key) as action:
        setting_rows.put_preference(action.session, key, value)
