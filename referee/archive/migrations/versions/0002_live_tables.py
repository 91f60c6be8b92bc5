"""The tables' clocks, who asked for each action, and the revisions that guard an undo."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for table in ("tournament", "game"):
        op.add_column(table, sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("action", sa.Column("actor", sa.String, nullable=False, server_default=""))
    op.create_table(
        "clock",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("started", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name="fk_clock_game_id"),
        sa.PrimaryKeyConstraint("id", name="pk_clock"),
        sa.UniqueConstraint("game_id", name="uq_clock_game_id"),
        sqlite_autoincrement=True,
    )
