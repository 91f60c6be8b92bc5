"""The word judge: verdicts from the bundled dictionary, and searches of its playable words."""

from functools import cached_property, partial
from itertools import islice

from lexicon import search
from lexicon.alphabet import ForeignLetter, Word, normalise, spell, split_normalised
from lexicon.compiled import bundled
from lexicon.graph import Graph
from lexicon.readings import PACKAGES, Reading, sources_of
from lexicon.senses import headwords, plainest, senses_of
from lexicon.verdict import BEST_FIRST, Judgement, Language, Reason, Verdict
from lexicon.weighing import Finding, weigh, weigh_senses

BOTH = frozenset(Language)
MOST_NEIGHBOURS = 8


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
        text = spell(tiles).lower()
        finding = weigh(text, readings, self.other_words)
        return self._judgement(tiles, finding, senses_of(text, readings))

    def senses(self, word: Word) -> list[Judgement]:
        """A judgement for each word that this is a form of, the playable ones first."""
        tiles, readings = self._readings(word)
        if not readings:
            return []
        text = spell(tiles).lower()
        senses = senses_of(text, readings)
        findings = weigh_senses(text, senses, self.other_words)
        judgements = [self._judgement(tiles, finding, senses) for finding in findings]
        return sorted(judgements, key=lambda each: BEST_FIRST.index(each.verdict))

    def _readings(self, word: Word) -> tuple[Word, list[Reading]]:
        if not (found := search.find(bundled().forms, word)):
            return word, []
        readings = bundled().readings(spell(word).lower(), found[1])
        return found[0], [reading for reading in readings if reading.source in self._sources]

    def _judgement(self, tiles: Word, finding: Finding, senses: list[list[Reading]]) -> Judgement:
        shown = plainest(spell(tiles).lower(), finding.readings)
        sense = next(each for each in senses if shown in each)
        grammar = shown.grammar
        return Judgement(
            finding.verdict,
            tiles,
            finding.reason,
            (shown.also if grammar.passive else shown.lemma) or None,
            grammar.part,
            grammar.cases,
            tuple(dict.fromkeys(PACKAGES[reading.source] for reading in finding.readings)),
            grammar.number,
            grammar.passive,
            known_as=grammar.form if finding.reason is Reason.PERHAPS_NOUN else None,
            headwords=headwords(shown, sense),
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
