"""The tournament in view, and the signals on which screens redraw it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from lexicon.alphabet import Script
from referee.desk import tournaments
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.game.game import Game
from referee.refusal import Refusal
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Pairing, Tournament
from reports.language import _, current_script, terms

if TYPE_CHECKING:
    from referee.game.search.analysis import Analysis

TICK = 200


class TournamentView(QObject):
    changed = Signal(object)
    ticked = Signal()
    switched = Signal()
    left = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.tournament_id: int | None = None
        # By game: its events when it was analysed, and what was found.
        self.analyses: dict[int, tuple[Game, Analysis]] = {}
        desk.tick()
        desk.listeners.append(self._on_change)
        self.timer = QTimer(self)
        self.timer.timeout.connect(self.tick)
        self.timer.start(TICK)

    @property
    def tournament(self) -> Tournament:
        return self._desk.tournament(self.tournament_id or 0)

    @property
    def script(self) -> Script:
        # It is also asked for a refusal's words, when the archive may be what has failed.
        with suppress(Refusal):
            if self.tournament_id:
                return self.tournament.settings.script
        return current_script()

    def names(self, table: TableGame | Pairing) -> tuple[str, ...]:
        return tuple(self.tournament.names[number] for number in table.players)

    def place(self, table: TableGame) -> str:
        free = self.tournament.free
        return _("Free game") if free else terms.round_and_table(table.round, table.number)

    def analysis_of(self, game_id: int) -> "Analysis | None":
        """Only for the game as it is now, and never for one in play."""
        table, kept = self._desk.table(game_id), self.analyses.get(game_id)
        return kept[1] if kept and kept[0] == table.game and table.settled else None

    def switch_to(self, tournament_id: int | None) -> None:
        if tournament_id is not None:
            self._desk.tournament(tournament_id)
        self.tournament_id = tournament_id
        self.switched.emit()

    def tick(self) -> None:
        self._desk.tick()
        self.ticked.emit()

    def leave(self) -> None:
        """The window is going; its desk may live on, or be closed next."""
        if self.timer.isActive():
            self.timer.stop()
            self.left.emit()
            self._desk.listeners.remove(self._on_change)

    def _on_change(self, change: Change) -> None:
        known = tournaments.listing(self._desk) if change.scope.tournament_id is None else None
        if known is not None and self.tournament_id not in (None, *(each.id for each in known)):
            self.switch_to(None)
        self.changed.emit(change)
