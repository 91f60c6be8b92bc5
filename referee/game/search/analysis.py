"""A game looked over afterwards: the best moves for each rack, and the bad words that stood."""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from lexicon.alphabet import Word, spell
from lexicon.judge import BOTH, Judge
from lexicon.verdict import Language, Verdict
from referee.game.events import Challenge
from referee.game.game import Game
from referee.game.search.move_search import Option, best_moves
from referee.game.search.vocabulary import Vocabulary
from referee.progress import scaled

__all__ = ["Analysis", "Option", "TurnAnalysis", "analyse"]


@dataclass(frozen=True)
class TurnAnalysis:
    """`index` is the move's place among the game's events; `played` is what it counted for."""

    index: int
    played: int
    best: tuple[Option, ...]

    @property
    def missed(self) -> int:
        return max(self.best[0].points - self.played, 0) if self.best else 0


@dataclass(frozen=True)
class Analysis:
    """`unchallenged` pairs each bad word that stood with the event that made it."""

    turns: tuple[TurnAnalysis, ...]
    unchallenged: tuple[tuple[int, Word], ...]


def analyse(
    game: Game,
    languages: frozenset[Language] = BOTH,
    other_words: Verdict = Verdict.UNSURE,
    listed: Mapping[str, bool] | None = None,
    top: int = 5,
) -> Generator[float, None, Analysis]:
    """`listed` holds the club's words in Latin capitals, and overrules the dictionary."""
    judge, listed = Judge(languages, other_words), listed or {}
    vocabulary = Vocabulary(judge.playable, listed)
    before = list(accumulate(game.events, Game.after, initial=Game.replay(game.rules)))
    racked = [(turn, turn.move.rack) for turn in game.turns if turn.move.rack is not None]
    turns = []
    for done, (turn, rack) in enumerate(racked):
        yield done / len(racked)
        search = best_moves(before[turn.index], rack, vocabulary, top)
        best = yield from scaled(search, partial(_of_all, done, len(racked)))
        turns.append(TurnAnalysis(turn.index, 0 if turn.withdrawn else turn.points, best))
    bad = [(at, word) for at, word in _unchallenged(game, before) if _bad(word, judge, listed)]
    yield 1.0
    return Analysis(tuple(turns), tuple(bad))


def _of_all(done: int, parts: int, share: float) -> float:
    return (done + share) / parts


def _unchallenged(game: Game, before: list[Game]) -> Iterator[tuple[int, Word]]:
    # A challenge that names one of a move's words leaves the other unchallenged (J2).
    ruled = {
        (before[index].turns[-1].index, word)
        for index, event in enumerate(game.events)
        if isinstance(event, Challenge) and event.on_record
        for word in before[index].open_words
        if not event.word or spell(event.word) == spell(word)
    }
    for turn in game.turns:
        for word in () if turn.withdrawn else before[turn.index + 1].open_words:
            if (turn.index, word) not in ruled:
                yield turn.index, word


def _bad(word: Word, judge: Judge, listed: Mapping[str, bool]) -> bool:
    if spell(word) in listed:
        return not listed[spell(word)]
    # A known word that is left to the referee, such as an adverb, is not called bad.
    judgement = judge.judge(word)
    return judgement.verdict is Verdict.NOT_PLAYABLE or not judgement.known
