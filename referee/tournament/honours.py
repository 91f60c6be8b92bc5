"""Places within a category, prizes, and seasons."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import Person, Tournament


def _placed_anew(rows: Iterable[Standing]) -> list[Standing]:
    placed: list[Standing] = []
    for _rank, group in groupby(rows, lambda row: row.rank):
        tied = list(group)
        first, last = len(placed) + 1, len(placed) + len(tied)
        placed += [replace(row, rank=first, last_rank=last) for row in tied]
    return placed


def in_category(tournament: Tournament, table: Standings, category: str) -> list[Standing]:
    """Its players in their overall order, with places of their own. Empty means everyone."""
    if not category:
        return table.rows
    entrants = tournament.by_number
    return _placed_anew(r for r in table.rows if category in entrants[r.number].person.categories)


def prizes(tournament: Tournament) -> list[tuple[str, Standing]]:
    """(category, standing), the overall prizes first. All who share a winning place have it."""
    offered, table = tournament.settings.prizes, Standings(tournament)
    given: list[tuple[str, Standing]] = []
    for category in ("", *tournament.categories):
        taken = {row.number for _, row in given} if offered.one_each else set()
        rows = _placed_anew(
            r for r in in_category(tournament, table, category) if r.number not in taken
        )
        places = offered.in_a_category if category else offered.overall
        given += [(category, row) for row in rows if row.rank <= places]
    return given


@dataclass(frozen=True)
class SeasonRow:
    """`points` and `counted` go by the tournament's place in the season."""

    rank: int
    person: Person
    points: dict[int, float]
    counted: frozenset[int]
    total: float


def season(tournaments: Sequence[Tournament], best: int) -> list[SeasonRow]:
    points: defaultdict[int | None, dict[int, float]] = defaultdict(dict)
    people = {}
    for index, tournament in enumerate(tournaments):
        for row in Standings(tournament).rows:
            person = tournament.by_number[row.number].person
            people[person.id], points[person.id][index] = person, row.points
    rows = []
    for key, own in points.items():
        counted = frozenset(sorted(own, key=lambda index: -own[index])[:best])
        rows.append(SeasonRow(0, people[key], own, counted, round(sum(own[i] for i in counted), 6)))
    rows.sort(key=lambda row: (-row.total, row.person.order))
    totals = [row.total for row in rows]
    return [replace(row, rank=totals.index(row.total) + 1) for row in rows]
