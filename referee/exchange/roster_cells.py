"""What a cell of a roster looks like: a name, a club, a bye, a subheading, a year or a sex."""

import datetime
import re

from lexicon.alphabet import search_key
from referee.exchange.grid import heading_key, is_error
from referee.tournament.tournament import FIRST_YEAR, Person, Sex

NUMBERING = re.compile(r"^(?:#?\d{1,4} ?[.):-]\s*|#?\d{1,4}\s+|[-–•*·]\s+)(?=\D)")
_NO_VALUE = {heading_key(text) for text in ("-", "n/a", "null", "none", "nan", "nema")}
_SEXES = {
    heading_key(word): sex
    for sex, words in {
        Sex.MALE: "m muški muško muškarac muš male man boy",
        Sex.FEMALE: "ž f w ženski žensko žena žen female woman girl",
    }.items()
    for word in words.split()
}
# These patterns are held against a text's `_words`.
_BYE = re.compile(
    r"(?:(?:[A-Z]|[XYZ]{2,3}|\d+|THE|BYE) )?BYE ?(?:[A-Z]|\d+|ONE|TWO|THREE|FOUR|BYE|PLAYER)?"
    r"|(?:PAUZA|DUMMY|SPIELFREI|SLOBOD(?:NO|NI|NA|AN) (?:KOLO|IGRAC|MESTO|MJESTO))(?: ?\d+)?"
)
_BYE_OR_NAME = re.compile(r"(?:SLOBOD(?:AN|NA|NO|NI)|BAJ|FREE)(?: ?\d+)?")
_AGE = r"(?:U|DO|PREKO|IZNAD|UNDER|OVER) ?\d\d(?: GOD(?:INA|INE)?| YEARS)?"
_KIND = (
    r"(?:JUNIOR|SENIOR|VETERAN|KADET|PIONIR|AMATER)(?:I|KE|KINJE|S)|ZENE|DAME|MUSKARCI|MUSKI"
    r"|ZENSKI|DJ?ECA|DJ?ECACI|DJ?EVOJ(?:CICE|KE)|MLADI|OMLADIN(?:A|CI|KE)|POCETNICI|UCENICI"
    r"|STUDENTI|PENZIONERI|UMIROVLJENICI|WOMEN|MEN|LADIES|BOYS|GIRLS|YOUTH|CHILDREN|BEGINNERS"
)
_CATEGORY = re.compile(rf"(?:(?:MLADJ?[IE]|STARIJ[IE]) )?(?:{_KIND})(?: {_AGE})?|{_AGE}")
_GROUP_WORD = (
    r"(?:GRUPA|SKUPINA|DIVIZIJA|LIGA|KATEGORIJA|KONKURENCIJA|RAZRED"
    r"|GROUP|DIVISION|DIV|SECTION|POOL|LEAGUE|CATEGORY|CLASS)"
)
_WHICH = (
    r"(?:[A-Z]\d?|\d+|[IVX]+|PRVA|DRUGA|TRECA|ZENSKA|MUSKA|[A-Z]+ORSKA|OTVORENA"
    rf"|ONE|TWO|THREE|FOUR|FIRST|SECOND|THIRD|OPEN|PREMIER|MAIN|LITE|{_KIND}|{_AGE})"
)
_GROUP = re.compile(
    rf"{_GROUP_WORD}(?: {_WHICH}(?: .*)?)?|{_WHICH} {_GROUP_WORD}|(?:{_KIND}) (?:I )?{_WHICH}"
    r"|REZERVE|RESERVES|GOSTI|GUESTS|OSTALI|OTHERS|LISTA CEKANJA|WAITING LIST|VAN KONKURENCIJE"
)
_TITLE = re.compile(
    r"\d|\b(?:TURNIR|PRVENSTV|SPIS|POPIS|LIST|PRIJAV|MEMORIJAL|KVIZOVK|TOURNAMENT|CHAMPION"
    r"|SCRABBLE|(?:KUP|CUP|OPEN|LIGA|LEAGUE|PLAYERS|ROSTER|ENTRIES)\b)"
)
_CLUB = re.compile(
    r"\b(?:KLUB|CLUB|DRUSTVO|UDRUGA|UDRUZENJE|SKOLA|SCHOOL|GIMNAZIJA|[EKS]K|ED|OS)\b"
    r"|^(?:BEOGRAD|NOVI SAD|NIS|KRAGUJEVAC|SUBOTICA|ZRENJANIN|PANCEVO|CACAK|KRALJEVO|NOVI PAZAR"
    r"|KRUSEVAC|UZICE|VALJEVO|SABAC|SOMBOR|ZEMUN|ZAGREB|SPLIT|RIJEKA|OSIJEK|ZADAR|PULA|BJELOVAR"
    r"|VARAZDIN|SIBENIK|DUBROVNIK|SLAVONSKI BROD|SARAJEVO|BANJA LUKA|TUZLA|MOSTAR|PODGORICA)$"
)
_YEAR = re.compile(r"(?<!\d)[12][., ]?[089]\d\d(?!\d)")
_DATE = re.compile(r"\d{1,2}[./-] ?\d{1,2}[./-] ?\d{4}\.?|\d{4}-\d\d-\d\d(?: 00:00:00)?")
# Older players are so rare that such a number is more likely a rating.
_OLDEST, _YOUNGEST = 100, 4


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", search_key(text[:200])))


def _this_year() -> int:
    return datetime.datetime.now(datetime.UTC).year


def has_value(cell: str) -> bool:
    return bool(cell) and heading_key(cell) not in _NO_VALUE and not is_error(cell)


def is_bye(person: Person) -> bool:
    """Slobodan is also a name, which a club or a rating gives away."""
    name = _words(person.name)
    bare = not (person.club or person.rating or person.private.born)
    return bool(_BYE.fullmatch(name) or (bare and _BYE_OR_NAME.fullmatch(name)))


def category_in(text: str) -> str:
    """The category that a subheading names, if it clearly is one."""
    name = re.sub(r"(?i)^(?:kategorija|категорија|category)\b|\(\d+\)", "", text[:200])
    name = NUMBERING.sub("", name).strip(" :-–—=*_[]")
    return name if _CATEGORY.fullmatch(_words(name)) and len(name) < 40 else ""


def is_subheading(text: str) -> bool:
    """For a cell that is alone in its row."""
    ruled = re.fullmatch(r"[-–—=*_]{2,}.*[-–—=*_]{2}", text)
    return bool(text.endswith(":") or ruled or category_in(text) or _GROUP.fullmatch(_words(text)))


def is_club(text: str) -> bool:
    return bool(_CLUB.search(_words(text)))


def is_full_name(text: str) -> bool:
    words = text.split()
    capitals = 1 < len(words) < 5 and words[0][0].isupper() and words[-1][0].isupper()
    return capitals and not (_TITLE.search(_words(text)) or is_club(text) or is_subheading(text))


def has_surname(text: str) -> bool:
    return any(word.endswith("IC") for word in _words(text).split())


def is_birth(text: str) -> bool:
    """For a column with no heading."""
    if not (re.fullmatch(r"\d{4}\.?", text) or _DATE.fullmatch(text)):
        return False
    return _YOUNGEST <= _this_year() - (birth_year(text) or 0) <= _OLDEST


def birth_year(text: str) -> int | None:
    """Of a year or of a whole date."""
    years = [int(re.sub(r"\D", "", year)) for year in _YEAR.findall(text)]
    if len(years) > 1 or _DATE.fullmatch(text):
        years = [int(year) for year in re.findall(r"(?<!\d)\d{4}(?!\d)", text)]
    fits = len(years) == 1 and FIRST_YEAR <= years[0] <= _this_year()
    return years[0] if fits else None


def sex_of(text: str) -> Sex | None:
    return _SEXES.get(heading_key(text))
