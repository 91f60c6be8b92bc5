"""The club's Elo ratings: computed from the games, and kept only until a result changes."""

from functools import cache

from referee.archive import club_rows, searches
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.tournament.ratings import elo

# Up to this many games, recomputing is too quick to notice.
QUICK = 10_000


@cache
def _share(outcome: str, lead: int | None) -> float:
    return Result(lead or 0, 0, Outcome(outcome)).points(1)


def are_current(desk: Desk) -> bool:
    return desk.read(club_rows.ratings_are_current)


def are_quick(desk: Desk) -> bool:
    return are_current(desk) or desk.read(searches.result_count) <= QUICK


def refresh(desk: Desk) -> None:
    if are_current(desk):
        return
    as_of, games = desk.read(club_rows.last_rated_change), desk.read(searches.rated_games)
    histories = elo((one, two, _share(outcome, lead)) for one, two, outcome, lead in games)
    with desk.archive.transaction(write=True) as session:
        club_rows.put_ratings(session, as_of, histories)


def table(desk: Desk) -> list[tuple[int, int, int]]:
    """(player, rating, rated games), the highest first."""
    refresh(desk)
    return desk.read(club_rows.ratings)


def history(desk: Desk, player_id: int) -> list[int]:
    refresh(desk)
    return desk.read(club_rows.rating_history, player_id)
