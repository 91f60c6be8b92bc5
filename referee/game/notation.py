"""One event as a line of a game record, read and written."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Any

from lexicon import alphabet
from lexicon.alphabet import Script, Word
from referee.fields import LONGEST_NOTE, Field, short_text, tidy, whole_number
from referee.game.board import Direction, Role, Square, Start, Tile
from referee.game.events import (
    Adjust,
    Challenge,
    ClockSet,
    Event,
    Exchange,
    Flag,
    Leftover,
    Overdraw,
    Pass,
    Play,
    Resign,
)
from referee.game.rules import JOKER, MOST_PLAYERS
from referee.refusal import Code, Refusal

MOST_POINTS = 999
MOST_MINUTES = 999

_BARE: dict[str, type[Event]] = {
    "pass": Pass,
    "overdraw": Overdraw,
    "flag": Flag,
    "resign": Resign,
    "clock": ClockSet,
}
_WORD_PART = re.compile(r"\(([^()\[\]]+)\)|\[([^()\[\]]+)\]|([^()\[\]]+)|.")
_BRACKETS = {Role.JOKER: "({})", Role.CAPTURE: "[{}]"}
_NOTE = re.compile(r"(?i)\snote=")
# Columns are Latin letters, but a Cyrillic keyboard must reach them all. Q has no Cyrillic
# letter, so it is the key in its place.
_CYRILLIC_COLUMNS = str.maketrans("АБЦДЕФГХИЈКЛМНОПЉ", "ABCDEFGHIJKLMNOPQ")


def read_letters(text: str, also: str = "") -> Word:
    """The letters of any set. A game checks them against its own."""
    try:
        return alphabet.split("-".join(text.split()), also + alphabet.ONLY_ENGLISH)
    except alphabet.ForeignLetter as error:
        raise Refusal(Code.FOREIGN_LETTER, letter=error.letter) from None


def read_rack(text: str) -> Word:
    return read_letters(text, also=JOKER)


def read_leftover(text: str, seat: int) -> Leftover:
    """The tiles left, or just their value."""
    if (text := text.strip(" -")).isdigit():
        return Leftover(seat, points=whole_number(text, Field.POINTS, 0, MOST_POINTS))
    return Leftover(seat, read_rack(text))


def read_word(text: str) -> tuple[Tile, ...]:
    """TRA(V)A has a joker read as V; in RU[K]A the K captures a joker."""
    tiles: list[Tile] = []
    for part in _WORD_PART.finditer(alphabet.normalise(text)):
        if part.lastindex is None:
            raise Refusal(Code.BAD_WORD, text=text[:40])
        role = (Role.JOKER, Role.CAPTURE, Role.LETTER)[part.lastindex - 1]
        try:
            found = alphabet.split_normalised(part[part.lastindex], alphabet.ONLY_ENGLISH)
        except alphabet.ForeignLetter as error:
            raise Refusal(Code.FOREIGN_LETTER, letter=error.letter) from None
        if role is not Role.LETTER and len(found) != 1:
            raise Refusal(Code.BAD_WORD, text=text[:40])
        tiles += [Tile(letter, role) for letter in found]
    if not tiles:
        raise Refusal(Code.BAD_WORD, text=text[:40])
    return tuple(tiles)


def write_word(tiles: tuple[Tile, ...], script: Script = Script.LATIN) -> str:
    parts = []
    for role, run in groupby(tiles, lambda tile: tile.role):
        word = tuple(tile.letter for tile in run)
        if role is Role.LETTER:
            parts.append(alphabet.write(word, script))
        else:
            parts += [_BRACKETS[role].format(alphabet.spell([letter], script)) for letter in word]
    return "".join(parts)


def read_start(text: str) -> Start:
    """9E runs across from E9, and E9 runs down."""
    latin = text.upper().translate(_CYRILLIC_COLUMNS)
    if match := re.fullmatch(r"([0-9]{1,2})([A-Z])", latin):
        row, column, direction = match[1], match[2], Direction.ACROSS
    elif match := re.fullmatch(r"([A-Z])([0-9]{1,2})", latin):
        row, column, direction = match[2], match[1], Direction.DOWN
    else:
        raise Refusal(Code.BAD_SQUARE, text=text[:40])
    return Start(Square(int(row) - 1, ord(column) - ord("A")), direction)


def read_clock(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,3})[:.,]([0-5][0-9])", text.strip())
    if not match:
        raise Refusal(Code.BAD_CLOCK, text=text[:40])
    return int(match[1]) * 60 + int(match[2])


def write_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def read_event(line: str) -> Event:
    event = read_stored_event(line)
    short_text(event.note, Field.NOTE, LONGEST_NOTE)
    return event


def read_stored_event(line: str) -> Event:
    """Earlier releases stored notes of any length."""
    body, *note = _NOTE.split(tidy(line), maxsplit=1)
    words = re.sub(r" ?= ?", "=", body.partition(" #")[0]).split()
    if not words or words[0] not in map(str, range(1, MOST_PLAYERS + 1)):
        raise Refusal(Code.BAD_SEAT, text=line.strip()[:40])
    options = [word for word in words[2:] if "=" in word]
    arguments = [word for word in words[2:] if "=" not in word]
    verb = words[1].lower() if len(words) > 1 else ""
    least = {"play": 2, "sheet": 1}.get(verb, 0)
    stands = len(arguments) > least and arguments[-1].lower() == "stands"
    event = _read_body(int(words[0]), verb, arguments[:-1] if stands else arguments)
    if event is None:
        raise Refusal(Code.BAD_EVENT, text=body[:60])
    event = replace(event, stands=stands, note="".join(note), **_read_options(event, options))
    if isinstance(event, ClockSet) and event.clock is None:
        raise Refusal(Code.BAD_EVENT, text=body[:60])
    return event


def _read_body(seat: int, verb: str, arguments: list[str]) -> Event | None:
    match verb, arguments:
        case "play", [square, word]:
            return Play(seat, read_start(square), read_word(word))
        case "sheet", [word]:
            return Play(seat, None, read_word(word))
        case "exchange", [count] if count.isdigit():
            return Exchange(seat, whole_number(count, Field.TILES, 1, 99))
        case "exchange", _:
            return Exchange(seat, tiles=read_rack(" ".join(arguments)))
        case "leftover", _:
            return Leftover(seat, read_rack(" ".join(arguments)))
        case "adjust", [points, reason] if reason.lower() in ("challenge", "time"):
            return Adjust(
                seat, whole_number(points, Field.POINTS, -MOST_POINTS, MOST_POINTS), reason.lower()
            )
        case "clock", [reading]:
            return ClockSet(seat, clock=read_clock(reading))
        case (("challenge" | "ruling"), [decision, *word]) if len(word) < 2:
            if decision.lower() not in ("upheld", "rejected"):
                return None
            named = tuple(tile.letter for text in word for tile in read_word(text))
            return Challenge(seat, decision.lower() == "upheld", named, verb == "challenge")
        case _, [] if verb in _BARE:
            return _BARE[verb](seat)
    return None


def _read_options(event: Event, options: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for option in options:
        key, _, text = option.partition("=")
        key = key.lower().replace("-", "_")
        if key in found:
            raise Refusal(Code.BAD_OPTION, text=option[:40])
        if key == "clock" or (key == "opponent_clock" and isinstance(event, Challenge)):
            found[key] = read_clock(text)
        elif key == "against" and isinstance(event, Challenge):
            found[key] = whole_number(text, Field.PLAYER, 1, MOST_PLAYERS)
        elif key == "rack":
            found[key] = read_rack(text)
        elif key == "points" and isinstance(event, Play | Leftover):
            found[key] = whole_number(text, Field.POINTS, 0, MOST_POINTS)
        elif key == "minutes" and isinstance(event, Challenge | Overdraw):
            found[key] = whole_number(text, Field.MINUTES, 0, MOST_MINUTES)
        elif (key, text) != ("points", "0"):
            raise Refusal(Code.BAD_OPTION, text=option[:40])
    return found


def write_event(event: Event, script: Script = Script.LATIN) -> str:
    # Six tiles that spell the option must not read back as it.
    body = ["S-TANDS" if word == "STANDS" else word for word in _write_body(event, script)]
    words = [str(event.seat), *body]
    if event.clock is not None and not isinstance(event, ClockSet):
        words.append(f"clock={write_clock(event.clock)}")
    if isinstance(event, Challenge) and event.opponent_clock is not None:
        words.append(f"opponent-clock={write_clock(event.opponent_clock)}")
    if isinstance(event, Challenge) and event.against:
        words.append(f"against={event.against}")
    if isinstance(event, Challenge | Overdraw) and event.minutes is not None:
        words.append(f"minutes={event.minutes}")
    if isinstance(event, Play | Leftover) and event.points is not None:
        words.append(f"points={event.points}")
    if event.rack is not None:
        words.append(f"rack={alphabet.write(event.rack, script) or '-'}")
    if event.stands:
        words.append("stands")
    if event.note:
        words.append(f"note={tidy(event.note)}")
    return " ".join(word for word in words if word)


def _write_body(event: Event, script: Script) -> list[str]:
    match event:
        case Play(start=None):
            return ["sheet", write_word(event.tiles, script)]
        case Play(start=Start() as start):
            return ["play", start.name, write_word(event.tiles, script)]
        case Exchange():
            return ["exchange", str(event.count or alphabet.write(event.tiles, script))]
        case Leftover():
            return ["leftover", alphabet.write(event.tiles, script)]
        case Challenge():
            return [
                "challenge" if event.on_record else "ruling",
                "upheld" if event.upheld else "rejected",
                alphabet.write(event.word, script),
            ]
        case Adjust():
            return ["adjust", f"{event.points:+}", event.reason]
        case ClockSet(clock=int(seconds)):
            return ["clock", write_clock(seconds)]
    return [next(verb for verb, kind in _BARE.items() if type(event) is kind)]
