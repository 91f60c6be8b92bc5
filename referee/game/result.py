"""A game's result: the totals, and the outcome apart from them, since a leader can lose."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from referee.fields import Field, in_range, whole_number
from referee.refusal import Code, Refusal

LOWEST_SCORE, HIGHEST_SCORE = -999, 9999


class Outcome(StrEnum):
    """Where a seat is named, it is the loser's. The last three are games with no known scores."""

    PLAYED = "played"
    FIRST_TIME = "first-time"
    SECOND_TIME = "second-time"
    FIRST_RESIGNED = "first-resigned"
    SECOND_RESIGNED = "second-resigned"
    FIRST_FORFEIT = "first-forfeit"
    SECOND_FORFEIT = "second-forfeit"
    BOTH_FORFEIT = "both-forfeit"
    VOID = "void"
    FIRST_WON = "first-won"
    SECOND_WON = "second-won"
    DRAWN = "drawn"

    @cached_property
    def loser(self) -> int | None:
        seat = {"first": 1, "second": 2}.get(self.partition("-")[0])
        return seat and (3 - seat if self.how == "won" else seat)

    @cached_property
    def how(self) -> str:
        return self.rpartition("-")[2]

    @cached_property
    def over_the_board(self) -> bool:
        return self.how not in ("forfeit", "void")

    @classmethod
    def lost_by(cls, seat: int, how: str) -> "Outcome":
        return cls(f"{'first' if (seat == 1) != (how == 'won') else 'second'}-{how}")

    @classmethod
    def read(cls, text: str) -> "Outcome":
        try:
            return cls("-".join(text.lower().replace("_", " ").replace("-", " ").split()))
        except ValueError:
            raise Refusal(Code.BAD_OUTCOME, text=text[:40], choices=", ".join(cls)) from None


@dataclass(frozen=True)
class Result:
    """Only a game decided on points needs its scores."""

    first: int | None
    second: int | None
    outcome: Outcome = Outcome.PLAYED

    def __post_init__(self) -> None:
        known = [score for score in (self.first, self.second) if score is not None]
        for score in known:
            in_range(score, Field.SCORE, LOWEST_SCORE, HIGHEST_SCORE)
        if (self.outcome is Outcome.PLAYED and not known) or (
            self.outcome.over_the_board and len(known) == 1
        ):
            raise Refusal(Code.SCORES_NEEDED)
        if known and self.outcome.how in ("won", "drawn"):
            if Result(self.first, self.second).winner != self.winner_by_outcome:
                raise Refusal(Code.SCORES_SAY_OTHERWISE, first=self.first, second=self.second)
            # With its scores, it is a game like any other.
            object.__setattr__(self, "outcome", Outcome.PLAYED)

    @property
    def winner_by_outcome(self) -> int | None:
        return self.outcome.loser and 3 - self.outcome.loser

    @property
    def unusual(self) -> bool:
        """Such totals can happen, but are more often a slip of the finger."""
        return any(score not in range(1000) for score in (self.first or 0, self.second or 0))

    def score(self, seat: int) -> int | None:
        return self.first if seat == 1 else self.second

    @property
    def winner(self) -> int | None:
        if winner := self.winner_by_outcome:
            return winner
        lead = self.spread(1)
        return None if lead == 0 else 1 if lead > 0 else 2

    def points(self, seat: int) -> float:
        if (winner := self.winner) is None:
            return 0.5 if self.outcome.over_the_board else 0.0
        return 1.0 if winner == seat else 0.0

    def spread(self, seat: int) -> int:
        if not self.outcome.over_the_board or self.first is None or self.second is None:
            return 0
        lead = self.first - self.second
        # C8: a win on time or by resignation never costs the winner spread.
        if self.outcome.loser:
            lead = min(lead, 0) if self.outcome.loser == 1 else max(lead, 0)
        return lead if seat == 1 else -lead

    def corrects(self, old: "Result") -> bool:
        """Scores that are only added to an outcome correct nothing."""
        return self != old and (old.first is not None or self.outcome is not old.outcome)

    @property
    def listed(self) -> list[object]:
        """As the log and the phones' calls keep it."""
        return [self.first, self.second, self.outcome]

    @classmethod
    def of_listed(cls, listed: Sequence[Any]) -> "Result":
        first, second, outcome = listed
        return cls(first, second, Outcome(outcome))

    def swapped(self) -> "Result":
        """The same result after the players change seats."""
        outcome = self.outcome
        if outcome.loser:
            outcome = Outcome.lost_by(3 - outcome.loser, outcome.how)
        return Result(self.second, self.first, outcome)


def read_score(text: str, field: Field = Field.SCORE) -> int | None:
    if text.strip() in ("", "-", "–"):
        return None
    return whole_number(text, field, LOWEST_SCORE, HIGHEST_SCORE)
