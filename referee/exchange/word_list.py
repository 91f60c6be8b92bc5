"""A club's dictionary or list of words, from any file that it may come in."""

from collections.abc import Generator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from lexicon import alphabet
from lexicon.control import Kind
from lexicon.entries import Entry, Trait
from referee.exchange.files import MOST_WORDS
from referee.fields import LONGEST_NAME, tidy
from referee.refusal import Code, Refusal, at

ENDINGS = (
    *(".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".dic"),
    *(".ifo", ".idx", ".dict", ".syn", ".dsl", ".dz", ".gz"),
)
ONLY_ENGLISH = frozenset(alphabet.ONLY_ENGLISH)
PREVIEWED = 2000
MOST_EXAMPLES = 10
# The most lines or articles that a preview looks through.
_SEARCHED = 10 * PREVIEWED
_STEP = 2000
_ONLY_WITH_SE = Trait.ONLY_WITH_SE.value


@dataclass(frozen=True)
class WordFile:
    """`skipped` counts the cells or articles that have letters but gave no word.

    `examples` are the first of those, each with the number of its line or article.
    """

    entries: list[Entry]
    skipped: int
    examples: tuple[tuple[int, str], ...]
    title: str
    proposed: Kind


@dataclass
class _Gathered:
    entries: list[Entry] = field(default_factory=list)
    skipped: int = 0
    examples: list[tuple[int, str]] = field(default_factory=list)
    # Where the first verbs with "se" stand, in case the list must go without them.
    reflexive: list[tuple[int, str, str]] = field(default_factory=list)

    def add(self, number: int, text: str, found: list[Entry]) -> None:
        self.entries += found
        if not found and any(map(str.isalpha, text)):
            self.skip(number, text)
        for entry in found:
            if int(entry.traits) & _ONLY_WITH_SE and len(self.reflexive) < PREVIEWED:
                self.reflexive.append((number, text[:LONGEST_NAME], entry.word))

    def skip(self, number: int, text: str) -> None:
        self.skipped += 1
        if len(self.examples) < MOST_EXAMPLES:
            self.examples.append((number, text))

    def check_share_of_words(self) -> None:
        if self.skipped > 5 * len(self.entries) + 2:
            raise Refusal(Code.FEW_WORDS)

    def drop_reflexive(self) -> None:
        """A list of exact words has no way to say that a word needs "se"."""
        dropped = [entry.word for entry in self.entries if int(entry.traits) & _ONLY_WITH_SE]
        self.entries = [entry for entry in self.entries if not int(entry.traits) & _ONLY_WITH_SE]
        self.skipped += len(dropped)
        first = set(dropped[:PREVIEWED])
        places = [(number, text) for number, text, word in self.reflexive if word in first]
        self.examples = sorted(self.examples + places[:MOST_EXAMPLES])[:MOST_EXAMPLES]


def read_word_list(
    path: Path, kind: Kind | None = None, *, english: bool = False
) -> Generator[float, None, WordFile]:
    """Yields how far it is, from 0 to 1. With no `kind`, it reads the file as the one proposed."""
    return _read(path, kind, english=english, whole=True)


def preview(path: Path, kind: Kind | None = None, *, english: bool = False) -> WordFile:
    """The start of the file, in its order."""
    job = _read(path, kind, english=english, whole=False)
    try:
        while True:
            next(job)
    except StopIteration as end:
        start: WordFile = end.value
        return start


def _read(
    path: Path, kind: Kind | None, *, english: bool, whole: bool
) -> Generator[float, None, WordFile]:
    # Not at the top: the window imports this module as it starts, and their patterns take time.
    from referee.exchange.dictionary_files.formats import open_reading
    from referee.exchange.dictionary_files.proposal import proposed_kind
    from referee.exchange.dictionary_files.whole_list import settle, without_duplicates

    yield 0.0
    gathered = _Gathered()
    entries = gathered.entries
    with at(file=path):
        with ExitStack() as files:
            reading = open_reading(path, kind, files, whole=whole)
            for count, (number, text, found) in enumerate(reading.found, 1):
                if not english:
                    found = [entry for entry in found if ONLY_ENGLISH.isdisjoint(entry.word)]
                gathered.add(number, text, found)
                if len(entries) > MOST_WORDS:
                    raise Refusal(Code.TOO_MANY_ENTRIES, most=MOST_WORDS)
                if not whole and (len(entries) >= PREVIEWED or count > _SEARCHED):
                    break
                if count % _STEP == 0:
                    if count >= _SEARCHED:
                        gathered.check_share_of_words()
                    yield 0.95 * reading.share()
        gathered.check_share_of_words()
        proposed = reading.kind or proposed_kind(entries[:PREVIEWED], english=english)
        settle(entries)
        if gathered.reflexive and (kind or proposed) in (Kind.GOOD, Kind.BANNED):
            gathered.drop_reflexive()
        if not gathered.entries:
            raise Refusal(Code.NO_WORDS)
    yield 1.0
    return WordFile(
        without_duplicates(gathered.entries) if whole else list(dict.fromkeys(gathered.entries)),
        gathered.skipped,
        tuple((number, tidy(text)[:LONGEST_NAME]) for number, text in gathered.examples),
        tidy(reading.title)[:LONGEST_NAME] or _stem(path),
        proposed,
    )


def _stem(path: Path) -> str:
    return path.with_suffix("").stem if path.suffix.lower() in (".dz", ".gz") else path.stem
