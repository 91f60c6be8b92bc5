"""What one source says of a word, and how that is packed into the compiled file."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import AnyStr, NamedTuple

from lexicon.verdict import Case, Language, Number, Part, Reason


class Source(IntEnum):
    """In order of trust: the first source to give a reading supplies its lemma."""

    CORRECTIONS = 0
    APERTIUM = 1
    APERTIUM_SR = 2
    APERTIUM_HR = 3
    FREEDICT = 4
    HUNSPELL_SR = 5
    HUNSPELL_HR = 6


PACKAGES = {
    Source.CORRECTIONS: "corrections",
    Source.APERTIUM: "apertium-hbs-eng",
    Source.APERTIUM_SR: "apertium-hbs-eng",
    Source.APERTIUM_HR: "apertium-hbs-eng",
    Source.FREEDICT: "dict-freedict-hrv-eng",
    Source.HUNSPELL_SR: "hunspell-sr",
    Source.HUNSPELL_HR: "hunspell-hr",
}
_SOURCES = {
    Language.SERBIAN: (Source.APERTIUM_SR, Source.HUNSPELL_SR),
    Language.CROATIAN: (Source.APERTIUM_HR, Source.HUNSPELL_HR),
}
# A verb needs se in both languages or in neither, so FreeDict speaks for both.
_SHARED = {Source.CORRECTIONS, Source.APERTIUM, Source.FREEDICT}


def sources_of(languages: Iterable[Language]) -> set[Source]:
    return _SHARED.union(*(_SOURCES[each] for each in languages))


class Grammar(NamedTuple):
    """`like_a_noun` marks a seldom used form that has the shape of a noun's headword."""

    part: Part | None
    form: Reason
    cases: tuple[Case, ...] = ()
    number: Number | None = None
    passive: bool = False
    like_a_noun: bool = False


class Reading(NamedTuple):
    """The lemma is lower-case Latin, and empty where the source gives none.

    `also` is a second headword: an adjective's definite form, or a passive participle's verb.
    """

    source: Source
    lemma: str
    grammar: Grammar
    also: str = ""

    @property
    def tagged(self) -> bool:
        """The source states this grammar; hunspell's is inferred from a paradigm's shape."""
        return self.source < Source.HUNSPELL_SR


def without_dialect(word: str) -> str:
    """Equal for a word's ekavian and ijekavian spellings: lep and lijep, deo and dio."""
    return word.replace("ije", "e").replace("je", "e").replace("io", "eo")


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


def _edited(word: str, start: str, cut: str, ending: str) -> str:
    return word[int(start) : len(word) - int(cut)] + ending if start else ""


def pack(word: str, readings: Iterable[Reading], grammars: Mapping[Grammar, int]) -> bytes:
    """`grammars` gives each grammar's place in the file's list of them."""
    packed = [
        f"{source},{grammars[grammar]},{lemma_edit(word, lemma)}"
        + (f",{lemma_edit(lemma, also)}" if also else "")
        for source, lemma, grammar, also in readings
    ]
    return ";".join(sorted(packed)).encode()


def unpack(word: str, record: bytes, grammars: list[Grammar]) -> list[Reading]:
    readings = []
    for packed in record.decode().split(";"):
        source, grammar, *edits = packed.split(",")
        lemma = _edited(word, *edits[:3])
        also = _edited(lemma, *edits[3:]) if edits[3:] else ""
        readings.append(Reading(Source(int(source)), lemma, grammars[int(grammar)], also))
    return readings
