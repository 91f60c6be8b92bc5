"""A spelling list of all forms: it confirms that a word exists, and grammar judges the form."""

import re
from collections.abc import Container

from lexicon import inflection
from lexicon.alphabet import spell
from lexicon.answers import Answer, Basis, Known
from lexicon.entries import Entries, Trait
from lexicon.verdict import Verdict

_Paradigms = dict[str, tuple[tuple[str, ...], ...]]
# Each ending, with those of the stem's other forms that show what it is. One set is enough.
_ADJECTIVE, _IN_A, _MASCULINE = ("OJ", "IH"), ("A", "E", "AMA"), ("", "A", "U", "OM")
_NOMINATIVES: _Paradigms = {
    "": (_MASCULINE, ("", "A", "U", "EM"), _ADJECTIVE),
    "A": (_IN_A, _ADJECTIVE),
    "E": (_IN_A, _ADJECTIVE),
    "I": ((*_MASCULINE, "IMA"), _ADJECTIVE),
    "O": (_ADJECTIVE,),
    "OVI": (("", "OVIMA"),),
    "EVI": (("", "EVIMA"),),
}
_OTHER_CASES: _Paradigms = {
    "AMA": (_IN_A,),
    "IMA": (("I", "IMA"),),
    **dict.fromkeys(("OM", "U"), (("A", "U", "OM"),)),
    **dict.fromkeys(("OG", "OGA", "OJ", "IH", "IM"), (_ADJECTIVE,)),
}
# These decline like any adjective.
_MAYBE_COMPARED = re.compile("(?:PO)?NAJ.*|.*(?:IJ|Š|LJ|Đ|Ž|Č)[IAE]")


def answer(known: Known, entries: Entries, *, complete: bool) -> Answer:
    text, whole = spell(known.word), known.whole
    heads = {head.upper() for sense in known.senses for head in sense.headwords}
    wanted = {text, *heads}
    if not whole.known:
        wanted |= {
            form
            for table in (_NOMINATIVES, _OTHER_CASES)
            for forms in _witnesses(text, table)
            for form in forms
        }
        wanted.update(inflection.possible_headwords(text))
    found = entries.find(wanted)
    stems = [entry for entry in found if Trait.STEM in entry.traits]
    own = tuple(entry for entry in found if entry.word == text)
    own += tuple(entry for entry in stems if entry.word in heads and entry.word != text)
    if not own:
        # A spell checker's word stands for its forms, which the list does not spell out.
        for entry in stems:
            if any(form.word == text for form in inflection.good_forms(entry)):
                return Answer(Verdict.UNSURE, Basis.BY_RULE, (entry,))
        verdict = Verdict.NOT_PLAYABLE if complete else Verdict.UNSURE
        return Answer(verdict, Basis.ABSENT, final=complete)
    if all(Trait.CAPITAL in entry.traits for entry in own):
        return Answer(Verdict.NOT_PLAYABLE, Basis.CAPITAL, own, final=complete)
    if whole.known:
        good = whole.verdict is Verdict.PLAYABLE
        return Answer(whole.verdict, Basis.GRAMMAR, own, whole, final=good)
    listed = {entry.word for entry in found if Trait.CAPITAL not in entry.traits}
    if _shown(text, _NOMINATIVES, listed):
        if _MAYBE_COMPARED.fullmatch(text) and text[:-1] + "OJ" in listed:
            return Answer(Verdict.UNSURE, Basis.EXISTS, own)
        return Answer(Verdict.PLAYABLE, Basis.BY_OTHER_FORMS, own, final=True)
    if _shown(text, _OTHER_CASES, listed):
        return Answer(Verdict.NOT_PLAYABLE, Basis.BY_OTHER_FORMS, own)
    return Answer(Verdict.UNSURE, Basis.EXISTS, own)


def _witnesses(text: str, table: _Paradigms) -> list[list[str]]:
    return [
        [text.removesuffix(ending) + other for other in paradigm]
        for ending, paradigms in table.items()
        if text.endswith(ending) and (ending or not text.endswith(tuple("AEIOU")))
        for paradigm in paradigms
    ]


def _shown(text: str, table: _Paradigms, listed: Container[str]) -> bool:
    return any(all(form in listed for form in forms) for forms in _witnesses(text, table))
