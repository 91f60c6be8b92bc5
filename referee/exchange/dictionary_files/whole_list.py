"""What only the whole list can tell of an entry: what its case and "se" say, and if it repeats."""

from collections import Counter
from collections.abc import Iterable, Iterator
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


class WholeList:
    """It is shown every entry first, and then settles each."""

    def __init__(self) -> None:
        self._counts: Counter[Trait] = Counter()
        self._with_se: set[str] = set()
        self._plain_verbs: set[str] = set()

    def note(self, entry: Entry) -> None:
        self._counts[entry.traits] += 1
        if int(entry.traits) & ONLY_WITH_SE:
            self._with_se.add(entry.word)
        elif _is_plain_verb(entry):
            self._plain_verbs.add(entry.word)

    def only_with_se(self) -> set[str]:
        return self._with_se - self._plain_verbs

    def settled(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        cases = _meaning_of_case(self._counts)
        writes_se = any(traits & _SE for traits in self._counts)
        for entry in entries:
            word, printed, meaning, part, traits, genitive, nominatives = entry
            old = int(traits)
            new = old & ~_CASE | cases[old & _CASE]
            usable = writes_se and word in self._plain_verbs
            if usable and (old & ONLY_WITH_SE or _is_plain_verb(entry)):
                new = new & ~ONLY_WITH_SE | WITHOUT_SE
            if new == old:
                yield entry
            else:
                yield Entry(word, printed, meaning, part, as_traits(new), genitive, nominatives)


def without_duplicates(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Of entries that are sorted by word."""
    for _, same in groupby(entries, itemgetter(0)):
        yield from dict.fromkeys(same)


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
