"""A control dictionary's answer, its entries and help with a printed book, in words."""

import re

from lexicon.alphabet import Script, Word, spell
from lexicon.answers import Answer, Basis
from lexicon.book import Hint, Need
from lexicon.control import Advice, Finding, Kind, Meaning
from lexicon.entries import Entry, Trait
from lexicon.verdict import Part, Verdict
from reports.language import N_, _, word_reasons, word_terms
from reports.language.word_reasons import headword_in

_BY_RULE = {
    Part.NOUN: N_("nominative plural of the noun {headword}, formed by rule"),
    Part.ADJECTIVE: N_("a nominative of the adjective {headword}, formed by rule"),
}
_BASES = {
    Basis.UNLABELLED_HEADWORD: N_("a headword, with no part of speech given"),
    Basis.SPELLED_OUT: N_("a nominative of {headword}, as its entry gives it"),
    Basis.BY_RULE: N_("perhaps a good form of {headword}, but the rules do not settle it"),
    Basis.OTHER_CASE_BY_RULE: N_("by its ending, a case of {headword} other than the nominative"),
    Basis.CAPITAL: N_("listed only with a capital, as a name"),
    Basis.OTHER_FORM: N_("listed only as a form of another word"),
    Basis.EXISTS: N_("the word exists, but its grammar is not known"),
}
_NEEDS = {
    Need.NOUN: N_("{headword}; good if it is a common noun"),
    Need.ADJECTIVE: N_("{headword}; good if it is an adjective"),
    Need.NOUN_OR_ADJECTIVE: N_("{headword}; good if it is a common noun or an adjective"),
    Need.VERB: N_("{headword}; good if it is a verb that is also listed without se"),
    Need.TRANSITIVE_VERB: N_("{headword}; good if it is a verb that takes an object"),
    Need.PRONOUN: N_("{headword}; good if it is a pronoun"),
    Need.NUMERAL: N_("{headword}; good if it is a numeral"),
    Need.OWN_ENTRY: N_(
        "{headword}; good only if it has an entry of its own as a common noun or an adjective"
    ),
    Need.ANY_WORD: N_("{headword}; good if it is listed, and not as an interjection"),
}


def answer_text(finding: Finding, advice: Advice, script: Script) -> str:
    control, answer = finding
    if answer.judgement:
        return word_reasons.reason(answer.judgement, script)
    headword = answer.entries[0].word if answer.entries else spell(advice.word)
    named = headword_in(script, headword, advice.tiles).lower()
    return _message(control.kind, answer, advice).format(headword=named, part=_part(answer.part))


def _part(part: Part | None) -> str:
    return _(word_reasons.PARTS[part]) if part else ""


def _message(kind: Kind, answer: Answer, advice: Advice) -> str:
    good, basis = answer.verdict is Verdict.PLAYABLE, answer.basis
    if basis is Basis.ABSENT and kind is Kind.HEADWORDS and advice.known:
        return _("no good form of any headword in this complete dictionary")
    if basis is Basis.ABSENT:
        return _("not on this complete list")
    if basis is Basis.LISTED:
        return _("listed as good") if good else _("listed as banned")
    if basis is Basis.HEADWORD:
        return _("a headword: {part}")
    if basis is Basis.ONLY_WITH_SE:
        return _("{headword} is listed only with se")
    if basis is Basis.BY_OTHER_FORMS and good:
        return _("a nominative, judging by the word's other forms in the list")
    if basis is Basis.BY_OTHER_FORMS:
        return _("a case other than the nominative, judging by the word's other forms in the list")
    if basis is Basis.BY_RULE and good and answer.part:
        return _(_BY_RULE[answer.part])
    return _(_BASES[basis])


def book_lines(advice: Advice, script: Script) -> list[str]:
    """Which headword to open and what must be true of it, and then the other chances."""
    word, senses = advice.tiles, advice.known.senses if advice.known else []
    spellings = [head for sense in senses for head in sense.headwords]

    def need(hint: Hint) -> str:
        headword = word_reasons.in_own_dialect(hint.headword.lower(), spellings).upper()
        return _(_NEEDS[hint.need]).format(headword=headword_in(script, headword, word))

    first, other = _("{word}: look for {need}"), _("or for {need}")
    return [
        (other if index else first).format(word=spell(word, script), need=need(hint))
        for index, hint in enumerate(advice.hints)
    ]


def entry_heading(entry: Entry, word: Word, script: Script) -> str:
    """As the dictionary prints it, in its own script."""
    plain = headword_in(script, entry.word, word).lower()
    return entry.printed or (plain.capitalize() if Trait.CAPITAL in entry.traits else plain)


def entry_line(meaning: Meaning, word: Word, script: Script, longest: int = 0) -> str:
    """With its source. A meaning that is longer than `longest` is cut at a word's end."""
    text = meaning.entry.meaning
    if longest and len(text) > longest:
        text = re.sub(r"\s+\S*$", "", text[:longest]) + "…"
    heading = entry_heading(meaning.entry, word, script)
    source = word_terms.title_of(meaning.control)
    return f"{heading} – {text} ({source})" if text else f"{heading} ({source})"


def read_as(entry: Entry) -> str:
    """What was understood of an entry, for the preview of an import."""
    if Trait.CAPITAL in entry.traits:
        return _part(Part.NAME)
    if Trait.ONLY_WITH_SE in entry.traits:
        return _("verb, only with se")
    return _("a form of another word") if Trait.OTHER_FORM in entry.traits else _part(entry.part)
