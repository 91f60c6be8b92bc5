"""A step from a phone: who may send what, and that each counts exactly once."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from referee.actions import ActionKind
from referee.archive import phone_rows
from referee.archive.phone_rows import Receipt
from referee.desk import calls, games, phone_clocks, phone_moves, phones, rulings, table_actions
from referee.desk.desk import Action, Desk, Sender
from referee.exchange import steps
from referee.exchange.steps import PhoneStep
from referee.fields import tidy
from referee.game.events import SEATS, Challenge, Event, Flag, Overdraw, Resign
from referee.game.game import Offence
from referee.game.notation import read_event, read_leftover, read_letters
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling, on_word
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.hall import REFEREE, Device
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId

__all__ = ["NOT_THE_STEPS_FAULT", "Receipt", "Wording", "refuse", "take"]

# Far more than any game needs. It keeps a phone that has run wild from filling the disk.
MOST_STEPS = 3000
# The phone keeps such a step, and sends it again.
NOT_THE_STEPS_FAULT = (*ARCHIVE_TROUBLES, Code.ARCHIVE_DAMAGED, Code.ARCHIVE_FAILED)


@dataclass(frozen=True)
class Wording:
    """What is stored in words: a refusal, the step that met it, and a ruling's source."""

    refusal: Callable[[Refusal], str]
    step: Callable[[PhoneStep], str]
    with_advice: Callable[[Ruling], Ruling]


def take(desk: Desk, event_id: EventId, device: Device, step: PhoneStep, words: Wording) -> Receipt:
    """The receipt is committed together with what the step does, and has any refusal."""
    with desk.archive.transaction() as session:
        earlier = phone_rows.receipt(session, step.game, device.table, step.id)
        if earlier and (step.final or not earlier.error):
            return earlier
        if phone_rows.count_receipts(session, step.game, device.table) >= MOST_STEPS:
            raise Refusal(Code.TOO_MANY_STEPS)
    receipt, done = Receipt(step.id), list[ActionKind]()
    try:
        with desk.sent_by(_sender(event_id, device, step, receipt, bool(earlier), done)):
            if device.table == REFEREE:
                _from_referee(desk, event_id, step, words)
            else:
                _from_table(desk, _own_game(desk, event_id, device, step), device, step)
    except Refusal as refusal:
        if refusal.code in NOT_THE_STEPS_FAULT:
            raise
        return refuse(desk, event_id, device, step, refusal, words)
    with desk.sent_by(Sender(phones.actor_at(device.table), device.name)):
        if done in ([ActionKind.HAND_IN], [ActionKind.COUNT_LEFTOVERS]):
            calls.accept_agreed(desk, event_id, step.game)
    return receipt


def refuse(
    desk: Desk,
    event_id: EventId,
    device: Device,
    step: PhoneStep,
    refusal: Refusal,
    words: Wording,
) -> Receipt:
    """The referee is told of it, once, if it was for one of that table's own games."""
    earlier = desk.read(phone_rows.receipt, step.game, device.table, step.id)
    if earlier and not earlier.error:
        return earlier
    receipt = Receipt(step.id, None, refusal.code, words.refusal(refusal))
    if _is_own(desk, event_id, device, step) and not earlier:
        with desk.sent_by(_sender(event_id, device, step, receipt, False, [])):
            calls.note_refusal(desk, step.game, tidy(words.step(step))[:120], receipt.message)
    return receipt


def _sender(
    event_id: EventId,
    device: Device,
    step: PhoneStep,
    receipt: Receipt,
    again: bool,
    done: list[ActionKind],
) -> Sender:
    """A refused step may come `again`. `done` is told what the step turned out to be."""

    def write(action: Action) -> None:
        done.append(action.kind)
        record = {
            ActionKind.MOVE: action.details.get("line"),
            ActionKind.DELETE_MOVE: "",
        }.get(action.kind)
        place = event_id, step.game, device.table
        phone_rows.put_receipt(action.session, *place, receipt._replace(record=record), again=again)
        action.unwatched.add("receipt")

    return Sender(phones.actor_at(device.table), device.name, write)


def _is_own(desk: Desk, event_id: EventId, device: Device, step: PhoneStep) -> bool:
    seating = desk.event(event_id).by_game.get(step.game)
    return seating is not None and seating.pairing.table == device.table


def _own_game(desk: Desk, event_id: EventId, device: Device, step: PhoneStep) -> TableGame:
    if not _is_own(desk, event_id, device, step) or _is_yet_to_come(desk, event_id, step.game):
        raise Refusal(Code.OTHER_GAME)
    return desk.table(step.game)


def _is_yet_to_come(desk: Desk, event_id: EventId, game_id: int) -> bool:
    """A league's later game. One that may have been at its table still takes a late step."""
    league, game = desk.event(event_id).by_game[game_id]
    if game.round <= league.current:
        return False
    day, table = league.day_of(game), desk.table(game_id)
    had_its_day = day is not None and day <= desk.time.today()
    return not (had_its_day or table.steps or table.clock)


def _from_table(desk: Desk, table: TableGame, device: Device, step: PhoneStep) -> None:
    game_id = table.game_id
    match step:
        case steps.Answer() | steps.Annul():
            raise Refusal(Code.REFEREE_ONLY)
        case steps.ClockReport():
            if not phone_clocks.is_stale(table, device, step):
                phone_clocks.mirror(desk, step)
        case steps.Away() | steps.Withdraw() if table.settled:
            pass
        case steps.Away():
            kind = ActionKind.PAGE_LEFT if step.kind == "left" else ActionKind.PAGE_BACK
            with table_actions.act(desk, kind, game_id) as (action, _table):
                action.details["seconds"] = step.seconds
        case steps.Withdraw():
            calls.withdraw(desk, game_id, result=step.what == "result")
        case _ if table.settled:
            raise Refusal(Code.GAME_OVER if table.game.end else Code.GAME_CLOSED)
        case steps.CallReferee():
            calls.call_referee(desk, game_id)
        case _ if table.orders.taken:
            raise Refusal(Code.TABLE_TAKEN)
        case steps.Line():
            _line_from_table(desk, table, read_event(step.line), step)
        case steps.TakeBack():
            phone_moves.take_back(desk, game_id)
        case steps.Place():
            phone_moves.place(desk, game_id, read_event(step.line))
        case steps.CallChallenge():
            calls.challenge(desk, game_id, step.seat, read_letters(step.word), step.rulings)
        case steps.HandIn():
            first, second = step.scores or (None, None)
            left = [*map(read_leftover, step.leftovers or (), SEATS)]
            calls.hand_in(desk, game_id, Result(first, second, Outcome(step.outcome)), left)


def _line_from_table(desk: Desk, table: TableGame, event: Event, step: steps.Line) -> None:
    """A flag or a resignation is a result, so it waits for the referee like any other."""
    if isinstance(event, Flag | Resign):
        lost = table.game.after(event).lost
        assert lost
        calls.hand_in(desk, table.game_id, Result(None, None, lost.outcome))
    else:
        phone_moves.add(desk, table.game_id, event, turns=step.turns, place=step.place)


def _from_referee(desk: Desk, event_id: EventId, step: PhoneStep, words: Wording) -> None:
    if isinstance(step, steps.Answer):
        # The referee's own card moves only by a yes on the laptop.
        if calls.find(desk, event_id, step.call).table == REFEREE:
            raise Refusal(Code.NOT_ALLOWED)
        answer = calls.accept if step.kind == "accept" else calls.dismiss
        answer(desk, event_id, step.call)
        return
    if not isinstance(step, steps.Line | steps.Annul):
        raise Refusal(Code.NOT_ALLOWED)
    if step.game not in desk.event(event_id).by_game:
        raise Refusal(Code.OTHER_GAME)
    if isinstance(step, steps.Annul):
        # Even one that has lost the game.
        rulings.annul(desk, step.game, step.ruling)
        return
    table, event = desk.table(step.game), read_event(step.line)
    if table.settled:
        raise Refusal(Code.GAME_OVER if table.game.end else Code.GAME_CLOSED)
    if step.rulings not in (None, table.last_ruling_id):
        raise Refusal(Code.RECORD_CHANGED)
    if isinstance(event, Challenge | Overdraw):
        rulings.rule(desk, table.game_id, words.with_advice(_ruling(table, event)))
    else:
        games.record(desk, table.game_id, event)


def _ruling(table: TableGame, event: Challenge | Overdraw) -> Ruling:
    # The game says what is wrong with a challenge that does not fit its moves.
    table.game.after(event)
    ruling, clock = Ruling(Offence.OVERDRAW, event.seat), event.clock
    if isinstance(event, Challenge):
        word = event.word or (table.game.open_words[0] if event.on_record else ())
        ruling = on_word(event.seat, word, upheld=event.upheld)
        clock = event.opponent_clock if event.upheld else clock
    return replace(ruling, clock=clock, minutes=event.minutes, note=event.note)
