"""Readings from hunspell-hr, where several flags together make a headword's paradigm."""

from collections.abc import Iterator, Set

from lexicon.build import paradigms
from lexicon.build.hunspell import Hunspell
from lexicon.build.table import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Part, Reason

_SUPERLATIVE = "UB"
_IJEKAVIAN_TWIN = "XJ"
_ABBREVIATIONS = {"ZX", "ZP"}
_OF_PLACE = "UA"
_POSSESSIVES = {"UF", "UG", "UH", "UI", "UJ"}
_DERIVED_ADJECTIVES = {_OF_PLACE, "UC", "UD"} | _POSSESSIVES
_VERBAL_NOUNS = {"UR", "UV"}
_FEMININE_NOUNS = {"TM", "TN", "TO", "TP", "TQ"}
_DERIVED = _DERIVED_ADJECTIVES | _VERBAL_NOUNS | _FEMININE_NOUNS


def _conjugates(flag: str) -> bool:
    return flag[0] in "WX" or "VP" <= flag <= "VZ" or "SL" <= flag <= "SR" or flag == "SU"


def entries(dictionary: Hunspell) -> Iterator[Entry]:
    heads = {head for head, _ in dictionary.entries()}
    for head, flags in dictionary.entries():
        forms = {flag: set(dictionary.forms(head, flag)) for flag in flags}
        own = {head}.union(*(forms[flag] for flag in flags if flag not in _DERIVED))
        if _ABBREVIATIONS.intersection(flags):
            yield Entry(head, head, Grammar(Part.ABBREVIATION, Reason.ABBREVIATION))
        elif not head.islower():
            # Adjectives in -ski are lower case, but the flag cannot change the name's capital.
            for flag in _DERIVED.intersection(flags) - {_OF_PLACE}:
                own |= forms[flag]
            yield from paradigms.capitalised(head, own, doubtful=False)
        else:
            yield from _own(head, flags, own, heads)
            if twins := [form for form in forms.get(_IJEKAVIAN_TWIN, ()) if form.endswith("jeti")]:
                yield Entry(twins[0], twins[0], Grammar(Part.VERB, Reason.INFINITIVE))
            for flag in _DERIVED.intersection(flags):
                if forms[flag]:
                    yield from _derived(flag, forms[flag])


def _own(head: str, flags: list[str], forms: Set[str], heads: Set[str]) -> Iterator[Entry]:
    if any(map(_conjugates, flags)):
        yield from paradigms.verb(head, forms)
    elif _SUPERLATIVE in flags:
        stem = head.removesuffix("iji")
        positive = next((word for word in (stem, stem + "i") if word in heads and word != head), "")
        yield from paradigms.compared(positive, forms)
    elif len(forms) == 1:
        yield paradigms.bare(head)
    else:
        yield from paradigms.declined(head, forms)


def _derived(flag: str, forms: Set[str]) -> list[Entry]:
    """The headword is no form of these, so the lemma is the shortest with the right ending."""
    if flag in _POSSESSIVES:
        return list(map(paradigms.possessive, paradigms.declined("", forms)))
    if flag in _DERIVED_ADJECTIVES:
        return paradigms.declined("", forms)
    ending = "e" if flag in _VERBAL_NOUNS else "a"
    lemmas = sorted((len(form), form) for form in forms if form.endswith(ending))
    found = [
        e for stem in paradigms.adjective_stems(forms) for e in paradigms.adjective(stem, forms)
    ]
    return [*found, *paradigms.noun(lemmas[0][1], forms - {entry.form for entry in found})]
