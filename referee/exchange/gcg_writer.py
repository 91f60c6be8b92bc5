"""Writing GCG, in the grammar that both Macondo and Quackle read."""

import re
from collections import Counter
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.exchange.gcg_tiles import STAND_IN, written
from referee.fields import tidy
from referee.game.board import Role, Start
from referee.game.events import Adjust, Challenge, Event, Exchange, Leftover, Pass, Play
from referee.game.game import Game
from referee.game.record import Record
from referee.game.rules import JOKER, Words
from referee.refusal import Code, Refusal


class _Text(NamedTuple):
    seat: int
    text: str
    made_up: bool = False


def write_gcg(record: Record) -> str:
    game = record.counted
    if game.rules.words is not Words.OPEN or game.position.on_sheet:
        raise Refusal(Code.NOT_FOR_GCG)
    names = [tidy(record.name_of(seat)) or f"Player {seat}" for seat in game.seats]
    nicks = [re.sub(r"\W", "", name.split()[0]) for name in names]
    if len(set(filter(None, nicks))) < len(nicks):
        nicks = [f"{nick}{seat}" for nick, seat in zip(nicks, game.seats, strict=True)]
    lines = ["#character-encoding UTF-8"]
    lines += ["#tile-distribution croatian"] * ("LJ" in game.rules.values)
    lines += [f"#player{seat} {nicks[seat - 1]} {names[seat - 1]}" for seat in game.seats]
    lines += [f"#title {tidy(record.labels['Note'])}"] if record.labels.get("Note") else []
    state = Game.replay(game.rules)
    for event in game.events:
        before, state = state, state.after(event)
        for seat, text, made_up in _event_texts(event, before, state):
            total = state.totals[seat - 1]
            points = total - before.totals[seat - 1]
            # Macondo knows these lines by their minus, even before a zero.
            sign = "-" if points < 0 or (not points and text.endswith(("--", "(time)"))) else "+"
            lines.append(f">{nicks[seat - 1]}: {text} {sign}{abs(points)} {total}")
            lines += [STAND_IN] * made_up
    return "\n".join(lines) + "\n"


def _stand_in(game: Game, count: int) -> Word:
    """Macondo takes a rack out of the bag, so these are tiles that are not on the board."""
    unseen = Counter({x: n for x, n in game.rules.counts.items() if len(x) == 1 and x.isascii()})
    unseen -= Counter(cell.letter for cell in game.position.board.cells.values() if not cell.joker)
    return (*unseen.elements(), *JOKER * count)[:count]


def _with_rack(event: Event, game: Game, text: str, least: int = 1) -> list[_Text]:
    made_up = len(event.rack or ()) < least
    rack = _stand_in(game, least) if made_up else event.rack or ()
    return [_Text(event.seat, f"{written(rack)} {text}", made_up)]


def _event_texts(event: Event, before: Game, after: Game) -> list[_Text]:
    seat = event.seat
    match event:
        case Play(start=Start() as start) if laid := after.turns[-1].placement:
            word = tuple(
                "."
                if square in before.position.board.cells
                else tile.letter.lower()
                if tile.role is Role.JOKER
                else tile.letter
                for square, tile in zip(laid.squares, event.tiles, strict=True)
            )
            rack = written(event.rack or laid.from_rack)
            return [_Text(seat, f"{rack} {start.name} {written(word)}")]
        case Pass():
            return _with_rack(event, before, "-")
        case Exchange() if event.tiles:
            text = f"{written(event.rack or event.tiles)} -{written(event.tiles)}"
            return [_Text(seat, text, not event.rack)]
        case Exchange():
            return _with_rack(event, before, f"-{event.count or 0}", event.count or 1)
        case Challenge(upheld=True, on_record=True) if laid := before.turns[-1].placement:
            move = before.turns[-1].move
            return [_Text(move.seat, f"{written(move.rack or laid.from_rack)} --")]
        case Adjust():
            return _with_rack(event, before, f"({event.reason})")
        case Leftover() if event.tiles or event.points:
            tiles = written(event.tiles or _stand_in(before, 1))
            changed = zip(after.seats, before.totals, after.totals, strict=True)
            return [
                _Text(each, f"{tiles if each == seat else ''} ({tiles})", not event.tiles)
                for each, old, new in changed
                if old != new
            ]
    return []
