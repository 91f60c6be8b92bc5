"""Typed values, checked the same way in a form and in a file."""

import datetime
import re
import unicodedata
from decimal import Decimal
from enum import StrEnum, auto

from referee.refusal import Code, Refusal

LONGEST_NAME = 120
LONGEST_NOTE = 500

# 7, 7., 7.0, 7,00, and thousands as in 1,710 or 1 710. No field here has three decimals.
_WHOLE = re.compile(r"([+-]?)(\d{1,9}|[1-9]\d{0,2}[ .,'’]\d{3})(?:[.,]0{0,2})?", re.ASCII)
_SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d{1,15})?[eE]\+0\d", re.ASCII)


class Field(StrEnum):
    """Names a value in a refusal."""

    NAME = auto()
    CLUB = auto()
    PLACE = auto()
    REFEREE = auto()
    RATING = auto()
    ROUND = auto()
    ROUNDS = auto()
    TABLE = auto()
    PLAYER = auto()
    SCORE = auto()
    FIRST_SCORE = auto()
    SECOND_SCORE = auto()
    POINTS = auto()
    SEASON_POINTS = auto()
    MINUTES = auto()
    MOVES = auto()
    TILES = auto()
    VALUE = auto()
    NOTE = auto()
    PORT = auto()
    GAMES = auto()
    DAYS = auto()
    BEST = auto()
    TOP = auto()
    GROUPS = auto()
    TEAM = auto()
    BORN = auto()
    LICENCE = auto()
    RANK = auto()
    AGE = auto()
    ANNOUNCEMENT = auto()
    REASON = auto()
    DECISION = auto()
    REMARKS = auto()


def tidy(text: str) -> str:
    """Composed, on one line, with no invisible characters or spare spaces."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    if spaced.isprintable():
        return spaced
    return " ".join("".join(c for c in spaced if c.isprintable()).split())


def short_text(text: str, field: Field, longest: int = LONGEST_NAME) -> str:
    text = tidy(text)
    if len(text) > longest:
        raise Refusal(Code.TEXT_TOO_LONG, field=field, longest=longest)
    return text


def in_range(value: int, field: Field, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refusal(Code.OUT_OF_RANGE, field=field, value=value, low=low, high=high)
    return value


def _whole(text: str) -> int | None:
    text = unicodedata.normalize("NFKC", tidy(text)).replace("−", "-")
    if match := _WHOLE.fullmatch(text):
        return int(match[1] + re.sub(r"\D", "", match[2]))
    if _SCIENTIFIC.fullmatch(text) and (value := Decimal(text.replace(",", "."))) == int(value):
        return int(value)
    return None


def is_whole_number(text: str) -> bool:
    return _whole(text) is not None


def whole_number(text: str, field: Field, low: int, high: int) -> int:
    value = _whole(text)
    if value is None:
        raise Refusal(Code.NOT_A_NUMBER, field=field, text=text[:40])
    return in_range(value, field, low, high)


def read_day(text: str) -> datetime.date:
    """A spreadsheet adds a time of day to it."""
    first, last = read_days(re.sub(r"[ T]\d{1,2}:\d\d.*", "", text))
    if first != last:
        raise Refusal(Code.BAD_DATE, text=text[:40])
    return first


def read_days(text: str) -> tuple[datetime.date, datetime.date]:
    """The first and the last day of 2026, of 14. 3. 2026. or of 2026-03-14."""
    parts = re.split(r"[-./ ]+", text.strip(" ."))
    try:
        if len(parts) == 1 and len(parts[0]) == 4:
            return datetime.date(int(parts[0]), 1, 1), datetime.date(int(parts[0]), 12, 31)
        year, month, day = parts if len(parts[0]) == 4 else reversed(parts)
        if len(year) != 4:
            raise ValueError(year)
        date = datetime.date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        raise Refusal(Code.BAD_DATE, text=text[:40]) from None
    return date, date
