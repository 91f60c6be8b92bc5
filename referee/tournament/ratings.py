"""Elo ratings, recomputed from the games in order."""

from collections import defaultdict
from collections.abc import Iterable

START = 1600.0
NEWCOMER_GAMES, NEWCOMER_K, K = 20, 40, 20


def elo(games: Iterable[tuple[int, int, float]]) -> dict[int, list[float]]:
    """From (first, second, the first's share of the point): each player's rating, game by game."""
    histories: defaultdict[int, list[float]] = defaultdict(lambda: [START])
    for first, second, share in games:
        a, b = histories[first], histories[second]
        surprise = share - 1 / (1 + 10 ** ((b[-1] - a[-1]) / 400))
        a.append(a[-1] + surprise * (NEWCOMER_K if len(a) <= NEWCOMER_GAMES else K))
        b.append(b[-1] - surprise * (NEWCOMER_K if len(b) <= NEWCOMER_GAMES else K))
    return dict(histories)
