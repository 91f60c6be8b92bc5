"""A result as it is typed, before it is entered."""

from dataclasses import dataclass

from referee.fields import Field
from referee.game.events import SEATS
from referee.game.result import Outcome, Result, read_score
from referee.refusal import Refusal


@dataclass(frozen=True)
class Draft:
    scores: tuple[str, ...] = ("", "")
    outcome: Outcome = Outcome.PLAYED

    @classmethod
    def of(cls, result: Result | None) -> "Draft":
        if result is None:
            return cls()
        scores = (result.score(seat) for seat in SEATS)
        return cls(tuple("" if score is None else str(score) for score in scores), result.outcome)

    @property
    def filled(self) -> list[bool]:
        return [bool(text.strip()) for text in self.scores]

    @property
    def whole(self) -> bool:
        """Whether it is ready to be entered when the cursor leaves it."""
        return all(self.filled) or not (any(self.filled) or self.outcome is Outcome.PLAYED)

    def result(self) -> Result | None:
        if self.outcome is Outcome.PLAYED and not any(self.filled):
            return None
        first = read_score(self.scores[0], Field.FIRST_SCORE)
        return Result(first, read_score(self.scores[1], Field.SECOND_SCORE), self.outcome)

    def differs_from(self, stored: Result | None) -> bool:
        try:
            return self.result() != stored
        except Refusal:
            return True
