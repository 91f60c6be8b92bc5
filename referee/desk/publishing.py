"""Reading the whole archive, for the club's site."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from referee.archive import game_rows, site_rows
from referee.desk.desk import Desk
from referee.tournament.table_game import TableGame


@contextmanager
def snapshot(desk: Desk) -> Iterator[Desk]:
    """A copy in memory. The referee can work on meanwhile, and every page tells the same story.

    It also keeps the derived ratings, which a read-only archive would work out for each question.
    """
    with Desk(Path(":memory:"), desk.time) as copy:
        copy.language = desk.language
        site_rows.copy_whole(desk.archive, copy.archive)
        yield copy


def games_with_moves(desk: Desk) -> set[int]:
    return desk.read(site_rows.with_moves)


def table(desk: Desk, game_id: int) -> TableGame:
    """Past the desk's cache, where thousands of games would fill the memory."""
    return desk.read(game_rows.load, game_id)
