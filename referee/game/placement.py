"""Laying one word on the board: whether it can lie there, what it breaks, what it scores."""

from dataclasses import dataclass
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.game.board import Board, Cell, Direction, Role, Square, Start, Tile
from referee.game.rules import JOKER, Edges, RuleSet, SideContact
from referee.refusal import Code, Refusal

TEN = 10
_LETTER_PREMIUMS = {"2": 2, "3": 3, "4": 4}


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

    @property
    def points(self) -> int:
        return sum(term.value * term.times for term in self.terms) * self.word_times + self.bonus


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
    from_rack, terms, word_times = [], [], 1
    for square, tile in zip(squares, tiles, strict=True):
        lying = board.cells.get(square)
        if lying is None or tile.role is Role.CAPTURE:
            cells[square] = Cell(tile.letter, tile.role is Role.JOKER, seat)
            from_rack.append(JOKER if tile.role is Role.JOKER else tile.letter)
        else:
            cells[square] = lying._replace(letter=tile.letter)
        premium = rules.layout[square.row][square.column] if lying is None else "."
        value = 0 if cells[square].joker else rules.values[tile.letter]
        terms.append(Term(tile.letter, value, _LETTER_PREMIUMS.get(premium, 1)))
        word_times *= 2 if premium == "X" else 1
    if len(from_rack) > rules.rack:
        raise Refusal(Code.TOO_MANY_TILES, count=len(from_rack), rack=rules.rack)

    black = board.black | {end for end in ends if end.within(rules.size)}
    after = Board(cells, black, (*board.words, squares))
    reread = {s for s in squares if s in board.cells and board.cells[s].letter != cells[s].letter}
    captures = [s for s, tile in zip(squares, tiles, strict=True) if tile.role is Role.CAPTURE]
    breaches = _placing_breaches(rules, board, start, squares, ends)
    if any(board.cells[square].seat == seat for square in captures):
        breaches.append(Code.OWN_JOKER)
    elif not capturable.issuperset(captures):
        breaches.append(Code.LATE_CAPTURE)
    return Placement(
        board=after,
        squares=squares,
        from_rack=tuple(from_rack),
        jokers_laid=frozenset(s for s in squares if s not in board.cells and cells[s].joker),
        jokers_captured=len(captures),
        changed_words=tuple(after.read(word) for word in board.words if reread.intersection(word)),
        breaches=tuple(breaches),
        terms=tuple(terms),
        word_times=word_times,
        bonus=_bonus(rules, len(tiles), len(from_rack), opening=not board.cells),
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
        if tile.role is Role.CAPTURE and not (lying and lying.joker):
            raise Refusal(Code.NO_JOKER_TO_CAPTURE, square=square.name)
        if lying and not lying.joker:
            if tile.role is Role.JOKER:
                raise Refusal(Code.JOKER_OVER_LETTER, square=square.name)
            if tile.letter != lying.letter:
                raise Refusal(
                    Code.LETTER_CONFLICT, square=square.name, lying=lying.letter, typed=tile.letter
                )
    for end in ends:
        if end in board.cells:
            raise Refusal(Code.NO_ROOM_FOR_BLACK_TILE, square=end.name)
    if all(square in board.cells for square in squares):
        raise Refusal(Code.NO_NEW_TILE)


def _placing_breaches(
    rules: RuleSet,
    board: Board,
    start: Start,
    squares: tuple[Square, ...],
    ends: tuple[Square, Square],
) -> list[Code]:
    breaches = []
    new = [square for square in squares if square not in board.cells]
    if not board.cells:
        if all(rules.layout[row][column] != "*" for row, column in squares):
            breaches.append(Code.MISSES_START)
    elif len(new) == len(squares):
        breaches.append(Code.NO_CROSSING)

    upright = not all(end.within(rules.size) for end in ends) and (
        rules.edges is Edges.ALL or start.direction is Direction.DOWN
    )
    if len(squares) < rules.shortest - upright:
        breaches.append(Code.TOO_SHORT)

    sideways = start.direction.other
    if rules.side_contact is SideContact.FORBIDDEN and any(
        square.step(sideways, by) in board.cells for square in new for by in (-1, 1)
    ):
        breaches.append(Code.SIDE_CONTACT)
    return breaches


def _bonus(rules: RuleSet, length: int, from_rack: int, *, opening: bool) -> int:
    if length > TEN:
        return rules.bonuses.long_whole_rack if from_rack == rules.rack else rules.bonuses.long
    if length == TEN:
        return rules.bonuses.opening_ten if opening else rules.bonuses.ten
    return 0
