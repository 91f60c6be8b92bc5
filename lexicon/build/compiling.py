"""Compiles the table of readings into the dictionary's file."""

import hashlib
import json
import struct
from collections.abc import Sequence
from itertools import accumulate

from lexicon.build.minimise import minimise
from lexicon.build.progress import counted
from lexicon.build.table import Table
from lexicon.build.tiles import Tiles
from lexicon.compiled import FORMAT, SETTINGS
from lexicon.readings import Grammar, Reading, Source, pack, sources_of
from lexicon.verdict import Reason, Verdict
from lexicon.weighing import GOOD_FORMS, weigh

_MAY_BE_PLAYABLE = GOOD_FORMS | {Reason.OTHER_WORD}
_VIEWS = [
    (sources_of(languages), Verdict.PLAYABLE if other_words else Verdict.UNSURE)
    for languages, other_words in SETTINGS
]


def compiled(table: Table, tiles: Tiles) -> bytes:
    """The same readings give the same bytes, in whatever order they were added."""
    keys = sorted((tiles.key(word), word) for word in counted("Tiles", table.readings))
    grammars = sorted({r.grammar for found in table.readings.values() for r in found}, key=str)
    numbers = {grammar: number for number, grammar in enumerate(grammars)}
    records: dict[bytes, int] = {}
    forms, playable = [], []
    for key, word in counted("Verdicts", keys):
        readings = _distilled(table.readings[word])
        forms.append((key, records.setdefault(pack(word, readings, numbers), len(records) + 1)))
        if mask := _playable_under(word, readings):
            playable.append((key, mask))
    sections = {
        "offsets": _numbers([0, *accumulate(map(len, records))]),
        "records": b"".join(records),
    }
    for name, words in (("forms", forms), ("playable", playable)):
        graph = minimise(counted(f"Graph of {name}", words))
        sections[f"{name}.labels"] = graph.labels
        sections[f"{name}.targets"] = _numbers(graph.targets)
        sections[f"{name}.first"] = _numbers(graph.first)
        sections[f"{name}.values"] = _numbers(graph.values)
    return _file(sections, grammars)


def _distilled(readings: list[Reading]) -> list[Reading]:
    """One reading where Apertium's two generators agree."""
    if len(readings) == 1:
        return readings
    kept = set(readings)
    for reading in readings:
        if reading.source is Source.APERTIUM_SR:
            twin = Reading(Source.APERTIUM_HR, *reading[1:])
            if twin in kept:
                kept -= {reading, twin}
                kept.add(Reading(Source.APERTIUM, *reading[1:]))
    return list(kept)


def _playable_under(word: str, readings: list[Reading]) -> int:
    if not any(reading.grammar.form in _MAY_BE_PLAYABLE for reading in readings):
        return 0
    mask = 0
    for bit, (sources, other_words) in enumerate(_VIEWS):
        seen = [reading for reading in readings if reading.source in sources]
        if seen and weigh(word, seen, other_words).verdict is Verdict.PLAYABLE:
            mask |= 1 << bit
    return mask


def _numbers(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _file(sections: dict[str, bytes], grammars: list[Grammar]) -> bytes:
    # Everything starts on a multiple of four, as the arrays are read in place.
    padded = {name: data + bytes(-len(data) % 4) for name, data in sections.items()}
    body = b"".join(padded.values())
    header = json.dumps(
        {
            "format": FORMAT,
            "version": hashlib.sha256(json.dumps(grammars).encode() + body).hexdigest()[:8],
            "grammars": grammars,
            "sizes": {name: len(data) for name, data in padded.items()},
        }
    ).encode()
    return header + b" " * (-(len(header) + 1) % 4) + b"\n" + body
