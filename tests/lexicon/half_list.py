"""Half the noun and adjective lemmas of words.tsv, as a complete list of headwords."""

from lexicon.alphabet import ForeignLetter, spell, split
from lexicon.control import ControlDictionary, DictionaryStack, Kind
from lexicon.entries import Entry, FewEntries, Trait
from tests.lexicon.accuracy import Figure, held_out


def _spelled(text):
    try:
        return spell(split(text))
    except ForeignLetter:
        return ""


def half_as_headwords(rows, half):
    """The list has bare words, with no labels. A row with a foreign letter counts as rejected."""
    good = [r for r in rows if r["pos"] in ("NOUN", "ADJ") and r["verdict"] == "playable"]
    listed, others = ([row for row in good if held_out(row) is side] for side in (half, not half))
    lemmas = {_spelled(row["lemma"]) for row in listed} - {""}
    entries = FewEntries(Entry(word, traits=Trait.SMALL) for word in lemmas)
    controls = [ControlDictionary(Kind.HEADWORDS, complete=True), ControlDictionary(Kind.BUNDLED)]
    stack = DictionaryStack(controls, lambda _: entries)

    def accepted(name, chosen, **target):
        words = [split(word) for row in chosen if (word := _spelled(row["word"]))]
        hits = sum(stack.advise(word).verdict == "playable" for word in words)
        return Figure(name, 100 * hits / len(chosen), len(chosen), **target)

    return [
        accepted("Forms of listed headwords accepted", listed, least=95),
        accepted("Forms of the other half accepted", others, most=3),
    ]
