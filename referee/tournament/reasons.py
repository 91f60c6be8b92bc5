"""Why a table was made, and what it breaks."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from referee.tournament import swiss
from referee.tournament.settings import Starts
from referee.tournament.swiss import Seed
from referee.tournament.tournament import Pairing, Tournament


class Why(StrEnum):
    # What a table breaks
    NEVER_MEET = auto()
    REPEAT = auto()
    OFF_SCHEDULE = auto()
    SECOND_BYE = auto()
    SEVERAL_BYES = auto()
    IMBALANCE = auto()
    KEPT_APART = auto()
    NOT_AT_FIXED_TABLE = auto()
    POINT_GAP = auto()
    SAME_START = auto()
    NOT_LOWEST = auto()
    # Why it was made
    BY_HAND = auto()
    BY_SYSTEM = auto()
    BERGER = auto()
    KING_OF_THE_HILL = auto()
    OPENING = auto()
    EQUAL_POINTS = auto()
    NONE_LEFT = auto()
    ODD_GROUP = auto()
    WIDER_NEED = auto()
    STARTS = auto()
    STARTS_BY_LOT = auto()


GRAVE = (
    Why.NEVER_MEET,
    Why.REPEAT,
    Why.OFF_SCHEDULE,
    Why.SECOND_BYE,
    Why.SEVERAL_BYES,
    Why.IMBALANCE,
    Why.KEPT_APART,
    Why.NOT_AT_FIXED_TABLE,
)


@dataclass(frozen=True)
class Remark:
    why: Why
    facts: dict[str, str | float] = field(default_factory=dict)


class Reasons:
    """By the results before the round, as they now stand."""

    def __init__(self, tournament: Tournament, round_: int, playing: set[int]) -> None:
        self._tournament, self._round, self._names = tournament, round_, tournament.names
        self._seeds = {n: s for n, s in swiss.seeds(tournament, round_).items() if n in playing}
        self._by_results = tournament.system.by_points
        self._king = (
            self._by_results
            and tournament.settings.king_of_the_hill
            and round_ == tournament.rounds
        )

    def breaks(self, table: Pairing) -> list[Remark]:
        """The gravest first."""
        a, b = (self._seeds[number] for number in table.players)
        system = self._tournament.system
        allowed = system.meetings_before(self._tournament, self._round)
        found = []
        if self._tournament.never_meet(*table.players):
            first, second = (self._names[number] for number in table.players)
            found.append(Remark(Why.NEVER_MEET, {"first": first, "second": second}))
        if a.met[b.number] > allowed and not self._king:
            found.append(Remark(Why.REPEAT))
        scheduled = table.by_hand and not system.follows_results
        if scheduled and not system.may_meet(self._tournament, self._round, *table.players):
            found.append(Remark(Why.OFF_SCHEDULE))
        for seed, step in ((a, 1), (b, -1)):
            name = self._names[seed.number]
            if self._by_results and seed.balance * step >= swiss.MOST_IMBALANCE:
                found.append(Remark(Why.IMBALANCE, {"name": name, "count": abs(seed.balance) + 1}))
            elif self._by_results and seed.wish == -step:
                found.append(Remark(Why.SAME_START, {"name": name}))
            fixed = self._tournament.by_number[seed.number].fixed_table
            if fixed and fixed != table.table:
                found.append(Remark(Why.NOT_AT_FIXED_TABLE, {"name": name, "table": fixed}))
        if self._by_results and swiss.kept_apart(a, b):
            found.append(Remark(Why.KEPT_APART))
        if self._by_results and a.points != b.points:
            found.append(Remark(Why.POINT_GAP, {"gap": abs(a.points - b.points)}))
        return sorted(found, key=lambda remark: list(Why).index(remark.why))

    def bye_breaks(self, number: int, byes: int) -> list[Remark]:
        """The pairing gives so many `byes` in all."""
        seed, name = self._seeds[number], self._names[number]
        if not self._by_results:
            return []
        if seed.byes:
            return [Remark(Why.SECOND_BYE, {"name": name})]
        if byes > 1:
            return [Remark(Why.SEVERAL_BYES, {"name": name})]
        lower = any(not other.byes and other.points < seed.points for other in self._seeds.values())
        return [Remark(Why.NOT_LOWEST)] if lower else []

    def explain(self, table: Pairing) -> list[Remark]:
        a, b = (self._seeds[number] for number in table.players)
        if table.by_hand:
            return [Remark(Why.BY_HAND)]
        if not self._by_results:
            return [Remark(self._tournament.system.why)]
        starts = Remark(Why.STARTS_BY_LOT)
        if self._tournament.settings.starts is Starts.BALANCED and (a.starts or b.starts):
            facts: dict[str, str | float] = {"name": self._names[a.number]}
            starts = Remark(Why.STARTS, facts | {"own": sum(a.starts), "other": sum(b.starts)})
        return [self._why_together(*sorted((a, b), key=lambda seed: seed.rank)), starts]

    def _why_together(self, higher: Seed, lower: Seed) -> Remark:
        facts: dict[str, str | float] = {
            "high": higher.rank,
            "low": lower.rank,
            "points": higher.points,
            "name": self._names[higher.number],
        }
        if self._king:
            return Remark(Why.KING_OF_THE_HILL, facts)
        if self._round == 1:
            return Remark(Why.OPENING, facts)
        if higher.points == lower.points:
            return Remark(Why.EQUAL_POINTS, facts)
        others = [seed for seed in self._seeds.values() if seed is not higher]
        if all(seed.number in higher.met for seed in others if seed.points == higher.points):
            return Remark(Why.NONE_LEFT, facts)
        odd = sum(seed.points >= higher.points for seed in self._seeds.values()) % 2
        return Remark(Why.ODD_GROUP if odd else Why.WIDER_NEED, facts)
