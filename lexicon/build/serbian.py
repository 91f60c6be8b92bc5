"""Readings from hunspell-sr, where a flag is a whole paradigm and its number tells the kind."""

from collections.abc import Iterator

from lexicon.build import paradigms
from lexicon.build.hunspell import Hunspell
from lexicon.build.table import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Number, Part, Reason

_NE, _NAJ = "19", "989"
_NOUNS = range(1, 745)
_COMPARATIVES = range(988, 1057)
_POSSESSIVES = range(1215, 1331)
_VERBS = range(1331, 1879)
_NUMERALS = range(1879, 1884)
_FIRST_PRONOUN = 1884
# These are headed by a form that is no nominative: ničeg, mene, nas, nje, njega, njih, sebe.
_OBLIQUE_PRONOUNS = {1888, 1890, 1892, 1894, 1895, 1898, 1902}


def entries(dictionary: Hunspell) -> Iterator[Entry]:
    positives: dict[str, str] = {}
    # Comparatives go last, to take the lemma that their headword's adjective was given.
    for head, flags in sorted(dictionary.entries(), key=lambda entry: _compares(entry[1])):
        if not flags:
            if head.islower():
                yield paradigms.bare(head)
            else:
                yield from paradigms.capitalised(head, [head], doubtful=True)
        for flag in flags:
            if flag in (_NE, _NAJ):
                continue
            forms = set(dictionary.forms(head, flag))
            if head.islower() and int(flag) not in _NOUNS:
                # It leaves out the long dative: lepomu beside lepome and lepoga.
                forms |= {
                    form[:-2] + "mu"
                    for form in forms
                    if form.endswith("oga") and form[:-2] + "j" in forms
                }
            if not head.islower():
                found = list(paradigms.capitalised(head, forms, doubtful=True))
            elif int(flag) in _COMPARATIVES:
                # An ijekavian comparative is listed under its short stem: ljep, for lijep.
                lemma = positives.get(head) or positives.get(head.replace("je", "ije"), head)
                found = list(paradigms.compared(lemma, forms))
            else:
                found = _paradigm(head, int(flag), forms)
                for form, lemma, grammar, _ in found:
                    if form == head and grammar.part is Part.ADJECTIVE:
                        positives[head] = lemma
            yield from found
            if _NE in flags and head.islower():
                yield from map(_negated, found)


def _negated(entry: Entry) -> Entry:
    form, lemma, grammar, also = entry
    return Entry("ne" + form, lemma and "ne" + lemma, grammar, also and "ne" + also)


def _compares(flags: list[str]) -> bool:
    return any(int(flag) in _COMPARATIVES for flag in flags)


def _paradigm(head: str, flag: int, forms: set[str]) -> list[Entry]:
    if flag in _NOUNS:
        found = list(paradigms.noun(head, forms))
        # A vocative in -o gives away the twin in -a: turist, turista.
        if head.endswith("ist") and head + "o" in forms:
            singular = Grammar(Part.NOUN, Reason.NOMINATIVE, number=Number.SINGULAR)
            found.append(Entry(head + "a", head + "a", singular, head))
        return found
    if flag in _POSSESSIVES:
        return list(map(paradigms.possessive, paradigms.declined(head, forms)))
    if flag in _VERBS:
        return list(paradigms.verb(head, forms))
    if flag in _OBLIQUE_PRONOUNS:
        return [Entry(form, "", Grammar(Part.PRONOUN, Reason.OTHER_CASE)) for form in forms]
    if flag >= _FIRST_PRONOUN:
        return paradigms.declined(head, forms, Part.PRONOUN)
    return paradigms.declined(head, forms, Part.NUMERAL if flag in _NUMERALS else Part.ADJECTIVE)
