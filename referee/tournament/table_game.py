"""One table's game as plain data: its record, its result, and whose clock is on."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.actions import Scope
from referee.game.game import Game
from referee.game.result import Result
from referee.game.timeline import Ruling, Step, replay
from referee.tournament.phone_clock import Orders, PhoneClock
from referee.tournament.tournament import EventId

MINUTE = 60_000


class ClockState(NamedTuple):
    """A table on the program's clocks. The time left on them is kept apart from the archive."""

    started: datetime.datetime
    seat: int
    paused: bool = False
    # It was paused with the whole hall, and goes on with it.
    with_hall: bool = False
    # The table's phone keeps the time. A pause here is then the referee's, which it obeys.
    on_phone: bool = False


class Call(NamedTuple):
    """A challenge that has no ruling yet."""

    challenger: int
    word: Word


@dataclass(frozen=True)
class TableGame:
    """`players` are their numbers by seat; `result` is the stored one, even if provisional."""

    game_id: int
    event_id: EventId
    tournament_id: int
    round: int
    number: int
    players: tuple[int, ...]
    steps: tuple[Step, ...]
    game: Game
    result: Result | None
    clock: ClockState | None
    parked: Call | None
    provisional: bool = False
    orders: Orders = field(default_factory=Orders)
    phone: PhoneClock | None = None

    @property
    def swapped(self) -> bool:
        """Whether the higher player number has the first seat."""
        return self.players[0] > self.players[1]

    def offset(self, seat: int) -> int:
        """What penalties and corrections have done to that clock so far, in milliseconds."""
        penalties = sum(each.minutes for each in self.game.penalties if each.seat == seat)
        return self.orders.shifts[seat - 1] - penalties * MINUTE

    @property
    def last_ruling_id(self) -> int:
        return max((ruling.id for ruling in self.rulings), default=0)

    @property
    def scope(self) -> Scope:
        return Scope(self.tournament_id, self.round, self.game_id)

    @property
    def revision(self) -> object:
        """All that someone who has looked at the game expects to find again."""
        return self.players, self.game.rules, self.steps, self.result, self.provisional

    @property
    def rulings(self) -> list[Ruling]:
        return [step for step in self.steps if isinstance(step, Ruling)]

    @property
    def confirmed(self) -> Result | None:
        return None if self.provisional else self.result

    @property
    def settled(self) -> bool:
        """A game of more than two has no result row; its counted leftovers close it."""
        many = self.game.rules.players > 2
        return bool(self.confirmed or (many and (self.game.lost or any(self.game.leftovers))))

    @property
    def on_the_clock(self) -> bool:
        """Whether a player's time can still run."""
        return self.game.rules.minutes > 0 and not (self.settled or self.game.end)

    @property
    def ended_off_record(self) -> bool:
        """A penalty, a flag or a resignation ended it before its moves were typed in."""
        last = self.steps[-1] if self.game.lost else None
        if isinstance(last, Ruling):
            return not last.on_record
        by_moves, result = self.game.result, self.confirmed
        return bool(
            last
            and by_moves
            and result
            and result != by_moves
            and result.outcome is by_moves.outcome
        )

    def last_reading(self, seat: int) -> int | None:
        """Less the penalties since. None if nobody has read that clock during the game."""
        read = any(e.seat == seat and e.clock is not None for e in self.game.events) or any(
            ruling.offender == seat and ruling.clock is not None for ruling in self.rulings
        )
        return self.game.clocks[seat - 1] if read or self.game.lost == (seat, "time") else None

    @cached_property
    def recording(self) -> Game:
        """The game to which the next move is added: in front of an end off the record."""
        return replay(self.game.rules, self.steps[:-1]) if self.ended_off_record else self.game
