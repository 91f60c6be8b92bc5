"""Whole games and mishaps on the table's page, in a real browser, by touch."""

import re
from dataclasses import replace

import pytest

from lexicon.alphabet import Script, spell, split
from referee.actions import ActionKind
from referee.archive import phone_rows
from referee.desk import (
    calls,
    challenges,
    games,
    history,
    phones,
    recovery,
    results,
    rounds,
    rulings,
)
from referee.game.board import Role
from referee.game.events import Challenge, Exchange, Flag, Move, Pass
from referee.game.game import Game, Offence
from referee.game.notation import read_event, write_clock, write_event
from referee.game.record import read_record
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code, Refusal
from tests.support import DATA, record, undo

GAME = read_record((DATA / "games" / "game-08.kvz").read_text("utf-8")).game


def wait(laptop, phone, seconds):
    laptop.time.advance(seconds * 1000)
    phone.pass_time(seconds * 1000)


def lines(laptop):
    return [write_event(event) for event in laptop.table(1).game.events]


def enter(phone, move):
    if isinstance(move, Pass):
        phone.tap("Pass")
        phone.on("pass")
        phone.tap("Pass")
    elif isinstance(move, Exchange):
        phone.tap("Exchange")
        phone.on("exchange")
        phone.keys(str(move.count))
    else:
        phone.tiles(move.tiles)
        phone.choose_place(move)
        takes = any(tile.role is Role.CAPTURE for tile in move.tiles)
        phone.touch(".primary >> nth=0" if takes else ".primary >> nth=-1")
    phone.on("clock")


def agree(phone):
    phone.on("agree")
    for seat in (1, 2):
        phone.touch(f"[data-seat='{seat}'] button")


def comparable(event):
    """A ruling is stored with its word, its minutes and its reading, which the file leaves out."""
    if isinstance(event, Move):
        return event
    return type(event), event.seat, getattr(event, "upheld", None)


@pytest.mark.parametrize(
    ("language", "script"), [("hr", Script.LATIN), ("sr-Cyrl", Script.CYRILLIC)]
)
def test_a_whole_game_with_a_capture_both_rulings_an_overdraw_and_a_flag(
    open_hall, pick_up, language, script
):
    laptop = open_hall(language=language, script=script)
    phone, referee = (pick_up(laptop, card, language=language).claim() for card in (1, 0))
    assert not phone.page.evaluate("isSecureContext")
    names = laptop.do(lambda desk: [desk.tournament(1).names[n] for n in desk.table(1).players])
    # The game's last move is never made, because that player's flag falls.
    expected = Game.replay(GAME.rules, [*GAME.events[:-3], Flag(2)])
    phone.tap("Start")
    for index, event in enumerate(expected.events[:-1]):
        before = Game.replay(GAME.rules, expected.events[:index])
        if event.clock is not None:
            wait(laptop, phone, before.clocks[event.seat - 1] - event.clock)
        if isinstance(event, Move):
            phone.press(event.seat)
            enter(phone, event)
            continue
        if isinstance(event, Challenge):
            phone.tap("Challenge")
            phone.tap("Call the referee")
            referee.tap("Rule on it")
            words = (spell(word, script) for word in before.open_words)
            referee.reads(re.compile("|".join(words)))
            referee.tap("The word is not good" if event.upheld else "The word is good")
        else:
            phone.tap("Referee")
            referee.tap("Open")
            referee.tap("Too many tiles…")
            referee.tap_text(names[event.seat - 1])
            referee.tap("Give the penalty")
        phone.on("ruling")
        penalty = before.after(event).penalties[-1]
        phone.reads(f"{names[penalty.seat - 1]} ")
        phone.reads(write_clock(before.after(event).clocks[penalty.seat - 1]))
        referee.tap("Close")
        phone.tap("Play on")
    wait(laptop, phone, 20 * 60)
    phone.reads(phone.words("Flag down"))
    phone.tap("Result")
    phone.tap("Next")
    agree(phone)
    referee.tap("Accept")
    phone.on("result")

    table = laptop.table(1)
    assert list(map(comparable, table.game.events)) == list(map(comparable, expected.events))
    assert (table.game.penalties, table.game.clocks) == (expected.penalties, expected.clocks)
    assert table.game.position == expected.position
    assert table.confirmed == Result(*expected.totals, Outcome.SECOND_TIME)
    laptop.do(results.enter, laptop.table(2).game_id, Result(2, 1))
    laptop.do(rounds.pair, 1)
    phone.reads(phone.words("Round {round}, table {table}", round=2, table=1))
    phone.shows_time(2, "35:00")


@pytest.fixture
def phone(laptop, pick_up):
    started = pick_up(laptop, 1).claim()
    started.tap("Start")
    started.on("clock-running")
    return started


def test_an_ordinary_move_costs_its_letters_and_three_taps_with_the_press(laptop, phone):
    for line in ("1 play 9G TRAVA", "2 play H9 RUKA"):
        phone.taps, move = 0, read_event(line)
        phone.press(move.seat)
        enter(phone, move)
        assert phone.taps <= 3
    phone.sent()
    assert lines(laptop) == ["1 play 9G TRAVA clock=35:00", "2 play H9 RUKA clock=35:00"]


def test_stray_and_doubled_touches_do_no_harm(laptop, phone):
    phone.press(2)
    wait(laptop, phone, 10)
    phone.shows_time(1, "34:50")
    # The second touch of a doubled press falls where the keys now are.
    phone.page.evaluate("() => { window.setTimeout = () => 0; }")
    for _twice in range(2):
        phone.page.touchscreen.tap(180, 520)
    assert phone.page.locator(".word .tile").count() == 0
    assert phone.page.locator(".dial.runs").get_attribute("data-seat") == "2"


def test_a_slip_is_taken_back_and_other_points_are_announced(laptop, phone):
    wait(laptop, phone, 20)
    phone.press(1)
    enter(phone, read_event("1 play 9G TRAVI"))
    wait(laptop, phone, 20)
    phone.touch(".more")
    phone.tap("Take back: {move}", move="9G TRAVI")
    phone.sent()
    phone.letters(split("TRAVA"))
    phone.choose_place(read_event("1 play 9G TRAVA"))
    phone.tap("Other points")
    phone.keys("9")
    phone.tap("Confirm")
    phone.sent()
    assert lines(laptop) == ["1 play 9G TRAVA clock=34:40 points=9"]


def test_off_line_the_clock_runs_and_words_wait_through_a_reload_and_a_restart(laptop, phone):
    phone.sent()
    laptop.kill()
    wait(laptop, phone, 30)
    phone.press(1)
    phone.reads("No connection")
    phone.letters(split("TRAVA"))
    phone.tap("Type the points")
    phone.keys("7")
    phone.tap("Confirm")
    wait(laptop, phone, 45)
    phone.shows_time(2, "34:15")
    phone.page.route("**/steps", lambda route: route.abort())
    laptop.start()
    phone.page.reload()
    wait(laptop, phone, 5)
    phone.shows_time(2, "34:10")
    assert lines(laptop) == []
    phone.page.unroute("**/steps")
    phone.tap("Place a word that has no squares")
    phone.choose_place(read_event("1 play 9G TRAVA"))
    phone.touch(".primary")
    phone.sent()
    assert lines(laptop) == ["1 play 9G TRAVA clock=34:30 points=7"]
    assert laptop.do(lambda desk: desk.clocks.left(1, 2)) == (34 * 60 + 10) * 1000


def test_after_a_restore_the_phone_tells_the_laptop_its_clock_again(laptop, phone, desk, time):
    # Windows replaces no file that is open.
    desk.close()
    phone.sent()
    laptop.do(lambda desk: desk.back_up("by-hand"))
    wait(laptop, phone, 30)
    phone.tap("Pause")
    phone.sent()
    laptop.kill()
    recovery.restore(laptop.path, recovery.beside(laptop.path)[0].path, time)
    wait(laptop, phone, 60)
    laptop.start()
    phone.page.reload()
    phone.on("clock")
    phone.sent()
    mirrored = laptop.do(lambda desk: (desk.clocks.running(1), desk.clocks.left(1, 1)))
    assert mirrored == (None, (34 * 60 + 30) * 1000)


def test_a_word_is_challenged_before_it_is_typed_and_ruled_on_at_the_laptop(laptop, phone):
    wait(laptop, phone, 10)
    phone.press(1)
    phone.letters(split("KUĆ"))
    phone.tap("Challenge")
    phone.letters(split("OM"))
    phone.tap("Call the referee")
    wait(laptop, phone, 300)
    phone.sent()
    assert laptop.table(1).parked == (2, split("KUĆOM"))
    laptop.do(rulings.rule, 1, on_word(2, split("kućom"), upheld=True))
    phone.reads("KUĆOM is not good")
    phone.tap("Play on")
    wait(laptop, phone, 5)
    phone.shows_time(1, "33:45")
    phone.shows_time(2, "35:00")
    phone.press(1)
    phone.reads("type your word")


def test_the_challenge_desk_stops_the_phones_clock(laptop, phone):
    phone.sent()
    laptop.do(challenges.call, 1)
    phone.reads("The referee has stopped the clocks.")
    wait(laptop, phone, 60)
    laptop.do(challenges.release, 1)
    phone.tap("Play on")
    wait(laptop, phone, 1)
    phone.shows_time(1, "34:59")


def test_a_table_moves_to_another_phone_with_its_clock(laptop, phone, pick_up):
    wait(laptop, phone, 90)
    phone.press(1)
    enter(phone, read_event("1 pass"))
    phone.sent()
    spare = pick_up(laptop, 1).claim()
    spare.reads("Another phone has this card.")
    laptop.time.advance(20_000)
    laptop.do(calls.accept, 1, laptop.do(calls.waiting, 1)[0].id)
    spare.shows_time(1, "33:30")
    spare.shows_time(2, "34:40")
    phone.on("not_claimed")
    spare.press(2)
    enter(spare, read_event("2 pass"))
    spare.sent()
    assert lines(laptop) == ["1 pass clock=33:30", "2 pass clock=34:40"]


def test_a_ruling_that_the_players_have_not_read_moves_with_the_table(laptop, phone, pick_up):
    phone.press(1)
    phone.tap("Challenge")
    phone.sent()
    laptop.do(rulings.rule, 1, on_word(2, split("kućom"), upheld=True))
    laptop.do(rulings.rule, 1, Ruling(Offence.OVERDRAW, 2))
    laptop.do(phones.release, 1, 1)
    spare = pick_up(laptop, 1).claim()
    spare.reads("KUĆOM is not good")
    spare.tap("Play on")
    wait(laptop, spare, 5)
    spare.shows_time(1, "33:55")
    spare.shows_time(2, "31:00")


def test_the_last_move_is_typed_on_nobodys_time(laptop, phone):
    phone.press(1)
    laptop.do(record, 1, *(f"{move % 2 + 1} pass" for move in range(19)))
    phone.reads("Move 10 of 10")
    wait(laptop, phone, 10)
    phone.press(2)
    wait(laptop, phone, 40 * 60)
    enter(phone, read_event("2 pass"))
    phone.shows_time(1, "35:00")


@pytest.mark.parametrize("on_the_phone", [True, False])
def test_a_ruling_that_is_taken_back_gives_back_the_turn_too(laptop, phone, pick_up, on_the_phone):
    referee = pick_up(laptop, 0).claim()
    phone.press(1)
    enter(phone, read_event("1 play 9G KUĆOM"))
    phone.tap("Challenge")
    phone.tap("Call the referee")
    if on_the_phone:
        referee.tap("Rule on it")
        referee.tap("The word is not good")
    else:
        phone.sent()
        laptop.do(rulings.rule, 1, on_word(2, split("kućom"), upheld=True))
    phone.on("ruling")
    phone.tap("Play on")
    phone.sent()
    if on_the_phone:
        referee.tap("Undo this ruling")
    else:
        laptop.do(undo)
    phone.on("clock-stopped" if on_the_phone else "challenged")
    wait(laptop, phone, 60)
    phone.tap("Play on" if on_the_phone else "Withdraw it and play on")
    wait(laptop, phone, 5)
    phone.shows_time(2, "34:55")
    phone.shows_time(1, "35:00")


def test_a_ruling_made_off_line_turns_the_clock_and_its_penalty_comes_later(laptop, phone):
    phone.press(1)
    enter(phone, read_event("1 play 9G MAMOM"))
    phone.sent()
    phone.context.set_offline(True)
    # A request that is already waiting for news would still get it.
    laptop.kill()
    laptop.start()
    phone.tap("Challenge")
    phone.tap("Call the referee")
    laptop.do(rulings.rule, 1, on_word(2, split("mamom"), upheld=True))
    phone.tap("The word comes off")
    wait(laptop, phone, 10)
    phone.press(1)
    enter(phone, read_event("1 pass"))
    phone.context.set_offline(False)
    phone.on("ruling")
    phone.tap("Play on")
    wait(laptop, phone, 5)
    phone.shows_time(2, "34:55")
    phone.shows_time(1, "33:50")
    phone.sent()
    assert (lines(laptop)[-1], laptop.do(calls.waiting, 1)) == ("1 pass clock=34:50", [])


def test_with_the_record_behind_no_old_word_is_offered_for_a_challenge(laptop, phone):
    phone.press(1)
    enter(phone, read_event("1 play 9G TRAVA"))
    wait(laptop, phone, 10)
    phone.press(2)
    phone.letters(split("RU"))
    wait(laptop, phone, 10)
    phone.press(1)
    phone.tap("Challenge")
    phone.letters(split("KUĆOM"))
    phone.tap("Call the referee")
    phone.sent()
    assert laptop.table(1).parked == (2, split("KUĆOM"))


def test_the_players_are_told_of_a_result_that_is_sent_back(laptop, phone):
    for player in (0, 1):
        if player:
            phone.tap("Change it")
        phone.touch(".more")
        phone.tap("Resign")
        phone.touch(f".scrolls button >> nth={player}")
        phone.tap("Next")
        agree(phone)
        phone.sent()
    (call,) = laptop.do(calls.waiting, 1)
    assert calls.result_in(call).outcome is Outcome.SECOND_RESIGNED
    laptop.do(calls.dismiss, 1, call.id)
    phone.reads("The referee has sent it back.")


def test_leftovers_give_the_totals_and_both_must_agree(laptop, phone):
    for turn in GAME.turns:
        if not turn.withdrawn:
            laptop.do(games.record, 1, turn.move)
    phone.tap("Result")
    for leftover in GAME.leftovers:
        phone.letters(leftover.tiles)
        phone.tap("Next")
    phone.touch("[data-seat='1'] .primary")
    phone.sent()
    assert laptop.do(calls.waiting, 1) == []
    phone.touch("[data-seat='2'] .primary")
    phone.sent()
    assert laptop.do(calls.accept_all, 1) == 1
    table = laptop.table(1)
    assert (table.confirmed, table.game.leftovers) == (GAME.result, GAME.leftovers)


def test_with_only_the_clock_it_stops_after_the_last_press_and_takes_two_scores(laptop, phone):
    laptop.do(lambda d: phones.put_set_up(d, 1, replace(phones.set_up(d, 1), agreed_go_in=True)))
    phone.touch(".more")
    phone.tap("Clock only")
    phone.touch(".primary")
    for press in range(20):
        wait(laptop, phone, 30)
        phone.press(press % 2 + 1)
    wait(laptop, phone, 600)
    phone.shows_time(1, "30:00")
    phone.tap("Result")
    for score in ("412", "388"):
        phone.keys(score)
        phone.tap("Next")
    agree(phone)
    phone.on("result")
    assert (laptop.table(1).confirmed, lines(laptop)) == (Result(412, 388), [])


def test_leaving_the_page_is_logged(laptop, phone):
    phone.hide(True)
    wait(laptop, phone, 42)
    phone.hide(False)
    phone.shows_time(1, "34:18")
    phone.sent()
    back, gone = laptop.do(history.log, 1)[:2]
    assert (gone.kind, back.kind) == (ActionKind.PAGE_LEFT, ActionKind.PAGE_BACK)
    assert back.details["seconds"] == 42


def test_a_full_disk_is_told_on_the_phone_and_the_step_stays_queued(laptop, phone, monkeypatch):
    def full(*_arguments, **_named):
        raise Refusal(Code.DISK_FULL)

    phone.press(1)
    phone.sent()
    with monkeypatch.context() as patch:
        patch.setattr(phone_rows, "put_receipt", full)
        enter(phone, read_event("1 pass"))
        phone.reads("The steps wait on this phone.")
        assert "disk" in phone.page.locator(".problem").text_content() and lines(laptop) == []
    phone.sent()
    assert lines(laptop) == ["1 pass clock=35:00"]


def test_a_short_code_opens_its_table(laptop, pick_up):
    phone = pick_up(laptop)
    phone.tap("Table code")
    phone.keys(laptop.card(2).code)
    phone.tap("Open")
    phone.claim().reads("Round 1, table 2")
