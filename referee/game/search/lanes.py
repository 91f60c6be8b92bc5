"""Every place where a regular word could begin, with what lies ahead of it."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from lexicon.alphabet import LETTERS
from referee.game.board import Board, Cell, Direction, Square, Start
from referee.game.game import Game
from referee.game.placement import placing_breaches, premium
from referee.game.search.vocabulary import Vocabulary
from referee.refusal import Code


class Lane(NamedTuple):
    """One entry a square from `start` on."""

    start: Start
    cells: list[Cell | None]
    letter_times: list[int]


@dataclass
class Depth:
    """The lanes, as sets of bits, sorted by what they have at one distance from their start.

    `ends` splits `ending` by the word's multiplier and by the sum of its letter premiums.
    """

    empty: int = 0
    crossing: dict[str, int] = field(default_factory=lambda: dict.fromkeys(LETTERS, 0))
    capturing: int = 0
    ending: int = 0
    ends: dict[tuple[int, int], int] = field(default_factory=lambda: defaultdict(int))


class Lanes:
    """For the player to move, who can lay at most `tiles` tiles."""

    def __init__(self, game: Game, vocabulary: Vocabulary, tiles: int) -> None:
        self._rules = rules = game.rules
        self._board = board = game.position.board
        self._tiles = tiles
        self._capturable = {
            square
            for square in game.position.capturable
            if board.cells[square].seat != game.to_move
        }
        self._readings = {square: _readings(board, square, vocabulary) for square in board.cells}
        self.all: list[Lane] = []
        self.depths = [Depth() for _ in range(rules.size + 1)]
        # An opening down would only repeat the one across.
        directions = [Direction.ACROSS] if not board.cells and rules.symmetric else list(Direction)
        for direction, row, column in product(directions, range(rules.size), range(rules.size)):
            start = Start(Square(row, column), direction)
            if start.square.step(direction, -1) not in board.cells:
                self._add(start, *self._ahead(start))

    def _ahead(self, start: Start) -> tuple[tuple[Square, ...], list[int]]:
        """The squares that a word can reach, and the lengths that it can have."""
        rules, board = self._rules, self._board
        square, direction = start
        squares: tuple[Square, ...] = ()
        lengths, new = [], 0
        while square.within(rules.size) and square not in board.black:
            squares += (square,)
            new += square not in board.cells
            breaches = placing_breaches(rules, board, start, squares)
            # A longer word would mend neither.
            if new > self._tiles or Code.SIDE_CONTACT in breaches:
                break
            square = square.step(direction)
            if new and not breaches and square not in board.cells:
                lengths.append(len(squares))
        return squares, lengths

    def _add(self, start: Start, squares: tuple[Square, ...], lengths: list[int]) -> None:
        if not lengths:
            return
        bit = 1 << len(self.all)
        lane = Lane(start, [], [])
        self.all.append(lane)
        word_times, extra = 1, 0
        for at, square in enumerate(squares[: lengths[-1]]):
            depth, cell = self.depths[at], self._board.cells.get(square)
            letter_times, doubling = (1, 1) if cell else premium(self._rules, square)
            word_times *= doubling
            extra += letter_times - 1
            lane.cells.append(cell)
            lane.letter_times.append(letter_times)
            if cell is None:
                depth.empty |= bit
            for letter in self._readings.get(square, ()):
                depth.crossing[letter] |= bit
            if square in self._capturable:
                depth.capturing |= bit
            if at + 1 in lengths:
                depth.ending |= bit
                depth.ends[word_times, extra] |= bit


def _readings(board: Board, square: Square, vocabulary: Vocabulary) -> list[str]:
    """What a crossing word may read here (J2)."""
    cell = board.cells[square]
    if not cell.joker:
        return [cell.letter]
    words = [(board.read(word), word.index(square)) for word in board.words if square in word]
    return [
        letter
        for letter in LETTERS
        if letter == cell.letter
        or all(vocabulary.good((*word[:at], letter, *word[at + 1 :])) for word, at in words)
    ]
