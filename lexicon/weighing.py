"""From a word's readings to its verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from lexicon.readings import Reading, Source
from lexicon.verdict import Part, Reason, Verdict

GOOD_FORMS = frozenset({Reason.NOMINATIVE, Reason.INFINITIVE})
_CAPITALISED = frozenset({Reason.NAME, Reason.PERHAPS_NAME})


class Finding(NamedTuple):
    """`readings` are those that the verdict rests on."""

    verdict: Verdict
    reason: Reason
    readings: Sequence[Reading]


def _of(readings: Sequence[Reading], *forms: Reason) -> list[Reading]:
    return [reading for reading in readings if reading.grammar.form in forms]


def weigh(word: str, readings: Sequence[Reading], other_words: Verdict) -> Finding:
    """One good sense is enough, and a doubtful one outweighs any that is forbidden."""
    good = _good_sense(word, readings)
    if good and good.verdict is Verdict.PLAYABLE:
        return good
    other = _of(readings, Reason.OTHER_WORD)
    if other and (not good or other_words is Verdict.PLAYABLE):
        return Finding(other_words, Reason.OTHER_WORD, other)
    return good or _no_good_sense(word, readings)


def _good_sense(word: str, readings: Sequence[Reading]) -> Finding | None:
    nominatives = _of(readings, Reason.NOMINATIVE)
    infinitives = _of(readings, Reason.INFINITIVE)
    reflexives = _of(readings, Reason.REFLEXIVE)
    findings = []
    if reflexives and not any(reading.tagged for reading in infinitives):
        # Apertium's list of reflexive verbs has errors, so the referee decides.
        findings.append(Finding(Verdict.UNSURE, Reason.REFLEXIVE, reflexives))
    elif infinitives:
        findings.append(Finding(Verdict.PLAYABLE, Reason.INFINITIVE, infinitives))
    if nominatives and (found := _nominative(word, nominatives, readings)):
        findings.append(found)
    if doubtful := _of(readings, Reason.DISPUTED):
        findings.append(Finding(Verdict.UNSURE, Reason.DISPUTED, doubtful))
    return min(findings, key=lambda found: found.verdict is Verdict.UNSURE, default=None)


def _nominative(
    word: str, nominatives: Sequence[Reading], readings: Sequence[Reading]
) -> Finding | None:
    tagged = [reading for reading in nominatives if reading.tagged]
    if not tagged:
        participles = _of(readings, Reason.PAST_PARTICIPLE)
        if participles and _only_participles(nominatives):
            # hunspell-hr declines participles merely to get their forms: pronašli, privukli.
            source, lemma, _ = nominatives[0]
            if source is Source.HUNSPELL_HR and lemma.endswith("li") and participles[0].tagged:
                return None
            return Finding(Verdict.UNSURE, Reason.PARTICIPLE_OR_ADJECTIVE, participles)
    elif len(tagged) == len(nominatives) and _is_disputed(word, tagged, readings):
        return Finding(Verdict.UNSURE, Reason.DISPUTED, nominatives)
    return Finding(Verdict.PLAYABLE, Reason.NOMINATIVE, nominatives)


def _is_disputed(word: str, tagged: Sequence[Reading], readings: Sequence[Reading]) -> bool:
    """Apertium over-generates, so hunspell's contrary reading counts against it."""
    inferred = [reading for reading in readings if not reading.tagged]
    forms = {reading.grammar.form for reading in inferred}
    if tagged[0].source is Source.CORRECTIONS or forms & {Reason.NO_GRAMMAR, Reason.DISPUTED}:
        return False
    # It has some names in lower case as well: slovenac.
    names = {reading.lemma for reading in _of(inferred, Reason.NAME)}
    if all(reading.lemma in names and reading.grammar.part is Part.NOUN for reading in tagged):
        return True
    # A noun's headword was entered, not generated. A spell checker has no need to list radio.
    if any(reading.lemma == word and reading.grammar.part is Part.NOUN for reading in tagged):
        return False
    return bool(forms - _CAPITALISED - {Reason.ABBREVIATION})


def _only_participles(nominatives: Sequence[Reading]) -> bool:
    """Spell checkers decline some past participles (počeo) just as they do adjectives (zreo)."""
    return len({reading.source for reading in nominatives}) == 1 and all(
        reading.grammar.part is Part.ADJECTIVE and reading.lemma.endswith(("o", "li"))
        for reading in nominatives
    )


def _no_good_sense(word: str, readings: Sequence[Reading]) -> Finding:
    bare = _of(readings, Reason.NO_GRAMMAR)
    names = _of(readings, Reason.PERHAPS_NAME)
    forbidden = [reading for reading in readings if reading not in bare and reading not in names]
    common = [reading for reading in forbidden if reading.grammar.form is not Reason.NAME]
    # hunspell-sr leaves adverbs bare; hunspell-hr also irregular forms, which others explain.
    if bare and (not common or _hides_an_adverb(bare, common)):
        return Finding(Verdict.UNSURE, Reason.NO_GRAMMAR, bare)
    # A spell checker's name may be a common noun too (Kerber, kerber); Apertium's settles it.
    if not common and all(not reading.tagged and reading.lemma == word for reading in forbidden):
        return Finding(Verdict.UNSURE, Reason.PERHAPS_NAME, names + forbidden)
    stated = [reading for reading in forbidden if reading.tagged] or forbidden
    form = min((reading.grammar.form for reading in stated), key=list(Reason).index)
    agreeing = _of(forbidden, form) + (names if form is Reason.NAME else [])
    return Finding(Verdict.NOT_PLAYABLE, form, agreeing)


def _hides_an_adverb(bare: Sequence[Reading], forbidden: Sequence[Reading]) -> bool:
    return any(reading.source is Source.HUNSPELL_SR for reading in bare) and not any(
        reading.source is Source.CORRECTIONS
        or reading.grammar.part in (Part.PRONOUN, Part.NUMERAL, Part.INTERJECTION)
        or reading.grammar.form in (Reason.VERBAL_ADVERB, Reason.ABBREVIATION)
        or (reading.tagged and reading.grammar.part is Part.VERB)
        for reading in forbidden
    )
