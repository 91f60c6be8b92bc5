"""Tournaments, listed and whole."""

import uuid
from collections.abc import Collection
from typing import NamedTuple

from sqlmodel import Session, bindparam, col, func, select

from referee.archive import player_rows, round_rows, rows, setting_rows
from referee.archive.tables import ActionRow, EntryRow, RoundRow, RuleSetRow, TournamentRow
from referee.game.rule_headers import read_rules
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Details, Tournament

_LARGEST_ID = 2**63 - 1
_LOCKED = select(TournamentRow.id).where(
    col(TournamentRow.id).in_(bindparam("ids", expanding=True)), TournamentRow.locked
)


class Listing(NamedTuple):
    id: int
    details: Details
    players: int
    paired: int
    demo: bool
    free: bool


def _details(row: TournamentRow) -> Details:
    return Details(row.name, row.place, row.date, row.referee)


def _row(session: Session, tournament_id: int) -> TournamentRow:
    with rows.decoding():
        row = session.get(TournamentRow, tournament_id) if 0 < tournament_id < _LARGEST_ID else None
    if row is None:
        raise Refusal(Code.NO_SUCH_TOURNAMENT, id=tournament_id)
    return row


def load(session: Session, tournament_id: int) -> Tournament:
    row = _row(session, tournament_id)
    with rows.decoding():
        entrants = player_rows.entrants(session, tournament_id)
        numbers = {entry_id: entrant.number for entry_id, entrant in entrants.items()}
        schedule = round_rows.schedule(session, tournament_id)
        headers = session.exec(select(RuleSetRow.headers).filter_by(id=row.rule_set_id)).all()
        return Tournament(
            details=_details(row),
            settings=setting_rows.read_settings(row.settings),
            rules=read_rules(headers[0]),
            entrants=tuple(entrants.values()),
            pairings=tuple(round_rows.pairings(session, tournament_id, numbers)),
            byes=tuple(round_rows.byes(session, tournament_id)),
            paired=len(schedule),
            schedule=schedule,
            **row.model_dump(include={"id", "locked", "free", "demo", "revision"}),
        )


@rows.decoding()
def listing(session: Session) -> list[Listing]:
    """The newest first."""
    players, paired = (
        select(func.count()).where(kind.tournament_id == TournamentRow.id).scalar_subquery()
        for kind in (EntryRow, RoundRow)
    )
    query = select(TournamentRow, players, paired).order_by(col(TournamentRow.id).desc())
    return [Listing(t.id, _details(t), n, r, t.demo, t.free) for t, n, r in session.exec(query)]


def newest(session: Session, /, **equal: bool) -> int | None:
    query = select(func.max(TournamentRow.id)).select_from(TournamentRow)
    return session.exec(query.filter_by(**equal)).one()


def any_locked(session: Session, tournament_ids: Collection[int | None]) -> bool:
    return bool(session.exec(_LOCKED, params={"ids": list(tournament_ids)}).first())


def uid(session: Session, tournament_id: int) -> str:
    """It stays the same in every archive that the tournament travels to."""
    return _row(session, tournament_id).uid


def with_uid(session: Session, wanted: str) -> int | None:
    return session.exec(select(TournamentRow.id).where(TournamentRow.uid == wanted)).first()


def put(session: Session, tournament: Tournament) -> int:
    """Only its own row, not its field or its rounds. One with no id is new."""
    row = _row(session, tournament.id) if tournament.id else None
    values = {"demo": tournament.demo, "free": tournament.free, **vars(tournament.details)}
    values["uid"] = row.uid if row else uuid.uuid4().hex
    values["settings"] = setting_rows.settings_text(tournament.settings)
    values["rule_set_id"] = setting_rows.rule_set_id(session, tournament.rules)
    return rows.add(session, rows.filled(row, TournamentRow, **values)).id


def set_locked(session: Session, tournament_id: int, locked: bool) -> None:
    _row(session, tournament_id).locked = locked


def remove(session: Session, tournament: Tournament) -> None:
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.archive import phone_rows

    phone_rows.remove(session, tournament.id)
    round_rows.remove_rounds(session, tournament.id, list(tournament.schedule))
    player_rows.remove_entries(session, tournament.id, tournament.by_number)
    rows.remove(session, ActionRow, tournament_id=tournament.id)
    rows.remove(session, TournamentRow, id=tournament.id)
