"""A judgement in plain words."""

from collections.abc import Iterable
from dataclasses import replace

from lexicon.alphabet import ForeignLetter, Script, Word, spell, split
from lexicon.readings import PACKAGES, Source, without_dialect
from lexicon.verdict import Case, Judgement, Number, Part, Reason
from reports.language import N_, _, current_language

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
    Case.GENITIVE: N_("genitive"),
    Case.DATIVE: N_("dative"),
    Case.ACCUSATIVE: N_("accusative"),
    Case.VOCATIVE: N_("vocative"),
    Case.INSTRUMENTAL: N_("instrumental"),
    Case.LOCATIVE: N_("locative"),
}
_NUMBERS = {Number.SINGULAR: N_("{case} singular"), Number.PLURAL: N_("{case} plural")}
_FORM_OF = {
    Part.NOUN: N_("{form} of the noun {lemma}"),
    Part.ADJECTIVE: N_("{form} of the adjective {lemma}"),
    Part.PRONOUN: N_("{form} of the pronoun {lemma}"),
    Part.NUMERAL: N_("{form} of the numeral {lemma}"),
}
# A declined form is worded from its grammar. {known} is that, or the reason in `known_as`.
REASONS = {
    Reason.INFINITIVE: N_("infinitive of the verb {lemma}"),
    Reason.OTHER_WORD: N_("an adverb, preposition, conjunction or particle"),
    Reason.REFLEXIVE: N_("the verb {lemma} exists only with {se}"),
    Reason.PAST_PARTICIPLE: N_("past participle of the verb {lemma}"),
    Reason.FINITE: N_("a conjugated form of the verb {lemma}"),
    Reason.VERBAL_ADVERB: N_("verbal adverb of {lemma}"),
    Reason.CLIPPED_INFINITIVE: N_("clipped infinitive of {lemma}"),
    Reason.COMPARATIVE: N_("comparative of {lemma}"),
    Reason.SUPERLATIVE: N_("superlative of {lemma}"),
    Reason.INTERJECTION: N_("an interjection"),
    Reason.ABBREVIATION: N_("an abbreviation"),
    Reason.NAME: N_("a name or a form of one, written with a capital"),
    Reason.PERHAPS_REFLEXIVE: N_("the verb {lemma} may exist only with se"),
    Reason.REFLEXIVE_OR_PARTICIPLE: N_(
        "the verb {lemma} exists only with {se}, "
        "but this may be the plural of its passive participle"
    ),
    Reason.PARTICIPLE_OR_ADJECTIVE: N_("a past participle, which may also be an adjective"),
    Reason.COMPARATIVE_OR_ADJECTIVE: N_(
        "a comparative by its form, which may also be an adjective of its own"
    ),
    Reason.NAME_OR_NOUN: N_("usually a name with a capital, but perhaps also a common noun"),
    Reason.DOUBTFUL_PASSIVE: N_("passive participle of {lemma}, but that verb may have no passive"),
    Reason.DOUBTFUL_SPELLING: N_("in only one source, and perhaps in a foreign or wrong spelling"),
    Reason.DISPUTED: N_("perhaps {known}, but the sources do not agree"),
    Reason.PERHAPS_NOUN: N_("{known}, but a rare noun may be spelled the same"),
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
}
_SOURCE_NAMES = {
    PACKAGES[Source.CORRECTIONS]: N_("Kvizovka's own list"),
    PACKAGES[Source.APERTIUM]: N_("Apertium grammar"),
    PACKAGES[Source.FREEDICT]: N_("FreeDict Croatian dictionary"),
    PACKAGES[Source.HUNSPELL_SR]: N_("Serbian spelling dictionary"),
    PACKAGES[Source.HUNSPELL_HR]: N_("Croatian spelling dictionary"),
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
_ONLY_WITH_SE = N_("A verb that exists only with se is not good.")
_RULE_OF_REASON = {
    Reason.REFLEXIVE: _ONLY_WITH_SE,
    Reason.PERHAPS_REFLEXIVE: _ONLY_WITH_SE,
    Reason.REFLEXIVE_OR_PARTICIPLE: _ONLY_WITH_SE,
    Reason.NAME_OR_NOUN: _RULE_OF_PART[Part.NAME],
    Reason.DOUBTFUL_PASSIVE: N_(
        "A passive participle is good as an adjective, if the verb has one."
    ),
    Reason.PERHAPS_NOUN: N_("This form is not good, but one good sense of a word is enough."),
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
    if not judgement.lemma and judgement.reason in _WITHOUT_LEMMA:
        return _(_WITHOUT_LEMMA[judgement.reason])
    if judgement.other_word and judgement.part in _OTHER_WORDS:
        return _(_OTHER_WORDS[judgement.part])
    lemma = _lemma(judgement, script)
    if judgement.reason in (Reason.NOMINATIVE, Reason.OTHER_CASE):
        return _declined(judgement, lemma)
    if judgement.known_as:
        known = reason(replace(judgement, reason=judgement.known_as, known_as=None), script)
    else:
        known = _declined(judgement, lemma)
    # The pronoun stands beside its verb, so it takes the script of the tiles, not the language's.
    se = spell(split("SE"), script).lower()
    return _(REASONS[judgement.reason]).format(lemma=lemma, known=known, se=se)


def source_names(judgement: Judgement) -> list[str]:
    """The sources that the verdict rests on, as a referee knows them."""
    return [_(_SOURCE_NAMES[source]) for source in judgement.sources]


def _declined(judgement: Judgement, lemma: str) -> str:
    oblique = judgement.reason is Reason.OTHER_CASE
    if judgement.passive and not oblique:
        return _("passive participle of {lemma}").format(lemma=lemma)
    form = _("an oblique case") if oblique and not judgement.cases else _case(judgement)
    if judgement.passive:
        return _("{form} of the passive participle of {lemma}").format(form=form, lemma=lemma)
    return _(_FORM_OF.get(judgement.part or Part.NOUN, _FORM_OF[Part.NOUN])).format(
        form=form, lemma=lemma
    )


def _case(judgement: Judgement) -> str:
    *others, last = [_(CASES[case]) for case in judgement.cases] or [_("nominative")]
    case = _("{cases} or {case}").format(cases=", ".join(others), case=last) if others else last
    return _(_NUMBERS[judgement.number]).format(case=case) if judgement.number else case


def rule(judgement: Judgement) -> str:
    """Empty where the word's grammar is not known."""
    if judgement.reason in _RULE_OF_REASON:
        return _(_RULE_OF_REASON[judgement.reason])
    return _(_RULE_OF_PART[judgement.part]) if judgement.part in _RULE_OF_PART else ""


def part_of_speech(judgement: Judgement) -> str:
    return _(PARTS[judgement.part]) if judgement.part else ""


def in_own_dialect(lemma: str, spellings: Iterable[str]) -> str:
    """Ljudi shows no dialect, so in Croatian it is of čovjek, and otherwise of čovek."""
    twins = [each for each in spellings if without_dialect(each) == without_dialect(lemma)]
    return max([lemma, *twins], key=len) if current_language() == "hr" else lemma


def headword_in(script: Script, headword: str, word: Word) -> str:
    """In capitals. What it shares with the word keeps the word's tiles: ИНЈЕКЦИЈА, not ИЊЕКЦИЈА."""
    shared = max(n for n in range(len(word) + 1) if headword.startswith(spell(word[:n])))
    # The last shared tile may be half of a digraph in the headword.
    if shared and headword[len(spell(word[:shared])) :].startswith(("J", "Ž")):
        shared -= 1
    try:
        rest = split(headword[len(spell(word[:shared])) :])
    except ForeignLetter:
        return headword
    return spell(word[:shared] + rest, script)


def _lemma(judgement: Judgement, script: Script) -> str:
    lemma = in_own_dialect(judgement.lemma or spell(judgement.word), judgement.headwords).upper()
    return (lemma if script is Script.LATIN else headword_in(script, lemma, judgement.word)).lower()
