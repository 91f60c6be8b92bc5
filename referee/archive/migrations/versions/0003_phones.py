"""Format 3: the hall's phones, with their cards, steps, calls and clocks."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _table(name: str, /, *more: Any, unique: tuple[str, ...] = (), **columns: Any) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.Integer, nullable=False),
        *(sa.Column(column, kind, nullable=False) for column, kind in columns.items()),
        *more,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        *([sa.UniqueConstraint(*unique, name=f"uq_{name}_{'_'.join(unique)}")] if unique else []),
        sqlite_autoincrement=True,
    )


def upgrade() -> None:
    number, text, mark, time = sa.Integer, sa.String, sa.Boolean, sa.DateTime(timezone=True)
    op.add_column("clock", sa.Column("on_phone", mark, nullable=False, server_default="0"))
    _table(
        "orders",
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name="fk_orders_game_id"),
        unique=("game_id",),
        game_id=number,
        shifts=text,
        handovers=number,
        ruling_id=number,
        mover=number,
    )
    _table(
        "hall",
        unique=("tournament_id",),
        tournament_id=number,
        host=text,
        port=number,
        wifi_name=text,
        wifi_password=text,
        live_boards=mark,
        agreed_go_in=mark,
    )
    _table(
        "card",
        unique=("tournament_id", "table_number"),
        tournament_id=number,
        table_number=number,
        key=text,
        code=text,
    )
    _table(
        "device", tournament_id=number, table_number=number, name=text, digest=text, admitted=mark
    )
    _table(
        "receipt",
        sa.Column("record", text),
        unique=("game_id", "table_number", "step"),
        tournament_id=number,
        game_id=number,
        table_number=number,
        step=text,
        error=text,
        message=text,
    )
    _table(
        "call",
        sa.Column("game_id", number),
        tournament_id=number,
        table_number=number,
        kind=text,
        time=time,
        details=text,
    )
    _table(
        "phone_clock",
        unique=("game_id",),
        tournament_id=number,
        game_id=number,
        own=text,
        presses=text,
        seat=number,
        running=mark,
        at=time,
        ruling_read=number,
        guessed=mark,
    )
    for table in ("device", "call"):
        op.create_index(f"ix_{table}_tournament_id", table, ["tournament_id"])
