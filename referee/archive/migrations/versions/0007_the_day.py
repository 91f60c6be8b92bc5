"""Format 7: the timetable, incidents, confirmed figures and the referee's closing remarks."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

_TIME = sa.DateTime(timezone=True)


def _needed(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _owned(name: str, owner: str, *parts: Any, only_one: bool = False) -> None:
    """A table whose rows each belong to a row of `owner`."""
    link = f"{owner}_id"
    op.create_table(
        name,
        _needed("id", sa.Integer),
        _needed(link, sa.Integer),
        *parts,
        sa.PrimaryKeyConstraint("id", name=f"pk_{name}"),
        sa.ForeignKeyConstraint([link], [f"{owner}.id"], f"fk_{name}_{link}"),
        *([sa.UniqueConstraint(link, name=f"uq_{name}_{link}")] if only_one else []),
        sqlite_autoincrement=True,
    )
    if not only_one:
        op.create_index(f"ix_{name}_{link}", name, [link])


def upgrade() -> None:
    _owned("timetable", "event", sa.Column("starts", _TIME), _needed("announcement"), only_one=True)
    _owned("closing", "event", _needed("remarks"), only_one=True)
    _owned("confirmation", "game", _needed("figure"))
    _owned(
        "incident",
        "tournament",
        _needed("kind"),
        _needed("time", _TIME),
        _needed("reason"),
        _needed("round", sa.Integer),
        sa.Column("game_id", sa.Integer),
        sa.Column("entry_id", sa.Integer),
        _needed("minutes", sa.Integer),
        _needed("half_points", sa.Integer),
        _needed("decision"),
        sa.ForeignKeyConstraint(["game_id"], ["game.id"], "fk_incident_game_id"),
        sa.ForeignKeyConstraint(["entry_id"], ["entry.id"], "fk_incident_entry_id"),
    )
    for column in ("game_id", "entry_id"):
        op.create_index(f"ix_incident_{column}", "incident", [column])
