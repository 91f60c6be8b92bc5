"""Control dictionaries: the sources that a tournament rules by, asked from the top."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from lexicon import book, headwords, inflection, spelling
from lexicon.alphabet import ENGLISH, LETTERS, ONLY_ENGLISH, Word, sort_key, spell, split
from lexicon.answers import Answer, Basis, Known
from lexicon.entries import Entries, Entry, Trait
from lexicon.judge import Judge
from lexicon.search import SHORTEST
from lexicon.verdict import Judgement, Language, Verdict

ANY = "?"
MOST_FOUND = 500


class Kind(StrEnum):
    BUNDLED = auto()
    BUNDLED_SERBIAN = auto()
    BUNDLED_CROATIAN = auto()
    CLUB = auto()
    GOOD = auto()
    BANNED = auto()
    HEADWORDS = auto()
    SPELLING = auto()
    BOOK = auto()


BUNDLED_LANGUAGES = {
    Kind.BUNDLED: frozenset(Language),
    Kind.BUNDLED_SERBIAN: frozenset({Language.SERBIAN}),
    Kind.BUNDLED_CROATIAN: frozenset({Language.CROATIAN}),
}
# The kinds that are loaded from a file, and those that can be marked complete.
LOADED = (Kind.HEADWORDS, Kind.SPELLING, Kind.GOOD, Kind.BANNED)
CAN_BE_COMPLETE = (Kind.HEADWORDS, Kind.SPELLING, Kind.GOOD, Kind.CLUB)
# No rule changes more than this many characters at the end of a headword.
_LONGEST_CHANGE = 4


@dataclass(frozen=True)
class ControlDictionary:
    """A word missing from a `complete` list is not good."""

    kind: Kind
    title: str = ""
    version: str = ""
    complete: bool = False


class Finding(NamedTuple):
    control: ControlDictionary
    answer: Answer


class Meaning(NamedTuple):
    control: ControlDictionary
    entry: Entry


@dataclass(frozen=True)
class Advice:
    """`known` is None where the tiles are English, for which there is no grammar."""

    word: Word
    findings: tuple[Finding, ...]
    known: Known | None = None

    @cached_property
    def leading(self) -> Finding | None:
        """The first final answer. An earlier "not good" gives way only to a good sense."""
        against = None
        for finding in self.findings:
            verdict = finding.answer.verdict
            if finding.answer.final:
                return against if against and verdict is Verdict.NOT_PLAYABLE else finding
            if verdict is Verdict.NOT_PLAYABLE:
                against = against or finding
        return against or next((each for each in self.findings if each.answer.listed), None)

    @property
    def verdict(self) -> Verdict:
        return self.leading.answer.verdict if self.leading else Verdict.UNSURE

    @property
    def deciding(self) -> Finding | None:
        return None if self.verdict is Verdict.UNSURE else self.leading

    @property
    def judgement(self) -> Judgement | None:
        """That of the bundled dictionary, if the tournament asks it."""
        bundled = (each for each in self.findings if each.control.kind in BUNDLED_LANGUAGES)
        return next((each.answer.judgement for each in bundled), None)

    @property
    def tiles(self) -> Word:
        """The word's true tiles, where the bundled dictionary knows how its digraphs split."""
        return self.known.whole.word if self.known else self.word

    @property
    def headword(self) -> str | None:
        """That of the entry or the reading behind the verdict, or else the likeliest one."""
        leading = self.leading
        if leading and leading.control.kind is Kind.HEADWORDS and leading.answer.entries:
            return leading.answer.entries[0].word
        if self.known and self.known.whole.verdict is self.verdict is Verdict.NOT_PLAYABLE:
            return next((head.upper() for head in self.known.whole.headwords), spell(self.word))
        hints = self.hints or (book.hints(self.known) if self.known else [])
        return next((hint.headword for hint in hints), None)

    @property
    def meanings(self) -> list[Meaning]:
        """The entries that say more than the word, those that the verdict rests on first."""
        findings = sorted(self.findings, key=lambda finding: finding is not self.leading)
        return [
            Meaning(control, entry)
            for control, answer in findings
            for entry in answer.entries
            if entry.meaning or entry.printed
        ]

    @property
    def hints(self) -> list[book.Hint]:
        """For a printed book. Where the advice is clear, one headword is enough to check it."""
        if not self.known:
            return []
        deciding = self.deciding
        if deciding and deciding.answer.verdict is Verdict.NOT_PLAYABLE:
            if deciding.answer.basis is Basis.LISTED:
                # No book lifts a ban.
                return []
            if deciding.answer.basis is Basis.OTHER_CASE_BY_RULE:
                return [book.Hint(spell(self.word), book.Need.OWN_ENTRY)]
        found = book.hints(self.known)
        if deciding and deciding.answer.verdict is Verdict.PLAYABLE:
            listed = {entry.word for entry in deciding.answer.entries}
            if deciding.control.kind is Kind.HEADWORDS:
                found.sort(key=lambda hint: hint.headword not in listed)
            # A list of exact words does not say of which headword its word is.
            return found[:1] if deciding.answer.basis is not Basis.LISTED else found
        return found


class DictionaryStack:
    """With `english` tiles there is no grammar, so every list is taken word for word.

    All the lists are asked about a word inside one `visit` to where they are stored.
    """

    def __init__(
        self,
        controls: Sequence[ControlDictionary],
        entries_of: Callable[[ControlDictionary], Entries],
        other_words: Verdict = Verdict.UNSURE,
        *,
        english: bool = False,
        visit: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.controls, self.english, self._visit = controls, english, visit
        self._grammar = Judge(other_words=other_words)
        self._judges = {
            control: Judge(BUNDLED_LANGUAGES[control.kind], other_words)
            for control in controls
            if control.kind in BUNDLED_LANGUAGES
        }
        self._lists = {
            control: entries_of(control)
            for control in controls
            if control.kind in (Kind.CLUB, *LOADED)
        }

    def advise(self, word: Word) -> Advice:
        known = None
        if not self.english:
            known = Known(word, self._grammar.judge(word), self._grammar.senses(word))
        asked = (control for control in self.controls if control.kind is not Kind.BOOK)
        with self._visit():
            findings = tuple(Finding(c, self._ask(c, word, known)) for c in asked)
        return Advice(word, findings, known)

    def _ask(self, control: ControlDictionary, word: Word, known: Known | None) -> Answer:
        if control in self._judges:
            shared = known and control.kind is Kind.BUNDLED
            judgement = known.whole if known and shared else self._judges[control].judge(word)
            basis = Basis.GRAMMAR if judgement.known else Basis.ABSENT
            final = judgement.verdict is not Verdict.UNSURE
            return Answer(judgement.verdict, basis, judgement=judgement, final=final)
        entries, complete = self._lists[control], control.complete
        if known and control.kind is Kind.HEADWORDS:
            return headwords.answer(known, entries, self._grammar, complete=complete)
        if known and control.kind is Kind.SPELLING:
            return spelling.answer(known, entries, complete=complete)
        if not (found := tuple(entries.find([spell(word)]))):
            verdict = Verdict.NOT_PLAYABLE if complete else Verdict.UNSURE
            return Answer(verdict, Basis.ABSENT, final=complete)
        banned = control.kind is Kind.BANNED or Trait.BANNED in found[0].traits
        verdict = Verdict.NOT_PLAYABLE if banned else Verdict.PLAYABLE
        return Answer(verdict, Basis.LISTED, found, final=True)

    def judge_and_lists(self) -> tuple[frozenset[Language], dict[str, bool]]:
        """For a search that walks the bundled words: their languages, and the exact lists."""
        languages = [BUNDLED_LANGUAGES[control.kind] for control in self._judges]
        listed: dict[str, bool] = {}
        for control, entries in reversed(self._lists.items()):
            if control.kind is Kind.CLUB:
                own = entries.find(list(entries.words()))
                listed |= {entry.word: Trait.BANNED not in entry.traits for entry in own}
            elif control.kind in (Kind.GOOD, Kind.BANNED):
                listed |= dict.fromkeys(entries.words(), control.kind is Kind.GOOD)
        return frozenset[Language]().union(*languages) or frozenset(Language), listed

    def matches(self, pattern: Word) -> list[Word]:
        """The good words in which each ? is one tile."""
        if pattern.count(ANY) == 1:
            at, tiles = pattern.index(ANY), ENGLISH if self.english else LETTERS
            found = [(*pattern[:at], tile, *pattern[at + 1 :]) for tile in tiles]
        else:
            tiles = tuple("(?:DŽ|LJ|NJ|.)" if tile == ANY else tile for tile in pattern)
            whole = re.compile("".join(tiles))
            start = re.compile("".join(tiles[: max(len(tiles) - _LONGEST_CHANGE - 1, 0)]))
            sizes = range(len(pattern) - _LONGEST_CHANGE, 2 * len(pattern) + 3)
            texts = self._listed(lambda text: len(text) in sizes and bool(start.match(text)))
            listed = (split(text, ONLY_ENGLISH) for text in texts if whole.fullmatch(text))
            found = [word for word in listed if len(word) == len(pattern)]
            found += [word for judge in self._searched() for word in judge.matches(pattern)]
        return self._good(sorted(found, key=lambda word: sort_key(spell(word))))

    def anagrams(self, rack: Word) -> list[Word]:
        """The good words that a rack makes, the longest first."""
        held, jokers = Counter(rack), rack.count(ANY)
        letters = set(spell(rack))

        def near(text: str) -> bool:
            return len(set(text) - letters) <= 2 * jokers

        def fits(text: str) -> bool:
            tiles = split(text, ONLY_ENGLISH)
            return len(tiles) <= len(rack) and (Counter(tiles) - held).total() <= jokers

        texts = self._listed(lambda text: near(start := text[:-_LONGEST_CHANGE]) and fits(start))
        listed = (split(text, ONLY_ENGLISH) for text in texts if near(text) and fits(text))
        found = [word for word in listed if len(word) >= SHORTEST]
        found += [word for judge in self._searched() for word in judge.anagrams(rack)]
        return self._good(sorted(found, key=lambda word: (-len(word), sort_key(spell(word)))))

    def _searched(self) -> Iterable[Judge]:
        by_grammar = any(control.kind is Kind.HEADWORDS for control in self._lists)
        return [self._grammar] if by_grammar and not self.english else self._judges.values()

    def _listed(self, promising: Callable[[str], bool]) -> Iterator[str]:
        """The lists' words, and the regular forms of those headwords that are `promising`."""
        for control, entries in self._lists.items():
            if control.kind is Kind.HEADWORDS and not self.english:
                for text in filter(promising, entries.words()):
                    forms = inflection.good_forms(Entry(text))
                    yield from chain([text], (form.word for form in forms))
            elif control.kind is not Kind.BANNED:
                yield from entries.words()

    def _good(self, words: Iterable[Word]) -> list[Word]:
        advised = map(self.advise, {spell(word): word for word in words}.values())
        good = (advice for advice in advised if advice.verdict is Verdict.PLAYABLE)
        return [advice.word for advice in islice(good, MOST_FOUND)]
