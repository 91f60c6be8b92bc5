"""Kvizovka's rules in the pieces that a search needs; `place` is too slow for an inner loop."""

from collections.abc import Iterator

from referee.game.board import Direction, Square, Start
from referee.game.rules import Edges, RuleSet

_TEN = 10


def premium(rules: RuleSet, square: Square) -> tuple[int, int]:
    """How many times an empty square counts the letter, and the word."""
    mark = rules.layout[square.row][square.column]
    return int(mark) if mark.isdigit() else 1, 2 if mark == "X" else 1


def bonus(rules: RuleSet, length: int, from_rack: int, *, opening: bool) -> int:
    if length > _TEN:
        return rules.bonuses.long_whole_rack if from_rack == rules.rack else rules.bonuses.long
    if length == _TEN:
        return rules.bonuses.opening_ten if opening else rules.bonuses.ten
    return 0


def long_enough(rules: RuleSet, start: Start, length: int) -> bool:
    down = start.direction is Direction.DOWN
    first = start.square.row if down else start.square.column
    upright = (first == 0 or first + length == rules.size) and (down or rules.edges is Edges.ALL)
    return length >= rules.shortest - upright


def start_square(rules: RuleSet) -> Square:
    return Square(*divmod("".join(rules.layout).index("*"), rules.size))


def mirrored(rules: RuleSet) -> bool:
    """Whether a game stays the same game with its rows and columns swapped."""
    columns = tuple(map("".join, zip(*rules.layout, strict=True)))
    return rules.edges is Edges.ALL and columns == tuple(rules.layout)


def bits(number: int) -> Iterator[int]:
    """The places of the ones, from the lowest."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest
