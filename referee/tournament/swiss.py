"""Swiss pairing by ordered costs."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from lexicon.alphabet import search_key
from referee.tournament.cards import Kind, Line
from referee.tournament.matching import Pair, cheapest, cheapest_with_a_future, fold_costs
from referee.tournament.settings import FirstRound, Starts
from referee.tournament.standings import Standings
from referee.tournament.tournament import Entrant, Tournament

MOST_IMBALANCE = 2
# In a large field, each player is first tried only against this many near the ideal rank.
_NEIGHBOURS = 40


class Cost(NamedTuple):
    """What one table or bye costs, the gravest first."""

    never: int = 0
    repeats: int = 0
    earlier_byes: int = 0
    imbalance: int = 0
    bye_rank: int = 0
    point_gap: int = 0
    same_start: int = 0
    kept_apart: int = 0
    rank_gap: int = 0

    @property
    def spoils(self) -> bool:
        return bool(self.never or self.repeats)


@dataclass(frozen=True, slots=True)
class Seed:
    """A player as the pairing sees them. `wish` is 1 for one due to start, -1 for the other."""

    number: int
    rank: int
    points: float
    met: Counter[int]
    byes: int
    starts: tuple[bool, ...]
    balance: int
    wish: int
    club: str
    apart_from: tuple[int, ...]


def lots(tournament: Tournament, *what: object) -> random.Random:
    return random.Random(repr((tournament.settings.seed, *what)))


def seeds(tournament: Tournament, round_: int) -> dict[int, Seed]:
    """Everyone before that round, the leader first."""
    settings = tournament.settings
    standings = Standings(tournament, round_ - 1)
    drawn = sorted(tournament.by_number)
    lots(tournament).shuffle(drawn)
    lot = {number: place for place, number in enumerate(drawn)}

    def seeding(number: int) -> tuple[int, int]:
        if settings.first_round is FirstRound.RATING:
            return -(tournament.by_number[number].person.rating or 0), lot[number]
        return 0, lot[number]

    rows = sorted(standings.by_merit, key=lambda row: (row.rank, seeding(row.number)))
    return {
        row.number: _seed(tournament, tournament.by_number[row.number], rank, row.points, row.card)
        for rank, row in enumerate(rows, 1)
    }


def _seed(
    tournament: Tournament, entrant: Entrant, rank: int, points: float, card: list[Line]
) -> Seed:
    starts: tuple[bool, ...] = ()
    if tournament.settings.starts is Starts.BALANCED:
        starts = tuple(line.started for line in card if line.started is not None)
    balance = 2 * sum(starts) - len(starts)
    ahead = balance or (0 if not starts else 1 if starts[-1] else -1)
    return Seed(
        number=entrant.number,
        rank=rank,
        points=points,
        met=Counter(line.opponent for line in card if line.opponent is not None),
        byes=sum(line.kind is Kind.PAIRING_BYE for line in card),
        starts=starts,
        balance=balance,
        wish=(ahead < 0) - (ahead > 0),
        club=search_key(entrant.person.club) if tournament.settings.clubs_apart else "",
        apart_from=entrant.apart_from,
    )


def kept_apart(a: Seed, b: Seed) -> bool:
    return a.club == b.club != ""


def table_cost(a: Seed, b: Seed, rank_gap: int = 0) -> Cost:
    same_start = a.wish == b.wish != 0
    return Cost(
        b.number in a.apart_from,
        a.met.get(b.number, 0),
        0,
        same_start and min(abs(a.balance), abs(b.balance)) >= MOST_IMBALANCE,
        0,
        round(2 * (a.points - b.points)) ** 2,
        same_start,
        kept_apart(a, b),
        rank_gap,
    )


def costs(field: Sequence[Seed], *, opening: bool, reach: int) -> dict[Pair, Cost]:
    """By index into the field; in an odd field the index after the last is the bye."""
    size = len(field)
    # The opening round sets the top half against the bottom half; later ones, neighbours.
    ideal = size // 2 if opening else 1
    found = {
        (i, j): table_cost(a, field[j], abs(j - i - ideal))
        for i, a in enumerate(field)
        for j in range(i + max(ideal - reach, 1), min(i + ideal + reach, size))
    }
    if size % 2:
        for i, seed in enumerate(field):
            found[i, size] = Cost(earlier_byes=seed.byes, bye_rank=size - 1 - i)
    return found


def _match(field: Sequence[Seed], opening: bool, later_rounds: int) -> list[Pair]:
    size = len(field) + len(field) % 2
    if size > 2 * _NEIGHBOURS:
        near = costs(field, opening=opening, reach=_NEIGHBOURS // 2)
        matching = cheapest(size, fold_costs(near, size // 2))
        if matching and not any(near[pair].spoils or near[pair].imbalance for pair in matching):
            return matching
    every = costs(field, opening=opening, reach=size)
    folded = fold_costs(every, size // 2)
    fresh = {p: folded[p] for p, cost in every.items() if not (cost.spoils or cost.earlier_byes)}
    matching = cheapest_with_a_future(size, fresh, later_rounds) or cheapest(size, folded)
    assert matching is not None
    return matching


def swiss_pairs(
    field: Sequence[Seed], *, opening: bool, later_rounds: int
) -> tuple[list[tuple[Seed, Seed]], Seed | None]:
    """The pairs, each with its higher-ranked player first, and who has the bye."""
    matching = _match(field, opening, later_rounds) if field else []
    pairs = [(field[i], field[j]) for i, j in matching if j < len(field)]
    return pairs, next((field[i] for i, j in matching if j == len(field)), None)


def king_of_the_hill(field: Iterable[Seed]) -> tuple[list[tuple[Seed, Seed]], Seed | None]:
    """First plays second, third plays fourth, whether or not they have met."""
    field = list(field)
    bye = min(reversed(field), key=lambda seed: seed.byes) if len(field) % 2 else None
    playing = [seed for seed in field if seed is not bye]
    pairs = list(zip(playing[::2], playing[1::2], strict=True))
    if any(b.number in a.apart_from for a, b in pairs):
        gaps = {
            (i, j): Cost(never=b.number in a.apart_from, rank_gap=(j - i) ** 2)
            for (i, a), (j, b) in combinations(enumerate(playing), 2)
        }
        nearest = cheapest(len(playing), fold_costs(gaps, len(pairs))) or []
        pairs = [(playing[i], playing[j]) for i, j in nearest]
    return pairs, bye


def higher_starts(higher: Seed, lower: Seed, by_lot: bool) -> bool:
    """The one with fewer starts; else whoever went second when they last differed."""
    if higher.balance != lower.balance:
        return higher.balance < lower.balance
    for own, other in zip(reversed(higher.starts), reversed(lower.starts), strict=False):
        if own != other:
            return other
    if higher.wish or lower.wish:
        return (higher.wish or -lower.wish) > 0
    return by_lot
