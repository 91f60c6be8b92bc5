"""A rule set: everything about the game that is data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from lexicon.alphabet import ENGLISH, Script, Word, letters_in_order
from lexicon.verdict import Verdict
from referee.refusal import Code, Refusal

JOKER = "?"

MOST_PLAYERS = 4
# 2, 3 and 4 multiply a letter; X doubles the word and T trebles it. The start is *, or + if it
# also doubles the word.
LETTER_PREMIUMS = {"2": 2, "3": 3, "4": 4}
WORD_PREMIUMS = {"X": 2, "+": 2, "T": 3}
STARTS = "*+"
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

    @property
    def verdict(self) -> Verdict:
        decided = {OtherWords.GOOD: Verdict.PLAYABLE, OtherWords.NOT_GOOD: Verdict.NOT_PLAYABLE}
        return decided.get(self, Verdict.UNSURE)


class Words(StrEnum):
    """Closed words end in black tiles, and their jokers can be read anew or captured.

    Open words can be extended, every cross word scores, and a blank keeps its letter.
    """

    CLOSED = "closed"
    OPEN = "open"


class Withdrawn(StrEnum):
    """What a player does after their word comes off (C2)."""

    PLAYS_AGAIN = "plays-again"
    LOSES_TURN = "loses-turn"


class SecondExchange(StrEnum):
    FORBIDDEN = "forbidden"
    ALLOWED = "allowed"


class Leftovers(StrEnum):
    """When a player goes out. Otherwise each loses their own (S3)."""

    OWN = "own"
    TRANSFER = "transfer"
    GAIN = "gain"
    DOUBLE = "double"


class Bonuses(NamedTuple):
    """The points added for a word of ten tiles or more (S2)."""

    long_whole_rack: int = 50
    long: int = 40
    opening_ten: int = 30
    ten: int = 20


@dataclass(frozen=True)
class RuleSet:
    """0 `minutes` means no clock. With 0 `moves`, the game ends when a player goes out."""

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
    players: int = 2
    starter: int = 1
    words: Words = Words.CLOSED
    whole_rack: int = 0
    withdrawn: Withdrawn = Withdrawn.PLAYS_AGAIN
    second_exchange: SecondExchange = SecondExchange.FORBIDDEN
    scoreless: int = 0
    leftovers: Leftovers = Leftovers.OWN

    @property
    def start(self) -> tuple[int, int]:
        marks = "".join(self.layout)
        return divmod(max(marks.find(mark) for mark in STARTS), self.size)

    @property
    def symmetric(self) -> bool:
        """Whether a game stays the same game with its rows and columns swapped."""
        columns = tuple(map("".join, zip(*self.layout, strict=True)))
        return self.edges is Edges.ALL and columns == tuple(self.layout)

    @property
    def english(self) -> bool:
        return "LJ" not in self.values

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

    def letters(self, script: Script) -> Word:
        return ENGLISH if self.english else letters_in_order(script)

    def check_searchable(self) -> None:
        """The searches for best moves and for boards know only closed words and our letters."""
        if (
            self.words is Words.OPEN
            or self.english
            or self.whole_rack
            or set("".join(self.layout)) & set("T+")
        ):
            raise Refusal(Code.ONLY_KVIZOVKA)

    def with_values(self, values: Mapping[str, int]) -> Self:
        return replace(self, club_values={letter: values[letter] for letter in self.values})

    def leftover_value(self, tiles: tuple[str, ...]) -> int:
        return sum(self.leftover_joker if tile == JOKER else self.values[tile] for tile in tiles)

    def ladder_minutes(self, earlier_penalties: int) -> int:
        return self.ladder[min(earlier_penalties, len(self.ladder) - 1)]
