"""Grammar inferred from the shape of a paradigm, since hunspell has no tags."""

from collections.abc import Iterable, Iterator, Set

from lexicon.readings import Grammar
from lexicon.verdict import Case, Part, Reason

Entry = tuple[str, str, Grammar]
"""A form, its lemma and its grammar."""

_PALATALS = tuple("čćđjšž")
_ADJECTIVE_CASES = {
    **dict.fromkeys(("og", "oga", "eg", "ega", "ih"), Case.GENITIVE),
    **dict.fromkeys(("oj", "ome", "omu", "em", "emu", "om"), Case.DATIVE),
    **dict.fromkeys(("im", "ima"), Case.INSTRUMENTAL),
    "u": Case.ACCUSATIVE,
}
# No nominative of a common noun is likely to hide behind a name with these endings.
_OBLIQUE_ENDINGS = ("u", "om", "em", "ima", "ama", "og", "oga", "oj", "ih", "im", "ome")
# Voicing lost beside a fleeting a: nizak, niska; težak, teška; redak, retka.
_VOICED = {"s": "z", "š": "ž", "t": "d", "p": "b"}
_ROMAN = frozenset("ivxlcdm")


def _masculines(stem: str) -> list[str]:
    """What the indefinite masculine may be: lep, dobar, beo, nizak, radostan, topao, ovaj."""
    body, last = stem[:-1], stem[-1:]
    shapes = [stem, f"{body}a{last}", f"{body}ta{last}", f"{body}da{last}", f"{stem}aj"]
    if body[-1:] in _VOICED:
        voiced = body[:-1] + _VOICED[body[-1]]
        shapes.append(f"{voiced}a{last}")
    if last == "l":
        shapes += [f"{body}o", f"{body}ao", f"{body[:-1]}ao", f"{body[:-2]}o", f"{body[:-2]}io"]
    return shapes


def adjective_stems(forms: Set[str]) -> list[str]:
    return sorted(form[:-2] for form in forms if form.endswith("oj") and form[:-2] + "ih" in forms)


def adjective(stem: str, forms: Set[str], part: Part = Part.ADJECTIVE) -> Iterator[Entry]:
    """Those of `forms` that belong to the stem."""
    masculines = [form for form in _masculines(stem) if form in forms]
    lemma = masculines[0] if masculines else stem + "i"
    # One hunspell-hr flag serves hard and soft stems alike, and so makes up "letećo".
    endings = "iae" if stem.endswith(_PALATALS) else "iaeo"
    for form in (*masculines, *(stem + ending for ending in endings)):
        if form in forms:
            yield form, lemma, Grammar(part, Reason.NOMINATIVE)
    for ending, case in _ADJECTIVE_CASES.items():
        if stem + ending in forms:
            yield stem + ending, lemma, Grammar(part, Reason.OTHER_CASE, case)


def noun(lemma: str, forms: Set[str], part: Part = Part.NOUN) -> Iterator[Entry]:
    nominatives = {lemma}
    for form in forms - {lemma}:
        stem = form[:-3]
        # The singular of zima or drama only looks like such a plural.
        if form.endswith("ama") and stem + "e" in forms and form[:-1] != lemma:
            nominatives.add(stem + "e")
            # A second noun may share the flag: biologinja under biolog.
            if stem.endswith("inj") and stem + "om" in forms:
                nominatives.add(stem + "a")
        elif form.endswith("ima") and form[:-1] != lemma:
            nominatives.add(stem + "i" if stem + "i" in forms else stem + "a")
    for form in forms:
        if form in nominatives:
            yield form, lemma, Grammar(part, Reason.NOMINATIVE)
        else:
            instrumental = form.endswith(("om", "em", "ama", "ima")) and form[:-1] != lemma
            case = Case.INSTRUMENTAL if instrumental else None
            yield form, lemma, Grammar(part, Reason.OTHER_CASE, case)
    # A vocative in -o gives away the twin in -a: turist, turista.
    if lemma.endswith("ist") and lemma + "o" in forms:
        yield lemma + "a", lemma + "a", Grammar(part, Reason.DISPUTED)


def declined(head: str, forms: Set[str], part: Part = Part.ADJECTIVE) -> list[Entry]:
    """The adjectives among `forms`, as `part`, and the rest as a noun with the lemma `head`."""
    found = [entry for stem in adjective_stems(forms) for entry in adjective(stem, forms, part)]
    rest = forms - {form for form, _, _ in found}
    if found and head not in rest:
        return found
    return [*found, *noun(head, rest, Part.NOUN if part is Part.ADJECTIVE else part)]


def verb(head: str, forms: Set[str]) -> Iterator[Entry]:
    lemma = head if head.endswith(("ti", "ći")) else ""
    pasts = {form[:-2] for form in forms if form.endswith("lo") and form[:-1] + "a" in forms}
    for form in forms:
        if form == lemma:
            reason = Reason.INFINITIVE
        elif form == lemma[:-1] and form.endswith(("t", "ć")):
            reason = Reason.CLIPPED_INFINITIVE
        elif form.endswith(("ući", "eći", "vši")):
            reason = Reason.VERBAL_ADVERB
        elif (form[:-2] in pasts and form[-2:] in ("la", "le", "li", "lo")) or (
            form.endswith(("ao", "eo", "io", "uo", "ro"))
        ):
            reason = Reason.PAST_PARTICIPLE
        else:
            reason = Reason.FINITE
        yield form, lemma, Grammar(Part.VERB, reason)


def compared(lemma: str, forms: Iterable[str]) -> Iterator[Entry]:
    for form in forms:
        yield form, lemma, Grammar(Part.ADJECTIVE, Reason.COMPARATIVE)
        if not form.startswith("naj"):
            yield "naj" + form, lemma, Grammar(Part.ADJECTIVE, Reason.SUPERLATIVE)


def capitalised(head: str, forms: Iterable[str], *, doubtful: bool) -> Iterator[Entry]:
    """`doubtful` is for a source whose many surnames hide rare common nouns."""
    for form in forms:
        if head.isupper():
            yield form, head, Grammar(Part.ABBREVIATION, Reason.ABBREVIATION)
        elif doubtful and (form == head or not form.endswith(_OBLIQUE_ENDINGS)):
            yield form, head, Grammar(Part.NAME, Reason.PERHAPS_NAME)
        else:
            yield form, head, Grammar(Part.NAME, Reason.NAME)


def bare(word: str) -> Entry:
    """A lower-case word that is listed with no paradigm."""
    if word.endswith(("ući", "eći", "avši", "ivši")) and len(word) > 5:
        return word, "", Grammar(Part.VERB, Reason.VERBAL_ADVERB)
    if not set(word) & set("aeiour") or (set(word) <= _ROMAN and "ii" in word):
        return word, word, Grammar(Part.ABBREVIATION, Reason.ABBREVIATION)
    return word, word, Grammar(None, Reason.NO_GRAMMAR)
