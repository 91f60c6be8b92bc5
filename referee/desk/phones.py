"""The hall's set-up, each table's card, and the phone that holds it."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from referee.actions import ActionKind, Actor, Scope
from referee.archive import phone_rows, tournament_rows
from referee.desk import preferences
from referee.desk.change import Change
from referee.desk.desk import Action, Desk, Sender
from referee.desk.preferences import Preference
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, Refusal
from referee.tournament.hall import REFEREE, CallKind, Card, Device, SetUp, TableCall
from referee.tournament.tournament import Pairing, Tournament

KEY_BYTES = 24
CODE_DIGITS = 8
# Phones that may wait for one table at a time. More are refused without troubling the referee.
MOST_WAITING = 3


def _touches_cards(change: Change) -> bool:
    return change.touches("card", "device")


def set_up(desk: Desk, tournament_id: int) -> SetUp:
    return desk.cached(phone_rows.set_up, tournament_id, until=lambda c: c.touches("hall"))


def cards(desk: Desk, tournament_id: int) -> dict[int, Card]:
    """By table. The referee's comes first."""
    return desk.cached(phone_rows.cards, tournament_id, until=_touches_cards)


def devices(desk: Desk, tournament_id: int) -> list[Device]:
    return desk.cached(phone_rows.devices, tournament_id, until=_touches_cards)


def sent(desk: Desk, game_id: int, table: int) -> phone_rows.Sent:
    return desk.cached(phone_rows.sent, game_id, table, until=lambda c: c.touches_game(game_id))


@contextmanager
def _act(desk: Desk, kind: ActionKind, tournament_id: int, **details: object) -> Iterator[Action]:
    with desk.act(kind, Scope(tournament_id), **details) as action:
        desk.tournament(tournament_id).check_has_rounds()
        action.unwatched |= {"hall", "card", "device", "call"}
        yield action


def put_set_up(desk: Desk, tournament_id: int, new: SetUp) -> None:
    in_range(new.port, Field.PORT, 1, 65535)
    for text in (new.wifi_name, new.wifi_password):
        short_text(text, Field.NAME)
    if new != (old := set_up(desk, tournament_id)):
        with _act(desk, ActionKind.SET_PHONES, tournament_id) as action:
            # A phone's cookie goes by the host, so at another it could never prove its claim.
            for table in cards(desk, tournament_id) if new.host != old.host else ():
                _send_away(desk, action, tournament_id, table)
            phone_rows.put_set_up(action.session, tournament_id, new)


def remember_on(desk: Desk, tournament_id: int | None) -> None:
    """So that the phones come back by themselves after a crash. None turns that off."""
    preferences.put(desk, Preference.PHONES, str(tournament_id or ""))


def store_name(desk: Desk, tournament_id: int) -> str:
    """What a phone files this event under. It outlasts a new card, and suits no other event."""
    return desk.read(tournament_rows.uid, tournament_id)[:12]


def table_numbers(tournament: Tournament) -> list[int]:
    """Every table that is in use, or will be once the field is paired."""
    numbers = {*range(1, len(tournament.entrants) // 2 + 1)}
    numbers |= {each.fixed_table for each in tournament.entrants if each.fixed_table}
    return sorted(numbers | {pairing.table for pairing in tournament.pairings})


def _deal(desk: Desk, action: Action, tournament_id: int, tables: Iterable[int]) -> None:
    used = {card.code for card in cards(desk, tournament_id).values()}
    for table in tables:
        while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") in used:
            pass
        used.add(code)
        card = Card(table, secrets.token_urlsafe(KEY_BYTES), code)
        phone_rows.put_card(action.session, tournament_id, card)


def deal_cards(desk: Desk, tournament_id: int) -> None:
    """To the referee and the tables that have none yet."""
    wanted = {REFEREE, *table_numbers(desk.tournament(tournament_id))}
    if missing := wanted - cards(desk, tournament_id).keys():
        with _act(desk, ActionKind.SET_PHONES, tournament_id) as action:
            _deal(desk, action, tournament_id, sorted(missing))


def _send_away(desk: Desk, action: Action, tournament_id: int, table: int, spared: int = 0) -> None:
    for device in devices(desk, tournament_id):
        if device.table == table and device.id != spared:
            phone_rows.remove_device(action.session, device.id)
    place = {"tournament_id": tournament_id, "table_number": table}
    phone_rows.remove_calls(action.session, kind=CallKind.CLAIM, **place)


def withdraw_card(desk: Desk, tournament_id: int, table: int) -> None:
    """Its key and its code stop working, and so does its phone. The table gets a new card."""
    with _act(desk, ActionKind.NEW_CARD, tournament_id, card=table) as action:
        _send_away(desk, action, tournament_id, table)
        _deal(desk, action, tournament_id, [table])


def release(desk: Desk, tournament_id: int, table: int) -> None:
    """The next phone to claim the table gets it, with its clock and its moves."""
    with _act(desk, ActionKind.PHONE_RELEASED, tournament_id, card=table) as action:
        _send_away(desk, action, tournament_id, table)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def actor_at(table: int) -> Actor:
    return Actor.REFEREE_PHONE if table == REFEREE else Actor.PHONE


def claim(desk: Desk, tournament_id: int, table: int, secret: str, model: str) -> Device:
    """The first phone is admitted, and a later one waits for the referee. Asking twice is safe."""
    digest = digest_of(secret)
    there = [each for each in devices(desk, tournament_id) if each.table == table]
    if known := next((each for each in there if each.digest == digest), None):
        return known
    if len(there) > MOST_WAITING:
        raise Refusal(Code.TABLE_CLAIMED)
    device = Device(0, table, f"{model} {int(digest, 16) % 10_000:04}", digest, admitted=not there)
    kind = ActionKind.PHONE_ADMITTED if device.admitted else ActionKind.PHONE_ASKS
    with (
        desk.sent_by(Sender(actor_at(table), device.name)),
        _act(desk, kind, tournament_id, card=table, name=device.name) as action,
    ):
        device = phone_rows.add_device(action.session, tournament_id, device)
        if not device.admitted:
            details = {"id": device.id, "name": device.name}
            call = TableCall(0, CallKind.CLAIM, table, None, desk.time.now(), details)
            phone_rows.add_call(action.session, tournament_id, call)
    return device


def admit(desk: Desk, tournament_id: int, claim_: TableCall) -> None:
    """The table moves to the phone that has asked for it."""
    table, asking = claim_.table, claim_.details
    kind = ActionKind.PHONE_ADMITTED
    with _act(desk, kind, tournament_id, card=table, name=asking["name"]) as action:
        _send_away(desk, action, tournament_id, table, spared=asking["id"])
        phone_rows.admit(action.session, asking["id"])


def game_at(desk: Desk, tournament_id: int, table: int) -> Pairing | None:
    """The latest round's, unless the phone is still at a game with a provisional result."""
    tournament = desk.tournament(tournament_id)
    here = [pairing for pairing in tournament.pairings if pairing.table == table]
    for late in (each for each in here if each.provisional and each.round < tournament.paired):
        begun = sent(desk, late.game_id, table).step
        calls = desk.read(phone_rows.calls, tournament_id)
        if begun and not any((c.kind, c.game_id) == (CallKind.RESULT, late.game_id) for c in calls):
            return late
    return next((pairing for pairing in here if pairing.round == tournament.paired), None)
