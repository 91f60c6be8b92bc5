"""Standings, computed from the results each time."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from operator import mul
from typing import NamedTuple

from referee.tournament.cards import Kind, Line, cards
from referee.tournament.settings import TieBreak
from referee.tournament.tournament import Tournament

# Looking a member up is slow on Python 3.11, and these are asked for on every line.
_PLAYED, _OPEN = Kind.PLAYED, Kind.OPEN
_CHOSEN = (Kind.REQUESTED_BYE, Kind.ABSENCE)
_NOT_AVAILABLE = (*_CHOSEN, Kind.FORFEIT_LOSS)
_FORFEITS = (Kind.FORFEIT_WIN, Kind.FORFEIT_LOSS)
# In the order in which `_figures` works them out.
_FIGURES = (
    TieBreak.BUCHHOLZ,
    TieBreak.BUCHHOLZ_CUT1,
    TieBreak.SONNEBORN_BERGER,
    TieBreak.DIRECT_ENCOUNTER,
    TieBreak.SPREAD,
    TieBreak.WINS,
    TieBreak.LOSSES,
    TieBreak.SCORED,
)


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
        self._tied_with: dict[int, set[int]] = {}
        self.rows = self._rank({number: self._figures(number) for number in self.cards})

    def terms(self, number: int, tie_break: TieBreak) -> list[Term]:
        """The sum behind one figure."""
        card, strengths = self.cards[number], self._strengths(number)
        cut = self._cut(card, strengths) if tie_break is TieBreak.BUCHHOLZ_CUT1 else None
        tied = self._tied_with.get(number, set())
        value: Callable[[Line, float], float] = {
            TieBreak.BUCHHOLZ: lambda line, strength: strength,
            TieBreak.BUCHHOLZ_CUT1: lambda line, strength: strength,
            TieBreak.SONNEBORN_BERGER: lambda line, strength: strength * line.points,
            TieBreak.DIRECT_ENCOUNTER: lambda line, _: line.points * (line.opponent in tied),
            TieBreak.SPREAD: lambda line, _: line.spread,
            TieBreak.WINS: lambda line, _: float(line.share == 1),
            TieBreak.LOSSES: lambda line, _: 0 if line.share is None else 1 - line.share,
            TieBreak.SCORED: lambda line, _: line.score or 0,
        }[tie_break]
        return [
            Term(index + 1, line, value(line, strength), index != cut)
            for index, (line, strength) in enumerate(zip(card, strengths, strict=True))
            if line.kind is not _OPEN
        ]

    def _adjusted_score(self, number: int) -> float:
        score = self._points[number]
        for line in reversed(self.cards[number]):
            if line.kind not in _NOT_AVAILABLE:
                break
            if line.kind in _CHOSEN:
                score += self._draw - line.points
        return score

    def _strengths(self, number: int) -> list[float]:
        """Each round's opponent, real or dummy, in points."""
        own, adjusted = self._points[number], self._adjusted
        found = []
        for line in self.cards[number]:
            if line.opponent is None:
                found.append(min(own, self._draw * self.round))
            elif line.kind is _PLAYED:
                found.append(adjusted[line.opponent])
            else:
                found.append(min(own, adjusted[line.opponent]) if line.kind in _FORFEITS else 0.0)
        return found

    @staticmethod
    def _cut(card: list[Line], strengths: list[float]) -> int | None:
        rounds = [i for i, line in enumerate(card) if line.kind in _NOT_AVAILABLE]
        rounds = rounds or [i for i, line in enumerate(card) if line.kind is not _OPEN]
        return min(rounds, key=strengths.__getitem__, default=None)

    def _figures(self, number: int) -> dict[TieBreak, float]:
        # The totals of `terms`, added up directly: a large field needs them all at once.
        card = self.cards[number]
        kinds, points, shares, spreads, opponents, scores, _starts = (
            zip(*card, strict=True) if card else [()] * len(Line._fields)
        )
        if card and kinds.count(_PLAYED) == len(card):
            strengths = list(map(self._adjusted.__getitem__, opponents))
            lowest = min(strengths)
        else:
            strengths = self._strengths(number)
            lowest = 0 if (cut := self._cut(card, strengths)) is None else strengths[cut]
        buchholz, counted = sum(strengths), len(shares) - shares.count(None)
        values = (
            buchholz,
            buchholz - lowest,
            sum(map(mul, points, strengths)),
            0,
            sum(spreads),
            shares.count(1),
            counted - sum(filter(None, shares)),
            sum(filter(None, scores)),
        )
        return dict(zip(_FIGURES, values, strict=True))

    def _rank(self, figures: dict[int, dict[TieBreak, float]]) -> list[Standing]:
        # Rounded, so that a scoring such as 0.1 a draw cannot split a tie by float error.
        keys = {number: [-round(points, 6)] for number, points in self._points.items()}
        for tie_break in self.order:
            if tie_break is TieBreak.DIRECT_ENCOUNTER:
                self._direct_encounters(keys, figures)
            sign = 1 if tie_break is TieBreak.LOSSES else -1
            for number, key in keys.items():
                key.append(sign * round(figures[number][tie_break], 6))
        rows: list[Standing] = []
        for _, group in groupby(sorted(keys, key=lambda n: (keys[n], n)), keys.__getitem__):
            tied = list(group)
            first, last = len(rows) + 1, len(rows) + len(tied)
            rows += [
                Standing(first, last, n, self._points[n], figures[n], self.cards[n]) for n in tied
            ]
        return rows

    def _direct_encounters(
        self, keys: dict[int, list[float]], figures: dict[int, dict[TieBreak, float]]
    ) -> None:
        groups = defaultdict(set)
        for number, key in keys.items():
            groups[tuple(key)].add(number)
        for tied in groups.values():
            if all(len(self._met(number) & tied) == len(tied) - 1 for number in tied):
                for number in tied:
                    self._tied_with[number] = tied
                    figures[number][TieBreak.DIRECT_ENCOUNTER] = sum(
                        line.points for line in self.cards[number] if line.opponent in tied
                    )

    def _met(self, number: int) -> set[int | None]:
        return {line.opponent for line in self.cards[number] if line.kind is not _OPEN}
