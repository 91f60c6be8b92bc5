"""Standings, computed from the results each time."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from referee.tournament.cards import Kind, Line, cards
from referee.tournament.incident import Incident
from referee.tournament.settings import TieBreak
from referee.tournament.tournament import Settlement, Tournament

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
    """A shared place runs from `rank` to `last_rank`. Those not `ranked` come last, with none.

    `points` are those of the card, less what the referee has `deducted`.
    """

    rank: int
    last_rank: int
    number: int
    points: float
    figures: dict[TieBreak, float]
    card: list[Line]
    ranked: bool = True
    deducted: float = 0.0

    @property
    def played(self) -> int:
        """The games that have a result, forfeits among them."""
        return sum(line.opponent is not None and line.kind is not Kind.OPEN for line in self.card)

    @property
    def place(self) -> str:
        return place_text(self.rank, self.last_rank) if self.ranked else "–"


def place_text(rank: int, last_rank: int) -> str:
    return str(rank) if rank == last_rank else f"{rank}–{last_rank}"


def places(keys: Iterable[object]) -> list[tuple[int, int]]:
    """The first and the last rank of each, from 1. Neighbours with an equal key share a place."""
    found: list[tuple[int, int]] = []
    for _key, group in groupby(keys):
        tied = len(list(group))
        found += [(len(found) + 1, len(found) + tied)] * tied
    return found


def placed(rows: Sequence[Standing], key: Callable[[Standing], object]) -> list[Standing]:
    """In the same order, placed anew."""
    ranks = zip(rows, places(map(key, rows)), strict=True)
    return [replace(row, rank=first, last_rank=last) for row, (first, last) in ranks]


def _runs(rows: Iterable[Standing], key: Callable[[Standing], object]) -> list[tuple[int, ...]]:
    return [tuple(row.number for row in run) for _key, run in groupby(rows, key)]


def _deductions(tournament: Tournament, round_: int) -> list[Incident]:
    """The latest standings have them all, even one from a round that has no result yet."""
    found = [incident for incident in tournament.incidents if incident.points]
    if not (found and tournament.ranks_by_points):
        return []
    latest = round_ >= tournament.last_scored_round
    return [incident for incident in found if latest or incident.round <= round_]


class Standings:
    """After a round; by default the last that has a result. Unplayed rounds follow FIDE 2026."""

    def __init__(self, tournament: Tournament, after_round: int | None = None) -> None:
        if after_round:
            tournament.check_paired(after_round)
        self.round = tournament.last_scored_round if after_round is None else after_round
        self.bracket = tournament.system.bracket(tournament, after_round)
        self.order = () if self.bracket else tournament.settings.order
        self._draw = tournament.settings.scoring.draw
        self.cards = cards(tournament, self.round)
        self.deductions = _deductions(tournament, self.round)
        self._deducted = dict.fromkeys(self.cards, 0.0)
        for deduction in self.deductions:
            self._deducted[deduction.player or 0] += deduction.points
        # As earned. Tie-breaks go by these, so that a deduction costs the opponents nothing.
        self._points = {n: sum([line.points for line in card]) for n, card in self.cards.items()}
        self._adjusted = {number: self._adjusted_score(number) for number in self.cards}
        self._strengths = {number: self._opponents_strengths(number) for number in self.cards}
        self._tied_with: dict[int, set[int]] = {}
        # What ranks before any tie-break. It is rounded, or 0.1 a draw could split a tie.
        self._levels: dict[int, float] = {n: -round(self._net(n), 6) for n in self.cards}
        self._levels |= self.bracket.depths if self.bracket else {}
        if tournament.paired:
            left_out = self.cards.keys() - set(tournament.system.field(tournament))
            self._levels |= dict.fromkeys(left_out, math.inf)
        # As the games alone have it, which is what a pairing goes by.
        self.by_merit = self.rows = self._rank()
        # Whether the places are those of the old table that the tournament was read from.
        self.as_recorded = False
        self._follow_the_record(tournament)
        if unranked := {entrant.number for entrant in tournament.entrants if entrant.status}:
            rows = [replace(row, ranked=row.number not in unranked) for row in self.rows]
            rows.sort(key=lambda row: not row.ranked)
            self.rows = placed(rows, lambda row: (row.ranked, row.rank))
        self.settlements: list[Settlement] = []
        for settlement in tournament.settlements:
            self._settle(settlement)

    def _net(self, number: int) -> float:
        return self._points[number] - self._deducted[number]

    def _follow_the_record(self, tournament: Tournament) -> None:
        """An old table's places hold for as long as the games give its points."""
        lines = {e.number: e.recorded for e in tournament.entrants if e.recorded}
        if not lines or len(lines) < len(self.rows) or self.round < tournament.paired:
            return
        if self.deductions:
            return
        given = [(line.points, self._points[n]) for n, line in lines.items()]
        if tournament.paired and any(a is not None and abs(a - b) > 1e-6 for a, b in given):
            return
        scored = any(line.score is not None for card in self.cards.values() for line in card)
        rows = [
            replace(
                row,
                points=row.points if tournament.paired else line.points or 0.0,
                figures=row.figures | ({} if scored else dict(line.figures)),
            )
            for row in self.rows
            for line in [lines[row.number]]
        ]
        ranks = {number: line.rank or math.inf for number, line in lines.items()}
        self.rows = placed(sorted(rows, key=lambda r: ranks[r.number]), lambda r: ranks[r.number])
        self.as_recorded = True
        if not tournament.paired:
            self._levels = dict(ranks)

    @property
    def ties(self) -> list[tuple[int, ...]]:
        """Those who share a place or did until it was settled, then those only level on points."""
        ranked = [row for row in self.rows if row.ranked]
        settled = (settlement.numbers for settlement in self.settlements)
        runs = (*_runs(ranked, lambda row: row.rank), *settled, *_runs(ranked, self._level))
        return list(dict.fromkeys(run for run in runs if len(run) > 1))

    def _level(self, row: Standing) -> float:
        return self._levels[row.number]

    def can_settle(self, numbers: Collection[int]) -> bool:
        """They are level, stand next to each other, and share no place with anyone else."""
        rows = [row for row in self.rows if row.number in numbers and row.ranked]
        if len(rows) != len(numbers) or len(set(map(self._level, rows))) != 1:
            return False
        return 1 < len(rows) == rows[-1].last_rank - rows[0].rank + 1

    def _is_current(self, settlement: Settlement) -> bool:
        """In a knock-out, the others play on after those who are out have settled their tie."""
        if not self.bracket or settlement.round > self.round:
            return settlement.round == self.round
        since = (line for n in settlement.numbers for line in self.cards[n][settlement.round :])
        return not any(line.opponent for line in since)

    def _settle(self, settlement: Settlement) -> None:
        """It lapses if a later round or a correction has parted those players."""
        rows = {r.number: r for r in self.rows if r.number in settlement.numbers and r.ranked}
        settlement = replace(settlement, numbers=tuple(n for n in settlement.numbers if n in rows))
        if not (self._is_current(settlement) and self.can_settle(settlement.numbers)):
            return
        first = min(row.rank for row in rows.values())
        settled = [
            replace(rows[number], rank=rank, last_rank=rank)
            for rank, number in enumerate(settlement.numbers, first)
        ]
        self.rows = [*self.rows[: first - 1], *settled, *self.rows[first - 1 + len(settled) :]]
        self.settlements.append(settlement)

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
        keys = {number: [level] for number, level in self._levels.items()}
        for tie_break in self.order:
            if tie_break is TieBreak.DIRECT_ENCOUNTER:
                self._find_direct_encounters(keys)
            sign = 1 if tie_break is TieBreak.LOSSES else -1
            for number, key in keys.items():
                key.append(sign * round(self._figure(number, tie_break), 6))
        figures = {n: {each: self._figure(n, each) for each in _ADDS} for n in keys}
        order = sorted(keys, key=lambda number: (keys[number], number))
        rows = [
            Standing(0, 0, n, self._net(n), figures[n], self.cards[n], deducted=self._deducted[n])
            for n in order
        ]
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
