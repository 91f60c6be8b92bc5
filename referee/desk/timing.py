"""Hands on a table's clocks. Each is a step in the log, so Ctrl+Z takes it back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from referee.actions import ActionKind, Scope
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


def _put(desk: Desk, kind: ActionKind, states: Mapping[int, ClockState], **details: int) -> None:
    """By game. A full disk or a missing stick must not leave the wrong player's time running."""
    tables = [desk.table(game_id) for game_id in states]
    scope = tables[0].scope
    if kind in (ActionKind.PAUSE_HALL, ActionKind.RESUME_HALL):
        scope = Scope(scope.tournament_id)
    else:
        details |= {"round": tables[0].round, "table": tables[0].number}
    try:
        with desk.request(*tables), desk.act(kind, scope, **details) as action:
            for table in tables:
                if desk.table(table.game_id).clock != table.clock:
                    raise Refusal(Code.STALE)
                game_rows.put_clock(action.session, table.game_id, states[table.game_id])
    except Refusal as refusal:
        if refusal.code not in ARCHIVE_TROUBLES:
            raise
    for game_id, state in states.items():
        desk.clocks.keep_unwritten(game_id, state)


def press(desk: Desk, game_id: int, seat: int) -> None:
    """That player ends their turn. A second press of theirs is refused, and changes nothing."""
    state = _state(desk, game_id, ActionKind.PRESS)
    if seat != state.seat:
        raise Refusal(Code.OUT_OF_TURN, seat=state.seat)
    table_actions.check_no_flag(desk, desk.table(game_id))
    following = desk.table(game_id).game.next_seat(seat)
    _put(desk, ActionKind.PRESS, {game_id: state._replace(seat=following)}, seat=seat)


def pause(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.PAUSE)
    _put(desk, ActionKind.PAUSE, {game_id: state._replace(paused=True, with_hall=False)})


def resume(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.RESUME)
    _put(desk, ActionKind.RESUME, {game_id: state._replace(paused=False, with_hall=False)})


def _in_play(desk: Desk) -> dict[int, ClockState]:
    tables = [table for table in map(desk.table, desk.clocks.games) if table.on_the_clock]
    return {table.game_id: state for table in tables if (state := desk.clocks.state(table))}


def paused_with_hall(desk: Desk) -> list[int]:
    return [game_id for game_id, state in _in_play(desk).items() if state.with_hall]


def _put_hall(desk: Desk, game_ids: Iterable[int], *, paused: bool) -> None:
    """One step in each tournament that has any of these games."""
    in_play, by_tournament = _in_play(desk), defaultdict[int, dict[int, ClockState]](dict)
    for game_id in game_ids:
        state = in_play[game_id]._replace(paused=paused, with_hall=paused)
        by_tournament[desk.table(game_id).tournament_id][game_id] = state
    for states in by_tournament.values():
        _put(desk, ActionKind.PAUSE_HALL if paused else ActionKind.RESUME_HALL, states)


def pause_hall(desk: Desk) -> None:
    """Every clock, in any tournament. One that is paused already is left to itself."""
    if not (going := [game_id for game_id, state in _in_play(desk).items() if not state.paused]):
        raise Refusal(Code.NO_CLOCK_RUNNING)
    _put_hall(desk, going, paused=True)


def resume_hall(desk: Desk) -> None:
    _put_hall(desk, paused_with_hall(desk), paused=False)


def keep_stopped(desk: Desk) -> None:
    """The clocks that sleep or a crash interrupted wait, as in a pause of the hall."""
    _put_hall(desk, desk.clocks.interrupted, paused=True)
