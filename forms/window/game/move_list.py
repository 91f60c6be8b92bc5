"""A game's events, one a row, with a menu on each move."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from forms.window.game.player_name import surnames
from forms.window.widgets import tip
from forms.window.widgets.grid import Grid
from forms.window.widgets.shield import shielded
from lexicon.alphabet import Script
from referee.game.game import Game
from reports.content.move_table import events_table
from reports.content.report import Column, Style
from reports.language import _

_MENU = "•••"


class MoveList(Grid[int]):
    """Its keys, and its signals' values, are places among the game's events."""

    correct = Signal(int)
    insert = Signal(int)
    delete = Signal(int)
    # Keys that were meant for the move line.
    typed = Signal(str)

    def __init__(self, *, editable: bool = True) -> None:
        super().__init__(_("Moves"), row_height=28)
        self.setMinimumHeight(64)
        self.editable = editable
        self._moves: set[int] = set()
        self.items = QMenu(self)
        for text, signal in (
            (_("Correct") + "\tEnter", self.correct),
            (_("Insert a missed move before it") + "\tIns", self.insert),
            (_("Delete") + "\tDel", self.delete),
        ):
            self.items.addAction(text).triggered.connect(lambda _on, s=signal: self._ask(s))
        self.activated.connect(self._activated)
        self.clicked.connect(self._clicked)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)

    def _ask(self, signal: SignalInstance) -> None:
        if self.key in self._moves:
            signal.emit(self.key)

    def _activated(self, index: QModelIndex) -> None:
        if not self.items.isVisible():
            self.selectRow(index.row())
            self._ask(self.correct)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == self.model().columnCount() - 1:
            self._open_menu(self.visualRect(index).bottomLeft())

    def _open_menu(self, point: QPoint) -> None:
        if self.key in self._moves:
            self.items.popup(self.viewport().mapToGlobal(point))

    @shielded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Insert:
            self._ask(self.insert)
        elif event.key() == Qt.Key.Key_Delete and not event.isAutoRepeat():
            self._ask(self.delete)
        elif self.editable and event.text().strip() and event.text().isprintable():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    @shielded
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.key is None:
            self.scrollToBottom()

    def show_game(self, game: Game, names: Sequence[str], script: Script) -> None:
        grew = len(game.events) != len(self.keys)
        if grew and self.editable:
            # Another move may now be in the chosen one's place.
            self.clearSelection()
        table = events_table(game, surnames(names), script)
        self._moves = {turn.index for turn in game.turns if self.editable}
        hint = _("The dots beside a move correct it, delete it or insert one.")
        self.setToolTip(tip(hint if self.editable else ""))
        if self.editable:
            rows = [[*row, _MENU if at in self._moves else ""] for at, row in enumerate(table.rows)]
            table = replace(table, columns=[*table.columns, Column("", Style.CENTRED)], rows=rows)
        withdrawn = [turn.index for turn in game.turns if turn.withdrawn]
        self.fill(table, range(len(game.events)), withdrawn)
        if grew:
            self.scrollToBottom()
