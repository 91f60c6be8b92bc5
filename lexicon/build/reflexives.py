"""Verbs that exist only with se. The sources err both ways, so alone they only raise doubt."""

from collections.abc import Mapping, Set

from lexicon.build.labels import Labels
from lexicon.build.table import Entry, Table
from lexicon.readings import Grammar, Source
from lexicon.verdict import Part, Reason


def mark(
    table: Table, labels: Labels, valencies: Mapping[str, Set[str]], in_freedict: Set[str]
) -> None:
    """Adds a reading for each source that has the verb only with se."""
    for verb in table.headwords(Part.VERB):
        if verb in labels["also without se"] or not table.reads_as(verb, Reason.INFINITIVE):
            continue
        certain = verb in labels["only with se"]
        grammar = Grammar(Part.VERB, Reason.REFLEXIVE if certain else Reason.PERHAPS_REFLEXIVE)
        witnesses = {
            Source.CORRECTIONS: certain or verb in labels["perhaps only with se"],
            Source.APERTIUM: valencies.get(verb) == {"ref"},
            Source.FREEDICT: verb in in_freedict,
        }
        for source, says_so in witnesses.items():
            if says_so:
                table.add(source, [Entry(verb, verb, grammar)])
