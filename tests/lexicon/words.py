"""Every word of a graph."""

from collections.abc import Iterator

from lexicon.alphabet import Word
from lexicon.graph import Graph


def words_of(graph: Graph) -> Iterator[Word]:
    stack: list[tuple[Word, int]] = [((), graph.root())]
    while stack:
        word, node = stack.pop()
        if graph.is_word(node):
            yield word
        stack += [((*word, letter), child) for letter, child in reversed(graph.children(node))]
