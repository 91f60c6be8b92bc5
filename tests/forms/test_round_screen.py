"""The round on one screen, the pairing's dialog, and the pages that look back."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from forms.window.round import table_model
from forms.window.round.table_line import Key
from lexicon.alphabet import split
from referee.desk import (
    challenges,
    club_stats,
    final_check,
    organising,
    registration,
    results,
    rounds,
    timing,
    tournaments,
)
from referee.game.result import Outcome, Result
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person
from tests.forms import flaws
from tests.support import NAMES, new_tournament, pdf_text, people, play_round, score_round


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 6, rounds=2))
    return sit_down()


def stressed(referee):
    buttons = referee.page.findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible() and b.property("role") == "primary"]


def entered(referee):
    return [pairing.result for pairing in referee.context.view.tournament.pairings]


def test_one_next_action_is_stressed_through_the_day(referee):
    assert stressed(referee) == ["Start round"]
    referee.click(referee.page.start)
    referee.press("Return")
    assert stressed(referee) == []
    referee.type("~" + "300\n200\n" * 3)
    assert stressed(referee) == ["Pair round 2"]
    referee.type("~\n~\n")
    assert stressed(referee) == ["Start round"]
    referee.type("~" + "300\n200\n" * 3)
    assert stressed(referee) == ["Finish"]


def test_eight_keys_enter_a_result_and_stress_its_winner(referee):
    referee.type("287\n312\n")
    assert entered(referee) == [Result(287, 312), None, None]
    assert [(side.wins, side.loses) for side in referee.line(0).sides] == [
        (False, True),
        (True, False),
    ]
    assert referee.page.focused_game == 2


def test_a_half_typed_result_waits_at_its_table(referee):
    referee.type("287")
    referee.at_table(2, "300\n200\n")
    assert (referee.line(0).state, referee.page.unkept) == ("Not entered yet", True)
    referee.press("Return")
    referee.type("~")
    assert (referee.page.focused_game, QApplication.focusWidget().text()) == (1, "287")


def test_scores_over_a_forfeit_make_it_a_played_game(referee):
    results.enter(referee.desk, 1, Result(None, None, Outcome.FIRST_FORFEIT))
    referee.at_table(0, "300\n200\n")
    assert entered(referee)[0] == Result(300, 200)


def test_the_clocks_are_pressed_on_their_line_while_a_result_is_typed(referee):
    timing.start(referee.desk, 2)
    referee.type("30")
    referee.wait(10)
    referee.click_key(1, Key.SWITCH)
    referee.wait(5)
    assert [(side.clock, side.state) for side in referee.line(1).sides] == [
        ("34:50", ""),
        ("34:55", "running"),
    ]
    referee.click_key(1, Key.STOP)
    assert (referee.line(1).state, referee.desk.clocks.running(2)) == ("Paused", None)
    referee.type("0\n200\n")
    assert entered(referee)[0] == Result(300, 200)


def test_a_parked_challenge_is_taken_up_from_its_line(referee):
    challenges.park(referee.desk, 3, 2, split("blog"))
    referee.settle()
    assert referee.line(2).state == "A challenge is waiting"
    referee.click_key(2, Key.RULE)
    assert referee.dialog.word.text() == "BLOG"


def test_an_incident_is_noted_at_the_table_with_the_cursor(referee):
    referee.press("Down", "Ctrl+I")
    referee.dialog.player.setCurrentIndex(referee.dialog.player.count() - 1)
    referee.fill(referee.dialog.reason, "Talking\n")
    assert [referee.line(row).detail for row in range(3)] == ["", "Official warning", ""]


def test_a_large_round_works_out_only_the_lines_in_sight(sit_down, desk, monkeypatch):
    rounds.pair(desk, new_tournament(desk, 120))
    asked, line_of = set(), table_model.line_of

    def counted(context, seating, draft):
        asked.add(seating.pairing.table)
        return line_of(context, seating, draft)

    monkeypatch.setattr(table_model, "line_of", counted)
    referee = sit_down()
    assert 1 in asked and max(asked) < 12
    referee.press("Up")
    referee.type("300\n200\n")
    assert desk.tournament(1).table(1, 60).result == Result(300, 200)


def test_print_goes_straight_to_the_printer(referee, monkeypatch, tmp_path):
    def to_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", to_a_file)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["The club's"])
    referee.pick_at(1, "Print its score sheet")
    assert (tmp_path / "printed.pdf").stat().st_size > 5000
    sent = []
    monkeypatch.setattr("forms.window.reports.printing.print_pdf", lambda *a: sent.append(a[-1]))
    for page, words in (("Ctrl+2", "Pairings for round 1"), ("Ctrl+4", "Standings")):
        referee.press(page)
        here = referee.page
        referee.press("Ctrl+P")
        referee.finish_jobs()
        (tmp_path / "sent.pdf").write_bytes(sent.pop())
        assert words in pdf_text(tmp_path / "sent.pdf") and referee.page is here


def test_an_old_round_has_a_banner_with_the_way_back(referee):
    score_round(referee.desk, 1)
    rounds.pair(referee.desk, 1)
    referee.page.round.setFocus()
    referee.press("Up")
    assert "You are looking at round 1. Round 2 is in play." in referee.reads()
    assert (stressed(referee), referee.page.unpair.isEnabled()) == ([], False)
    referee.click(referee.page.banner.action)
    assert (referee.pairing(0).round, referee.page.banner.isVisible()) == (2, False)


def test_a_locked_tournament_disables_its_changes_until_it_is_reopened(referee):
    score_round(referee.desk, 1)
    tournaments.lock(referee.desk, 1)
    referee.settle()
    before = entered(referee)
    referee.at_table(0, "1\n2\n")
    assert (entered(referee), referee.dialog) == (before, None)
    assert not referee.window.steps.undo.isEnabled()
    referee.page.table_menu.offer(referee.page.tables.lines.seatings[1])
    open_to = [a.text() for a in referee.page.table_menu.actions() if a.text() and a.isEnabled()]
    assert open_to == ["Open the table\tCtrl+O", "Print its score sheet", "Why this table?"]
    referee.go("players")
    page = referee.page
    page.grid.select(1)
    changes = (page.name, page.add, page.edit, page.withdraw, page.remove, page.check_in)
    assert not any(each.isEnabled() for each in (*changes, referee.window.side.settings))
    referee.click(referee.window.alerts.locked.action)
    referee.click(referee.dialog.buttons[-1])
    assert all(each.isEnabled() for each in (*changes, referee.window.steps.undo))


class TestPairing:
    @pytest.fixture
    def referee(self, sit_down, desk):
        new_tournament(desk, 7)
        referee = sit_down()
        referee.press("Ctrl+2")
        referee.click(referee.page.first)
        return referee

    @staticmethod
    def seats(referee):
        proposal = referee.dialog.proposal
        return [*(n for table in proposal.tables for n in table.players), proposal.byes[0].number]

    @pytest.mark.parametrize("how", ["click", "drag", "keys"])
    def test_two_names_change_places_and_ctrl_z_returns_them(self, referee, how):
        before, grid = self.seats(referee), referee.dialog.grid
        one, other = (grid.visualRect(grid.cell_of(before[at])).center() for at in (0, 3))
        if how == "click":
            referee.click(grid.viewport(), one)
            referee.click(grid.viewport(), other)
        elif how == "drag":
            QTest.mousePress(grid.viewport(), Qt.MouseButton.LeftButton, pos=one)
            QTest.mouseMove(grid.viewport(), other)
            QTest.mouseRelease(grid.viewport(), Qt.MouseButton.LeftButton, pos=other)
        else:
            grid.setFocus()
            referee.press("Down", "Space", "Down", "Right", "Space")
        assert self.seats(referee) == [before[3], *before[1:3], before[0], *before[4:]]
        referee.press("Ctrl+Z")
        assert self.seats(referee) == before

    def test_escape_asks_before_it_drops_a_change(self, referee):
        dialog = referee.dialog
        for player in self.seats(referee)[1:3]:
            referee.click_name(player)
        changed = self.seats(referee)
        referee.press("Escape", "Escape")
        assert (referee.dialog, self.seats(referee)) == (dialog, changed)

    def test_the_bye_changes_hands_in_the_same_way(self, referee):
        before = self.seats(referee)
        referee.click_name(before[-1])
        referee.click_name(before[2])
        referee.click(referee.dialog.confirm)
        assert [bye.number for bye in referee.desk.tournament(1).byes] == [before[2]]

    @pytest.mark.parametrize("how", ["Escape", "again", "number"])
    def test_a_name_is_put_down_without_a_change(self, referee, how):
        before, grid = self.seats(referee), referee.dialog.grid
        referee.click_name(before[0])
        assert referee.dialog.give_bye.isEnabled()
        if how == "Escape":
            referee.press(how)
        elif how == "again":
            referee.click_name(before[0])
        else:
            referee.click(grid.viewport(), grid.visualRect(grid.model().index(1, 0)).center())
        assert not referee.dialog.give_bye.isEnabled()
        referee.click_name(before[3])
        assert self.seats(referee) == before


def test_the_standings_mark_leaders_movement_and_who_has_withdrawn(sit_down, desk):
    new_tournament(desk, 4, system="round-robin", rounds=None)
    scores = {(1, 4): (400, 100), (2, 3): (300, 200), (3, 4): (150, 500), (1, 2): (200, 210)}
    for _round in range(2):
        rounds.pair(desk, 1)
        for game in desk.tournament(1).open_games:
            own = dict(zip(pair := tuple(sorted(game.players)), scores[pair], strict=True))
            results.enter(desk, game.game_id, Result(own[game.first], own[game.second]))
    registration.withdraw(desk, 1, 3)
    referee = sit_down()
    referee.go("standings")
    grid = referee.page.grid
    assert [row[:3] for row in grid.cells] == [
        ["1", "1", NAMES[1]],
        ["2", "1", NAMES[0]],
        ["3", "1", NAMES[3]],
        ["4", "1", f"{NAMES[2]} *"],
    ]
    assert [grid.marks[row, 1].icon for row in range(4)] == ["rise", "fall", "rise", "fall"]
    assert [(row, 0) in grid.marks for row in range(4)] == [True, True, True, False]
    assert "* Withdrew from the tournament." in referee.reads()
    referee.page.round.setFocus()
    referee.press("Down")
    assert "You are looking at the standings after round 1." in referee.reads()
    assert grid.cells[0][:2] == ["1", NAMES[0]]
    referee.click(referee.page.banner.action)
    assert (grid.cells[0][2], referee.page.banner.isVisible()) == (NAMES[1], False)


@pytest.mark.parametrize("quick", [99, 0])
def test_the_list_of_events_has_each_ones_state_and_winner(sit_down, desk, monkeypatch, quick):
    monkeypatch.setattr(club_stats, "QUICK", quick)
    for _event in range(2):
        play_round(desk, new_tournament(desk, 2, rounds=1))
    tournaments.lock(desk, 1)
    play_round(desk, new_tournament(desk, 4, rounds=3))
    new_tournament(desk, 4)
    referee = sit_down()
    referee.go("home")
    referee.finish_jobs()
    assert [row[-2:] for row in referee.page.grid.cells] == [
        ["Registration", ""],
        ["In play: round 1", ""],
        ["All games played", NAMES[0]],
        ["Finished", NAMES[0]],
    ]
    referee.fill(referee.page.search, "colic")
    assert referee.page.grid.keys == [2, 1]


def test_a_long_cell_takes_more_lines_also_far_down(sit_down, desk):
    new_tournament(desk, 0)
    club = "ENIGMATSKI KLUB PRIJATELJA UKRŠTENIH REČI " * 2
    field = [Person("Ana", f"Broj{n}", club if n == 99 else "Niš") for n in range(100)]
    registration.register(desk, 1, field)
    referee = sit_down()
    grid = referee.page.grid
    grid.scrollToBottom()
    referee.settle()
    assert grid.rowHeight(99) > grid.rowHeight(98) == grid.rowHeight(0)


@pytest.mark.parametrize(
    ("stored", "typed", "keys"),
    [
        (None, "140\n12", []),
        (None, "150\t140\t", ["Down"]),
        (Result(88, 90), "138\n", []),
    ],
    ids=["a digit short", "an arrow on the outcome", "half a correction"],
)
def test_what_may_be_a_slip_is_not_entered_by_clicking_away(referee, stored, typed, keys):
    if stored:
        results.enter(referee.desk, 1, stored, provisional=True)
    referee.at_table(0, typed)
    referee.press(*keys)
    referee.go("standings")
    assert (entered(referee)[0], referee.window.toast.text()) == (
        stored,
        "Table 1: Not entered yet",
    )
    referee.go("round")
    assert referee.line(0).state == "Not entered yet"
    referee.at_table(0, "~\n~\n")
    assert entered(referee)[0].first == int(typed[:3])


def test_a_lopsided_result_is_marked_until_it_is_confirmed(referee):
    referee.type("310\n29\n")
    assert (referee.line(0).state, referee.line(0).tone) == ("Check the scores", "warn")
    final_check.confirm(referee.desk, 1, *final_check.unconfirmed(referee.desk, 1))
    referee.settle()
    assert referee.line(0).state == "Finished"


def test_giving_up_a_second_pairing_brings_the_round_back(referee):
    score_round(referee.desk, 1)
    play_round(referee.desk, 1)
    second, old = referee.desk.tournament(1).tables(2), entered(referee)[0]
    referee.context.navigation.result.emit(1)
    referee.type(f"{old.second}\n{old.first}\n")
    referee.click(referee.dialog.buttons[1])
    referee.press("Escape")
    referee.settle()
    assert referee.desk.tournament(1).tables(2) == second
    assert "Keep the pairing?" in referee.reads()


def test_ctrl_z_after_a_result_undoes_it_from_either_of_its_fields(referee):
    referee.type("300\n200\n")
    referee.at_table(0, "130\n~\n")
    assert entered(referee)[0] == Result(130, 200)
    referee.at_table(0)
    referee.press("Ctrl+Z")
    assert entered(referee)[0] == Result(300, 200)


def test_a_forfeit_before_the_start_leaves_the_start_to_do(referee):
    registration.withdraw(referee.desk, 1, 1, forfeit=True)
    referee.settle()
    assert stressed(referee) == ["Start round"]


def test_nobodys_clock_starts_while_their_earlier_game_goes_on(referee):
    desk = referee.desk
    results.enter(desk, 3, Result(100, 90), provisional=True)
    for game_id in (1, 2):
        results.enter(desk, game_id, Result(300, 200))
    rounds.start(desk, 1, rounds.pair(desk, 1), clocks=True)
    busy, games = set(desk.table(3).players), desk.tournament(1).tables(2)
    free = [game.game_id for game in games if busy.isdisjoint(game.players)]
    assert [game.game_id for game in games if desk.clocks.running(game.game_id)] == free != []


def test_the_side_bar_has_room_for_a_long_name_and_a_parked_challenge(sit_down, desk):
    details = Details("Меморијал Бранислава Нушића, Смедерево, осамнаести по реду")
    rounds.pair(desk, organising.create(desk, details, Settings(), field=people(4)))
    challenges.park(desk, 1, 2, split("blog"))
    side = sit_down().window.side
    assert side.waiting.isVisible() and side.event_name.text().startswith("Меморијал")
    assert flaws.of(side.window()) == []
    assert side.layout().minimumHeightForWidth(side.width()) <= side.height()


def test_half_a_double_click_opens_no_table(referee):
    viewport = referee.page.tables.viewport()
    point = referee.page.tables.places(2).side(1).center()
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    place = (QPointF(point), QPointF(viewport.mapToGlobal(point)))
    second_half = QMouseEvent(QEvent.Type.MouseButtonDblClick, *place, buttons, buttons, keys)
    QApplication.sendEvent(viewport, second_half)
    assert referee.page is referee.window.pages["round"]
    referee.click(viewport, point)
    QTest.mouseDClick(viewport, buttons, pos=point)
    assert referee.page.game_in_view == 2


def test_ctrl_z_drops_a_score_just_left_at_another_table_before_any_step(referee):
    referee.type("300\n200\n17")
    referee.at_table(2)
    referee.press("Ctrl+Z")
    assert (entered(referee)[0], referee.line(1).sides[0].score) == (Result(300, 200), "")
    referee.at_table(1, "17")
    referee.at_table(2, "~310\n210\n")
    referee.at_table(0)
    referee.press("Ctrl+Z")
    assert (entered(referee)[2], referee.line(1).sides[0].score) == (None, "17")


def test_a_click_on_any_score_selects_it_and_a_look_at_another_round_loses_none(referee):
    score_round(referee.desk, 1)
    rounds.pair(referee.desk, 1)
    referee.at_table(1, "17")
    referee.page.round.setFocus()
    referee.press("Up")
    for field, typed in zip(referee.page.tables.entry.scores, ("400", "100"), strict=True):
        referee.click(field)
        referee.type(typed)
        assert field.text() == typed
    referee.press("Escape")
    referee.click(referee.page.banner.action)
    assert (referee.pairing(1).round, referee.line(1).sides[0].score) == (2, "17")
