"""What every action on one table's game has in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.actions import ActionKind, Policy, Scope
from referee.desk.desk import Action, Desk
from referee.refusal import Code, Refusal
from referee.tournament.table_game import TableGame


def check_free(desk: Desk, kind: ActionKind, table: TableGame) -> None:
    if Policy.NEEDS_FREE_TABLE in kind.policy and desk.clocks.held(table):
        raise Refusal(Code.TABLE_HELD, table=table.number)


@contextmanager
def act(desk: Desk, kind: ActionKind, game_id: int) -> Iterator[tuple[Action, TableGame]]:
    with desk.act(kind, Scope()) as action:
        table = desk.table(game_id)
        check_free(desk, kind, table)
        action.scope = table.scope
        action.details = {"round": table.round, "table": table.number}
        yield action, table
