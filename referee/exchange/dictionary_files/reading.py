"""What the reader of each format hands over."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lexicon.control import Kind
from lexicon.entries import Entry

# A line's or an article's number, its text, and its entries: none if it gave no word.
Found = tuple[int, str, list[Entry]]


class Reading(NamedTuple):
    """`share` tells how far `found` has got. `kind` is set where the format alone decides it."""

    found: Iterator[Found]
    share: Callable[[], float]
    kind: Kind | None = None
    title: str = ""
