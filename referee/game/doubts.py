"""What does not add up in a game's racks and tiles. These only ever warn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from lexicon.alphabet import Word
from referee.game.events import Exchange, Leftover, Play
from referee.game.game import Game, Turn
from referee.game.rules import JOKER


class Doubt(StrEnum):
    NOT_ON_RACK = auto()
    RACK_TOO_LARGE = auto()
    KEPT_TILES_MISSING = auto()
    MORE_THAN_THE_SET = auto()
    LEFTOVERS_DIFFER = auto()


@dataclass(frozen=True)
class TileWarning:
    index: int
    doubt: Doubt
    tiles: Word


def tile_warnings(game: Game) -> list[TileWarning]:
    found = []
    kept: dict[int, Counter[str] | None] = {}
    for turn in game.turns:
        seat = turn.move.seat
        for doubt, tiles in _turn_doubts(game, turn, kept.get(seat)):
            if tiles:
                found.append(TileWarning(turn.index, doubt, tuple(tiles.elements())))
        kept[seat] = _kept(turn)
    for index, event in enumerate(game.events):
        if isinstance(event, Leftover) and event.points is None:
            expected = kept.get(event.seat)
            if len(event.tiles) > game.rules.rack:
                found.append(TileWarning(index, Doubt.RACK_TOO_LARGE, event.tiles))
            last = [turn.move for turn in game.turns if turn.move.seat == event.seat][-1:]
            drew = not game.rules.moves or any(isinstance(move, Exchange) for move in last)
            if expected is not None and not drew and expected != Counter(event.tiles):
                found.append(TileWarning(index, Doubt.LEFTOVERS_DIFFER, tuple(expected.elements())))
    return found


def _spent(turn: Turn) -> Counter[str]:
    if turn.placement:
        return Counter(turn.placement.from_rack)
    return Counter(turn.move.tiles if isinstance(turn.move, Exchange) else ())


def _kept(turn: Turn) -> Counter[str] | None:
    """The tiles that a player must still hold after a turn, where the record tells."""
    move = turn.move
    if move.rack is None:
        return None
    if turn.withdrawn:
        return Counter(move.rack)
    if isinstance(move, Play | Exchange) and not _spent(turn):
        return None
    captured = turn.placement.jokers_captured if turn.placement else 0
    return Counter(move.rack) - _spent(turn) + Counter({JOKER: captured})


def _turn_doubts(
    game: Game, turn: Turn, kept: Counter[str] | None
) -> Iterator[tuple[Doubt, Counter[str]]]:
    rules = game.rules
    rack = Counter(turn.move.rack or ())
    if turn.move.rack is not None:
        yield Doubt.NOT_ON_RACK, _spent(turn) - rack
        if rack.total() > rules.rack:
            yield Doubt.RACK_TOO_LARGE, rack
        if kept:
            yield Doubt.KEPT_TILES_MISSING, kept - rack
    if turn.placement:
        cells = turn.placement.board.cells.values()
        seen = Counter(JOKER if cell.joker else cell.letter for cell in cells)
        over = seen + (rack - _spent(turn)) - Counter({**rules.counts, JOKER: rules.jokers})
        yield Doubt.MORE_THAN_THE_SET, over & (rack | _spent(turn))
