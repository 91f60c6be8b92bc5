"""Control dictionaries: the sources that a tournament rules by, asked from the top."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from lexicon.alphabet import ONLY_ENGLISH, Word, sort_key, spell, split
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


@dataclass(frozen=True)
class ControlDictionary:
    """A word missing from a `complete` list is not good."""

    kind: Kind
    title: str = ""
    version: str = ""
    complete: bool = False


@dataclass(frozen=True)
class Finding:
    """What one dictionary says. `listed` is false where a word is simply absent."""

    control: ControlDictionary
    verdict: Verdict
    listed: bool
    judgement: Judgement | None = None


@dataclass(frozen=True)
class Advice:
    word: Word
    findings: tuple[Finding, ...]

    @property
    def deciding(self) -> Finding | None:
        return next((f for f in self.findings if f.verdict is not Verdict.UNSURE), None)

    @property
    def verdict(self) -> Verdict:
        return self.deciding.verdict if self.deciding else Verdict.UNSURE

    @property
    def judgement(self) -> Judgement | None:
        return next((f.judgement for f in self.findings if f.judgement), None)


class DictionaryStack:
    """`words_of` gives a list's spellings, each with whether it is good."""

    def __init__(
        self,
        controls: Sequence[ControlDictionary],
        words_of: Callable[[ControlDictionary], Mapping[str, bool]],
        other_words: Verdict = Verdict.UNSURE,
    ) -> None:
        self.controls = controls
        self._judges = {
            control: Judge(BUNDLED_LANGUAGES[control.kind], other_words)
            for control in controls
            if control.kind in BUNDLED_LANGUAGES
        }
        self._lists = {
            control: words_of(control)
            for control in controls
            if control.kind in (Kind.CLUB, Kind.GOOD, Kind.BANNED)
        }

    def advise(self, word: Word) -> Advice:
        asked = (control for control in self.controls if control.kind is not Kind.BOOK)
        return Advice(word, tuple(self._ask(control, word) for control in asked))

    def _ask(self, control: ControlDictionary, word: Word) -> Finding:
        if control in self._judges:
            judgement = self._judges[control].judge(word)
            return Finding(control, judgement.verdict, judgement.known, judgement)
        good = self._lists[control].get(spell(word))
        if good is None:
            verdict = Verdict.NOT_PLAYABLE if control.complete else Verdict.UNSURE
            return Finding(control, verdict, listed=False)
        return Finding(control, Verdict.PLAYABLE if good else Verdict.NOT_PLAYABLE, listed=True)

    def judge_and_lists(self) -> tuple[frozenset[Language], dict[str, bool]]:
        """For a search that walks the bundled words: their languages, and what the lists say."""
        languages = [BUNDLED_LANGUAGES[control.kind] for control in self._judges]
        listed = {w: good for words in reversed(self._lists.values()) for w, good in words.items()}
        return frozenset[Language]().union(*languages) or frozenset(Language), listed

    def matches(self, pattern: Word) -> list[Word]:
        """The good words in which each ? is one tile."""
        shape = re.compile("".join("(DŽ|LJ|NJ|.)" if tile == ANY else tile for tile in pattern))
        listed = (split(text, ONLY_ENGLISH) for text in self._listed() if shape.fullmatch(text))
        found = [word for word in listed if len(word) == len(pattern)]
        found += [word for judge in self._judges.values() for word in judge.matches(pattern)]
        return sorted(self._good(found), key=lambda word: sort_key(spell(word)))[:MOST_FOUND]

    def anagrams(self, rack: Word) -> list[Word]:
        """The good words that a rack makes, the longest first."""
        held, jokers = Counter(rack), rack.count(ANY)
        letters = set(spell(rack))
        near = (
            split(text, ONLY_ENGLISH)
            for text in self._listed()
            if len(set(text) - letters) <= 2 * jokers
        )
        found = [w for w in near if len(w) >= SHORTEST and (Counter(w) - held).total() <= jokers]
        found += [word for judge in self._judges.values() for word in judge.anagrams(rack)]
        ordered = sorted(self._good(found), key=lambda word: (-len(word), sort_key(spell(word))))
        return ordered[:MOST_FOUND]

    def _listed(self) -> Iterable[str]:
        return (text for words in self._lists.values() for text, good in words.items() if good)

    def _good(self, words: Iterable[Word]) -> list[Word]:
        distinct = {spell(word): word for word in words}.values()
        return [word for word in distinct if self.advise(word).verdict is Verdict.PLAYABLE]
