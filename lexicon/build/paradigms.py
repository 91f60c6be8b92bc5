"""Grammar inferred from the shape of a paradigm, since hunspell has no tags."""

from collections.abc import Iterable, Iterator, Set

from lexicon.build import endings
from lexicon.build.table import Entry
from lexicon.readings import Grammar
from lexicon.verdict import Number, Part, Reason

_PALATALS = tuple("čćđjšž")
# No nominative of a common noun is likely to hide behind a name with these endings.
_OBLIQUE_ENDINGS = ("u", "om", "em", "ima", "ama", "og", "oga", "oj", "ih", "im", "ome")
# Voicing lost beside a fleeting a: nizak, niska; težak, teška; redak, retka.
_VOICED = {"s": "z", "š": "ž", "t": "d", "p": "b"}
_ROMAN = frozenset("ivxlcdm")


def masculines(stem: str) -> list[str]:
    """What the indefinite masculine may be: lep, dobar, beo, nizak, radostan, topao, ovaj."""
    body, last = stem[:-1], stem[-1:]
    shapes = [stem, f"{body}a{last}", f"{body}ta{last}", f"{body}da{last}", f"{stem}aj"]
    if body[-1:] in _VOICED:
        voiced = body[:-1] + _VOICED[body[-1]]
        shapes.append(f"{voiced}a{last}")
    if last == "l":
        shapes += [f"{body}o", f"{body}ao", f"{body[:-1]}ao", f"{body[:-2]}o", f"{body[:-2]}io"]
        shapes += [f"{body}tao", f"{body[:-1]}{_VOICED.get(body[-1:], '')}ao"]
    return shapes


def adjective_stems(forms: Set[str]) -> list[str]:
    return sorted(form[:-2] for form in forms if form.endswith("oj") and form[:-2] + "ih" in forms)


def adjective(stem: str, forms: Set[str], part: Part = Part.ADJECTIVE) -> Iterator[Entry]:
    """Those of `forms` that belong to the stem."""
    indefinite = [form for form in masculines(stem) if form in forms]
    lemma = indefinite[0] if indefinite else stem + "i"
    definite = stem + "i" if indefinite and part is Part.ADJECTIVE else ""
    soft = stem.endswith(_PALATALS)
    singular = Grammar(part, Reason.NOMINATIVE, number=Number.SINGULAR)
    plural = singular._replace(number=Number.PLURAL)
    nominatives = {
        **dict.fromkeys(indefinite, singular),
        stem + "i": singular,
        stem + "a": singular,
        stem + "e": singular if soft else plural,
    }
    # One hunspell-hr flag serves hard and soft stems alike, and so makes up "letećo".
    if not soft:
        nominatives[stem + "o"] = singular
    for form, grammar in nominatives.items():
        if form in forms:
            yield Entry(form, lemma, grammar, definite)
    for ending, cases in endings.OF_ADJECTIVES.items():
        if stem + ending in forms:
            yield Entry(stem + ending, lemma, Grammar(part, Reason.OTHER_CASE, *cases), definite)


def possessive(entry: Entry) -> Entry:
    """A possessive has no definite form, so sestrini is only a plural."""
    form, lemma, grammar, definite = entry
    return Entry(
        form, lemma, grammar._replace(number=Number.PLURAL) if form == definite else grammar
    )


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
        elif form.endswith("ad") and lemma.endswith("e"):
            # The young of anything have a collective for a plural: june, junad.
            nominatives.add(form)
    declension = endings.declension(lemma, forms)
    for form in forms:
        if form in nominatives:
            single = form == lemma and declension is not endings.Declension.PLURAL_ONLY
            number = Number.SINGULAR if single else Number.PLURAL
            grammar = Grammar(part, Reason.NOMINATIVE, (), number if part is Part.NOUN else None)
        elif part is Part.NOUN:
            grammar = Grammar(part, Reason.OTHER_CASE, *endings.of_noun(form, forms, declension))
        else:
            grammar = Grammar(part, Reason.OTHER_CASE)
        yield Entry(form, lemma, grammar)


def declined(head: str, forms: Set[str], part: Part = Part.ADJECTIVE) -> list[Entry]:
    """The adjectives among `forms`, as `part`, and the rest as a noun with the lemma `head`."""
    found = [entry for stem in adjective_stems(forms) for entry in adjective(stem, forms, part)]
    rest = forms - {entry.form for entry in found}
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
        yield Entry(form, lemma, Grammar(Part.VERB, reason))


def compared(lemma: str, forms: Iterable[str]) -> Iterator[Entry]:
    for form in forms:
        yield Entry(form, lemma, Grammar(Part.ADJECTIVE, Reason.COMPARATIVE))
        if not form.startswith("naj"):
            yield Entry("naj" + form, lemma, Grammar(Part.ADJECTIVE, Reason.SUPERLATIVE))


def capitalised(head: str, forms: Iterable[str], *, doubtful: bool) -> Iterator[Entry]:
    """`doubtful` is for a source whose many surnames hide rare common nouns."""
    for form in forms:
        if head.isupper():
            yield Entry(form, head, Grammar(Part.ABBREVIATION, Reason.ABBREVIATION))
        elif doubtful and (form == head or not form.endswith(_OBLIQUE_ENDINGS)):
            yield Entry(form, head, Grammar(Part.NAME, Reason.PERHAPS_NAME))
        else:
            yield Entry(form, head, Grammar(Part.NAME, Reason.NAME))


def bare(word: str) -> Entry:
    """A lower-case word that is listed with no paradigm."""
    if word.endswith(("ući", "eći", "avši", "ivši")) and len(word) > 5:
        return Entry(word, "", Grammar(Part.VERB, Reason.VERBAL_ADVERB))
    if not set(word) & set("aeiour") or (set(word) <= _ROMAN and "ii" in word):
        return Entry(word, word, Grammar(Part.ABBREVIATION, Reason.ABBREVIATION))
    return Entry(word, word, Grammar(None, Reason.NO_GRAMMAR))
