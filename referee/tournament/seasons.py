"""A season's ranking: the sum of each player's best tournaments."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import mean
from typing import NamedTuple

from referee.tournament.event import Event
from referee.tournament.placings import competitions, final_order
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, places
from referee.tournament.tournament import Person, Tournament

MOST_PLACES, MOST_POINTS = 200, 10_000
_NO_PLACE = 10**6


class SeasonTie(StrEnum):
    PLACINGS = "placings"
    ALL_RESULTS = "all-results"
    TOURNAMENTS = "tournaments"
    SPREAD = "spread"
    LATEST = "latest"


@dataclass(frozen=True)
class SeasonRules:
    """With no `place_points`, a tournament gives the points won in it."""

    place_points: tuple[float, ...] = ()
    other_places: float = 0
    tie_breaks: tuple[SeasonTie, ...] = ()

    def points(self, row: Standing) -> float:
        """Those who share a place share its points, and those of the places that it covers."""
        if not self.place_points:
            return row.points
        listed = dict(enumerate(self.place_points, 1))
        return mean(listed.get(n, self.other_places) for n in range(row.rank, row.last_rank + 1))


@dataclass(frozen=True)
class Season:
    name: str
    best: int
    tournament_ids: tuple[int, ...]
    id: int = 0
    rules: SeasonRules = SeasonRules()


class SeasonRow(NamedTuple):
    """`points` and `counted` go by the contest's place in the season."""

    rank: int
    last_rank: int
    person: Person
    points: dict[int, float]
    counted: frozenset[int]
    total: float


def contests(tournaments: Sequence[Tournament], rules: SeasonRules) -> list[list[Tournament]]:
    """What gives points once. By place, an event's groups and its finals give one place."""
    if not rules.place_points:
        return [[each] for each in tournaments]
    events = defaultdict(list)
    for each in tournaments:
        events[each.event_id].append(each)
    return [
        groups
        for event_id, own in events.items()
        for groups in competitions(Event(event_id, tuple(sorted(own, key=lambda g: g.stage))))
    ]


def _tie_key(tie: SeasonTie, own: dict[int, Standing], rules: SeasonRules, count: int) -> object:
    """The lower is the better."""
    match tie:
        case SeasonTie.PLACINGS:
            return [*sorted(row.rank for row in own.values()), _NO_PLACE]
        case SeasonTie.ALL_RESULTS:
            return -round(sum(map(rules.points, own.values())), 6)
        case SeasonTie.TOURNAMENTS:
            return -len(own)
        case SeasonTie.SPREAD:
            return -sum(row.figures[TieBreak.SPREAD] for row in own.values())
    return [own[index].rank if index in own else _NO_PLACE for index in reversed(range(count))]


def season_ranking(
    tournaments: Sequence[Tournament], season: Season, among: Container[int | None] | None = None
) -> list[SeasonRow]:
    """The tournaments go in date order. Those `among` a category keep their overall points."""
    rules, found = season.rules, contests(tournaments, season.rules)
    results, people = defaultdict[int | None, dict[int, Standing]](dict), {}
    for index, groups in enumerate(found):
        # Before any result, all would share the first place.
        begun = any(group.last_scored_round or group.finished for group in groups)
        for each in final_order(groups) if begun or not rules.place_points else ():
            person, row = each.entrant.person, each.standing
            never_came = not (row.played or row.points or each.entrant.recorded)
            if row.ranked and not (never_came and rules.place_points):
                people[person.id], results[person.id][index] = person, row
    rows, keys = [], {}
    for who, own in results.items():
        if among is None or who in among:
            points = {index: rules.points(row) for index, row in own.items()}
            counted = frozenset(sorted(points, key=lambda index: -points[index])[: season.best])
            total = round(sum(points[index] for index in counted), 6)
            rows.append(SeasonRow(0, 0, people[who], points, counted, total))
            keys[who] = [-total, *(_tie_key(t, own, rules, len(found)) for t in rules.tie_breaks)]
    rows.sort(key=lambda row: (keys[row.person.id], row.person.order))
    ranks = zip(rows, places(keys[row.person.id] for row in rows), strict=True)
    return [row._replace(rank=first, last_rank=last) for row, (first, last) in ranks]
