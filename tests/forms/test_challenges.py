from dataclasses import replace

import pytest

from referee.desk import dictionaries, organising, rounds, rulings
from referee.desk.desk import Desk
from referee.game.result import Outcome
from tests.support import new_tournament, record, score_round


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 6))
    return sit_down()


def game_at(referee, table):
    return referee.context.view.tournament.table(1, table).game_id


def logged(referee):
    return rulings.in_tournament(referee.desk, 1)


def test_from_shortcut_to_penalty_by_keyboard_alone(referee):
    offender = referee.context.view.names(referee.context.desk.table(game_at(referee, 3)))[0]
    referee.press("Ctrl+4", "F2")
    referee.type("3\n2\nкућом")
    assert "KUĆOM" not in referee.reads()
    referee.type("\n")
    assert "KUĆOM is not good" in referee.reads()
    assert "nstrumental" in referee.reads()
    referee.type("~\n")
    assert f"{offender} loses 1 minute\n" in referee.reads()
    assert f"{offender} plays something else" in referee.reads()
    referee.type("~\n")
    (ruling,) = logged(referee)
    assert (referee.dialog, ruling.table, ruling.ruling.advice) == (None, 3, "not_playable")
    assert ruling.ruling.source.startswith("Bundled dictionary")


def test_the_desk_opens_over_another_dialog(referee):
    referee.click(referee.window.side.settings)
    referee.press("F2")
    assert referee.dialog.windowTitle() == "Challenge"


@pytest.mark.parametrize(
    ("reading", "said"), [("12:30", "Set the clock to 11:30."), ("1:00", "wins on time.")]
)
def test_a_real_clocks_reading(referee, reading, said):
    referee.press("F2")
    referee.type("\n\nkuća\n")
    referee.press("F7")
    referee.type(f"{reading}\n")
    assert said in referee.reads()
    result = referee.context.desk.table(game_at(referee, 1)).result
    assert (result and result.outcome) == (Outcome.FIRST_TIME if reading == "1:00" else None)
    assert referee.dialog.verdict.back.text() == ("Close" if result else "Back to play")


def test_overdrawing(referee):
    referee.press("F2")
    referee.click(referee.dialog.overdraw)
    referee.click(referee.dialog.buttons[2])
    assert "loses 4 minutes" in referee.reads()
    assert logged(referee)[0].ruling.offender == 2


def test_a_move_that_changed_a_joker_offers_both_words(referee):
    record(referee.desk, game_at(referee, 1), "1 play 9E TRA(V)A", "2 play H7 LEĐA")
    referee.press("Ctrl+O", "F2")
    assert referee.dialog.other_word.text() == "Also made: TRAĐA"
    referee.type("\n\n\n")
    assert "TRAĐA: you decide" in referee.reads()
    referee.click(referee.dialog.other_word)
    assert "LEĐA is good" in referee.reads()
    referee.click(referee.dialog.other_word)
    referee.press("F8")
    assert referee.desk.table(game_at(referee, 1)).game.totals == (5, 0)


def test_a_parked_challenge_keeps_its_clocks_stopped_even_over_a_restart(referee, sit_down):
    game_id = game_at(referee, 1)
    referee.press("Ctrl+O", "F4", "F2")
    referee.type("\n2\nblog")
    referee.press("F9")
    referee.wait(300)
    with Desk(referee.desk.path, referee.desk.time) as reopened:
        referee = sit_down(reopened)
        assert referee.page.tables.lines.line(game_id).state == "A challenge is waiting"
        referee.click(referee.window.side.waiting)
        assert (referee.dialog.word.text(), referee.dialog.challenger.value) == ("BLOG", 2)
        referee.press("F7")
        referee.type("~\n")
        clocks = referee.context.desk.clocks
        assert [clocks.reading(game_id, seat) for seat in (1, 2)] == [2100, 2040]
        assert (clocks.running(game_id), referee.window.side.waiting.isVisible()) == (2, False)
        sit_down()


def test_an_overruling_cites_a_book_and_comes_first_next_time(referee):
    referee.press("Ctrl+8")
    referee.pick(referee.page.more, "Printed book")
    referee.type("Rečnik MS\n")
    referee.press("F2")
    referee.type("\n\nkućom\n")
    referee.press("F6")
    referee.type("412\tzastarelo")
    referee.press("F7", "Escape", "F2")
    referee.type("2\n\nkućom\n")
    assert referee.reads().index("Ruled before: good") < referee.reads().index("is not good")
    assert "Rečnik MS, p. 412 · zastarelo" in referee.reads()
    referee.click(referee.dialog.advice.to_list)
    assert "KUĆOM is good" in referee.reads()
    assert dictionaries.club_words(referee.desk) == {"KUĆOM": True}


def test_a_paper_ruling_is_entered_afterwards_and_undone(referee):
    score_round(referee.desk, 1)
    referee.press("F2")
    referee.type("\n\nkuća")
    referee.dialog.details.on_paper.setFocus()
    referee.type(" ")
    referee.fill(referee.dialog.details.minutes, "3")
    referee.press("F7", "Escape", "Ctrl+5", "Down")
    assert logged(referee)[0].ruling.minutes == 3
    referee.click(referee.page.annul)
    assert logged(referee) == []


def test_the_list_of_rulings_names_only_another_referee(referee):
    for name, word in (("Iva Jurić", "kuća"), ("Milica Perić", "trava")):
        group = referee.context.view.tournament
        details = replace(group.details, referee=name)
        organising.edit(referee.desk, 1, details, group.settings, group.rules)
        referee.press("F2")
        referee.type(f"\n\n{word}\n")
        referee.press("F7", "Escape")
    referee.press("Ctrl+5")
    own, other = (cells[-1] for cells in referee.page.grid.cells)
    assert "Milica" not in own and other.startswith("Iva Jurić")


def test_a_joker_lists_its_letters_but_cannot_be_ruled_on(referee):
    referee.press("F2")
    referee.type("\n\ntra?a\n")
    assert {"K", "S", "V"} <= set(referee.dialog.advice.reason.text().replace(",", "").split())
    referee.press("F7")
    assert logged(referee) == []


def test_the_board_looks_the_same_for_a_bad_word(referee):
    referee.press("Ctrl+O")
    seen = []
    for word in ("TRAVA", "TRAVI"):
        referee.type(f"9E {word}")
        typing = referee.reads(), referee.page.board.entry.preview.property("tone")
        referee.type("\n")
        seen.append(
            repr((typing, referee.reads(), referee.page.board.moves.cells)).replace(word, "")
        )
        referee.press("Ctrl+Z")
        referee.window.toast.hide()
    assert seen[0] == seen[1]


def test_the_look_up_page_is_covered_during_play(referee):
    referee.press("Ctrl+7")
    referee.type("\n")
    assert not referee.page.word.isVisible()
    referee.click(referee.page.uncover)
    referee.type("kuca?")
    referee.click(referee.page.anagrams)
    assert referee.page.found.count() > 10
    referee.press("Ctrl+2")
    referee.press("Ctrl+7")
    assert (referee.page.word.isVisible(), referee.page.found.count()) == (False, 0)
    score_round(referee.desk, 1)
    referee.fill(referee.page.word, "injekcija\n")
    assert "Tiles: I N J E K C I J A" in referee.reads()
