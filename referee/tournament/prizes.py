"""Places within a category, and prizes."""

from collections.abc import Iterable

from referee.tournament.standings import Standing, Standings, placed
from referee.tournament.tournament import Tournament


def _placed_anew(rows: Iterable[Standing]) -> list[Standing]:
    return placed(rows, lambda row: row.rank)


def in_category(tournament: Tournament, table: Standings, category: str) -> list[Standing]:
    """Its players in their overall order, with places of their own. Empty means everyone."""
    if not category:
        return table.rows
    entrants = tournament.by_number
    return _placed_anew(r for r in table.rows if category in entrants[r.number].person.categories)


def prize_winners(tournament: Tournament) -> list[tuple[str, Standing]]:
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
