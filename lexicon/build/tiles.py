"""Tells a digraph (konj) from two tiles (injekcija), which only Cyrillic shows."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from lexicon.alphabet import LETTERS, ForeignLetter, spell, split
from lexicon.graph import CODES
from lexicon.readings import shared_start

_DIGRAPH = re.compile("dž|lj|nj")
_PREFIXED = re.compile("(?:ne|naj)?(?:nad|od|pod|pred)(?=ž)|(?:ne)?(?:iz)?van(?=j(?:ez|ed|av))")
_SINGLE = {ord(letter.lower()): code for letter, code in CODES.items() if len(letter) == 1}
_DOUBLE = {letter.lower(): chr(code) for letter, code in CODES.items() if len(letter) == 2}
SPELLABLE = re.compile(f"[{spell(LETTERS).lower()}]+")
# Konjugacija and konjušar part at the second letter after the digraph.
_EVIDENCE = 4


class Tiles:
    def __init__(self, cyrillic_words: Iterable[str]) -> None:
        """Learns from headwords; any other word follows the one that it starts most like."""
        self._apart: dict[str, set[int]] = {}
        for word in cyrillic_words:
            try:
                tiles = split(word)
            except ForeignLetter:
                continue
            latin = spell(tiles).lower()
            if _DIGRAPH.search(latin):
                ends = {len(spell(tiles[:count])) for count in range(len(tiles))}
                apart = {at.start() for at in _DIGRAPH.finditer(latin) if at.start() + 1 in ends}
                self._apart.setdefault(latin, set()).update(apart)
        self._words = sorted(self._apart)

    def _is_apart(self, word: str, at: int) -> bool:
        place = bisect_left(self._words, word)
        if near := self._words[max(place - 1, 0) : place + 1]:
            shared, like = max((shared_start(word, other), other) for other in near)
            if shared >= min(at + _EVIDENCE, len(word), len(like)) and shared > at + 1:
                return at in self._apart[like]
        if (prefix := _PREFIXED.match(word)) and prefix.end() == at + 1:
            return True
        opening = next((len(p) for p in ("naj", "ne") if word.startswith(p)), 0)
        return 0 < opening <= at and self._is_apart(word[opening:], at - opening)

    def key(self, word: str) -> bytes:
        """The tiles of a lower-case Latin word, a byte each."""

        def tile(digraph: re.Match[str]) -> str:
            return digraph[0] if self._is_apart(word, digraph.start()) else _DOUBLE[digraph[0]]

        return _DIGRAPH.sub(tile, word).translate(_SINGLE).encode("ascii")
