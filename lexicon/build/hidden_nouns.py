"""Marks the forbidden forms behind which a noun that no source has is likeliest to hide.

The shapes are those that the known nouns most often share with a form of another word.
"""

import re
from collections import Counter
from collections.abc import Mapping, Set

from lexicon.build.aspect import is_imperfective
from lexicon.build.table import Table
from lexicon.readings import Reading, without_dialect
from lexicon.verdict import Case, Number, Part, Reason
from lexicon.weighing import GOOD_FORMS

# A word that FreeDict uses this often is an everyday one, whose forms raise no doubt.
_EVERYDAY_USES = 3
# Even well-known verbs give names to tools and people: grebalo, brbljalo.
_EVERYDAY_USES_OF_A_TOOL = 8
_LONGEST = 11
_BORROWED_OR_ITERATIVE = re.compile("...(?:ir|is|ov|iv)ati$")
_WITHOUT_A_TWIN = ("nik", "telj", "ić", "tor", "ion", "ment", "ing")
_OF_VERBS = {
    # Sprega, drhtaj, pokroj, robijaš, ganuće.
    Reason.FINITE: ("a", "aj", "oj", "aš", "nuće"),
    Reason.CLIPPED_INFINITIVE: ("t",),
}


def mark(table: Table, uses: Mapping[str, int], everyday: Set[str]) -> None:
    """`uses` counts forms in Croatian, so `everyday` adds the words that are usual in Serbian."""
    counts = _uses_of_lemmas(table, uses)
    for part in (Part.NOUN, Part.VERB):
        for lemma in table.headwords(part):
            used = counts[without_dialect(lemma)]
            if lemma in everyday or used >= _EVERYDAY_USES_OF_A_TOOL:
                continue
            if part is Part.VERB and _BORROWED_OR_ITERATIVE.search(lemma):
                continue
            makes_tools = part is Part.VERB and is_imperfective(table, lemma)
            for form, old in list(table.paradigm(lemma, part)):
                tool = makes_tools and _is_like_a_tool(form, old)
                if tool or (used < _EVERYDAY_USES and _is_like_a_noun(form, old)):
                    marked = old._replace(grammar=old.grammar._replace(like_a_noun=True))
                    table.replace(form, old, marked)


def _uses_of_lemmas(table: Table, uses: Mapping[str, int]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for form, count in uses.items():
        readings = table.of(form)
        # A headword is far likelier than a form of another word that is spelled like it.
        likely = [r for r in readings if r.grammar.form in GOOD_FORMS and r.lemma == form]
        for lemma in {without_dialect(reading.lemma) for reading in likely or readings}:
            counts[lemma] += count
    return counts


def _is_like_a_tool(form: str, reading: Reading) -> bool:
    return reading.grammar.form is Reason.PAST_PARTICIPLE and form.endswith(("alo", "ilo"))


def _is_like_a_noun(form: str, reading: Reading) -> bool:
    part, reason, cases, number, *_ = reading.grammar
    if len(form) > _LONGEST:
        return False
    if part is Part.VERB:
        return form.endswith(_OF_VERBS.get(reason, ()))
    if reason is not Reason.OTHER_CASE:
        return False
    # A feminine twin: posjet, posjeta.
    if form == reading.lemma + "a":
        return number is Number.SINGULAR and not reading.lemma.endswith(_WITHOUT_A_TWIN)
    # A collective or a young one (bosilje, jelenče), or a pet name (brko).
    return form.endswith(("je", "če")) or (form.endswith("o") and cases == (Case.VOCATIVE,))
