"""Readings from Apertium's generators, which tag every form."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from lexicon.readings import Grammar
from lexicon.verdict import Case, Part, Reason

_CASES = {case[:3]: case for case in Case}
_DECLINED = {"n": Part.NOUN, "adj": Part.ADJECTIVE, "prn": Part.PRONOUN, "num": Part.NUMERAL}
_OTHER_WORDS = {
    "adv": Part.ADVERB,
    "pr": Part.PREPOSITION,
    "cnjcoo": Part.CONJUNCTION,
    "cnjsub": Part.CONJUNCTION,
    "part": Part.PARTICLE,
}
_REPAIRS = str.maketrans({"е": "e", "а": "a", "ј": "j", "ǌ": "nj", "ﬂ": "fl", "~": ""})
_EMPTY = ("@0@", "ε")
# Phrases, and the pre- forms that it makes of every adjective, whether they exist or not.
_SKIPPED = ("@_SPACE_@", " ", "<ssup>")


def paths(section: str) -> Iterator[tuple[str, str]]:
    """Each analysis with its form, from one section of the output of `lt-print -H`."""
    arcs: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    finals = set()
    for line in section.splitlines():
        state, *fields = line.split("\t")
        if len(fields) < 3:
            finals.add(state)
        elif fields[1] not in _SKIPPED and fields[2] not in _SKIPPED:
            target, read, written = ("" if field in _EMPTY else field for field in fields[:3])
            arcs[state].append((target, read, written.translate(_REPAIRS)))
    try:
        TopologicalSorter({state: [arc[0] for arc in out] for state, out in arcs.items()}).prepare()
    except CycleError:
        # Numbers and the like, of which there is no end.
        return

    @cache
    def endings(state: str) -> list[tuple[str, str]]:
        found = [("", "")] if state in finals else []
        for target, read, written in arcs[state]:
            found += [(read + analysis, written + form) for analysis, form in endings(target)]
        return found

    # Stems are walked and only endings remembered, which keeps the memory small.
    stack = [("0", "", "")]
    while stack:
        state, analysis, form = stack.pop()
        if "<" in analysis:
            yield from ((analysis + tags, form + ending) for tags, ending in endings(state))
        else:
            stack += [(to, analysis + read, form + written) for to, read, written in arcs[state]]


@cache
def grammar_of(tagged: str) -> Grammar | None:
    """`tagged` is an analysis after its first "<", such as `n><f><sg><ins>`."""
    kind, *tags = tagged.replace(">", "").split("<")
    if kind == "abbr" or "acr" in tags:
        return Grammar(Part.ABBREVIATION, Reason.ABBREVIATION)
    if kind == "np":
        return None if "+pos" in tagged else Grammar(Part.NAME, Reason.NAME)
    if "+pos" in tagged:
        # Every noun is given a possessive, whether it exists or not.
        return None
    if "+" in tagged:
        return Grammar(Part.VERB, Reason.FINITE)
    if kind == "ij":
        return Grammar(Part.INTERJECTION, Reason.INTERJECTION)
    if kind.startswith("vb") and "pp" not in tags:
        return Grammar(Part.VERB, _verb_form(tags))
    part = _DECLINED.get(kind) or _OTHER_WORDS.get(kind) or Part.ADJECTIVE
    if "comp" in tags or "sup" in tags:
        return Grammar(part, Reason.COMPARATIVE if "comp" in tags else Reason.SUPERLATIVE)
    if kind in _OTHER_WORDS:
        return Grammar(part, Reason.OTHER_WORD)
    if case := next((_CASES[tag] for tag in tags if tag in _CASES), None):
        return Grammar(part, Reason.OTHER_CASE, case)
    return Grammar(part, Reason.NOMINATIVE) if "nom" in tags or kind == "num" else None


def _verb_form(tags: list[str]) -> Reason:
    if "inf" in tags:
        return Reason.REFLEXIVE if "ref" in tags else Reason.INFINITIVE
    if "lp" in tags:
        return Reason.PAST_PARTICIPLE
    return Reason.VERBAL_ADVERB if "adv" in tags else Reason.FINITE


def entries(printed: str) -> Iterator[tuple[str, str, Grammar]]:
    """Each form with its lemma and grammar."""
    for analysis, form in chain.from_iterable(map(paths, printed.split("--\n"))):
        lemma, _, tagged = analysis.partition("<")
        grammar = grammar_of(tagged)
        if grammar is None:
            continue
        if grammar.form is Reason.OTHER_CASE and form == lemma and grammar.part is not Part.PRONOUN:
            # At best this repeats the nominative; at worst the paradigm has lost that.
            continue
        if not form.islower() and grammar.part is not Part.ABBREVIATION:
            grammar = Grammar(Part.NAME, Reason.NAME)
        elif "<inf>" in tagged and "+" not in tagged and not form.endswith(("ti", "ći")):
            grammar = Grammar(Part.VERB, Reason.CLIPPED_INFINITIVE)
        elif tagged.startswith("part>") and "+" in tagged:
            # Neću is a form of hteti, not of ne.
            lemma = tagged.partition("+")[2].partition("<")[0]
        yield form, lemma.translate(_REPAIRS), grammar
