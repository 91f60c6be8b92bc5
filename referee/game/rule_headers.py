"""A rule set as header lines. Game records and the archive both keep rule sets this way."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from lexicon.alphabet import ENGLISH, LETTERS
from referee.fields import Field, whole_number
from referee.game.notation import MOST_MINUTES, MOST_POINTS, read_letters
from referee.game.rules import (
    MOST_PLAYERS,
    STARTS,
    Bonuses,
    Edges,
    Ladders,
    Leftovers,
    OtherWords,
    RuleSet,
    SecondExchange,
    SideContact,
    Withdrawn,
    Words,
)
from referee.refusal import Code, Refusal

MOST_MOVES = 99
HIGHEST_VALUE = 20


class _Header(NamedTuple):
    attribute: str
    read: Callable[[str], object]
    write: Callable[[Any], str] = str


def _number(field: Field, low: int, high: int) -> Callable[[str], int]:
    return lambda text: whole_number(text, field, low, high)


def _or_none(attribute: str, read: Callable[[str], int]) -> _Header:
    return _Header(
        attribute, lambda t: 0 if t.lower() == "none" else read(t), lambda n: str(n or "none")
    )


def _choice(choices: type[StrEnum]) -> Callable[[str], StrEnum]:
    return lambda text: choices(text.lower())


def _numbers(text: str, field: Field, high: int) -> tuple[int, ...]:
    return tuple(whole_number(word, field, 0, high) for word in re.split(r"[,\s]+", text))


def _bonuses(text: str) -> Bonuses:
    whole_rack, long, opening, ten = _numbers(text, Field.POINTS, MOST_POINTS)
    return Bonuses(whole_rack, long, opening, ten)


def _by_letter(text: str, high: int) -> dict[str, int]:
    found = {}
    for item in re.split(r"[,;\s]+", re.sub(r"(?<=[^\W\d]) ?[=:]? ?(?=\d)", "", text).strip(",;")):
        name = item.rstrip("0123456789")
        (letter,) = read_letters(name)
        if letter in found:
            raise ValueError(letter)
        found[letter] = whole_number(item[len(name) :], Field.VALUE, 0, high)
    alphabet = ENGLISH if found.keys() <= set(ENGLISH) and "Q" in found else LETTERS
    if not found.keys() <= set(alphabet):
        raise ValueError(text)
    if missing := [letter for letter in alphabet if letter not in found]:
        raise Refusal(Code.MISSING_VALUES, letters=" ".join(missing), low=0, high=high)
    return found


def _layout(text: str) -> tuple[str, ...]:
    rows = tuple(text.upper().replace(" ", "").split("/"))
    row = re.compile(f"[.234XT*+]{{{len(rows)}}}")
    if len(rows) > 26 or sum(map(text.count, STARTS)) != 1 or not all(map(row.fullmatch, rows)):
        raise ValueError(text)
    return rows


def _write_by_letter(numbers: Mapping[str, int]) -> str:
    return " ".join(
        f"{letter}{numbers[letter]}" for letter in (LETTERS if "LJ" in numbers else ENGLISH)
    )


def _write_numbers(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


HEADERS = {
    "Minutes": _or_none("minutes", _number(Field.MINUTES, 1, MOST_MINUTES)),
    "Moves": _or_none("moves", _number(Field.MOVES, 1, MOST_MOVES)),
    "Values": _Header("club_values", lambda t: _by_letter(t, HIGHEST_VALUE), _write_by_letter),
    "Counts": _Header("counts", lambda text: _by_letter(text, 99), _write_by_letter),
    "Jokers": _Header("jokers", _number(Field.TILES, 0, 99)),
    "Rack": _Header("rack", _number(Field.TILES, 1, 26)),
    "Board": _Header("layout", _layout, "/".join),
    "Shortest": _Header("shortest", _number(Field.TILES, 2, 26)),
    "Edges": _Header("edges", _choice(Edges)),
    "Side-contact": _Header("side_contact", _choice(SideContact)),
    "Bonuses": _Header("bonuses", _bonuses, _write_numbers),
    "Leftover-joker": _Header("leftover_joker", _number(Field.POINTS, 0, 99)),
    "Ladder": _Header("ladder", lambda t: _numbers(t, Field.MINUTES, MOST_MINUTES), _write_numbers),
    "Ladders": _Header("ladders", _choice(Ladders)),
    "Overdraw": _Header("overdraw", _number(Field.MINUTES, 0, MOST_MINUTES)),
    "Other-words": _Header("other_words", _choice(OtherWords)),
    "Players": _Header("players", _number(Field.PLAYER, 2, MOST_PLAYERS)),
    "Starter": _Header("starter", _number(Field.PLAYER, 1, MOST_PLAYERS)),
    "Words": _Header("words", _choice(Words)),
    "Whole-rack": _Header("whole_rack", _number(Field.POINTS, 0, MOST_POINTS)),
    "Withdrawn": _Header("withdrawn", _choice(Withdrawn)),
    "Second-exchange": _Header("second_exchange", _choice(SecondExchange)),
    "Scoreless": _or_none("scoreless", _number(Field.MOVES, 1, MOST_MOVES)),
    "Leftovers": _Header("leftovers", _choice(Leftovers)),
}


def with_header(rules: RuleSet, name: str, text: str) -> RuleSet:
    header = HEADERS[name]
    try:
        change: dict[str, Any] = {header.attribute: header.read(text)}
    except ValueError:
        raise Refusal(Code.BAD_HEADER, header=name, text=text[:40]) from None
    return replace(rules, **change)


def write_rules(rules: RuleSet, *, whole: bool = True) -> str:
    """Unless `whole`, only what differs from the standard game, with its minutes and moves."""
    standard = RuleSet()
    lines = []
    for name, header in HEADERS.items():
        value = getattr(rules, header.attribute)
        wanted = whole or name in ("Minutes", "Moves")
        if value is not None and (wanted or value != getattr(standard, header.attribute)):
            lines.append(f"{name}: {header.write(value)}")
    return "\n".join(lines)


@lru_cache(maxsize=64)
def read_rules(text: str) -> RuleSet:
    """What `write_rules` wrote, with every value checked."""
    rules = RuleSet()
    for line in text.splitlines():
        name, _, value = line.partition(": ")
        rules = with_header(rules, name, value)
    return rules
