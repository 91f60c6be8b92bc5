"""Searching all games, players' careers, and the club's records."""

from collections import defaultdict
from dataclasses import dataclass

from referee.archive import player_rows, searches
from referee.archive.searches import MOST_FOUND, Feat, PastGame, Records, Search
from referee.desk.desk import Desk
from referee.game.result import Result

__all__ = ["MOST_FOUND", "Feat", "PastGame", "Records", "Search"]


@dataclass
class Tally:
    """Games played over the board. Averages leave out those whose scores are not known."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    scored_games: int = 0
    scored: int = 0
    conceded: int = 0

    def add(self, result: Result, seat: int) -> None:
        self.wins += result.winner == seat
        self.draws += result.winner is None
        self.losses += result.winner == 3 - seat
        if result.first is not None:
            self.scored_games += 1
            self.scored += result.score(seat) or 0
            self.conceded += result.score(3 - seat) or 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def averages(self) -> tuple[float | None, float | None]:
        count = self.scored_games
        return (
            (round(self.scored / count, 1), round(self.conceded / count, 1))
            if count
            else (None, None)
        )


@dataclass(frozen=True)
class Career:
    games: list[PastGame]
    total: Tally
    head_to_head: dict[int, Tally]


def names(desk: Desk) -> dict[int, tuple[str, str, str]]:
    """Each player's given name, surname and club."""
    return desk.read(player_rows.names)


def search(desk: Desk, wanted: Search, most: int = MOST_FOUND) -> list[PastGame]:
    return desk.read(searches.search, wanted, most)


def records(desk: Desk, tournament_id: int | None = None, top: int = 5) -> Records:
    return desk.read(searches.records, tournament_id, top)


def career(desk: Desk, player_id: int) -> Career:
    games = search(desk, Search((player_id,)), most=-1)
    total, against = Tally(), defaultdict[int, Tally](Tally)
    for game in games:
        if game.result and game.result.outcome.over_the_board:
            seat = game.players.index(player_id) + 1
            total.add(game.result, seat)
            against[game.players[2 - seat]].add(game.result, seat)
    return Career(games, total, dict(against))
