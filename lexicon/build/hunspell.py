"""Reads hunspell's .dic and .aff files, as far as the two pinned dictionaries use the format."""

import re
from collections.abc import Iterator
from pathlib import Path


class Hunspell:
    def __init__(self, affixes: str, words: str) -> None:
        self._words = words
        self._aliases: list[str] = []
        self._suffixes: dict[str, list[tuple[str, str, re.Pattern[str] | None]]] = {}
        for kind, *fields in filter(None, map(str.split, affixes.splitlines())):
            if kind == "AF":
                # The first line is a count, which suits aliases that are numbered from 1.
                self._aliases.append(fields[0])
            elif kind == "SFX" and fields[0] not in self._suffixes:
                self._suffixes[fields[0]] = []
            elif kind == "SFX":
                strip, add = ("" if field == "0" else field for field in fields[1:3])
                condition = re.compile(fields[3] + "$") if fields[3:] else None
                self._suffixes[fields[0]].append((strip, add, condition))

    @classmethod
    def read(cls, stem: Path) -> "Hunspell":
        return cls(*(stem.with_suffix(end).read_text("utf-8") for end in (".aff", ".dic")))

    def entries(self) -> Iterator[tuple[str, list[str]]]:
        """Each headword with its flags, in the file's order."""
        for line in filter(str.strip, self._words.splitlines()[1:]):
            word, _, flags = line.split()[0].partition("/")
            if not flags:
                yield word, []
            elif self._aliases:
                yield word, re.findall("..", self._aliases[int(flags)])
            else:
                yield word, flags.split(",")

    def forms(self, word: str, flag: str) -> list[str]:
        return [
            word[: len(word) - len(strip)] + add
            for strip, add, condition in self._suffixes.get(flag, ())
            if word.endswith(strip) and (condition is None or condition.search(word))
        ]
