"""The words of a rebuilt board whose squares are only a guess. The rebuilding's step names them."""

from collections.abc import Container

from lexicon.alphabet import spell
from referee.actions import ActionKind
from referee.archive import log_rows
from referee.desk.desk import Desk
from referee.game.board import letters
from referee.game.events import Play
from referee.game.game import Game
from referee.tournament.table_game import TableGame


def _placed(game: Game) -> dict[int, str]:
    """By square and word, so a guess outlasts a move put in before it, but not its own mending."""
    return {
        turn.index: f"{move.start.name} {spell(letters(move.tiles))}"
        for turn in game.turns
        if isinstance(move := turn.move, Play) and move.start and not turn.withdrawn
    }


def for_the_log(game: Game, events: Container[int]) -> list[str]:
    return [word for index, word in _placed(game).items() if index in events]


def of(desk: Desk, table: TableGame) -> frozenset[int]:
    """The events whose words still lie where the search guessed."""
    game_id, kind = table.game_id, ActionKind.REBUILD
    steps = desk.cached(
        log_rows.in_force_of_game, game_id, kind, until=lambda change: change.touches_game(game_id)
    )
    words = {word for step in steps for word in step.details.get("guessed", ())}
    return frozenset(index for index, word in _placed(table.game).items() if word in words)
