"""Searching all games, players' careers, and the club's records."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Generator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from referee.archive import club_rows, member_rows, player_rows, searches
from referee.archive.searches import MOST_FOUND, Feat, PastGame, Records, Search
from referee.desk import final_check, tournaments
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.progress import finished
from referee.tournament.prizes import FinalPlace, final_places
from referee.tournament.tournament import EventId

# So many events are ranked too quickly to notice.
QUICK = 25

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

    @classmethod
    def of(cls, games: list[PastGame], player_id: int) -> "Career":
        total, against = Tally(), defaultdict[int, Tally](Tally)
        for game in games:
            if game.result and game.result.outcome.over_the_board:
                seat = game.players.index(player_id) + 1
                total.add(game.result, seat)
                against[game.players[2 - seat]].add(game.result, seat)
        return cls(games, total, dict(against))


class Placing(NamedTuple):
    """How one event ended for a player."""

    date: datetime.date | None
    place: FinalPlace

    @property
    def titles(self) -> list[str]:
        """The categories that they won. An empty name is the whole field."""
        return [*([""] if self.place.rank == 1 else []), *self.place.titles]


def names(desk: Desk) -> dict[int, tuple[str, str, str]]:
    """Each player's given name, surname and club."""
    return desk.read(player_rows.names)


def search(desk: Desk, wanted: Search, most: int = MOST_FOUND) -> list[PastGame]:
    return desk.read(searches.search, wanted, most)


def records(desk: Desk, tournament_id: int | None = None, top: int = 5) -> Records:
    """A doubtful figure sets none until the referee has confirmed it."""
    asked = top
    with desk.archive.transaction() as session:
        while True:
            found = searches.records(session, tournament_id, asked)
            games, moves = (
                list(islice((feat for feat in feats if not in_doubt(desk, feat)), top))
                for feats in (found.games, found.moves)
            )
            lists = (games, found.games), (moves, found.moves)
            if all(len(kept) == top or len(feats) < asked for kept, feats in lists):
                return Records(games, moves, found.words[:top], found.long_words[:top])
            asked *= 4


def in_doubt(desk: Desk, feat: Feat) -> bool:
    """A move's points are also a part of its player's score for the game."""
    figures = final_check.unconfirmed(desk, feat.game.game_id)
    own = [each.turn for each in figures if each.turn and each.turn.move.seat == feat.seat]
    if feat.word:
        return any(turn.points == feat.value for turn in own)
    return bool(own) or any(not each.turn for each in figures)


def career(desk: Desk, player_id: int) -> Career:
    return Career.of(search(desk, Search((player_id,)), most=-1), player_id)


def unranked(desk: Desk, event_ids: Collection[EventId]) -> set[EventId]:
    stamps = desk.read(club_rows.stamps, event_ids)
    return stamps.keys() - desk.read(club_rows.final_places, stamps).keys()


def placings_are_quick(desk: Desk, player_id: int) -> bool:
    return len(unranked(desk, desk.read(member_rows.events_of, player_id))) <= QUICK


def final_places_of(
    desk: Desk, event_ids: Collection[EventId]
) -> Generator[float, None, dict[EventId, list[FinalPlace]]]:
    """Each event is ranked once, and again only after a step in it."""
    stamps = desk.read(club_rows.stamps, event_ids)
    found, new = desk.read(club_rows.final_places, stamps), {}
    for event_id in (missing := stamps.keys() - found.keys()):
        new[event_id] = final_places(desk.event(event_id))
        yield len(new) / len(missing)
    if new:
        desk.keep_derived(club_rows.put_final_places, stamps, new)
    return found | new


def rank_events(desk: Desk) -> Generator[float, None, None]:
    """For a worker, after which every player's placings are quick."""
    listed = tournaments.listing(desk)
    yield from final_places_of(desk, {each.event_id for each in listed if not each.free})


def placings(desk: Desk, player_id: int) -> list[Placing]:
    """In the events that are over, the newest first."""
    entries = set(desk.read(player_rows.entries_of, player_id))
    dates = desk.read(member_rows.events_of, player_id)
    found = [
        Placing(dates[event_id], place)
        for event_id, places in finished(final_places_of(desk, dates)).items()
        for place in places
        if (place.tournament_id, place.number) in entries
    ]
    found.sort(key=lambda each: (each.date or datetime.date.min, each.place.tournament_id))
    return found[::-1]
