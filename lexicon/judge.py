"""The word judge: verdicts from the bundled dictionary, and searches of its playable words."""

from functools import cached_property, partial
from itertools import islice

from lexicon import search
from lexicon.alphabet import ForeignLetter, Word, normalise, spell, split_normalised
from lexicon.compiled import bundled
from lexicon.graph import Graph
from lexicon.readings import CASE_ORDER, PACKAGES, Reading, sources_of
from lexicon.verdict import Judgement, Language, Part, Reason, Verdict
from lexicon.weighing import weigh

BOTH = frozenset(Language)
MOST_NEIGHBOURS = 8
_PART_ORDER = {part: rank for rank, part in enumerate([*Part, None])}


def version() -> str:
    """A short id of the bundled dictionary, which changes whenever its content does."""
    return bundled().version


class Judge:
    """`other_words` is the verdict on adverbs, prepositions, conjunctions and particles."""

    def __init__(
        self, languages: frozenset[Language] = BOTH, other_words: Verdict = Verdict.UNSURE
    ) -> None:
        if not languages:
            raise ValueError("a judge needs a language")
        self.languages = frozenset(languages)
        self.other_words = Verdict(other_words)
        self._sources = sources_of(languages)

    @cached_property
    def playable(self) -> Graph:
        """The playable words, to be walked tile by tile."""
        return bundled().playable(self.languages, self.other_words is Verdict.PLAYABLE)

    def judge(self, word: Word) -> Judgement:
        tiles, readings = self._readings(word)
        if not readings:
            return Judgement(Verdict.UNSURE, word, find_neighbours=partial(self._near, word))
        return self._weighed(tiles, readings)

    def senses(self, word: Word) -> list[Judgement]:
        """A judgement for each word that this is a form of, as if it were a form of no other."""
        tiles, readings = self._readings(word)
        senses: dict[tuple[str, Part | None], list[Reading]] = {}
        for reading in readings:
            senses.setdefault((reading.lemma, reading.grammar.part), []).append(reading)
        return [self._weighed(tiles, each) for each in senses.values()]

    def _readings(self, word: Word) -> tuple[Word, list[Reading]]:
        if not (found := search.find(bundled().forms, word)):
            return word, []
        readings = bundled().readings(spell(word).lower(), found[1])
        return found[0], [reading for reading in readings if reading.source in self._sources]

    def _weighed(self, tiles: Word, readings: list[Reading]) -> Judgement:
        text = spell(tiles).lower()
        verdict, reason, agreeing = weigh(text, readings, self.other_words)
        shown = min(agreeing, key=partial(_plainness, text))
        return Judgement(
            verdict,
            tiles,
            reason,
            shown.lemma or None,
            shown.grammar.part,
            shown.grammar.case,
            tuple(dict.fromkeys(PACKAGES[reading.source] for reading in agreeing)),
            reflexivity_unchecked=reason is Reason.INFINITIVE and not shown.tagged,
            headwords=(shown.lemma,) if shown.lemma else (),
            find_neighbours=partial(self._alike, tiles),
        )

    def judge_text(self, text: str) -> Judgement:
        """Judges whatever was typed. Text that is not one word gets no tiles."""
        typed = normalise(text).strip()
        if len(typed.split()) > 1:
            return Judgement(Verdict.NOT_PLAYABLE, (), Reason.PHRASE)
        if typed.startswith("-") or typed.endswith("-"):
            return Judgement(Verdict.NOT_PLAYABLE, (), Reason.AFFIX)
        try:
            return self.judge(split_normalised(typed))
        except ForeignLetter:
            return Judgement(Verdict.NOT_PLAYABLE, (), Reason.FOREIGN_LETTER)

    def matches(self, pattern: Word, limit: int = 500) -> list[Word]:
        """Playable words in the alphabet's order; "?" is any one tile."""
        return list(islice(search.matches(self.playable, pattern), limit))

    def anagrams(self, rack: Word, limit: int = 500) -> list[Word]:
        """Playable words of three tiles or more, longest first; "?" is a joker."""
        return search.anagrams(self.playable, rack)[:limit]

    def _alike(self, word: Word) -> tuple[Word, ...]:
        return tuple(search.diacritic_variants(self.playable, word)[:MOST_NEIGHBOURS])

    def _near(self, word: Word) -> tuple[Word, ...]:
        # KUCOM should lead to KUĆOM, though that is not playable either.
        known = search.diacritic_variants(bundled().forms, word)
        near = [
            *self._alike(word),
            *(other for other in known if self.judge(other).known),
            *search.one_edit_away(self.playable, word),
        ]
        return tuple(dict.fromkeys(near))[:MOST_NEIGHBOURS]


def _plainness(text: str, reading: Reading) -> tuple[bool, bool, bool, int, int, int]:
    part, _, case = reading.grammar
    return (
        not reading.tagged,
        not reading.lemma,
        reading.lemma != text,
        _PART_ORDER[part],
        CASE_ORDER[case],
        reading.source,
    )
