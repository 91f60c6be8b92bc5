"""Rounds, with their tables, results and byes."""

import datetime
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlmodel import Session, col, select

from referee.archive import incident_rows, player_rows, rows, tables
from referee.archive.tables import (
    ByeRow,
    EntryRow,
    EventRow,
    GameRow,
    ResultRow,
    RoundRow,
    TournamentRow,
)
from referee.game.result import Outcome, Result
from referee.tournament.tournament import Bye, ByeKind, Pairing, Round

_OF_A_GAME = (
    ResultRow,
    tables.PlayRow,
    tables.MoveRow,
    tables.RulingRow,
    tables.ParkedRow,
    tables.ClockRow,
    tables.OrdersRow,
    tables.SeatRow,
    tables.ConfirmationRow,
)
_SEATING = GameRow.table_number, GameRow.first_id, GameRow.second_id, GameRow.starter_known
# Columns, not rows: a large tournament has thousands of games.
_PAIRINGS: Any = (
    select(RoundRow.number, GameRow.id, GameRow.by_hand, ResultRow.provisional)
    .add_columns(col(GameRow.date), col(GameRow.postponed), col(GameRow.for_third))
    .add_columns(*map(col, (*_SEATING, ResultRow.first, ResultRow.second, ResultRow.outcome)))
    .select_from(RoundRow)
    .join(GameRow)
    .outerjoin(ResultRow)
    .order_by(col(RoundRow.number), col(GameRow.table_number))
)


def result(first: int | None, second: int | None, outcome: str | None) -> Result | None:
    return Result(first, second, Outcome(outcome)) if outcome else None


def schedule(session: Session, tournament_id: int) -> dict[int, Round]:
    found = rows.find(session, RoundRow, tournament_id=tournament_id)
    return {row.number: Round(row.published, row.revision, row.started, row.date) for row in found}


def pairings(session: Session, tournament_id: int, numbers: Mapping[int, int]) -> list[Pairing]:
    """`numbers` go by entry. They are not joined in, or a damaged game would drop out unseen."""
    found = session.exec(_PAIRINGS.where(RoundRow.tournament_id == tournament_id))
    return [
        Pairing(
            round_,
            table,
            numbers[a],
            numbers[b],
            result(*scores),
            known,
            id_,
            by_hand,
            bool(mark),
            date,
            postponed,
            third,
        )
        for round_, id_, by_hand, mark, date, postponed, third, table, a, b, known, *scores in found
    ]


def byes(session: Session, tournament_id: int) -> list[Bye]:
    query = select(EntryRow.number, ByeRow).join(ByeRow)
    query = query.order_by(col(EntryRow.number), col(ByeRow.round))
    found = session.exec(query.where(EntryRow.tournament_id == tournament_id))
    return [Bye(row.round, number, ByeKind(row.kind), row.spread) for number, row in found]


def put_round(
    session: Session, tournament_id: int, number: int, **values: int | datetime.date | None
) -> None:
    """The values are those of a `Round`."""
    rows.put(session, RoundRow, {"tournament_id": tournament_id, "number": number}, **values)


def add_tables(session: Session, tournament_id: int, added: Iterable[Pairing]) -> list[int]:
    """Returns their games' ids."""
    entries = player_rows.entries(session, tournament_id)
    rounds = {r.number: r.id for r in rows.find(session, RoundRow, tournament_id=tournament_id)}
    event = session.get_one(EventRow, session.get_one(TournamentRow, tournament_id).event_id)
    games = [
        GameRow(
            event_id=event.id,
            round_id=rounds[pairing.round],
            table_number=pairing.table,
            first_id=entries[pairing.first].id,
            second_id=entries[pairing.second].id,
            rule_set_id=event.rule_set_id,
            starter_known=pairing.starter_known,
            by_hand=pairing.by_hand,
            for_third=pairing.for_third,
            date=pairing.date,
            postponed=pairing.postponed,
        )
        for pairing in added
    ]
    session.add_all(games)
    session.flush()
    return [game.id for game in games]


def reschedule(session: Session, game: Pairing) -> None:
    """Only its day and its table."""
    values = {"date": game.date, "postponed": game.postponed, "table_number": game.table}
    rows.put(session, GameRow, {"id": game.game_id}, **values)


def put_results(
    session: Session, results: Mapping[int, Result | None], *, provisional: bool
) -> None:
    """By game. None takes the result away."""
    # A whole tournament's games would be more values than SQLite takes in a list.
    span = col(ResultRow.game_id).between(min(results, default=0), max(results, default=0))
    found = rows.find(session, ResultRow, span)
    known = {row.game_id: row for row in found}
    for game_id, new in results.items():
        if new:
            values = {"game_id": game_id, "provisional": provisional, **vars(new)}
            session.add(rows.filled(known.get(game_id), ResultRow, **values))
        elif game_id in known:
            session.delete(known[game_id])


def add_byes(session: Session, tournament_id: int, added: Iterable[Bye]) -> None:
    entries = player_rows.entries(session, tournament_id)
    session.add_all(
        ByeRow(entry_id=entries[bye.number].id, round=bye.round, kind=bye.kind, spread=bye.spread)
        for bye in added
    )


def remove_byes(session: Session, tournament_id: int, removed: Iterable[Bye]) -> None:
    entries = player_rows.entries(session, tournament_id)
    for bye in removed:
        rows.remove(session, ByeRow, entry_id=entries[bye.number].id, round=bye.round)


def remove_rounds(session: Session, tournament_id: int, numbers: Collection[int]) -> None:
    """With all that was recorded in them, but not their byes."""
    own = col(RoundRow.tournament_id) == tournament_id, col(RoundRow.number).in_(numbers)
    remove_games(session, col(GameRow.round_id).in_(select(RoundRow.id).where(*own)))
    rows.remove(session, RoundRow, *own)


def remove_games(session: Session, which: Any) -> None:
    incident_rows.leave_games(session, which)
    for part in _OF_A_GAME:
        rows.remove(session, part, col(part.game_id).in_(select(GameRow.id).where(which)))
    rows.remove(session, GameRow, which)
