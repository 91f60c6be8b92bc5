"""The sample games, and their score sheets."""

from dataclasses import replace
from pathlib import Path

from referee.game.board import Role, Tile
from referee.game.events import Challenge, Play
from referee.game.game import Game
from referee.game.record import read_record

SAMPLES = sorted((Path(__file__).parents[1] / "data" / "games").glob("game-*.kvz"))


def sample(path):
    return read_record(path.read_text(encoding="utf-8")).game


def sheet_of(game, marks=(Role.JOKER, Role.CAPTURE), withdrawn=True, after=0):
    """The game without its squares, from the event `after` on."""
    events = list(game.events)
    for turn in game.turns:
        if isinstance(turn.move, Play) and turn.index >= after:
            tiles = tuple(t if t.role in marks else Tile(t.letter) for t in turn.move.tiles)
            events[turn.index] = replace(turn.move, start=None, tiles=tiles, points=turn.points)
    if not withdrawn:
        gone = {turn.index for turn in game.turns if turn.withdrawn}
        events = [e for i, e in enumerate(events) if i not in gone and not isinstance(e, Challenge)]
    return Game.replay(game.rules, events)


def misadded(sheet, index, by):
    events = list(sheet.events)
    events[index] = replace(events[index], points=events[index].points + by)
    return Game.replay(sheet.rules, events)


def explains(game, sheet):
    """Whether every word that stood has a square, and the engine gives it the sheet's points."""
    return len(game.events) == len(sheet.events) and all(
        ours.placement is not None and ours.placement.points == theirs.points
        for ours, theirs in zip(game.turns, sheet.turns, strict=True)
        if isinstance(theirs.move, Play) and not theirs.withdrawn
    )
