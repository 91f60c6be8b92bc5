"""What a table's page asks the engine: where a word fits, and what the leftovers come to."""

from dataclasses import replace

from forms.web.states import State, board_state, square_number
from lexicon.alphabet import Script
from referee.desk import games, phone_moves
from referee.game.board import Role
from referee.game.events import SEATS, Play
from referee.game.fits import fits_with_captures
from referee.game.notation import read_leftover, read_word, write_event
from referee.game.tile_set import fitted
from referee.game.timeline import replay
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame
from reports.language.moves import sum_text

_LONGEST = 120


def places(table: TableGame, script: Script, word: str, *, earlier: bool) -> State:
    """For the next move, or for the `earlier` word that has no squares yet.

    They come in the board's order, so that the list does not point to the best one.
    """
    turn = phone_moves.unplaced(table) if earlier else None
    game = phone_moves.before(table, turn) if turn else table.game
    play = fitted(game.rules, Play(game.to_move, None, read_word(word[:_LONGEST])))
    assert isinstance(play, Play)
    found = [] if game.position.on_sheet else list(fits_with_captures(game, play.tiles))
    found.sort(key=lambda each: (each[1].start.square, each[1].start.direction.value))
    return {
        "board": board_state(game, script),
        "places": [
            {
                "name": fit.start.name,
                "line": write_event(replace(play, start=fit.start, tiles=tiles)),
                "squares": [square_number(game.rules, each) for each in fit.placement.squares],
                "points": fit.placement.points,
                "sum": sum_text(fit.placement),
                "captures": any(tile.role is Role.CAPTURE for tile in tiles),
            }
            for tiles, fit in found
        ],
    }


def count(table: TableGame, leftovers: list[str]) -> State:
    """The totals that these leftovers would give. Nothing is stored."""
    if len(leftovers) != len(SEATS):
        raise Refusal(Code.BAD_REQUEST, part="left")
    if not table.game.end:
        raise Refusal(Code.GAME_NOT_OVER)
    left = [read_leftover(text[:_LONGEST], seat) for seat, text in enumerate(leftovers, 1)]
    game = replay(table.game.rules, games.counted(table, left))
    return {"totals": game.totals, "left": [game.leftover_points(seat) for seat in SEATS]}
