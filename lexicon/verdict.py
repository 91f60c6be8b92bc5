"""What the judge says of a word."""

from enum import StrEnum, auto


class Verdict(StrEnum):
    PLAYABLE = auto()
    NOT_PLAYABLE = auto()
    UNSURE = auto()
