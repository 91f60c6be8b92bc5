"""Laying one word on the board: whether it can lie there, what it breaks, what it scores."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.game.board import Board, Cell, Direction, Role, Square, Start, Tile
from referee.game.rules import (
    JOKER,
    LETTER_PREMIUMS,
    WORD_PREMIUMS,
    Edges,
    RuleSet,
    SideContact,
    Words,
)
from referee.refusal import Code, Refusal

TEN = 10


class Term(NamedTuple):
    """One tile's part in a word's sum."""

    letter: str
    value: int
    times: int


@dataclass(frozen=True)
class Placement:
    board: Board
    squares: tuple[Square, ...]
    from_rack: Word
    jokers_laid: frozenset[Square]
    jokers_captured: int
    changed_words: tuple[Word, ...]
    breaches: tuple[Code, ...]
    terms: tuple[Term, ...]
    word_times: int
    bonus: int
    cross_points: tuple[int, ...] = ()

    @property
    def points(self) -> int:
        return _points(self.terms, self.word_times) + sum(self.cross_points) + self.bonus


def _points(terms: tuple[Term, ...], word_times: int) -> int:
    return sum(term.value * term.times for term in terms) * word_times


def premium(rules: RuleSet, square: Square) -> tuple[int, int]:
    """How many times an empty square counts the letter, and the word."""
    mark = rules.layout[square.row][square.column]
    return LETTER_PREMIUMS.get(mark, 1), WORD_PREMIUMS.get(mark, 1)


def _sum(
    rules: RuleSet, before: Board, after: Board, word: tuple[Square, ...]
) -> tuple[tuple[Term, ...], int]:
    """A word's terms and its multiplier. Only a newly covered square has its premium (S1)."""
    terms, word_times = [], 1
    for square in word:
        cell = after.cells[square]
        letter_times, doubling = (1, 1) if square in before.cells else premium(rules, square)
        value = 0 if cell.joker else rules.values[cell.letter]
        terms.append(Term(cell.letter, value, letter_times))
        word_times *= doubling
    return tuple(terms), word_times


def place(
    rules: RuleSet,
    board: Board,
    start: Start,
    tiles: tuple[Tile, ...],
    seat: int,
    capturable: frozenset[Square],
) -> Placement:
    """Raises for what is impossible; what is only irregular comes back in `breaches`."""
    squares = start.squares(len(tiles))
    ends = (start.square.step(start.direction, -1), squares[-1].step(start.direction))
    _refuse_impossible(rules, board, squares, ends, tiles)

    cells = dict(board.cells)
    from_rack = []
    for square, tile in zip(squares, tiles, strict=True):
        lying = board.cells.get(square)
        if lying is None or tile.role is Role.CAPTURE:
            cells[square] = Cell(tile.letter, tile.role is Role.JOKER, seat)
            from_rack.append(JOKER if tile.role is Role.JOKER else tile.letter)
        else:
            cells[square] = lying._replace(letter=tile.letter)
    if len(from_rack) > rules.rack:
        raise Refusal(Code.TOO_MANY_TILES, count=len(from_rack), rack=rules.rack)

    after = Board(cells, board.black, (*board.words, squares))
    terms, word_times = _sum(rules, board, after, squares)
    laid = Placement(
        board=after,
        squares=squares,
        from_rack=tuple(from_rack),
        jokers_laid=frozenset(),
        jokers_captured=0,
        changed_words=(),
        breaches=tuple(placing_breaches(rules, board, start, squares)),
        terms=terms,
        word_times=word_times,
        bonus=bonus(rules, len(tiles), len(from_rack), opening=not board.cells),
    )
    if rules.words is Words.OPEN:
        return _with_cross_words(rules, board, laid, start.direction.other)
    return _closed(rules, board, laid, ends, seat, capturable)


def _closed(
    rules: RuleSet,
    before: Board,
    laid: Placement,
    ends: tuple[Square, Square],
    seat: int,
    capturable: frozenset[Square],
) -> Placement:
    """Black tiles, and what the word does to jokers."""
    old, new = before.cells, laid.board.cells
    crossed = [square for square in laid.squares if square in old]
    reread = {square for square in crossed if old[square].letter != new[square].letter}
    captures = [square for square in crossed if old[square].joker and not new[square].joker]
    breaches = laid.breaches
    if any(old[square].seat == seat for square in captures):
        breaches += (Code.OWN_JOKER,)
    elif not capturable.issuperset(captures):
        breaches += (Code.LATE_CAPTURE,)
    return replace(
        laid,
        board=replace(
            laid.board, black=before.black | {end for end in ends if end.within(rules.size)}
        ),
        jokers_laid=frozenset(s for s in laid.squares if s not in old and new[s].joker),
        jokers_captured=len(captures),
        changed_words=tuple(
            laid.board.read(word) for word in before.words if reread.intersection(word)
        ),
        breaches=breaches,
    )


def _with_cross_words(
    rules: RuleSet, before: Board, laid: Placement, across: Direction
) -> Placement:
    runs = (laid.board.run_through(s, across) for s in laid.squares if s not in before.cells)
    words = [run for run in runs if len(run) > 1]
    # A cross word is contact enough, and one tile that makes only a cross word is no word itself.
    excused = (Code.NO_CROSSING, Code.TOO_SHORT) if words else ()
    return replace(
        laid,
        terms=() if words and len(laid.squares) == 1 else laid.terms,
        cross_points=tuple(_points(*_sum(rules, before, laid.board, word)) for word in words),
        changed_words=tuple(map(laid.board.read, words)),
        breaches=tuple(breach for breach in laid.breaches if breach not in excused),
    )


def _refuse_impossible(
    rules: RuleSet,
    board: Board,
    squares: tuple[Square, ...],
    ends: tuple[Square, Square],
    tiles: tuple[Tile, ...],
) -> None:
    if not (squares[0].within(rules.size) and squares[-1].within(rules.size)):
        raise Refusal(Code.OFF_BOARD)
    for square, tile in zip(squares, tiles, strict=True):
        lying = board.cells.get(square)
        if square in board.black:
            raise Refusal(Code.THROUGH_BLACK_TILE, square=square.name)
        fluid = lying and lying.joker and rules.words is Words.CLOSED
        if tile.role is Role.CAPTURE and not fluid:
            raise Refusal(Code.NO_JOKER_TO_CAPTURE, square=square.name)
        if lying and not fluid:
            if tile.role is Role.JOKER and not lying.joker:
                raise Refusal(Code.JOKER_OVER_LETTER, square=square.name)
            if tile.letter != lying.letter:
                raise Refusal(
                    Code.LETTER_CONFLICT,
                    square=square.name,
                    lying=(lying.letter,),
                    typed=(tile.letter,),
                )
    for end in ends:
        if end in board.cells:
            if rules.words is Words.OPEN:
                raise Refusal(Code.WORD_GOES_ON, square=end.name)
            raise Refusal(Code.NO_ROOM_FOR_BLACK_TILE, square=end.name)
    if all(square in board.cells for square in squares):
        raise Refusal(Code.NO_NEW_TILE)


def placing_breaches(
    rules: RuleSet, board: Board, start: Start, squares: tuple[Square, ...]
) -> list[Code]:
    """What any word on these squares would break, whatever its letters (P1, P2, P4)."""
    breaches = []
    new = [square for square in squares if square not in board.cells]
    if not board.cells:
        if rules.start not in squares:
            breaches.append(Code.MISSES_START)
    elif len(new) == len(squares):
        breaches.append(Code.NO_CROSSING)

    if not long_enough(rules, start, len(squares)):
        breaches.append(Code.TOO_SHORT)

    sideways = start.direction.other
    if rules.side_contact is SideContact.FORBIDDEN and any(
        square.step(sideways, by) in board.cells for square in new for by in (-1, 1)
    ):
        breaches.append(Code.SIDE_CONTACT)
    return breaches


def long_enough(rules: RuleSet, start: Start, length: int) -> bool:
    """A word may be one tile shorter where it stands upright on an edge (P2)."""
    down = start.direction is Direction.DOWN
    first = start.square.row if down else start.square.column
    upright = (first == 0 or first + length == rules.size) and (down or rules.edges is Edges.ALL)
    return length >= rules.shortest - upright


def bonus(rules: RuleSet, length: int, from_rack: int, *, opening: bool) -> int:
    if rules.whole_rack and from_rack == rules.rack:
        return rules.whole_rack
    if length > TEN:
        return rules.bonuses.long_whole_rack if from_rack == rules.rack else rules.bonuses.long
    if length == TEN:
        return rules.bonuses.opening_ten if opening else rules.bonuses.ten
    return 0
