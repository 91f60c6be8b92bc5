from dataclasses import replace

import pytest

from forms.typed_move import write_move
from lexicon.alphabet import Script
from referee.desk import club_stats, games, ratings, records, registration, tournaments
from referee.exchange.records import read_record_file, read_rule_set
from referee.game import classic
from referee.game.notation import read_event
from referee.game.record import read_record
from tests.game.classic_games import OPENING, going_out
from tests.support import new_game, new_tournament, pdf_text, record


def test_a_free_game_of_three_with_no_clock(sit_down, desk):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("Ana Ilić\tBoris i Vesna\tЂорђе")
    referee.fill(referee.dialog.moves, "2")
    referee.dialog.minutes.setValue(0)
    referee.click(referee.dialog.confirm)
    referee.type("9E TRAVI\n")
    referee.press("F2")
    referee.dialog.challenger.choose(3)
    referee.press("F8")
    assert "Ana Ilić plays something else" in referee.reads()
    assert "minute" not in referee.reads()
    referee.type("~\n9E TRA?VA\nH7 RU!KA\nE9 TORTA\n-\n-3\n-\n")
    referee.type("a\n~\n?\n")
    assert "4 : 6 : -3 · Boris i Vesna wins" in referee.reads()
    referee = sit_down()
    assert [card.score.text() for card in referee.page.board.cards] == ["4", "6", "-3"]
    for _tab in range(2):
        referee.press("Ctrl+Tab")
    assert [cell.total.text() for cell in referee.page.sheet.cells][:3] == ["5", "6", "7"]
    assert desk.table(1).settled
    assert records.of_game(desk, 1).labels["Third"] == "Ђорђе"
    assert (registration.club_register(desk), tournaments.newest(desk)) == ([], None)


def test_four_clocks_go_round(sit_down):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("A\tB\tC\tD\n")
    for seconds in (10, 20, 30, 40, 1):
        referee.press("F4")
        referee.wait(seconds)
    assert [card.clock.text() for card in referee.page.board.cards] == [
        "34:49",
        "34:40",
        "34:30",
        "34:20",
    ]
    referee.press("F2")
    assert referee.dialog.challenger.count() == 4


def test_a_classic_game_with_the_clubs_own_list(sit_down, desk, tmp_path, choose_file):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("Ana\tBoris")
    referee.dialog.game.setFocus()
    referee.press("Down")
    referee.click(referee.dialog.confirm)
    referee.press("Ctrl+8")
    assert referee.page.grid.cells == []
    choose_file(tmp_path / "words.txt").write_text("cyst\nenjoy\nquiz\n")
    referee.click(referee.page.add)
    referee.finish_jobs()
    referee.press("Tab", "Tab", "Space")
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()
    referee.press("Ctrl+2")
    referee.type("8E CYSX\n")
    referee.press("F2")
    referee.type("\n\n\n~\n")
    assert "CYSX is not good\nSource: words\nThe word comes off, and Ana loses" in referee.reads()
    referee.type("~\n-\n")
    expected = going_out()
    for move in expected.events:
        referee.page.board.entry.line.setText(write_move(move, Script.LATIN))
        referee.type("\n")
    referee.type("qz\n")
    totals = (expected.totals[0] + 40, expected.totals[1])
    result = desk.table(1).result
    assert (result.first, result.second) == totals
    assert (ratings.table(desk), club_stats.records(desk).moves) == ([], [])
    choose_file(tmp_path / "game.gcg")
    referee.pick(referee.page.more, "Save as GCG")
    saved = read_record_file(tmp_path / "game.gcg")
    assert (saved.game.totals, saved.differences) == (totals, ())


def test_a_gcg_is_replayed_and_kept(sit_down, desk, tmp_path, choose_file):
    new_tournament(desk)
    referee = sit_down()
    referee.press("Ctrl+0")
    choose_file(tmp_path / "game.gcg").write_text(OPENING, encoding="utf-8")
    referee.pick(referee.page.more, "Replay")
    referee.click(referee.dialog.keep)
    assert [card.score.text() for card in referee.page.board.cards] == ["113", "20"]
    assert referee.page.board.cards[0].name.text() == "Jörg Müller"


def test_a_rule_set_is_checked_as_it_is_typed_saved_and_used(sit_down, tmp_path, choose_file):
    referee = sit_down()
    referee.type(" Kup")
    referee.dialog.tabs.setCurrentIndex(1)
    referee.click(referee.dialog.rules_tab.edit)
    editor = referee.dialog
    referee.fill(editor.fields["Ladder"], "1 x")
    assert "“x” is not a whole number" in referee.reads()
    assert not editor.confirm.isEnabled()
    referee.fill(editor.fields["Ladder"], "2 5")
    editor.tabs.setCurrentIndex(1)
    referee.fill(editor.letters["Ž"][0], "")
    assert "Ž." in editor.problem.text()
    referee.type("7")
    editor.tabs.setCurrentIndex(2)
    editor.mark.choose("*")
    referee.fill(editor.square, "B2")
    referee.click(editor.put)
    choose_file(tmp_path / "ours")
    referee.click(editor.save)
    ours = read_rule_set(tmp_path / "ours.kvr")
    assert (ours.ladder, ours.values["Ž"], ours.start, ours.layout[8][8]) == (
        (2, 5),
        7,
        (1, 1),
        ".",
    )
    referee.pick(editor.files, "Classic board, Croatian")
    assert editor.rules == classic.CROATIAN
    choose_file(tmp_path / "ours.kvr")
    referee.pick(editor.files, "From a file")
    referee.click(editor.confirm)
    referee.click(referee.dialog.confirm)
    assert referee.context.view.tournament.rules == ours


def test_analysis_waits_for_the_end_and_shows_on_the_board_and_on_paper(
    sit_down, desk, tmp_path, choose_file
):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9H KORA rack=RAČUNOVOĐA", "2 play H9 KUĆOM")
    referee = sit_down()
    referee.press("Ctrl+O", "Ctrl+Tab", "Ctrl+Tab")
    replay = referee.page.replay
    assert not replay.analyse.isVisible()
    record(desk, game_id, "1 resign")
    referee.click(replay.analyse)
    referee.finish_jobs()
    assert "Not good, but not challenged: KUĆOM." in referee.reads()
    replay.best.options.setCurrentRow(0)
    assert "".join(term.letter for term in replay.board.draft.terms) == "RAČUNOVOĐA"
    assert f"Points missed: {replay.board.draft.points - 5}." in referee.reads()
    referee.pick(referee.page.more, "Print the game")
    choose_file(tmp_path / "game.pdf")
    referee.pick(referee.page.save, "PDF")
    assert f"RAČUNOVOĐA · {replay.board.draft.points}" in pdf_text(tmp_path / "game.pdf")


def test_a_board_is_rebuilt_from_its_sheet_or_the_bad_sum_is_named(sit_down, desk):
    game_id = new_game(desk)
    played = read_record("1 play 9C RAČUNOVOĐA\n2 play D6 TETA\n1 play I6 TRAVA").game
    for turn in played.turns:
        wrong = 400 * (turn.index == 1)
        games.record(desk, game_id, replace(turn.move, start=None, points=turn.points + wrong))
    referee = sit_down()
    referee.press("Ctrl+O", "Ctrl+Tab", "Ctrl+Tab")
    referee.click(referee.page.board.rebuild)
    referee.finish_jobs()
    assert "TETA for 404" in referee.reads()
    referee.press("Escape")
    games.correct(desk, game_id, 1, replace(played.events[1], start=None, points=4))
    referee.click(referee.page.board.rebuild)
    referee.finish_jobs()
    referee.click(referee.dialog.confirm)
    assert [t.placement.points for t in desk.table(game_id).game.turns] == [
        t.points for t in played.turns
    ]


def test_a_rebuilt_boards_guess_stays_marked_until_the_word_is_moved(sit_down, desk):
    def marked():
        return referee.page.board.board.picture.guessed

    record(desk, new_game(desk), "1 play 9E TRAVA", "2 sheet TETA points=4")
    referee = sit_down()
    referee.press("Ctrl+O")
    referee.click(referee.page.board.rebuild)
    referee.finish_jobs()
    assert "could also lie elsewhere" in referee.reads()
    offered = referee.dialog.board.picture.guessed
    referee.click(referee.dialog.confirm)
    turn = desk.table(1).game.turns[1]
    assert offered == marked() == set(turn.placement.squares)
    referee.press("Ctrl+Z")
    assert marked() == set()
    referee.press("Ctrl+Y", "Ctrl+Tab", "Ctrl+Tab")
    assert referee.page.replay.board.picture.guessed == offered
    referee.press("Ctrl+Tab")
    assert "placed by a guess" in referee.page.subtitle.text()
    other = "I6" if turn.move.start.name != "I6" else "G6"
    games.correct(desk, 1, 1, read_event(f"2 play {other} TETA"))
    assert marked() == set() and "guess" not in referee.page.subtitle.text()


@pytest.mark.parametrize(
    ("presses", "challenger", "word", "player"),
    [
        (0, 4, "RKZT", 2),
        (0, 1, "RKZT", 2),
        (0, 2, "RKZT", 1),
        (1, 1, "RKZT", 2),
        (1, 3, "RKZT", 2),
        (2, 1, "RKZT", 3),
        (0, 4, "TRAVA", 1),
    ],
)
def test_whose_word_among_four_follows_the_record_and_the_clocks(
    sit_down, presses, challenger, word, player
):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("A\tB\tC\tD\n")
    referee.press("F4")
    referee.type("9E TRAVA\n")
    referee.press(*["F4"] * presses, "F2")
    referee.type(f"\n{challenger}\n{word}\n")
    assert referee.dialog.player.value == player


def test_a_late_challenge_among_four_names_the_words_own_player(sit_down):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("A\tB\tC\tD\n")
    referee.type("9E TRAVA\nF9 RUKA\n")
    referee.press("F2")
    referee.type("\n4\nTRAVA\n")
    assert referee.dialog.player.value == 1


def test_a_bad_word_among_four_comes_off_when_it_is_typed_after_its_ruling(sit_down):
    referee = sit_down()
    referee.click(referee.page.first_free)
    referee.type("A\tB\tC\tD\n")
    referee.press("F4")
    referee.type("9E TRAVA\n")
    referee.press("F2")
    referee.type("\n4\nRKZT\n")
    referee.press("F8")
    referee.type("~\nF9 RKZT\n")
    game = referee.desk.table(1).game
    assert [(each.seat, each.minutes) for each in game.penalties] == [(2, 1)]
    assert game.turns[-1].withdrawn and referee.desk.clocks.running(1) == 2
