"""What is kept for the hall's phones.

None of it is undone, written into the log's row changes, or copied into a tournament's file:
the keys are secret, and what a phone has sent stays sent. So no id here is a foreign key.
"""

import datetime
import json
from typing import Any, NamedTuple

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, Session, bindparam, col, func, select, update

from referee.archive import rows
from referee.archive.tables import NO_REUSE, Row
from referee.tournament.hall import CallKind, Card, Device, SetUp, TableCall
from referee.tournament.phone_clock import PhoneClock
from referee.tournament.tournament import EventId


class HallRow(Row, table=True):
    __tablename__ = "hall"
    event_id: int = Field(unique=True)
    host: str
    port: int
    wifi_name: str
    wifi_password: str
    live_boards: bool
    agreed_go_in: bool


class CardRow(Row, table=True):
    __tablename__ = "card"
    __table_args__ = (UniqueConstraint("event_id", "table_number"), NO_REUSE)
    event_id: int
    table_number: int
    key: str
    code: str


class DeviceRow(Row, table=True):
    __tablename__ = "device"
    event_id: int = Field(index=True)
    table_number: int
    name: str
    digest: str
    admitted: bool


class ReceiptRow(Row, table=True):
    """A step that has come from a phone. `record` is what it did to the game's moves."""

    __tablename__ = "receipt"
    __table_args__ = (UniqueConstraint("game_id", "table_number", "step"), NO_REUSE)
    event_id: int
    game_id: int
    table_number: int
    step: str
    record: str | None
    error: str
    message: str


class CallRow(Row, table=True):
    """It is removed when it is dismissed. One that a ruling or a result answers stays."""

    __tablename__ = "call"
    event_id: int = Field(index=True)
    table_number: int
    game_id: int | None
    kind: str
    time: datetime.datetime
    details: str


class PhoneClockRow(Row, table=True):
    """`own` and `presses` are pairs in JSON, the lower player number first."""

    __tablename__ = "phone_clock"
    event_id: int
    game_id: int = Field(unique=True)
    own: str
    presses: str
    seat: int
    running: bool
    at: datetime.datetime
    ruling_read: int
    guessed: bool


class Receipt(NamedTuple):
    """A refused step has its `error`, with the `message` that was given for it."""

    step: str
    record: str | None = None
    error: str = ""
    message: str = ""


class Sent(NamedTuple):
    """A phone's newest step in a game, and the line that it last added and has not taken back."""

    step: str
    line: str


_OWN = ReceiptRow.game_id == bindparam("game_id"), ReceiptRow.table_number == bindparam("table")
_RECEIPTS: Any = (
    select(ReceiptRow.step, ReceiptRow.record, ReceiptRow.error, ReceiptRow.message)
    .where(*_OWN)
    .order_by(col(ReceiptRow.id).desc())
    .limit(1)
)
_BY_STEP = _RECEIPTS.where(ReceiptRow.step == bindparam("step"))
_COUNT = select(func.count()).select_from(ReceiptRow).where(*_OWN)
_SENT = select(
    _RECEIPTS.with_only_columns(ReceiptRow.step).scalar_subquery(),
    _RECEIPTS.with_only_columns(ReceiptRow.record)
    .where(col(ReceiptRow.record).is_not(None))
    .scalar_subquery(),
)


def set_up(session: Session, event_id: EventId) -> SetUp:
    row = rows.first(session, HallRow, event_id=event_id)
    return SetUp(**row.model_dump(exclude={"id", "event_id"})) if row else SetUp()


def put_set_up(session: Session, event_id: EventId, new: SetUp) -> None:
    rows.put(session, HallRow, {"event_id": event_id}, **vars(new))


def devices(session: Session, event_id: EventId) -> list[Device]:
    found = rows.find(session, DeviceRow, event_id=event_id)
    return [Device(r.id, r.table_number, r.name, r.digest, r.admitted) for r in found]


def add_device(session: Session, event_id: EventId, new: Device) -> Device:
    values: dict[str, Any] = {"name": new.name, "digest": new.digest, "admitted": new.admitted}
    row = DeviceRow(event_id=event_id, table_number=new.table, **values)
    return new._replace(id=rows.add(session, row).id)


def admit(session: Session, device_id: int) -> None:
    session.exec(update(DeviceRow).filter_by(id=device_id).values(admitted=True))


def remove_device(session: Session, device_id: int) -> None:
    rows.remove(session, DeviceRow, id=device_id)


def cards(session: Session, event_id: EventId) -> dict[int, Card]:
    """By table, in order."""
    holders = {each.table: each for each in devices(session, event_id) if each.admitted}
    found = rows.find(session, CardRow, event_id=event_id)
    made = (Card(r.table_number, r.key, r.code, holders.get(r.table_number)) for r in found)
    return {card.table: card for card in sorted(made)}


def put_card(session: Session, event_id: EventId, card: Card) -> None:
    place = {"event_id": event_id, "table_number": card.table}
    rows.put(session, CardRow, place, key=card.key, code=card.code)


def receipt(session: Session, game_id: int, table: int, step: str) -> Receipt | None:
    found = session.exec(_BY_STEP, params={"game_id": game_id, "table": table, "step": step})
    return next((Receipt(*row) for row in found.all()), None)


def sent(session: Session, game_id: int, table: int) -> Sent:
    step, line = session.exec(_SENT, params={"game_id": game_id, "table": table}).one()
    return Sent(step or "", line or "")


def count_receipts(session: Session, game_id: int, table: int) -> int:
    return session.exec(_COUNT, params={"game_id": game_id, "table": table}).one()


def put_receipt(
    session: Session, event_id: EventId, game_id: int, table: int, new: Receipt, *, again: bool
) -> None:
    """A step that was refused may come `again`, and is then the newest."""
    place: dict[str, Any] = {"game_id": game_id, "table_number": table}
    if again:
        rows.remove(session, ReceiptRow, step=new.step, **place)
    session.add(ReceiptRow(event_id=event_id, **place, **new._asdict()))


@rows.decoding()
def calls(session: Session, event_id: EventId) -> list[TableCall]:
    """In order of arrival."""
    return [
        TableCall(r.id, CallKind(r.kind), r.table_number, r.game_id, r.time, json.loads(r.details))
        for r in rows.find(session, CallRow, event_id=event_id)
    ]


def add_call(session: Session, event_id: EventId, call: TableCall) -> None:
    values: dict[str, Any] = {"game_id": call.game_id, "kind": call.kind, "time": call.time}
    values["details"] = json.dumps(call.details, ensure_ascii=False)
    session.add(CallRow(event_id=event_id, table_number=call.table, **values))


def remove_calls(session: Session, /, **equal: object) -> None:
    rows.remove(session, CallRow, **equal)


def clock(session: Session, game_id: int, *, swapped: bool) -> PhoneClock | None:
    """It is `swapped` where the higher player number has the first seat."""
    if not (row := rows.first(session, PhoneClockRow, game_id=game_id)):
        return None
    own, presses = (rows.pair(json.loads(text), swapped) for text in (row.own, row.presses))
    return PhoneClock(own, presses, row.seat, row.running, row.at, row.ruling_read, row.guessed)


def put_clock(
    session: Session, event_id: EventId, game_id: int, new: PhoneClock, *, swapped: bool
) -> None:
    own, presses = (json.dumps(rows.pair(each, swapped)) for each in (new.own, new.presses))
    values = new._asdict() | {"own": own, "presses": presses, "event_id": event_id}
    rows.put(session, PhoneClockRow, {"game_id": game_id}, **values)


def remove(session: Session, event_id: EventId) -> None:
    for kind in (HallRow, CardRow, DeviceRow, ReceiptRow, CallRow, PhoneClockRow):
        rows.remove(session, kind, event_id=event_id)
