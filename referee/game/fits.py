"""Where a word can go on the board."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.game.board import Direction, Role, Square, Start, Tile
from referee.game.game import Game
from referee.game.placement import Placement, place
from referee.game.rules import Words
from referee.refusal import Refusal


class Fit(NamedTuple):
    start: Start
    placement: Placement


def fits(game: Game, tiles: tuple[Tile, ...], among: Iterable[Start] | None = None) -> list[Fit]:
    """Every regular place for the player to move, or those `among` some; the highest first."""
    position = game.position
    found = []
    for start in dict.fromkeys(_starts(game, tiles) if among is None else among):
        try:
            laid = place(
                game.rules, position.board, start, tiles, game.to_move, position.capturable
            )
        except Refusal:
            continue
        if not laid.breaches:
            found.append(Fit(start, laid))
    return sorted(found, key=lambda fit: (-fit.placement.points, fit.start.square))


def fits_with_captures(
    game: Game, tiles: tuple[Tile, ...]
) -> Iterator[tuple[tuple[Tile, ...], Fit]]:
    """Where a word crosses a joker that may be taken, it is offered both ways."""
    for fit in fits(game, tiles):
        yield tiles, fit
        taking = tuple(
            Tile(tile.letter, Role.CAPTURE)
            if tile.role is Role.LETTER and square in game.position.capturable
            else tile
            for square, tile in zip(fit.placement.squares, tiles, strict=True)
        )
        if taking != tiles:
            yield from ((taking, other) for other in fits(game, taking, [fit.start]))


def _starts(game: Game, tiles: tuple[Tile, ...]) -> Iterator[Start]:
    """A regular word runs through a tile that suits it or, on an empty board, the start."""
    cells = game.position.board.cells
    anchors: dict[Square, str | None] = {
        square: None if cell.joker else cell.letter for square, cell in cells.items()
    }
    if not anchors:
        anchors[Square(*game.rules.start)] = None
    elif game.rules.words is Words.OPEN:
        beside = (s.step(way, by) for s in cells for way in Direction for by in (-1, 1))
        anchors = dict.fromkeys(beside) | anchors
    for square, letter in anchors.items():
        for index, tile in enumerate(tiles):
            if letter in (None, tile.letter):
                for direction in Direction:
                    yield Start(square.step(direction, -index), direction)
