"""Format 2: clocks, provisional results, who asked, and the revisions that guard an undo."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for table in ("tournament", "game"):
        op.add_column(table, sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("action", sa.Column("actor", sa.String, nullable=False, server_default=""))
    for table, mark in (("result", "provisional"), ("ruling", "by_hand"), ("ruling", "loaded")):
        op.add_column(table, sa.Column(mark, sa.Boolean, nullable=False, server_default="0"))
    op.create_table(
        "clock",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("started", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("with_hall", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], name="fk_clock_game_id"),
        sa.PrimaryKeyConstraint("id", name="pk_clock"),
        sa.UniqueConstraint("game_id", name="uq_clock_game_id"),
        sqlite_autoincrement=True,
    )
    # A flag or a resignation at a table with no moves stored 0 : 0, where no scores are known.
    op.execute(
        """UPDATE result SET first = NULL, second = NULL
        WHERE first = 0 AND second = 0 AND (outcome LIKE '%-time' OR outcome LIKE '%-resigned')
        AND game_id IN (SELECT game_id FROM move UNION SELECT game_id FROM ruling)
        AND game_id NOT IN (SELECT game_id FROM move
            WHERE substr(line, 3, 4) IN ('play', 'shee', 'pass', 'exch'))"""
    )
