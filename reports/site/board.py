"""A game's board as one drawing, in which each tile says at which steps it lies there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexicon.alphabet import Script
from referee.game.board import Square
from referee.game.game import Game
from referee.game.rules import LETTER_PREMIUMS, STARTS, WORD_PREMIUMS
from reports.content.game_reports import diagram
from reports.language import _
from reports.site.parts import Html, tag

# A square's side in the drawing, and the room for the rows' numbers and the columns' letters.
_SIDE, _MARGIN = 20, 14
_FACE = '<rect x=".6" y=".6" width="18.8" height="18.8" rx="2.5"/>'


class _Piece(NamedTuple):
    """A black tile has no letter, and a joker no value."""

    row: int
    column: int
    letter: str
    value: int | None


def _stays(steps: Sequence[Game], script: Script) -> Iterator[tuple[_Piece, int, int]]:
    """Each piece, with its first and last step. A joker that is read anew is a new piece."""
    since: dict[_Piece, int] = {}
    for step, game in enumerate(steps):
        drawn = diagram(game, script)
        lying = dict.fromkeys((*((*square, "", None) for square in drawn.black), *drawn.tiles))
        for piece in [piece for piece in since if piece not in lying]:
            yield piece, since.pop(piece), step - 1
        since |= {_Piece(*piece): step for piece in lying if piece not in since}
    for piece, first in since.items():
        yield piece, first, len(steps) - 1


def _place(row: int, column: int) -> str:
    return f'transform="translate({column * _SIDE} {row * _SIDE})"'


def _piece(piece: _Piece, first: int, last: int, is_shown: bool) -> str:
    kind = "black" if not piece.letter else "tile joker" if piece.value is None else "tile"
    face = _FACE
    if piece.letter:
        narrow = ' class="two"' if len(piece.letter) > 1 else ""
        face += f'<text x="9.3" y="14"{narrow}>{piece.letter}</text>'
    if piece.value is not None:
        face += f'<text x="18.4" y="18.2" class="value">{piece.value}</text>'
    return (
        f'<g class="{kind}{"" if is_shown else " off"}" {_place(piece.row, piece.column)}'
        f' data-square="{Square(piece.row, piece.column).name}"'
        f' data-first="{first}" data-last="{last}">{face}</g>\n'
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
    layout, end = steps[0].rules.layout, len(steps) - 1
    pieces = (_piece(p, first, last, last == end) for p, first, last in _stays(steps, script))
    side = len(layout) * _SIDE + _MARGIN
    view = f"-{_MARGIN} -{_MARGIN} {side} {side}"
    drawing = Html("".join((*_squares(layout), *pieces)))
    return tag("svg.board", drawing, viewBox=view, role="img", aria_label=_("Board"))
