"""Loading a dictionary, its meanings, and ruling from a book, in the window."""

import pytest
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from lexicon.alphabet import split
from lexicon.control import Kind
from referee.desk import dictionaries, rounds, rulings, timing, tournaments
from tests.support import dump, load_list, new_tournament, play_round

HEADWORDS = """brundèla, -e ž. – <b>izmišljeno</b> piće
kajati se nesvr. – žaliti
Morava ž. – reka
"""
ENTRY = "brundèla, -e ž. – <b>izmišljeno</b> piće (Naš rečnik)"


@pytest.fixture
def path(tmp_path, choose_file):
    (path := tmp_path / "Naš rečnik.txt").write_text(HEADWORDS, encoding="utf-8")
    return choose_file(path)


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, 4))
    return sit_down()


def previewed(referee):
    referee.go("dictionaries")
    referee.click(referee.page.add)
    referee.finish_jobs()
    return referee.dialog


def sources(referee):
    return [each.ruling.source for each in rulings.in_tournament(referee.desk, 1)]


def test_a_dictionary_is_previewed_and_loads_while_the_referee_works_on(referee, path):
    game_id = referee.desk.tournament(1).open_games[0].game_id
    timing.start(referee.desk, game_id)
    dialog = previewed(referee)
    assert dialog.kind.value is Kind.HEADWORDS
    assert [row[:2] for row in dialog.grid.cells] == [
        ["BRUNDELA", "noun"],
        ["KAJATI", "verb, only with se"],
        ["MORAVA", "proper name"],
    ]
    referee.type("\n")
    assert referee.dialog is dialog
    referee.type("\t\t ~\n")
    assert (referee.dialog, referee.page.progress.isVisible()) == (None, True)
    referee.press("Ctrl+3")
    referee.finish_jobs()
    assert "Words loaded: 3." in referee.reads()
    assert referee.desk.clocks.running(game_id)
    loaded = dictionaries.chosen(referee.desk, 1)[1]
    assert (loaded.title, loaded.kind, loaded.complete) == ("Naš rečnik", "headwords", True)


def test_a_cancelled_import_changes_nothing(referee, path):
    before = dump(referee.desk)
    referee.click(previewed(referee).confirm)
    referee.click(referee.page.stop)
    referee.finish_jobs()
    assert (dump(referee.desk), referee.page.add.isEnabled()) == (before, True)


def test_undo_stops_a_load_and_leaves_the_step_before_it(referee, path):
    before = dump(referee.desk)
    referee.click(previewed(referee).confirm)
    assert "Stop loading Naš rečnik" in referee.window.steps.undo.text()
    referee.press("Ctrl+Z")
    referee.finish_jobs()
    assert dump(referee.desk) == before
    assert "Stop loading" not in referee.window.steps.undo.text()


def test_undo_takes_a_step_that_was_made_during_a_load(referee, path):
    referee.click(previewed(referee).confirm)
    dictionaries.set_club_word(referee.desk, 1, split("brundela"), True)
    referee.window.steps.refresh()
    referee.window.steps.undo.click()
    referee.finish_jobs()
    assert dictionaries.club_words(referee.desk) == {}
    assert dictionaries.chosen(referee.desk, 1)[1].title == "Naš rečnik"


def test_closing_asks_about_a_load(referee, path):
    referee.click(previewed(referee).confirm)
    QApplication.sendEvent(referee.window.windowHandle(), QCloseEvent())
    assert "still loading" in referee.reads()
    assert referee.window.isVisible()
    referee.finish_jobs()


def test_a_load_names_its_tournament_when_another_is_in_view(referee, path):
    referee.click(previewed(referee).confirm)
    referee.context.view.switch_to(new_tournament(referee.desk))
    referee.finish_jobs()
    assert f"{referee.desk.tournament(1).details.name} · Naš rečnik" in referee.reads()


def test_typing_in_the_preview_gives_the_title(referee, path):
    previewed(referee)
    referee.type("Leksikon~\n")
    referee.finish_jobs()
    loaded = dictionaries.chosen(referee.desk, 1)[1]
    assert (loaded.title, loaded.kind) == ("Leksikon", Kind.HEADWORDS)
    referee.page.grid.select(1)
    referee.click(referee.page.toggle)
    assert "whatever those below it say. Words in it: 3." in referee.reads()


def test_a_locked_tournament_says_why_a_list_stays_complete(sit_down, desk, path):
    play_round(desk, new_tournament(desk, rounds=1))
    load_list(desk, 1, path, Kind.HEADWORDS, complete=True)
    tournaments.lock(desk, 1)
    referee = sit_down()
    referee.context.view.switch_to(1)
    referee.go("dictionaries")
    referee.page.grid.select(1)
    assert not referee.page.toggle.isEnabled()
    assert "This tournament is finished, and locked against changes." in referee.reads()


def test_a_file_that_is_no_dictionary_gets_no_preview(referee, path):
    path.write_bytes(b"%PDF-1.7\n\x00\x01")
    previewed(referee)
    assert path.name in referee.reads()
    assert not hasattr(referee.dialog, "grid")


def test_the_entry_is_shown_to_the_referee_and_then_to_the_players(referee, path):
    load_list(referee.desk, 1, path, Kind.HEADWORDS)
    referee.press("F2")
    referee.type("\n\nbrundele\n")
    for text in ("BRUNDELE is good", "of the noun brundela, formed by rule", ENTRY):
        assert text in referee.reads()
    referee.type("~\n")
    assert referee.dialog.ruled
    assert ENTRY in referee.reads()
    assert sources(referee) == ["Naš rečnik"]
    referee.press("Escape", "Ctrl+7")
    referee.click(referee.page.uncover)
    referee.type("brundele\n")
    assert ENTRY in referee.reads()


def test_the_players_are_told_why_a_word_with_an_entry_is_not_good(referee, path):
    load_list(referee.desk, 1, path, Kind.HEADWORDS)
    referee.press("F2")
    referee.type("\n\nbrundelom\n~\n")
    assert referee.dialog.ruled
    why = "By its ending, a case of brundela other than the nominative"
    assert f"BRUNDELOM is not good\n{why}\n{ENTRY}" in referee.reads()


def test_a_page_is_no_title_and_belongs_to_one_word(referee):
    referee.press("F2")
    referee.type("\n\nšmrug\n")
    referee.press("F6")
    referee.type("412\nKlaić\n")
    referee.press("F8")
    assert sources(referee) == ["Klaić, p. 412"]
    referee.press("Ctrl+Z")
    referee.type("kućom\n")
    referee.press("F8")
    assert sources(referee) == ["Bundled dictionary, Serbian and Croatian"]


def test_a_verb_is_looked_up_without_its_se(referee):
    referee.press("Ctrl+7")
    referee.click(referee.page.uncover)
    referee.type("smejati se\n")
    assert "SMEJATI is not good" in referee.reads()


def test_a_book_is_added_on_the_spot_and_offered_next_time(referee):
    referee.press("F2")
    referee.type("\n\nbrundele\n")
    assert "BRUNDELE: look for BRUNDELA; good if it is a common noun" in referee.reads()
    referee.press("F6")
    referee.type("Vujaklija\n\n771\n~\n")
    assert sources(referee) == []
    referee.press("F7")
    assert "Vujaklija, p. 771" in referee.reads()
    referee.press("Escape", "F2")
    referee.type("\n\nšmrug\n")
    referee.press("F6", "F6")
    referee.type("Klaić\n12")
    referee.press("F8", "Escape", "F2")
    referee.type("2\n\nšmrugovi\n")
    referee.press("F6")
    referee.type("13")
    referee.press("F8")
    assert sources(referee) == ["Klaić, p. 13", "Klaić, p. 12", "Vujaklija, p. 771"]
    assert [book.title for book in dictionaries.books(referee.desk, 1)] == ["Vujaklija", "Klaić"]


def test_a_page_of_no_book_is_asked_about_and_an_empty_citation_is_passed_over(referee):
    referee.press("F2")
    referee.type("\n\nkuća\n")
    referee.press("F6")
    referee.type("\t12")
    referee.press("F7")
    assert (sources(referee), referee.dialog.problem.isVisible()) == ([], True)
    referee.dialog.details.citation.page.clear()
    referee.press("F7")
    assert sources(referee) == ["Bundled dictionary, Serbian and Croatian"]


def test_the_clubs_list_holds_a_note(referee):
    referee.press("Ctrl+7")
    page = referee.page
    referee.click(page.uncover)
    referee.type("brundela\n")
    referee.fill(page.note, "piće\n")
    assert "To keep the note" in referee.reads()
    referee.click(page.marks[0])
    assert "brundela – piće (The club's list)" in referee.reads()
    referee.fill(page.note, "staro piće")
    referee.press("Ctrl+2")
    assert dictionaries.club_entry(referee.desk, split("brundela")).meaning == "staro piće"
