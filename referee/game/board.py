"""Squares, tiles and what lies where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from lexicon.alphabet import Word


class Direction(Enum):
    ACROSS = auto()
    DOWN = auto()

    @property
    def other(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


class Square(NamedTuple):
    """Counted from 0 at the top left."""

    row: int
    column: int

    def step(self, direction: Direction, by: int = 1) -> "Square":
        if direction is Direction.ACROSS:
            return Square(self.row, self.column + by)
        return Square(self.row + by, self.column)

    def within(self, size: int) -> bool:
        return 0 <= self.row < size and 0 <= self.column < size

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"


class Start(NamedTuple):
    """Where a word begins and which way it runs."""

    square: Square
    direction: Direction

    def squares(self, length: int) -> tuple[Square, ...]:
        return tuple(self.square.step(self.direction, i) for i in range(length))

    @property
    def name(self) -> str:
        name = self.square.name
        return name if self.direction is Direction.DOWN else name[1:] + name[0]


class Role(Enum):
    LETTER = auto()
    JOKER = auto()
    CAPTURE = auto()


class Tile(NamedTuple):
    """One place in a played word: K, a joker read as K, or a K that captures a joker."""

    letter: str
    role: Role = Role.LETTER


class Cell(NamedTuple):
    """A tile on the board. A joker's letter is its latest reading."""

    letter: str
    joker: bool
    seat: int


def letters(tiles: tuple[Tile, ...]) -> Word:
    return tuple(tile.letter for tile in tiles)


@dataclass(frozen=True)
class Board:
    cells: Mapping[Square, Cell] = field(default_factory=dict)
    black: frozenset[Square] = frozenset()
    words: tuple[tuple[Square, ...], ...] = ()

    def read(self, squares: tuple[Square, ...]) -> Word:
        return tuple(self.cells[square].letter for square in squares)

    def run_through(self, square: Square, direction: Direction) -> tuple[Square, ...]:
        """The unbroken line of tiles that this square is part of."""
        while square.step(direction, -1) in self.cells:
            square = square.step(direction, -1)
        run = []
        while square in self.cells:
            run.append(square)
            square = square.step(direction)
        return tuple(run)

    def filled_in(
        self,
        start: Start,
        typed: tuple[Tile, ...],
        *,
        between: bool = True,
        open_jokers: bool = False,
    ) -> tuple[Start, tuple[Tile, ...]]:
        """A word with the letters that lie at its ends and, if `between`, in its way."""
        tiles: list[Tile] = []
        square = start.square
        while (before := start.square.step(start.direction, -1)) in self.cells:
            start = start._replace(square=before)
            tiles.insert(0, Tile(self.cells[before].letter))
        waiting = list(typed)
        while (lying := self.cells.get(square)) or waiting:
            takes_any = not between or not lying or (lying.joker and open_jokers)
            if lying and not (waiting and (takes_any or waiting[0].letter == lying.letter)):
                tiles.append(Tile(lying.letter))
            else:
                tiles.append(waiting.pop(0))
            square = square.step(start.direction)
        return start, tuple(tiles)
