"""An old tournament's name and date, from its titles, its columns or its file's name."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from lexicon.alphabet import search_key
from referee.exchange.past import dates, values
from referee.exchange.remarks import Note, remark
from referee.fields import LONGEST_NAME, tidy
from referee.tournament.tournament import Details

_LONGEST_EVENT = 400
# These say what the table is, and not whose.
_GENERAL = re.compile(
    r"(?:(?:FINAL|KONACN[IA]|KONACAN|ZAVRSN[IA]|UNAKRSNA) )?"
    r"(?:STANDINGS|RANKING|RESULTS|GAMES|TABLE|ORDER|CROSS ?TABLE|"
    r"PLAYERS|PLASMAN|POREDAK|REDOSLI?J?ED|REZULTATI|PARTIJE|TABELA|TABLICA|IGRACI)\b:?"
    r"(?: ·.*| (?:AFTER|NAKON|POSLI?J?E|OF) .*)?|(?:SHEET|LIST|TABELLE) ?\d*|\d{1,2}"
)
_SOURCE = re.compile(r"HTTPS?:|WWW\.|^LAST UPDATE|^(?:POSLJ?EDNJ|ZADNJ)\w (?:IZMJ?EN|AZURIRANJ)")
_CLUB = re.compile(r"\b(?:KLUB|CLUB|SAVEZ|DRUSTVO|UDRUGA|UDRUZENJE)\b")
_WEEKDAY = re.compile(r"\w+DAY|PONEDJ?ELJAK|UTORAK|SRI?J?EDA|CETVRTAK|PETAK|SUBOTA|NEDJ?ELJA")
_EVENT = re.compile(r"TURNIR|PRVENSTV|MEMORI|LIG[AE]|\b[KC]UP|OPEN|CHAMPION|TOURNAMENT|LEAGUE")


def is_general(title: str) -> bool:
    key = search_key(title)
    return bool(_GENERAL.fullmatch(key) or values.round_in(key) or values.round_in(key, alone=True))


def _is_letterhead(title: str) -> bool:
    key = search_key(title)
    return bool(_CLUB.search(key)) and not _EVENT.search(key)


def _town_before_a_comma(text: str) -> list[str]:
    """Of "Novi Sad, 14. mart 1998.", but not of a weekday or of "U Nišu"."""
    town = text.partition(",")[0]
    words, key = town.split(), search_key(town)
    named = words and len(words) < 4 and all(w[0].isupper() and w[1:].isalpha() for w in words)
    return [town] if named and not (_WEEKDAY.fullmatch(key) or _EVENT.search(key)) else []


def details_of(
    titles: Sequence[str], fallback: str, part: Iterable[str], days: Iterable[datetime.date]
) -> Details:
    """The `fallback` is the file's name, and `part` tells it from the file's other tournaments."""
    part, days = [name for name in part if name], sorted(days)
    if year := next(filter(None, map(dates.year_in, part)), None):
        # The title above the first of a cup's editions is not that of the others.
        titles = [t for t in titles if dates.years_in(t) == {year} or len(dates.years_in(t)) != 1]
    own = [t for t in titles if not is_general(t) and not dates.is_only_a_day(t) and t not in part]
    # A letterhead names the club first, and a page from the web its source.
    own = [title for title in own if not _SOURCE.search(search_key(title))]
    own = (
        own[1:] if own[1:] and _is_letterhead(own[0]) and _EVENT.search(search_key(own[1])) else own
    )
    name = " – ".join(
        [own[0] if own else fallback.replace("_", " "), *part][not (own or fallback) :]
    )
    texts = (*part, *titles, fallback)
    # A day in another year than the name's is when the table was written or printed.
    years = dates.years_in(own[0]) if own and not re.search(r"\d[/–-]\d", own[0]) else set()
    found = ((text, day) for text in texts if (day := dates.day_in(text)))
    dated = next((text for text, day in found if all(abs(day.year - y) < 2 for y in years)), "")
    # Our own reports have "Town · date" under the name.
    pieces = dated.split(" · ")
    before = list(takewhile(lambda piece: not dates.day_in(piece), pieces)) if dated else []
    before = before or _town_before_a_comma(dated)
    date, last = dates.day_in(dated), None
    if days:
        # A slip in one line's year must not move the tournament.
        near = [day for day in days if abs((day - days[len(days) // 2]).days) <= _LONGEST_EVENT]
        date, last = near[0], near[-1]
    elif not date and (year := next(filter(None, map(dates.year_in, texts)), None)):
        remark(Note.YEAR_ONLY, year=year)
        date, last = datetime.date(year, 1, 1), datetime.date(year, 12, 31)
    elif not date:
        remark(Note.NO_DATE)
    town = before[-1][:LONGEST_NAME] if before and dated not in own[:1] else ""
    return Details(tidy(name[:LONGEST_NAME]), town, date, last_date=None if last == date else last)
