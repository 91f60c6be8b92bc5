"""The sources decline some past participles (došla) just as they do adjectives (zrela)."""

from lexicon.build import gaps, paradigms
from lexicon.build.labels import Labels
from lexicon.build.table import Table, doubted
from lexicon.readings import Reading
from lexicon.verdict import Part, Reason


def mark(table: Table, labels: Labels) -> None:
    """The labels name each word by its form in -li. One that has no label is in doubt."""
    for lemma, readings in table.headwords(Part.ADJECTIVE).items():
        plural = max(reading.also or lemma for reading in readings)
        if not plural.endswith("li") or not table.reads_as(plural, Reason.PAST_PARTICIPLE):
            continue
        if plural in labels["only a participle"]:
            table.revise(lemma, Part.ADJECTIVE, _unless_nominative)
            continue
        if plural in labels["definite adjective"]:
            _doubt_the_masculine(table, lemma)
            continue
        if lemma == plural and (masculine := _masculine(table, plural)):
            gaps.add_masculine(table, plural, masculine)
            lemma = masculine
        if plural not in labels["adjective"]:
            table.doubt(lemma, Part.ADJECTIVE, Reason.PARTICIPLE_OR_ADJECTIVE)


def _doubt_the_masculine(table: Table, lemma: str) -> None:
    for form, old in list(table.paradigm(lemma, Part.ADJECTIVE)):
        if form == lemma and form.endswith("o"):
            table.replace(form, old, doubted(old, Reason.PARTICIPLE_OR_ADJECTIVE))


def _unless_nominative(reading: Reading) -> Reading | None:
    return None if reading.grammar.form is Reason.NOMINATIVE else reading


def _masculine(table: Table, plural: str) -> str | None:
    """The masculine singular of the same participle: odrasli, odrastao."""
    shapes = paradigms.masculines(plural[:-1])
    verbs = _verbs(table, plural)
    return next((s for s in shapes if s.endswith("o") and _verbs(table, s) & verbs), None)


def _verbs(table: Table, form: str) -> set[str]:
    return {r.lemma for r in table.of(form) if r.grammar.form is Reason.PAST_PARTICIPLE}
