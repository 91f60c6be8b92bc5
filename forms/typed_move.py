"""What the referee's typing means as a move: `9E TRAVA`, `TRAVA 7`, `-` or `-4`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from lexicon import alphabet
from lexicon.alphabet import Script
from referee.fields import Field, whole_number
from referee.game.board import Direction, Role, Start, Tile
from referee.game.events import Exchange, Move, Pass, Play
from referee.game.fits import fits, fits_with_captures
from referee.game.game import Game
from referee.game.notation import MOST_POINTS, read_rack, read_start, read_word, write_word
from referee.game.rules import Words
from referee.game.tile_set import fitted
from referee.refusal import Code, Refusal

# Serbian keyboards hide the square brackets, so ?V also means (V), and !K means [K].
_SHORTHAND = re.compile(r"([?!])(DŽ|LJ|NJ|[^\W\d])", re.IGNORECASE)
_SQUARE = re.compile(r"\d+[^\W\d]|[^\W\d]\d+")


@dataclass(frozen=True)
class Typed:
    """A move, with the places to choose from where its own is missing or `doubtful`."""

    move: Move
    places: tuple[Play, ...] = ()
    doubtful: bool = False
    points: Mapping[Play, int] = field(default_factory=dict)


def read_tiles(text: str) -> tuple[Tile, ...]:
    return read_word(
        _SHORTHAND.sub(lambda m: ("({})" if m[1] == "?" else "[{}]").format(m[2]), text)
    )


def split_square(text: str) -> tuple[str, str]:
    """The square that the text starts with, if any, and the rest."""
    first, _, rest = text.strip().partition(" ")
    return (first, rest.strip()) if _SQUARE.fullmatch(first) else ("", text.strip())


def read_move(text: str, seat: int) -> Move:
    """As typed, with no look at the board."""
    square, rest = split_square(text)
    if rest.startswith("-"):
        what = rest[1:].strip()
        if what.isdigit():
            return Exchange(seat, whole_number(what, Field.TILES, 1, 99))
        return Exchange(seat, tiles=read_rack(what)) if what else Pass(seat)
    word, *after = rest.split() or [""]
    if len(after) > 1:
        raise Refusal(Code.BAD_WORD, text=rest[:40])
    points = whole_number(after[0], Field.POINTS, 0, MOST_POINTS) if after else None
    return Play(seat, read_start(square) if square else None, read_tiles(word), points)


def write_move(move: Move, script: Script) -> str:
    """What `read_move` reads back."""
    if isinstance(move, Play):
        parts = (move.start and move.start.name, write_word(move.tiles, script), move.points)
        return " ".join(str(part) for part in parts if part is not None)
    if isinstance(move, Exchange):
        return f"-{move.count or alphabet.write(move.tiles, script) or '-'}"
    return "-"


def interpret(text: str, game: Game) -> Typed:
    move = fitted(game.rules, read_move(text, game.to_move))
    assert isinstance(move, Move)
    if not isinstance(move, Play):
        return Typed(move)
    if move.start:
        start, tiles = game.position.board.filled_in(
            move.start, move.tiles, open_jokers=game.rules.words is Words.CLOSED
        )
        filled = replace(move, start=start, tiles=tiles)
        # A whole word typed one square off must not quietly grow a letter.
        near = [
            Start(move.start.square.step(way, by), start.direction)
            for way in Direction
            for by in (-1, 1)
            if tiles != move.tiles
        ]
        shifted = [replace(move, start=fit.start) for fit in fits(game, move.tiles, near)]
        return Typed(filled, (filled, *shifted) if shifted else (), bool(shifted))
    found = [] if game.position.on_sheet else list(fits_with_captures(game, move.tiles))
    scoring = [(tiles, fit) for tiles, fit in found if fit.placement.points == move.points]
    ranked = sorted(scoring or found, key=lambda each: -each[1].placement.points)
    points = {replace(move, start=f.start, tiles=tiles): f.placement.points for tiles, f in ranked}
    return Typed(move, tuple(points), points=points)


def both_ways(game: Game, move: Move) -> tuple[Play, Play] | None:
    """A word that crosses a joker which may be taken: as capturing it, and as leaving it.

    None if there is no choice, or if the announced points tell which it was.
    """
    if not (isinstance(move, Play) and move.start):
        return None
    squares = [move.start.square.step(move.start.direction, by) for by in range(len(move.tiles))]
    if game.position.capturable.isdisjoint(squares):
        return None
    scored = {}
    for role in (Role.CAPTURE, Role.LETTER):
        tiles = tuple(
            Tile(tile.letter, role)
            if square in game.position.capturable and tile.role is not Role.JOKER
            else tile
            for square, tile in zip(squares, move.tiles, strict=True)
        )
        with suppress(Refusal):
            play = replace(move, tiles=tiles)
            scored[play] = game.after(replace(play, points=None)).turns[-1].points
    told = [play for play, points in scored.items() if points == move.points]
    if len(scored) < 2 or told == [move]:
        return None
    captures, leaves = scored
    return captures, leaves
