"""The round's tables as a model. A line is worked out only when it is to be painted."""

from collections.abc import Container, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from forms.window.base.context import Context
from forms.window.round.draft import Draft
from forms.window.round.table_line import TableLine, line_of
from forms.window.widgets.grid_model import Index
from forms.window.widgets.shield import shielded
from referee.tournament.event import Seating
from referee.tournament.tournament import Pairing

_ROOT = QModelIndex()
# A text stands across the list: a bye, or the heading of the tables under it.
Row = Seating | str


def _key(row: Row) -> int | str:
    return row if isinstance(row, str) else row.pairing.game_id


def _basis(pairing: Pairing) -> object:
    return pairing.result, pairing.players


class TableModel(QAbstractListModel):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.rows: Sequence[Row] = []
        # All of these are by game.
        self.seatings: dict[int, Seating] = {}
        self._places: dict[int, int] = {}
        self._drafts: dict[int, Draft] = {}
        self._lines: dict[int, TableLine] = {}
        # What was typed in a round that is no longer in view, and the state that it was typed on.
        self._aside: dict[int, tuple[object, Draft]] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    @shielded
    def data(self, index: Index, role: int = 0) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        row = self.rows[index.row()]
        return row if isinstance(row, str) else self.line(row.pairing.game_id).spoken

    def fill(self, rows: Sequence[Row]) -> None:
        """What is half typed stays, unless its table's result or its starter has changed."""
        same = list(map(_key, rows)) == list(map(_key, self.rows))
        if not same:
            self.beginResetModel()
        now = {row.pairing.game_id: row for row in rows if not isinstance(row, str)}
        self._aside |= {id_: (_basis(self.pairing(id_)), own) for id_, own in self._drafts.items()}
        self._drafts = {}
        for game_id in self._aside.keys() & now.keys():
            basis, draft = self._aside.pop(game_id)
            if basis == _basis(now[game_id].pairing):
                self._drafts[game_id] = draft
        self.rows, self.seatings, self._lines = rows, now, {}
        self._places = {key: at for at, key in enumerate(map(_key, rows)) if isinstance(key, int)}
        if not same:
            self.endResetModel()
        elif rows:
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def pairing(self, game_id: int) -> Pairing:
        return self.seatings[game_id].pairing

    def place(self, game_id: int) -> QModelIndex:
        return self.index(self._places[game_id])

    def game_at(self, index: Index) -> int | None:
        key = _key(self.rows[index.row()]) if index.isValid() else None
        return key if isinstance(key, int) else None

    def line(self, game_id: int) -> TableLine:
        if game_id not in self._lines:
            seating = self.seatings[game_id]
            self._lines[game_id] = line_of(self._context, seating, self._drafts.get(game_id))
        return self._lines[game_id]

    def renew(self, games: Container[int], in_sight: Container[int]) -> None:
        """Only the lines that now say something else are painted again."""
        for game_id in [each for each in self._lines if each in games]:
            old = self._lines.pop(game_id)
            if game_id in in_sight and self.line(game_id) != old:
                self.dataChanged.emit(self.place(game_id), self.place(game_id))

    def draft(self, game_id: int) -> Draft:
        return self._drafts.get(game_id) or Draft.of(self.pairing(game_id).result)

    def put_draft(self, game_id: int, draft: Draft | None) -> None:
        if draft is None:
            self._drafts.pop(game_id, None)
        else:
            self._drafts[game_id] = draft
        self._lines.pop(game_id, None)
        self.dataChanged.emit(self.place(game_id), self.place(game_id))

    @property
    def unsaved(self) -> list[int]:
        drafts = self._drafts.items()
        return [each for each, draft in drafts if draft.differs_from(self.pairing(each).result)]
