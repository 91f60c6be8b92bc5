"""A club's dictionary or list of words, from any file that it may come in."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from lexicon import alphabet
from lexicon.control import Kind
from lexicon.entries import Entry
from referee.exchange.files import MOST_WORDS
from referee.fields import LONGEST_NAME, tidy
from referee.progress import finished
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


@dataclass(frozen=True)
class WordFile:
    """`skipped` counts the cells or articles that have letters but gave no word.

    `examples` are the first of those, each with the number of its line or article. A whole
    file's `entries` are sorted by word, and those of a large one can be gone through only once.
    """

    entries: Iterable[Entry]
    skipped: int
    examples: tuple[tuple[int, str], ...]
    title: str
    proposed: Kind


def read_word_list(
    path: Path, kind: Kind | None = None, *, english: bool = False
) -> Generator[float, None, WordFile]:
    """Yields how far it is, from 0 to 1. With no `kind`, it reads the file as the one proposed."""
    return _read(path, kind, english=english, whole=True)


def preview(path: Path, kind: Kind | None = None, *, english: bool = False) -> WordFile:
    """The start of the file, in its order."""
    return finished(_read(path, kind, english=english, whole=False))


def _read(
    path: Path, kind: Kind | None, *, english: bool, whole: bool
) -> Generator[float, None, WordFile]:
    # Not at the top: the window imports this module as it starts, and their patterns take time.
    from referee.exchange.dictionary_files.formats import open_reading
    from referee.exchange.dictionary_files.gathering import Gathered
    from referee.exchange.dictionary_files.proposal import proposed_kind, tells_of_a_ban

    yield 0.0
    gathered = Gathered(PREVIEWED, MOST_EXAMPLES)
    with at(file=path):
        with ExitStack() as files:
            reading = open_reading(path, kind, files, whole=whole)
            for count, (number, text, found) in enumerate(reading.found, 1):
                if not english:
                    found = [entry for entry in found if ONLY_ENGLISH.isdisjoint(entry.word)]
                gathered.add(number, text, found)
                if gathered.count > MOST_WORDS:
                    raise Refusal(Code.TOO_MANY_ENTRIES, most=MOST_WORDS)
                if not whole and (gathered.count >= PREVIEWED or count > _SEARCHED):
                    break
                if count % _STEP == 0:
                    if count >= _SEARCHED:
                        gathered.check_share_of_words()
                    yield 0.95 * reading.share()
        gathered.check_share_of_words()
        headings = [path.stem, *(text for line, text in gathered.examples if line == 1)]
        proposed = reading.kind or proposed_kind(gathered.start, english=english)
        proposed = Kind.BANNED if any(map(tells_of_a_ban, headings)) else proposed
        if (kind or proposed) in (Kind.GOOD, Kind.BANNED):
            gathered.drop_reflexive()
        if not gathered.count:
            raise Refusal(Code.NO_WORDS)
    yield 1.0
    return WordFile(
        gathered.by_word() if whole else gathered.first(),
        gathered.skipped,
        tuple((number, tidy(text)[:LONGEST_NAME]) for number, text in gathered.examples),
        tidy(reading.title)[:LONGEST_NAME] or _stem(path),
        proposed,
    )


def _stem(path: Path) -> str:
    return path.with_suffix("").stem if path.suffix.lower() in (".dz", ".gz") else path.stem
