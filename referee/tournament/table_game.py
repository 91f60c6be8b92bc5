"""One table's game as plain data: its record, its result, and whose clock is on."""

import datetime
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.actions import Scope
from referee.game.game import Game
from referee.game.result import Result
from referee.game.timeline import Ruling, Step, replay


class ClockState(NamedTuple):
    """A table on the program's clocks. The time left on them is kept apart from the archive."""

    started: datetime.datetime
    seat: int
    paused: bool = False


class Call(NamedTuple):
    """A challenge that has no ruling yet."""

    challenger: int
    word: Word


@dataclass(frozen=True)
class TableGame:
    """`players` are their numbers by seat; `result` is the stored one."""

    game_id: int
    tournament_id: int
    round: int
    number: int
    players: tuple[int, ...]
    steps: tuple[Step, ...]
    game: Game
    result: Result | None
    clock: ClockState | None
    parked: Call | None

    @property
    def scope(self) -> Scope:
        return Scope(self.tournament_id, self.round, self.game_id)

    @property
    def revision(self) -> object:
        """All that someone who has looked at the game expects to find again."""
        return self.players, self.game.rules, self.steps, self.result

    @property
    def rulings(self) -> list[Ruling]:
        return [step for step in self.steps if isinstance(step, Ruling)]

    @property
    def settled(self) -> bool:
        """A game of more than two has no result row; its counted leftovers close it."""
        many = self.game.rules.players > 2
        return bool(self.result or (many and (self.game.lost or any(self.game.leftovers))))

    @property
    def on_the_clock(self) -> bool:
        """Whether a player's time can still run."""
        return self.game.rules.minutes > 0 and not (self.settled or self.game.end)

    @property
    def ended_off_record(self) -> bool:
        """A penalty ended the game before its moves were typed in. They go in front of it."""
        last = self.steps[-1] if self.game.lost else None
        return isinstance(last, Ruling) and not last.on_record

    @cached_property
    def recording(self) -> Game:
        """The game to which the next move is added."""
        return replay(self.game.rules, self.steps[:-1]) if self.ended_off_record else self.game
