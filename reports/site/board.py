"""A game's board as one drawing, in which each tile says at which steps it lies there."""

from collections.abc import Iterator, Sequence

from lexicon.alphabet import Script, spell
from referee.game.board import Cell, Square
from referee.game.game import Game
from referee.game.rules import LETTER_PREMIUMS, STARTS, WORD_PREMIUMS, RuleSet
from reports.language import _
from reports.site.parts import Html, tag

# A square's side in the drawing, and the room for the rows' numbers and the columns' letters.
_SIDE, _MARGIN = 20, 14
_FACE = '<rect x=".6" y=".6" width="18.8" height="18.8" rx="2.5"/>'


# What lies on a square. A black tile has no cell.
_Piece = tuple[Square, Cell | None]


def _stays(steps: Sequence[Game]) -> Iterator[tuple[_Piece, int, int]]:
    """Each piece, with its first and last step. A joker that is read anew is a new piece."""
    since: dict[_Piece, int] = {}
    for step, game in enumerate(steps):
        now = game.position.board
        lying: set[_Piece] = {*now.cells.items(), *((square, None) for square in now.black)}
        for piece in since.keys() - lying:
            yield piece, since.pop(piece), step - 1
        since |= dict.fromkeys(lying - since.keys(), step)
    for piece, first in since.items():
        yield piece, first, len(steps) - 1


def _place(row: int, column: int) -> str:
    return f'transform="translate({column * _SIDE} {row * _SIDE})"'


def _face(cell: Cell | None, rules: RuleSet, script: Script) -> tuple[str, str]:
    """A piece's class, and what is drawn for it."""
    if cell is None:
        return "black", _FACE
    letter = spell([cell.letter], script)
    narrow = ' class="two"' if len(letter) > 1 else ""
    face = f'{_FACE}<text x="9.3" y="14"{narrow}>{letter}</text>'
    if cell.joker:
        return "tile joker", face
    return "tile", f'{face}<text x="18.4" y="18.2" class="value">{rules.values[cell.letter]}</text>'


def _pieces(steps: Sequence[Game], script: Script) -> Iterator[str]:
    # In a set order, so that every run writes the same page.
    for (square, cell), first, last in sorted(_stays(steps), key=lambda s: (s[1], s[0][0])):
        kind, face = _face(cell, steps[0].rules, script)
        yield (
            f'<g class="{kind}{"" if last == len(steps) - 1 else " off"}" {_place(*square)}'
            f' data-square="{square.name}" data-first="{first}" data-last="{last}">{face}</g>\n'
        )


def _premium(mark: str) -> tuple[str, str]:
    """Its class, and its sign as on the club's board: dots for a letter, X for a word."""
    if mark in STARTS:
        return "start", "★"
    if mark in LETTER_PREMIUMS:
        return f"letter-{LETTER_PREMIUMS[mark]}", "•" * LETTER_PREMIUMS[mark]
    times = WORD_PREMIUMS[mark]
    return f"word-{times}", "X" if times == 2 else f"{times}X"


def _squares(layout: Sequence[str]) -> Iterator[str]:
    side = len(layout) * _SIDE
    yield (
        f'<pattern id="square" width="{_SIDE}" height="{_SIDE}" patternUnits="userSpaceOnUse">'
        f'{_FACE}</pattern><rect width="{side}" height="{side}" fill="url(#square)"/>'
    )
    for row, marks in enumerate(layout):
        middle, letter = row * _SIDE + _SIDE // 2, Square(0, row).name[0]
        yield f'<text x="{middle}" y="-4" class="edge">{letter}</text>'
        yield f'<text x="-7" y="{middle + 3}" class="edge">{row + 1}</text>'
        for column, mark in enumerate(marks):
            if mark != ".":
                kind, sign = _premium(mark)
                face = f'{_FACE}<text x="10" y="13">{sign}</text>'
                yield f'<g class="premium {kind}" {_place(row, column)}>{face}</g>'


def board(steps: Sequence[Game], script: Script) -> Html:
    """Without the page's script, it shows the last step."""
    layout = steps[0].rules.layout
    side = len(layout) * _SIDE + _MARGIN
    view = f"-{_MARGIN} -{_MARGIN} {side} {side}"
    drawing = Html("".join((*_squares(layout), *_pieces(steps, script))))
    return tag("svg.board", drawing, viewBox=view, role="img", aria_label=_("Board"))
