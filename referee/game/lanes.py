"""Every place where a regular word could begin, with what lies ahead of it."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from lexicon.alphabet import LETTERS
from referee.game.board import Board, Cell, Direction, Square, Start
from referee.game.game import Game
from referee.game.rules import SideContact
from referee.game.search_rules import long_enough, mirrored, premium, start_square
from referee.game.vocabulary import Vocabulary


class Lane(NamedTuple):
    """One entry a square from `start` on. `word_times` is for a word that ends there."""

    start: Start
    cells: list[Cell | None]
    letter_times: list[int]
    word_times: list[int]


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
        self._anchors = set(board.cells) or {start_square(rules)}
        self._capturable = {
            square
            for square in game.position.capturable
            if board.cells[square].seat != game.to_move
        }
        self._readings = {square: _readings(board, square, vocabulary) for square in board.cells}
        self.all: list[Lane] = []
        self.depths = [Depth() for _ in range(rules.size + 1)]
        # An opening down would only repeat the one across.
        directions = [Direction.ACROSS] if not board.cells and mirrored(rules) else list(Direction)
        for direction, row, column in product(directions, range(rules.size), range(rules.size)):
            start = Start(Square(row, column), direction)
            if start.square.step(direction, -1) not in board.cells:
                self._add(start, *self._ahead(start))

    def _ahead(self, start: Start) -> tuple[list[Square], list[int]]:
        """The squares that a word can reach, and the lengths that it can have."""
        rules, cells = self._rules, self._board.cells
        square, direction = start
        sideways = direction.other
        squares: list[Square] = []
        lengths = []
        new, anchored = 0, False
        while square.within(rules.size) and square not in self._board.black:
            if square not in cells:
                new += 1
                touches = square.step(sideways) in cells or square.step(sideways, -1) in cells
                if new > self._tiles or (touches and rules.side_contact is SideContact.FORBIDDEN):
                    break
            squares.append(square)
            anchored = anchored or square in self._anchors
            square = square.step(direction)
            if anchored and new and square not in cells and long_enough(rules, start, len(squares)):
                lengths.append(len(squares))
        return squares, lengths

    def _add(self, start: Start, squares: list[Square], lengths: list[int]) -> None:
        if not lengths:
            return
        bit = 1 << len(self.all)
        lane = Lane(start, [], [], [])
        self.all.append(lane)
        word_times, extra = 1, 0
        for at, square in enumerate(squares[: lengths[-1]]):
            depth, cell = self.depths[at], self._board.cells.get(square)
            letter_times, doubling = (1, 1) if cell else premium(self._rules, square)
            word_times *= doubling
            extra += letter_times - 1
            lane.cells.append(cell)
            lane.letter_times.append(letter_times)
            lane.word_times.append(word_times)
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
