"""Which kind of control dictionary a list most likely is, by its first entries."""

import re
from collections.abc import Sequence

from lexicon.alphabet import ONLY_ENGLISH, search_key, split
from lexicon.control import Kind
from lexicon.entries import Entry
from lexicon.judge import Judge
from lexicon.verdict import Reason, Verdict

# A club types a shorter list itself, and means exactly the words in it.
_LONG = 1000
_FEWEST_INFLECTED = 20
_ASKED = 300
_INFLECTED = (Reason.OTHER_CASE, Reason.FINITE, Reason.PAST_PARTICIPLE, Reason.VERBAL_ADVERB)
_BAN = re.compile("(?i)(?<![a-z])(?<!bez )(?:zabranjen|nedozvoljen|nedopusten|banned|forbidden)")


def tells_of_a_ban(title: str) -> bool:
    """Nothing in the words themselves shows that they are banned."""
    return bool(_BAN.search(search_key(title)))


def proposed_kind(entries: Sequence[Entry], *, english: bool) -> Kind:
    described = sum(bool(entry.printed or entry.meaning) for entry in entries)
    if 3 * described > len(entries):
        return Kind.HEADWORDS
    if english or len(entries) < _FEWEST_INFLECTED:
        return Kind.GOOD
    judge, known, inflected, derived = Judge(), 0, 0, 0
    for entry in entries[:: 1 + len(entries) // _ASKED]:
        found = judge.judge(split(entry.word, ONLY_ENGLISH))
        known += found.known
        inflected += found.verdict is Verdict.NOT_PLAYABLE and found.reason in _INFLECTED
        derived += found.verdict is Verdict.PLAYABLE and _is_derived(entry.word, found.lemma)
    if inflected >= _FEWEST_INFLECTED and 5 * inflected > known:
        return Kind.SPELLING
    return Kind.GOOD if len(entries) < _LONG or 4 * derived > known else Kind.HEADWORDS


def _is_derived(word: str, lemma: str | None) -> bool:
    """A plural or another gender. An adjective is listed with or without its -i."""
    return lemma is not None and word.lower() not in (lemma, lemma.removesuffix("i"))
