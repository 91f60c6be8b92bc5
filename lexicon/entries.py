"""One entry of a club's dictionary: a word, with whatever its file says of it."""

from collections.abc import Collection, Iterable
from enum import IntFlag, auto
from typing import NamedTuple, Protocol

from lexicon.verdict import Part


class Trait(IntFlag):
    """Archives store these numbers, so a new trait goes at the end."""

    NONE = 0
    MASCULINE = auto()
    FEMININE = auto()
    NEUTER = auto()
    PLURAL_ONLY = auto()
    INDECLINABLE = auto()
    # A verb has neither of these in a list that never writes se.
    ONLY_WITH_SE = auto()
    WITHOUT_SE = auto()
    # A word has neither of these in a list that writes all its words with capitals.
    CAPITAL = auto()
    SMALL = auto()
    # The entry only points to another word: "bolji, komp. od dobar" or "mene, gen. od ja".
    OTHER_FORM = auto()
    # A spell checker lists it with flags, so it stands for all its forms.
    STEM = auto()
    # Only the club's own list holds good and banned words together.
    BANNED = auto()


class Entry(NamedTuple):
    """`word`, `genitive` and `nominatives` are spelled in Latin capitals, with no accents.

    `printed` is the headword as the file has it, with accents, endings and labels; it is empty
    where the file has only the word. `nominatives` are those that the entry spells out or gives
    as endings: a noun's plural, an adjective's feminine and neuter.
    """

    word: str
    printed: str = ""
    meaning: str = ""
    part: Part | None = None
    traits: Trait = Trait.NONE
    genitive: str = ""
    nominatives: tuple[str, ...] = ()


class Entries(Protocol):
    def find(self, words: Collection[str]) -> list[Entry]:
        """The entries of those words, in the order of their spellings."""

    def words(self) -> Iterable[str]: ...


class FewEntries:
    """A list that is small enough to be held whole."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries: dict[str, list[Entry]] = {}
        for entry in entries:
            self._entries.setdefault(entry.word, []).append(entry)

    def find(self, words: Collection[str]) -> list[Entry]:
        return [entry for word in sorted(words) for entry in self._entries.get(word, ())]

    def words(self) -> Iterable[str]:
        return self._entries
