"""Format 6: the register's private details, old tables' places, and seasons' rules."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _text(name: str, default: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False, server_default=default)


def upgrade() -> None:
    op.add_column("player", sa.Column("born", sa.Integer))
    op.add_column("player", sa.Column("sex", sa.String))
    op.add_column("player", _text("licence", ""))
    op.add_column("player", sa.Column("start_rating", sa.Integer))
    op.add_column("player", _text("aliases", "[]"))
    op.add_column("entry", sa.Column("recorded", sa.String))
    op.add_column("season", _text("rules", "{}"))
    # They are worked out anew, with their days.
    op.execute("DELETE FROM rating")
    op.add_column("rating", _text("runs", "[]"))
    op.create_table(
        "placing",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("event_id", sa.Integer, nullable=False),
        sa.Column("as_of", sa.String, nullable=False),
        sa.Column("places", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_placing"),
        sa.UniqueConstraint("event_id", name="uq_placing_event_id"),
        sqlite_autoincrement=True,
    )
