"""The hall's set-up, each table's card, and the phone that holds it."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from referee.actions import ActionKind, Actor, Scope
from referee.archive import event_rows, phone_rows
from referee.desk import preferences
from referee.desk.change import Change
from referee.desk.desk import Action, Desk, Sender
from referee.desk.preferences import Preference
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, Refusal
from referee.tournament.hall import REFEREE, CallKind, Card, Device, SetUp, TableCall
from referee.tournament.tournament import EventId, Pairing

KEY_BYTES = 24
CODE_DIGITS = 8
# Phones that may wait for one table at a time. More are refused without troubling the referee.
MOST_WAITING = 3


def _touches_cards(change: Change) -> bool:
    return change.touches("card", "device")


def set_up(desk: Desk, event_id: EventId) -> SetUp:
    return desk.cached(phone_rows.set_up, event_id, until=lambda c: c.touches("hall"))


def cards(desk: Desk, event_id: EventId) -> dict[int, Card]:
    """By table. The referee's comes first."""
    return desk.cached(phone_rows.cards, event_id, until=_touches_cards)


def devices(desk: Desk, event_id: EventId) -> list[Device]:
    return desk.cached(phone_rows.devices, event_id, until=_touches_cards)


def sent(desk: Desk, game_id: int, table: int) -> phone_rows.Sent:
    return desk.cached(phone_rows.sent, game_id, table, until=lambda c: c.touches_game(game_id))


@contextmanager
def _act(desk: Desk, kind: ActionKind, event_id: EventId, **details: object) -> Iterator[Action]:
    with desk.act(kind, Scope(), **details) as action:
        (group := desk.event(event_id).current).check_has_rounds()
        action.scope = Scope(group.id)
        action.unwatched |= {"hall", "card", "device", "call"}
        yield action


def put_set_up(desk: Desk, event_id: EventId, new: SetUp) -> None:
    in_range(new.port, Field.PORT, 1, 65535)
    for text in (new.wifi_name, new.wifi_password):
        short_text(text, Field.NAME)
    if new != (old := set_up(desk, event_id)):
        with _act(desk, ActionKind.SET_PHONES, event_id) as action:
            # A phone's cookie goes by the host, so at another it could never prove its claim.
            for table in cards(desk, event_id) if new.host != old.host else ():
                _send_away(desk, action, event_id, table)
            phone_rows.put_set_up(action.session, event_id, new)


def remember_on(desk: Desk, event_id: EventId | None) -> None:
    """So that the phones come back by themselves after a crash. None turns that off."""
    preferences.put(desk, Preference.PHONES, str(event_id or ""))


def store_name(desk: Desk, event_id: EventId) -> str:
    """What a phone files this event under. It outlasts a new card, and suits no other event."""
    return desk.read(event_rows.uid, event_id)[:12]


def _deal(desk: Desk, action: Action, event_id: EventId, tables: Iterable[int]) -> None:
    used = {card.code for card in cards(desk, event_id).values()}
    for table in tables:
        while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") in used:
            pass
        used.add(code)
        card = Card(table, secrets.token_urlsafe(KEY_BYTES), code)
        phone_rows.put_card(action.session, event_id, card)


def deal_cards(desk: Desk, event_id: EventId) -> None:
    """To the referee and the tables that have none yet."""
    wanted = {REFEREE, *desk.event(event_id).table_numbers}
    if missing := wanted - cards(desk, event_id).keys():
        with _act(desk, ActionKind.SET_PHONES, event_id) as action:
            _deal(desk, action, event_id, sorted(missing))


def _send_away(desk: Desk, action: Action, event_id: EventId, table: int, spared: int = 0) -> None:
    for device in devices(desk, event_id):
        if device.table == table and device.id != spared:
            phone_rows.remove_device(action.session, device.id)
    place = {"event_id": event_id, "table_number": table}
    phone_rows.remove_calls(action.session, kind=CallKind.CLAIM, **place)


def withdraw_card(desk: Desk, event_id: EventId, table: int) -> None:
    """Its key and its code stop working, and so does its phone. The table gets a new card."""
    with _act(desk, ActionKind.NEW_CARD, event_id, card=table) as action:
        _send_away(desk, action, event_id, table)
        _deal(desk, action, event_id, [table])


def release(desk: Desk, event_id: EventId, table: int) -> None:
    """The next phone to claim the table gets it, with its clock and its moves."""
    with _act(desk, ActionKind.PHONE_RELEASED, event_id, card=table) as action:
        _send_away(desk, action, event_id, table)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def actor_at(table: int) -> Actor:
    return Actor.REFEREE_PHONE if table == REFEREE else Actor.PHONE


def claim(desk: Desk, event_id: EventId, table: int, secret: str, model: str) -> Device:
    """The first phone is admitted, and a later one waits for the referee. Asking twice is safe."""
    digest = digest_of(secret)
    there = [each for each in devices(desk, event_id) if each.table == table]
    if known := next((each for each in there if each.digest == digest), None):
        return known
    if len(there) > MOST_WAITING:
        raise Refusal(Code.TABLE_CLAIMED)
    device = Device(0, table, f"{model} {int(digest, 16) % 10_000:04}", digest, admitted=not there)
    kind = ActionKind.PHONE_ADMITTED if device.admitted else ActionKind.PHONE_ASKS
    with (
        desk.sent_by(Sender(actor_at(table), device.name)),
        _act(desk, kind, event_id, card=table, name=device.name) as action,
    ):
        device = phone_rows.add_device(action.session, event_id, device)
        if not device.admitted:
            details = {"id": device.id, "name": device.name}
            call = TableCall(0, CallKind.CLAIM, table, None, desk.time.now(), details)
            phone_rows.add_call(action.session, event_id, call)
    return device


def admit(desk: Desk, event_id: EventId, claim_: TableCall) -> None:
    """The table moves to the phone that has asked for it."""
    table, asking = claim_.table, claim_.details
    kind = ActionKind.PHONE_ADMITTED
    with _act(desk, kind, event_id, card=table, name=asking["name"]) as action:
        _send_away(desk, action, event_id, table, spared=asking["id"])
        phone_rows.admit(action.session, asking["id"])


def game_at(desk: Desk, event_id: EventId, table: int) -> Pairing | None:
    """The one in the hall, unless the phone is still at a game with a provisional result."""
    for late in (each for _group, each in desk.event(event_id).late if each.table == table):
        begun = sent(desk, late.game_id, table).step
        calls = desk.read(phone_rows.calls, event_id)
        if begun and not any((c.kind, c.game_id) == (CallKind.RESULT, late.game_id) for c in calls):
            return late
    return seating.pairing if (seating := desk.hall(event_id).get(table)) else None
