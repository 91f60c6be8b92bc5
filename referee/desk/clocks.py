"""The time left at every table. The archive says whose clock is on; this counts it down.

A heartbeat beside the archive lets the time survive a crash. A clock that a table's phone keeps
is only mirrored here, from its last report.
"""

import datetime
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from referee.actions import ActionKind
from referee.desk.change import Change
from referee.desk.time_source import TimeSource
from referee.exchange.files import MEGABYTE, read_bytes
from referee.game.clock import ChessClock
from referee.game.events import ClockSet
from referee.refusal import Code, Refusal
from referee.tournament.table_game import MINUTE, ClockState, TableGame

HEARTBEAT = 500
# A silence this long between ticks means that the laptop slept.
SLEEP = 10_000
# A stopped clock is remembered this long, in case its result is undone.
_REMEMBERED = 24 * 60 * MINUTE
_STARTS = (ActionKind.START_CLOCKS, ActionKind.START_ROUND, ActionKind.START_HALL)


@dataclass
class _Live:
    """A clock, and how much of its game it has already taken into account.

    Its sides go by player, not by seat, so each keeps their time if the starter changes.
    """

    clock: ChessClock
    penalties: list[int]
    corrections: list[tuple[int, int]] = field(default_factory=list)
    last_ran: int = 0
    interrupted: bool = False
    # It was found with no heartbeat, and has not run since.
    from_readings: bool = False
    # A press or a pause that the archive could not take.
    unkept: ClockState | None = None
    # The corrections that were undone, the last at the end.
    undone: list[tuple[int, int]] = field(default_factory=list)


def _side(table: TableGame, seat: int) -> int:
    return sorted(table.players).index(table.players[seat - 1]) + 1


def _key(table: TableGame) -> str:
    return f"{table.game_id} {table.clock and table.clock.started.timestamp()}"


class Clocks:
    """A table has a clock here once the referee starts it; the others use real chess clocks."""

    def __init__(
        self,
        archive: Path,
        time: TimeSource,
        table: Callable[[int], TableGame],
        timed: Callable[[], Iterable[int]],
    ) -> None:
        self._file, self._time = Path(f"{archive}.clocks"), time
        self._table, self._timed = table, timed
        self._live: dict[str, _Live] = {}
        self._tables: dict[int, TableGame] = {}
        self._called: set[int] = set()
        # Whether that table's phone has been heard just now. The hall's server knows.
        self.reaches: Callable[[TableGame], bool] = lambda table: False
        # Only a program that ticks keeps the time; a command beside it just reads the heartbeat.
        self._last_tick: int | None = None
        self._last_beat, self._changed = time.ticks(), False
        self._restore()

    @property
    def games(self) -> list[int]:
        return list(self._tables)

    def has(self, game_id: int) -> bool:
        return game_id in self._tables

    def first_start(self, games: Iterable[int]) -> datetime.datetime | None:
        """When the first of those games' clocks was started, at the laptop or on a phone."""
        clocks = (self._tables[game_id].clock for game_id in games if self.has(game_id))
        return min((clock.started for clock in clocks if clock), default=None)

    def _of(self, game_id: int) -> _Live:
        return self._live[_key(self._tables[game_id])]

    def _kept_here(self, game_id: int) -> bool:
        return self.has(game_id) and not self._tables[game_id].phone

    def state(self, table: TableGame) -> ClockState | None:
        if table.clock and table.phone:
            # A ruling's turn holds from when it is made, though the players have yet to go on.
            newer = [each.id for each in table.rulings if each.id > table.phone.ruling_read]
            unread = table.orders.ruling_id in newer and not table.phone.running
            return table.clock._replace(seat=table.orders.mover if unread else table.phone.seat)
        live = self._live.get(_key(table))
        return (live and live.unkept) or table.clock

    def left(self, game_id: int, seat: int) -> int:
        if phone := (table := self._tables[game_id]).phone:
            return phone.left(seat, table.offset(seat), self._time.now())
        return self._of(game_id).clock.left(_side(table, seat))

    def reading(self, game_id: int, seat: int) -> int | None:
        """Whole seconds, rounded up: it shows 0:00 only when the flag has fallen."""
        return -(-self.left(game_id, seat) // 1000) if self.has(game_id) else None

    def seconds(self, table: TableGame, seat: int) -> int:
        """What a player's clock shows: the program's, or else the last reading."""
        live = None if table.game.lost == (seat, "time") else self.reading(table.game_id, seat)
        return table.game.clocks[seat - 1] if live is None else live

    def fallen(self, game_id: int) -> int | None:
        """The seat whose flag is down, until the game is settled."""
        table = self._tables.get(game_id)
        if not table or table.game.lost or table.settled:
            return None
        if not table.phone and min(self._of(game_id).clock.balances) > 0:
            return None
        return next((seat for seat in table.game.seats if self.left(game_id, seat) == 0), None)

    @property
    def flags(self) -> dict[int, int]:
        """By game, the seat whose flag is down."""
        return {game_id: seat for game_id in self._tables if (seat := self.fallen(game_id))}

    @property
    def in_play(self) -> dict[int, ClockState]:
        """By game, where a player's time can still run."""
        tables = [table for table in self._tables.values() if table.on_the_clock]
        return {table.game_id: state for table in tables if (state := self.state(table))}

    @property
    def not_stopped(self) -> list[int]:
        """Also in a worker or a command, beside the program that keeps the time."""
        states = self.in_play.items()
        return [id_ for id_, s in states if (self.running(id_) if s.on_phone else not s.paused)]

    @property
    def paused_with_hall(self) -> list[int]:
        return [game_id for game_id, state in self.in_play.items() if state.with_hall]

    def running(self, game_id: int) -> int | None:
        if (table := self._tables.get(game_id)) and table.phone:
            going = table.phone.running and table.on_the_clock and not self.fallen(game_id)
            return table.phone.seat if going else None
        on = self.has(game_id) and self._of(game_id).clock.running
        return self._due(game_id) if on else None

    def held(self, table: TableGame) -> bool:
        """Both clocks stop while a challenge is ruled on or parked (C1)."""
        return bool(table.parked) or table.game_id in self._called

    @property
    def called(self) -> frozenset[int]:
        """The games that the challenge desk holds."""
        return frozenset(self._called)

    def hold(self, game_id: int, held: bool) -> None:
        (self._called.add if held else self._called.discard)(game_id)
        self._run(game_id)

    def keep_unwritten(self, game_id: int, state: ClockState | None) -> None:
        if self._kept_here(game_id):
            self._of(game_id).unkept = None if state == self._tables[game_id].clock else state
            self._run(game_id)

    def _due(self, game_id: int) -> int | None:
        """The seat whose time is passing."""
        state = self.state(table := self._tables[game_id])
        stopped = not table.on_the_clock or self.held(table) or self.fallen(game_id)
        return None if not state or state.paused or stopped else state.seat

    def _run(self, game_id: int, since: int | None = None) -> None:
        if self._kept_here(game_id):
            live, seat = self._of(game_id), self._due(game_id)
            live.interrupted &= bool(seat) or game_id in self._called
            side = seat and _side(self._tables[game_id], seat)
            if live.clock.running:
                live.last_ran = self._time.ticks()
            live.clock.run(None if live.interrupted else side, at=since)
            live.from_readings &= not live.clock.running
            self._changed = True

    def tick(self) -> None:
        """It notices sleep and writes the heartbeat; the clocks run without it."""
        now, last = self._time.ticks(), self._last_tick
        self._last_tick = now
        running = [live for live in self._live.values() if live.clock.running]
        for live in running if last is not None and now - last > SLEEP else ():
            live.interrupted, live.last_ran = True, live.clock.run(None, at=last)
        if self._changed or (running and now - self._last_beat >= HEARTBEAT):
            self.beat()

    @property
    def interrupted(self) -> list[int]:
        """The games whose running clocks were stopped by sleep or a crash."""
        return [
            each for each in filter(self._kept_here, self._tables) if self._of(each).interrupted
        ]

    def gap(self) -> int | None:
        """Milliseconds since then, until that is settled."""
        starts = [self._of(game_id).last_ran for game_id in self.interrupted]
        return self._time.ticks() - min(starts) if starts else None

    @property
    def gap_known(self) -> bool:
        """Not after a restore: a backup has the moves' readings, and no heartbeat."""
        return not all(self._of(game_id).from_readings for game_id in self.interrupted)

    def settle_gap(self, *, counts: bool) -> None:
        for game_id in self.interrupted:
            live = self._of(game_id)
            live.interrupted = False
            self._run(game_id, live.last_ran if counts else None)

    def follow(self, change: Change) -> None:
        started = change.kind in _STARTS
        if change.kind is None:
            for game_id in {*self._tables, *self._timed()}:
                self._follow(game_id)
        # Only a clock or a result can put a table on the clocks, or back on them.
        timed = set(self._timed()) if change.touches("result") and change.games else set()
        for game_id in change.games:
            if self._kept_here(game_id):
                self._of(game_id).unkept = None
            if self.has(game_id) or game_id in timed or change.touches("clock"):
                self._follow(game_id, started=started, redone=change.kind is ActionKind.REDO)

    def _follow(
        self, game_id: int, *, started: bool = False, restored: bool = False, redone: bool = False
    ) -> None:
        """Take up the game's new or undone penalties and corrections. Used time stays used."""
        table = None
        try:
            table = self._table(game_id)
        except Refusal as refusal:
            if refusal.code is not Code.NO_SUCH_GAME:
                return
        if self._kept_here(game_id) and (old := self._of(game_id)).clock.running:
            old.last_ran, self._changed = old.clock.run(None), True
        self._tables.pop(game_id, None)
        if not (table and table.clock):
            self._changed = True
            return
        self._tables[game_id], game = table, table.game
        if table.phone:
            return
        seats = sorted(game.seats, key=lambda seat: _side(table, seat))
        penalties = [sum(p.minutes for p in game.penalties if p.seat == seat) for seat in seats]
        settings = [event for event in game.events if isinstance(event, ClockSet)]
        if _key(table) not in self._live:
            # Unless it is new, its heartbeat is lost, and the last readings are all there is.
            clock = ChessClock([game.clocks[seat - 1] * 1000 for seat in seats], self._time.ticks)
            taken = [(_side(table, event.seat), 0) for event in settings]
            self._live[_key(table)] = _Live(
                clock, penalties, taken, self._time.ticks(), not started, from_readings=restored
            )
        live = self._of(game_id)
        for side, (was, now) in enumerate(zip(live.penalties, penalties, strict=True), 1):
            live.clock.add(side, (was - now) * MINUTE)
        live.penalties = penalties
        while len(live.corrections) > len(settings):
            side, change = live.corrections.pop()
            live.clock.add(side, -change)
            live.undone.append((side, change))
        for event in settings[len(live.corrections) :]:
            side = _side(table, event.seat)
            if redone and live.undone and live.undone[-1][0] == side:
                # Its old reading would give back the time that has been used since.
                live.clock.add(*live.undone[-1])
                live.corrections.append(live.undone.pop())
            else:
                live.undone.clear()
                live.corrections.append((side, live.clock.set(side, (event.clock or 0) * 1000)))
        live.interrupted |= restored
        self._run(game_id)

    def _wall(self) -> int:
        """What turns a tick into milliseconds of the date."""
        return round(self._time.now().timestamp() * 1000) - self._time.ticks()

    def beat(self) -> None:
        if self._last_tick is None:
            return
        self._last_beat, self._changed, wall = self._time.ticks(), False, self._wall()
        for live in self._live.values():
            live.last_ran = self._last_beat if live.clock.running else live.last_ran
        state = {
            key: (live.clock.balances, live.penalties, live.corrections, wall + live.last_ran)
            for key, live in self._live.items()
        }
        draft = Path(f"{self._file}.tmp")
        # A missed beat must not stop the clocks; every move holds its own reading anyway.
        with suppress(OSError):
            if state:
                draft.write_text(json.dumps(state))
                draft.replace(self._file)
            else:
                self._file.unlink(missing_ok=True)

    def _restore(self) -> None:
        """A heartbeat that makes no sense is passed over: every move holds its own reading."""
        nonsense = (Refusal, ValueError, TypeError, OverflowError, RecursionError, AttributeError)
        with suppress(*nonsense):
            for key, saved in json.loads(read_bytes(self._file, MEGABYTE)).items():
                left, penalties, corrections, last_ran = saved
                clock = ChessClock([int(each) for each in left], self._time.ticks)
                self._live[key] = _Live(
                    clock,
                    [int(each) for each, _side in zip(penalties, left, strict=True)],
                    [(clock.seats.index(side) + 1, int(by)) for side, by in corrections],
                    min(int(last_ran) - self._wall(), self._time.ticks()),
                )
        with suppress(Refusal):
            for game_id in self._timed():
                table = self._table(game_id)
                if (live := self._live.get(_key(table))) and live.clock.seats != table.game.seats:
                    del self._live[_key(table)]
                self._follow(game_id, restored=True)
        oldest, in_use = self._time.ticks() - _REMEMBERED, set(map(_key, self._tables.values()))
        self._live = {k: v for k, v in self._live.items() if k in in_use or v.last_ran > oldest}
