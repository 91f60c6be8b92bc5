"""A challenge until its ruling: calling it, parking it, and how it stands to the record."""

from enum import Enum, auto

from lexicon.alphabet import Word, spell, write
from referee.actions import ActionKind
from referee.archive import game_rows
from referee.desk import table_actions
from referee.desk.desk import Desk
from referee.fields import Field, short_text
from referee.game.board import letters
from referee.game.events import Play
from referee.game.timeline import Ruling
from referee.tournament.table_game import Call, TableGame


class Standing(Enum):
    LAST_MOVE = auto()
    TOO_LATE = auto()
    NOT_RECORDED = auto()


def call(desk: Desk, game_id: int) -> None:
    """The table is held, and its clocks stop, until `release`."""
    desk.clocks.hold(game_id, True)


def release(desk: Desk, game_id: int) -> None:
    """Back to play, unless the challenge has been parked."""
    desk.clocks.hold(game_id, False)


def likely_call(desk: Desk, game_id: int) -> Call:
    """Who most likely challenges what."""
    table = desk.table(game_id)
    game = table.game
    return table.parked or Call(game.challenger or 1, next(iter(game.open_words), ()))


def standing(table: TableGame, ruling: Ruling) -> Standing:
    if ruling.fits(table.game):
        return Standing.LAST_MOVE
    played = [turn.move for turn in table.game.turns if not turn.withdrawn]
    words = [spell(letters(move.tiles)) for move in played if isinstance(move, Play)]
    return Standing.TOO_LATE if spell(ruling.word) in words else Standing.NOT_RECORDED


def park(desk: Desk, game_id: int, challenger: int, word: Word) -> None:
    """Keep a challenge waiting while the referee goes to the books or to another table."""
    with table_actions.act(desk, ActionKind.PARK, game_id) as (action, table):
        action.details["word"] = short_text(write(word), Field.NAME)
        if table.parked != (challenger, word):
            game_rows.put_parked(action.session, game_id, Call(challenger, word))


def drop(desk: Desk, game_id: int) -> None:
    with table_actions.act(desk, ActionKind.UNPARK, game_id) as (action, _table):
        game_rows.put_parked(action.session, game_id, None)


def parked(desk: Desk, tournament_id: int) -> dict[int, Call]:
    """By game."""
    return desk.cached(game_rows.parked, tournament_id, until=lambda c: c.touches("parked"))
