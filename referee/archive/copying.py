"""Copying one event, whole, from one archive into another."""

import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from referee.archive import rows
from referee.archive.schema import METADATA
from referee.tournament.tournament import EventId

_OWN = "event_id = :id"
_OF_GROUPS = f"tournament_id IN (SELECT id FROM tournament WHERE {_OWN})"
_ENTRIES = f"SELECT id FROM entry WHERE {_OF_GROUPS}"
_GAMES = f"SELECT id FROM game WHERE {_OWN}"
_LISTS = (
    f"version IN (SELECT version FROM control WHERE {_OWN} "
    f"UNION SELECT version FROM in_force WHERE {_OWN})"
)
# Each table with the rows that belong to the event, parents first.
PARTS = {
    "rule_set": f"id IN (SELECT rule_set_id FROM game WHERE id IN ({_GAMES}) "
    "UNION SELECT rule_set_id FROM event WHERE id = :id)",
    "word_list": _LISTS,
    "word_block": f"list_id IN (SELECT id FROM word_list WHERE {_LISTS})",
    "player": f"id IN (SELECT player_id FROM entry WHERE {_OF_GROUPS} "
    f"UNION SELECT player_id FROM seat WHERE game_id IN ({_GAMES}))",
    "event": "id = :id",
    **dict.fromkeys(("tournament", "free_game", "control", "in_force"), _OWN),
    **dict.fromkeys(("timetable", "closing"), _OWN),
    **dict.fromkeys(("entry", "round", "source", "settlement"), _OF_GROUPS),
    **dict.fromkeys(("apart", "bye"), f"entry_id IN ({_ENTRIES})"),
    "game": _OWN,
    **dict.fromkeys(
        ("seat", "result", "move", "play", "ruling", "parked"), f"game_id IN ({_GAMES})"
    ),
    "confirmation": f"game_id IN ({_GAMES})",
    "incident": _OF_GROUPS,
    "action": _OWN,
}
# Rows that never change are shared, and known by this column.
_SHARED = {"rule_set": "headers", "word_list": "version"}
_LOG_LINKS = {"tournament_id": "tournament", "game_id": "game", "target_id": "action"}
_LOG_LINKS |= {"event_id": "event"}
# These share one run of ids.
_LISTED = ("tournament", "free_game")
# What the register knows of a person stays in its own archive.
_PRIVATE = {"born": None, "sex": None, "licence": "", "start_rating": None, "aliases": "[]"}
# An undo could not take these back, so an event that is replaced keeps its own.
_KEPT = ("action", "in_force")


class Replaced(NamedTuple):
    """An event that has been emptied, and the ids that its `groups` had, by those in the source."""

    event_id: EventId
    groups: Mapping[int, int]


def copy_event(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    event_id: EventId,
    players: Mapping[int, int],
    in_place_of: Replaced | None = None,
) -> EventId:
    """`players` maps source players to those the target has already. Returns the new id."""
    new_ids: dict[str, dict[int, int]] = {name: {} for name in PARTS} | {"player": dict(players)}
    new_ids["free_game"] = new_ids["tournament"]
    lists_here = {found for (found,) in target.execute("SELECT id FROM word_list")}
    for name, condition in PARTS.items():
        if in_place_of and name in _KEPT:
            continue
        table = METADATA.tables[name]
        columns = [column.name for column in table.c if column.name != "id"]
        links = {key.parent.name: key.column.table.name for key in table.foreign_keys}
        quoted = ", ".join(f'"{column}"' for column in columns)
        insert = f'INSERT INTO "{name}" (id, {quoted}) VALUES (?{", ?" * len(columns)})'
        query = f'SELECT id, {quoted} FROM "{name}" WHERE {condition} ORDER BY id'
        for old_id, *values in source.execute(query, {"id": event_id}).fetchall():
            row: dict[str, Any] = dict(zip(columns, values, strict=True))
            if key := _SHARED.get(name):
                same = target.execute(f'SELECT id FROM "{name}" WHERE {key} = ?', [row[key]])
                new_ids[name].update((old_id, found) for (found,) in same)
            if old_id in new_ids[name]:
                continue
            for column, parent in (_LOG_LINKS if name == "action" else links).items():
                row[column] = new_ids[parent].get(row[column])
            if name == "word_block" and row["list_id"] in lists_here:
                continue
            if name == "action":
                # The log comes along to be read; its steps cannot be undone in another archive.
                row["changes"] = None
            if "revision" in row and name != "round":
                row["revision"] = 0
            if name == "player":
                row |= _PRIVATE
            own_id = rows.last_id(target, *_LISTED) + 1 if name in _LISTED else None
            if in_place_of and name in _LISTED:
                own_id = in_place_of.groups.get(old_id, own_id)
            if in_place_of and name == "event":
                new_ids[name][old_id], marks = in_place_of.event_id, ", ".join("?" * len(row))
                change = f"UPDATE event SET ({quoted}) = ({marks}) WHERE id = ?"
                target.execute(change, [*row.values(), in_place_of.event_id])
                continue
            new_ids[name][old_id] = target.execute(insert, [own_id, *row.values()]).lastrowid or 0
    return EventId(new_ids["event"][event_id])
