"""Help with a printed dictionary: which headword to open, and what must be true of it."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from lexicon import inflection
from lexicon.alphabet import spell
from lexicon.answers import Known
from lexicon.entries import Entry
from lexicon.verdict import BEST_FIRST, Judgement, Part, Reason, Verdict

MOST_HINTS = 3
_ADJECTIVE_FORM = re.compile(".{2,}(?:[SČŠĆ]K|[^AEIOUR]N|LJIV|AST|ČJ)[AEIO]")
_OWN_HEADWORD = re.compile(".*(?:A|NJE|ŠTE|[^I]JE|[^AEIOU]|O|U)")
_PASSIVE = re.compile("(?:(.{3,}A)N|(.{2,}NU)T)[AEIO]?")
_UNHEARD_OF = re.compile(".*(?:[^AEIOURNSŠZŽ][TD]A[CK]|[ČĆĐJŠŽ]O)")
_FINAL_PAIRS = frozenset("ST ŠT ZD ŽD NT ND NG NK KT PT FT LT LD LF LM KS NS MP MB PS".split())  # noqa: SIM905
_OF_AN_INFINITIVE = frozenset(
    {Reason.INFINITIVE, Reason.REFLEXIVE, Reason.PERHAPS_REFLEXIVE, Reason.REFLEXIVE_OR_PARTICIPLE}
)


class Need(StrEnum):
    """What the headword must be, for the word to be good. Scripts see these values."""

    NOUN = auto()
    ADJECTIVE = auto()
    NOUN_OR_ADJECTIVE = auto()
    VERB = auto()
    TRANSITIVE_VERB = auto()
    PRONOUN = auto()
    NUMERAL = auto()
    # The tournament counts adverbs and the like as good.
    ANY_WORD = auto()
    # It is a forbidden form of one word, so it is good only as another.
    OWN_ENTRY = auto()


_NEEDS = {
    Part.NOUN: Need.NOUN,
    Part.ADJECTIVE: Need.ADJECTIVE,
    Part.VERB: Need.VERB,
    Part.PRONOUN: Need.PRONOUN,
    Part.NUMERAL: Need.NUMERAL,
}


class Hint(NamedTuple):
    """The headword is spelled in Latin capitals."""

    headword: str
    need: Need


def hints(known: Known) -> list[Hint]:
    """The likeliest first. There is always one, since any word may be a headword itself."""
    text = spell(known.word)
    senses = sorted(known.senses, key=lambda sense: sense.lemma != known.whole.lemma)
    senses.sort(key=lambda sense: BEST_FIRST.index(sense.verdict))
    found = [hint for sense in senses for hint in _of_sense(text, sense)]
    if known.whole.verdict is not Verdict.PLAYABLE and known.whole.reason is not Reason.REFLEXIVE:
        guessed = list(_by_ending(text))
        if known.whole.known:
            # It is good only through a headword that no source has, so one guess will do.
            guessed = [hint for hint in guessed if hint.need is not Need.VERB][:1]
            guessed = [hint for hint in guessed if not found or hint.headword == text]
        found += guessed
    needs: dict[str, Need] = {}
    for headword, need in found:
        both = {need, needs.get(headword)} == {Need.NOUN, Need.ADJECTIVE}
        needs[headword] = Need.NOUN_OR_ADJECTIVE if both else needs.get(headword, need)
    if known.whole.verdict is Verdict.NOT_PLAYABLE and needs.get(text, Need.VERB) is not Need.VERB:
        needs[text] = Need.OWN_ENTRY
    return [Hint(*each) for each in needs.items()][:MOST_HINTS] or [Hint(text, Need.NOUN)]


def _of_sense(text: str, sense: Judgement) -> Iterator[Hint]:
    if sense.reason in _OF_AN_INFINITIVE:
        yield Hint(text, Need.VERB)
    elif sense.other_word and sense.verdict is Verdict.PLAYABLE:
        yield Hint(text, Need.ANY_WORD)
    elif sense.reason is Reason.COMPARATIVE_OR_ADJECTIVE:
        yield Hint(text[:-1] + "I", Need.ADJECTIVE)
    elif sense.reason is Reason.PARTICIPLE_OR_ADJECTIVE:
        masculine = next((head for head in sense.headwords if head.endswith("o")), None)
        guesses = (
            head
            for head in inflection.possible_headwords(text)
            if head[-2:] in ("AO", "EO", "IO", "UO")
        )
        yield Hint(masculine.upper() if masculine else next(guesses, text), Need.ADJECTIVE)
    elif sense.headwords and sense.part in _NEEDS and _is_good_form(sense):
        first, *others = (head.upper() for head in sense.headwords)
        verbs = [head for head in (first, *others) if inflection.INFINITIVE.fullmatch(head)]
        passive = sense.part is Part.ADJECTIVE and verbs and verbs[0] != text
        if not (passive and first in verbs):
            yield Hint(first, _NEEDS[sense.part])
        if passive:
            yield Hint(verbs[0], Need.TRANSITIVE_VERB)


def _is_good_form(sense: Judgement) -> bool:
    """A doubted form of a verb or another case is good only as some other word."""
    doubted = sense.verdict is Verdict.UNSURE and sense.part is not Part.VERB and not sense.cases
    return sense.verdict is Verdict.PLAYABLE or doubted


def _by_ending(text: str) -> Iterator[Hint]:
    if inflection.INFINITIVE.fullmatch(text):
        yield Hint(text, Need.VERB)
    adjectives = _leading_to(text, Part.ADJECTIVE)
    if _ADJECTIVE_FORM.fullmatch(text):
        yield from (Hint(head, Need.ADJECTIVE) for head in adjectives[:2])
        if text.endswith("I"):
            yield Hint(text, Need.ADJECTIVE)
    itself = Hint(text, Need.NOUN)
    if not text.endswith(tuple("AEIU")) and inflection.MAYBE_ADJECTIVE.fullmatch(text):
        itself = Hint(text, Need.NOUN_OR_ADJECTIVE)
    if _OWN_HEADWORD.fullmatch(text):
        yield itself
    yield from (Hint(head, Need.NOUN) for head in _leading_to(text, Part.NOUN)[:2])
    if passive := _PASSIVE.fullmatch(text):
        yield Hint(f"{passive[1] or passive[2]}TI", Need.TRANSITIVE_VERB)
    yield itself
    yield from (Hint(head, Need.ADJECTIVE) for head in adjectives)


def _leading_to(text: str, part: Part) -> list[str]:
    """The headwords of which the word is surely a good form, if they are of that part of speech."""
    heads = [
        head
        for head in inflection.possible_headwords(text)
        if (text, part, True) in inflection.good_forms(Entry(head, part=part))
        and _can_be_said(head)
        and not _UNHEARD_OF.fullmatch(head)
        and (part is Part.NOUN or _is_adjective_like(head))
    ]
    # A long plural is likelier than a noun in -ov, and a fleeting A than a lost consonant.
    return sorted(heads, key=len)


def _can_be_said(head: str) -> bool:
    """Few words end in two consonants, and none in most such pairs."""
    tail = re.sub("[LN]J$", "J", head)[-2:]
    return bool(set(tail) & set("AEIOU")) or tail[0] == "R" or tail in _FINAL_PAIRS


def _is_adjective_like(head: str) -> bool:
    if head.endswith("I"):
        return bool(re.fullmatch(".*(?:[SČŠĆ]K|[^AEIOU][NJ])I", head))
    return not head.endswith(("SAK", "ČAK", "ŠAK", "ĆAK", "TAK")) and bool(
        inflection.MAYBE_ADJECTIVE.fullmatch(head)
    )
