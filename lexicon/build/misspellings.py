"""Apertium took words from the web as they were typed, slips and English spellings included."""

import re

from lexicon.build.labels import Labels
from lexicon.build.table import Table
from lexicon.readings import Reading
from lexicon.verdict import Part, Reason

_FOREIGN = re.compile(r"ch|ck(?!a)|ph|sh(?![aeiouvlr])|^.{,3}(?:ee|oo)|([abcfghiklmnprstuvz])\1")
_SHORTEST_CLIPPED = 7


def drop(table: Table, labels: Labels) -> None:
    for part in (Part.NOUN, Part.ADJECTIVE):
        for lemma, readings in table.headwords(part).items():
            if not all(reading.tagged for reading in readings):
                continue
            if lemma in labels["misspelt"] or (part is Part.NOUN and _is_clipped(table, lemma)):
                table.revise(lemma, part, _unless_tagged)
            elif _FOREIGN.search(lemma):
                table.doubt(lemma, part, Reason.DOUBTFUL_SPELLING)
    for verb in sorted(labels["no verb"]):
        table.revise(verb, Part.VERB, _unless_infinitive)


def _is_clipped(table: Table, lemma: str) -> bool:
    """One paradigm loses the ij of -ija: filtraca, kriptozoologa."""
    if len(lemma) < _SHORTEST_CLIPPED or not lemma.endswith("a"):
        return False
    return lemma.endswith(("izaca", "ologa")) or table.reads_as(
        lemma[:-1] + "ija", Reason.NOMINATIVE
    )


def _unless_tagged(reading: Reading) -> Reading | None:
    return None if reading.tagged else reading


def _unless_infinitive(reading: Reading) -> Reading | None:
    # The other forms may be sound ones of the verb that was meant.
    return None if reading.grammar.form is Reason.INFINITIVE else reading._replace(lemma="")
