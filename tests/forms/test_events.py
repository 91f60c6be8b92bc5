"""Events through the real window."""

import random
import re

import pytest
from PySide6.QtCore import Qt

from forms.window.reports.settle_dialog import SettleDialog
from forms.window.round import slides
from forms.window.widgets import spin
from referee.desk import fixtures, free_games, groups, last_word, phones, results, rounds
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.tournament.settings import Matches, Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Settled, Source, Status
from reports.content.tournament_reports import players
from tests.desk.test_events import DAY, league, two_groups
from tests.forms.window_phones import WindowClient, phone_at, turn_on
from tests.support import new_tournament, pdf_text, play_round

A = [f"Ana Prva{letter}" for letter in "abcdefg"]
B = [f"Boris Drugi{letter}" for letter in "abcdefghij"]


def pair(referee):
    referee.press("Ctrl+2")
    referee.click(referee.page.next if referee.page.round.count() else referee.page.first)
    referee.click(referee.dialog.confirm)


def type_results(referee):
    """The lower player number wins."""
    referee.press("Ctrl+2")
    for game in referee.context.view.tournament.open_games:
        referee.type(f"{400 - 10 * game.first}\n{400 - 10 * game.second}\n")


def printed(referee, choose_file, path, name):
    referee.window.navigation.report.emit(name, None, None)
    referee.finish_jobs()
    choose_file(path)
    referee.pick(referee.page.save, "PDF")
    return pdf_text(path)


def test_two_groups_into_a_knock_out_of_four(sit_down, desk, tmp_path, choose_file):
    random.seed(1)  # The new groups draw their lots from this.
    referee = sit_down()
    referee.click(referee.page.first_new)
    referee.type("Prvenstvo")
    referee.fill(referee.dialog.rounds, "3")
    referee.click(referee.dialog.confirm)
    referee.type("".join(f"{name}\n" for name in A))
    referee.pick(referee.page.more, "Add a group")
    referee.click(referee.dialog.confirm)
    referee.type("".join(f"{name}\n" for name in B))
    for _group in "BA":
        pair(referee)
        referee.press("Ctrl+G")
    assert [referee.line(row).number for row in range(8)] == [4, 5, 6, 7, 8, 1, 2, 3]
    assert "Also in the hall: Group A · Round 1" in referee.page.tables.lines.rows
    sheets = printed(referee, choose_file, tmp_path / "round.pdf", "round")
    assert all(f"Group {each} · Pairings for round 1" in sheets for each in "AB")
    assert all(f"Round 1, table {table}" in sheets for table in range(1, 9))

    # Group B is in view. Its own phone calls, and the challenge in group A is taken with F2.
    turn_on(referee)
    in_a, in_b = phone_at(desk, 2), phone_at(desk, 6)
    assert set(in_a.state["names"]) < set(A) and set(in_b.state["names"]) < set(B)
    in_b.send("1 play 9E KUĆOM")
    in_b.send(kind="challenge", seat=2, word="KUĆOM")
    referee.press("F10")
    referee.type("~\n~\n")
    in_a.send("1 play 9E TRAVA")
    referee.press("F2")
    referee.type("2\n\n\n")
    assert "TRAVA is good" in referee.reads()
    referee.type("~\n")
    assert f"{in_a.state['names'][1]} loses 1 minute" in referee.reads()
    referee.type("~\n")
    assert [phone.state["rulings"][0]["offence"] for phone in (in_a, in_b)] == [
        "bad-challenge",
        "bad-word",
    ]
    public = WindowClient(phones.set_up(desk, 1).port, "/hall").state
    assert (len(public["pairings"]), len(public["standings"])) == (8, 17)
    for phone in (in_a, in_b):
        scores = [400 - 10 * number for number in desk.table(phone.state["game"]).players]
        phone.send(kind="result", outcome="played", scores=scores)
    referee.press("Ctrl+F10")

    for turn in range(6):
        if turn > 1:
            pair(referee)
        type_results(referee)
        referee.press("Ctrl+G")
    referee.press("Ctrl+4")
    best = [[row[2] for row in referee.page.grid.cells]]
    referee.press("Ctrl+G")
    best.insert(0, [row[2] for row in referee.page.grid.cells])
    referee.click(referee.page.stage)
    referee.fill(referee.dialog.system.games, "2")
    referee.click(referee.dialog.confirm)
    (a1, a2, *_rest), (b1, b2, *_rest) = best
    assert f"Qualified: {a1}, {b1}, {a2}, {b2}" in referee.reads()
    for _game in range(4):
        pair(referee)
        assert in_b.state["game"] is None
        type_results(referee)
    referee.click(referee.page.next)
    referee.click(referee.dialog.buttons[-1])
    assert [row[:2] for row in referee.page.grid.cells[:4]] == [
        ["1", a1],
        ["2", b1],
        ["3–4", a2],
        ["3–4", b2],
    ]

    bracket = printed(referee, choose_file, tmp_path / "bracket.pdf", "bracket")
    drawn, _title, listed = bracket.partition("Matches")
    for seed, points, scores, name in (
        (1, 2, "390 390", a1),
        (4, 0, "360 360", b2),
        (3, 0, "370 370", a2),
        (2, 0, "380 380", b1),
    ):
        assert f"{seed} {name} {scores} {points}" in drawn
    assert f"Final {a1} – {b1} 390 : 380, 390 : 380 {a1}" in listed
    order = printed(referee, choose_file, tmp_path / "order.pdf", "final-order")
    assert f"1 {a1} Finals · Winner 2 {b1} Finals · Runner-up 3–4 {a2}" in order
    assert f"5–6 {best[0][2]} Group A 5–6 {best[1][2]} Group B" in order
    assert f"17 {best[1][9]} Group B" in order
    diplomas = printed(referee, choose_file, tmp_path / "diplomas.pdf", "diplomas")
    for_places = re.sub(r"\w+ \w+ for the best (game|word)", "", diplomas)
    assert [name for name in A + B if name in for_places] == sorted([a1, a2, b1, b2])


def test_a_draw_is_typed_and_a_doubled_enter_does_not_publish_it(sit_down, desk):
    new_tournament(desk, 12)
    play_round(desk, 1)
    again = desk.tournament(1).pairings[0].players
    one, other, *_rest = (n for n in range(1, 5) if n not in again)
    referee = sit_down()
    referee.click(referee.page.next)
    referee.type("{} {}\n\n".format(*again))
    assert "Your changes break this: They have met before." in referee.reads()
    referee.type(f"{again[0]} {one}\n")
    assert "is named twice" in referee.reads() and desk.tournament(1).paired == 1
    referee.type(f"{other}\n")
    referee.press("Ctrl+Return")
    done = desk.tournament(1)
    assert done.table(2, 1).players == again and other in [bye.number for bye in done.byes_in(2)]
    assert not done.unseated(2)


def test_escape_clears_the_line_and_then_asks_before_it_drops_a_draw(sit_down, desk):
    new_tournament(desk, 6)
    referee = sit_down()
    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    proposal = referee.dialog
    referee.type("1 2\n3")
    referee.press("Escape")
    assert referee.dialog is proposal and not proposal.hand.line.text()
    referee.press("Escape")
    assert "Drop the draw?" in referee.reads()
    referee.press("Escape")
    assert referee.dialog is proposal and proposal.hand.lines == [(1, 2)]


def test_a_typed_table_is_taken_back_by_ctrl_z_and_replaced_by_a_file_only_on_a_yes(
    sit_down, desk, tmp_path, choose_file
):
    new_tournament(desk, 6)
    referee = sit_down()
    referee.press("Ctrl+2")
    referee.click(referee.page.first)
    hand = referee.dialog.hand
    referee.type("1 2\n3 4\n")
    referee.press("Ctrl+Z")
    assert (hand.lines, hand.line.text()) == ([(1, 2)], "")
    (path := tmp_path / "draw.txt").write_text("5 6")
    choose_file(path)
    referee.type("4 99")
    referee.click(hand.file)
    assert hand.lines == [(1, 2)]
    referee.click(referee.dialog.buttons[1])
    assert (hand.lines, hand.line.text()) == ([(5, 6)], "")


def test_the_hall_display_shows_a_leagues_game_under_its_own_round(desk):
    tournament = league(desk)
    fixtures.reschedule(desk, tournament.table(3, 2).game_id, DAY)
    shown = slides.gather(desk, desk.event_of(tournament.id), with_board=False)
    assert (shown[0].title, [row[0] for row in shown[0].rows]) == ("Round 3", ["2"])
    fixtures.set_round_date(desk, tournament.id, 1, DAY)
    results.enter(desk, tournament.table(3, 2).game_id, Result(2, 1))
    pairings, standings = slides.gather(desk, desk.event_of(tournament.id), with_board=False)
    assert pairings.title == "Round 1 · 2026-03-14"
    assert (standings.headings[4], standings.rows[0][4]) == ("Games", "1")


@pytest.mark.parametrize("players", [0, 4])
def test_the_rounds_page_of_a_new_tournament_keeps_nothing_of_the_last_one(sit_down, desk, players):
    play_round(desk, first := new_tournament(desk, 8, rounds=3))
    referee = sit_down()
    referee.press("Ctrl+2")
    referee.at_table(-1)
    before = desk.tournament(first)
    referee.context.view.switch_to(new_tournament(desk, players))
    referee.press("Ctrl+2")
    assert not referee.page.tables.games and referee.page.first.text()
    assert desk.tournament(first) == before


def test_a_settled_tie_is_offered_again_as_it_was_and_a_moved_lot_loses_its_reason(sit_down, desk):
    rounds.pair(desk, made := new_tournament(desk, 6, rounds=1))
    for game, score in zip(desk.tournament(made).pairings, (300, 300, 250), strict=True):
        results.enter(desk, game.game_id, Result(score, 200))
    tie = Standings(desk.tournament(made)).ties[0][::-1]
    last_word.settle_tie(desk, made, tie, Settled.PLAY_OFF, "301 : 300")
    referee = sit_down()
    (dialog := SettleDialog(referee.window, referee.context, made, tie[0])).open()
    assert dialog.tie.value == tie and len(tie) == 2
    referee.click(dialog.lots)
    assert dialog.reason.text() == "drawn by the program"
    referee.click(dialog.down)
    assert not dialog.reason.text()


def test_bringing_back_an_expelled_player_asks_for_their_status(sit_down, desk):
    last_word.set_status(desk, new_tournament(desk), 1, Status.EXPELLED, "so")
    referee = sit_down()
    referee.page.grid.select(1)
    referee.click(referee.page.withdraw)
    assert "forfeited stay so" in referee.reads()
    referee.click(referee.dialog.confirm)
    assert not desk.tournament(1).entrant(1).withdrawn


@pytest.mark.parametrize(("typed", "name"), [("Ana Ilic", "Ana Ilić"), ("Ana Il", "Ana Il")])
def test_enter_registers_one_player_while_a_suggestion_shows(sit_down, desk, qtbot, typed, name):
    new_tournament(desk, 4)
    made = new_tournament(desk, 0)
    referee = sit_down()
    qtbot.keyClicks(referee.page.name, typed)
    popup = referee.page.completer.popup()
    assert popup.isVisible()
    qtbot.keyClick(popup, Qt.Key.Key_Return)
    referee.settle()
    assert list(desk.tournament(made).names.values()) == [name]


def test_a_digit_replaces_the_word_in_a_number_field(qtbot):
    qtbot.addWidget(box := spin(0, 9, 0, "all"))
    box.lineEdit().setCursorPosition(2)
    qtbot.keyClicks(box, "2")
    assert box.value() == 2


def test_turning_to_another_group_tells_what_it_entered_and_keeps_no_selection(sit_down, desk):
    a, _b = two_groups(desk)
    rounds.pair(desk, a)
    referee = sit_down()
    referee.context.view.switch_to(a)
    referee.press("Ctrl+2")
    referee.type("321\n123")
    referee.press("Ctrl+G")
    assert desk.tournament(a).pairings[0].result and "321" in referee.window.toast.text()
    referee.press("Ctrl+1")
    referee.page.grid.select(1)
    referee.press("Ctrl+G")
    assert referee.page.grid.key is None and not referee.page.withdraw.isEnabled()


def test_two_chosen_players_never_meet_and_only_the_referees_list_says_so(sit_down, desk):
    new_tournament(desk, 2)
    referee = sit_down()
    referee.pick(referee.page.more, "Two who must never meet")
    assert "Choose the two players first" in referee.reads()
    referee.page.grid.selectAll()
    referee.pick(referee.page.more, "Two who must never meet")
    tournament = desk.tournament(1)
    assert referee.page.grid.cells[0][-1] == f"never meets {tournament.names[2]}"
    assert [line[-1] for line in players(tournament).tables[0].rows] == ["", ""]
    referee.page.grid.selectAll()
    referee.pick(referee.page.more, "Let these two meet")
    assert not desk.tournament(1).never_meet(1, 2)


def test_a_knock_outs_tables_say_what_is_played_for_and_how_the_match_stands(sit_down, desk):
    new_tournament(desk, 4, system="knock-out", rounds=None, matches=Matches(2, 1, False, True))
    referee = sit_down()
    pair(referee)
    type_results(referee)
    assert referee.page.next.text() == "Next: Semi-finals, game 2"
    assert referee.line(0).detail == "so far 1:0 (390:360)"
    pair(referee)
    assert referee.line(0).detail == "Semi-finals, game 2 · so far 0:1 (360:390)"
    type_results(referee)
    pair(referee)
    type_results(referee)
    final, third = (referee.line(row).detail for row in range(2))
    assert third.startswith("For third place, game 1 · ") and "Final" not in final
    pair(referee)
    type_results(referee)
    referee.press("Ctrl+4")
    referee.page.turn_to("standings")
    finishes = [line[-1] for line in referee.page.grid.cells]
    assert finishes == ["Winner", "Runner-up", "Third place", "Fourth place"]


def test_the_hall_display_tells_third_place_from_the_final(sit_down, desk):
    new_tournament(desk, 4, system="knock-out", rounds=None, matches=Matches(third_place=True))
    play_round(desk, 1)
    rounds.pair(desk, 1)
    referee = sit_down()
    referee.window.navigation.hall.emit()
    slides = [(s.title, [r[0] for r in s.rows]) for s in referee.window.hall.slides]
    assert slides[:2] == [("Final", ["1"]), ("For third place", ["2"])]


def test_a_refused_day_squeezes_nothing_in_its_dialog(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 4, system="league", rounds=None))
    referee = sit_down()
    referee.pick_at(0, "Postpone it")
    referee.type("8.1.2072\n")
    today = referee.dialog.today
    assert "Check the year" in referee.reads() and today.height() >= today.sizeHint().height()


def test_a_correction_in_a_group_is_announced_until_it_is_decided(sit_down, desk):
    a, b = two_groups(desk, 2, 2)
    for each in (a, b):
        play_round(desk, each)
    final = groups.add(desk, a, "Final", Settings("match", None), [Source(a, 1), Source(b, 1)])
    referee = sit_down()
    referee.press("Ctrl+G")
    referee.at_table(0)
    referee.type("100\n500\n")
    assert "Љиљана Џаковић in place of Đorđe Čolić" in referee.reads()
    referee.click(referee.window.alerts.qualifiers.action)
    referee.click(referee.dialog.buttons[-1])
    assert (
        desk.tournament(final).names[1] == "Љиљана Џаковић" and "in place of" not in referee.reads()
    )


def test_undoing_the_group_in_view_turns_to_another(sit_down, desk):
    new_tournament(desk)
    referee = sit_down()
    referee.pick(referee.page.more, "Add a group")
    referee.click(referee.dialog.confirm)
    referee.press("Ctrl+Z")
    assert referee.context.view.tournament_id == 1 and not referee.window.groups.isVisible()
    referee.press("Ctrl+Y")
    assert referee.window.groups.tabs.count() == 2


def test_the_hall_display_shows_every_group_and_every_player_of_a_free_game(
    sit_down, desk, monkeypatch
):
    for each in two_groups(desk):
        rounds.pair(desk, each)
    referee = sit_down()
    referee.window.navigation.hall.emit()
    hall, painted = referee.window.hall, []
    assert [(s.title, [r[0] for r in s.rows]) for s in hall.slides] == [
        ("A · Round 1", ["1", "2"]),
        ("B · Round 1", ["3", "4"]),
    ]
    monkeypatch.setattr(hall, "_text", lambda _painter, _box, text, *_how: painted.append(text))
    referee.context.view.switch_to(free_games.create(desk, A[:4], RuleSet()))
    hall.grab()
    assert set(A[:4]) < set(painted)
