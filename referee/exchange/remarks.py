"""What a reader guessed or left out. It is shown before anything is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto
from typing import NamedTuple


class Note(StrEnum):
    # Old tournaments
    TABLE_LEFT_OUT = auto()
    LINE_LEFT_OUT = auto()
    NOTE_NOT_READ = auto()
    GAME_REPEATED = auto()
    COLUMNS_BY_CONTENT = auto()
    ROUNDS_MADE_UP = auto()
    ROUNDS_RENUMBERED = auto()
    ROUNDS_LEFT_OUT = auto()
    LEADER_LOST = auto()
    UNUSUAL_SCORE = auto()
    PLACES_AGAINST_POINTS = auto()
    DAY_OR_MONTH = auto()
    SURNAME_FIRST = auto()
    SCORING_FOUND = auto()
    PLACES_BY_ORDER = auto()
    PLACES_KEPT = auto()
    ONE_SPELLING = auto()
    SPELT_ALIKE = auto()
    WORKBOOK_EDITED = auto()
    NO_DATE = auto()
    YEAR_ONLY = auto()
    # Any table
    ENCODING_GUESSED = auto()
    HIDDEN_SHEET = auto()
    HIDDEN_ROWS = auto()
    HIDDEN_COLUMNS = auto()
    HIDDEN_UNKNOWN = auto()
    NOT_CALCULATED = auto()
    # Rosters
    BYE_LEFT_OUT = auto()
    SUBHEADING = auto()
    SUBHEADING_AS_CATEGORY = auto()
    TAKEN_FOR_TITLE = auto()
    ERROR_LEFT_OUT = auto()
    VALUE_LEFT_OUT = auto()
    CLUB_FIRST = auto()
    YEARS_NOT_RATINGS = auto()
    # Other programs
    ROUNDS_MISSED = auto()
    DRAW_WITH_ONESELF = auto()
    BYE_AS_PLAYER = auto()
    SAME_NICKNAME = auto()
    LAST_RACK_UNKNOWN = auto()
    TOTAL_DIFFERS = auto()


class Remark(NamedTuple):
    note: Note
    line: int | None
    details: dict[str, object]


_made: ContextVar[list[Remark] | None] = ContextVar("remarks", default=None)


def remark(note: Note, line: int | None = None, **details: object) -> None:
    """It goes to the innermost `collected`, once."""
    made, new = _made.get(), Remark(note, line, details)
    if made is not None and new not in made[-20:]:
        made.append(new)


@contextmanager
def collected() -> Iterator[list[Remark]]:
    """The remarks of whatever is read inside."""
    made: list[Remark] = []
    token = _made.set(made)
    try:
        yield made
    finally:
        _made.reset(token)
