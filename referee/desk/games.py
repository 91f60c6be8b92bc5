"""Recording a game."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lexicon.alphabet import spell
from referee.actions import ActionKind
from referee.archive import game_rows
from referee.desk import guesses, recording, results, table_actions, table_orders
from referee.desk.desk import Desk
from referee.game import correction
from referee.game.board import letters
from referee.game.events import (
    Challenge,
    ClockSet,
    Event,
    Flag,
    Leftover,
    Move,
    Overdraw,
    Play,
    Resign,
    opponent,
)
from referee.game.game import End, Game
from referee.game.notation import write_event
from referee.game.timeline import Ruling, Step, replay, with_event
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame

_KINDS: dict[type[Event], ActionKind] = {
    ClockSet: ActionKind.SET_CLOCK,
    **dict.fromkeys((Flag, Resign), ActionKind.END_GAME),
}


def record(desk: Desk, game_id: int, event: Event) -> None:
    """Add a move, a clock correction, a flag or a resignation. A loss is its own result.

    On the program's clocks a move is stamped with its player's reading, and presses their clock.
    """
    kind = _KINDS.get(type(event), ActionKind.MOVE)
    with table_actions.act(desk, kind, game_id) as (action, table):
        if isinstance(event, Challenge | Overdraw):
            raise Refusal(Code.BAD_EVENT, text=write_event(event))
        table_actions.check_seats(table, event.seat)
        state, rules = desk.clocks.state(table), table.game.rules
        timed = isinstance(event, Move) and state and table.on_the_clock
        if timed and event.clock is None:
            event = replace(event, clock=desk.clocks.reading(game_id, event.seat))
        if isinstance(event, ClockSet):
            table_orders.note_correction(desk, action, table, event)
        action.details["line"] = write_event(event)
        steps = with_event(rules, table.steps, len(table.recording.events), event)
        # If the player has pressed already, the record is only catching up.
        presses = timed and state and state.seat == event.seat
        seat = replay(rules, steps).to_move if presses else None
        recording.save(desk, action, table, steps, seat=seat)


def correct(desk: Desk, game_id: int, index: int, move: Move) -> None:
    """Replace the move at that place. A confirmed result stays until it is confirmed anew."""
    with table_actions.act(desk, ActionKind.CORRECT_MOVE, game_id) as (action, table):
        steps = correction.correct(table.game.rules, table.steps, index, move).steps
        action.details |= {"old": write_event(table.game.events[index]), "line": write_event(move)}
        recording.save_in_step(desk, action, table, steps)


def insert(desk: Desk, game_id: int, index: int, move: Move) -> None:
    """Put a missed move in before the one at that place."""
    with table_actions.act(desk, ActionKind.INSERT_MOVE, game_id) as (action, table):
        steps = correction.insert(table.game.rules, table.steps, index, move).steps
        action.details["line"] = write_event(move)
        recording.save_in_step(desk, action, table, steps)


def delete(desk: Desk, game_id: int, index: int) -> None:
    with table_actions.act(desk, ActionKind.DELETE_MOVE, game_id) as (action, table):
        steps = correction.delete(table.game.rules, table.steps, index).steps
        action.details["line"] = write_event(table.game.events[index])
        recording.save_in_step(desk, action, table, steps)


def _words(game: Game) -> list[tuple[int, int, str, int]]:
    """What a rebuilding leaves as it is: each word's place in the record, player and points."""
    return [
        (turn.index, turn.move.seat, spell(letters(turn.move.tiles)), turn.points)
        for turn in game.turns
        if isinstance(turn.move, Play)
    ]


def place_all(desk: Desk, game_id: int, placed: Game, guessed: Collection[int] = ()) -> None:
    """Take the squares that a rebuilding found. Those of the `guessed` events stay marked."""
    with table_actions.act(desk, ActionKind.REBUILD, game_id) as (action, table):
        if _words(placed) != _words(table.game):
            raise Refusal(Code.STALE)
        action.details["guessed"] = guesses.for_the_log(placed, guessed)
        steps = list(table.steps)
        for index, *_ in _words(placed):
            old = table.game.events[index]
            steps[index] = replace(placed.events[index], clock=old.clock, rack=old.rack)
        recording.save(desk, action, table, steps)


def counted(table: TableGame, leftovers: Sequence[Leftover]) -> list[Step]:
    """The game's steps with these leftovers, if it was played out."""
    if table.game.end is not End.MOVES:
        return list(table.steps)
    return [*(step for step in table.steps if not isinstance(step, Leftover)), *leftovers]


def finish(
    desk: Desk, game_id: int, leftovers: Sequence[Leftover], agreed: Collection[Code] = ()
) -> None:
    """Count the leftovers, and confirm the result that the moves give."""
    with table_actions.act(desk, ActionKind.FINISH, game_id) as (action, table):
        game = recording.save(desk, action, table, counted(table, leftovers))
        if not game.end:
            raise Refusal(Code.GAME_NOT_OVER)
        if not game.lost and Code.FLAG_DOWN not in agreed:
            table_actions.check_no_flag(desk, table)
        action.details |= {"totals": game.totals, "despite_flag": Code.FLAG_DOWN in agreed}
        if game.result:
            results.store(
                desk, table.tournament_id, {game_id: recording.result_of(game)}, agreed=agreed
            )


def swap_starter(desk: Desk, game_id: int) -> None:
    """Scores and penalties stay with their players. Recorded moves have settled who started."""
    with table_actions.act(desk, ActionKind.SWAP_STARTER, game_id) as (action, table):
        session, rules = action.session, table.game.rules
        if table.game.turns or len(table.players) > 2:
            raise Refusal(Code.STARTER_FIXED)
        steps = [
            replace(step, offender=opponent(step.offender), by=step.by and opponent(step.by))
            if isinstance(step, Ruling)
            else replace(step, seat=opponent(step.seat))
            for step in table.steps
        ]
        game_rows.swap_seats(session, table)
        game_rows.put_steps(session, game_id, rules, steps)
        if state := desk.clocks.state(table):
            game_rows.put_clock(session, game_id, state._replace(seat=table.game.to_move))
        if call := table.parked:
            game_rows.put_parked(
                session, game_id, call._replace(challenger=opponent(call.challenger))
            )
