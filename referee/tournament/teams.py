"""A ranking of clubs or named teams, from their players' own results."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import search_key, sort_key
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings, places
from referee.tournament.tournament import Identity, Tournament


class TeamStanding(NamedTuple):
    """`counted` has the names of those whose results count, each with their points."""

    rank: int
    last_rank: int
    team: str
    points: float
    spread: float
    counted: list[tuple[str, float]]


class _Member(NamedTuple):
    name: str
    points: float
    spread: float


def team_standings(
    groups: Sequence[Tournament], best: int | None, after_round: int | None = None
) -> list[TeamStanding]:
    """The sum of each team's `best` players' points, then their spread. None counts them all."""
    names, members = dict[str, str](), dict[str, dict[Identity, _Member]]()
    for group in (group for group in groups if group.points_known):
        for entrant in group.entrants:
            names.setdefault(search_key(entrant.person.side), entrant.person.side)
        for row in Standings(group, after_round and min(after_round, group.paired)).rows:
            entrant = group.by_number[row.number]
            never_came = entrant.withdrawn and not (row.played or row.points)
            if row.ranked and entrant.person.side and not never_came:
                team = members.setdefault(search_key(entrant.person.side), {})
                # One who changed groups is one member, with the results of both.
                who = group.identity(row.number)
                name, points, spread = team.get(who, (group.names[row.number], 0, 0))
                team[who] = _Member(
                    name, points + row.points, spread + row.figures[TieBreak.SPREAD]
                )
    found = []
    for key, team in members.items():
        players = sorted(team.values(), key=lambda each: (-each.points, -each.spread))[:best]
        points = round(sum(each.points for each in players), 6)
        spread = sum(each.spread for each in players)
        counted = [(each.name, each.points) for each in players]
        found.append(TeamStanding(0, 0, names[key], points, spread, counted))
    found.sort(key=lambda each: (-each.points, -each.spread, sort_key(each.team)))
    ranks = zip(found, places((each.points, each.spread) for each in found), strict=True)
    return [each._replace(rank=first, last_rank=last) for each, (first, last) in ranks]
