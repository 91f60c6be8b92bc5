"""The entries of a file as they are read, with a count of what gave no word."""

from collections.abc import Iterable, Iterator

from lexicon.entries import Entry
from referee.exchange.dictionary_files.headword import ONLY_WITH_SE
from referee.exchange.dictionary_files.spool import RUN, Spool
from referee.exchange.dictionary_files.whole_list import WholeList, without_duplicates
from referee.fields import LONGEST_NAME
from referee.refusal import Code, Refusal


class Gathered:
    """`start` holds the first `previewed` entries, in the file's order."""

    def __init__(self, previewed: int, most_examples: int) -> None:
        self._previewed, self._most_examples = previewed, most_examples
        self.count = self.skipped = 0
        self.start: list[Entry] = []
        self.examples: list[tuple[int, str]] = []
        self._spool, self._whole = Spool(), WholeList()
        # Where each verb with "se" stands, in case the list must go without it.
        self._reflexive: list[tuple[int, str, str]] = []
        self._drops_reflexive = False

    def add(self, number: int, text: str, found: list[Entry]) -> None:
        if not found and any(map(str.isalpha, text)):
            self.skipped += 1
            if len(self.examples) < self._most_examples:
                self.examples.append((number, text))
        if self.count < self._previewed:
            self.start += found
        self.count += len(found)
        self._spool.add(found)
        for entry in found:
            self._whole.note(entry)
            if int(entry.traits) & ONLY_WITH_SE:
                self._reflexive.append((number, text[:LONGEST_NAME], entry.word))

    def check_share_of_words(self) -> None:
        if self.skipped > 5 * self.count + 2:
            raise Refusal(Code.FEW_WORDS)

    def drop_reflexive(self) -> None:
        """A list of exact words has no way to say that a word needs "se"."""
        dropped = self._whole.only_with_se()
        places = [(number, text) for number, text, word in self._reflexive if word in dropped]
        self._drops_reflexive = True
        self.count -= len(places)
        self.skipped += len(places)
        self.examples = sorted(self.examples + places)[: self._most_examples]

    def _settled(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        settled = self._whole.settled(entries)
        if not self._drops_reflexive:
            return settled
        return (entry for entry in settled if not int(entry.traits) & ONLY_WITH_SE)

    def first(self) -> list[Entry]:
        return list(dict.fromkeys(self._settled(self.start)))

    def by_word(self) -> Iterable[Entry]:
        entries = without_duplicates(self._settled(self._spool))
        return list(entries) if self.count < RUN else entries
