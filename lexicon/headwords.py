"""A dictionary of headwords: a word is good if it is a good form of one of them."""

from collections.abc import Iterator
from dataclasses import replace

from lexicon import inflection
from lexicon.alphabet import ONLY_ENGLISH, spell, split_normalised
from lexicon.answers import Answer, Basis, Known
from lexicon.entries import Entries, Entry, Trait
from lexicon.judge import Judge
from lexicon.verdict import BEST_FIRST, Judgement, Part, Reason, Verdict

DECLINED = frozenset({Part.NOUN, Part.ADJECTIVE, Part.PRONOUN, Part.NUMERAL})
OTHER_WORDS = frozenset({Part.ADVERB, Part.PREPOSITION, Part.CONJUNCTION, Part.PARTICLE})
_COMPARED = frozenset({Reason.COMPARATIVE, Reason.SUPERLATIVE})
# Dictionaries give such words entries of their own, so being listed does not make them nouns.
_LISTED_ANYWAY = _COMPARED | {
    Reason.OTHER_WORD,
    Reason.INTERJECTION,
    Reason.ABBREVIATION,
    Reason.REFLEXIVE,
    Reason.VERBAL_ADVERB,
    Reason.NO_GRAMMAR,
}
_NAMES = frozenset({Reason.NAME, Reason.PERHAPS_NAME, Reason.NAME_OR_NOUN})
_INFLECTED = ("OM", "EM", "AM", "IM", "AMA", "IMA", "OG", "OGA", "EG", "IH", "OJ", "U", "MO", "TE")


def answer(known: Known, entries: Entries, judge: Judge, *, complete: bool) -> Answer:
    """One good sense is enough, so the best of the entries' answers stands."""
    text = spell(known.word)
    heads = {head.upper() for sense in known.senses for head in sense.headwords}
    found = entries.find({text, *heads, *inflection.possible_headwords(text)})
    answers = [each for entry in found for each in _answers(known, entry, judge)]
    if not answers and not known.whole.known:
        answers = _other_cases(text, entries, complete=complete)
    if not answers:
        verdict = Verdict.NOT_PLAYABLE if complete else Verdict.UNSURE
        return Answer(verdict, Basis.ABSENT, final=complete)
    # Of equal answers, the word's own entry explains the most.
    answers.sort(key=lambda each: (BEST_FIRST.index(each.verdict), each.entries[0].word != text))
    best = answers[0]
    agreeing = (each.entries[0] for each in answers if each.verdict is best.verdict)
    best = replace(best, entries=tuple(dict.fromkeys(agreeing)))
    if complete or best.verdict is Verdict.PLAYABLE:
        return replace(best, final=True)
    if best.basis is Basis.ONLY_WITH_SE and best.verdict is Verdict.NOT_PLAYABLE:
        # It overrules others on the verb, but not on a noun that is spelled the same.
        others = (sense for sense in known.senses if sense.part is not Part.VERB)
        return replace(best, final=all(sense.verdict is not Verdict.PLAYABLE for sense in others))
    if best.basis is Basis.GRAMMAR and known.whole.verdict is not best.verdict:
        # The word has another sense, of which this dictionary says nothing.
        return Answer(Verdict.UNSURE, Basis.ABSENT)
    return best


def _other_cases(text: str, entries: Entries, *, complete: bool) -> list[Answer]:
    """A form in -A, -E or -I may as well be a good form of a word that is not listed."""
    doubted = not complete and text.endswith(("A", "E", "I")) and not text.endswith(_INFLECTED)
    verdict = Verdict.UNSURE if doubted else Verdict.NOT_PLAYABLE
    return [
        Answer(verdict, Basis.OTHER_CASE_BY_RULE, (entry,))
        for entry in entries.find(set(inflection.headwords_of_other_case(text)))
        if inflection.is_other_case(text, entry)
    ]


def _answers(known: Known, entry: Entry, judge: Judge) -> Iterator[Answer]:
    text = spell(known.word)
    if Trait.CAPITAL in entry.traits or entry.part is Part.NAME:
        if entry.word == text or any(entry.word.lower() in s.headwords for s in known.senses):
            yield Answer(Verdict.NOT_PLAYABLE, Basis.CAPITAL, (entry,))
        return
    own = _senses_of(known, entry)
    if entry.word == text:
        yield _as_headword(known, entry, own, judge.other_words)
    elif Trait.OTHER_FORM not in entry.traits:
        for sense in own:
            yield _as_form(entry, sense)
        if all(sense.verdict is not Verdict.PLAYABLE for sense in own):
            yield from _by_rule(text, entry, own, judge)


def _same_word(entry: Entry, sense: Judgement) -> bool:
    """Whether the entry's label allows it: the noun dobro is not the adjective."""
    if sense.part is Part.NAME:
        return False
    if entry.part is Part.VERB:
        # A passive participle is an adjective that is listed under its verb.
        return sense.part in (Part.VERB, Part.ADJECTIVE)
    if not entry.part or not sense.part or entry.part is sense.part:
        return True
    # Dictionaries do not agree on what is a pronoun or a numeral: sav, prvi, stotina.
    parts = {entry.part, sense.part}
    return parts <= DECLINED and parts != {Part.NOUN, Part.ADJECTIVE}


def _as_headword(known: Known, entry: Entry, own: list[Judgement], other_words: Verdict) -> Answer:
    def said(verdict: Verdict, basis: Basis = Basis.HEADWORD) -> Answer:
        return Answer(verdict, basis, (entry,), part=entry.part)

    whole, traits = known.whole, entry.traits
    if Trait.ONLY_WITH_SE in traits:
        return said(Verdict.NOT_PLAYABLE, Basis.ONLY_WITH_SE)
    if Trait.OTHER_FORM in traits:
        # It may point to its headword from a plural, which is good: ljudi, oči.
        plural = whole.verdict is Verdict.PLAYABLE and entry.part in (None, Part.NOUN)
        return said(Verdict.UNSURE if plural else Verdict.NOT_PLAYABLE, Basis.OTHER_FORM)
    if entry.part in OTHER_WORDS:
        return said(other_words)
    if entry.part in (Part.INTERJECTION, Part.ABBREVIATION):
        return said(Verdict.NOT_PLAYABLE)
    senses = [sense for sense in known.senses if _same_word(entry, sense)]
    for sense in (*own, *senses):
        if sense.verdict is Verdict.PLAYABLE:
            return Answer(sense.verdict, Basis.GRAMMAR, (entry,), sense)
    reflexive = next((sense for sense in senses if sense.reason is Reason.REFLEXIVE), None)
    if reflexive and Trait.WITHOUT_SE in traits:
        return replace(said(Verdict.PLAYABLE), part=Part.VERB)
    if reflexive:
        shown = whole if whole.reason is Reason.REFLEXIVE_OR_PARTICIPLE else reflexive
        return Answer(shown.verdict, Basis.GRAMMAR, (entry,), shown)
    if entry.part:
        stands = entry.part is not Part.NOUN and whole.reason in _COMPARED
    else:
        stands = whole.reason in _LISTED_ANYWAY
    if stands or (entry.part is not Part.NOUN and whole.part in (Part.PRONOUN, Part.NUMERAL)):
        return Answer(whole.verdict, Basis.GRAMMAR, (entry,), whole)
    if whole.reason in _NAMES and Trait.SMALL not in traits:
        return Answer(whole.verdict, Basis.GRAMMAR, (entry,), whole)
    if entry.part:
        return said(Verdict.PLAYABLE)
    # A list of all forms may have been loaded as headwords, or its names put in small letters.
    suspect = whole.verdict is Verdict.NOT_PLAYABLE and (
        whole.reason is Reason.NAME or entry.word.endswith(_INFLECTED)
    )
    return said(Verdict.UNSURE if suspect else Verdict.PLAYABLE, Basis.UNLABELLED_HEADWORD)


def _as_form(entry: Entry, sense: Judgement) -> Answer:
    if Trait.ONLY_WITH_SE in entry.traits and sense.verdict is Verdict.PLAYABLE:
        return Answer(Verdict.UNSURE, Basis.ONLY_WITH_SE, (entry,))
    if sense.part is Part.NOUN:
        # Ljudi is of čovek or of čovjek, whichever this dictionary has.
        sense = replace(sense, lemma=entry.word.lower(), headwords=(entry.word.lower(),))
    return Answer(sense.verdict, Basis.GRAMMAR, (entry,), sense)


def _by_rule(text: str, entry: Entry, own: list[Judgement], judge: Judge) -> Iterator[Answer]:
    if text in entry.nominatives:
        yield Answer(Verdict.PLAYABLE, Basis.SPELLED_OUT, (entry,), part=entry.part)
        return
    forms = inflection.good_forms(entry)
    matching = [form for form in forms if form.word == text]
    if not matching:
        return
    form = max(matching, key=lambda each: each.sure)
    head = _known(entry.word, judge)
    bundled = _senses_of(head, entry)
    standing = _as_headword(head, entry, bundled, Verdict.UNSURE)
    if standing.verdict is Verdict.NOT_PLAYABLE and standing.basis is not Basis.ONLY_WITH_SE:
        return
    sure = form.sure and standing.verdict is Verdict.PLAYABLE
    if any(sense.verdict is Verdict.PLAYABLE for sense in bundled):
        parts = {sense.part for sense in bundled}
        others = (_known(each.word, judge) for each in forms if each.part is form.part)
        senses = (sense for other in others for sense in _senses_of(other, entry))
        # The bundled paradigm stands. A rule only fills a gap in it, such as a rare plural.
        if not parts & {form.part, Part.VERB} or any(
            sense.verdict is Verdict.PLAYABLE for sense in senses
        ):
            return
        sure = sure and not own
    verdict = Verdict.PLAYABLE if sure else Verdict.UNSURE
    yield Answer(verdict, Basis.BY_RULE, (entry,), part=form.part)


def _known(text: str, judge: Judge) -> Known:
    word = split_normalised(text, ONLY_ENGLISH)
    return Known(word, judge.judge(word), judge.senses(word))


def _senses_of(known: Known, entry: Entry) -> list[Judgement]:
    """The word's senses as a form of the entry's."""
    head = entry.word.lower()
    return [sense for sense in known.senses if head in sense.headwords and _same_word(entry, sense)]
