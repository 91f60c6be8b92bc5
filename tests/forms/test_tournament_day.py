"""What goes wrong on the day, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from referee.actions import ActionKind
from referee.desk import history, registration, results, rounds
from referee.game.result import Outcome, Result
from referee.tournament.standings import Standings
from referee.tournament.tournament import ByeKind, Person
from tests.support import DATA, NAMES, dump, new_tournament, people, play_round, score_round


def half_played(desk, players):
    rounds.pair(desk, new_tournament(desk, players))
    results.enter(desk, 1, Result(300, 200))
    return desk.tournament(1)


def test_one_joins_and_one_leaves_with_round_one_half_entered(sit_down, desk):
    start = half_played(desk, 6)
    referee = sit_down()
    referee.press("Ctrl+1")
    referee.type("Novi Igrač\n")
    leaver = start.table(1, 2).first
    referee.page.grid.select(leaver)
    referee.click(referee.page.withdraw)
    assert "Forfeit the open game?" in referee.reads()
    referee.press("Return", "Ctrl+2")
    referee.click(referee.page.next)
    blocking = start.table(1, 3)
    assert f"missing:\nRound 1, table 3: {start.names[blocking.first]} – " in referee.reads()
    referee.at_table(2, "5\n4\n~\n\n")
    done = referee.context.view.tournament
    assert [p.result for p in done.tables(1)][:2] == [
        Result(300, 200),
        Result(None, None, Outcome.FIRST_FORFEIT),
    ]
    assert {n for p in done.tables(2) for n in p.players} == set(range(1, 8)) - {leaver}


@pytest.mark.parametrize(("players", "late"), [(6, 2), (5, 1)])
def test_latecomers_get_a_table_and_no_other_changes(sit_down, desk, players, late):
    start = half_played(desk, players)
    registration.register(desk, 1, people(players + late))
    referee = sit_down()
    assert ("has the bye" in referee.reads()) == (late == 1)
    referee.click(referee.page.late.offer)
    done = referee.context.view.tournament
    assert done.pairings[:-1] == start.pairings
    assert set(done.pairings[-1].players) == ({7, 8} if late == 2 else {start.byes[0].number, 6})
    assert (done.byes, done.schedule[1].revision, referee.page.late.isVisible()) == ((), 2, False)


def test_a_late_entrys_missed_rounds_count_as_the_referee_chooses(sit_down, desk):
    new_tournament(desk, 4)
    for _ in range(2):
        play_round(desk, 1)
    referee = sit_down()
    referee.press("Ctrl+1")
    referee.type("Novi Igrač\n")
    referee.dialog.kind.choose(ByeKind.REQUESTED)
    referee.click(referee.dialog.confirm)
    assert {r.number: r.points for r in Standings(referee.context.view.tournament).rows}[5] == 1


def test_those_who_have_not_checked_in_can_be_left_out(sit_down, desk):
    new_tournament(desk, 5)
    referee = sit_down()
    for search in ("djordje", "ljiljana", "SIMIC", "ана"):
        referee.fill(referee.page.search, search)
        referee.page.grid.selectRow(len(referee.page.grid.keys) - 1)
        referee.click(referee.page.check_in)
    referee.press("Ctrl+2", "Return")
    assert referee.dialog.text.text() == NAMES[4]
    referee.press("Return", "Return")
    assert (referee.context.view.tournament.unseated(1), referee.context.view.tournament.byes) == (
        [5],
        (),
    )


def test_a_proposal_is_changed_and_shows_what_that_breaks(sit_down, desk):
    new_tournament(desk, 9)
    play_round(desk, 1)
    referee = sit_down()
    before = referee.context.view.tournament
    referee.click(referee.page.next)
    dialog = referee.dialog
    dialog.grid.select(1)
    assert "level on points (1)" in dialog.why.text()
    referee.click(dialog.flip)
    referee.click(dialog.lock)
    top = dialog.proposal.tables[0]

    moved = dialog.proposal.tables[1].first
    referee.click_name(moved)
    referee.click(dialog.give_bye)
    referee.click(dialog.again)
    assert [bye.number for bye in dialog.proposal.byes] == [moved]
    assert dialog.proposal.tables[0] == top

    second = dialog.proposal.tables[-1]
    old = next(p for p in before.pairings if second.first in p.players)
    referee.click_name(second.second)
    referee.click_name(sum(old.players) - second.first)
    assert "Your changes break this: They have met before." in referee.reads()

    referee.click_name(second.first)
    referee.click(dialog.fix)
    referee.click(dialog.confirm)
    done = referee.context.view.tournament
    assert set(done.table(2, 1).players) == set(old.players)
    assert (len(done.tables(2)), len(done.byes_in(2)), done.unseated(2)) == (4, 1, [])
    referee.pick_at(0, "Why")
    assert "The referee made this table. They have met before." in referee.reads()


def test_a_forced_repeat_is_paired_and_said(sit_down, desk):
    new_tournament(desk, 4)
    play_round(desk, 1)
    for number in desk.tournament(1).table(1, 2).players:
        registration.withdraw(desk, 1, number)
    referee = sit_down()
    referee.click(referee.page.next)
    assert "No pairing avoids this: They have met before." in referee.reads()


def test_a_round_paired_scored_and_deleted_leaves_every_figure_as_it_was(sit_down, desk):
    new_tournament(desk, 7)
    play_round(desk, 1)
    rounds.grant_bye(desk, 1, 3, 2)
    rounds.grant_bye(desk, 1, 4, 2)
    before = dump(desk, revisions=False)
    play_round(desk, 1)
    referee = sit_down()
    referee.pick(referee.page.more, "Unpair")
    referee.press("Return")
    assert (dump(desk, revisions=False), referee.page.title.text()) == (before, "Round 1 of 7")
    referee.press("Ctrl+Z")
    assert referee.context.view.tournament.last_scored_round == 2


@pytest.mark.parametrize("again", [False, True])
def test_a_round_two_result_is_reversed_after_round_three_is_published(sit_down, desk, again):
    new_tournament(desk, 8)
    for _ in range(2):
        play_round(desk, 1)
    rounds.pair(desk, 1)
    referee = sit_down()
    published = referee.context.view.tournament.tables(3)
    referee.page.round.setFocus()
    referee.press("Up")
    old = referee.pairing(0).result
    referee.at_table(0, f"{old.second}\n{old.first}\n")
    referee.click(referee.dialog.buttons[again])
    if again:
        referee.press("Return")
    done, log = referee.context.view.tournament, [entry.kind for entry in history.log(desk, 1)]
    assert done.table(2, 1).result == old.swapped()
    assert (done.tables(3) == published, done.schedule[3].revision) == (not again, 1 + again)
    steps = [ActionKind.PAIR, ActionKind.UNPAIR] if again else [ActionKind.KEEP_PAIRING]
    assert log[: len(steps) + 1] == [*steps, ActionKind.CORRECT_RESULT]


def test_a_tie_break_shows_its_terms_and_a_category_filters(sit_down, desk):
    new_tournament(desk, 6)
    for _ in range(2):
        play_round(desk, 1)
    referee = sit_down()
    for number in (6, 2):
        referee.press("Ctrl+1")
        referee.page.grid.select(number)
        referee.click(referee.page.edit)
        referee.fill(referee.dialog.categories, "Žene\n")
    referee.press("Ctrl+4")
    grid = referee.page.grid
    referee.click(grid.viewport(), grid.visualRect(grid.model().index(0, 8)).center())
    assert grid.model().headerData(8, Qt.Orientation.Horizontal) == "BH-1"
    assert (
        referee.dialog.heading.text() == f"{grid.cells[0][2]}: Buchholz cut 1 = {grid.cells[0][8]}"
    )
    assert sorted(row[4] for row in referee.dialog.grid.cells) == ["", "cut"]
    referee.press("Escape")
    referee.page.category.setFocus()
    referee.press("Down")
    assert [[row[0], row[2]] for row in grid.cells] == [["1", NAMES[1]], ["2", NAMES[5]]]


def test_a_roster_is_previewed_and_its_columns_can_be_mapped(sit_down, desk, choose_file):
    new_tournament(desk, 0)
    referee = sit_down()
    choose_file(DATA / "rosters" / "excel-croatian.csv")
    referee.pick(referee.page.more, "Import")
    assert referee.dialog.grid.cells[0][:4] == ["Đorđe", "Čolić", "EK Niš", "1710"]
    referee.press("Return")
    QApplication.clipboard().setText("Horvat\tIva\r\nKovač\tEma\r\n")
    referee.pick(referee.page.more, "Paste")
    assert not referee.dialog.confirm.isEnabled()
    for choice, meaning in zip(referee.dialog.columns, ("surname", "given"), strict=True):
        choice.choose(meaning)
    referee.click(referee.dialog.confirm)
    referee.page.order.setFocus()
    referee.press("Down")
    assert [row[1][:3] for row in referee.page.grid.cells] == [
        "Bab", "Čol", "Dža", "Hor", "Ili", "Kov", "Luk", "Nje", "Šim",
    ]  # fmt: skip


def test_two_records_of_one_person_are_merged(sit_down, desk):
    for name in (Person("Ана", "Петровић"), Person("Ana", "Petrović", "Niš")):
        tournament_id = new_tournament(desk, 1)
        registration.register(desk, tournament_id, [name], namesake=True)
        rounds.pair(desk, tournament_id)
        score_round(desk, tournament_id)
    referee = sit_down()
    referee.press("Ctrl+1")
    referee.pick(referee.page.more, "Merge")
    referee.click(referee.dialog.confirm)
    assert [p.club for p in registration.club_register(desk)] == ["", "Niš"]
    assert len({desk.tournament(each).entrant(2).person.id for each in (1, 2)}) == 1
    referee.pick(referee.page.more, "Merge")
    referee.dialog.one.setCurrentIndex(1)
    referee.dialog.other.setCurrentIndex(2)
    referee.click(referee.dialog.confirm)
    assert "so they are two people" in referee.reads()


def test_an_unusual_score_in_a_file_asks_too(sit_down, desk, choose_file, tmp_path):
    half_played(desk, 4)
    referee = sit_down()
    choose_file(tmp_path / "r.csv").write_text("1;2;3500;200\n")
    referee.pick(referee.page.more, "Results from")
    assert "Line 1 has an unusual score: 3500 : 200." in referee.reads()
    assert referee.context.view.tournament.table(1, 2).result is None
