"""From a word's readings to its verdict."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexicon.readings import Reading, Source, without_dialect
from lexicon.verdict import Case, Part, Reason, Verdict

GOOD_FORMS = frozenset({Reason.NOMINATIVE, Reason.INFINITIVE})
_DOUBTS = (
    Reason.PERHAPS_REFLEXIVE,
    Reason.REFLEXIVE_OR_PARTICIPLE,
    Reason.PARTICIPLE_OR_ADJECTIVE,
    Reason.COMPARATIVE_OR_ADJECTIVE,
    Reason.NAME_OR_NOUN,
    Reason.DOUBTFUL_PASSIVE,
    Reason.DOUBTFUL_SPELLING,
    Reason.DISPUTED,
)
_INFLECTED = (Reason.OTHER_CASE, Reason.FINITE, Reason.COMPARATIVE)
_ORDER = list(Reason)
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
    finding = _weighed(word, readings, readings, other_words)
    if finding.reason is Reason.NOMINATIVE and _is_far_fetched(word, finding.readings, readings):
        return finding._replace(verdict=Verdict.UNSURE, reason=Reason.DISPUTED)
    if finding.verdict is Verdict.NOT_PLAYABLE and _may_hide_a_noun(word, readings):
        shaped = [reading for reading in finding.readings if reading.grammar.like_a_noun]
        return Finding(Verdict.UNSURE, Reason.PERHAPS_NOUN, shaped) if shaped else finding
    return finding


def weigh_senses(
    word: str, senses: Sequence[Sequence[Reading]], other_words: Verdict
) -> Iterator[Finding]:
    """Each sense's own verdict, which keeps no doubt that the word's has settled."""
    readings = [reading for sense in senses for reading in sense]
    whole = weigh(word, readings, other_words).reason
    for sense in senses:
        finding = _weighed(word, sense, readings, other_words)
        if finding.reason is Reason.PERHAPS_NAME and whole is not Reason.PERHAPS_NAME:
            yield Finding(Verdict.NOT_PLAYABLE, Reason.NAME, finding.readings)
        elif finding.reason is not Reason.NO_GRAMMAR or whole is Reason.NO_GRAMMAR:
            yield finding


def _weighed(
    word: str, sense: Sequence[Reading], readings: Sequence[Reading], other_words: Verdict
) -> Finding:
    """`sense` is some of the word's `readings`. The rest can only cast doubt on it."""
    good = _good_sense(word, sense, readings)
    if good and good.verdict is Verdict.PLAYABLE:
        return good
    other = _of(sense, Reason.OTHER_WORD)
    if other and (not good or other_words is Verdict.PLAYABLE):
        return Finding(other_words, Reason.OTHER_WORD, other)
    return good or _no_good_sense(word, sense)


def _good_sense(word: str, sense: Sequence[Reading], readings: Sequence[Reading]) -> Finding | None:
    infinitives = _of(sense, Reason.INFINITIVE)
    if infinitives and not _of(readings, Reason.REFLEXIVE, Reason.PERHAPS_REFLEXIVE):
        return Finding(Verdict.PLAYABLE, Reason.INFINITIVE, infinitives)
    nominatives = _of(sense, Reason.NOMINATIVE)
    if nominatives and not _is_disputed(word, readings):
        return Finding(Verdict.PLAYABLE, Reason.NOMINATIVE, nominatives)
    if doubtful := _of(sense, *_DOUBTS):
        doubt = min((reading.grammar.form for reading in doubtful), key=_ORDER.index)
        return Finding(Verdict.UNSURE, doubt, _of(doubtful, doubt))
    return Finding(Verdict.UNSURE, Reason.DISPUTED, nominatives) if nominatives else None


def _is_disputed(word: str, readings: Sequence[Reading]) -> bool:
    """Apertium over-generates, so hunspell's contrary reading counts against it."""
    nominatives = _of(readings, Reason.NOMINATIVE)
    if any(not reading.tagged or reading.source is Source.CORRECTIONS for reading in nominatives):
        return False
    forms = {reading.grammar.form for reading in readings if not reading.tagged}
    if Reason.NO_GRAMMAR in forms:
        return False
    # A noun's headword was entered, not generated. A spell checker has no need to list radio.
    if any(reading.lemma == word and reading.grammar.part is Part.NOUN for reading in nominatives):
        return False
    return bool(forms - _CAPITALISED - {Reason.ABBREVIATION, *_DOUBTS})


def _is_far_fetched(word: str, good: Sequence[Reading], readings: Sequence[Reading]) -> bool:
    """One spell checker's ending makes it good, and Apertium knows it as another word's form.

    Granici is the dative of granica long before it is the plural of granik.
    """
    if len({reading.source for reading in good}) > 1:
        return False
    if any(reading.tagged or reading.lemma == word for reading in good):
        return False
    lemmas = {without_dialect(name) for reading in good for name in (reading.lemma, reading.also)}
    return any(
        reading.tagged and without_dialect(reading.lemma) not in lemmas
        for reading in _of(readings, *_INFLECTED)
    )


def _no_good_sense(word: str, readings: Sequence[Reading]) -> Finding:
    if reflexives := _of(readings, Reason.REFLEXIVE):
        return Finding(Verdict.NOT_PLAYABLE, Reason.REFLEXIVE, reflexives)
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
    # Marko is the name long before it is the vocative of marka.
    if any(reading.grammar.form is Reason.NAME and reading.lemma == word for reading in stated):
        stated = [reading for reading in stated if reading.grammar.cases != (Case.VOCATIVE,)]
    form = min((reading.grammar.form for reading in stated), key=_ORDER.index)
    agreeing = _of(forbidden, form) + (names if form is Reason.NAME else [])
    return Finding(Verdict.NOT_PLAYABLE, form, agreeing)


def _may_hide_a_noun(word: str, readings: Sequence[Reading]) -> bool:
    """Nobody plays a rare forbidden form on purpose, so the player may know a rarer noun."""
    return all(
        reading.grammar.like_a_noun
        or reading.grammar.form is Reason.NO_GRAMMAR
        or (reading.grammar.form in _CAPITALISED and not (reading.tagged and reading.lemma == word))
        for reading in readings
    )


def _hides_an_adverb(bare: Sequence[Reading], forbidden: Sequence[Reading]) -> bool:
    return any(reading.source is Source.HUNSPELL_SR for reading in bare) and not any(
        reading.source is Source.CORRECTIONS
        or reading.grammar.part in (Part.PRONOUN, Part.NUMERAL, Part.INTERJECTION)
        or reading.grammar.form in (Reason.VERBAL_ADVERB, Reason.ABBREVIATION)
        or (reading.tagged and reading.grammar.part is Part.VERB)
        for reading in forbidden
    )
