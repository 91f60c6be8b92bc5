"""Hands on a table's clocks. Each is a step in the log, so Ctrl+Z takes it back."""

from collections.abc import Collection, Mapping

from referee.actions import ActionKind, Scope
from referee.archive import game_rows
from referee.desk import table_actions, table_orders
from referee.desk.desk import Action, Desk
from referee.game.events import ClockSet
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.table_game import ClockState, TableGame


def start(desk: Desk, game_id: int) -> None:
    """Put the table on the program's clocks, from its last readings."""
    with table_actions.act(desk, ActionKind.START_CLOCKS, game_id) as (action, table):
        if not table.on_the_clock:
            raise Refusal(Code.GAME_OVER)
        if table.clock:
            raise Refusal(Code.STALE)
        _check_hall(desk)
        game_rows.put_clock(
            action.session, game_id, ClockState(desk.time.now(), table.game.to_move)
        )


def _check_hall(desk: Desk) -> None:
    if desk.clocks.paused_with_hall:
        raise Refusal(Code.HALL_PAUSED)


def use_real_clock(desk: Desk, game_id: int, agreed: Collection[Code] = ()) -> None:
    """The time left goes into the record, for the real clock to be set to."""
    with table_actions.act(desk, ActionKind.REAL_CLOCK, game_id) as (action, table):
        if Code.FLAG_DOWN not in agreed:
            table_actions.check_no_flag(desk, table)
        action.details["despite_flag"] = Code.FLAG_DOWN in agreed
        _record_readings(desk, action, table)
        game_rows.put_clock(action.session, game_id, None)
        if table.phone:
            _leave_phone(desk, action, table)


def _record_readings(desk: Desk, action: Action, table: TableGame) -> None:
    if table.clock and table.on_the_clock:
        game_id = table.game_id
        left = [ClockSet(s, clock=desk.clocks.reading(game_id, s)) for s in table.game.seats]
        game_rows.put_steps(action.session, game_id, table.game.rules, [*table.steps, *left])


def take_over(desk: Desk, game_id: int) -> None:
    """From its phone, for this game. The clocks go on here, paused, with the time that is left."""
    with table_actions.act(desk, ActionKind.TAKE_OVER, game_id) as (action, table):
        if table.orders.taken:
            raise Refusal(Code.STALE)
        if table.phone and table.on_the_clock and (mirrored := desk.clocks.state(table)):
            _record_readings(desk, action, table)
            # A new start makes it a new clock, which begins from those readings.
            state = ClockState(desk.time.now(), mirrored.seat, paused=True)
            game_rows.put_clock(action.session, game_id, state)
        _leave_phone(desk, action, table)


def _leave_phone(desk: Desk, action: Action, table: TableGame) -> None:
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.desk import phone_clocks

    phone_clocks.stop_mirror(desk, action, table)
    table_orders.hand_over(action, table)


def hand_back(desk: Desk, game_id: int) -> None:
    """The phone shows the laptop's clocks, and keeps them from the players' next press."""
    with table_actions.act(desk, ActionKind.HAND_BACK, game_id) as (action, table):
        if not table.orders.taken:
            raise Refusal(Code.STALE)
        table_orders.hand_over(action, table)


def _state(desk: Desk, game_id: int, kind: ActionKind) -> ClockState:
    table = desk.table(game_id)
    table_actions.check_free(desk, kind, table)
    if not (state := desk.clocks.state(table)):
        raise Refusal(Code.CLOCKS_NOT_STARTED)
    if not table.on_the_clock:
        raise Refusal(Code.GAME_OVER)
    return state


def _put(
    desk: Desk,
    kind: ActionKind,
    states: Mapping[int, ClockState],
    scope: Scope | None = None,
    **details: int,
) -> None:
    """By game. A full disk or a missing stick must not leave the wrong player's time running."""
    tables = [desk.table(game_id) for game_id in states]
    if scope is None:
        scope = tables[0].scope
        details |= {"round": tables[0].round, "table": tables[0].number}
    try:
        with desk.act(kind, scope, **details) as action:
            for table in tables:
                desk.check_unchanged(table)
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
    if state.on_phone:
        raise Refusal(Code.CLOCK_ON_PHONE)
    if seat != state.seat:
        raise Refusal(Code.OUT_OF_TURN, seat=state.seat)
    table_actions.check_no_flag(desk, desk.table(game_id))
    following = desk.table(game_id).game.next_seat(seat)
    _put(desk, ActionKind.PRESS, {game_id: state._replace(seat=following)}, None, seat=seat)


def pause(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.PAUSE)
    _put(desk, ActionKind.PAUSE, {game_id: state._replace(paused=True, with_hall=False)})


def resume(desk: Desk, game_id: int) -> None:
    state = _state(desk, game_id, ActionKind.RESUME)
    _check_hall(desk)
    _put(desk, ActionKind.RESUME, {game_id: state._replace(paused=False, with_hall=False)})


def _put_hall(desk: Desk, game_ids: list[int], tournament_id: int | None, *, paused: bool) -> None:
    """One step, in the log of that tournament, or else in that of the first game."""
    if game_ids:
        in_play, kind = (
            desk.clocks.in_play,
            ActionKind.PAUSE_HALL if paused else ActionKind.RESUME_HALL,
        )
        states = {
            each: in_play[each]._replace(paused=paused, with_hall=paused) for each in game_ids
        }
        _put(desk, kind, states, Scope(tournament_id or desk.table(game_ids[0]).tournament_id))


def pause_hall(desk: Desk, tournament_id: int | None = None) -> None:
    """Every clock, in any tournament. One that is paused already is left to itself."""
    if not (going := [each for each, state in desk.clocks.in_play.items() if not state.paused]):
        raise Refusal(Code.NO_CLOCK_RUNNING)
    _put_hall(desk, going, tournament_id, paused=True)


def resume_hall(desk: Desk, tournament_id: int | None = None) -> None:
    _put_hall(desk, desk.clocks.paused_with_hall, tournament_id, paused=False)


def keep_stopped(desk: Desk) -> None:
    """The clocks that sleep or a crash interrupted wait, as in a pause of the hall."""
    in_play = desk.clocks.in_play
    _put_hall(
        desk, [each for each in desk.clocks.interrupted if each in in_play], None, paused=True
    )
