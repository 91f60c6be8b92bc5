"""Places within a category, and prizes."""

from collections.abc import Sequence

from lexicon.alphabet import sort_key
from referee.tournament.placings import Placing, final_order
from referee.tournament.standings import Standing, Standings, placed
from referee.tournament.tournament import Tournament


def _placed_anew(rows: Sequence[Standing]) -> list[Standing]:
    return placed(rows, lambda row: row.rank)


def in_category(tournament: Tournament, table: Standings, category: str) -> list[Standing]:
    """Its players in their overall order, with places of their own. Empty means everyone."""
    if not category:
        return table.rows
    entrants = tournament.by_number
    return _placed_anew([r for r in table.rows if category in entrants[r.number].person.categories])


def prize_winners(groups: Sequence[Tournament]) -> list[tuple[str, Placing]]:
    """Of one competition, by category, the overall prizes first. A shared place wins for all."""
    offered = groups[-1].settings.prizes
    order = [placing for placing in final_order(groups) if placing.standing.ranked]
    categories = sorted({each for group in groups for each in group.categories}, key=sort_key)
    given: list[tuple[str, Placing]] = []
    for category in ("", *categories):
        taken = [placing.entrant for _, placing in given] if offered.one_each else []
        field = [
            each
            for each in order
            if category in ("", *each.entrant.person.categories) and each.entrant not in taken
        ]
        places = offered.in_a_category if category else offered.overall
        rows = _placed_anew([each.standing for each in field])
        given += [
            (category, Placing(each.group, row))
            for each, row in zip(field, rows, strict=True)
            if row.rank <= places
        ]
    return given
