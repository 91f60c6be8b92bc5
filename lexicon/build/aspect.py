"""A verb's aspect, as its paradigm shows it."""

from lexicon.build.table import Table
from lexicon.readings import Source
from lexicon.verdict import Part, Reason


def is_imperfective(table: Table, verb: str) -> bool:
    """Only those have a verbal adverb in -ći. hunspell-hr gives one to verbs of either aspect."""
    return any(
        reading.grammar.form is Reason.VERBAL_ADVERB
        and form.endswith("ći")
        and reading.source is not Source.HUNSPELL_HR
        for form, reading in table.paradigm(verb, Part.VERB)
    )
