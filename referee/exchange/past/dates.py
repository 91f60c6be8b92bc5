"""Days as old tables have them: in a column, in a title or in a file's name."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress

from lexicon.alphabet import search_key
from referee.exchange.past import values
from referee.exchange.remarks import Note, remark
from referee.tournament.tournament import FIRST_YEAR, LAST_YEAR

_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_MONTHS = (
    "JAN|SIJEC",
    "FEB|VELJAC",
    "MAR|OZUJ",
    "APR|TRAV",
    "MA[JY]|SVIB",
    "JUN|LIPA?N",
    "JUL|SRPA?N",
    "A[UV]G|KOLOVOZ",
    "SEP|RUJ",
    "O[CK]T|LISTOPAD",
    "NOV|STUDEN",
    "DEC|PROSIN",
)
_YEAR = r"((?:19|20)\d\d)(?!\d)"
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}[-./_]?(\d\d)[-./_]?(\d\d)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d{1,2})([-./]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?![\d:])\.?")
_DAY_AND_MONTH = re.compile(
    rf"(?<!\d)(\d{{1,2}})(?:\.|ST|ND|RD|TH)? ?([A-Z]{{3,10}})[.,]? ?{_YEAR}"
)
_SHORT = re.compile(r"(\d{1,2})-([^\W\d]{3})-(\d{4}|\d\d)")
_ROMAN_MONTH = re.compile(r"(?<!\d)(\d{1,2})\.? ?([IVX]{1,4})\.? ?(?=(?:19|20)\d\d)")
# Of "24–26. maj" the first day counts.
_SPAN = re.compile(r"(?<![\d./-])(\d{1,2})\.?(?: ?[–-] ?| [iи] )(\d{1,2})\.(?= ?\w)")
_MONTH_AND_DAY = re.compile(rf"\b([A-Z]{{3,10}})\.? (\d{{1,2}})(?:ST|ND|RD|TH)?,? {_YEAR}")


def _day(year: int | str, month: int | str, day: int | str) -> datetime.date | None:
    # The game is younger than the century that "30" could otherwise mean.
    year = int(year) + (0 if int(year) > 99 else 1900 if int(year) > 50 else 2000)
    with suppress(ValueError):
        if FIRST_YEAR <= year <= LAST_YEAR:
            return datetime.date(year, int(month), int(day))
    return None


def _month(word: str) -> int:
    return next((n for n, stems in enumerate(_MONTHS, 1) if re.match(stems, word)), 0)


def day_in(text: str, *, month_first: bool = False) -> datetime.date | None:
    text = _ROMAN_MONTH.sub(lambda found: f"{found[1]}.{values.place(found[2])}.", text)
    text = _SPAN.sub(lambda f: f"{f[1]}." if int(f[1]) < int(f[2]) else f[0], text)
    if found := _YEAR_LAST.search(text):
        one, other = (found[3], found[1]) if month_first else (found[1], found[3])
        if day := _day(found[4], other, one):
            return day
    if (found := _YEAR_FIRST.search(text)) and (day := _day(*found.groups())):
        return day
    if (found := _SHORT.fullmatch(text)) and (month := _month(search_key(found[2]))):
        return _day(found[3], month, found[1])
    key = search_key(text)
    if (found := _DAY_AND_MONTH.search(key)) and _month(found[2]):
        return _day(found[3], _month(found[2]), found[1])
    if found := _MONTH_AND_DAY.search(key):
        return _day(found[3], _month(found[1]), found[2])
    return None


def year_in(text: str) -> int | None:
    return int(found[1]) if (found := re.search(rf"(?<!\d){_YEAR}", text)) else None


def years_in(text: str) -> set[int]:
    return set(map(int, re.findall(rf"(?<!\d){_YEAR}", text)))


def is_only_a_day(text: str) -> bool:
    return bool(day_in(text)) and len(re.findall(r"[^\W\d]{3,}", text)) < 2 and text[0].isdigit()


def _in_a_cell(text: str, month_first: bool) -> datetime.date | None:
    if serial := re.fullmatch(r"([2-6]\d{4})(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]))
    return day_in(text, month_first=month_first)


def days_of(cells: Sequence[str], *, american: bool = False) -> dict[str, datetime.date]:
    """A column is read in the order that gives more of its days, or else brings them closer."""
    distinct, readings = set(cells), []
    sure = american or any(re.search(r"(?i)\d [AP]M\b", cell) for cell in distinct)
    # Where the day comes first, a form's timestamps have two figures for it.
    american = sure or any(re.match(r"\d/\d+/\d{4} \d+:\d\d:", cell) for cell in distinct)
    for month_first in (False, True) if any("/" in cell for cell in distinct) else (False,):
        found = {cell: day for cell in distinct if (day := _in_a_cell(cell, month_first))}
        span = (max(found.values()) - min(found.values())).days if found else 0
        readings.append(((-len(found), span, month_first != american), found))
    (key, best), *others = sorted(readings, key=lambda reading: reading[0])
    if not sure and any(other[:2] == key[:2] and days != best for other, days in others):
        remark(Note.DAY_OR_MONTH, text=(cell := min(best))[:40], date=best[cell].isoformat())
    return best
