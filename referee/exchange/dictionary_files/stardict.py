"""A StarDict dictionary: an .ifo that describes it, an index, the articles, and synonyms."""

import re
import struct
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from lexicon.alphabet import ONLY_ENGLISH, split
from lexicon.control import Kind
from lexicon.entries import Entry
from lexicon.judge import Judge
from referee.exchange.dictionary_files import markup
from referee.exchange.dictionary_files.article import entries_of
from referee.exchange.dictionary_files.glossary import Glossary, reader_class
from referee.exchange.dictionary_files.reading import Found, Reading
from referee.exchange.dictionary_files.source import LARGEST_DICTIONARY, beside, opened, size_of
from referee.exchange.files import LARGEST_LIST, MEGABYTE, MOST_WORDS
from referee.refusal import Code, Refusal

ENDING = re.compile(r"(?i)\.(?:ifo|idx|idx\.gz|dict|dict\.dz|syn|syn\.dz)$")
_MARK = b"StarDict's dict ifo file"
# A meaning is cut long before this, however much markup it has.
_LONGEST_ARTICLE = MEGABYTE // 16
_SYNONYM = re.compile(rb"([^\0]{0,255})\0(.{4})", re.DOTALL)
# An article with more synonyms than this lists its inflected forms.
_MOST_VARIANTS = 3
_PLAIN, _MARKED_UP = b"mlwn", b"ghxk"


def is_stardict(path: Path) -> bool:
    """A lone .dict may be a plain list of words."""
    if path.suffix.lower() == ".dict":
        return beside(path, *(path.stem + end for end in (".ifo", ".idx", ".idx.gz"))) is not None
    return ENDING.search(path.name) is not None


def read(path: Path, kind: Kind | None, files: ExitStack) -> Reading:
    if not path.exists():
        raise Refusal(Code.FILE_MISSING)
    dictionary = _Dictionary(path, kind, files)
    return Reading(dictionary.found(), dictionary.share, Kind.HEADWORDS, dictionary.title)


def _companion(path: Path, *endings: str) -> Path:
    names = [ENDING.sub(ending, path.name) for ending in endings]
    if found := beside(path, *names):
        return found
    raise Refusal(Code.COMPANION_MISSING, name=names[0])


def _damaged(path: Path) -> Refusal:
    return Refusal(Code.DICTIONARY_DAMAGED, name=path.name)


class _Dictionary:
    """The library reads the description, the index and each article's parts.

    It would pass over damage in silence, so every count and size is checked here.
    """

    def __init__(self, path: Path, kind: Kind | None, files: ExitStack) -> None:
        self._all_forms = kind is Kind.SPELLING
        self._glossary = Glossary()
        self._reader = reader_class("stardict")(self._glossary)
        self._judge = Judge()
        self._garbled = 0
        description = _companion(path, ".ifo")
        self._describe(description)
        self.title = self._glossary.getInfo("bookname")
        # The library prefers the packed index where there are both.
        index = beside(path, ENDING.sub(".idx.gz", path.name)) or _companion(path, ".idx")
        self._path = _companion(path, ".dict", ".dict.dz")
        self._articles: IO[bytes] = files.enter_context(opened(self._path))
        self._count = self._number("wordcount", description)
        self._index = self._read_index(index, self._number("idxfilesize", description))
        self._synonyms: dict[int, bytes] = {}
        if self._glossary.getInfo("synwordcount").strip("0 "):
            count = self._number("synwordcount", description)
            self._read_synonyms(_companion(path, ".syn", ".syn.dz"), count)

    def _describe(self, path: Path) -> None:
        with opened(path, MEGABYTE) as file:
            if _MARK not in file.read(100):
                raise _damaged(path)
        self._reader._filename = str(path.with_suffix(""))
        try:
            self._reader.readIfoFile()
        except ValueError:
            raise _damaged(path) from None
        except OSError:
            raise Refusal(Code.COMPANION_MISSING, name=f"{path.stem}.ifo") from None

    def _number(self, key: str, description: Path) -> int:
        if not re.fullmatch("[0-9]{1,12}", text := self._glossary.getInfo(key).strip()):
            raise _damaged(description)
        return int(text)

    def _read_index(self, path: Path, size: int) -> list[tuple[bytes, int, int]]:
        if self._count > MOST_WORDS:
            raise Refusal(Code.TOO_MANY_ENTRIES, most=MOST_WORDS)
        with opened(path, LARGEST_LIST) as file:
            # A headword has at most 255 bytes, and its place 13.
            if size_of(file) != size or size > 268 * self._count:
                raise _damaged(path)
        try:
            index: list[tuple[bytes, int, int]] = self._reader.readIdxFile()
        except (OSError, struct.error):
            raise _damaged(path) from None
        if len(index) != self._count:
            raise _damaged(path)
        if max((start + size for _, start, size in index), default=0) > size_of(self._articles):
            raise _damaged(self._path)
        # Any number of headwords may point to one long article.
        if sum(min(size, _LONGEST_ARTICLE) for _, _, size in index) > LARGEST_DICTIONARY:
            raise Refusal(Code.FILE_TOO_LARGE, megabytes=LARGEST_DICTIONARY // MEGABYTE)
        return index

    def _read_synonyms(self, path: Path, count: int) -> None:
        """The library would keep millions of inflected forms, each as an object."""
        with opened(path) as file:
            if count > 10 * MOST_WORDS:
                raise Refusal(Code.TOO_MANY_ENTRIES, most=MOST_WORDS)
            rest, seen = b"", 0
            while block := file.read(MEGABYTE):
                data, place = rest + block, 0
                while synonym := _SYNONYM.match(data, place):
                    place, article, seen = synonym.end(), int.from_bytes(synonym[2]), seen + 1
                    kept = self._synonyms.get(article, b"")
                    if article >= self._count or seen > count:
                        raise _damaged(path)
                    if kept.count(0) <= (1000 if self._all_forms else _MOST_VARIANTS):
                        self._synonyms[article] = kept + synonym[1] + b"\0"
                if len(rest := data[place:]) > 260:
                    raise _damaged(path)
        if rest or seen != count:
            raise _damaged(path)

    def share(self) -> float:
        return 1 - len(self._index) / max(self._count, 1)

    def found(self) -> Iterator[Found]:
        # Taken from the end, so that the index gives its memory back as the entries grow.
        self._index.reverse()
        for number in range(self._count):
            term, start, size = self._index.pop()
            self._articles.seek(start)
            block = self._articles.read(min(size, _LONGEST_ARTICLE))
            head = term.decode(errors="replace").strip()
            entries = entries_of(head, self._text(block, whole=size <= _LONGEST_ARTICLE))
            if entries and (synonyms := self._synonyms.pop(number, b"")):
                entries += self._variants(entries, synonyms.decode(errors="replace").split("\0"))
            yield number + 1, head, entries

    def _text(self, block: bytes, *, whole: bool) -> str:
        types = self._glossary.getInfo("sametypesequence").strip("- ")
        if not block:
            return ""
        if types:
            parts = self._reader.parseDefiBlockCompact(block.rstrip(b"\0") or b" ", types)
        else:
            parts = self._reader.parseDefiBlockGeneral(block if whole else block + b"\0")
        if parts is None and whole:
            raise _damaged(self._path)
        texts = []
        for data, form in parts or ():
            if form in _PLAIN or form in _MARKED_UP:
                text = data.decode(errors="replace")
                self._garbled += whole and "\ufffd" in text
                texts.append(text if form in _PLAIN else markup.from_html(text))
        # A stray bad byte is usual in converted dictionaries; many mean damage.
        if 20 * self._garbled > self._count:
            raise _damaged(self._path)
        return "\n".join(texts)

    def _variants(self, entries: list[Entry], synonyms: list[str]) -> list[Entry]:
        """A synonym is mostly an inflected form, which only a spelling list may have as a word."""
        main, known = entries[0], {entry.word for entry in entries}
        others = [
            other for text in synonyms for other in entries_of(text)[:1] if other.word not in known
        ]
        if self._all_forms:
            return others
        few = len(synonyms) <= _MOST_VARIANTS + 1
        return [
            main._replace(word=other.word, genitive="", nominatives=())
            for other in others
            if _ekavian(other.word) == _ekavian(main.word) or (few and self._is_lemma(other, main))
        ]

    def _is_lemma(self, other: Entry, main: Entry) -> bool:
        if other.word.startswith(main.word[: max(3, len(main.word) - 2)]):
            return False
        lemmas = {sense.lemma for sense in self._judge.senses(split(other.word, ONLY_ENGLISH))}
        return lemmas == {other.word.lower()}


def _ekavian(word: str) -> str:
    return re.sub("I?JE(?=.)", "E", word)
