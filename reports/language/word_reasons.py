"""A judgement in plain words."""

from lexicon.alphabet import ForeignLetter, Script, spell, split
from lexicon.verdict import Case, Judgement, Part, Reason
from reports.language import N_, _

PARTS = {
    Part.PRONOUN: N_("pronoun"),
    Part.NUMERAL: N_("numeral"),
    Part.NOUN: N_("noun"),
    Part.ADJECTIVE: N_("adjective"),
    Part.VERB: N_("verb"),
    Part.PREPOSITION: N_("preposition"),
    Part.CONJUNCTION: N_("conjunction"),
    Part.PARTICLE: N_("particle"),
    Part.ADVERB: N_("adverb"),
    Part.INTERJECTION: N_("interjection"),
    Part.ABBREVIATION: N_("abbreviation"),
    Part.NAME: N_("proper name"),
}
CASES = {
    Case.GENITIVE: N_("genitive of {lemma}"),
    Case.DATIVE: N_("dative of {lemma}"),
    Case.ACCUSATIVE: N_("accusative of {lemma}"),
    Case.INSTRUMENTAL: N_("instrumental of {lemma}"),
    Case.LOCATIVE: N_("locative of {lemma}"),
    Case.VOCATIVE: N_("vocative of {lemma}"),
}
REASONS = {
    Reason.NOMINATIVE: N_("nominative of {lemma}"),
    Reason.INFINITIVE: N_("infinitive of {lemma}"),
    Reason.OTHER_WORD: N_("an adverb, preposition, conjunction or particle"),
    Reason.OTHER_CASE: N_("a case of {lemma} other than the nominative"),
    Reason.PAST_PARTICIPLE: N_("past participle of {lemma}"),
    Reason.FINITE: N_("a conjugated form of {lemma}"),
    Reason.VERBAL_ADVERB: N_("verbal adverb of {lemma}"),
    Reason.CLIPPED_INFINITIVE: N_("clipped infinitive of {lemma}"),
    Reason.COMPARATIVE: N_("comparative of {lemma}"),
    Reason.SUPERLATIVE: N_("superlative of {lemma}"),
    Reason.INTERJECTION: N_("an interjection"),
    Reason.ABBREVIATION: N_("an abbreviation"),
    Reason.NAME: N_("a name or a form of one, written with a capital"),
    Reason.REFLEXIVE: N_("{lemma} is listed only with se"),
    Reason.DISPUTED: N_("perhaps a nominative of {lemma}, but the sources do not agree"),
    Reason.PARTICIPLE_OR_ADJECTIVE: N_(
        "past participle of {lemma}, which one source also lists as an adjective"
    ),
    Reason.PERHAPS_NAME: N_("listed only as a name, which may hide a rare common word"),
    Reason.NO_GRAMMAR: N_("listed without its grammar; perhaps an adverb or a particle"),
    Reason.UNKNOWN: N_("not in the bundled dictionary"),
    Reason.PHRASE: N_("more than one word"),
    Reason.AFFIX: N_("a prefix or a suffix"),
    Reason.FOREIGN_LETTER: N_("has a character that is not a letter of the game"),
}
_WITHOUT_LEMMA = {
    Reason.OTHER_CASE: N_("a case other than the nominative"),
    Reason.PAST_PARTICIPLE: N_("a past participle"),
    Reason.FINITE: N_("a conjugated form of a verb"),
    Reason.VERBAL_ADVERB: N_("a verbal adverb"),
    Reason.COMPARATIVE: N_("a comparative"),
    Reason.SUPERLATIVE: N_("a superlative"),
    Reason.PARTICIPLE_OR_ADJECTIVE: N_(
        "a past participle, which one source also lists as an adjective"
    ),
}
_OTHER_WORDS = {
    Part.ADVERB: N_("an adverb"),
    Part.PREPOSITION: N_("a preposition"),
    Part.CONJUNCTION: N_("a conjunction"),
    Part.PARTICLE: N_("a particle"),
}

_NEVER = N_("Phrases, interjections, abbreviations, prefixes and suffixes are not good.")
_RULE_OF_PART = {
    Part.NOUN: N_("A common noun is good only in the nominative, singular or plural."),
    Part.VERB: N_("A verb is good only in the infinitive."),
    Part.ADJECTIVE: N_("An adjective is good only in the nominative of the positive degree."),
    Part.PRONOUN: N_("A pronoun is good only in the nominative."),
    Part.NUMERAL: N_("A numeral is good only in the nominative."),
    Part.ADVERB: N_("Comparatives and superlatives are not good."),
    Part.NAME: N_("A word written with a capital is not good."),
    Part.INTERJECTION: _NEVER,
    Part.ABBREVIATION: _NEVER,
}
_RULE_OF_REASON = {
    Reason.REFLEXIVE: N_("A verb that exists only with se is not good."),
    Reason.OTHER_WORD: N_(
        "The tournament's setting decides on adverbs, prepositions, conjunctions and particles."
    ),
    Reason.PARTICIPLE_OR_ADJECTIVE: N_(
        "A verb is good only in the infinitive, but one good sense of a word is enough."
    ),
    Reason.PHRASE: _NEVER,
    Reason.AFFIX: _NEVER,
    Reason.FOREIGN_LETTER: N_("Only the 30 letters of the alphabet can be played."),
}


def reason(judgement: Judgement, script: Script = Script.LATIN) -> str:
    """The lemma is written in `script`."""
    message = REASONS[judgement.reason]
    if not judgement.lemma:
        message = _WITHOUT_LEMMA.get(judgement.reason, message)
    elif judgement.other_word and judgement.part:
        message = _OTHER_WORDS[judgement.part]
    elif judgement.case:
        message = CASES[judgement.case]
    elif judgement.reflexivity_unchecked:
        message = N_("infinitive of {lemma}; whether it needs se is unchecked")
    return _(message).format(lemma=_lemma(judgement, script))


def rule(judgement: Judgement) -> str:
    """Empty where the word's grammar is not known."""
    if judgement.reason in _RULE_OF_REASON:
        return _(_RULE_OF_REASON[judgement.reason])
    return _(_RULE_OF_PART[judgement.part]) if judgement.part in _RULE_OF_PART else ""


def part_of_speech(judgement: Judgement) -> str:
    return _(PARTS[judgement.part]) if judgement.part else ""


def _lemma(judgement: Judgement, script: Script) -> str:
    lemma = (judgement.lemma or spell(judgement.word)).upper()
    if script is Script.LATIN:
        return lemma.lower()
    # The tiles that it shares with the word keep their split: инјекција, not ињекција.
    word = judgement.word
    shared = max(count for count in range(len(word) + 1) if lemma.startswith(spell(word[:count])))
    if 0 < shared < len(lemma) and lemma[len(spell(word[:shared])) :].startswith(("J", "Ž")):
        shared -= 1
    try:
        rest = split(lemma[len(spell(word[:shared])) :])
    except ForeignLetter:
        return lemma.lower()
    return spell(word[:shared] + rest, script).lower()


def source_names(judgement: Judgement) -> list[str]:
    return list(judgement.sources)
