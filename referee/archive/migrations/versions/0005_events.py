"""Format 5: events of several groups and stages, and free games with seats of their own."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

NUMBER, TEXT, MARK, DAY = sa.Integer, sa.String, sa.Boolean, sa.Date
_FREE = "SELECT id FROM event WHERE id NOT IN (SELECT id FROM tournament)"


def _table(
    name: str, /, *, built_as: str = "", unique: tuple[str, ...] = (), **columns: Any
) -> None:
    """A column is its type, or the table that it refers to. In a list, it may be empty."""
    parts: list[Any] = [sa.Column("id", NUMBER, nullable=False)]
    for column, given in columns.items():
        kind = given[0] if (nullable := isinstance(given, list)) else given
        parts.append(
            sa.Column(column, NUMBER if isinstance(kind, str) else kind, nullable=nullable)
        )
        if isinstance(kind, str):
            parts.append(sa.ForeignKeyConstraint([column], [f"{kind}.id"], f"fk_{name}_{column}"))
    if unique:
        parts.append(sa.UniqueConstraint(*unique, name=f"uq_{name}_{'_'.join(unique)}"))
    key = sa.PrimaryKeyConstraint("id", name=f"pk_{name}")
    op.create_table(built_as or name, *parts, key, sqlite_autoincrement=True)


def _rebuild(name: str, rows: str, /, **shape: Any) -> None:
    """The table keeps its last id, so that none is given out twice."""
    _table(name, built_as="rebuilt", **shape)
    op.execute(f"INSERT INTO rebuilt {rows}")
    op.execute("DELETE FROM sqlite_sequence WHERE name = 'rebuilt'")
    op.execute(f"UPDATE sqlite_sequence SET name = 'rebuilt' WHERE name = '{name}'")
    op.drop_table(name)
    op.rename_table("rebuilt", name)


def _index(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    _events()
    _games()
    _free_games()
    _hall()
    for name, kind, default in (
        ("team", TEXT, ""),
        ("seed", NUMBER, None),
        ("status", TEXT, None),
        ("reason", TEXT, ""),
        ("left_as", NUMBER, "0"),
    ):
        column = sa.Column(name, kind, nullable=default is None, server_default=default)
        op.add_column("entry", column)
    _table(
        "source",
        tournament_id="tournament",
        group_id="tournament",
        top=NUMBER,
        taken=TEXT,
        seen=TEXT,
    )
    _table(
        "settlement", tournament_id="tournament", round=NUMBER, numbers=TEXT, by=TEXT, reason=TEXT
    )
    for table in ("source", "settlement"):
        _index(table, "tournament_id")


def _events() -> None:
    """Each tournament becomes an event with the same id."""
    _table(
        "event",
        unique=("uid",),
        uid=TEXT,
        name=TEXT,
        place=TEXT,
        date=[DAY],
        referee=TEXT,
        last_date=[DAY],
        deputies=TEXT,
        rule_set_id="rule_set",
        demo=MARK,
    )
    op.execute(
        "INSERT INTO event SELECT id, uid, name, place, date, referee, NULL, '', rule_set_id, demo "
        "FROM tournament"
    )
    op.execute("DELETE FROM sqlite_sequence WHERE name = 'event'")
    op.execute(
        "INSERT INTO sqlite_sequence SELECT 'event', seq FROM sqlite_sequence "
        "WHERE name = 'tournament'"
    )
    _table("free_game", event_id="event", settings=TEXT, locked=MARK)
    op.execute("INSERT INTO free_game SELECT id, id, settings, locked FROM tournament WHERE free")
    _rebuild(
        "tournament",
        "SELECT id, id, '', 1, settings, locked, revision FROM tournament WHERE NOT free",
        event_id="event",
        name=TEXT,
        stage=NUMBER,
        settings=TEXT,
        locked=MARK,
        revision=NUMBER,
    )
    op.add_column("action", sa.Column("event_id", NUMBER))
    op.execute("UPDATE action SET event_id = tournament_id")
    for table in ("tournament", "free_game", "action"):
        _index(table, "event_id")


def _games() -> None:
    _rebuild(
        "game",
        "SELECT id, (SELECT tournament_id FROM round WHERE round.id = round_id), round_id, "
        "table_number, first_id, second_id, rule_set_id, starter_known, by_hand, NULL, 0, 0, "
        "revision FROM game",
        event_id="event",
        round_id=["round"],
        table_number=NUMBER,
        first_id=["entry"],
        second_id=["entry"],
        rule_set_id="rule_set",
        starter_known=MARK,
        by_hand=MARK,
        date=[DAY],
        postponed=MARK,
        for_third=MARK,
        revision=NUMBER,
    )
    _index("game", "event_id", "round_id", "first_id", "second_id", "date")


def _free_games() -> None:
    """Their entries become seats, and their one round goes."""
    _table(
        "seat",
        unique=("game_id", "position"),
        game_id="game",
        position=NUMBER,
        number=NUMBER,
        player_id="player",
    )
    _index("seat", "player_id")
    op.execute(
        "INSERT INTO seat (game_id, position, number, player_id) "
        "SELECT game.id, CASE entry.id WHEN first_id THEN 1 WHEN second_id THEN 2 ELSE number END, "
        "number, player_id FROM game JOIN entry ON tournament_id = event_id "
        f"WHERE event_id IN ({_FREE})"
    )
    op.execute(
        "UPDATE game SET round_id = NULL, first_id = NULL, second_id = NULL "
        f"WHERE event_id IN ({_FREE})"
    )
    entries = f"SELECT id FROM entry WHERE tournament_id IN ({_FREE})"
    for table in ("bye", "apart"):
        op.execute(f"DELETE FROM {table} WHERE entry_id IN ({entries})")
    for table in ("entry", "round"):
        op.execute(f"DELETE FROM {table} WHERE tournament_id IN ({_FREE})")


def _hall() -> None:
    """The dictionaries and the phones pass to the event."""
    listed: dict[str, Any] = {"kind": TEXT, "title": TEXT, "version": TEXT, "complete": MARK}
    _rebuild("control", "SELECT * FROM control", event_id="event", position=NUMBER, **listed)
    since = sa.DateTime(timezone=True)
    _rebuild("in_force", "SELECT * FROM in_force", event_id="event", **listed, since=since)
    _rebuild(
        "hall",
        "SELECT * FROM hall",
        unique=("event_id",),
        event_id=NUMBER,
        host=TEXT,
        port=NUMBER,
        wifi_name=TEXT,
        wifi_password=TEXT,
        live_boards=MARK,
        agreed_go_in=MARK,
    )
    _rebuild(
        "card",
        "SELECT * FROM card",
        unique=("event_id", "table_number"),
        event_id=NUMBER,
        table_number=NUMBER,
        key=TEXT,
        code=TEXT,
    )
    for table in ("device", "call"):
        op.drop_index(f"ix_{table}_tournament_id")
    for table in ("device", "call", "receipt", "phone_clock"):
        op.execute(f'ALTER TABLE "{table}" RENAME COLUMN tournament_id TO event_id')
    for table in ("control", "in_force", "device", "call"):
        _index(table, "event_id")
