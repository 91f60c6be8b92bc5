"""What the readers of each kind of table give, before a tournament is made of it."""

import datetime
import re
from collections.abc import Iterable
from typing import NamedTuple

from referee.exchange.name_order import surname_is_first
from referee.exchange.past.table import Holds
from referee.exchange.remarks import Note, remark
from referee.exchange.roster import checked
from referee.game.result import Result
from referee.refusal import Code, Refusal
from referee.tournament.tournament import ByeKind, Person, split_name

_NUMBERING = re.compile(r"^\d{1,3}(?: ?[.)] ?| )(?=\D)")
_MARK = re.compile(r"(.+?) ?\(([^()]*)\)")


class Rest(NamedTuple):
    """A round with no opponent. Where the table gives its `points`, they decide its kind."""

    kind: ByeKind
    spread: int = 0
    points: float | None = None


class GameLine(NamedTuple):
    """A game between two named players, or one player's `rest`.

    `stage` is a round that has a name and no number. `part` tells a file's tournaments apart.
    """

    line: int
    names: tuple[str, str]
    result: Result | None
    round: int | None = None
    table: int | None = None
    rest: Rest | None = None
    clubs: tuple[str, str] = ("", "")
    starter_known: bool = False
    date: str = ""
    stage: str = ""
    part: tuple[str, str] = ("", "")


class Met(NamedTuple):
    """A game or a rest among players who are known by their place in a list."""

    line: int
    round: int | None
    first: int
    second: int | None
    result: Result | None = None
    rest: Rest | None = None
    starter_known: bool = False
    table: int | None = None
    day: datetime.date | None = None
    stage: str = ""


class PlayerLine(NamedTuple):
    """`written` is the name as it stands, and `place` its cell. `cells` are a crosstable's."""

    line: int
    written: str
    person: Person
    number: int | None = None
    place: str = ""
    totals: dict[Holds, float] = {}  # noqa: RUF012  (never changed)
    cells: tuple[str, ...] = ()
    date: str = ""
    part: tuple[str, str] = ("", "")


def bare(written: str) -> tuple[str, str]:
    """The name without its number, and what follows it in brackets."""
    text = _NUMBERING.sub("", written)
    return (found[1], found[2]) if (found := _MARK.fullmatch(text)) else (text, "")


def have_surname_first(written: Iterable[str]) -> bool:
    if found := surname_is_first(bare(name)[0] for name in written):
        remark(Note.SURNAME_FIRST)
    return found


def person_of(written: str, club: str = "", *, surname_first: bool = False) -> Person:
    name, mark = bare(written)
    if re.search(r"\w\?|\?\w|\ufffd", name):
        raise Refusal(Code.LOST_LETTERS, text=name[:60])
    if re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", name):
        raise Refusal(Code.ERROR_CELL, text=name)
    if not any(map(str.isalpha, name)):
        raise Refusal(Code.NAME_NEEDED)
    # In brackets may also stand a rating, or a namesake's number.
    club = club or ("" if re.fullmatch(r"#?\d*", mark) else mark)
    return checked(Person(*split_name(name, surname_first=surname_first), club))
