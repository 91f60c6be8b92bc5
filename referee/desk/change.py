"""What listeners are told of a change."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from referee.actions import PHONES, ActionKind, Actor, Scope
from referee.archive.changes import RowChange

# What a pairing is made from, apart from results. "id" stands for a row added or deleted.
_SHAPE = {
    "tournament": {"settings", "revision"},
    "event": {"rule_set_id"},
    "entry": {"number", "withdrawn"},
    **{table: {"id"} for table in ("round", "game", "bye", "control")},
}
_DESCRIPTION = ("player", "apart", "result", "source", "settlement", "free_game", "seat")
# These name a game but are no part of it, so they and its moves never block each other's undo.
_BESIDE_A_GAME = ("incident", "confirmation")


class Change(NamedTuple):
    """With no `kind`, another program made it, and anything may have changed.

    It `overturned` a result if a later round was paired from the old one.
    """

    kind: ActionKind | None = None
    actor: Actor | None = None
    scope: Scope = Scope()
    overturned: bool = False
    tables: frozenset[str] = frozenset()
    games: frozenset[int] = frozenset()
    reshaped: frozenset[int] = frozenset()
    # The rules or the dictionaries changed, which shapes every group of the event.
    reshaped_all: bool = False

    @classmethod
    def of(
        cls, rows: Sequence[RowChange], kind: ActionKind, by: Actor, scope: Scope, overturned: bool
    ) -> "Change":
        tables = (r.table for r in rows if (r.table, r.columns) != ("game", {"revision"}))
        games = (row.owner("game") for row in rows if row.table not in _BESIDE_A_GAME)
        shaping = [row for row in rows if row.columns & _SHAPE.get(row.table, set())]
        # A game or a bye does not name its tournament, but comes with a row that does, if any.
        named = {row.owner("tournament") for row in shaping} - {None}
        reshaped = named or ({scope.tournament_id} if shaping else set())
        ids = frozenset(filter(None, games)), frozenset(filter(None, reshaped))
        shared = any(row.table in ("event", "control") for row in shaping)
        return cls(kind, by, scope, overturned, frozenset(tables), *ids, shared)

    def with_unwatched(self, tables: Collection[str]) -> "Change":
        """Those tables show no row changes, so the action itself has to name them."""
        own = {self.scope.game_id} if tables and self.scope.game_id else set()
        return self._replace(tables=self.tables.union(tables), games=self.games | own)

    @property
    def from_phone(self) -> bool:
        return self.actor in PHONES

    def touches(self, *tables: str) -> bool:
        return self.kind is None or not self.tables.isdisjoint(tables)

    def touches_game(self, game_id: int) -> bool:
        return self.kind is None or game_id in self.games

    def touches_tournaments(self) -> bool:
        """Anything but moves, rulings and clocks."""
        return self.touches(*_SHAPE, *_DESCRIPTION, "incident")
