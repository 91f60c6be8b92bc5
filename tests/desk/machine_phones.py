"""What the phones do, and the referee's answers. A phone's refused step is noted, not raised."""

from dataclasses import replace

from lexicon.alphabet import write
from referee.desk import calls, phone_clocks, phones, timing
from referee.game.notation import write_event
from referee.tournament.hall import SetUp
from tests.desk.desk_phone import DeskPhone
from tests.desk.machine_choices import operation, some_move, some_word
from tests.desk.machine_club import NothingToDo


def some_phone(club, likely=lambda table: not table.settled):
    table = club.table(likely)
    event = club.desk.tournament(table.tournament_id)
    if (
        event.free
        or phones.game_at(club.desk, event.event_id, table.number) != event.by_game[table.game_id]
    ):
        raise NothingToDo
    phone = DeskPhone(club.desk, event.event_id, table.number)
    if not phone.device.admitted:
        phones.release(club.desk, event.event_id, table.number)
        phone = DeskPhone(club.desk, event.event_id, table.number)
    return phone


def _report(club, phone, spent, **changes):
    table = phone.table
    own = list(table.phone.own if table.phone else phone_clocks.own_time(club.desk, table))
    seat = table.phone.seat if table.phone else 1
    own[seat - 1] -= min(spent, max(own[seat - 1] + table.offset(seat), 0))
    club.told.append(phone.report(own, **{"seat": seat, **changes}))


@operation("phones", 3)
def phone_clock(club):
    phone = some_phone(club)
    _report(club, phone, 5000, running=not (phone.table.phone and phone.table.phone.running))


@operation("phones", 2)
def phone_press(club):
    phone = some_phone(club, lambda table: table.phone and table.phone.running)
    _report(club, phone, 9000, seat=3 - (phone.table.phone.seat if phone.table.phone else 1))


@operation("phones")
def phone_flag(club):
    _report(club, some_phone(club, lambda table: table.phone), 10**7, running=False)


@operation("phones", 4)
def phone_move(club):
    phone = some_phone(club)
    line = write_event(replace(some_move(club, phone.table.game), stands=False))
    club.told.append((line, phone.send(line, place=True)))


@operation("phones")
def phone_take_back(club):
    club.told.append(some_phone(club).send(kind="take-back"))


@operation("phones", 2)
def phone_call(club):
    phone = some_phone(club)
    word = write(some_word(club, phone.table))
    phone.send(kind=club.one_of(["call", "challenge"]), seat=club.one_of([1, 2]), word=word)


@operation("phones")
def phone_withdraw(club):
    some_phone(club).send(kind="withdraw", what=club.one_of(["call", "result"]))


@operation("phones")
def phone_away(club):
    some_phone(club).send(kind=club.one_of(["left", "back"]))


@operation("phones")
def phone_result(club):
    outcome = club.one_of(["played", "first-time", "second-resigned"])
    some_phone(club).send(kind="result", outcome=outcome, scores=[200, 150])


@operation("phones")
def phone_count(club):
    phone = some_phone(club)
    for _move in range(6):
        if not phone.table.game.end:
            phone.send(f"{phone.table.game.to_move} pass")
    scores = phone.table.game.totals
    phone.send(kind="result", outcome="played", scores=scores, leftovers=["", ""])


@operation("phones")
def new_phone(club):
    phone = some_phone(club)
    DeskPhone(club.desk, phone.event, phone.device.table, secret=str(club.lots.random()))


@operation("phones", 3)
def answer_call(club):
    event = club.event()
    call = club.one_of(calls.waiting(club.desk, event.event_id))
    if call.kind in ("result", "claim") and club.chance(0.8):
        club.do(calls.accept, event.event_id, call.id, club.agreed())
    else:
        club.do(calls.dismiss, event.event_id, call.id)


@operation("phones", 0.5)
def send_back(club):
    event = club.event()
    call = club.one_of(calls.waiting(club.desk, event.event_id), lambda each: each.kind == "result")
    club.do(calls.dismiss, event.event_id, call.id)


@operation("phones")
def set_up_phones(club):
    club.do(phones.put_set_up, club.event().event_id, SetUp(agreed_go_in=club.chance(0.5)))


@operation("phones")
def free_table(club):
    club.do(club.one_of([phones.release, phones.withdraw_card]), club.event().event_id, 1)


def _of_two(club, likely):
    if len((table := club.table(likely)).players) > 2:
        raise NothingToDo
    return table.game_id


@operation("phones")
def take_over(club):
    club.do(timing.take_over, _of_two(club, lambda table: table.phone))


@operation("phones", 2)
def hand_back(club):
    club.do(timing.hand_back, _of_two(club, lambda table: table.orders.taken))
