"""Boards that explain a score sheet: a beam search, widened until it finds one or tries all."""

import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from math import log
from operator import itemgetter
from random import Random
from typing import NamedTuple

from lexicon.alphabet import spell
from referee.game.board import Role, Square, Start, letters
from referee.game.events import Challenge, Move, Play
from referee.game.game import Game
from referee.game.search.sheet_word import BitBoard, Laying, SheetWord
from referee.refusal import Refusal

_FIRST_WIDTH = 64
_WIDENING = 3
_SECOND_LOOK_WIDTH = 192
# Bounds the memory. At this width the search starts over with other boards.
_WIDEST = 50_000
# Each doubt makes a board about four times less likely to stay in the beam.
_LUCK = 0.7
_SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True)
class Rebuilt:
    """With no `games`, `unexplained` is the first event that no board was found for.

    If the search `timed_out`, that is only as far as it came, and a board may still exist.
    `guesses` are the events whose words could also lie elsewhere, the mirror image apart.
    """

    games: tuple[Game, ...]
    unexplained: int | None
    timed_out: bool = False
    guesses: frozenset[int] = frozenset()


class _Step(NamedTuple):
    """`rereads` is true where a challenge names an earlier word that this one changed."""

    event: int
    play: Play
    word: SheetWord
    rereads: bool


class _Attempt(NamedTuple):
    doubt: int
    board: BitBoard
    layings: tuple[Laying, ...]


class _OutOfTime(Exception):
    pass


def rebuild(game: Game, most: int = 5, seconds: float = 30) -> Generator[float, None, Rebuilt]:
    """The least far-fetched boards come first. Progress is the share of `seconds` used."""
    yield 0.0
    search = _Search(game, seconds)
    result = (yield from search.run(max(most, 1))) if search.steps else Rebuilt((game,), None)
    yield 1.0
    return result


def _steps(game: Game) -> Iterator[_Step]:
    standing = [turn for turn in game.turns if not turn.withdrawn]
    plays = {
        at: turn.move
        for at, turn in enumerate(standing)
        if isinstance(turn.move, Play) and turn.move.start is None
    }
    # One mark shows that the sheet's writer marks jokers.
    guessing = not any(tile.role is Role.JOKER for play in plays.values() for tile in play.tiles)
    for at, play in plays.items():
        index = standing[at].index
        may_capture = at > 0 and isinstance(standing[at - 1].move, Play)
        following = takewhile(lambda event: not isinstance(event, Move), game.events[index + 1 :])
        named = {spell(e.word) for e in following if isinstance(e, Challenge) and e.on_record}
        word = SheetWord(game.rules, play, may_capture=may_capture, guessing=guessing)
        yield _Step(index, play, word, bool(named - {"", spell(letters(play.tiles))}))


class _Search:
    def __init__(self, game: Game, seconds: float) -> None:
        self._began = self._reported = time.monotonic()
        self._seconds = seconds
        self._game = game
        self.steps = list(_steps(game))
        # The engine takes no square after a sheet word, so all the known ones come before.
        self._known = Game.replay(
            game.rules, game.events[: self.steps[0].event if self.steps else 0]
        )
        self._random = Random(0)
        self._explained = 0
        self._dropped_some = False

    def run(self, most: int) -> Generator[float, None, Rebuilt]:
        width = _FIRST_WIDTH
        try:
            while True:
                self._dropped_some = False
                if attempts := (yield from self._sweep(width)):
                    plain = _plainest(attempts)
                    guesses = yield from self._guesses(plain)
                    return Rebuilt(self._games(plain, most), None, guesses=guesses)
                if not self._dropped_some:
                    return Rebuilt((), self.steps[self._explained].event)
                width = min(width * _WIDENING, _WIDEST)
        except _OutOfTime:
            return Rebuilt((), self.steps[self._explained].event, timed_out=True)

    def _sweep(self, width: int) -> Generator[float, None, list[_Attempt]]:
        attempts = [self._begun(())]
        for done, step in enumerate(self.steps, 1):
            attempts = yield from self._extended(attempts, step, width)
            if not attempts:
                break
            self._explained = max(self._explained, done)
        return attempts

    def _begun(self, layings: tuple[Laying, ...]) -> _Attempt:
        board = BitBoard.of(self._game.rules, self._known.position)
        for laying in layings:
            board = laying.on(board)
        return _Attempt(0, board, layings)

    def _guesses(self, found: list[_Attempt]) -> Generator[float, None, frozenset[int]]:
        """The beam loses most rivals of an early word, so each word is tried elsewhere anew."""
        best, unsure = found[0], _differing(found[0], found)
        for at in range(len(self.steps)) if self._dropped_some else ():
            try:
                if at not in unsure:
                    unsure |= _differing(best, (yield from self._rivals(best, at)))
            except _OutOfTime:
                unsure.add(at)
        return frozenset(self.steps[at].event for at in unsure)

    def _rivals(self, best: _Attempt, at: int) -> Generator[float, None, list[_Attempt]]:
        """Boards that begin as the best one does, but have that word in another place."""
        width = _SECOND_LOOK_WIDTH
        laid = yield from self._extended([self._begun(best.layings[:at])], self.steps[at], width)
        rivals = [each for each in laid if each.layings[at].start != best.layings[at].start]
        for step in self.steps[at + 1 :]:
            rivals = yield from self._extended(rivals, step, width)
        return [each for each in rivals if _guessed(each) <= _guessed(best)]

    def _extended(
        self, attempts: list[_Attempt], step: _Step, width: int
    ) -> Generator[float, None, list[_Attempt]]:
        found: list[tuple[float, int, _Attempt, Laying]] = []
        draw = self._random.expovariate
        for attempt in attempts:
            now = time.monotonic()
            if now - self._began >= self._seconds:
                raise _OutOfTime
            if now - self._reported >= _SECONDS_BETWEEN_REPORTS:
                self._reported = now
                yield (now - self._began) / self._seconds
            for laying, doubt, reread in step.word.layings(attempt.board):
                if not step.rereads or (reread and self._accepted((*attempt.layings, laying))):
                    doubt += attempt.doubt
                    # Weighted lots, since the true board is often not the plainest so far.
                    found.append((doubt + _LUCK * log(draw(1) or 1), doubt, attempt, laying))
            if len(found) > 4 * width:
                self._narrow(found, width)
        self._narrow(found, width)
        return [
            _Attempt(doubt, laying.on(attempt.board), (*attempt.layings, laying))
            for _, doubt, attempt, laying in found
        ]

    def _narrow(self, found: list[tuple[float, int, _Attempt, Laying]], width: int) -> None:
        found.sort(key=itemgetter(0))
        self._dropped_some |= len(found) > width
        del found[width:]

    def _accepted(self, layings: tuple[Laying, ...]) -> bool:
        try:
            self._replayed(layings)
        except Refusal:
            return False
        return True

    def _replayed(self, layings: tuple[Laying, ...]) -> Game:
        """The game up to the first word that still has no square."""
        events = list(self._game.events)
        for step, laying in zip(self.steps, layings, strict=False):
            events[step.event] = replace(
                step.play, start=laying.start, tiles=laying.tiles, points=None
            )
        if len(layings) < len(self.steps):
            del events[self.steps[len(layings)].event :]
        return Game.replay(self._game.rules, events)

    def _games(self, attempts: list[_Attempt], most: int) -> tuple[Game, ...]:
        found = [attempt.layings for attempt in attempts]
        if self._game.rules.symmetric and not self._known.position.board.cells:
            # Only openings across were tried; no sheet tells them from those down.
            found.insert(1, tuple(map(_mirror, found[0])))
        return tuple(map(self._replayed, found[:most]))


def _plainest(attempts: list[_Attempt]) -> list[_Attempt]:
    ordered = sorted(attempts, key=lambda attempt: attempt.doubt)
    # More unmarked jokers can explain nearly anything, so such boards are no alternatives.
    return [attempt for attempt in ordered if _guessed(attempt) <= _guessed(ordered[0])]


def _differing(best: _Attempt, others: list[_Attempt]) -> set[int]:
    """The steps whose words lie elsewhere on one of the other boards."""
    return {
        at
        for other in others
        for at, (own, theirs) in enumerate(zip(best.layings, other.layings, strict=True))
        if own.start != theirs.start
    }


def _guessed(attempt: _Attempt) -> int:
    return sum(laying.guessed for laying in attempt.layings)


def _mirror(laying: Laying) -> Laying:
    (row, column), direction = laying.start
    return laying._replace(start=Start(Square(column, row), direction.other))
