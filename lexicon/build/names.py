"""Names that a source also has as common nouns in small letters: beograđanin, fiat."""

from lexicon.build.labels import Labels
from lexicon.build.table import Table
from lexicon.readings import Grammar, Reading, Source
from lexicon.verdict import Part, Reason

_NAME = Grammar(Part.NAME, Reason.NAME)


def mark(table: Table, labels: Labels) -> None:
    names = table.headwords(Part.NAME)
    for lemma, readings in table.headwords(Part.NOUN).items():
        # Apertium's word alone is not enough against a name that is spelled the same.
        suspect = lemma in names and all(reading.tagged for reading in readings)
        if lemma in labels["name"]:
            for form, reading in list(table.paradigm(lemma, Part.NOUN)):
                own = Reading(Source.CORRECTIONS, lemma, _NAME)
                table.replace(form, reading, own)
        elif lemma in labels["perhaps a name"] or (suspect and lemma not in labels["common noun"]):
            table.doubt(lemma, Part.NOUN, Reason.NAME_OR_NOUN)
