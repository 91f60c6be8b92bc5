import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from forms.window.shell.lifecycle import Lifecycle
from referee.desk import recovery, tournaments
from referee.refusal import Code
from tests.archive.disks import spoil_a_table_that_no_screen_reads, write_protect
from tests.forms.referee import Referee
from tests.support import ROOT, new_tournament, play_round, refused


def at(lifecycle):
    return Referee(lifecycle.desk, lifecycle.window)


def test_a_second_window_on_one_archive_is_refused(lifecycle, qapp):
    lifecycle.open()
    with refused(Code.ALREADY_OPEN):
        Lifecycle(qapp, lifecycle.path, None).open()
    assert lifecycle.desk.tournament(1).paired == 1


def test_the_language_changes_while_the_clocks_run_on(lifecycle, qtbot):
    lifecycle.open()
    referee, first = at(lifecycle), lifecycle.window
    referee.press("Ctrl+O", "F4")
    referee.click(first.side.preferences)
    referee.dialog.language.choose("sr-Cyrl")
    referee.dialog.confirm.click()
    qtbot.waitUntil(lambda: lifecycle.window is not first)
    referee = at(lifecycle)
    referee.wait(5)
    assert referee.window.side.links["players"].text().strip() == "Играчи"
    assert (referee.dialog, referee.context.desk.clocks.reading(1, 1)) == (None, 2095)


def test_a_backup_is_restored_from_the_window(lifecycle, qtbot):
    lifecycle.open()
    referee, first = at(lifecycle), lifecycle.window
    referee.click(first.side.preferences)
    referee.click(referee.dialog.backups)
    referee.dialog.grid.selectRow(0)
    referee.click(referee.dialog.restore)
    referee.dialog.buttons[1].click()
    qtbot.waitUntil(lambda: lifecycle.window is not first)
    assert at(lifecycle).context.view.tournament.paired == 0
    assert recovery.available(lifecycle.path)[0].occasion == "before-restore"


def test_a_damaged_archive_offers_the_last_backup(lifecycle, monkeypatch):
    lifecycle.path.write_bytes(lifecycle.path.read_bytes()[:9000])
    asked = answering(monkeypatch, "Restore")
    lifecycle.open()
    assert len(asked) == 1 and "damaged" in asked[0]
    assert len(at(lifecycle).context.view.tournament.entrants) == 4


def answering(monkeypatch, *answers):
    """Presses these buttons in the boxes that come before the window. Gives the boxes' texts."""
    asked, left = [], list(answers)

    def answer(box):
        asked.append(box.text())
        wanted = left.pop(0)
        next(each for each in box.buttons() if each.text().startswith(wanted)).click()

    monkeypatch.setattr(QMessageBox, "exec", answer)
    return asked


@pytest.mark.parametrize(("answer", "tournaments_left"), [("Restore", 1), ("Start an empty", 0)])
def test_a_deleted_archive_is_not_replaced_in_silence(
    lifecycle, monkeypatch, answer, tournaments_left
):
    lifecycle.path.unlink()
    asked = answering(monkeypatch, answer)
    lifecycle.open()
    assert len(asked) == 1 and "gone from its folder" in asked[0]
    assert len(tournaments.listing(lifecycle.desk)) == tournaments_left


def test_a_backup_from_elsewhere_can_be_chosen(lifecycle, monkeypatch, choose_file, tmp_path):
    choose_file(shutil.copy(lifecycle.path, tmp_path / "from the stick"))
    lifecycle.path.write_bytes(b"no archive at all" * 99)
    answering(monkeypatch, "Choose")
    lifecycle.open()
    assert at(lifecycle).context.view.tournament.paired == 1


def test_an_error_before_the_window_is_shown_and_logged(lifecycle, monkeypatch):
    monkeypatch.setattr(recovery, "begin_day", lambda *_given: 1 / 0)
    asked = answering(monkeypatch, "Close")
    with pytest.raises(ZeroDivisionError):
        lifecycle.open()
    assert "an error of its own" in asked[0] and "club.kvizovka.errors.txt" in asked[0]


def test_a_fault_on_every_tick_does_not_bar_the_way_or_fill_the_disk(lifecycle):
    lifecycle.open()
    referee = at(lifecycle)

    def fail():
        try:
            {}["lost"]
        except KeyError as error:
            sys.excepthook(KeyError, error, None)

    fail()
    referee.settle()
    referee.press("Return")
    for _tick in range(3):
        referee.wait(5)
        fail()
    assert referee.dialog is None
    assert "an error of its own" in referee.window.toast.text()
    assert (
        lifecycle.path.with_name("club.kvizovka.errors.txt").read_text("utf-8").count("Traceback")
        == 1
    )


def test_an_unexpected_error_is_shown_once_and_the_clocks_run_on(lifecycle):
    lifecycle.open()
    referee = at(lifecycle)
    referee.press("Ctrl+O", "F4")
    for _again in range(3):
        sys.excepthook(KeyError, KeyError("lost"), None)
    referee.wait(5)
    assert "an error of its own" in referee.reads()
    assert referee.page.board.cards[0].clock.text() == "34:55"
    referee.press("Return")
    assert referee.dialog is None
    assert "KeyError" in lifecycle.path.with_name("club.kvizovka.errors.txt").read_text("utf-8")


def test_help_marks_the_readings_and_names_the_libraries(sit_down):
    referee = sit_down()
    referee.press("F1")
    assert "Our reading: A joker scores 0." in referee.dialog.rules.toPlainText()
    assert "F2" in referee.dialog.keys.toPlainText()
    assert "PySide6" in referee.dialog.about.toPlainText()


def test_a_start_loads_only_what_the_first_screen_needs(desk):
    play_round(desk, new_tournament(desk))
    code = f"""
import sys
from PySide6.QtWidgets import QApplication
from forms.cli.main import main
from lexicon.compiled import bundled
opened = lambda: ["dictionary-opened"] * bundled.cache_info().currsize
QApplication.exec = lambda app: print(*sys.modules, *opened()) or 0
main(["--db", {str(desk.path)!r}])
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split())
    assert "forms.window.round.page" in loaded
    slow = {"alembic", "openpyxl", "reportlab", "rustworkx", "PySide6.QtPdf", "dictionary-opened"}
    assert not slow & loaded


def test_the_first_screen_offers_the_languages_and_a_restore(
    tmp_path, lifecycle, qtbot, choose_file
):
    old_laptop, lifecycle.path = lifecycle.path, tmp_path / "new laptop" / "club"
    lifecycle.open()
    first = lifecycle.window
    first.page.languages["hr"].click()
    qtbot.waitUntil(lambda: lifecycle.window is not first)
    second = lifecycle.window
    (restore,) = [b for b in second.findChildren(QPushButton) if b.text() == "Vrati kopiju…"]
    choose_file(old_laptop)
    restore.click()
    qtbot.waitUntil(lambda: lifecycle.window is not second)
    assert at(lifecycle).context.view.tournament.paired == 1


def test_closing_asks_about_moves_that_are_not_kept_yet(lifecycle):
    lifecycle.open()
    referee = at(lifecycle)
    referee.press("Ctrl+O", "Ctrl+Tab")
    referee.fill(referee.page.sheet.cells[2].word, "TRAVA\n7\n")
    QApplication.sendEvent(referee.window.windowHandle(), QCloseEvent())
    referee.settle()
    assert "would be lost" in referee.reads() and referee.window.isVisible()
    referee.dialog.buttons[1].click()
    assert not referee.window.isVisible()
    lifecycle.window = None


def test_a_read_only_archive_opens_with_a_warning(lifecycle, monkeypatch, time):
    write_protect(monkeypatch, lifecycle.path.parent)
    time.advance(48 * 3600 * 1000)
    before = sorted(lifecycle.path.parent.rglob("*"))
    lifecycle.open()
    referee = at(lifecycle)
    referee.wait(1)
    assert "read-only" in referee.reads()
    assert referee.context.view.tournament.paired == 1
    with refused(Code.ARCHIVE_READ_ONLY):
        referee.context.phones.turn_on(referee.context.view.event_id, "127.0.0.1", 0)
    recovery.end_day(lifecycle.desk)
    assert (referee.context.phones.server, lifecycle.desk.warnings) == (None, [])
    assert sorted(lifecycle.path.parent.rglob("*")) == before


def test_damage_that_the_days_first_backup_finds_offers_the_last_one(
    lifecycle, monkeypatch, time, qtbot
):
    spoil_a_table_that_no_screen_reads(lifecycle.path)
    broken, asked = lifecycle.path.read_bytes(), []

    def restore(box):
        asked.append(f"{box.text()} {box.informativeText()}")
        next(each for each in box.buttons() if each.text().startswith("Restore")).click()

    monkeypatch.setattr(QMessageBox, "exec", restore)
    time.advance(48 * 3600 * 1000)
    lifecycle.open()
    qtbot.waitUntil(lambda: bool(asked))
    assert len(asked) == 1 and "damaged" in asked[0] and "holds: Kup." in asked[0]
    assert recovery.available(lifecycle.path)[0].path.read_bytes() == broken
    assert at(lifecycle).context.view.tournament.paired == 0
