"""The compiled dictionary: a line of JSON, then the little-endian arrays that it lists."""

import json
import mmap
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lexicon.graph import Arrays, Graph
from lexicon.readings import Grammar, Reading, unpack
from lexicon.verdict import Case, Language, Number, Part, Reason

BUNDLED = Path(__file__).with_name("data") / "words.dawg"
FORMAT = 2
# The playable graph has one bit for each: the languages, and whether adverbs and the like count.
SETTINGS = [
    (frozenset(languages), other_words)
    for languages in ([Language.SERBIAN], [Language.CROATIAN], list(Language))
    for other_words in (False, True)
]


class Compiled:
    """`forms` holds every known form, valued by the number of its record of readings."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = json.loads(mapped.readline())
        size = mapped.tell() + sum(header["sizes"].values())
        if header["format"] != FORMAT or size != len(mapped):
            raise ValueError(f"{path} is damaged or from another release")
        self.version: str = header["version"]
        self._grammars = [
            Grammar(
                Part(part) if part else None,
                Reason(form),
                tuple(map(Case, cases)),
                Number(number) if number else None,
                *marks,
            )
            for part, form, cases, number, *marks in header["grammars"]
        ]
        self._sections = {}
        start = mapped.tell()
        for name, size in header["sizes"].items():
            self._sections[name] = memoryview(mapped)[start : start + size]
            start += size
        self._offsets = self._numbers("offsets")
        self.forms = Graph(self._arrays("forms"))
        self._playable = self._arrays("playable")

    def playable(self, languages: frozenset[Language], other_words: bool) -> Graph:
        return Graph(self._playable, 1 << SETTINGS.index((languages, other_words)))

    def readings(self, word: str, node: int) -> list[Reading]:
        """The readings of `word`, which is in lower case and ends at `node` of `forms`."""
        number = self.forms.value(node)
        record = self._sections["records"][self._offsets[number - 1] : self._offsets[number]]
        return unpack(word, bytes(record), self._grammars)

    def _numbers(self, name: str) -> Sequence[int]:
        numbers = self._sections[name].cast("I")
        if sys.byteorder == "little":
            return numbers
        swapped = array("I", numbers)
        swapped.byteswap()
        return swapped

    def _arrays(self, graph: str) -> Arrays:
        numbers = (self._numbers(f"{graph}.{name}") for name in ("targets", "first", "values"))
        return Arrays(bytes(self._sections[f"{graph}.labels"]), *numbers)


@cache
def bundled() -> Compiled:
    return Compiled(BUNDLED)
