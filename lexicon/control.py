"""Control dictionaries: the sources that a tournament rules by, asked in order."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lexicon.alphabet import Word, spell
from lexicon.verdict import Verdict


class Kind(StrEnum):
    GOOD = auto()


@dataclass(frozen=True)
class Control:
    """A word missing from a `complete` list is not good."""

    kind: Kind
    title: str
    version: str = ""
    complete: bool = False


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    source: Control | None = None


def advise(
    word: Word, controls: Sequence[Control], words_of: Callable[[Control], Container[str]]
) -> Advice:
    for control in controls:
        if spell(word) in words_of(control):
            return Advice(Verdict.PLAYABLE, control)
    complete = next((control for control in controls if control.complete), None)
    return Advice(Verdict.NOT_PLAYABLE if complete else Verdict.UNSURE, complete)
