"""Rows into plain data, and back.

This is plain SQL, as is all that a start, a move or a result needs: building the tables' classes
and compiling their queries takes far longer than running them.
"""

import datetime
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from sqlmodel import Session

from lexicon.alphabet import Script
from referee.game.result import Outcome, Result
from referee.game.rule_headers import read_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.settings import (
    FirstRound,
    Prizes,
    Scoring,
    Settings,
    Starts,
    System,
    TieBreak,
)
from referee.tournament.tournament import (
    Bye,
    ByeKind,
    Details,
    Entrant,
    Pairing,
    Person,
    Round,
    Tournament,
)

LARGEST_ID = 2**63 - 1


def rows(session: Session, query: str, *values: object) -> list[Any]:
    """It sees what the session has changed so far."""
    session.flush()
    return list(session.connection().exec_driver_sql(query, values))


def run(session: Session, statement: str, *values: object) -> None:
    session.flush()
    session.connection().exec_driver_sql(statement, values)


@contextmanager
def decoding() -> Iterator[None]:
    """Nothing is stored that cannot be read back, so what cannot be has been damaged since."""
    try:
        yield
    except (ValueError, LookupError, TypeError, Refusal) as error:
        raise Refusal(Code.ARCHIVE_DAMAGED) from error


def time_text(time: datetime.datetime) -> str:
    """As the tables' classes store it."""
    return time.astimezone(datetime.UTC).replace(tzinfo=None).isoformat(" ", "microseconds")


def stored_time(text: str) -> datetime.datetime:
    return datetime.datetime.fromisoformat(text).replace(tzinfo=datetime.UTC)


def stored_day(text: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(text) if text else None


def settings_text(settings: Settings) -> str:
    return json.dumps(asdict(settings), separators=(",", ":"))


def read_settings(text: str) -> Settings:
    """A setting that is newer than the text has its default."""
    kinds: dict[str, Any] = {
        "system": System,
        "first_round": FirstRound,
        "starts": Starts,
        "script": Script,
        "scoring": lambda stored: Scoring(**stored),
        "prizes": lambda stored: Prizes(**stored),
        "tie_breaks": lambda stored: None if stored is None else tuple(map(TieBreak, stored)),
    }
    stored = json.loads(text)
    return Settings(**stored | {key: kinds[key](stored[key]) for key in kinds if key in stored})


def preference(session: Session, key: str) -> str:
    found = rows(session, "SELECT value FROM preference WHERE key = ?", key)
    return str(found[0][0]) if found else ""


@decoding()
def rule_set(session: Session, rule_set_id: int) -> RuleSet:
    ((headers,),) = rows(session, "SELECT headers FROM rule_set WHERE id = ?", rule_set_id)
    return read_rules(headers)


def result(first: int | None, second: int | None, outcome: str | None) -> Result | None:
    return Result(first, second, Outcome(outcome)) if outcome else None


def tournament(session: Session, tournament_id: int) -> Tournament:
    query = """SELECT name, place, date, referee, settings, rule_set_id, locked, free
        FROM tournament WHERE id = ?"""
    found = rows(session, query, tournament_id) if abs(tournament_id) < LARGEST_ID else []
    if not found:
        raise Refusal(Code.NO_SUCH_TOURNAMENT, id=tournament_id)
    return _tournament(session, tournament_id, found[0])


@decoding()
def _tournament(session: Session, tournament_id: int, row: Any) -> Tournament:
    name, place, date, referee, settings, rule_set_id, locked, free = row
    schedule = _schedule(session, tournament_id)
    return Tournament(
        details=Details(name, place, stored_day(date), referee),
        settings=read_settings(settings),
        rules=rule_set(session, rule_set_id),
        entrants=_entrants(session, tournament_id),
        pairings=_pairings(session, tournament_id),
        byes=_byes(session, tournament_id),
        paired=len(schedule),
        schedule=schedule,
        id=tournament_id,
        locked=bool(locked),
        free=bool(free),
    )


def _schedule(session: Session, tournament_id: int) -> dict[int, Round]:
    query = "SELECT number, published, revision, started, date FROM round WHERE tournament_id = ?"
    return {
        number: Round(
            stored_time(published), revision, started and stored_time(started), stored_day(date)
        )
        for number, published, revision, started, date in rows(session, query, tournament_id)
    }


def _entrants(session: Session, tournament_id: int) -> tuple[Entrant, ...]:
    """Each with the club, rating and categories that they had then."""
    pairs = """SELECT one.number, two.number FROM apart
        JOIN entry AS one ON one.id = entry_id JOIN entry AS two ON two.id = other_id
        WHERE one.tournament_id = ?"""
    apart = defaultdict(list)
    for one, two in rows(session, pairs, tournament_id):
        apart[one].append(two)
        apart[two].append(one)
    field = """SELECT number, withdrawn, checked_in, fixed_table, player.id, entry.categories,
        given, surname, entry.club, entry.rating
        FROM entry JOIN player ON player.id = player_id WHERE tournament_id = ? ORDER BY number"""
    return tuple(
        Entrant(
            number,
            Person(given, surname, club, rating, tuple(json.loads(categories)), id_),
            bool(withdrawn),
            bool(here),
            table,
            tuple(sorted(apart[number])),
        )
        for number, withdrawn, here, table, id_, categories, given, surname, club, rating in rows(
            session, field, tournament_id
        )
    )


def _byes(session: Session, tournament_id: int) -> tuple[Bye, ...]:
    query = """SELECT round, number, kind, spread FROM bye JOIN entry ON entry.id = entry_id
        WHERE tournament_id = ? ORDER BY number, round"""
    return tuple(
        Bye(round_, number, ByeKind(kind), spread)
        for round_, number, kind, spread in rows(session, query, tournament_id)
    )


def _pairings(session: Session, tournament_id: int) -> tuple[Pairing, ...]:
    # Not joined in, or a damaged game would drop out in silence.
    entries = "SELECT id, number FROM entry WHERE tournament_id = ?"
    numbers = dict(rows(session, entries, tournament_id))
    query = """SELECT round.number, table_number, first_id, second_id,
        starter_known, game.id, by_hand, first, second, outcome
        FROM round JOIN game ON game.round_id = round.id
        LEFT JOIN result ON result.game_id = game.id
        WHERE round.tournament_id = ? ORDER BY round.number, table_number"""
    return tuple(
        Pairing(round_, table, numbers[a], numbers[b], result(*scores), bool(known), id_, bool(own))
        for round_, table, a, b, known, id_, own, *scores in rows(session, query, tournament_id)
    )
