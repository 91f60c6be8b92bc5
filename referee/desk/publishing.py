"""Reading the whole archive, for the club's site."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.archive import site_rows
from referee.archive.connecting import IN_MEMORY
from referee.desk.desk import Desk
from referee.game.game import Game
from referee.refusal import Refusal


@contextmanager
def snapshot(desk: Desk) -> Iterator[Desk]:
    """A copy in memory. The referee can work on meanwhile, and every page tells the same story.

    It also keeps the derived ratings, which a read-only archive would work out for each question.
    """
    with Desk(IN_MEMORY, desk.time) as copy:
        copy.language = desk.language
        site_rows.copy_whole(desk.archive, copy.archive)
        try:
            yield copy
        except Refusal as refusal:
            # Damage that is found in the copy is the archive's.
            refusal.file = str(desk.path) if refusal.file == str(IN_MEMORY) else refusal.file
            raise


def games_with_moves(desk: Desk) -> set[int]:
    return desk.read(site_rows.with_moves)


def unfolded(desk: Desk, game_id: int) -> list[Game]:
    """The game at its start and after each event. Thousands of these would not fit the cache."""
    return desk.read(site_rows.unfolded, game_id)
