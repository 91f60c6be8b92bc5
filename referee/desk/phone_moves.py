"""What a table's phone may do to its game's record."""

from dataclasses import replace

from referee.actions import ActionKind
from referee.desk import games, phone_clocks, phones, recording, table_actions
from referee.desk.desk import Desk
from referee.game.board import letters
from referee.game.events import ClockSet, Event, Leftover, Move, Play
from referee.game.fits import fits_with_captures
from referee.game.game import Game, Turn
from referee.game.notation import write_event
from referee.game.timeline import replay
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame


def add(desk: Desk, game_id: int, event: Event, *, turns: int | None, place: bool) -> None:
    """A move, leftovers, or a clock reading. With `turns`, so many moves must stand before it."""
    table = desk.table(game_id)
    if event.stands or not isinstance(event, Move | Leftover | ClockSet):
        raise Refusal(Code.REFEREE_ONLY)
    # On a clock that runs here or on the phone, a new reading would be a correction.
    if isinstance(event, ClockSet) and table.clock:
        raise Refusal(Code.REFEREE_ONLY)
    table_actions.check_seats(table, event.seat)
    if turns not in (None, len(table.game.turns)):
        raise Refusal(Code.RECORD_CHANGED)
    if event.clock is not None:
        event = replace(event, clock=_reading(desk, table, event, event.clock))
    if place and isinstance(event, Play) and event.seat == table.game.to_move:
        event = _only_place(table.game, event)
    games.record(desk, game_id, event)


def _reading(desk: Desk, table: TableGame, event: Event, seconds: int) -> int:
    """A move's reading may be older than a penalty, but never gives that time back."""
    now = desk.clocks.seconds(table, event.seat)
    most = now if isinstance(event, ClockSet) else phone_clocks.most_seconds(table, event.seat)
    if seconds > max(most, now):
        raise Refusal(Code.TIME_ADDED)
    return seconds if table.clock else min(seconds, now)


def _only_place(game: Game, word: Play) -> Play:
    if word.start or game.position.on_sheet:
        return word
    found = [
        replace(word, start=fit.start, tiles=tiles, points=None)
        for tiles, fit in fits_with_captures(game, word.tiles)
        if fit.placement.points == word.points
    ]
    return found[0] if len(found) == 1 else word


def can_take_back(desk: Desk, table: TableGame) -> bool:
    """Only the phone's own last move, and not once it is answered, challenged or corrected."""
    last = table.steps[-1] if table.steps else None
    if not isinstance(last, Move | Leftover) or desk.clocks.held(table):
        return False
    return write_event(last) == phones.sent(desk, table.game_id, table.number).line


def take_back(desk: Desk, game_id: int) -> None:
    with table_actions.act(desk, ActionKind.DELETE_MOVE, game_id) as (action, table):
        if not can_take_back(desk, table):
            raise Refusal(Code.TOO_LATE_TO_TAKE_BACK)
        action.details["line"] = write_event(table.game.events[-1])
        recording.save_in_step(desk, action, table, table.steps[:-1])


def unplaced(table: TableGame) -> Turn | None:
    """The first word that stands with no squares."""
    standing = (turn for turn in table.game.turns if not turn.withdrawn)
    return next((t for t in standing if isinstance(t.move, Play) and not t.placement), None)


def before(table: TableGame, turn: Turn) -> Game:
    return replay(table.game.rules, table.steps[: turn.index])


def place(desk: Desk, game_id: int, laid: Event) -> None:
    """Give that word its squares. It keeps the points that were announced."""
    turn = unplaced(table := desk.table(game_id))
    if not (turn and isinstance(turn.move, Play) and isinstance(laid, Play) and laid.start):
        raise Refusal(Code.RECORD_CHANGED)
    if letters(laid.tiles) != letters(turn.move.tiles):
        raise Refusal(Code.RECORD_CHANGED)
    move = replace(turn.move, start=laid.start, tiles=laid.tiles, points=None)
    if before(table, turn).after(move).turns[-1].points != turn.points:
        move = replace(move, points=turn.points)
    games.correct(desk, game_id, turn.index, move)
