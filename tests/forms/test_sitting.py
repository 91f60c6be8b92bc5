import sys

import pytest
from PySide6.QtWidgets import QMessageBox

from forms.window import qt_words
from forms.window.sitting import Sitting
from referee.desk import safety, tournaments
from referee.refusal import Code
from reports.language import set_language
from tests.forms.referee import Referee
from tests.support import new_game, refused


@pytest.fixture
def sitting(qapp, desk, time, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    new_game(desk)
    desk.close()
    made = Sitting(qapp, desk.path, None, time)
    yield made
    if made.window:
        Referee(made.desk, made.window).close()
    made.close()
    set_language("en")
    qt_words.install(qapp)


def at(sitting):
    return Referee(sitting.desk, sitting.window)


def test_a_second_window_on_one_archive_is_refused(sitting, qapp):
    sitting.open()
    with refused(Code.ALREADY_OPEN):
        Sitting(qapp, sitting.path, None).open()
    assert tournaments.load(sitting.desk, 1).paired == 1


def test_the_language_changes_while_the_clocks_run_on(sitting, qtbot):
    sitting.open()
    referee, first = at(sitting), sitting.window
    referee.press("Ctrl+O", "F4")
    referee.click(first.preferences)
    referee.dialog.language.choose("sr-Cyrl")
    referee.dialog.confirm.click()
    qtbot.waitUntil(lambda: sitting.window is not first)
    referee = at(sitting)
    referee.wait(5)
    assert referee.window.links["players"].text() == "Играчи"
    assert (referee.dialog, referee.context.clocks.reading(1, 1)) == (None, 2095)


def test_a_backup_is_restored_from_the_window(sitting, qtbot):
    sitting.open()
    referee, first = at(sitting), sitting.window
    referee.click(first.preferences)
    referee.click(referee.dialog.backups)
    referee.dialog.grid.selectRow(0)
    referee.click(referee.dialog.restore)
    referee.dialog.buttons[1].click()
    qtbot.waitUntil(lambda: sitting.window is not first)
    assert at(sitting).context.tournament.paired == 0
    assert safety.available(sitting.path)[0].occasion == "before-restore"


def test_a_damaged_archive_offers_the_last_backup(sitting, monkeypatch):
    sitting.path.write_bytes(sitting.path.read_bytes()[:9000])
    asked = []

    def accept(box):
        asked.append(box.text())
        next(each for each in box.buttons() if each.text().startswith("Restore")).click()

    monkeypatch.setattr(QMessageBox, "exec", accept)
    sitting.open()
    assert len(asked) == 1 and "damaged" in asked[0]
    assert len(at(sitting).context.tournament.entrants) == 4


def test_an_unexpected_error_is_shown_once_and_the_clocks_run_on(sitting):
    sitting.open()
    referee = at(sitting)
    referee.press("Ctrl+O", "F4")
    for _again in range(3):
        sys.excepthook(KeyError, KeyError("lost"), None)
    referee.wait(5)
    assert "an error of its own" in referee.reads()
    assert referee.page.board.cards[0].clock.text() == "34:55"
    referee.press("Return")
    assert referee.dialog is None
    assert "KeyError" in sitting.path.with_name("club.kvizovka.errors.txt").read_text()


def test_help_marks_the_readings_and_names_the_libraries(sit_down):
    referee = sit_down()
    referee.press("F1")
    assert "Our reading: A joker scores 0." in referee.dialog.rules.toPlainText()
    assert "F2" in referee.dialog.keys.toPlainText()
    assert "PySide6" in referee.dialog.about.toPlainText()
