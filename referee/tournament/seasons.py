"""A season's ranking: the sum of each player's best tournaments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee.tournament.standings import Standings
from referee.tournament.tournament import Person, Tournament


@dataclass(frozen=True)
class SeasonRow:
    """`points` and `counted` go by the tournament's place in the season."""

    rank: int
    person: Person
    points: dict[int, float]
    counted: frozenset[int]
    total: float


def season_ranking(tournaments: Sequence[Tournament], best: int) -> list[SeasonRow]:
    points: defaultdict[int | None, dict[int, float]] = defaultdict(dict)
    people = {}
    for index, tournament in enumerate(tournaments):
        for row in (row for row in Standings(tournament).rows if row.ranked):
            person = tournament.by_number[row.number].person
            people[person.id], points[person.id][index] = person, row.points
    rows = []
    for key, own in points.items():
        counted = frozenset(sorted(own, key=lambda index: -own[index])[:best])
        rows.append(SeasonRow(0, people[key], own, counted, round(sum(own[i] for i in counted), 6)))
    rows.sort(key=lambda row: (-row.total, row.person.order))
    totals = [row.total for row in rows]
    return [replace(row, rank=totals.index(row.total) + 1) for row in rows]
