"""Fitting an event's tiles to the set in play."""

from dataclasses import replace

from lexicon.alphabet import Word
from referee.game.board import Tile
from referee.game.events import Challenge, Event, Exchange, Leftover, Play
from referee.game.rules import JOKER, RuleSet
from referee.refusal import Code, Refusal


def _letters(rules: RuleSet, word: Word, joker: str = JOKER) -> Word:
    """The notation fuses NJ, which in a set without that tile is an N and a J."""
    found = tuple(x for tile in word for x in ([tile] if tile in rules.values else tile))
    for letter in found:
        if letter not in rules.values and letter != joker:
            raise Refusal(Code.FOREIGN_LETTER, letter=letter)
    return found


def fitted(rules: RuleSet, event: Event) -> Event:
    if event.rack:
        event = replace(event, rack=_letters(rules, event.rack))
    match event:
        case Play() if any(tile.letter not in rules.values for tile in event.tiles):
            tiles = []
            for tile in event.tiles:
                first, *rest = _letters(rules, (tile.letter,), joker="")
                tiles += [Tile(first, tile.role), *map(Tile, rest)]
            return replace(event, tiles=tuple(tiles))
        case Exchange() | Leftover():
            return replace(event, tiles=_letters(rules, event.tiles))
        case Challenge():
            return replace(event, word=_letters(rules, event.word))
    return event
