"""The tournament in view, and the signals on which screens redraw it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from lexicon.alphabet import Script
from referee.desk.change import Change
from referee.desk.desk import Desk
from referee.game.game import Game
from referee.refusal import Refusal
from referee.tournament.event import Event
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId, Pairing, Tournament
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
        self.event_id = EventId(0)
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
    def whole_event(self) -> Event:
        return self._desk.event(self.event_id)

    @property
    def script(self) -> Script:
        # It is also asked for a refusal's words, when the archive may be what has failed.
        with suppress(Refusal):
            if self.tournament_id:
                return self.tournament.settings.script
        return current_script()

    def names(self, table: TableGame | Pairing) -> tuple[str, ...]:
        """At a table of any group of the event."""
        seating = self.whole_event.by_game.get(table.game_id)
        names = (seating.group if seating else self.tournament).names
        return tuple(
            names[n] for n in (table.seats if isinstance(table, Pairing) else table.players)
        )

    def place(self, table: TableGame) -> str:
        if (group := self._desk.tournament(table.tournament_id)).free:
            return _("Free game")
        return terms.dotted(group.name, terms.round_and_table(table.round, table.number))

    def analysis_of(self, game_id: int) -> "Analysis | None":
        """Only for the game as it is now, and never for one in play."""
        table, kept = self._desk.table(game_id), self.analyses.get(game_id)
        return kept[1] if kept and kept[0] == table.game and table.settled else None

    def switch_to(self, tournament_id: int | None) -> None:
        shown = None if tournament_id is None else self._desk.tournament(tournament_id)
        self.tournament_id, self.event_id = tournament_id, shown.event_id if shown else EventId(0)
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
        if self.tournament_id and not self._desk.event_id(self.tournament_id):
            kept = self._desk.has_event(self.event_id)
            self.switch_to(self.whole_event.current.id if kept else None)
        self.changed.emit(change)
