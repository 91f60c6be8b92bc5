"""Rows into plain data, and back."""

import json
from collections import defaultdict

from pydantic import TypeAdapter
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from referee.archive.tables import (
    ApartRow,
    ByeRow,
    EntryRow,
    GameRow,
    PlayerRow,
    ResultRow,
    RoundRow,
    RuleSetRow,
    TournamentRow,
)
from referee.game.result import Outcome, Result
from referee.game.rule_headers import read_rules, write_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from referee.tournament.settings import Settings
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

_SETTINGS = TypeAdapter(Settings)
_LARGEST_ID = 2**63 - 1


def settings_text(settings: Settings) -> str:
    return _SETTINGS.dump_json(settings).decode()


def rule_set(session: Session, rule_set_id: int) -> RuleSet:
    return read_rules(session.get_one(RuleSetRow, rule_set_id).headers)


def rule_set_id(session: Session, rules: RuleSet) -> int:
    headers = write_rules(rules)
    read_rules(headers)  # What could not be read back is refused before it is stored.
    row = session.exec(select(RuleSetRow).where(RuleSetRow.headers == headers)).first()
    if row is None:
        session.add(row := RuleSetRow(headers=headers))
        session.flush()
    return row.id


def person(player: PlayerRow, entry: EntryRow | None = None) -> Person:
    then = entry or player
    categories = tuple(json.loads(then.categories))
    return Person(player.given, player.surname, then.club, then.rating, categories, player.id)


def result(row: ResultRow | None) -> Result | None:
    return Result(row.first, row.second, Outcome(row.outcome)) if row else None


def result_row(session: Session, game_id: int) -> ResultRow | None:
    return session.exec(select(ResultRow).where(ResultRow.game_id == game_id)).first()


def tournament_row(session: Session, tournament_id: int) -> TournamentRow:
    row = session.get(TournamentRow, tournament_id) if abs(tournament_id) < _LARGEST_ID else None
    if row is None:
        raise Refusal(Code.NO_SUCH_TOURNAMENT, id=tournament_id)
    return row


def details(row: TournamentRow) -> Details:
    return Details(row.name, row.place, row.date, row.referee)


def entries(session: Session, tournament_id: int) -> dict[int, EntryRow]:
    """By player number."""
    rows = session.exec(select(EntryRow).where(EntryRow.tournament_id == tournament_id))
    return {row.number: row for row in rows}


def round_row(session: Session, tournament_id: int, number: int) -> RoundRow:
    return session.exec(
        select(RoundRow).where(RoundRow.tournament_id == tournament_id, RoundRow.number == number)
    ).one()


def tournament(session: Session, tournament_id: int) -> Tournament:
    row = tournament_row(session, tournament_id)
    here = EntryRow.tournament_id == tournament_id
    field = session.exec(
        select(EntryRow, PlayerRow).join(PlayerRow).where(here).order_by(col(EntryRow.number))
    ).all()
    numbers = {entry.id: entry.number for entry, _ in field}
    apart = defaultdict(list)
    for pair in session.exec(
        select(ApartRow).join(EntryRow, col(ApartRow.entry_id) == EntryRow.id).where(here)
    ):
        apart[pair.entry_id].append(numbers[pair.other_id])
        apart[pair.other_id].append(numbers[pair.entry_id])
    byes = session.exec(select(ByeRow).join(EntryRow).where(here).order_by(col(EntryRow.number)))
    rounds = session.exec(select(RoundRow).where(RoundRow.tournament_id == tournament_id)).all()
    return Tournament(
        details=details(row),
        settings=_SETTINGS.validate_json(row.settings),
        rules=rule_set(session, row.rule_set_id),
        entrants=tuple(
            Entrant(
                entry.number,
                person(player, entry),
                entry.withdrawn,
                entry.checked_in,
                entry.fixed_table,
                tuple(sorted(apart[entry.id])),
            )
            for entry, player in field
        ),
        pairings=_pairings(session, tournament_id, numbers),
        byes=tuple(Bye(b.round, numbers[b.entry_id], ByeKind(b.kind), b.spread) for b in byes),
        paired=len(rounds),
        schedule={r.number: Round(r.published, r.revision, r.started, r.date) for r in rounds},
        id=tournament_id,
        locked=row.locked,
        free=row.free,
    )


def _pairings(session: Session, tournament_id: int, numbers: dict[int, int]) -> tuple[Pairing, ...]:
    # Plain columns: building a model for each of thousands of games is slow.
    rows = session.connection().execute(
        select_columns(
            col(RoundRow.number),
            col(GameRow.table_number),
            col(GameRow.first_id),
            col(GameRow.second_id),
            col(GameRow.starter_known),
            col(GameRow.id),
            col(GameRow.by_hand),
            col(ResultRow.first),
            col(ResultRow.second),
            col(ResultRow.outcome),
        )
        .join_from(RoundRow, GameRow)
        .outerjoin(ResultRow)
        .where(col(RoundRow.tournament_id) == tournament_id)
        .order_by(col(RoundRow.number), col(GameRow.table_number))
    )
    return tuple(
        Pairing(
            round_,
            table,
            numbers[a],
            numbers[b],
            Result(first, second, Outcome(outcome)) if outcome else None,
            known,
            game_id,
            by_hand,
        )
        for round_, table, a, b, known, game_id, by_hand, first, second, outcome in rows
    )
