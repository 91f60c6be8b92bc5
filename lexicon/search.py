"""Searches of a graph of words: by spelling, pattern, rack and likeness."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain

from lexicon.alphabet import LETTERS, Word, spell
from lexicon.graph import Graph

JOKER = "?"
SHORTEST = 3

# The tiles that a run of typed characters may stand for.
_Choices = Mapping[str, tuple[str, ...]]
_EXACT: _Choices = {letter: (letter,) for letter in LETTERS}
_LOOSE = {
    **_EXACT,
    **dict.fromkeys("CČĆ", ("C", "Č", "Ć")),
    **dict.fromkeys("SŠ", ("S", "Š")),
    **dict.fromkeys("ZŽ", ("Z", "Ž")),
    "D": ("D", "Đ"),
    "Đ": ("Đ", "D", "DŽ"),
    "DŽ": ("DŽ", "Đ"),
    "DZ": ("DŽ",),
    "DJ": ("Đ",),
}


def _spelled(graph: Graph, text: str, choices: _Choices) -> Iterator[tuple[Word, int]]:
    stack: list[tuple[int, Word, int]] = [(0, (), graph.root())]
    while stack:
        at, word, node = stack.pop()
        if at == len(text):
            if graph.is_word(node):
                yield word, node
            continue
        for end in range(at + 1, min(at + 2, len(text)) + 1):
            for letter in reversed(choices.get(text[at:end], ())):
                if (child := graph.follow(node, letter)) is not None:
                    stack.append((end, (*word, letter), child))


def find(graph: Graph, word: Word) -> tuple[Word, int] | None:
    """The true tiles and the last node of a word, however its digraphs were split."""
    return next(_spelled(graph, spell(word), _EXACT), None)


def matches(graph: Graph, pattern: Word) -> Iterator[Word]:
    """In the alphabet's order. A joker is a whole tile, never half of a digraph."""
    text = spell(pattern)
    # Many beginnings meet at one node, so a dead end is searched only once.
    dead: set[tuple[int, int]] = set()

    def endings(at: int, node: int) -> Iterator[Word]:
        if at == len(text):
            if graph.is_word(node):
                yield ()
            return
        if text[at] == JOKER:
            steps = [(letter, child, at + 1) for letter, child in graph.children(node)]
        else:
            runs = dict.fromkeys((text[at], text[at : at + 2]))
            reached = ((run, graph.follow(node, run)) for run in runs)
            steps = [(run, child, at + len(run)) for run, child in reached if child is not None]
        for letter, child, end in steps:
            if (end, child) not in dead:
                fruitless = True
                for ending in endings(end, child):
                    fruitless = False
                    yield (letter, *ending)
                if fruitless:
                    dead.add((end, child))

    return endings(0, graph.root())


def anagrams(graph: Graph, rack: Word) -> list[Word]:
    """Longest first, then in the alphabet's order."""
    left = Counter(rack)
    letters = [letter for letter in LETTERS if letter in left]
    found: list[Word] = []

    def extend(word: Word, node: int, jokers: int) -> None:
        if len(word) >= SHORTEST and graph.is_word(node):
            found.append(word)
        if jokers:
            steps = graph.children(node)
        else:
            reached = ((letter, graph.follow(node, letter)) for letter in letters if left[letter])
            steps = [(letter, child) for letter, child in reached if child is not None]
        for letter, child in steps:
            # A real tile is never worse than a joker, so each word is reached once.
            if left[letter]:
                left[letter] -= 1
                extend((*word, letter), child, jokers)
                left[letter] += 1
            else:
                extend((*word, letter), child, jokers - 1)

    extend((), graph.root(), left[JOKER])
    return sorted(found, key=len, reverse=True)


def diacritic_variants(graph: Graph, word: Word) -> list[Word]:
    """Other words that differ only in diacritics, the fewest changes first."""
    text = spell(word)
    found = [other for other, _ in _spelled(graph, text, _LOOSE) if spell(other) != text]
    return sorted(found, key=lambda other: sum(a != b for a, b in zip(other, word, strict=False)))


def one_edit_away(graph: Graph, word: Word) -> list[Word]:
    """Words with two tiles swapped, or else one changed, dropped or added."""
    found: tuple[list[Word], ...] = ([], [], [], [])
    swapped, changed, dropped, added = found

    def keep(kind: list[Word], head: Word, node: int, tail: Word) -> None:
        end = graph.walk(node, tail)
        if end is not None and graph.is_word(end) and head + tail != word:
            kind.append(head + tail)

    node: int | None = graph.root()
    for at in range(len(word) + 1):
        if node is None:
            break
        head, rest = word[:at], word[at:]
        keep(swapped, head, node, rest[1:2] + rest[:1] + rest[2:])
        keep(dropped, head, node, rest[1:])
        for letter, child in graph.children(node):
            keep(added, (*head, letter), child, rest)
            if rest:
                keep(changed, (*head, letter), child, rest[1:])
        node = graph.walk(node, rest[:1])
    return list(dict.fromkeys(chain(*found)))
