"""Elo ratings, recomputed from the games in order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

START = 1600
NEWCOMER_GAMES, NEWCOMER_K, K = 20, 40, 20


class RatedGame(NamedTuple):
    """`share` is the first player's part of the point. Days are written as 2026-03-14."""

    first: int
    second: int
    share: float
    day: str = ""
    tournament_id: int = 0


class Run(NamedTuple):
    """A player's games of one tournament on one day. After them, they had played `until` games."""

    day: str
    tournament_id: int
    until: int


class Change(NamedTuple):
    before: int
    games: int
    change: int


class History(NamedTuple):
    """`ratings` begins with the rating before the first game."""

    ratings: list[int]
    runs: list[Run]

    def up_to(self, day: str) -> "History":
        runs = [run for run in self.runs if run.day <= day]
        return History(self.ratings[: runs[-1].until + 1 if runs else 1], runs)

    def in_tournament(self, tournament_id: int) -> Change | None:
        """Only its own games count, though others may be played between a league's rounds."""
        starts = (0, *(run.until for run in self.runs))
        spans = [
            (start, run.until)
            for start, run in zip(starts, self.runs, strict=False)
            if run.tournament_id == tournament_id
        ]
        if not spans:
            return None
        change = sum(self.ratings[end] - self.ratings[start] for start, end in spans)
        return Change(self.ratings[spans[0][0]], sum(end - start for start, end in spans), change)


def elo(games: Iterable[RatedGame], starts: Mapping[int, int]) -> dict[int, History]:
    """By player. Whoever `starts` from a given rating is no newcomer."""
    ratings = defaultdict[int, list[float]](lambda: [START], {n: [r] for n, r in starts.items()})
    runs = defaultdict[int, dict[int, tuple[str, int]]](dict)
    for first, second, share, day, tournament_id in games:
        surprise = share - 1 / (1 + 10 ** ((ratings[second][-1] - ratings[first][-1]) / 400))
        occasion = day, tournament_id
        for player, gain in ((first, surprise), (second, -surprise)):
            own, marks = ratings[player], runs[player]
            count = len(own)
            is_new = count <= NEWCOMER_GAMES and player not in starts
            own.append(own[-1] + gain * (NEWCOMER_K if is_new else K))
            if marks.get(count - 1) == occasion:
                del marks[count - 1]
            marks[count] = occasion
    return {
        player: History(list(map(round, own)), [Run(*o, n) for n, o in runs[player].items()])
        for player, own in ratings.items()
    }
