"""Standings, computed from the results each time."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from referee.tournament.cards import Kind, Line, cards
from referee.tournament.settings import TieBreak
from referee.tournament.tournament import Tournament

_CHOSEN = (Kind.REQUESTED_BYE, Kind.ABSENCE)
_NOT_AVAILABLE = (*_CHOSEN, Kind.FORFEIT_LOSS)
_FORFEITS = (Kind.FORFEIT_WIN, Kind.FORFEIT_LOSS)

# What a round adds to each tie-break, from its line, the strength of its opponent, and the players
# among whom the direct encounter counts.
_ADDS: dict[TieBreak, Callable[[Line, float, Collection[int]], float]] = {
    TieBreak.BUCHHOLZ: lambda line, strength, tied: strength,
    TieBreak.BUCHHOLZ_CUT1: lambda line, strength, tied: strength,
    TieBreak.SONNEBORN_BERGER: lambda line, strength, tied: strength * line.points,
    TieBreak.DIRECT_ENCOUNTER: lambda line, _, tied: line.points if line.opponent in tied else 0,
    TieBreak.SPREAD: lambda line, _, tied: line.spread,
    TieBreak.WINS: lambda line, _, tied: int(line.share == 1),
    TieBreak.LOSSES: lambda line, _, tied: 0 if line.share is None else 1 - line.share,
    TieBreak.SCORED: lambda line, _, tied: line.score or 0,
}


class Term(NamedTuple):
    """What one round adds to a tie-break."""

    round: int
    line: Line
    value: float
    counted: bool = True


@dataclass(frozen=True)
class Standing:
    """A shared place runs from `rank` to `last_rank`."""

    rank: int
    last_rank: int
    number: int
    points: float
    figures: dict[TieBreak, float]
    card: list[Line]

    @property
    def place(self) -> str:
        return str(self.rank) if self.rank == self.last_rank else f"{self.rank}–{self.last_rank}"


def placed(rows: Iterable[Standing], key: Callable[[Standing], object]) -> list[Standing]:
    """In the same order, placed from 1. Neighbours with an equal key share a place."""
    found: list[Standing] = []
    for _key, group in groupby(rows, key):
        tied = list(group)
        first, last = len(found) + 1, len(found) + len(tied)
        found += [replace(row, rank=first, last_rank=last) for row in tied]
    return found


class Standings:
    """After a round; by default the last that has a result. Unplayed rounds follow FIDE 2026."""

    def __init__(self, tournament: Tournament, after_round: int | None = None) -> None:
        if after_round:
            tournament.check_paired(after_round)
        self.round = tournament.last_scored_round if after_round is None else after_round
        self.order = tournament.settings.order
        self._draw = tournament.settings.scoring.draw
        self.cards = cards(tournament, self.round)
        self._points = {n: sum([line.points for line in card]) for n, card in self.cards.items()}
        self._adjusted = {number: self._adjusted_score(number) for number in self.cards}
        self._strengths = {number: self._opponents_strengths(number) for number in self.cards}
        self._tied_with: dict[int, set[int]] = {}
        self.rows = self._rank()

    def terms(self, number: int, tie_break: TieBreak) -> list[Term]:
        """The sum behind one figure."""
        values, cut = self._values(number, tie_break), self._cut(number, tie_break)
        return [
            Term(index + 1, line, values[index], index != cut)
            for index, line in enumerate(self.cards[number])
            if line.kind is not Kind.OPEN
        ]

    def _figure(self, number: int, tie_break: TieBreak) -> float:
        values, cut = self._values(number, tie_break), self._cut(number, tie_break)
        return sum(values) - (0 if cut is None else values[cut])

    def _values(self, number: int, tie_break: TieBreak) -> list[float]:
        """One for each round. A game that is still open adds nothing."""
        adds, tied = _ADDS[tie_break], self._tied_with.get(number, ())
        rounds = zip(self.cards[number], self._strengths[number], strict=True)
        return [adds(line, strength, tied) for line, strength in rounds]

    def _cut(self, number: int, tie_break: TieBreak) -> int | None:
        """The place on the card of the round that does not count, if there is one."""
        if tie_break is not TieBreak.BUCHHOLZ_CUT1:
            return None
        card = self.cards[number]
        rounds = [i for i, line in enumerate(card) if line.kind in _NOT_AVAILABLE]
        rounds = rounds or [i for i, line in enumerate(card) if line.kind is not Kind.OPEN]
        return min(rounds, key=self._strengths[number].__getitem__, default=None)

    def _adjusted_score(self, number: int) -> float:
        score = self._points[number]
        for line in reversed(self.cards[number]):
            if line.kind not in _NOT_AVAILABLE:
                break
            if line.kind in _CHOSEN:
                score += self._draw - line.points
        return score

    def _opponents_strengths(self, number: int) -> list[float]:
        """Each round's opponent, real or dummy, in points."""
        own, adjusted = self._points[number], self._adjusted
        found = []
        for line in self.cards[number]:
            if line.opponent is None:
                found.append(min(own, self._draw * self.round))
            elif line.kind is Kind.PLAYED:
                found.append(adjusted[line.opponent])
            else:
                found.append(min(own, adjusted[line.opponent]) if line.kind in _FORFEITS else 0.0)
        return found

    def _rank(self) -> list[Standing]:
        # Rounded, so that a scoring such as 0.1 a draw cannot split a tie by float error.
        keys = {number: [-round(points, 6)] for number, points in self._points.items()}
        for tie_break in self.order:
            if tie_break is TieBreak.DIRECT_ENCOUNTER:
                self._find_direct_encounters(keys)
            sign = 1 if tie_break is TieBreak.LOSSES else -1
            for number, key in keys.items():
                key.append(sign * round(self._figure(number, tie_break), 6))
        figures = {n: {each: self._figure(n, each) for each in _ADDS} for n in keys}
        order = sorted(keys, key=lambda number: (keys[number], number))
        rows = (Standing(0, 0, n, self._points[n], figures[n], self.cards[n]) for n in order)
        return placed(rows, lambda row: keys[row.number])

    def _find_direct_encounters(self, keys: dict[int, list[float]]) -> None:
        """Note those who are tied so far, where all of them have met."""
        groups = defaultdict(set)
        for number, key in keys.items():
            groups[tuple(key)].add(number)
        for tied in groups.values():
            if all(len(self._met(number) & tied) == len(tied) - 1 for number in tied):
                self._tied_with |= dict.fromkeys(tied, tied)

    def _met(self, number: int) -> set[int | None]:
        return {line.opponent for line in self.cards[number] if line.kind is not Kind.OPEN}
