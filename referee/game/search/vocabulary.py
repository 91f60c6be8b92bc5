"""The words that an analysis may offer: a dictionary, amended by the club's own lists."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property

from lexicon import search
from lexicon.alphabet import ForeignLetter, Word, spell, split_normalised
from lexicon.build.minimise import minimise
from lexicon.graph import CODES, Graph


def graph_of(words: Iterable[Word]) -> Graph:
    keys = {bytes(CODES[letter] for letter in word) for word in words if word}
    return Graph(minimise((key, 1) for key in sorted(keys)))


class Vocabulary:
    """`listed` holds spellings in Latin capitals, each with whether it is good."""

    def __init__(self, playable: Graph, listed: Mapping[str, bool] | None = None) -> None:
        self._playable = playable
        self._listed = listed or {}

    @cached_property
    def graphs(self) -> tuple[Graph, ...]:
        """Every good word is in one of these, and so are the banned ones of the dictionary."""
        added = []
        for text, good in self._listed.items():
            with suppress(ForeignLetter):
                if good and not search.find(self._playable, word := split_normalised(text)):
                    added.append(word)
        return (self._playable, graph_of(added)) if added else (self._playable,)

    def banned(self, word: Word) -> bool:
        return not self._listed.get(spell(word), True)

    def good(self, word: Word) -> bool:
        listed = self._listed.get(spell(word))
        return search.find(self._playable, word) is not None if listed is None else listed
