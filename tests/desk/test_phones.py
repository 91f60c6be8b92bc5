"""What the desk does with a phone's steps, and how the referee's word stands over them."""

from dataclasses import replace

import pytest

from lexicon.alphabet import split
from referee.actions import ActionKind, Actor
from referee.desk import (
    calls,
    challenges,
    games,
    history,
    organising,
    phones,
    results,
    rounds,
    rulings,
    timing,
    transfer,
)
from referee.desk.desk import Desk
from referee.game.game import Offence
from referee.game.notation import read_event, write_event
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code
from referee.tournament.hall import SetUp
from tests.desk.desk_phone import DeskPhone
from tests.support import new_game, record, refused, sql, undo

FULL = 35 * 60_000


@pytest.fixture
def phone(desk):
    new_game(desk)
    return DeskPhone(desk, 1, 1)


def lines(phone):
    return [write_event(event) for event in phone.table.game.events]


def left(phone):
    return [phone.desk.clocks.left(phone.table.game_id, seat) for seat in (1, 2)]


def waiting(desk):
    return [(call.table, call.kind) for call in calls.waiting(desk, 1)]


def play_out(phone):
    for move in range(20):
        assert not phone.send("1 play 9E TRAVA" if move == 0 else f"{move % 2 + 1} pass")


def test_the_laptop_mirrors_the_clock_but_only_the_phone_sees_a_flag_fall(desk, time, phone):
    phone.report(own=(FULL - 5000, FULL), age=3000)
    time.advance(2000)
    assert left(phone) == [FULL - 10_000, FULL]
    time.advance(2 * FULL)
    desk.tick()
    assert (left(phone), desk.clocks.flags, desk.clocks.gap()) == ([1, FULL], {}, None)
    phone.report(own=(0, FULL), running=False)
    assert desk.clocks.flags == {phone.table.game_id: 1}


def test_a_penalty_and_a_correction_count_once_through_undo_and_a_restart(desk, time, phone):
    game_id = phone.table.game_id
    phone.report(own=(FULL - 60_000, FULL), running=False)
    rulings.rule(desk, game_id, on_word(2, split("kućom"), upheld=True))
    record(desk, game_id, "2 clock 20:00")
    phone.report(own=(FULL - 61_000, FULL - 1000), running=False)
    assert left(phone) == [FULL - 121_000, 20 * 60_000 - 1000]
    with Desk(desk.path, time) as restarted:
        assert [restarted.clocks.left(game_id, seat) for seat in (1, 2)] == left(phone)
    undo(desk)
    undo(desk)
    assert left(phone) == [FULL - 61_000, FULL - 1000]


def test_a_phone_cannot_give_itself_time(phone):
    assert phone.report(own=(FULL + 60_000, FULL)) == Code.TIME_ADDED
    phone.report(own=(FULL - 60_000, FULL))
    assert phone.report(own=(FULL - 59_000, FULL)) == Code.TIME_ADDED
    assert phone.send("2 clock 0:00") == Code.REFEREE_ONLY
    assert phone.send("1 pass clock=36:00") == Code.TIME_ADDED
    assert (left(phone), lines(phone)) == ([FULL - 60_000, FULL], [])


def test_nor_can_it_after_the_table_is_handed_back(desk, phone):
    phone.report(own=(600_000, FULL), running=False)
    timing.take_over(desk, phone.table.game_id)
    timing.hand_back(desk, phone.table.game_id)
    assert [phone.report(own=(own, FULL)) for own in (FULL, 600_000)] == [Code.TIME_ADDED, ""]


def test_nobody_loses_or_is_corrected_on_a_guess_at_a_silent_phones_time(desk, time, phone):
    phone.report(own=(290_000, FULL))
    time.advance(260_000)
    desk.clocks.reaches = lambda table: False
    with refused(Code.PHONE_OUT_OF_REACH):
        record(desk, phone.table.game_id, "1 clock 3:00")
    rulings.rule(desk, phone.table.game_id, on_word(1, split("trava"), upheld=False))
    phone.report(own=(285_000, FULL - 9000), running=False)
    assert (phone.table.result, left(phone)) == (None, [225_000, FULL - 9000])


def test_the_turn_that_a_ruling_gives_outlasts_an_overdraw_and_a_take_over(desk, phone):
    game_id = phone.table.game_id
    phone.report(seat=2, running=False)
    rulings.rule(desk, game_id, on_word(2, split("kućom"), upheld=True))
    rulings.rule(desk, game_id, Ruling(Offence.OVERDRAW, 2))
    assert phone.table.orders[2:] == (phone.table.rulings[0].id, 1)
    timing.take_over(desk, game_id)
    timing.resume(desk, game_id)
    assert desk.clocks.running(game_id) == 1


def test_undoing_a_take_over_charges_nobody_for_the_time_in_between(desk, time, phone):
    phone.report()
    time.advance(10_000)
    timing.take_over(desk, phone.table.game_id)
    time.advance(300_000)
    undo(desk)
    assert left(phone) == [FULL - 10_000, FULL]
    assert not phone.report(own=(FULL - 2000, FULL - 8000))


def test_ctrl_z_does_not_unpair_a_round_from_under_a_result_that_is_handed_in(desk, phone):
    phone.send(kind="result", outcome="played", scores=[300, 200])
    with refused(Code.UNDO_BLOCKED):
        undo(desk)


def test_a_flag_sent_as_a_line_is_accepted_with_the_moves_that_came_after_it(desk, phone):
    for line in ("2 flag", "1 sheet TRAVA points=7"):
        phone.send(line)
    calls.accept_all(desk, 1)
    assert phone.table.confirmed == phone.table.game.result == Result(7, 0, Outcome.SECOND_TIME)


def test_a_result_that_the_referee_took_back_does_not_go_in_again_by_itself(desk, phone):
    phones.put_set_up(desk, 1, SetUp(agreed_go_in=True))
    phone.send(kind="result", outcome="played", scores=[300, 200])
    history.undo(desk, history.log(desk, 1)[0].id)
    phone.send("1 pass")
    assert (phone.table.result, waiting(desk)) == (None, [(1, "result")])


def test_a_moves_reading_does_not_undo_a_penalty(desk, phone):
    phone.send("1 play 9E TRAVA clock=30:00")
    rulings.rule(desk, phone.table.game_id, on_word(2, split("trava"), upheld=True))
    phone.send("1 pass clock=29:50")
    assert phone.table.game.clocks[0] == 29 * 60


def test_each_player_keeps_their_time_when_the_starter_changes(desk, phone):
    phone.report(own=(FULL - 9000, FULL), running=False)
    record(desk, phone.table.game_id, "2 clock 30:00")
    games.swap_starter(desk, phone.table.game_id)
    assert left(phone) == [30 * 60_000, FULL - 9000]


def test_a_phone_takes_up_a_clock_that_the_laptop_started(desk, time, phone):
    timing.start(desk, phone.table.game_id)
    time.advance(7000)
    phone.report(own=(FULL - 7100, FULL), seat=2)
    time.advance(1000)
    assert left(phone) == [FULL - 7100, FULL - 1000]
    with refused(Code.CLOCK_ON_PHONE):
        timing.press(desk, phone.table.game_id, 2)


def test_a_table_that_is_taken_over_keeps_its_clock_and_its_moves(desk, time, phone):
    game_id = phone.table.game_id
    phone.send("1 play 9E TRAVA")
    phone.report(own=(FULL - 30_000, FULL), seat=2)
    stale = {"epoch": f"{phone.device.id}.0.{phone.table.players[0]}"}
    time.advance(10_000)
    timing.take_over(desk, game_id)
    assert phone.send("2 pass") == Code.TABLE_TAKEN
    assert waiting(desk) == [(1, "refused")]
    timing.resume(desk, game_id)
    time.advance(5000)
    record(desk, game_id, "2 exchange 3")
    timing.hand_back(desk, game_id)
    assert not phone.report(own=(5, 5), **stale)
    assert left(phone) == [FULL - 30_000, FULL - 15_000]
    assert not phone.send("1 pass")
    assert len(phone.table.game.turns) == 3


def test_ctrl_z_passes_over_the_phones_steps_and_the_log_names_their_device(desk, phone):
    other = desk.tournament(1).table(1, 2).game_id
    results.enter(desk, other, Result(300, 200))
    phone.report()
    phone.send("1 play 9E TRAVA")
    undo(desk)
    assert (desk.table(other).result, len(lines(phone))) == (None, 1)
    phone.send("2 pass")
    history.redo(desk, history.next_redo(desk, 1).id)
    move = next(entry for entry in history.log(desk, 1) if entry.kind is ActionKind.MOVE)
    assert (move.actor, move.details["device"]) == (Actor.PHONE, phone.device.name)
    undo(desk)
    with refused(Code.UNDO_BLOCKED):
        undo(desk)
    history.undo(desk, move.id)
    assert len(lines(phone)) == 1


def test_a_step_that_was_undone_is_not_made_again_by_its_repeat(desk, phone):
    phone.send("1 pass", id="once")
    history.undo(desk, history.log(desk, 1)[0].id)
    assert (phone.send("1 pass", id="once"), lines(phone)) == ("", [])


def test_a_refused_step_may_come_again_unless_it_is_final(desk, phone):
    for name, final in (("open", False), ("final", True)):
        for _twice in range(2):
            assert phone.send("2 pass", id=name, final=final) == Code.OUT_OF_TURN
    assert waiting(desk) == [(1, "refused")] * 2
    phone.send("1 pass")
    assert phone.send("2 pass", id="final", final=True) == Code.OUT_OF_TURN
    assert (phone.send("2 pass", id="open"), lines(phone)) == ("", ["1 pass", "2 pass"])


def test_only_the_last_slip_can_be_taken_back(desk, phone):
    for line in ("1 play 9E TRAVA", "2 pass"):
        phone.send(line)
    assert [phone.send(kind="take-back") for _twice in range(2)] == ["", Code.TOO_LATE_TO_TAKE_BACK]
    phone.send("2 play E9 TIKVA")
    phone.send(kind="challenge", seat=1, word="TIKVA")
    assert phone.send(kind="take-back") == Code.TOO_LATE_TO_TAKE_BACK
    rulings.rule(desk, phone.table.game_id, on_word(1, split("tikva"), upheld=False))
    assert phone.send(kind="take-back") == Code.TOO_LATE_TO_TAKE_BACK


def test_a_word_typed_off_line_is_placed_by_its_points_or_later_by_hand(phone):
    phone.send("1 play 9E TRAVA")
    computed = phone.table.game.after(read_event("2 play F9 RUKICA")).turns[-1].points
    phone.send(f"2 sheet RUKICA points={computed}")
    assert not phone.table.game.turns[-1].placement
    phone.send(kind="take-back")
    phone.send(f"2 sheet RUKICA points={computed}", place=True)
    assert lines(phone)[-1] == "2 play F9 RUKICA"
    phone.send("1 sheet KAPA points=50", place=True)
    assert phone.send("1 play 11F KADA", kind="place") == Code.RECORD_CHANGED
    assert not phone.send("1 play 11F KAPA", kind="place")
    assert lines(phone)[-1] == "1 play 11F KAPA points=50"


def test_a_call_that_comes_after_its_ruling_does_not_ask_for_a_second(desk, phone):
    rulings.rule(desk, phone.table.game_id, on_word(2, split("kućom"), upheld=True))
    phone.send(kind="challenge", seat=2, word="KUĆOM", rulings=0)
    assert waiting(desk) == []
    phone.send(kind="challenge", seat=2, word="KUĆOM", rulings=phone.table.last_ruling_id)
    assert waiting(desk) == [(1, "challenge")]


def test_calls_wait_in_order_and_an_undone_ruling_brings_its_call_back(desk, phone):
    second = DeskPhone(desk, 1, 2)
    second.send(kind="result", outcome="played", scores=[300, 200])
    second.send(kind="call")
    phone.send(kind="challenge", seat=2, word="KUĆOM")
    before = [(2, "referee"), (1, "challenge"), (2, "result")]
    assert waiting(desk) == before
    rulings.rule(desk, phone.table.game_id, on_word(2, split("kućom"), upheld=True))
    assert waiting(desk) == [(2, "referee"), (2, "result")]
    undo(desk)
    assert waiting(desk) == before


def test_players_cannot_drop_a_challenge_that_the_referee_has_parked(desk, phone):
    phone.send(kind="challenge", seat=2, word="BLOG")
    rulings.rule(desk, phone.table.game_id, on_word(2, split("blog"), upheld=False))
    challenges.park(desk, phone.table.game_id, 2, split("blog"))
    assert waiting(desk) == []
    phone.send(kind="withdraw")
    assert phone.table.parked


def test_a_result_waits_for_the_referee_and_must_still_match_the_moves(desk, phone):
    play_out(phone)
    counted = {"kind": "result", "outcome": "played", "leftovers": ["A", "?"]}
    assert phone.send(scores=[1, 2], **counted) == Code.TOTALS_DIFFER
    first = phone.table.game.totals[0] - 1
    second = -phone.table.game.rules.leftover_value(("?",))
    assert not phone.send(scores=[first, second], **counted)
    assert phone.table.result is None
    call = calls.waiting(desk, 1)[-1]
    games.correct(desk, phone.table.game_id, 0, replace(phone.table.game.events[0], points=99))
    with refused(Code.TOTALS_DIFFER):
        calls.accept(desk, 1, call.id)
    undo(desk)
    calls.accept(desk, 1, call.id, [Code.UNUSUAL_SCORE])
    assert phone.table.confirmed == Result(first, second)


def test_agreed_results_go_straight_in_unless_they_raise_a_doubt(desk, phone):
    phones.put_set_up(desk, 1, SetUp(agreed_go_in=True))
    second = DeskPhone(desk, 1, 2)
    phone.report(own=(0, FULL), running=False)
    phone.send(kind="result", outcome="played", scores=[300, 200])
    second.send("1 resign")
    assert second.table.confirmed == Result(None, None, Outcome.FIRST_RESIGNED)
    assert (phone.table.result, waiting(desk)) == (None, [(1, "result")])
    assert calls.accept_all(desk, 1) == 0


def test_the_phone_stays_with_a_late_game_until_it_hands_it_in(desk, phone):
    late = phone.table.game_id
    phone.send("1 pass")
    tables = desk.tournament(1).tables(1)
    results.enter_provisional(desk, 1, {each.game_id: Result(2, 1) for each in tables})
    rounds.pair(desk, 1)
    assert (phone.table.round, DeskPhone(desk, 1, 2).table.round) == (1, 2)
    phone.send(kind="result", outcome="played", scores=[5, 1])
    assert phone.table.round == 2
    calls.accept_all(desk, 1)
    assert phone.send("2 pass", game=late) == Code.GAME_CLOSED


def test_keys_stay_out_of_the_log_and_the_tournaments_file_and_go_with_it(desk, phone):
    phones.put_set_up(desk, 1, SetUp(wifi_password="tajna lozinka"))
    phones.withdraw_card(desk, 1, 2)
    phone.report()
    phone.send(kind="call")
    cards = phones.cards(desk, 1).values()
    hidden = [*(part for card in cards for part in card[1:3]), phone.device.digest, "tajna"]
    given_out = repr(sql(desk, "SELECT * FROM action")).encode() + transfer.pack(desk, 1)
    assert [each for each in hidden if each.encode() in given_out] == []
    assert len({card.key for card in cards}) == 3 and all(len(card.key) >= 22 for card in cards)
    organising.remove(desk, 1)
    for name in ("hall", "card", "device", "receipt", "call", "phone_clock"):
        assert sql(desk, f"SELECT * FROM {name}") == []
