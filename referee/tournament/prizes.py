"""Places within a category, prizes and titles."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.tournament.categories import among, commonest
from referee.tournament.event import Event
from referee.tournament.placings import Placing, competitions, final_order
from referee.tournament.settings import Award
from referee.tournament.standings import Standing, Standings, placed
from referee.tournament.tournament import Tournament


class FinalPlace(NamedTuple):
    """How an event ended for a player, who is known by their last group and their number in it.

    `titles` has the categories that they won. With no place, `rank` is 0.
    """

    tournament_id: int
    number: int
    rank: int
    last_rank: int
    field: int
    contest: str
    titles: list[str]


def _placed_anew(rows: Sequence[Standing]) -> list[Standing]:
    return placed(rows, lambda row: row.rank)


def in_category(tournament: Tournament, table: Standings, category: str) -> list[Standing]:
    """Its players in their overall order, with places of their own. Empty means everyone."""
    if not category:
        return table.rows
    entrants = tournament.by_number
    own = [r for r in table.rows if among(category, entrants[r.number].person.categories)]
    return _placed_anew(own)


def categories_of(groups: Sequence[Tournament]) -> list[str]:
    return commonest(c for group in groups for e in group.entrants for c in e.person.categories)


def prize_name(groups: Sequence[Tournament], won_for: int | Award, category: str = "") -> str:
    """The referee's own name for that prize of a competition, if it has one."""
    named = (each for group in reversed(groups) for each in group.settings.prize_names)
    return next(
        (n.name for n in named if n.won_for == won_for and among(category, [n.category])), ""
    )


def prize_winners(groups: Sequence[Tournament]) -> list[tuple[str, Placing]]:
    """Of one competition, by category, the overall prizes first. A shared place wins for all."""
    offered = groups[-1].settings.prizes
    order = [placing for placing in final_order(groups) if placing.standing.ranked]
    given: list[tuple[str, Placing]] = []
    for category in ("", *categories_of(groups)):
        taken = [placing.entrant for _, placing in given] if offered.one_each else []
        field = [
            each
            for each in order
            if among(category, ("", *each.entrant.person.categories)) and each.entrant not in taken
        ]
        places = offered.in_a_category if category else offered.overall
        rows = _placed_anew([each.standing for each in field])
        given += [
            (category, Placing(each.group, row))
            for each, row in zip(field, rows, strict=True)
            if row.rank <= places
        ]
    return given


def final_places(event: Event) -> list[FinalPlace]:
    """Of each of its competitions that is over."""
    found, contests = [], competitions(event)
    for groups in (groups for groups in contests if all(group.finished for group in groups)):
        order, categories = final_order(groups), categories_of(groups)
        name, best = groups[-1].title if contests[1:] else event.details.name, dict[str, int]()
        for each in order:
            row, own = each.standing, each.entrant.person.categories
            fitting = (c for c in categories if row.ranked and among(c, own))
            titles = [c for c in fitting if best.setdefault(c, row.rank) == row.rank]
            rank, last = (row.rank, row.last_rank) if row.ranked else (0, 0)
            found.append(
                FinalPlace(each.group.id, row.number, rank, last, len(order), name, titles)
            )
    return found
