"""The running clocks of every table, with a heartbeat beside the archive to survive a crash."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from referee.desk import timeline
from referee.desk.desk import Change, Desk
from referee.exchange.files import MEGABYTE, read_bytes
from referee.game.clock import ChessClock
from referee.game.events import SEATS, ClockSet, opponent
from referee.game.game import Game
from referee.refusal import Refusal

MINUTE = 60_000
HEARTBEAT = 500
# A silence this long between ticks means that the laptop slept.
SLEEP = 10_000
_LARGEST_BEAT = MEGABYTE


@dataclass
class _Live:
    """A clock, and how much of its game it has already taken into account."""

    clock: ChessClock
    first: int
    penalties: list[int]
    moves_made: int
    corrections: list[tuple[int, int]] = field(default_factory=list)
    held_for: int | None = None
    gap: tuple[int, int] | None = None


def _penalties(game: Game) -> list[int]:
    return [sum(p.minutes for p in game.penalties if p.seat == seat) for seat in game.seats]


def _corrections(game: Game) -> list[ClockSet]:
    return [event for event in game.events if isinstance(event, ClockSet)]


class Clocks:
    """A table has a clock here once the referee starts it; the others use real chess clocks."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._ticks = desk.time.ticks
        self._file = desk.path.with_name(desk.path.name + ".clocks")
        self._live: dict[int, _Live] = {}
        self._last_tick = self._last_beat = self._ticks()
        self._restore()
        desk.listeners.append(self._changed)

    @property
    def games(self) -> list[int]:
        return list(self._live)

    def has(self, game_id: int) -> bool:
        return game_id in self._live

    def running(self, game_id: int) -> int | None:
        return self._live[game_id].clock.running if self.has(game_id) else None

    def left(self, game_id: int, seat: int) -> int:
        return self._live[game_id].clock.left(seat)

    def reading(self, game_id: int, seat: int) -> int | None:
        return self._live[game_id].clock.reading(seat) if self.has(game_id) else None

    def fallen(self, game_id: int) -> int | None:
        """The seat whose flag is down."""
        seats = self._live[game_id].clock.seats if self.has(game_id) else ()
        return next((seat for seat in seats if self.reading(game_id, seat) == 0), None)

    def start(self, game_id: int) -> None:
        table = timeline.current(self._desk, game_id)
        game = table.game
        if game.end or table.result or not game.rules.minutes:
            return
        if not self.has(game_id):
            clock = ChessClock([seconds * 1000 for seconds in game.clocks], self._ticks)
            corrections = [(event.seat, 0) for event in _corrections(game)]
            self._live[game_id] = _Live(
                clock, table.players[0], _penalties(game), game.position.moves_made, corrections
            )
        self._run(game_id, self._live[game_id].held_for or game.to_move)

    def switch(self, game_id: int) -> None:
        """As a player's hand on the clock; it starts a stopped one."""
        if running := self.running(game_id):
            self._run(game_id, running % len(self._live[game_id].clock.seats) + 1)
        else:
            self.start(game_id)

    def stop(self, game_id: int) -> bool:
        """Stop both clocks until `start`. True if one was running."""
        running = self.running(game_id)
        if running:
            self._run(game_id, None, held_for=running)
        return bool(running)

    def drop(self, game_id: int) -> None:
        """The table goes over to a real chess clock."""
        self._live.pop(game_id, None)
        self.beat()

    def _run(self, game_id: int, seat: int | None, held_for: int | None = None) -> None:
        live = self._live[game_id]
        live.clock.run(seat)
        live.held_for, live.gap = held_for, None
        self.beat()

    def tick(self) -> None:
        """Call often. It notices sleep and writes the heartbeat; the clocks run without it."""
        now, last = self._ticks(), self._last_tick
        self._last_tick = now
        running = [live for live in self._live.values() if live.clock.running]
        for live in running:
            if now - last > SLEEP and live.clock.running:
                live.held_for = live.clock.running
                live.gap = (live.clock.running, live.clock.run(None, at=last))
        if running and now - self._last_beat >= HEARTBEAT:
            self.beat()

    def gap(self) -> int | None:
        """Milliseconds since sleep or a crash stopped running clocks, until that is settled."""
        starts = [live.gap[1] for live in self._live.values() if live.gap]
        return self._ticks() - min(starts) if starts else None

    def settle_gap(self, *, counts: bool) -> None:
        for game_id, live in self._live.items():
            if live.gap:
                seat, since = live.gap
                live.clock.run(seat, at=since if counts else None)
                self._run(game_id, seat)

    def forget_gap(self) -> None:
        """The interrupted clocks stay stopped."""
        for game_id, live in self._live.items():
            if live.gap:
                self._run(game_id, None, held_for=live.gap[0])

    def _changed(self, change: Change) -> None:
        scope = change.scope
        for game_id in [scope.game_id] if scope.game_id else list(self._live):
            if self.has(game_id):
                self._follow(game_id)
                self.beat()

    def _follow(self, game_id: int) -> None:
        """Take up the game's new or undone penalties, corrections and moves. Used time stays."""
        try:
            table = timeline.current(self._desk, game_id)
        except Refusal:
            del self._live[game_id]
            return
        live, game = self._live[game_id], table.game
        if table.players[0] != live.first:
            # The players changed seats, and each takes their own time along.
            running = live.clock.running
            live.clock = ChessClock([live.clock.balance(seat) for seat in SEATS[::-1]], self._ticks)
            live.clock.run(running and game.to_move)
            live.first, live.penalties = table.players[0], live.penalties[::-1]
            live.corrections = [(opponent(seat), change) for seat, change in live.corrections]
            live.held_for = None
        clock = live.clock
        for seat, was, now in zip(game.seats, live.penalties, _penalties(game), strict=True):
            clock.add(seat, (was - now) * MINUTE)
        live.penalties = _penalties(game)
        corrections = _corrections(game)
        while len(live.corrections) > len(corrections):
            seat, change = live.corrections.pop()
            clock.add(seat, -change)
        for event in corrections[len(live.corrections) :]:
            live.corrections.append((event.seat, clock.set(event.seat, (event.clock or 0) * 1000)))
        if game.end or table.result:
            clock.run(None)
            live.held_for = live.gap = None
        elif game.position.moves_made != live.moves_made:
            clock.run(game.to_move if clock.running else None)
            live.held_for = None
            live.gap = live.gap and (game.to_move, live.gap[1])
        live.moves_made = game.position.moves_made

    def beat(self) -> None:
        now = self._last_beat = self._ticks()
        wall = self._desk.time.now().timestamp() * 1000
        state = {
            game_id: {
                "left": [live.clock.balance(seat) for seat in live.clock.seats],
                "running": live.gap[0] if live.gap else live.clock.running,
                "since": wall - (now - live.gap[1] if live.gap else 0),
                "held_for": live.held_for,
                "first": live.first,
                "penalties": live.penalties,
                "moves_made": live.moves_made,
                "corrections": live.corrections,
            }
            for game_id, live in self._live.items()
        }
        draft = self._file.with_name(self._file.name + ".tmp")
        # A missed beat must not stop the clocks; every move holds its own reading anyway.
        with suppress(OSError):
            if state:
                draft.write_text(json.dumps(state))
                draft.replace(self._file)
            else:
                self._file.unlink(missing_ok=True)

    def _restore(self) -> None:
        """A heartbeat that makes no sense is passed over: every move holds its own reading."""
        try:
            beats = json.loads(read_bytes(self._file, _LARGEST_BEAT)).items()
        except (Refusal, ValueError, RecursionError, AttributeError):
            return
        for key, saved in beats:
            with suppress(Refusal, ValueError, LookupError, TypeError, OverflowError):
                table = timeline.current(self._desk, int(key))
                # Settled games show their recorded readings; their clocks were kept only for undo.
                if not table.settled:
                    self._live[table.game_id] = self._revived(saved, table.game.seats)
                    self._follow(table.game_id)

    def _revived(self, saved: dict[str, Any], seats: range) -> _Live:
        def seat(number: Any) -> int:
            return seats[seats.index(number)]

        def by_seat(numbers: Any) -> list[int]:
            return [int(number) for number, _seat in zip(numbers, seats, strict=True)]

        live = _Live(
            ChessClock(by_seat(saved["left"]), self._ticks),
            int(saved["first"]),
            by_seat(saved["penalties"]),
            int(saved["moves_made"]),
            [(seat(number), int(change)) for number, change in saved["corrections"]],
            None if saved["held_for"] is None else seat(saved["held_for"]),
        )
        if saved["running"]:
            away = max(round(self._desk.time.now().timestamp() * 1000 - saved["since"]), 0)
            live.gap = (seat(saved["running"]), self._ticks() - away)
        return live
