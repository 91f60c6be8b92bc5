"""One table's game: its moves and rulings, its clock and its parked challenge."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy.orm import aliased
from sqlmodel import Session, bindparam, col, select

from lexicon.alphabet import spell, write
from referee.archive import round_rows, rows, ruling_rows, setting_rows
from referee.archive.tables import (
    ClockRow,
    EntryRow,
    FreeGameRow,
    GameRow,
    MoveRow,
    OrdersRow,
    ParkedRow,
    PlayRow,
    ResultRow,
    RoundRow,
    RuleSetRow,
)
from referee.game.board import letters
from referee.game.events import Play
from referee.game.game import Game
from referee.game.notation import read_letters, read_stored_event, write_event
from referee.game.rule_headers import read_rules
from referee.game.rules import RuleSet
from referee.game.timeline import Ruling, Step, replay
from referee.refusal import Code, Refusal
from referee.tournament.phone_clock import Orders, PhoneClock
from referee.tournament.table_game import Call, ClockState, TableGame
from referee.tournament.tournament import EventId

_read_event = lru_cache(maxsize=2048)(read_stored_event)
_ONE, _TWO = aliased(EntryRow), aliased(EntryRow)
_TABLE: Any = (
    select(RoundRow.tournament_id, RoundRow.number, GameRow.table_number, RuleSetRow.headers)
    .add_columns(col(GameRow.event_id))
    .add_columns(col(_ONE.number), col(_TWO.number), ResultRow, ClockRow, ParkedRow, OrdersRow)
    .select_from(GameRow)
    .outerjoin(RoundRow)
    .join(RuleSetRow, col(RuleSetRow.id) == GameRow.rule_set_id)
    .outerjoin(_ONE, col(_ONE.id) == GameRow.first_id)
    .outerjoin(_TWO, col(_TWO.id) == GameRow.second_id)
    .outerjoin(ResultRow, col(ResultRow.game_id) == GameRow.id)
    .outerjoin(ClockRow, col(ClockRow.game_id) == GameRow.id)
    .outerjoin(ParkedRow, col(ParkedRow.game_id) == GameRow.id)
    .outerjoin(OrdersRow, col(OrdersRow.game_id) == GameRow.id)
    .where(col(GameRow.id) == bindparam("game_id"))
)
# What is kept of a move and of a word that stands. The position comes first.
_COLUMNS: dict[type[MoveRow | PlayRow], tuple[str, ...]] = {
    MoveRow: ("position", "line"),
    PlayRow: ("position", "seat", "word", "tiles", "length", "points"),
}
_STORED: dict[type[MoveRow | PlayRow], Any] = {
    kind: select(*(getattr(kind, name) for name in names)).filter_by(game_id=bindparam("game_id"))
    for kind, names in _COLUMNS.items()
}


def steps(session: Session, game_id: int) -> tuple[Step, ...]:
    moves = session.exec(_STORED[MoveRow], params={"game_id": game_id})
    placed: list[tuple[int, Step]] = [(position, _read_event(line)) for position, line in moves]
    placed += ruling_rows.placed(session, game_id)
    return tuple(step for _position, step in sorted(placed, key=lambda item: item[0]))


def load(session: Session, game_id: int) -> TableGame:
    with rows.decoding():
        if found := session.exec(_TABLE, params={"game_id": game_id}).first():
            home, round_, number, headers, event, one, two, result, clock, parked, orders = found
            rules, stored = read_rules(headers), steps(session, game_id)
            players, game = (one, two), replay(rules, stored)
            if home is None:
                home, round_, players = _seats(session, event, game_id, rules)
            swapped = players[0] > players[1]
            mark = bool(result and result.provisional)
            result = result and round_rows.result(result.first, result.second, result.outcome)
            clock = clock and ClockState(*(getattr(clock, name) for name in ClockState._fields))
            call = parked and Call(parked.challenger, read_letters(parked.word))
            phone = _phone_clock(session, game_id, swapped) if clock and clock.on_phone else None
            state = result, clock, call, mark, _orders(orders, swapped), phone
            return TableGame(game_id, event, home, round_, number, players, stored, game, *state)
    raise Refusal(Code.NO_SUCH_GAME)


def _seats(session: Session, event_id: int, game_id: int, rules: RuleSet) -> tuple[int, int, Any]:
    """A free game's id, its one round, and its players by seat."""
    # Not at the top: most starts open a tournament.
    from referee.archive import free_game_rows

    (own,) = rows.find(session, FreeGameRow, event_id=event_id)
    seats = free_game_rows.seated(session, game_id)[: rules.players]
    return own.id, 1, tuple(seat.number for seat in seats)


def _phone_clock(session: Session, game_id: int, swapped: bool) -> PhoneClock | None:
    # Not at the top: with no phones in use, their tables are never loaded.
    from referee.archive import phone_rows

    return phone_rows.clock(session, game_id, swapped=swapped)


def _orders(row: OrdersRow | None, swapped: bool) -> Orders:
    if row is None:
        return Orders()
    shifts = rows.pair(json.loads(row.shifts), swapped)
    return Orders(shifts, row.handovers, row.ruling_id, row.mover)


def put_orders(session: Session, table: TableGame, orders: Orders) -> None:
    shifts = json.dumps(rows.pair(orders.shifts, table.swapped))
    rows.put(
        session, OrdersRow, {"game_id": table.game_id}, **orders._asdict() | {"shifts": shifts}
    )


def recorded(session: Session, event_id: EventId) -> set[int]:
    """The games that have moves."""
    query = select(MoveRow.game_id).join(GameRow).distinct()
    return set(session.exec(query.where(GameRow.event_id == event_id)))


def timed(session: Session) -> Sequence[int]:
    """The games on the program's clocks that have no confirmed result yet."""
    settled = select(ResultRow.game_id).where(~col(ResultRow.provisional))
    return session.exec(select(ClockRow.game_id).where(col(ClockRow.game_id).not_in(settled))).all()


def parked(session: Session, event_id: EventId) -> dict[int, Call]:
    found = session.exec(select(ParkedRow).join(GameRow).where(GameRow.event_id == event_id))
    return {row.game_id: Call(row.challenger, read_letters(row.word)) for row in found}


def put_parked(session: Session, game_id: int, call: Call | None) -> None:
    rows.remove(session, ParkedRow, game_id=game_id)
    if call:
        session.add(ParkedRow(game_id=game_id, challenger=call.challenger, word=write(call.word)))


def put_clock(session: Session, game_id: int, clock: ClockState | None) -> None:
    if clock:
        rows.put(session, ClockRow, {"game_id": game_id}, **clock._asdict())
    else:
        rows.remove(session, ClockRow, game_id=game_id)


def put_rules(session: Session, game_id: int, rules: RuleSet) -> None:
    session.get_one(GameRow, game_id).rule_set_id = setting_rows.rule_set_id(session, rules)


def swap_seats(session: Session, table: TableGame) -> None:
    """The result stays what it was, so it is written the other way round."""
    swapped = {table.game_id: table.result and table.result.swapped()}
    round_rows.put_results(session, swapped, provisional=table.provisional)
    row = session.get_one(GameRow, table.game_id)
    row.first_id, row.second_id, row.starter_known = row.second_id, row.first_id, True
    if row.round_id is None:
        from referee.archive import free_game_rows

        free_game_rows.swap_seats(session, table.game_id)


def put_steps(session: Session, game_id: int, rules: RuleSet, wanted: Sequence[Step]) -> Game:
    """Make these the game's steps, if they replay. Only the rows that differ are written."""
    game = replay(rules, wanted)
    rulings = {at: step for at, step in enumerate(wanted) if isinstance(step, Ruling)}
    lines = {(at, write_event(e)) for at, e in enumerate(game.events) if at not in rulings}
    for _position, line in lines:
        _read_event(line)  # What could not be read back is refused before it is stored.
    words = {
        (turn.index, turn.move.seat, spell(word), write(word), len(word), turn.points)
        for turn in game.turns
        if isinstance(turn.move, Play) and not turn.withdrawn
        for word in [letters(turn.move.tiles)]
    }
    # Each reads only its own table, so all can be written together.
    session.flush()
    with session.no_autoflush:
        ruling_rows.put(session, game_id, rulings)
        _keep(session, game_id, MoveRow, lines)
        _keep(session, game_id, PlayRow, words)
    return game


def played_tiles(session: Session) -> Sequence[str]:
    """Of every word that stands, as the records read them."""
    return session.exec(select(PlayRow.tiles).distinct()).all()


def _keep(session: Session, game_id: int, kind: type[MoveRow | PlayRow], wanted: set[Any]) -> None:
    """Make these the game's rows of that kind."""
    stored = set(map(tuple, session.exec(_STORED[kind], params={"game_id": game_id})))
    if stale := [values[0] for values in stored - wanted]:
        rows.remove(session, kind, col(kind.position).in_(stale), game_id=game_id)
    for values in sorted(wanted - stored):
        session.add(kind(game_id=game_id, **dict(zip(_COLUMNS[kind], values, strict=True))))
