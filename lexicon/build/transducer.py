"""Walks one of Apertium's transducers, as `lt-print -H` prints it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter

REPAIRS = str.maketrans({"е": "e", "а": "a", "ј": "j", "ǌ": "nj", "ﬂ": "fl", "~": ""})
_EMPTY = ("@0@", "ε")
# Phrases, and the pre- forms that it makes of every adjective, whether they exist or not.
_SKIPPED = ("@_SPACE_@", " ", "<ssup>")


def paths(printed: str) -> Iterator[tuple[str, str]]:
    """Each analysis with its form."""
    for section in printed.split("--\n"):
        yield from _paths(section)


def _paths(section: str) -> Iterator[tuple[str, str]]:
    arcs: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    finals = set()
    for line in section.splitlines():
        state, *fields = line.split("\t")
        if len(fields) < 3:
            finals.add(state)
        elif fields[1] not in _SKIPPED and fields[2] not in _SKIPPED:
            target, read, written = ("" if field in _EMPTY else field for field in fields[:3])
            arcs[state].append((target, read, written.translate(REPAIRS)))
    try:
        TopologicalSorter({state: [arc[0] for arc in out] for state, out in arcs.items()}).prepare()
    except CycleError:
        # Numbers and the like, of which there is no end.
        return

    @cache
    def endings(state: str) -> list[tuple[str, str]]:
        found = [("", "")] if state in finals else []
        for target, read, written in arcs[state]:
            found += [(read + analysis, written + form) for analysis, form in endings(target)]
        return found

    # Stems are walked and only endings remembered, which keeps the memory small.
    stack = [("0", "", "")]
    while stack:
        state, analysis, form = stack.pop()
        if "<" in analysis:
            yield from ((analysis + tags, form + ending) for tags, ending in endings(state))
        else:
            stack += [(to, analysis + read, form + written) for to, read, written in arcs[state]]
