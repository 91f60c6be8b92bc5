"""What the referee notes during the day, apart from rulings on words."""

import datetime
from dataclasses import dataclass
from enum import StrEnum

from referee.fields import LONGEST_NOTE, Field, in_range, short_text
from referee.refusal import Code, Refusal

MOST_DEDUCTED = 99
MOST_MINUTES_OFF = 99
_NOT_YET = datetime.datetime.min.replace(tzinfo=datetime.UTC)


class IncidentKind(StrEnum):
    WARNING = "warning"
    LATENESS = "lateness"
    DEDUCTION = "deduction"
    PROTEST = "protest"
    REMARK = "remark"

    @property
    def needs_player(self) -> bool:
        return self in (IncidentKind.LATENESS, IncidentKind.DEDUCTION)


@dataclass(frozen=True)
class Incident:
    """`player` is a number in its group. The desk fills in the `time`, the `round` and the `id`.

    Only lateness has `minutes`, only a deduction `points`, and only a protest a `decision`.
    The round is 0 before the first is paired.
    """

    kind: IncidentKind
    reason: str
    game_id: int | None = None
    player: int | None = None
    minutes: int = 0
    points: float = 0.0
    decision: str = ""
    time: datetime.datetime = _NOT_YET
    round: int = 0
    id: int = 0

    @property
    def undecided(self) -> bool:
        return self.kind is IncidentKind.PROTEST and not self.decision

    def check(self) -> None:
        late, deducted = self.kind is IncidentKind.LATENESS, self.kind is IncidentKind.DEDUCTION
        if self.kind.needs_player and self.player is None:
            raise Refusal(Code.PLAYER_NEEDED)
        if late and not self.game_id:
            raise Refusal(Code.TABLE_NEEDED)
        in_range(self.minutes, Field.MINUTES, int(late), MOST_MINUTES_OFF * late)
        if self.points % 0.5 or not 0.5 * deducted <= self.points <= MOST_DEDUCTED * deducted:
            raise Refusal(Code.BAD_DEDUCTION, most=MOST_DEDUCTED)
        if not short_text(self.reason, Field.REASON, LONGEST_NOTE):
            raise Refusal(Code.WHY_NEEDED)
        short_text(self.decision, Field.DECISION, LONGEST_NOTE)
