"""Hands on a table's clocks. Each is a step in the log, so Ctrl+Z takes it back."""

from referee.actions import ActionKind
from referee.archive import game_rows
from referee.desk import table_actions
from referee.desk.desk import Desk
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.table_game import ClockState


def start(desk: Desk, game_id: int) -> None:
    """Put the table on the program's clocks, from its last readings."""
    with table_actions.act(desk, ActionKind.START_CLOCKS, game_id) as (action, table):
        if not table.on_the_clock:
            raise Refusal(Code.GAME_OVER)
        if table.clock:
            raise Refusal(Code.STALE)
        game_rows.put_clock(
            action.session, game_id, ClockState(desk.time.now(), table.game.to_move)
        )


def use_real_clock(desk: Desk, game_id: int) -> None:
    with table_actions.act(desk, ActionKind.REAL_CLOCK, game_id) as (action, _table):
        game_rows.put_clock(action.session, game_id, None)


def _state(desk: Desk, game_id: int, kind: ActionKind) -> ClockState:
    table = desk.table(game_id)
    table_actions.check_free(desk, kind, table)
    if not (state := desk.clocks.state(table)):
        raise Refusal(Code.CLOCKS_NOT_STARTED)
    if not table.on_the_clock:
        raise Refusal(Code.GAME_OVER)
    return state


def _put(desk: Desk, game_id: int, kind: ActionKind, state: ClockState, **details: int) -> None:
    """A full disk or a missing stick must not leave the wrong player's time running."""
    try:
        with (
            desk.request(desk.table(game_id)),
            table_actions.act(desk, kind, game_id) as (action, _),
        ):
            action.details |= details
            game_rows.put_clock(action.session, game_id, state)
    except Refusal as refusal:
        if refusal.code not in ARCHIVE_TROUBLES:
            raise
    desk.clocks.keep_unwritten(game_id, state)


def press(desk: Desk, game_id: int, seat: int) -> None:
    """That player ends their turn. A second press of theirs is refused, and changes nothing."""
    state = _state(desk, game_id, ActionKind.PRESS)
    if seat != state.seat:
        raise Refusal(Code.OUT_OF_TURN, seat=state.seat)
    following = desk.table(game_id).game.next_seat(seat)
    _put(desk, game_id, ActionKind.PRESS, state._replace(seat=following), seat=seat)


def pause(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.PAUSE)
    _put(desk, game_id, ActionKind.PAUSE, state._replace(paused=True))


def resume(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.RESUME)
    _put(desk, game_id, ActionKind.RESUME, state._replace(paused=False))


def keep_stopped(desk: Desk) -> None:
    """The clocks that sleep or a crash interrupted stay paused."""
    for game_id in desk.clocks.interrupted:
        if state := desk.clocks.state(desk.table(game_id)):
            _put(desk, game_id, ActionKind.PAUSE, state._replace(paused=True))
