"""What every action on one table's game has in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.actions import ActionKind, Actor, Policy, Scope
from referee.desk.desk import Action, Desk
from referee.refusal import Code, NeedsConsent, Refusal
from referee.tournament.table_game import TableGame


def check_free(desk: Desk, kind: ActionKind, table: TableGame, *, parked: bool = True) -> None:
    """An undo leaves out the `parked` challenge, which is a later step in its way."""
    held = desk.clocks.held(table) and (parked or not table.parked)
    # What a table's phone sends has already happened there, and may be the challenged word itself.
    if held and Policy.NEEDS_FREE_TABLE in kind.policy and desk.asked_by is not Actor.PHONE:
        raise Refusal(Code.TABLE_HELD, table=table.number)


def check_no_flag(desk: Desk, table: TableGame) -> None:
    """A player whose flag is down has lost (C7), unless the referee says otherwise."""
    if seat := desk.clocks.fallen(table.game_id):
        name = desk.tournament(table.tournament_id).names[table.players[seat - 1]]
        raise NeedsConsent(Code.FLAG_DOWN, table=table.number, name=name, seat=seat)


def check_seats(table: TableGame, *seats: int) -> None:
    """That each is a seat at this table, and no two are the same."""
    for index, seat in enumerate(seats):
        if seat not in table.game.seats or seat in seats[:index]:
            raise Refusal(Code.NO_SUCH_SEAT)


@contextmanager
def act(desk: Desk, kind: ActionKind, game_id: int) -> Iterator[tuple[Action, TableGame]]:
    with desk.act(kind, Scope()) as action:
        table = desk.table(game_id)
        check_free(desk, kind, table)
        action.scope = table.scope
        action.details = {"round": table.round, "table": table.number}
        yield action, table
