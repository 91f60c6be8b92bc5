"""Searches over every game of the archive, in plain SQL."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlmodel import Session

from lexicon.alphabet import Word, spell
from referee.archive.round_rows import result
from referee.archive.rows import raw
from referee.game.placement import TEN
from referee.game.result import Outcome, Result

MOST_FOUND = 300

GAMES = """
    FROM game
    JOIN round ON round.id = game.round_id
    JOIN tournament ON tournament.id = round.tournament_id
    JOIN entry AS one ON one.id = game.first_id
    JOIN entry AS two ON two.id = game.second_id
    LEFT JOIN result ON result.game_id = game.id
"""
DAY = "coalesce(round.date, tournament.date, date(round.published))"
IN_ORDER = f"{DAY}, tournament.id, round.number, game.table_number"
# Free games set no ratings or records. A demo counts only until there is a real tournament.
REAL = """NOT tournament.free
    AND (NOT tournament.demo
        OR NOT EXISTS (SELECT 1 FROM tournament WHERE NOT (demo OR free)))"""
OVER_THE_BOARD = "NOT result.provisional AND result.outcome IN ({})".format(
    ", ".join(f"'{outcome}'" for outcome in Outcome if outcome.over_the_board)
)
_COLUMNS = f"""game.id, tournament.id, tournament.name, {DAY}, round.number,
    one.player_id, two.player_id, result.first, result.second,
    iif(result.provisional, NULL, result.outcome)"""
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
    players: tuple[int, int]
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


def rated_games(session: Session) -> list[tuple[int, int, str, int | None]]:
    """In order of play: both players, the outcome, and the sign of the first player's lead."""
    columns = "one.player_id, two.player_id, outcome, max(-1, min(first - second, 1))"
    query = f"SELECT {columns} {GAMES} WHERE {REAL} AND {OVER_THE_BOARD} ORDER BY {IN_ORDER}"
    return _rows(session, query)


def _past(row: Sequence[Any]) -> PastGame:
    game_id, tournament_id, name, day, round_, one, two, *scores = row
    date = datetime.date.fromisoformat(day)
    return PastGame(game_id, tournament_id, name, date, round_, (one, two), result(*scores))


def search(session: Session, wanted: Search, most: int = MOST_FOUND) -> list[PastGame]:
    """The newest first."""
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
    on_date = [
        f"{DAY} {is_} :{end}" for is_, end in ((">=", "since"), ("<=", "until")) if values[end]
    ]
    tests = [*on_date, "({}) OR ({})".format(*seated)] if sides else [*on_date]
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
    recent = find(f"""game.round_id IN (
        SELECT round.id FROM round JOIN tournament ON tournament.id = tournament_id
        WHERE {" AND ".join(on_date) or 1} ORDER BY {newest} LIMIT 3 * :most)""")
    return recent if len(recent) == most else find("1")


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
