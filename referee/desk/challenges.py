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
from referee.game.game import Offence
from referee.game.rules import Withdrawn
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament.table_game import Call, TableGame
from referee.tournament.tournament import EventId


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


def _turn_by_clock(desk: Desk, table: TableGame) -> int:
    """Players press first, so the clocks may be ahead of the record."""
    state = desk.clocks.state(table)
    return state.seat if state else table.game.to_move


def likely_call(desk: Desk, game_id: int, typed: Word = ()) -> Call:
    """Who most likely challenges what. `typed` is the next move's word, not entered yet."""
    table = desk.table(game_id)
    game, on_turn = table.recording, _turn_by_clock(desk, table)
    if table.parked:
        return table.parked
    if typed:
        return Call(game.next_seat(game.to_move), typed)
    if on_turn != game.to_move:
        return Call(on_turn, ())
    return Call(game.challenger or on_turn, next(iter(game.open_words), ()))


def _played_earlier_by(desk: Desk, table: TableGame, word: Word) -> int | None:
    """Where the record lags, a word that stands in it may well have been played again (T6)."""
    if _turn_by_clock(desk, table) != table.game.to_move:
        return None
    played = (turn.move for turn in reversed(table.game.turns) if not turn.withdrawn)
    alike = (m for m in played if isinstance(m, Play) and spell(letters(m.tiles)) == spell(word))
    return next((move.seat for move in alike), None)


def likely_player(desk: Desk, table: TableGame, challenge: Call, typed: Word = ()) -> int:
    """Whose word it most likely is. Only among more than two is there a choice."""
    game, (challenger, word) = table.recording, challenge
    if game.may_challenge(challenger) and game.is_open(word):
        return game.turns[-1].move.seat
    if word == typed and typed and challenger != game.to_move:
        return game.to_move
    # A word that is not recorded is the mover's, unless a clock has been pressed after it.
    on_turn = _turn_by_clock(desk, table)
    mover = on_turn if on_turn == game.to_move else game.next_seat(on_turn, -1)
    player = _played_earlier_by(desk, table, word) or mover
    followed = game.turns or desk.clocks.state(table)
    return player if followed and player != challenger else game.next_seat(challenger, -1)


def standing(desk: Desk, table: TableGame, ruling: Ruling) -> Standing:
    if ruling.fits(table.game):
        return Standing.LAST_MOVE
    late = _played_earlier_by(desk, table, ruling.word)
    return Standing.TOO_LATE if late else Standing.NOT_RECORDED


def next_to_move(desk: Desk, table: TableGame, ruling: Ruling, player: int | None = None) -> int:
    """After this ruling on that `player`'s word, however far the record lags (C2, C3)."""
    game = table.game
    if not ruling.word or standing(desk, table, ruling) is Standing.TOO_LATE:
        return _turn_by_clock(desk, table)
    if ruling.offence != Offence.BAD_WORD:
        player = player or likely_player(desk, table, Call(ruling.offender, ruling.word))
        return game.next_seat(player)
    plays_again = game.rules.withdrawn is Withdrawn.PLAYS_AGAIN
    return ruling.offender if plays_again else game.next_seat(ruling.offender)


def park(desk: Desk, game_id: int, challenger: int, word: Word) -> None:
    """Keep a challenge waiting while the referee goes to the books or to another table."""
    with table_actions.act(desk, ActionKind.PARK, game_id) as (action, table):
        if not word:
            raise Refusal(Code.WORD_NEEDED)
        table_actions.check_seats(table, challenger)
        action.details["word"] = short_text(write(word), Field.NAME)
        if table.parked != (challenger, word):
            game_rows.put_parked(action.session, game_id, Call(challenger, word))


def drop(desk: Desk, game_id: int) -> None:
    with table_actions.act(desk, ActionKind.UNPARK, game_id) as (action, _table):
        game_rows.put_parked(action.session, game_id, None)


def parked(desk: Desk, event_id: EventId) -> dict[int, Call]:
    """By game."""
    return desk.cached(game_rows.parked, event_id, until=lambda c: c.touches("parked"))
