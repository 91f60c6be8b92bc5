"""Control dictionaries: the sources that a tournament rules by."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    GOOD = auto()


@dataclass(frozen=True)
class Control:
    """A word missing from a `complete` list is not good."""

    kind: Kind
    title: str
    version: str = ""
    complete: bool = False
