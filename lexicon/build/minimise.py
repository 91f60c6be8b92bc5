"""Builds a minimal graph from sorted words in one pass (Daciuk's incremental method)."""

from array import array
from collections.abc import Iterable

from lexicon.graph import Arrays
from lexicon.readings import shared_start


def minimise(words: Iterable[tuple[bytes, int]]) -> Arrays:
    """`words` are distinct keys in ascending order, each with a value above zero."""
    labels = bytearray()
    targets, first, values = array("I"), array("I", [0]), array("I")
    numbers: dict[tuple[int, ...], int] = {}
    # The open nodes along the last key. Each is its value, then a label and a target per edge.
    path = [[0]]
    last = b""

    def store(node: list[int]) -> None:
        values.append(node[0])
        labels.extend(node[1::2])
        targets.extend(node[2::2])
        first.append(len(labels))

    def close(depth: int) -> None:
        for at in range(len(last) - 1, depth - 1, -1):
            node = path.pop()
            number = numbers.setdefault(tuple(node), len(values))
            if number == len(values):
                store(node)
            path[-1] += (last[at], number)

    for key, value in words:
        if key <= last:
            raise ValueError("the keys must be distinct, sorted and not empty")
        shared = shared_start(key, last)
        close(shared)
        path += [[0] for _ in key[shared:]]
        path[-1][0] = value
        last = key
    close(0)
    store(path[0])
    return Arrays(bytes(labels), targets, first, values)
