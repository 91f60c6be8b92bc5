"""A rule set: everything about the game that is data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from lexicon.alphabet import LETTERS

JOKER = "?"

# 2, 3 and 4 multiply a letter, X doubles the word, * is the start.
LAYOUT = (
    "4...2...4...2...4",
    ".................",
    "..X...2.X.2...X..",
    ".................",
    "2...3...2...3...2",
    ".................",
    "..2...2...2...2..",
    ".................",
    "4.X.2...*...2.X.4",
    ".................",
    "..2...2...2...2..",
    ".................",
    "2...3...2...3...2",
    ".................",
    "..X...2.X.2...X..",
    ".................",
    "4...2...4...2...4",
)

_COUNTS_BY_VALUE = {
    1: {"A": 29, "I": 28, "T": 17, "E": 16, "O": 16, "N": 15, "R": 14, "S": 11},
    2: {"K": 9, "V": 8, "P": 8, "L": 6, "U": 6, "D": 6, "M": 5, "J": 5},
    3: {"Z": 4, "B": 4, "C": 3, "G": 3, "Č": 3, "Š": 2},
    4: {"LJ": 2, "NJ": 2, "Ž": 1, "H": 1, "F": 1, "Ć": 1, "Đ": 1, "DŽ": 1},
}
PROVISIONAL_VALUES = {
    letter: value for value, counts in _COUNTS_BY_VALUE.items() for letter in counts
}
PROVISIONAL_COUNTS = {
    letter: count for counts in _COUNTS_BY_VALUE.values() for letter, count in counts.items()
}


class Edges(StrEnum):
    """The edges at which an upright three-tile word may end (P2)."""

    ALL = "all"
    TOP_AND_BOTTOM = "top-and-bottom"


class Ladders(StrEnum):
    """Whether bad words and bad challenges climb the same penalty ladder (C4)."""

    ONE = "one"
    TWO = "two"


class SideContact(StrEnum):
    FORBIDDEN = "forbidden"
    ALLOWED = "allowed"


class OtherWords(StrEnum):
    """Adverbs, prepositions, conjunctions and particles."""

    REFEREE = "referee"
    GOOD = "good"
    NOT_GOOD = "not-good"


class Bonuses(NamedTuple):
    """S2."""

    long_whole_rack: int = 50
    long: int = 40
    opening_ten: int = 30
    ten: int = 20


@dataclass(frozen=True)
class RuleSet:
    layout: tuple[str, ...] = LAYOUT
    club_values: Mapping[str, int] | None = None
    counts: Mapping[str, int] = field(default_factory=lambda: PROVISIONAL_COUNTS)
    jokers: int = 10
    rack: int = 10
    moves: int = 10
    minutes: int = 35
    shortest: int = 4
    edges: Edges = Edges.ALL
    side_contact: SideContact = SideContact.FORBIDDEN
    bonuses: Bonuses = field(default_factory=Bonuses)
    leftover_joker: int = 10
    ladder: tuple[int, ...] = (1, 2, 4)
    ladders: Ladders = Ladders.ONE
    overdraw: int = 4
    other_words: OtherWords = OtherWords.REFEREE

    @property
    def size(self) -> int:
        return len(self.layout)

    @property
    def provisional(self) -> bool:
        """True until the club has entered or confirmed the values on its own tiles."""
        return self.club_values is None

    @property
    def values(self) -> Mapping[str, int]:
        return self.club_values or PROVISIONAL_VALUES

    def with_values(self, values: Mapping[str, int]) -> Self:
        return replace(self, club_values={letter: values[letter] for letter in LETTERS})

    def leftover_value(self, tiles: tuple[str, ...]) -> int:
        return sum(self.leftover_joker if tile == JOKER else self.values[tile] for tile in tiles)

    def ladder_minutes(self, earlier_penalties: int) -> int:
        return self.ladder[min(earlier_penalties, len(self.ladder) - 1)]
