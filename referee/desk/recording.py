"""Storing a game's steps, with what follows from them: whose clock is on, and a loss's result."""

from collections.abc import Sequence

from referee.archive import game_rows
from referee.desk import results
from referee.desk.desk import Action, Desk
from referee.game.game import Game
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.game.timeline import Step, replay
from referee.tournament.table_game import TableGame


def result_of(game: Game) -> Result | None:
    """A loss with no moves recorded has no scores; they are for the referee to type."""
    if game.result and game.lost and not game.turns:
        return Result(None, None, game.lost.outcome)
    return game.result


def save(
    desk: Desk,
    action: Action,
    table: TableGame,
    steps: Sequence[Step],
    *,
    rules: RuleSet | None = None,
    seat: int | None = None,
    resume: bool = False,
) -> Game:
    """With a `seat`, the turn on the clocks goes to it. A loss is its own result."""
    old = table.game
    if rules:
        game_rows.put_rules(action.session, table.game_id, rules)
    game = game_rows.put_steps(action.session, table.game_id, rules or old.rules, steps)
    if state := table.clock if table.phone else desk.clocks.state(table):
        # On a phone, only the players' own presses turn the clock.
        state = state._replace(seat=state.seat if table.phone else seat or state.seat)
        if resume and state.paused:
            waits = bool(desk.clocks.paused_with_hall)
            state = state._replace(paused=waits, with_hall=waits)
        game_rows.put_clock(action.session, table.game_id, state)
    # A confirmed result follows the moves only if it is a loss that they gave.
    own = not table.confirmed or (old.lost and table.confirmed == old.result)
    if game.lost and game.result and own:
        # Scores that were typed for this very loss know more than a record that may lag.
        typed = table.provisional and table.result and table.result.outcome is game.lost.outcome
        result = table.result if typed else result_of(game)
        results.store(desk, table.tournament_id, {table.game_id: result})
    elif (
        old.lost
        and not game.lost
        and table.confirmed
        and table.confirmed.outcome is old.lost.outcome
    ):
        results.store(desk, table.tournament_id, {table.game_id: None})
    return game


def save_in_step(desk: Desk, action: Action, table: TableGame, steps: Sequence[Step]) -> Game:
    """For a mended record: clocks that were in step with it stay so."""
    state = desk.clocks.state(table)
    in_step = state and state.seat == table.game.to_move
    seat = replay(table.game.rules, steps).to_move if in_step else None
    return save(desk, action, table, steps, seat=seat)
