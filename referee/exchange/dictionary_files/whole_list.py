"""What only the whole list can tell of an entry: what its case and "se" say, and if it repeats."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from lexicon.entries import Entry, Trait
from lexicon.verdict import Part
from referee.exchange.dictionary_files.headword import (
    CAPITAL,
    INFINITIVE,
    ONLY_WITH_SE,
    SMALL,
    WITHOUT_SE,
    as_traits,
)

_CASE = CAPITAL | SMALL
_SE = ONLY_WITH_SE | WITHOUT_SE


def settle(entries: list[Entry]) -> None:
    """In place, as a second list of entries would double the memory."""
    counts = Counter(entry.traits for entry in entries)
    cases = _meaning_of_case(counts)
    writes_se = any(traits & _SE for traits in counts)
    with_se = {e.word for e in entries if int(e.traits) & ONLY_WITH_SE} if writes_se else set()
    both = {e.word for e in entries if e.word in with_se and _is_plain_verb(e)}
    for index, entry in enumerate(entries):
        old = int(entry.traits)
        new = old & ~_CASE | cases[old & _CASE]
        if writes_se and (_is_plain_verb(entry) or (old & ONLY_WITH_SE and entry.word in both)):
            new = new & ~ONLY_WITH_SE | WITHOUT_SE
        if new != old:
            word, printed, meaning, part, _, genitive, nominatives = entry
            entries[index] = Entry(
                word, printed, meaning, part, as_traits(new), genitive, nominatives
            )


def without_duplicates(entries: list[Entry]) -> list[Entry]:
    """By word. Sorting takes far less memory than a set of all the entries would."""
    entries.sort(key=itemgetter(0))
    return [entry for _, same in groupby(entries, itemgetter(0)) for entry in dict.fromkeys(same)]


def _is_plain_verb(entry: Entry) -> bool:
    return (
        entry.part in (None, Part.VERB)
        and entry.word.endswith(INFINITIVE)
        and not int(entry.traits) & ONLY_WITH_SE
    )


def _meaning_of_case(counts: Counter[Trait]) -> dict[int, int]:
    """The trait for a word that is small, that has a capital, and that is all capitals (0)."""
    small, capital, upper = (
        sum(count for traits, count in counts.items() if traits & _CASE == case)
        for case in (SMALL, CAPITAL, 0)
    )
    # An abbreviation stands out only among many small words.
    abbreviations = 0 < 5 * upper <= small
    # A few small words in a list that starts all with capitals are slips.
    if 3 * small < capital or (upper and not (capital or abbreviations)):
        return {SMALL: 0, CAPITAL: 0, 0: 0}
    return {SMALL: SMALL, CAPITAL: CAPITAL, 0: CAPITAL if abbreviations else 0}
