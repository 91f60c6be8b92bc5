"""The window under wrong keys, doubled Enters and interruptions."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from forms.window.round.table_line import Key
from forms.window.shell.pages import PAGES
from lexicon.alphabet import split
from referee.desk import challenges, registration, results, rounds, rulings, timing
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.game.timeline import on_word
from tests.support import dump, new_tournament, people, play_round, record, score_round

EVERY_PAGE = [name for name in PAGES if name != "game"]


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 6))
    return sit_down()


@pytest.fixture
def outside(desk):
    """The command line, beside the window."""
    with Desk(desk.path, desk.time) as opened:
        yield opened


def names(referee, game_id):
    return referee.context.view.names(referee.desk.table(game_id))


def logged(referee):
    found = rulings.in_tournament(referee.desk, 1)
    return [(each.table, each.ruling.offender, "".join(each.ruling.word)) for each in found]


def scores(referee):
    return [pairing.result for pairing in referee.context.view.tournament.pairings]


@pytest.mark.parametrize("page", EVERY_PAGE)
def test_ctrl_z_takes_back_the_last_thing_on_every_page(referee, page):
    referee.type("300\n200\n")
    referee.press("Alt+2")
    referee.go(page)
    assert "Undo: Round 1, table 2: clocks started" in referee.window.steps.undo.text()
    referee.press("Ctrl+Z")
    assert (referee.desk.clocks.games, scores(referee)[0]) == ([], Result(300, 200))
    assert "table 1: result 300 : 200" in referee.window.steps.undo.text()


@pytest.mark.parametrize(
    ("keys", "typed"),
    [([], "310\n"), (["Ctrl+O", "Ctrl+Tab"], "trava\n"), (["Down", "Ctrl+O"], "ab\n")],
)
def test_ctrl_z_between_two_fields_drops_the_typing_and_no_other_result(referee, keys, typed):
    record(referee.desk, 3, *["1 pass", "2 pass"] * 10)
    referee.type("300\n200\n")
    referee.press(*keys)
    referee.type(typed)
    referee.press("Ctrl+Z")
    assert (scores(referee)[0], QApplication.focusWidget().text()) == (Result(300, 200), "")
    referee.press("Ctrl+Z")
    assert scores(referee)[0] is None


def test_a_game_takes_back_its_own_last_move_and_ctrl_z_returns_it(referee):
    referee.press("Ctrl+O")
    referee.type("9E TRAVA\n-\n")
    results.enter(referee.desk, 2, Result(300, 200))
    referee.press("Ctrl+B")
    assert (len(referee.desk.table(1).game.turns), scores(referee)[1]) == (1, Result(300, 200))
    referee.press("Ctrl+Z")
    assert (len(referee.desk.table(1).game.turns), scores(referee)[1]) == (2, Result(300, 200))


def test_a_clicked_button_does_not_keep_the_keyboard(referee):
    referee.press("Ctrl+O")
    referee.type("-\n-\n-\n-\n")
    for clicked in (referee.window.steps.undo, referee.page.take_back):
        referee.click(clicked)
        referee.type(" ")
    referee.click(referee.page.board.entry.pass_)
    referee.type(" ")
    assert len(referee.desk.table(1).game.turns) == 3
    assert QApplication.focusWidget() is referee.page.board.entry.line
    referee.press("Ctrl+1")
    for each in referee.window.findChildren(QPushButton):
        assert not each.focusPolicy() & each.focusPolicy().ClickFocus, each.text()


def test_a_click_still_enters_a_result_typed_in_full(referee):
    referee.type("300\n200")
    referee.click_key(1, Key.OPEN)
    assert scores(referee)[0] == Result(300, 200)


def test_the_verdict_screen_undoes_its_ruling_with_all_that_was_added(referee):
    before = dump(referee.desk)
    referee.press("F2")
    referee.type("2\n1\nkuća\n~\n0:30\n")
    assert "wins on time" in referee.reads()
    referee.press("Ctrl+Z")
    assert (dump(referee.desk), referee.dialog.word.text()) == (before, "KUĆA")
    assert "loses 2 minutes" not in referee.reads()
    referee.type("~\n")
    assert logged(referee) == []


def test_an_outside_unpair_makes_the_question_about_it_void(sit_down, desk, outside):
    play_round(desk, new_tournament(desk))
    rounds.pair(desk, 1)
    referee = sit_down()
    referee.pick(referee.page.more, "Unpair")
    rounds.unpair(outside, 1, 2)
    referee.wait(1)
    referee.press("Return")
    assert desk.tournament(1).paired == 1
    assert "changed meanwhile" in referee.reads()


def test_a_stale_proposal_is_refused_and_starts_over(referee, outside):
    score_round(referee.desk, 1)
    referee.click(referee.page.next)
    registration.register(outside, 1, people(8))
    referee.wait(1)
    referee.press("Return")
    assert referee.desk.tournament(1).paired == 1
    (again,) = [b for b in referee.dialog.findChildren(QPushButton) if b.text() == "Start over"]
    referee.click(again)
    referee.press("Return")
    assert len(referee.desk.tournament(1).tables(2)) == 4


@pytest.mark.parametrize(("key", "fixed"), [("Escape", None), ("Return", 3)])
def test_a_fixed_table_is_kept_only_with_its_round(referee, key, fixed):
    score_round(referee.desk, 1)
    referee.click(referee.page.next)
    referee.click_name(1)
    referee.dialog.fixed.setValue(3)
    referee.click(referee.dialog.fix)
    referee.press(key)
    if key == "Escape":
        referee.click(referee.dialog.buttons[-1])
    assert referee.dialog is None
    assert referee.desk.tournament(1).entrant(1).fixed_table == fixed


@pytest.mark.parametrize("keys", [[], ["F7"]])
def test_a_challenge_on_a_game_that_goes_closes_with_a_word(referee, outside, keys):
    referee.press("F2")
    referee.type("2\n1\nkuća\n")
    referee.press(*keys)
    rounds.unpair(outside, 1, 1)
    referee.wait(1)
    assert referee.dialog is None
    assert "no longer in the archive" in referee.window.toast.text()


@pytest.mark.parametrize("meanwhile", ["unpair", "move"])
def test_a_board_found_for_a_game_that_has_changed_is_not_used(referee, outside, meanwhile):
    record(referee.desk, 1, "1 sheet TRAVA points=7")
    referee.press("Ctrl+O", "Ctrl+Tab", "Ctrl+Tab")
    referee.click(referee.page.board.rebuild)
    referee.finish_jobs()
    rounds.unpair(outside, 1, 1) if meanwhile == "unpair" else record(outside, 1, "2 pass")
    referee.wait(1)
    before = dump(referee.desk)
    referee.press("Return")
    assert (dump(referee.desk), referee.dialog.problem.isVisible()) == (before, True)


@pytest.fixture
def flag_down(referee):
    timing.start(referee.desk, 2)
    referee.wait(35 * 60)
    return referee


def test_a_fallen_flag_stays_on_every_page_until_it_is_settled(flag_down):
    referee, alert = flag_down, flag_down.window.alerts.flags
    for page in EVERY_PAGE:
        referee.go(page)
        referee.wait(10)
        assert f"Out of time: {names(referee, 2)[0]} (Table 2)" in referee.reads()
    referee.click(alert.action)
    referee.click(referee.page.board.flag)
    assert (alert.isVisible(), scores(referee)[1]) == (
        False,
        Result(None, None, Outcome.FIRST_TIME),
    )


def test_scores_typed_under_a_fallen_flag_propose_the_loss_on_time(flag_down):
    flag_down.at_table(1, "300\n200")
    assert flag_down.line(1).sides[1].note == "wins on time?"
    flag_down.type("\n")
    assert scores(flag_down)[1] == Result(300, 200, Outcome.FIRST_TIME)


@pytest.mark.parametrize(("answer", "outcome"), [(1, Outcome.PLAYED), (2, Outcome.FIRST_TIME)])
def test_passing_over_a_flag_is_asked_about(flag_down, answer, outcome):
    flag_down.at_table(1, "300\n200\t")
    flag_down.press("Home", "Return")
    assert scores(flag_down)[1] is None
    flag_down.click(flag_down.dialog.buttons[answer])
    assert scores(flag_down)[1] == Result(300, 200, outcome)


def test_f2_offers_the_typed_reply_and_the_right_clock_runs_on(referee):
    referee.press("Ctrl+O", "F4")
    referee.type("9E TRAVA\n")
    referee.press("F4")
    referee.type("E10 ortom")
    referee.press("F2")
    assert (referee.dialog.word.text(), referee.dialog.challenger.value) == ("TORTOM", 1)
    referee.type("\n\n\n~\n~\n")
    seen = [referee.desk.clocks.running(1)]
    for keys in ("\n", "E9 TORTA\n"):
        referee.type(keys)
        seen.append(referee.desk.clocks.running(1))
    assert (seen, referee.desk.table(1).game.totals) == ([2, 2, 1], (7, 7))


@pytest.mark.parametrize("place", [*EVERY_PAGE, "board", "sheet", "dialog", "verdict"])
def test_the_challenges_keys_are_the_same_on_every_screen(referee, place):
    record(referee.desk, 1, "1 play 9E TRAVA")
    if place in EVERY_PAGE:
        referee.go(place)
    elif place == "dialog":
        referee.click(referee.window.side.settings)
    else:
        referee.press("Ctrl+O", *{"sheet": ["Ctrl+Tab"], "verdict": ["F2", "F7"]}.get(place, []))
    referee.press("F2")
    referee.type("3\n2\nkućom\n~\n")
    assert logged(referee)[0] == (3, 1, "KUĆOM")


@pytest.mark.parametrize("doubled", range(3))
def test_a_doubled_enter_in_a_challenge_changes_nothing(referee, doubled):
    record(referee.desk, 3, "1 play 9E TRAVA")
    referee.press("F2")
    for index, keys in enumerate(("3", "1", "kućom")):
        referee.type(keys + "\n" * (2 if index == doubled else 1))
    assert logged(referee) == []
    referee.type("~\n\n")
    assert logged(referee) == [(3, 2, "KUĆOM")]
    assert "loses 1 minute" in referee.reads()


def test_tables_1_and_12_are_told_apart_and_a_missing_one_is_named(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 24))
    referee = sit_down()
    for table in (1, 12):
        referee.press("F2")
        referee.type(f"{table}\n1\nkuća\n~\n")
    referee.press("F2")
    referee.type("13\n")
    assert "Round 1 has no table 13." in referee.reads()
    assert [table for table, _seat, _word in logged(referee)] == [12, 1]


def test_a_doubled_enter_skips_no_table_and_pairs_nothing(referee):
    referee.type("300\n\n200\n\n~\n310\n210\n\n320\n220\n\n")
    assert scores(referee) == [Result(300, 200), Result(310, 210), Result(320, 220)]
    assert referee.dialog is None
    referee.at_table(0, "301\n\n201\n")
    assert scores(referee)[0] == Result(301, 201)


def test_a_parked_challenge_holds_the_board_and_the_clocks_key(referee):
    timing.start(referee.desk, 1)
    challenges.park(referee.desk, 1, 2, split("blog"))
    referee.press("Ctrl+O", "F4")
    referee.type("9E TRAVA\n")
    assert "A challenge is waiting at table 1" in referee.page.board.entry.preview.text()
    assert (referee.desk.table(1).game.turns, referee.desk.clocks.running(1)) == ((), None)


def test_an_earlier_ruling_against_the_advice_leaves_no_default(referee):
    rulings.rule(referee.desk, 1, on_word(1, split("kućom"), upheld=False))
    referee.press("F2")
    referee.type("2\n1\nkućom\n~\n~\n")
    assert "An earlier ruling went the other way" in referee.reads()
    assert len(logged(referee)) == 1


def test_overruling_asks_for_a_reason_now_or_later(referee):
    for keys in ("in the book\n", "~\n"):
        referee.press("F2")
        referee.type("1\n1\nkućom\n")
        referee.press("F7")
        assert "Why you overrule" in referee.reads()
        referee.type(keys)
    referee.press("Ctrl+5", "Down")
    assert [cells[-1] for cells in referee.page.grid.cells] == [
        "overruled, no reason given",
        "in the book",
    ]
    referee.click(referee.page.reason)
    referee.type("archaic\n")
    assert referee.page.grid.cells[0][-1] == "archaic"


def test_an_old_reading_does_not_look_live(referee):
    record(referee.desk, 1, "1 play 9E TRAVA clock=31:00")
    referee.press("Ctrl+O")
    shown = [
        (c.clock.text(), c.clock.property("tone"), c.state.text()) for c in referee.page.board.cards
    ]
    assert shown == [("31:00", "old", "last reading"), ("–", "old", "To move · real clock")]
    referee.press("Ctrl+2")
    assert referee.line(0).sides[0].note == "last reading"


def test_the_menu_on_a_move_inserts_and_deletes(referee):
    referee.press("Ctrl+O")
    referee.type("9E TRAVA\nE9 TORTA\n")
    moves = referee.page.board.moves

    def choose(row, item):
        dots = moves.model().index(row, moves.model().columnCount() - 1)
        referee.click(moves.viewport(), moves.visualRect(dots).center(), settle=False)
        assert moves.items.isVisible()
        moves.items.close()
        moves.items.actions()[item].trigger()
        referee.settle()

    choose(1, 1)
    referee.type("I6 TETA\n")
    assert "Later moves that go to another player: 1." in referee.reads()
    referee.type("~\n")
    assert referee.desk.table(1).game.totals == (14, 4)
    choose(2, 2)
    assert [cells[2] for cells in moves.cells] == ["9E TRAVA", "I6 TETA"]


@pytest.mark.parametrize("typed", ["H7 RUKA", "RUKA"])
@pytest.mark.parametrize(("key", "points"), [("1", 6), ("2", 4)])
def test_crossing_a_joker_asks_whether_it_was_captured(referee, typed, key, points):
    referee.press("Ctrl+O")
    referee.type(f"9E TRA?VA\n{typed}")
    places = referee.page.board.entry.places
    while places.isVisible() and not places.currentItem().text().startswith("H7"):
        referee.press("Down")
    referee.type("\n\n")
    assert "Was the joker captured?" in referee.reads()
    referee.press(key)
    assert referee.desk.table(1).game.totals == (5, points)


def test_a_half_typed_move_survives_a_visit_to_another_table(referee):
    referee.press("Ctrl+O")
    referee.type("9E TRA")
    referee.press("Alt+Left", "Down", "Ctrl+O")
    referee.type("9F KUĆA\n")
    referee.press("Alt+Left", "Up", "Ctrl+O")
    referee.type("VA\n")
    assert [referee.desk.table(n).game.totals[0] for n in (1, 2)] == [7, 9]


def test_f12_pauses_the_hall_from_a_page_or_a_dialog(referee):
    rounds.start(referee.desk, 1, 1, clocks=True)
    referee.press("F12")
    referee.wait(60)
    assert "The hall's clocks are paused." in referee.reads()
    referee.press("F1", "F12", "Escape")
    referee.wait(5)
    assert [referee.desk.clocks.reading(n, 1) for n in (1, 2, 3)] == [2095] * 3


def test_a_round_is_paired_on_a_provisional_result_which_stays_marked(referee):
    referee.type("300\n200\n310\n210\n")
    referee.click(referee.page.next)
    referee.click(referee.page.pair_anyway)
    referee.type("120\n100\n")
    referee.settle()
    referee.press("Return", "Ctrl+4")
    assert "Provisional result: Round 1, table 3" in referee.reads()
    assert referee.page.title.text() == "Provisional standings after round 1"
    referee.click(referee.window.alerts.provisional.action)
    assert referee.line(2).state == "Provisional result"
    referee.type("220\n250\n\n")
    assert "Keep the pairing?" in referee.reads()
    assert not referee.window.alerts.provisional.isVisible()


def test_standings_during_a_round_say_that_they_count_a_provisional_result(referee):
    referee.type("300\n200\n")
    referee.press("Ctrl+4")
    assert referee.page.title.text() == "Standings during round 1"
    results.enter(referee.desk, 3, Result(2, 1), provisional=True)
    referee.settle()
    assert referee.page.title.text() == "Provisional standings during round 1"


def test_every_alert_at_once_leaves_room_for_a_game(flag_down):
    results.enter(flag_down.desk, 3, Result(2, 1), provisional=True)
    timing.start(flag_down.desk, 1)
    flag_down.press("F12")
    flag_down.click(flag_down.window.alerts.flags.action)
    flag_down.type("TRAVA")
    alerts = flag_down.window.alerts
    assert all(each.isVisible() for each in (alerts.flags, alerts.pause, alerts.provisional))


def test_the_laptop_stays_awake_for_a_round_in_play_or_the_hall_display(referee, monkeypatch):
    asked = []
    monkeypatch.setattr(referee.window.watch.awake, "keep", asked.append)
    for step in (
        lambda: None,
        lambda: score_round(referee.desk, 1),
        referee.context.navigation.hall.emit,
        lambda: referee.window.hall.close(),
    ):
        step()
        referee.context.view.tick()
    assert asked == [True, False, True, False]


def test_a_double_click_counts_once(referee):
    referee.press("Ctrl+O")
    referee.type("-\n-\n-\n")
    for clicked in (referee.page.take_back, referee.page.board.entry.exchange):
        referee.click(clicked)
        QTest.mouseDClick(clicked, Qt.MouseButton.LeftButton)
        QTest.mouseRelease(clicked, Qt.MouseButton.LeftButton)
    assert [cells[2] for cells in referee.page.board.moves.cells] == ["pass", "pass", "exchange"]


def test_ctrl_z_after_a_ruling_undoes_it_and_spares_the_typed_move(referee):
    referee.press("Ctrl+O")
    referee.type("9E TRAVOM")
    referee.press("F2", "F8", "Escape", "Ctrl+Z")
    assert (logged(referee), referee.page.board.entry.line.text()) == ([], "9E TRAVOM")


def test_a_draft_outlasts_a_correction_and_typing_leaves_the_list_of_moves(referee):
    referee.press("Ctrl+O")
    referee.type("9E TRAVA\nE9 TOR")
    moves = referee.page.board.moves
    for keys in (["Return", "Escape"], []):
        moves.setFocus()
        moves.selectRow(0)
        referee.press(*keys)
    referee.type("TA\n")
    assert [cells[2] for cells in moves.cells] == ["9E TRAVA", "E9 TORTA"]


def test_a_word_typed_for_a_seat_is_refused(referee):
    referee.press("F2")
    referee.type("7\n2\nkuća\n")
    assert "Type a seat's number" in referee.reads()


def test_a_flag_is_a_loss_in_a_provisional_result_and_its_game_stays_in_reach(flag_down):
    rounds.start(flag_down.desk, 1, 1)
    flag_down.click(flag_down.page.next)
    flag_down.click(flag_down.page.pair_anyway)
    flag_down.type("3\n2\n200\n100\n3\n2\n")
    flag_down.settle()
    flag_down.press("Return", "Ctrl+2")
    assert scores(flag_down)[1] == Result(200, 100, Outcome.FIRST_TIME)
    assert flag_down.page.tables.lines.rows[3] == "Also in the hall: Round 1"
    assert (flag_down.pairing(4).round, flag_down.line(4).state) == (1, "Flag down")
    flag_down.press("F2")
    assert "Round 1 is still unsettled at this table" in flag_down.reads()
    flag_down.press("Escape")
    flag_down.click(flag_down.window.alerts.flags.action)
    assert flag_down.page.board.flag.isVisible()


def test_the_cursor_stays_on_the_page_when_its_field_goes(referee, outside):
    rounds.unpair(outside, 1, 1)
    referee.wait(1)
    assert QApplication.focusWidget() is referee.page.first


def test_the_rounds_page_comes_back_on_the_round_in_play(referee):
    score_round(referee.desk, 1)
    rounds.pair(referee.desk, 1)
    referee.context.navigation.result.emit(1)
    referee.press("Ctrl+O", "Alt+Left")
    assert referee.page.round.value == 1
    referee.press("Ctrl+3", "Ctrl+2")
    assert [referee.pairing(row).round for row in range(3)] == [2, 2, 2]
    referee.context.navigation.result.emit(1)
    referee.press("Ctrl+O", "Ctrl+4", "Ctrl+2")
    assert [referee.pairing(row).round for row in range(3)] == [2, 2, 2]


def test_enter_merges_no_two_people_who_were_not_chosen(referee):
    referee.press("Ctrl+1")
    referee.pick(referee.page.more, "Merge two records")
    assert not referee.dialog.confirm.isEnabled()
    referee.dialog.one.setCurrentIndex(1)
    referee.dialog.other.setCurrentIndex(1)
    assert not referee.dialog.confirm.isEnabled()
    referee.dialog.other.setCurrentIndex(2)
    assert referee.dialog.confirm.isEnabled()


def test_a_swap_in_a_round_robin_says_what_it_breaks(sit_down, desk):
    new_tournament(desk, 4, system="round-robin", rounds=None)
    referee = sit_down()
    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    dialog = referee.dialog
    one, two = dialog.proposal.tables
    for other, warned in ((one.second, False), (two.first, True)):
        referee.click_name(one.first)
        referee.click_name(other)
        assert dialog.problem.text().count("meet in another round") == warned


def test_reading_a_record_says_first_what_it_costs(referee, choose_file, tmp_path):
    referee.press("Ctrl+O", "F4")
    (path := tmp_path / "game.kvz").write_text("Players: 3\n1 pass")
    choose_file(path)
    referee.pick(referee.page.more, "Read the moves")
    assert "another number of players" in referee.reads()
    referee.press("Escape")
    path.write_text("1 pass")
    referee.pick(referee.page.more, "Read the moves")
    assert "The clocks here stop" in referee.reads()
