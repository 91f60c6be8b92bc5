"""Finding the rows that an operation changes, as objects of their tables."""

import json

from sqlmodel import Session, select

from referee.archive.queries import LARGEST_ID
from referee.archive.tables import (
    EntryRow,
    PlayerRow,
    ResultRow,
    RoundRow,
    RuleSetRow,
    TournamentRow,
)
from referee.game.rule_headers import read_rules, write_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Person


def rule_set_id(session: Session, rules: RuleSet) -> int:
    headers = write_rules(rules)
    read_rules(headers)  # What could not be read back is refused before it is stored.
    row = session.exec(select(RuleSetRow).where(RuleSetRow.headers == headers)).first()
    if row is None:
        session.add(row := RuleSetRow(headers=headers))
        session.flush()
    return row.id


def person(row: PlayerRow) -> Person:
    categories = tuple(json.loads(row.categories))
    return Person(row.given, row.surname, row.club, row.rating, categories, row.id)


def result_row(session: Session, game_id: int) -> ResultRow | None:
    return session.exec(select(ResultRow).where(ResultRow.game_id == game_id)).first()


def tournament_row(session: Session, tournament_id: int) -> TournamentRow:
    row = session.get(TournamentRow, tournament_id) if abs(tournament_id) < LARGEST_ID else None
    if row is None:
        raise Refusal(Code.NO_SUCH_TOURNAMENT, id=tournament_id)
    return row


def entries(session: Session, tournament_id: int) -> dict[int, EntryRow]:
    """By player number."""
    rows = session.exec(select(EntryRow).where(EntryRow.tournament_id == tournament_id))
    return {row.number: row for row in rows}


def round_row(session: Session, tournament_id: int, number: int) -> RoundRow:
    return session.exec(
        select(RoundRow).where(RoundRow.tournament_id == tournament_id, RoundRow.number == number)
    ).one()
