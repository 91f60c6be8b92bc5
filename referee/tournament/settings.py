"""How a tournament is paired, scored and ranked."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from lexicon.alphabet import Script

if TYPE_CHECKING:
    from referee.tournament.systems import PairingSystem

MOST_ROUNDS = 99
MOST_GAMES = 24
MOST_DAYS_APART = 366
MOST_COUNTED = 999


class FirstRound(StrEnum):
    LOT = "lot"
    RATING = "rating"


class Starts(StrEnum):
    """Whether the pairing or a lot decides who starts a game (T2)."""

    BALANCED = "balanced"
    LOT = "lot"


class TieBreak(StrEnum):
    BUCHHOLZ_CUT1 = "buchholz_cut1"
    BUCHHOLZ = "buchholz"
    SONNEBORN_BERGER = "sonneborn_berger"
    DIRECT_ENCOUNTER = "direct_encounter"
    SPREAD = "spread"
    WINS = "wins"
    LOSSES = "losses"
    SCORED = "scored"


SCRABBLE_ORDER = (TieBreak.LOSSES, TieBreak.SPREAD)


@dataclass(frozen=True)
class Scoring:
    win: float = 1.0
    draw: float = 0.5
    loss: float = 0.0
    pairing_bye: float = 1.0
    requested_bye: float = 0.5
    absence: float = 0.0


class Award(StrEnum):
    BEST_GAME = "best_game"
    BEST_WORD = "best_word"


@dataclass(frozen=True)
class Prizes:
    """How many places win one, and which awards are given."""

    overall: int = 3
    in_a_category: int = 1
    one_each: bool = False
    best_game: bool = True
    best_word: bool = True


@dataclass(frozen=True)
class PrizeName:
    """What the referee calls the prize for an award, or for a place in a category or overall."""

    name: str
    won_for: int | Award
    category: str = ""


@dataclass(frozen=True)
class SpecialPrize:
    """The referee gives it to the player with that number."""

    name: str
    number: int


@dataclass(frozen=True)
class Matches:
    """A level match goes to an `extra_game`, or else to the higher seed."""

    games: int = 1
    final_games: int | None = None
    extra_game: bool = False
    third_place: bool = False


@dataclass(frozen=True)
class Settings:
    """A round robin with no `rounds` takes as many as its field needs."""

    system: str = "swiss"
    rounds: int | None = 7
    seed: int = 0
    first_round: FirstRound = FirstRound.LOT
    starts: Starts = Starts.BALANCED
    king_of_the_hill: bool = False
    clubs_apart: bool = False
    scoring: Scoring = field(default_factory=Scoring)
    tie_breaks: tuple[TieBreak, ...] | None = None
    spread_cap: int | None = None
    script: Script = Script.LATIN
    language: str = ""
    prizes: Prizes = field(default_factory=Prizes)
    matches: Matches = field(default_factory=Matches)
    # A league's rounds are dated so many days apart.
    days_apart: int | None = None
    # How many of a team's players count. None is all of them.
    team_best: int | None = None
    # The script in which reports print names. None is as they were typed.
    names_in: Script | None = None
    # The event shares its `prizes`, but these two are the group's own.
    prize_names: tuple[PrizeName, ...] = ()
    special_prizes: tuple[SpecialPrize, ...] = ()

    @property
    def policy(self) -> "PairingSystem":
        # The systems work on whole tournaments, which hold these settings.
        from referee.tournament.systems import SYSTEMS

        return SYSTEMS[self.system]

    @property
    def order(self) -> tuple[TieBreak, ...]:
        return self.policy.tie_breaks if self.tie_breaks is None else self.tie_breaks
