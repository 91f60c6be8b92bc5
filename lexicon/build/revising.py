"""The steps that mend the sources' readings, in their order."""

from collections.abc import Mapping, Set

from lexicon.build import (
    comparatives,
    corrections,
    gaps,
    hidden_nouns,
    labels,
    misspellings,
    names,
    passives,
    past_participles,
    rare_nouns,
    reflexives,
)
from lexicon.build.freedict import FreeDict
from lexicon.build.table import Table
from lexicon.readings import Source


def revise(table: Table, valencies: Mapping[str, Set[str]], freedict: FreeDict) -> None:
    """`valencies` are Apertium's tags tv, iv and ref for each of its infinitives."""
    misspellings.drop(table, labels.read("misspellings.txt"))
    names.mark(table, labels.read("names.txt"))
    comparatives.mark(table, labels.read("comparatives.txt"))
    past_participles.mark(table, labels.read("participles.txt"))
    gaps.add_missing_masculines(table)
    table.add(Source.CORRECTIONS, corrections.entries(labels.text_of("corrections.txt")))
    table.add(Source.CORRECTIONS, rare_nouns.entries(labels.read("nouns.txt")))
    reflexives.mark(table, labels.read("reflexives.txt"), valencies, freedict.only_with_se)
    passives.link(table)
    passives.doubt(table, labels.read("intransitives.txt")["intransitive"], valencies)
    hidden_nouns.mark(table, freedict.uses, labels.read("everyday.txt")["everyday"])
