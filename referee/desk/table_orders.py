"""What a table's phone must learn of the referee's steps. It is undone together with them.

It is noted whether or not a phone is known to be in use: one may be out of reach, and running.
"""

from referee.archive import game_rows
from referee.desk.desk import Action, Desk
from referee.game.events import ClockSet
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame


def note_correction(desk: Desk, action: Action, table: TableGame, setting: ClockSet) -> None:
    """The phone gets the difference, so the time that passes on the way is not given twice."""
    if table.phone and table.on_the_clock and not desk.clocks.reaches(table):
        raise Refusal(Code.PHONE_OUT_OF_REACH)
    if len(table.players) == 2:
        seat, shifts = setting.seat, list(table.orders.shifts)
        shifts[seat - 1] += (setting.clock or 0) * 1000 - balance(desk, table, seat)
        game_rows.put_orders(action.session, table, table.orders._replace(shifts=tuple(shifts)))


def balance(desk: Desk, table: TableGame, seat: int) -> int:
    """The milliseconds on that clock, wherever it is kept. A phone's may be in debt."""
    if table.phone and (reported := table.phone.own[seat - 1] + table.offset(seat)) <= 0:
        return reported
    if desk.clocks.has(table.game_id):
        return desk.clocks.left(table.game_id, seat)
    return table.game.clocks[seat - 1] * 1000


def note_ruling(desk: Desk, action: Action, game_id: int, mover: int) -> None:
    if len((table := desk.table(game_id)).players) == 2:
        orders = table.orders._replace(ruling_id=table.last_ruling_id, mover=mover)
        game_rows.put_orders(action.session, table, orders)


def hand_over(action: Action, table: TableGame) -> None:
    """From the phone to the referee, or back."""
    orders = table.orders._replace(handovers=table.orders.handovers + 1)
    game_rows.put_orders(action.session, table, orders)
