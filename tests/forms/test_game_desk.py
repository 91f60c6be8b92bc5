from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from forms.typed_move import write_move
from lexicon.alphabet import LETTERS, Script, split, write
from referee.desk import games, organising, registration, results, rounds, rulings
from referee.game.board import Square
from referee.game.events import Challenge, Leftover, Move
from referee.game.record import read_record
from referee.game.result import Result
from referee.game.timeline import on_word
from tests.forms import flaws
from tests.support import DATA, new_tournament, record


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 6))
    referee = sit_down()
    referee.press("Ctrl+O")
    return referee


def table(referee):
    return referee.desk.table(1)


def sample(name):
    return read_record((DATA / "games" / f"{name}.kvz").read_text(encoding="utf-8")).game


def shorthand(text):
    return text.replace("(", "?").replace("[", "!").replace(")", "").replace("]", "")


KEYBOARDS = {
    "latin": lambda text: text.lower(),
    "english": lambda text: shorthand(text).translate(
        str.maketrans({"Č": "cx", "Ć": "cy", "Đ": "dx", "Š": "sx", "Ž": "zx"})
    ),
    "cyrillic": lambda text: shorthand(text).translate(
        str.maketrans("ABCDEFGHIJKLMNOPQ", "абцдефгхијклмнопљ")
    ),
}


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_whole_game_with_no_mouse(referee, keyboard):
    expected, keys = sample("game-04"), KEYBOARDS[keyboard]
    script = Script.CYRILLIC if keyboard == "cyrillic" else Script.LATIN
    for event in expected.events:
        if isinstance(event, Move):
            referee.type(keys(write_move(event, script)) + "\n")
            if referee.dialog:
                assert "Was the joker captured?" in referee.reads()
                referee.press("2")
        elif isinstance(event, Challenge):
            referee.press("F2", "F8" if event.upheld else "F7", "Escape")
        elif isinstance(event, Leftover):
            referee.type("~" + keys(write(event.tiles, script)) + "\n")
    game = table(referee).game
    assert (game.position, table(referee).result) == (expected.position, expected.result)
    assert [p.minutes for p in game.penalties] == [p.minutes for p in expected.penalties]


def test_letters_on_the_board_fill_in(referee):
    board = referee.page.board.board
    referee.type("9E TRAVA\n")
    for _turn in range(2):
        referee.click(board, board.centre_of(Square(5, 8)).toPoint())
    referee.type("tet\n")
    referee.type("E10 orta\n")
    assert [row[2] for row in referee.page.board.moves.cells] == ["9E TRAVA", "I6 TETA", "E9 TORTA"]


def test_a_word_typed_one_square_off_asks_first(referee):
    referee.type("9E TRAVA\nI5 BANANA\n")
    assert len(table(referee).game.turns) == 1
    referee.press("Down", "Return")
    assert referee.page.board.moves.cells[1][2] in ("I4 BANANA", "I6 BANANA")


def test_a_bare_word_offers_its_places_and_the_points_narrow_them(referee):
    places = referee.page.board.entry.places
    referee.type("9E TRA(V)A\nRUKA")
    offered = [places.item(index).text() for index in range(places.count())]
    assert {"H7 RU[K]A · 6", "H7 RUKA · 4", "F9 RUKA · 6"} <= set(offered)
    assert referee.page.board.board.picture.capturable == {Square(8, 7)}
    referee.type(" 4")
    assert [places.item(index).text() for index in range(places.count())] == [
        "H7 RUKA · 4",
        "H8 RUKA · 4",
    ]
    referee.type("\n")
    assert referee.page.board.board.picture.capturable == set()


def test_an_irregular_move_names_its_rule_and_can_stand(referee):
    referee.type("9H RAT 9\n")
    assert "too short" in referee.reads()
    assert table(referee).game.turns == ()
    referee.press("Ctrl+Return")
    assert referee.page.board.moves.cells[0][2:4] == [
        "9H RAT · irregular, let stand · computed 3",
        "9",
    ]


def test_an_impossible_move_that_stood_goes_on_without_a_square(referee):
    referee.type("9E TRAVA\n1Q TETA 4")
    referee.press("Shift+Return")
    referee.type("kuća 11\n")
    assert table(referee).game.totals == (18, 4)


def test_a_rack_warns_of_a_tile_that_was_not_on_it(referee):
    entry = referee.page.board.entry
    referee.fill(entry.rack, "travkosmei")
    referee.fill(entry.line, "9E trava")
    assert "Not on the rack: A." in referee.reads()
    referee.fill(entry.reading, "33:10\n")
    assert (table(referee).game.clocks[0], table(referee).game.events[0].rack[0]) == (1990, "T")


def test_a_clock_is_corrected_with_a_logged_reason(referee):
    referee.press("F4")
    referee.wait(60)
    referee.pick(referee.page.more, "Correct a clock")
    referee.fill(referee.dialog.time, "34:30\n")
    assert "Give the reason" in referee.reads()
    referee.fill(referee.dialog.reason, "bag fell\n")
    referee.wait(10)
    assert referee.page.board.cards[0].clock.text() == "34:20"
    referee.press("Ctrl+9")
    assert "bag fell" in referee.page.grid.cells[0][1]


def test_a_correction_shows_the_later_moves_that_no_longer_fit(referee):
    referee.type("9E TRAVA\nI6 TETA\nE9 TORTA\n")
    before = table(referee).game
    for answer in ("Escape", "Return"):
        moves = referee.page.board.moves
        moves.setFocus()
        moves.selectRow(0)
        referee.press("Return")
        referee.fill(referee.page.board.entry.line, "9E TRAVE\n")
        assert "I6 TETA: E lies on I9" in referee.reads()
        assert table(referee).game == before
        referee.wait(1)
        referee.press(answer)
    game = table(referee).game
    assert (game.totals, [bool(t.placement) for t in game.turns]) == (
        before.totals,
        [True, False, False],
    )
    referee.press("Ctrl+Z")
    assert table(referee).game == before


def test_from_result_to_sheet_to_board_with_two_rulings_counted_once(referee):
    desk = referee.desk
    rulings.rule(desk, 1, on_word(1, split("teta"), upheld=False))
    rulings.rule(desk, 1, on_word(2, split("tortom"), upheld=True))
    results.enter(desk, 1, Result(70, 1))
    referee.press("Alt+Left", "Up", "Ctrl+O")
    assert referee.page.tabs.currentIndex() == 1
    referee.type("računovođa\n70\nteta\n4\n")
    assert "[10]" in referee.reads()
    assert "so 0 : -3 are not yet accounted for" in referee.reads()
    referee.type("dalje\nменјам 3\n" + "-\n" * 16 + "\n2")
    assert "The round has a different result: 70 : 1" in referee.reads()
    referee.fill(referee.page.sheet.finish.leftovers[1], "3")
    referee.click(referee.page.sheet.finish.confirm)
    assert table(referee).game.result == table(referee).result == Result(70, 1)

    referee.press("Ctrl+Tab", "Ctrl+Tab", "F7", "Return", "Return")
    game = table(referee).game
    assert [turn.placement.points for turn in game.turns[:2]] == [70, 4]
    assert sorted((p.seat, p.minutes) for p in game.penalties) == [(1, 1), (1, 2)]
    assert game.result == Result(70, 1)


def test_a_sheet_can_be_typed_one_column_at_a_time(referee):
    referee.press("Ctrl+Tab")
    cells = referee.page.sheet.cells
    for index, text in ((0, "trava\t7"), (2, "torta\t7"), (1, "teta\t4\n")):
        referee.fill(cells[index].word, text)
    assert table(referee).game.totals == (14, 4)
    referee.fill(cells[0].points, "x\n")
    assert "“x” is not a whole number" in referee.reads()
    referee.fill(cells[0].points, "9\n")
    assert [cell.total.text() for cell in cells[:4]] == ["9", "4", "16", ""]


def test_a_record_is_read_replayed_and_saved(referee, choose_file, tmp_path):
    choose_file(DATA / "games" / "game-02.kvz")
    referee.pick(referee.page.more, "Read the moves")
    referee.press("Return", "Ctrl+Tab", "Ctrl+Tab")
    replay = referee.page.replay
    referee.click(replay.steps[0])
    replay.moves.setFocus()
    for _step in range(4):
        replay.steps[2].click()
    assert [(card.clock.text(), card.score.text()) for card in replay.cards] == [
        ("30:55", "0"),
        ("33:19", "14"),
    ]
    assert replay.chart.values[:5] == [0, 0, -14, -4, -14]
    referee.press("Down")
    assert replay.cards[0].score.text() == "65"
    choose_file(tmp_path / "game")
    referee.pick(referee.page.more, "Save the position")
    referee.pick(referee.page.more, "Save the game record")
    assert QImage(str(tmp_path / "game.png")).width() == 1600
    saved = read_record((tmp_path / "game.kvz").read_text(encoding="utf-8"))
    assert (saved.result, saved.game.position) == (Result(223, 176), sample("game-02").position)

    referee.press("Ctrl+0")
    choose_file(tmp_path / "game.kvz")
    referee.pick(referee.page.more, "Replay a game record")
    assert "223 : 176" in referee.reads()


def test_every_tables_clocks_run_at_once_and_a_flag_calls_the_referee(referee, monkeypatch):
    beeps = []
    monkeypatch.setattr("forms.window.shell.clock_watch.QApplication.beep", lambda: beeps.append(1))
    referee.press("Ctrl+2")
    referee.click(referee.page.start)
    referee.click(referee.dialog.buttons[1])
    referee.wait(65)
    referee.press("Alt+2")
    referee.wait(30)
    line = referee.page.tables.lines.line
    assert [[(side.clock, side.state) for side in line(game).sides] for game in (1, 2)] == [
        [("33:25", "running"), ("35:00", "")],
        [("33:55", ""), ("34:30", "running")],
    ]
    assert (referee.page.since.text(), beeps) == ("0:01:35", [])
    referee.wait(33 * 60 + 25)
    first, _second, third = (
        referee.context.view.names(referee.desk.table(n))[0] for n in (1, 2, 3)
    )
    assert [line(game).state for game in (1, 2, 3)] == ["Flag down", "Playing", "Flag down"]
    assert first in referee.reads() and third in referee.reads()
    assert len(beeps) == 1


def test_after_sleep_the_referee_is_asked(referee):
    referee.press("F4")
    referee.desk.time.advance(120_000)
    referee.wait(0)
    assert "Does the gap count?" in referee.reads()
    referee.click(referee.dialog.buttons[1])
    referee.wait(0)
    assert referee.page.board.cards[0].clock.text() == "33:00"


def test_entering_real_values_offers_to_rescore_chosen_games(referee):
    desk, tournament = referee.desk, referee.context.view.tournament
    rules = replace(tournament.rules, moves=1)
    organising.edit(desk, 1, tournament.details, tournament.settings, rules)
    for game_id in (1, 2, 3):
        record(desk, game_id, "1 play 9E TRAVA", "2 play I6 TETA")
        games.finish(desk, game_id, [])
    results.enter(desk, 3, Result(8, 4))
    referee.click(referee.window.side.settings)
    referee.click(referee.dialog.values)
    referee.type("".join("9" if letter == "E" else "1" for letter in LETTERS) + "\n")
    referee.click(referee.dialog.confirm)
    shown = [item.text() for item in referee.dialog.games.entries.values()]
    assert "from 7 : 4 to 6 : 12. The outcome changes" in shown[0]
    assert "The result was typed, and stays." in shown[2]
    referee.dialog.games.setFocus()
    referee.dialog.games.setCurrentRow(1)
    referee.type(" ")
    referee.click(referee.dialog.confirm)
    found = [pairing.result for pairing in referee.context.view.tournament.pairings]
    assert found == [Result(6, 12), Result(7, 4), Result(8, 4)]


@pytest.mark.parametrize("leave", ["Alt+Left", "Ctrl+Tab", "Ctrl+1"])
def test_a_move_typed_in_full_on_the_sheet_is_entered_on_leaving(referee, leave):
    referee.press("Ctrl+Tab")
    referee.type("riba\n8")
    referee.press(leave)
    assert table(referee).game.totals == (8, 0)


def test_what_waits_on_a_sheet_is_still_there_after_another_table(referee):
    referee.press("Ctrl+Tab")
    referee.fill(referee.page.sheet.cells[2].word, "torta\t7\n")
    referee.press("Alt+Left", "Down", "Ctrl+O", "Ctrl+Tab")
    assert referee.page.sheet.cells[2].typed == ("", "")
    referee.press("Alt+Left", "Up", "Ctrl+O", "Ctrl+Tab")
    referee.type("trava\n7\nteta\n4\n")
    assert table(referee).game.totals == (14, 4)


def test_back_from_a_table_the_cursor_is_on_that_table(referee):
    referee.press("Alt+Left", "Down", "Ctrl+O", "Alt+Left")
    assert referee.page.focused_game == 2


def test_a_record_brings_its_own_clocks(referee, choose_file):
    referee.press("F4")
    assert referee.page.context.desk.clocks.has(1)
    choose_file(DATA / "games" / "game-02.kvz")
    referee.pick(referee.page.more, "Read the moves")
    referee.press("Return")
    assert (
        referee.page.context.desk.clocks.seconds(table(referee), 1)
        == table(referee).game.clocks[0]
        < 2000
    )


def test_the_log_words_a_move(referee):
    referee.type("9E TRAVA\n")
    referee.press("F5")
    first, second = referee.context.view.names(table(referee))
    referee.page.context.navigation.page.emit("log")
    assert [cells[1] for cells in referee.page.grid.cells[:2]] == [
        f"Round 1, table 1, {second}: pass",
        f"Round 1, table 1, {first}: 9E TRAVA",
    ]


def test_a_low_window_shows_whole_surnames_rulings_and_penalties(referee):
    desk = referee.desk
    entrant = referee.context.view.tournament.entrant(table(referee).players[0])
    renamed = replace(entrant.person, surname="Karađorđević")
    registration.edit(desk, 1, replace(entrant, person=renamed))
    record(desk, 1, "1 play 9C RAČUNOVOĐA clock=30:00")
    rulings.rule(desk, 1, on_word(2, split("računovođa"), upheld=True))
    referee.settle()
    moves, card = referee.page.board.moves, referee.page.board.cards[0]
    assert moves.cells[0][1] == "Karađorđević"
    assert moves.columnWidth(1) >= moves.sizeHintForIndex(moves.model().index(0, 1)).width()
    assert "1 min" in card.state.text() and flaws.of(referee.window) == []
