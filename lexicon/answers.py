"""What one control dictionary answers for a word."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from lexicon.alphabet import Word
from lexicon.entries import Entry
from lexicon.verdict import Judgement, Part, Verdict


class Known(NamedTuple):
    """What the bundled dictionary knows of a word: its verdict, and that of each sense."""

    word: Word
    whole: Judgement
    senses: list[Judgement]


class Basis(StrEnum):
    """What an answer rests on. Scripts see these values."""

    ABSENT = auto()
    # An exact list has the word.
    LISTED = auto()
    # The bundled grammar, as the answer's judgement tells it.
    GRAMMAR = auto()
    HEADWORD = auto()
    UNLABELLED_HEADWORD = auto()
    # The headword's entry gives this form.
    SPELLED_OUT = auto()
    BY_RULE = auto()
    OTHER_CASE_BY_RULE = auto()
    ONLY_WITH_SE = auto()
    CAPITAL = auto()
    OTHER_FORM = auto()
    # A spelling list has the word, but the bundled dictionary has not.
    EXISTS = auto()
    BY_OTHER_FORMS = auto()


@dataclass(frozen=True)
class Answer:
    """`entries` are those that it rests on. After a `final` one, no other dictionary counts."""

    verdict: Verdict
    basis: Basis
    entries: tuple[Entry, ...] = ()
    judgement: Judgement | None = None
    part: Part | None = None
    final: bool = False

    @property
    def listed(self) -> bool:
        return self.basis is not Basis.ABSENT
