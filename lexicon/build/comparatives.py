"""Comparatives and superlatives that a source lists as adjectives of their own."""

from functools import partial

from lexicon.build.labels import Labels
from lexicon.build.table import Table
from lexicon.readings import Grammar, Reading
from lexicon.verdict import Part, Reason


def mark(table: Table, labels: Labels) -> None:
    for lemma, readings in table.headwords(Part.ADJECTIVE).items():
        spellings = {lemma, *(reading.also for reading in readings)}
        if lemma.startswith("ponaj") or lemma in labels["superlative"]:
            table.revise(lemma, Part.ADJECTIVE, partial(_compared, Reason.SUPERLATIVE))
        elif spellings & labels["comparative"]:
            table.revise(lemma, Part.ADJECTIVE, partial(_compared, Reason.COMPARATIVE))
        elif spellings & labels["perhaps a comparative"]:
            table.doubt(lemma, Part.ADJECTIVE, Reason.COMPARATIVE_OR_ADJECTIVE)


def _compared(degree: Reason, reading: Reading) -> Reading:
    """It gets no lemma, since the source does not say what the positive is."""
    if reading.grammar.form is Reason.SUPERLATIVE:
        degree = Reason.SUPERLATIVE
    return Reading(reading.source, "", Grammar(Part.ADJECTIVE, degree))
