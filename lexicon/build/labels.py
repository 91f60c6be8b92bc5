"""Reads the model-labelled lists in lexicon/data."""

from collections.abc import Mapping

from lexicon.build.packages import BuildError
from lexicon.compiled import BUNDLED

Labels = Mapping[str, frozenset[str]]
"""The words under each label."""


def text_of(name: str) -> str:
    return BUNDLED.with_name(name).read_text("utf-8")


def read(name: str) -> Labels:
    return parse(name, text_of(name))


def parse(name: str, text: str) -> Labels:
    """`[label]` heads lines of words. No word may have two labels in one list."""
    labels: dict[str, list[str]] = {}
    words = None
    seen = set()
    for number, line in enumerate(text.splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line.startswith("["):
            words = labels.setdefault(line.strip("[]"), [])
            continue
        for word in line.split():
            if words is None or word in seen:
                raise BuildError(f"{name}, line {number}: {word} needs exactly one label")
            words.append(word)
            seen.add(word)
    return {label: frozenset(words) for label, words in labels.items()}
