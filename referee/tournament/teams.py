"""A ranking of clubs or named teams, from their players' own results."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.alphabet import search_key, sort_key
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings, places
from referee.tournament.tournament import Tournament


class TeamStanding(NamedTuple):
    """`counted` has the names of those whose results count, each with their points."""

    rank: int
    last_rank: int
    team: str
    points: float
    spread: float
    counted: list[tuple[str, float]]


def team_standings(
    groups: Sequence[Tournament], best: int | None, after_round: int | None = None
) -> list[TeamStanding]:
    """The sum of each team's `best` players' points, then their spread. None counts them all."""
    names, members = dict[str, str](), dict[str, list[tuple[str, Standing]]]()
    for group in groups:
        for entrant in group.entrants:
            names.setdefault(search_key(entrant.person.side), entrant.person.side)
        for row in Standings(group, after_round and min(after_round, group.paired)).rows:
            if row.ranked and (side := group.by_number[row.number].person.side):
                members.setdefault(search_key(side), []).append((group.names[row.number], row))
    found = []
    for key, players in members.items():
        players.sort(key=lambda each: (-each[1].points, -each[1].figures[TieBreak.SPREAD]))
        rows = [row for _name, row in players[:best]]
        points = round(sum(row.points for row in rows), 6)
        spread = sum(row.figures[TieBreak.SPREAD] for row in rows)
        counted = [(name, row.points) for name, row in players[:best]]
        found.append(TeamStanding(0, 0, names[key], points, spread, counted))
    found.sort(key=lambda each: (-each.points, -each.spread, sort_key(each.team)))
    ranks = zip(found, places((each.points, each.spread) for each in found), strict=True)
    return [each._replace(rank=first, last_rank=last) for each, (first, last) in ranks]
