"""A list's entries in sorted, compressed blocks, so that a look-up reads only one or two."""

import hashlib
import re
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from lexicon.entries import Entry, Trait
from lexicon.verdict import Part

# In characters. A block is closed once it is past this, but never between homographs.
_FULL = 12_000
_MOST_HOMOGRAPHS, _LONGEST_FIELD = 30, 2_000
# In bytes, and more than those limits allow. Another club's file may hold anything.
_LARGEST = 2**21
# Higher levels take twice as long, and save a few per cent.
_EFFORT = 4
_SPELLING = re.compile("[A-ZČĆĐŠŽ]*")


class DamagedBlock(ValueError):
    pass


class Block(NamedTuple):
    """Both have a line for each entry. They are apart since a search needs only the words."""

    words: bytes
    details: bytes


class Packed(NamedTuple):
    """`size` counts distinct words, and `starts` has the first word of each block."""

    version: str
    size: int
    starts: list[str]
    blocks: list[Block]


def _details(entry: Entry) -> str:
    fields = (
        entry.printed,
        entry.meaning,
        entry.part or "",
        f"{entry.traits:d}" if entry.traits else "",
        entry.genitive,
        " ".join(entry.nominatives),
    )
    line = "\t".join([field[:_LONGEST_FIELD] for field in fields])
    if "\n" in line or line.count("\t") >= len(fields):
        raise ValueError(f"the entry of {entry.word} is not on one line")
    return line.rstrip("\t")


def _entry(word: str, details: str) -> Entry:
    printed, meaning, part, traits, genitive, nominatives, *_ = (details + "\t" * 5).split("\t")
    try:
        grammar = Part(part) if part else None, Trait(int(traits or 0))
    except ValueError as error:
        raise DamagedBlock(word) from error
    return Entry(word, printed, meaning, *grammar, genitive, tuple(nominatives.split()))


def _runs(entries: Iterable[Entry]) -> Iterator[tuple[list[str], list[str]]]:
    words: list[str] = []
    details: list[str] = []
    length, last = 0, ""
    for word, homographs in groupby(entries, attrgetter("word")):
        if word <= last:
            raise ValueError("the entries must be sorted by word")
        last = word
        for entry in islice(homographs, _MOST_HOMOGRAPHS):
            words.append(word)
            details.append(_details(entry))
            length += len(word) + len(details[-1]) + 2
        if length > _FULL:
            yield words, details
            words, details, length = [], [], 0
    if words:
        yield words, details


def pack(entries: Iterable[Entry]) -> Packed:
    """`entries` are sorted by word. The same ones give the same version."""
    content, size, starts, blocks = hashlib.sha256(), 0, [], []
    for words, details in _runs(entries):
        texts = ["\n".join(lines).encode() for lines in (words, details)]
        content.update(b"\0".join([*texts, b""]))
        size += len(set(words))
        starts.append(words[0])
        blocks.append(Block(*(zlib.compress(text, _EFFORT) for text in texts)))
    return Packed(content.hexdigest()[:12], size, starts, blocks)


def lines_of(data: bytes) -> list[str]:
    opener = zlib.decompressobj()
    try:
        text = opener.decompress(data, _LARGEST).decode()
    except (zlib.error, UnicodeDecodeError) as error:
        raise DamagedBlock from error
    if not opener.eof:
        raise DamagedBlock
    return text.split("\n")


def entries_of(block: Block, wanted: Iterable[str] | None = None) -> list[Entry]:
    """All of them, or those of the `wanted` words."""
    words = lines_of(block.words)
    places: Sequence[int] = range(len(words))
    if wanted is not None:
        spans = (range(bisect_left(words, w), bisect_right(words, w)) for w in wanted)
        places = [place for span in spans for place in span]
    if not places:
        return []
    details = lines_of(block.details)
    if len(details) != len(words):
        raise DamagedBlock
    return [_entry(words[place], details[place]) for place in places]


def check(block: Block, start: str) -> None:
    """Raises unless it is as `pack` would have made it."""
    words = [entry.word for entry in entries_of(block)]
    if words[0] != start or words != sorted(words) or not all(map(_SPELLING.fullmatch, words)):
        raise DamagedBlock(start)


def by_block(starts: Sequence[str], words: Iterable[str]) -> dict[int, list[str]]:
    """The number of each block that may hold some of the words, with those words."""
    found: dict[int, list[str]] = {}
    for word in sorted(words):
        if number := bisect_right(starts, word):
            found.setdefault(number - 1, []).append(word)
    return found
