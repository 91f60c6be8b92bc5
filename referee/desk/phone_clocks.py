"""Taking in what a table's phone says of its clock."""

import datetime

from referee.actions import ActionKind
from referee.archive import game_rows, phone_rows
from referee.desk import table_actions, table_orders
from referee.desk.desk import Action, Desk
from referee.exchange.steps import ClockReport
from referee.game.events import SEATS, ClockSet, opponent
from referee.refusal import Code, Refusal
from referee.tournament.hall import Device
from referee.tournament.phone_clock import PhoneClock
from referee.tournament.table_game import ClockState, TableGame

# A phone that takes up the laptop's figures gets them a moment late.
_SLACK = 2000


def epoch(table: TableGame, device: Device) -> str:
    """It changes when what the phone has counted no longer holds, and it must start from ours."""
    return f"{device.id}.{table.orders.handovers}.{table.players[0]}"


def own_time(desk: Desk, table: TableGame) -> list[int]:
    """By seat, as a phone that starts from the laptop's figures should have it."""
    return [table_orders.balance(desk, table, seat) - table.offset(seat) for seat in SEATS]


def most_seconds(table: TableGame, seat: int) -> int:
    """The most that this clock has ever been given."""
    game = table.game
    settings = (e.clock or 0 for e in game.events if isinstance(e, ClockSet) and e.seat == seat)
    return max([game.rules.minutes * 60, *settings])


def is_stale(table: TableGame, device: Device, report: ClockReport) -> bool:
    """The referee's word has overtaken it. There is nothing to tell the players."""
    return report.epoch != epoch(table, device) or table.orders.taken or table.settled


def mirror(desk: Desk, report: ClockReport) -> None:
    """The first report puts the table on its phone's clock, even if the laptop had started one."""
    with table_actions.act(desk, ActionKind.START_CLOCKS, report.game) as (action, table):
        _check_none_added(desk, table, report)
        at = desk.time.now() - datetime.timedelta(milliseconds=report.age)
        new = PhoneClock(
            report.own, report.presses, report.seat, report.running, at, report.ruling_read
        )
        if table.phone:
            action.kind, seat = _what_happened(table, table.phone, new)
            action.details |= {"seat": seat} if seat else {}
        else:
            waits = bool(desk.clocks.paused_with_hall)
            state = ClockState(at, report.seat, waits, waits, on_phone=True)
            game_rows.put_clock(action.session, table.game_id, state)
        place = table.event_id, table.game_id
        phone_rows.put_clock(action.session, *place, new, swapped=table.swapped)
        action.unwatched.add("phone_clock")


def stop_mirror(desk: Desk, action: Action, table: TableGame) -> None:
    """As the referee takes the clock. If that is undone, the time in between is nobody's."""
    if table.phone and table.phone.running:
        own, now = tuple(own_time(desk, table)), desk.time.now()
        stopped = table.phone._replace(own=own, running=False, at=now, guessed=True)
        place = table.event_id, table.game_id
        phone_rows.put_clock(action.session, *place, stopped, swapped=table.swapped)


def _check_none_added(desk: Desk, table: TableGame, report: ClockReport) -> None:
    for seat, own, here in zip(SEATS, report.own, own_time(desk, table), strict=True):
        if table.phone and not table.phone.guessed:
            most = table.phone.own[seat - 1]
        elif table.orders.handovers:
            most = max(table.game.clocks[seat - 1] * 1000 - table.offset(seat), here) + _SLACK
        else:
            # Before its first report, the phone may have run for long with no word from here.
            most = max(most_seconds(table, seat) * 1000, here) + _SLACK
        if own > most:
            raise Refusal(Code.TIME_ADDED)


def _what_happened(table: TableGame, old: PhoneClock, new: PhoneClock) -> tuple[ActionKind, int]:
    """With the seat that it is about, or 0."""
    if new.own[new.seat - 1] + table.offset(new.seat) <= 0:
        return ActionKind.PHONE_FLAG, new.seat
    if old.running and new.seat != old.seat:
        return ActionKind.PHONE_PRESS, opponent(new.seat)
    return ActionKind.PHONE_GO if new.running else ActionKind.PHONE_STOP, 0
