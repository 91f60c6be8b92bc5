"""What one source says of a word, and how that is packed into the compiled file."""

from collections.abc import Iterable
from enum import IntEnum
from typing import AnyStr, NamedTuple

from lexicon.verdict import Case, Language, Part, Reason


class Source(IntEnum):
    """In order of trust: the first source to give a reading supplies its lemma."""

    CORRECTIONS = 0
    APERTIUM = 1
    APERTIUM_SR = 2
    APERTIUM_HR = 3
    HUNSPELL_SR = 4
    HUNSPELL_HR = 5


PACKAGES = {
    Source.CORRECTIONS: "corrections",
    Source.APERTIUM: "apertium-hbs-eng",
    Source.APERTIUM_SR: "apertium-hbs-eng",
    Source.APERTIUM_HR: "apertium-hbs-eng",
    Source.HUNSPELL_SR: "hunspell-sr",
    Source.HUNSPELL_HR: "hunspell-hr",
}
_SOURCES = {
    Language.SERBIAN: (Source.APERTIUM_SR, Source.HUNSPELL_SR),
    Language.CROATIAN: (Source.APERTIUM_HR, Source.HUNSPELL_HR),
}
CASE_ORDER = {case: rank for rank, case in enumerate([*Case, None])}


def sources_of(languages: Iterable[Language]) -> set[Source]:
    return {Source.CORRECTIONS, Source.APERTIUM}.union(*(_SOURCES[each] for each in languages))


class Grammar(NamedTuple):
    part: Part | None
    form: Reason
    case: Case | None = None


class Reading(NamedTuple):
    """The lemma is lower-case Latin, and empty where the source gives none."""

    source: Source
    lemma: str
    grammar: Grammar

    @property
    def tagged(self) -> bool:
        """The source states this grammar; hunspell's is inferred from a paradigm's shape."""
        return self.source < Source.HUNSPELL_SR


def shared_start(one: AnyStr, other: AnyStr) -> int:
    length = min(len(one), len(other))
    while not one.startswith(other[:length]):
        length -= 1
    return length


def lemma_edit(word: str, lemma: str) -> str:
    """A lemma as a change to its word, so that words which inflect alike share a record."""
    start = 3 if word.startswith("naj") and not lemma.startswith("naj") else 0
    rest = word[start:]
    kept = shared_start(rest, lemma)
    return f"{start},{len(rest) - kept},{lemma[kept:]}" if lemma else ",,"


def pack(readings: Iterable[tuple[Source, str, int]]) -> bytes:
    """Each reading is a source, a `lemma_edit` and an index into the file's grammars."""
    return ";".join(f"{source},{edit},{grammar}" for source, edit, grammar in readings).encode()


def unpack(word: str, record: bytes, grammars: list[Grammar]) -> list[Reading]:
    readings = []
    for packed in record.decode().split(";"):
        source, start, cut, ending, grammar = packed.split(",")
        lemma = word[int(start) : len(word) - int(cut)] + ending if start else ""
        readings.append(Reading(Source(int(source)), lemma, grammars[int(grammar)]))
    return readings
