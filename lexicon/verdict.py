"""What the judge says of a word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from lexicon.alphabet import Word


class Verdict(StrEnum):
    PLAYABLE = auto()
    NOT_PLAYABLE = auto()
    UNSURE = auto()


BEST_FIRST = (Verdict.PLAYABLE, Verdict.UNSURE, Verdict.NOT_PLAYABLE)


class Language(StrEnum):
    SERBIAN = "sr"
    CROATIAN = "hr"


class Part(StrEnum):
    """A part of speech. Of a word's equal readings, the earliest here is shown."""

    PRONOUN = auto()
    NUMERAL = auto()
    NOUN = auto()
    ADJECTIVE = auto()
    VERB = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    PARTICLE = auto()
    ADVERB = auto()
    INTERJECTION = auto()
    ABBREVIATION = auto()
    NAME = auto()


class Case(StrEnum):
    """The cases that are not good, in the order of the grammars."""

    GENITIVE = auto()
    DATIVE = auto()
    ACCUSATIVE = auto()
    VOCATIVE = auto()
    INSTRUMENTAL = auto()
    LOCATIVE = auto()


class Number(StrEnum):
    SINGULAR = auto()
    PLURAL = auto()


class Reason(StrEnum):
    """Why a word has its verdict. Of a word's forbidden forms, the earliest here is shown."""

    NOMINATIVE = auto()
    INFINITIVE = auto()

    OTHER_WORD = auto()

    REFLEXIVE = auto()
    OTHER_CASE = auto()
    PAST_PARTICIPLE = auto()
    FINITE = auto()
    VERBAL_ADVERB = auto()
    CLIPPED_INFINITIVE = auto()
    COMPARATIVE = auto()
    SUPERLATIVE = auto()
    INTERJECTION = auto()
    ABBREVIATION = auto()
    NAME = auto()

    PERHAPS_REFLEXIVE = auto()
    REFLEXIVE_OR_PARTICIPLE = auto()
    PARTICIPLE_OR_ADJECTIVE = auto()
    COMPARATIVE_OR_ADJECTIVE = auto()
    NAME_OR_NOUN = auto()
    DOUBTFUL_PASSIVE = auto()
    DOUBTFUL_SPELLING = auto()
    DISPUTED = auto()
    PERHAPS_NOUN = auto()
    PERHAPS_NAME = auto()
    NO_GRAMMAR = auto()
    UNKNOWN = auto()

    # Text that is not one word in the game's letters.
    PHRASE = auto()
    AFFIX = auto()
    FOREIGN_LETTER = auto()


@dataclass(frozen=True)
class Judgement:
    """`word` has the true tiles of a known word, and the typed tiles of any other.

    The `lemma` of a passive participle is its verb, though its `part` is the adjective.
    """

    verdict: Verdict
    word: Word
    reason: Reason = Reason.UNKNOWN
    lemma: str | None = None
    part: Part | None = None
    # Every case that fits in this number. The nominative is told by the reason.
    cases: tuple[Case, ...] = ()
    sources: tuple[str, ...] = ()
    number: Number | None = None
    passive: bool = False
    # The forbidden form that the word is known as, where the reason is PERHAPS_NOUN.
    known_as: Reason | None = None
    # In small Latin letters, the likeliest first: lep and lepi; spajan and spajati.
    headwords: tuple[str, ...] = ()
    find_neighbours: Callable[[], tuple[Word, ...]] = field(
        default=tuple, compare=False, repr=False
    )

    @property
    def known(self) -> bool:
        return bool(self.sources)

    @property
    def other_word(self) -> bool:
        """The verdict is the tournament's setting for adverbs and the like."""
        return self.reason is Reason.OTHER_WORD

    @cached_property
    def neighbours(self) -> tuple[Word, ...]:
        """Words that may have been meant. Searched for when first asked."""
        return self.find_neighbours()
