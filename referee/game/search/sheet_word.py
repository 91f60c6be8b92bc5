"""Where one word of a score sheet can lie and score its announced points.

A set of squares is one number, a bit a square, so all starts are tried at once. That restates
where a word can lie, but asking `place` at each start is too slow once jokers must be guessed.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from lexicon.alphabet import LETTERS
from referee.game.board import Direction, Role, Square, Start, Tile
from referee.game.events import Play
from referee.game.game import Position
from referee.game.placement import bonus, long_enough, premium
from referee.game.rules import RuleSet, SideContact
from referee.game.search.bits import bits

MOST_GUESSED = 3
_IRREGULAR = 2


class BitBoard(NamedTuple):
    """`letters` has jokers under the letter they were laid as; `fresh` ones can be captured."""

    letters: dict[str, int]
    taken: int
    jokers: int
    fresh: int
    black: int

    @classmethod
    def of(cls, rules: RuleSet, position: Position) -> "BitBoard":
        cells = position.board.cells
        return cls(
            {x: _mask(rules, (s for s in cells if cells[s].letter == x)) for x in LETTERS},
            _mask(rules, cells),
            _mask(rules, (square for square in cells if cells[square].joker)),
            _mask(rules, position.capturable),
            _mask(rules, position.board.black),
        )


class Laying(NamedTuple):
    """`guessed` counts the jokers that the sheet does not mark."""

    start: Start
    tiles: tuple[Tile, ...]
    guessed: int
    letters: tuple[tuple[str, int], ...]
    squares: int
    jokers: int
    captured: int
    black: int

    def on(self, board: BitBoard) -> BitBoard:
        letters = board.letters.copy()
        for letter, square in self.letters:
            letters[letter] |= square
        return BitBoard(
            letters,
            board.taken | self.squares,
            board.jokers & ~self.captured | self.jokers,
            self.jokers,
            board.black | self.black,
        )


class _Place(NamedTuple):
    start: Start
    squares: tuple[int, ...]
    whole: int
    black: int
    premiums: tuple[tuple[int, int], ...]


def _mask(rules: RuleSet, squares: Iterable[Square]) -> int:
    # A spare column keeps a shift from wrapping into the next row.
    inside = (square for square in squares if square.within(rules.size))
    return sum(1 << row * (rules.size + 1) + column for row, column in inside)


class SheetWord:
    """With `guessing`, a plain letter may be a joker. A word that `stands` may be irregular."""

    def __init__(self, rules: RuleSet, play: Play, *, may_capture: bool, guessing: bool) -> None:
        self._rules = rules
        self._play = play
        self._may_capture = may_capture
        self._guessing = guessing
        self._values = [rules.values[tile.letter] for tile in play.tiles]
        self._centre = _mask(rules, [Square(*rules.start)])
        self._symmetric = rules.symmetric
        self._inside = dict.fromkeys(Direction, 0)
        self._long_enough = dict.fromkeys(Direction, 0)
        self._places: dict[tuple[int, int], _Place] = {}
        self._known: dict[tuple[int, int, int, int, int], list[Laying]] = {}
        length = len(play.tiles)
        for line, first in product(range(rules.size), range(rules.size - length + 1)):
            across = Start(Square(line, first), Direction.ACROSS)
            for start in (across, Start(Square(first, line), Direction.DOWN)):
                bit = _mask(rules, [start.square])
                self._inside[start.direction] |= bit
                if long_enough(rules, start, length):
                    self._long_enough[start.direction] |= bit

    def layings(self, board: BitBoard) -> Iterator[tuple[Laying, int, bool]]:
        """Each with how far-fetched it is, and whether it reads a joker anew."""
        taken, jokers = board.taken, board.jokers
        fresh = jokers if self._play.stands else board.fresh if self._may_capture else 0
        spare = self._rules.jokers - jokers.bit_count() if self._guessing else 0
        for direction, step in ((Direction.ACROSS, 1), (Direction.DOWN, self._rules.size + 1)):
            if direction is Direction.DOWN and not taken and self._symmetric:
                return
            possible, regular = self._starts(board, direction, step)
            for first in bits(possible if self._play.stands else regular):
                place = self._places.get((first, step)) or self._place(first, step, direction)
                whole = place.whole
                key = (first, step, taken & whole, jokers & whole, fresh & whole)
                found = self._known.get(key)
                if found is None:
                    found = self._known[key] = list(self._explain(place, *key[2:], not taken))
                if not found:
                    continue
                reread = bool(jokers & whole) and any(
                    square & jokers & ~board.letters[tile.letter]
                    for square, tile in zip(place.squares, self._play.tiles, strict=True)
                )
                doubt = reread + (0 if regular >> first & 1 else _IRREGULAR)
                for laying in found:
                    if not laying.guessed or laying.guessed <= spare:
                        yield laying, doubt + laying.guessed, reread

    def _starts(self, board: BitBoard, direction: Direction, step: int) -> tuple[int, int]:
        """Where the word can begin, and where it can begin regularly."""
        taken, jokers, tiles = board.taken, board.jokers, self._play.tiles
        beside = 0
        if self._rules.side_contact is SideContact.FORBIDDEN:
            side = self._rules.size + 2 - step
            beside = (taken << side | taken >> side) & ~taken
        anchors, real = taken or self._centre, taken ^ jokers
        blocked = taken << step | taken >> step * len(tiles)
        anchored = touching = shift = 0
        for letter, role in tiles:
            if role is Role.LETTER:
                blocked |= (real & ~board.letters[letter] | board.black) >> shift
            else:
                blocked |= (real | board.black if role is Role.JOKER else ~jokers) >> shift
            anchored |= anchors >> shift
            touching |= beside >> shift
            shift += step
        possible = self._inside[direction] & ~blocked
        return possible, possible & self._long_enough[direction] & anchored & ~touching

    def _place(self, first: int, step: int, direction: Direction) -> _Place:
        rules = self._rules
        start = Start(Square(*divmod(first, rules.size + 1)), direction)
        squares = start.squares(len(self._play.tiles))
        self._places[first, step] = place = _Place(
            start,
            tuple(1 << first + at * step for at in range(len(squares))),
            _mask(rules, squares),
            _mask(rules, (start.square.step(direction, -1), squares[-1].step(direction))),
            tuple(premium(rules, square) for square in squares),
        )
        return place

    def _explain(
        self, place: _Place, taken: int, jokers: int, fresh: int, opening: bool
    ) -> Iterator[Laying]:
        """The choices of captures and jokers that give the announced points here."""
        tiles, values = self._play.tiles, self._values
        total, word_times, new = 0, 1, 0
        sure: list[int] = []
        optional: list[int] = []
        worth: dict[int, int] = {}
        for at, (square, (_, role)) in enumerate(zip(place.squares, tiles, strict=True)):
            if not square & taken:
                new += 1
                letter_times, doubling = place.premiums[at]
                word_times *= doubling
                if role is Role.LETTER:
                    worth[at] = values[at] * letter_times
            elif not square & jokers:
                total += values[at]
            elif square & fresh and role is not Role.JOKER:
                (sure if role is Role.CAPTURE else optional).append(at)
            elif role is Role.CAPTURE:
                return
        total += sum(worth.values())
        for count in range(len(optional) + 1):
            used = new + len(sure) + count
            added = bonus(self._rules, len(tiles), used, opening=opening)
            wanted, rest = divmod((self._play.points or 0) - added, word_times)
            if rest or not new or used > self._rules.rack:
                continue
            for chosen in combinations(optional, count):
                captures = (*sure, *chosen)
                excess = total + sum(values[at] for at in captures) - wanted
                most = MOST_GUESSED if self._guessing else 0
                for guessed in _adding_up(list(worth.items()), excess, most):
                    yield self._laying(place, taken, jokers, captures, guessed)

    def _laying(
        self,
        place: _Place,
        taken: int,
        jokers: int,
        captures: tuple[int, ...],
        guessed: tuple[int, ...],
    ) -> Laying:
        tiles, letters = list(self._play.tiles), []
        laid = captured = 0
        for at, square in enumerate(place.squares):
            letter, role = tiles[at]
            if at in captures:
                tiles[at] = Tile(letter, Role.CAPTURE)
                captured |= square
            elif at in guessed or role is Role.JOKER or square & jokers:
                tiles[at] = Tile(letter, Role.JOKER)
                laid |= square & ~taken
            if not square & taken:
                letters.append((letter, square))
        return Laying(
            place.start,
            tuple(tiles),
            len(guessed),
            tuple(letters),
            place.whole,
            laid,
            captured,
            place.black,
        )


def _adding_up(worths: list[tuple[int, int]], total: int, most: int) -> Iterator[tuple[int, ...]]:
    """The sets of at most `most` places whose worths add up to `total`."""
    if total == 0:
        yield ()
    elif most and total > 0:
        for next_one, (at, worth) in enumerate(worths, 1):
            if 0 < worth <= total:
                for others in _adding_up(worths[next_one:], total - worth, most - 1):
                    yield (at, *others)
