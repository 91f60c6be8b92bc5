"""Searches over every game of the archive, in plain SQL."""

import datetime
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import contains
from typing import Any, NamedTuple

from sqlmodel import Session

from lexicon.alphabet import Word, spell
from referee.archive.round_rows import result
from referee.archive.rows import raw
from referee.game.placement import TEN
from referee.game.result import Outcome, Result
from referee.tournament.tournament import title_of

MOST_FOUND = 300

# The games of tournaments. Free games set no ratings or records.
GAMES = """
    FROM game
    JOIN event ON event.id = game.event_id
    JOIN round ON round.id = game.round_id
    JOIN tournament ON tournament.id = round.tournament_id
    JOIN entry AS one ON one.id = game.first_id
    JOIN entry AS two ON two.id = game.second_id
    LEFT JOIN result ON result.game_id = game.id
"""
_ROUND_DAY = "coalesce(round.date, event.date, date(round.published))"
DAY = f"coalesce(game.date, {_ROUND_DAY})"
IN_ORDER = f"{DAY}, event.id, tournament.stage, tournament.id, round.number, game.table_number"
# A demo counts only until there is a real tournament.
REAL = """(NOT event.demo
    OR NOT EXISTS (SELECT 1 FROM tournament JOIN event ON event.id = event_id WHERE NOT demo))"""
OVER_THE_BOARD = "NOT result.provisional AND result.outcome IN ({})".format(
    ", ".join(f"'{outcome}'" for outcome in Outcome if outcome.over_the_board)
)
_RESULT = "result.first, result.second, iif(result.provisional, NULL, result.outcome)"
_COLUMNS = f"""game.id, tournament.id, event.name, tournament.name, {DAY}, round.number,
    one.player_id, two.player_id, {_RESULT}"""
_FREE_GAMES = f"""SELECT game.id, free_game.id, event.name, event.date, {_RESULT},
        (SELECT json_group_array(json_array(position, player_id)) FROM seat WHERE game_id = game.id)
    FROM free_game
    JOIN event ON event.id = free_game.event_id
    JOIN game ON game.event_id = event.id
    LEFT JOIN result ON result.game_id = game.id
    WHERE :word = '' OR game.id IN (SELECT game_id FROM play WHERE word = :word)"""
_AMONG = "{seat}.player_id IN (SELECT value FROM json_each(:{who}))"
_OF_PLAYERS = """game.id IN (
    WITH theirs AS (SELECT id FROM entry WHERE player_id IN (SELECT value FROM json_each(:{})))
    SELECT id FROM game WHERE first_id IN theirs
    UNION ALL SELECT id FROM game WHERE second_id IN theirs)"""
_FEW_PLAYERS = 30


class PastGame(NamedTuple):
    """`players` are ids in the register, by seat."""

    game_id: int
    tournament_id: int
    tournament: str
    date: datetime.date
    round: int
    players: tuple[int, ...]
    result: Result | None


class Feat(NamedTuple):
    game: PastGame
    seat: int
    value: int
    word: str = ""


@dataclass(frozen=True)
class Search:
    """A typed name may fit several players, or none."""

    players: tuple[int, ...] | None = None
    opponents: tuple[int, ...] | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    word: Word = ()


@dataclass(frozen=True)
class Records:
    """`long_words` is (player, ten-tile words, longer ones)."""

    games: list[Feat]
    moves: list[Feat]
    words: list[Feat]
    long_words: list[tuple[int, int, int]]


def _rows(session: Session, query: str, **values: object) -> list[Any]:
    return raw(session).execute(query, values).fetchall()


def result_count(session: Session) -> int:
    return int(_rows(session, "SELECT count(*) FROM result")[0][0])


def rated_games(session: Session) -> list[tuple[int, int, str, int | None, str, int]]:
    """In order of play: the players, the outcome, the sign of the lead, the day, the tournament."""
    columns = "one.player_id, two.player_id, outcome, max(-1, min(first - second, 1))"
    columns += f", {DAY}, tournament.id"
    query = f"SELECT {columns} {GAMES} WHERE {REAL} AND {OVER_THE_BOARD} ORDER BY {IN_ORDER}"
    return _rows(session, query)


def _past(row: Sequence[Any]) -> PastGame:
    game_id, tournament_id, event, group, day, round_, one, two, *scores = row
    name, date = title_of(event, group), datetime.date.fromisoformat(day)
    return PastGame(game_id, tournament_id, name, date, round_, (one, two), result(*scores))


def search(session: Session, wanted: Search, most: int = MOST_FOUND) -> list[PastGame]:
    """The newest first. With a negative `most`, all of them."""
    found = [*_tournament_games(session, wanted, most), *_free_games(session, wanted)]
    found.sort(key=lambda game: (game.date, game.tournament_id), reverse=True)
    return found if most < 0 else found[:most]


def _free_games(session: Session, wanted: Search) -> Iterator[PastGame]:
    sides = [side for side in (wanted.players, wanted.opponents) if side is not None]
    found = _rows(session, _FREE_GAMES, word=spell(wanted.word))
    for game_id, own_id, name, day, *scores, seats in found:
        date = datetime.date.fromisoformat(day) if day else datetime.date.min
        players = tuple(player_id for _position, player_id in sorted(json.loads(seats)))
        seated = any(all(map(contains, sides, order)) for order in permutations(players, 2))
        if seated and (wanted.since or date) <= date <= (wanted.until or date):
            yield PastGame(game_id, own_id, name, date, 1, players, result(*scores))


def _tournament_games(session: Session, wanted: Search, most: int) -> list[PastGame]:
    values = {
        "players": None if wanted.players is None else json.dumps(wanted.players),
        "opponents": None if wanted.opponents is None else json.dumps(wanted.opponents),
        "since": wanted.since and wanted.since.isoformat(),
        "until": wanted.until and wanted.until.isoformat(),
        "word": spell(wanted.word),
    }
    mine, theirs = (_AMONG.format(seat=seat, who="{}") for seat in ("one", "two"))
    sides = [who for who in ("players", "opponents") if values[who]]
    seated = [
        " AND ".join(test.format(who) for test, who in zip(order, sides, strict=False))
        for order in ((mine, theirs), (theirs, mine))
    ]
    ends = [f"{is_} :{end}" for is_, end in ((">=", "since"), ("<=", "until")) if values[end]]
    on_date = [f"{DAY} {end}" for end in ends]
    tests = [*on_date, "({}) OR ({})".format(*seated)] if sides else [*on_date]
    # A league's fixtures would otherwise fill the list for months.
    tests.append(
        "result.game_id IS NOT NULL OR EXISTS (SELECT 1 FROM move WHERE game_id = game.id)"
    )
    if wanted.word:
        tests.append("game.id IN (SELECT game_id FROM play WHERE word = :word)")
    newest = f"{DAY} DESC, tournament.id DESC, round.number DESC"

    def find(narrowed: str) -> list[PastGame]:
        where = " AND ".join(f"({test})" for test in (narrowed, *tests))
        query = f"""SELECT {_COLUMNS} {GAMES} WHERE {where}
            ORDER BY {newest}, table_number LIMIT :most"""
        return [_past(row) for row in _rows(session, query, most=most, **values)]

    if sides and len(wanted.players or wanted.opponents or ()) <= _FEW_PLAYERS:
        return find(_OF_PLAYERS.format(sides[0]))
    # Otherwise the newest rounds usually hold enough, and the rest need not be read.
    rounds = f"""SELECT round.id, {_ROUND_DAY} FROM round
        JOIN tournament ON tournament.id = tournament_id JOIN event ON event.id = event_id
        WHERE {" AND ".join(f"{_ROUND_DAY} {end}" for end in ends) or 1}
        ORDER BY 2 DESC, tournament.id DESC, round.number DESC LIMIT 3 * :most"""
    if latest := _rows(session, rounds, most=most, **values):
        values |= {"rounds": json.dumps([id_ for id_, _day in latest]), "oldest": latest[-1][1]}
        recent = find(f"""{DAY} >= :oldest AND game.id IN (
            SELECT id FROM game WHERE round_id IN (SELECT value FROM json_each(:rounds))
            UNION ALL SELECT id FROM game WHERE date >= :oldest)""")
        if len(recent) == most:
            return recent
    return find("1")


def records(session: Session, tournament_id: int | None = None, top: int = 5) -> Records:
    """The club's, or one tournament's. Withdrawn words and void games set none."""
    scope = "tournament.id = :id" if tournament_id else REAL
    plays = f"""{GAMES} JOIN play ON play.game_id = game.id
        WHERE {scope} AND result.outcome IS NOT 'void'"""

    def feats(seat: str, value: str, word: str, source: str) -> list[Feat]:
        query = f"""SELECT {seat}, {value}, {word}, {_COLUMNS} {source}
            ORDER BY {value} DESC, game.id LIMIT :top"""
        found = _rows(session, query, id=tournament_id, top=top)
        return [Feat(_past(rest), s, v, w) for s, v, w, *rest in found]

    def best_games(seat: str, score: str) -> list[Feat]:
        source = f"{GAMES} WHERE {scope} AND {OVER_THE_BOARD} AND result.{score} IS NOT NULL"
        # The highest scores of all usually hold enough, and the rest need not be joined.
        high = f" AND game.id IN (SELECT game_id FROM result ORDER BY {score} DESC, 1 LIMIT 200)"
        found = [] if tournament_id else feats(seat, f"result.{score}", "''", source + high)
        return found if len(found) == top else feats(seat, f"result.{score}", "''", source)

    best = best_games("1", "first") + best_games("2", "second")
    long_words = f"""SELECT iif(play.seat = 1, one.player_id, two.player_id) AS who,
        sum(length = {TEN}), sum(length > {TEN}) {plays} AND length >= {TEN}
        GROUP BY who ORDER BY count(*) DESC, 3 DESC, who LIMIT :top"""
    return Records(
        sorted(best, key=lambda feat: (-feat.value, feat.game.game_id))[:top],
        feats("play.seat", "play.points", "play.tiles", plays),
        feats("play.seat", "play.length", "play.tiles", plays),
        _rows(session, long_words, id=tournament_id, top=top),
    )
