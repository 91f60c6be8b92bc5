"""The queue of what waits for the referee: calls from the tables, and results handed in."""

from collections.abc import Collection
from contextlib import suppress

from lexicon.alphabet import Word, spell, write
from referee.actions import ActionKind, Scope
from referee.archive import game_rows, phone_rows
from referee.desk import challenges, games, phones, recording, results, table_actions
from referee.desk.desk import Action, Desk
from referee.game.events import Flag, Leftover, Resign
from referee.game.game import End
from referee.game.result import Result
from referee.refusal import ARCHIVE_TROUBLES, Code, Refusal
from referee.tournament.hall import CallKind, TableCall
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import EventId

# Refused steps of one game that stay in the queue. The log has them all.
_MOST_REFUSED = 3


def _all(desk: Desk, event_id: EventId) -> list[TableCall]:
    return desk.cached(phone_rows.calls, event_id, until=lambda c: c.touches("call"))


def waiting(desk: Desk, event_id: EventId) -> list[TableCall]:
    """In order of arrival, but results last: nobody's clock is stopped for those.

    A ruling or a result answers a call without removing it, so undoing that brings it back.
    """
    event, parked = desk.event(event_id), challenges.parked(desk, event_id)

    def waits(call: TableCall) -> bool:
        if call.game_id is None:
            return True
        if call.kind is CallKind.REFUSED or call.game_id not in event.by_game:
            return call.game_id in event.by_game
        pairing = event.by_game[call.game_id].pairing
        if call.kind is CallKind.CHALLENGE:
            return call.game_id in parked and _is_parked(desk.table(call.game_id), call)
        if pairing.confirmed or call.kind is CallKind.RESULT:
            return not pairing.confirmed
        return bool(desk.table(call.game_id).last_ruling_id <= call.details["rulings"])

    found = filter(waits, _all(desk, event_id))
    return sorted(found, key=lambda call: call.kind is CallKind.RESULT)


def _is_parked(table: TableGame, call: TableCall) -> bool:
    """The referee may since have ruled on it, and parked another."""
    ruled = any(each.word and each.id > call.details["rulings"] for each in table.rulings)
    return not ruled and bool(table.parked and write(table.parked.word) == call.details["word"])


def of_game(desk: Desk, table: TableGame, *kinds: CallKind) -> TableCall | None:
    """The first of those kinds that waits there."""
    own = (each for each in waiting(desk, table.event_id) if each.game_id == table.game_id)
    return next((call for call in own if call.kind in kinds), None)


def _file(desk: Desk, action: Action, table: TableGame, kind: CallKind, **details: object) -> None:
    """It takes the place of the table's earlier call of that kind."""
    if kind is not CallKind.REFUSED:
        phone_rows.remove_calls(action.session, game_id=table.game_id, kind=kind)
    call = TableCall(0, kind, table.number, table.game_id, desk.time.now(), details)
    phone_rows.add_call(action.session, table.event_id, call)
    action.unwatched.add("call")


def challenge(desk: Desk, game_id: int, challenger: int, word: Word, last_ruling: int) -> None:
    """A call that was held up may have been ruled on already, and is then only logged."""
    with table_actions.act(desk, ActionKind.CALL_CHALLENGE, game_id) as (action, table):
        action.details |= {"word": write(word), "seat": challenger}
        since = [ruling for ruling in table.rulings if ruling.id > last_ruling]
        if not word or all(spell(ruling.word) != spell(word) for ruling in since):
            challenges.park(desk, game_id, challenger, word)
            known = {"word": write(word), "rulings": table.last_ruling_id}
            _file(desk, action, table, CallKind.CHALLENGE, **known)


def call_referee(desk: Desk, game_id: int) -> None:
    with table_actions.act(desk, ActionKind.CALL_REFEREE, game_id) as (action, table):
        _file(desk, action, table, CallKind.REFEREE, rulings=table.last_ruling_id)


def withdraw(desk: Desk, game_id: int, *, result: bool) -> None:
    """The players take back their call, or the `result` that they handed in."""
    own = (CallKind.RESULT,) if result else (CallKind.CHALLENGE, CallKind.REFEREE)
    with table_actions.act(desk, ActionKind.CALL_ENDED, game_id) as (action, table):
        action.details["card"] = table.number
        if not result and of_game(desk, table, CallKind.CHALLENGE):
            action.kind = ActionKind.UNPARK
            game_rows.put_parked(action.session, game_id, None)
        for kind in own:
            phone_rows.remove_calls(action.session, game_id=game_id, kind=kind)
        action.unwatched.add("call")


def note_refusal(desk: Desk, game_id: int, sent: str, why: str) -> None:
    with table_actions.act(desk, ActionKind.STEP_REFUSED, game_id) as (action, table):
        action.details |= {"sent": sent, "why": why}
        queue = waiting(desk, table.event_id)
        if sum((c.kind, c.game_id) == (CallKind.REFUSED, game_id) for c in queue) < _MOST_REFUSED:
            _file(desk, action, table, CallKind.REFUSED, sent=sent, why=why)


def hand_in(desk: Desk, game_id: int, result: Result, leftovers: Collection[Leftover] = ()) -> None:
    """With `leftovers`, the result must be the one that the moves give."""
    with table_actions.act(desk, ActionKind.HAND_IN, game_id) as (action, table):
        listed = action.details["result"] = result.listed
        if leftovers:
            action.kind = ActionKind.COUNT_LEFTOVERS
            game = recording.save(desk, action, table, games.counted(table, list(leftovers)))
            if game.end is not End.MOVES:
                raise Refusal(Code.GAME_NOT_OVER)
            if game.result != result:
                raise Refusal(Code.TOTALS_DIFFER)
        _file(desk, action, table, CallKind.RESULT, result=listed, counted=bool(leftovers))


def result_in(call: TableCall) -> Result:
    return Result.of_listed(call.details["result"])


def find(desk: Desk, event_id: EventId, call_id: int) -> TableCall:
    for call in waiting(desk, event_id):
        if call.id == call_id:
            return call
    raise Refusal(Code.STALE)


def accept(desk: Desk, event_id: EventId, call_id: int, agreed: Collection[Code] = ()) -> None:
    """Yes to a result, or to another phone for a table."""
    call = find(desk, event_id, call_id)
    if call.kind is CallKind.CLAIM:
        phones.admit(desk, event_id, call)
    elif call.kind is CallKind.RESULT and call.game_id:
        _accept_result(desk, call.game_id, call, agreed)
    else:
        raise Refusal(Code.STALE)


def _accept_result(desk: Desk, game_id: int, call: TableCall, agreed: Collection[Code]) -> None:
    result = result_in(call)
    with table_actions.act(desk, ActionKind.RESULT, game_id) as (action, table):
        if result.first is None and table.game.turns:
            # A loss that came with no scores has those of the moves.
            result = Result(table.game.totals[0], table.game.totals[1], result.outcome)
        action.details |= {"result": result.listed}
        action.details["despite_flag"] = Code.FLAG_DOWN in agreed
        if call.details["counted"] and table.game.result != result:
            raise Refusal(Code.TOTALS_DIFFER)
        results.enter(desk, game_id, result, agreed)
        if (loser := result.outcome.loser) and not any(table.game.leftovers):
            games.record(desk, game_id, (Flag if result.outcome.how == "time" else Resign)(loser))


def accept_all(desk: Desk, event_id: EventId, game_id: int | None = None) -> int:
    """Each result, or that game's, that raises no doubt. Returns how many went in."""
    accepted = 0
    for call in waiting(desk, event_id):
        if call.kind is CallKind.RESULT and game_id in (None, call.game_id):
            try:
                accept(desk, event_id, call.id)
                accepted += 1
            except Refusal as refusal:
                if refusal.code in ARCHIVE_TROUBLES:
                    raise
    return accepted


def accept_agreed(desk: Desk, event_id: EventId, game_id: int) -> None:
    """Where the referee takes agreed results straight in. One that fails waits in the queue."""
    if phones.set_up(desk, event_id).agreed_go_in:
        with suppress(Refusal):
            accept_all(desk, event_id, game_id)


def dismiss(desk: Desk, event_id: EventId, call_id: int) -> None:
    """The call is seen to. A challenge is dropped, a result sent back, and a phone turned away."""
    call = find(desk, event_id, call_id)
    if call.kind is CallKind.CHALLENGE and call.game_id:
        challenges.drop(desk, call.game_id)
        return
    home = desk.table(call.game_id).tournament_id if call.game_id else None
    scope = Scope(home or desk.event(event_id).current.id, game_id=call.game_id)
    kind = ActionKind.SEND_BACK if call.kind is CallKind.RESULT else ActionKind.CALL_ENDED
    with desk.act(kind, scope, card=call.table) as action:
        phone_rows.remove_calls(action.session, id=call.id)
        action.unwatched.add("call")
        if call.kind is CallKind.CLAIM:
            phone_rows.remove_device(action.session, call.details["id"])
            action.unwatched.add("device")
