"""What can happen in a game. Seats count from 1; clock readings are in seconds."""

from dataclasses import KW_ONLY, dataclass

from lexicon.alphabet import Word
from referee.game.board import Start, Tile

# A tournament game's. A free game has those of `Game.seats`.
SEATS = (1, 2)


def opponent(seat: int) -> int:
    return 3 - seat


@dataclass(frozen=True)
class Event:
    seat: int
    _: KW_ONLY
    clock: int | None = None
    rack: Word | None = None
    stands: bool = False
    note: str = ""


@dataclass(frozen=True)
class Play(Event):
    """A word. With no `start` it comes from the score sheet, and needs its announced points."""

    start: Start | None
    tiles: tuple[Tile, ...]
    points: int | None = None


class Pass(Event):
    pass


@dataclass(frozen=True)
class Exchange(Event):
    count: int | None = None
    tiles: Word = ()


@dataclass(frozen=True)
class Challenge(Event):
    """The seat is the challenger's; upheld means that the word was bad.

    One that is not `on_record` is about a word missing from the moves, so it only penalises.
    `minutes` is the penalty really given, where the ladder would give another. Among more than
    two players, `against` says whose word it was if the moves do not.
    """

    upheld: bool
    word: Word = ()
    on_record: bool = True
    minutes: int | None = None
    opponent_clock: int | None = None
    against: int | None = None


@dataclass(frozen=True)
class Overdraw(Event):
    minutes: int | None = None


@dataclass(frozen=True)
class Adjust(Event):
    """Points given or taken apart from any move: for a "challenge", or for "time"."""

    points: int
    reason: str


class ClockSet(Event):
    """A reading or a correction on its own."""


class Flag(Event):
    pass


class Resign(Event):
    pass


@dataclass(frozen=True)
class Leftover(Event):
    """A score sheet may give only their `points`."""

    tiles: Word = ()
    points: int | None = None


Move = Play | Pass | Exchange
