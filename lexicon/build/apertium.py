"""Readings from Apertium's generators, which tag every form."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache
from typing import NamedTuple

from lexicon.build.table import Entry
from lexicon.build.transducer import REPAIRS, paths
from lexicon.readings import Grammar, shared_start
from lexicon.verdict import Case, Number, Part, Reason

_CASES = {case[:3]: case for case in Case}
_DECLINED = {"n": Part.NOUN, "adj": Part.ADJECTIVE, "prn": Part.PRONOUN, "num": Part.NUMERAL}
_OTHER_WORDS = {
    "adv": Part.ADVERB,
    "pr": Part.PREPOSITION,
    "cnjcoo": Part.CONJUNCTION,
    "cnjsub": Part.CONJUNCTION,
    "part": Part.PARTICLE,
}
_NUMBERS = {"sg": Number.SINGULAR, "pl": Number.PLURAL}
_VALENCIES = frozenset({"tv", "iv", "ref"})
# It cuts the -i off adjectives that have no indefinite form: ptičj, srpsk, obećavajuć.
_BARE_STEM = re.compile(r"(?:[^aeiou]i?j|[sščć]k|[^aeiour][nlćš]|[aeiou]rn|pšt|juć)$")
_NAME = Grammar(Part.NAME, Reason.NAME)
_SURNAME = Grammar(Part.NAME, Reason.PERHAPS_NAME)


class _Tags(NamedTuple):
    """`masculine` is "ind" or "def" for an adjective's masculine nominative singular."""

    grammar: Grammar
    masculine: str = ""
    valency: frozenset[str] = frozenset()


class Generator:
    """`valencies` says of each infinitive whether it is tagged tv, iv or ref."""

    def __init__(self, printed: str) -> None:
        self._words: dict[tuple[str, Part | None, bool], dict[str, set[_Tags]]] = {}
        self.valencies: dict[str, set[str]] = defaultdict(set)
        for analysis, form in paths(printed):
            lemma, _, tagged = analysis.partition("<")
            if (tags := _read(tagged)) is None:
                continue
            if _is_surely_a_name(form, lemma, tags.grammar):
                tags = _Tags(_NAME)
            elif tags.grammar.form is Reason.INFINITIVE and form.endswith(("ti", "ći")):
                self.valencies[form] |= tags.valency
            elif tags.grammar.form is Reason.INFINITIVE:
                tags = _Tags(Grammar(Part.VERB, Reason.CLIPPED_INFINITIVE))
            elif tagged.startswith("part>") and "+" in tagged:
                # Neću is a form of hteti, not of ne.
                lemma = tagged.partition("+")[2].partition("<")[0]
            word = self._words.setdefault((lemma, tags.grammar.part, tags.grammar.passive), {})
            word.setdefault(form, set()).add(tags)

    def entries(self) -> Iterator[Entry]:
        for (stated, part, passive), forms in self._words.items():
            lemma = stated.translate(REPAIRS)
            if part is Part.ADJECTIVE:
                forms = {f: tags for f, tags in forms.items() if not _is_bare(f, lemma, forms)}
            heads = _headwords(forms, part) or _respelled(lemma, forms)
            seconds = _definite(forms) if part is Part.ADJECTIVE else []
            if passive:
                seconds = _headwords(self._words.get((stated, Part.VERB, False), {}), Part.VERB)
            for form, tags in forms.items():
                # Its lemmas are Croatian, so Serbian's are read off the forms: lep, not lijep.
                head = _nearest(form, heads, lemma)
                also = _nearest(head, seconds, lemma if passive else head)
                for grammar in _grammars(frozenset(each.grammar for each in tags)):
                    if form not in (head, lemma) or _may_be_a_headword(grammar):
                        yield Entry(form, head, grammar, also if also != head else "")


def _is_surely_a_name(form: str, lemma: str, grammar: Grammar) -> bool:
    if grammar == _SURNAME:
        # Many surnames are rare common nouns, though hardly those in -vić.
        return lemma.endswith("vić")
    return not form.islower() and grammar.part is not Part.ABBREVIATION


def _is_bare(form: str, lemma: str, forms: dict[str, set[_Tags]]) -> bool:
    # Vruć and tuđ are words, and so are entered without the -i of domaći and goveđi.
    soft = lemma.endswith(("ći", "đi")) and form.endswith(("ć", "đ"))
    return form + "i" in forms and (soft or bool(_BARE_STEM.search(form)))


def _may_be_a_headword(grammar: Grammar) -> bool:
    """A headword tagged only with other cases has lost its nominative, and proves nothing."""
    return grammar.form is not Reason.OTHER_CASE or grammar.part is Part.PRONOUN


def _headwords(forms: dict[str, set[_Tags]], part: Part | None) -> list[str]:
    if part is Part.ADJECTIVE:
        indefinite = [f for f, tags in forms.items() if any(t.masculine == "ind" for t in tags)]
        return indefinite or _definite(forms)
    if part is Part.VERB:
        wanted = [Grammar(part, Reason.INFINITIVE)]
    elif part is Part.NOUN:
        wanted = [Grammar(part, Reason.NOMINATIVE, number=number) for number in Number]
    else:
        return []
    for grammar in wanted:
        if found := [f for f, tags in forms.items() if any(t.grammar == grammar for t in tags)]:
            return found
    return []


def _respelled(lemma: str, forms: dict[str, set[_Tags]]) -> list[str]:
    """The headword of an adverb or a pronoun that this language spells otherwise: lepo, neko."""
    plain = (Reason.OTHER_WORD, Reason.NOMINATIVE)
    found = [form for form, tags in forms.items() if any(t.grammar.form in plain for t in tags)]
    return [] if lemma in found else sorted(found, key=lambda form: (len(form), form))[:1]


def _definite(forms: dict[str, set[_Tags]]) -> list[str]:
    return [form for form, tags in forms.items() if any(t.masculine == "def" for t in tags)]


def _nearest(form: str, heads: list[str], stated: str) -> str:
    if len(heads) < 2:
        return heads[0] if heads else stated
    return max(heads, key=lambda h: (h == form, shared_start(form, h), h == stated, -len(h), h))


@cache
def _grammars(stated: frozenset[Grammar]) -> list[Grammar]:
    """One word's tags for one form, with all its cases folded into a single grammar."""
    declined = {each for each in stated if each.form in (Reason.NOMINATIVE, Reason.OTHER_CASE)}
    return [*(stated - declined), *([_folded(declined)] if declined else [])]


def _folded(declined: Set[Grammar]) -> Grammar:
    """The nominative if it fits, or else the cases of one number, and the singular if that fits."""
    likely = (
        [each for each in declined if each.form is Reason.NOMINATIVE]
        or [each for each in declined if each.cases != (Case.VOCATIVE,)]
        or list(declined)
    )
    first = min(likely, key=lambda each: [*Number, None].index(each.number))
    cases = {case for each in likely if each.number is first.number for case in each.cases}
    return first._replace(cases=tuple(case for case in Case if case in cases))


@cache
def _read(tagged: str) -> _Tags | None:
    """`tagged` is an analysis after its first "<", such as `n><f><sg><ins>`."""
    kind, *tags = tagged.replace(">", "").split("<")
    if "+pos" in tagged:
        # Every noun is given a possessive, whether it exists or not.
        return None
    if "+" in tagged and kind not in ("abbr", "np"):
        return _Tags(Grammar(Part.VERB, Reason.FINITE))
    if (grammar := _grammar(kind, tags)) is None:
        return None
    if grammar.form is Reason.INFINITIVE:
        return _Tags(grammar, valency=_VALENCIES.intersection(tags))
    masculine = grammar.form is Reason.NOMINATIVE and "sg" in tags and {"ma", "mi"} & set(tags)
    if masculine and grammar.part is Part.ADJECTIVE:
        if "def" in tags and grammar.passive:
            # Spajani is hardly ever a definite singular.
            grammar = grammar._replace(number=Number.PLURAL)
        return _Tags(grammar, "def" if "def" in tags else "ind")
    return _Tags(grammar)


def _grammar(kind: str, tags: list[str]) -> Grammar | None:
    if kind == "abbr" or "acr" in tags:
        return Grammar(Part.ABBREVIATION, Reason.ABBREVIATION)
    if kind == "np":
        return _SURNAME if "cog" in tags and {"nom", "gen"} & set(tags) else _NAME
    if kind == "ij":
        return Grammar(Part.INTERJECTION, Reason.INTERJECTION)
    if kind.startswith("vb") and "pp" not in tags:
        return Grammar(Part.VERB, _verb_form(tags))
    part = _DECLINED.get(kind) or _OTHER_WORDS.get(kind) or Part.ADJECTIVE
    if "comp" in tags or "sup" in tags:
        return Grammar(part, Reason.COMPARATIVE if "comp" in tags else Reason.SUPERLATIVE)
    if kind in _OTHER_WORDS:
        return Grammar(part, Reason.OTHER_WORD)
    counted = kind != "num" or "ord" in tags
    number = next((_NUMBERS[tag] for tag in tags if tag in _NUMBERS and counted), None)
    if cases := tuple(_CASES[tag] for tag in tags if tag in _CASES):
        return Grammar(part, Reason.OTHER_CASE, cases, number, "pp" in tags)
    if "nom" in tags or kind == "num":
        return Grammar(part, Reason.NOMINATIVE, (), number, "pp" in tags)
    return None


def _verb_form(tags: list[str]) -> Reason:
    if "inf" in tags:
        return Reason.INFINITIVE
    if "lp" in tags:
        return Reason.PAST_PARTICIPLE
    return Reason.VERBAL_ADVERB if "adv" in tags else Reason.FINITE
