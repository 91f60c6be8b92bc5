"""A set of words as a minimal acyclic automaton (a DAWG), one byte a tile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexicon.alphabet import LETTERS

CODES = {letter: code for code, letter in enumerate(LETTERS)}


@dataclass(frozen=True)
class Arrays:
    """Node n owns the edges from `first[n]` up to `first[n + 1]`. The last node is the root."""

    labels: bytes
    targets: Sequence[int]
    first: Sequence[int]
    values: Sequence[int]


class Graph:
    """A node ends a word if its value has a bit of `mask`; a branch may hold no such word."""

    def __init__(self, arrays: Arrays, mask: int = -1) -> None:
        self._labels = arrays.labels
        self._targets = arrays.targets
        self._first = arrays.first
        self._values = arrays.values
        self._mask = mask

    def root(self) -> int:
        return len(self._values) - 1

    def follow(self, node: int, letter: str) -> int | None:
        # No edge has the label 255, so anything but a tile leads nowhere.
        edge = self._labels.find(CODES.get(letter, 255), self._first[node], self._first[node + 1])
        return None if edge < 0 else self._targets[edge]

    def children(self, node: int) -> list[tuple[str, int]]:
        """In the order of the Latin alphabet."""
        labels, targets = self._labels, self._targets
        edges = range(self._first[node], self._first[node + 1])
        return [(LETTERS[labels[edge]], targets[edge]) for edge in edges]

    def is_word(self, node: int) -> bool:
        return self._values[node] & self._mask != 0

    def value(self, node: int) -> int:
        return self._values[node]

    def walk(self, node: int, letters: Iterable[str]) -> int | None:
        for letter in letters:
            reached = self.follow(node, letter)
            if reached is None:
                return None
            node = reached
        return node
