"""The club's Elo ratings: computed from the games, and kept only until a result changes."""

import json
from functools import cache

from referee.desk.club_stats import GAMES, IN_ORDER, OVER_THE_BOARD, REAL, rows
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.tournament.ratings import elo

# Up to this many games, recomputing is too quick to notice.
QUICK = 10_000
_LAST_CHANGE = "SELECT coalesce(max(id), 0) FROM action WHERE moves_ratings"


@cache
def _share(outcome: str, lead: int | None) -> float:
    return Result(lead or 0, 0, Outcome(outcome)).points(1)


def are_current(desk: Desk) -> bool:
    kept = rows(desk, f"SELECT as_of = ({_LAST_CHANGE}) FROM rating LIMIT 1")
    return bool(kept and kept[0][0])


def are_quick(desk: Desk) -> bool:
    return are_current(desk) or rows(desk, "SELECT count(*) FROM result")[0][0] <= QUICK


def refresh(desk: Desk) -> None:
    if are_current(desk):
        return
    with desk.read():
        ((as_of,),) = rows(desk, _LAST_CHANGE)
        games = rows(
            desk,
            f"""SELECT one.player_id, two.player_id, outcome, max(-1, min(first - second, 1))
            {GAMES} WHERE {REAL} AND {OVER_THE_BOARD} ORDER BY {IN_ORDER}""",
        )
    histories = elo((one, two, _share(outcome, lead)) for one, two, outcome, lead in games)
    found = [
        (player, as_of, round(history[-1]), len(history) - 1, json.dumps(list(map(round, history))))
        for player, history in histories.items()
    ]
    with desk.archive.transaction(write=True):
        desk.archive.connection.execute("DELETE FROM rating")
        desk.archive.connection.executemany(
            "INSERT INTO rating (player_id, as_of, rating, games, history) VALUES (?, ?, ?, ?, ?)",
            found,
        )


def table(desk: Desk) -> list[tuple[int, int, int]]:
    """(player, rating, rated games), the highest first."""
    refresh(desk)
    return rows(desk, "SELECT player_id, rating, games FROM rating ORDER BY rating DESC, player_id")


def history(desk: Desk, player_id: int) -> list[int]:
    refresh(desk)
    found = rows(desk, "SELECT history FROM rating WHERE player_id = :id", id=player_id)
    return list(json.loads(found[0][0])) if found else []
