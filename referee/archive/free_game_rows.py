"""A free game: an event with one game and its seats, and no field, rounds or standings."""

import datetime
from collections.abc import Sequence

from sqlmodel import Session, col, select

from referee.archive import event_rows, round_rows, rows, setting_rows
from referee.archive.tables import EventRow, FreeGameRow, GameRow, PlayerRow, ResultRow, SeatRow
from referee.tournament.settings import Settings
from referee.tournament.tournament import Entrant, EventId, Pairing, Person, Round, Tournament


def add(session: Session, event_id: EventId, settings: Settings, player_ids: Sequence[int]) -> int:
    """The players go in the order of play."""
    text, new_id = setting_rows.settings_text(settings), event_rows.next_id(session)
    session.add(FreeGameRow(id=new_id, event_id=event_id, settings=text))
    rule_set_id = session.get_one(EventRow, event_id).rule_set_id
    game = rows.add(session, GameRow(event_id=event_id, table_number=1, rule_set_id=rule_set_id))
    for number, player_id in enumerate(player_ids, 1):
        session.add(SeatRow(game_id=game.id, position=number, number=number, player_id=player_id))
    return new_id


def seated(session: Session, game_id: int) -> list[SeatRow]:
    return sorted(rows.find(session, SeatRow, game_id=game_id), key=lambda seat: seat.position)


def swap_seats(session: Session, game_id: int) -> None:
    first, second = seated(session, game_id)[:2]
    first.number, second.number = second.number, first.number
    first.player_id, second.player_id = second.player_id, first.player_id


def load(session: Session, row: FreeGameRow) -> Tournament:
    """In the shape that every screen and command reads: one round, of one table."""
    (game,) = rows.find(session, GameRow, event_id=row.event_id)
    query = select(SeatRow, PlayerRow).join(PlayerRow).where(SeatRow.game_id == game.id)
    seats = session.exec(query.order_by(col(SeatRow.position))).all()
    players = [
        Entrant(seat.number, Person(player.given, player.surname, id=player.id))
        for seat, player in seats
    ]
    shared = event_rows.shared(session, row.event_id)
    first, second, *others = (each.number for each in players[: shared["rules"].players])
    day = shared["details"].date or datetime.date.min
    stored = rows.first(session, ResultRow, game_id=game.id)
    pairing = Pairing(
        1,
        game.table_number,
        first,
        second,
        round_rows.result(stored.first, stored.second, stored.outcome) if stored else None,
        game_id=game.id,
        provisional=bool(stored and stored.provisional),
        others=tuple(others),
    )
    return Tournament(
        settings=setting_rows.read_settings(row.settings),
        entrants=tuple(sorted(players, key=lambda each: each.number)),
        pairings=(pairing,),
        paired=1,
        schedule={1: Round(datetime.datetime.combine(day, datetime.time(), datetime.UTC))},
        id=row.id,
        locked=row.locked,
        free=True,
        **shared,
    )
