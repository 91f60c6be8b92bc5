"""What all screens share: the desk, the clocks and the tournament in view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from lexicon.alphabet import Script, Word
from referee.desk import parking, timeline, tournaments
from referee.desk.clocks import Clocks
from referee.desk.desk import Change, Desk
from referee.desk.timeline import TableGame
from referee.game.game import Game
from referee.refusal import Refusal
from referee.tournament.tournament import Pairing, Tournament
from reports.language import _, current_script, terms
from reports.language.refusals import explain

if TYPE_CHECKING:
    from referee.game.search.analysis import Analysis

TICK = 200


class Context(QObject):
    changed = Signal()
    ticked = Signal()
    switched = Signal()
    told = Signal(str)
    refused = Signal(str)
    warned = Signal(str)
    game_wanted = Signal(int)
    page_wanted = Signal(str)
    overturned = Signal()
    report_wanted = Signal(str, object, object)
    hall_wanted = Signal()
    language_changed = Signal()
    restore_wanted = Signal(object)
    challenge_wanted = Signal()

    def __init__(self, desk: Desk, clocks: Clocks | None = None) -> None:
        super().__init__()
        self.desk = desk
        self.clocks = clocks or Clocks(desk)
        self.jobs = 0
        # By game: its events when it was analysed, and what was found.
        self.analyses: dict[int, tuple[Game, Analysis]] = {}
        self.tournament_id: int | None = None
        self._tournament: Tournament | None = None
        self._tables: dict[int, TableGame] = {}
        self._penalties: dict[tuple[int, int], list[int]] | None = None
        self._parked: dict[int, tuple[int, Word]] | None = None
        desk.listeners.append(self._on_change)
        self.timer = QTimer(self)
        self.timer.timeout.connect(self.tick)
        self.timer.start(TICK)

    @property
    def tournament(self) -> Tournament:
        if self._tournament is None:
            assert self.tournament_id is not None
            self._tournament = tournaments.load(self.desk, self.tournament_id)
        return self._tournament

    @property
    def script(self) -> Script:
        return self.tournament.settings.script if self.tournament_id else current_script()

    @property
    def _script_at_hand(self) -> Script:
        """Without reading the archive, which may be what has failed."""
        return self._tournament.settings.script if self._tournament else current_script()

    def table(self, game_id: int) -> TableGame:
        if game_id not in self._tables:
            self._tables[game_id] = timeline.current(self.desk, game_id)
        return self._tables[game_id]

    @property
    def parked(self) -> dict[int, tuple[int, Word]]:
        if self._parked is None:
            self._parked = parking.parked(self.desk, self.tournament_id or 0)
        return self._parked

    def penalties(self, game_id: int, seat: int) -> list[int]:
        if self._penalties is None:
            self._penalties = timeline.penalties(self.desk, self.tournament_id or 0)
        return self._penalties.get((game_id, seat), [])

    def names(self, table: TableGame | Pairing) -> tuple[str, ...]:
        return tuple(self.tournament.names[number] for number in table.players)

    def place(self, table: TableGame) -> str:
        return (
            _("Free game")
            if self.tournament.free
            else terms.round_and_table(table.round, table.number)
        )

    def analysis_of(self, game_id: int) -> "Analysis | None":
        """Only for the game as it is now, and never for one in play."""
        table, kept = self.table(game_id), self.analyses.get(game_id)
        return kept[1] if kept and kept[0] == table.game and table.settled else None

    def seconds(self, table: TableGame, seat: int) -> int:
        """What a player's clock shows: the running one, or else the last reading."""
        live = None if table.game.lost else self.clocks.reading(table.game_id, seat)
        return table.game.clocks[seat - 1] if live is None else live

    def switch_to(self, tournament_id: int | None) -> None:
        if tournament_id is not None:
            self._tournament = tournaments.load(self.desk, tournament_id)
        self.tournament_id = tournament_id
        self._tables.clear()
        self._parked = self._penalties = None
        self.switched.emit()

    @contextmanager
    def attempt(self, report: Callable[[str], object] | None = None) -> Iterator[None]:
        """A refusal ends the block, and is put into words for `report` or for a message box."""
        try:
            yield
        except Refusal as refusal:
            (report or self.refused.emit)(explain(refusal, self._script_at_hand))

    def tick(self) -> None:
        self.clocks.tick()
        # An archive that is out of reach is reported by the next step, not on every tick.
        with suppress(Refusal):
            if self.desk.changed_outside():
                self.desk.announce(Change())
        if warnings := "\n\n".join(dict.fromkeys(map(explain, self.desk.warnings))):
            self.desk.warnings.clear()
            self.warned.emit(warnings)
        self.ticked.emit()

    def leave(self) -> None:
        """The window is going; its desk may live on, or be closed next."""
        if self.timer.isActive():
            self.timer.stop()
            self.clocks.beat()
            self.desk.listeners.remove(self._on_change)

    def _on_change(self, change: Change) -> None:
        scope, self._penalties = change.scope, None
        if not change.only_at_the_board:
            self._tournament = self._parked = None
        if scope.game_id:
            self._tables.pop(scope.game_id, None)
        else:
            self._tables.clear()
        if scope.tournament_id is None and self.tournament_id is not None:
            known = {listing.id for listing in tournaments.listing(self.desk)}
            if self.tournament_id not in known:
                self.switch_to(None)
        self.changed.emit()
