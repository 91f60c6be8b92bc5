"""Files that come by a double click, and the starts that bring them."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QDeadlineTimer
from PySide6.QtGui import QFileOpenEvent

from forms.cli.main import main
from forms.window import app
from forms.window.shell.instance import Instance
from referee.desk import records, tournaments, transfer
from referee.desk.desk import Desk
from referee.exchange.records import record_bytes
from tests.support import ROOT, new_game, new_tournament


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "Klub č Ж").mkdir()
    with Desk(tmp_path / "theirs") as theirs:
        (made / "Kup.KVT").write_bytes(transfer.pack(theirs, new_tournament(theirs)))
        game = new_game(theirs)
        script = theirs.tournament(1).settings.script
        (made / "a.kvz").write_bytes(record_bytes(records.of_game(theirs, game), ".kvz", script))
    return made


def test_files_open_the_window_and_a_misspelt_command_does_not(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(app, "open_window", lambda *given: opened.append(given) or 0)
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(["č/Kup.KVT", "--lang", "en", "a.kvz", "b.kvizovka"]) == 0
    assert [path.name for path in opened.pop()[3]] == ["Kup.KVT", "a.kvz", "b.kvizovka"]
    for wrong in (["standigns"], ["scroe", "a.kvz"], ["--bd=a.kvt"]):
        with pytest.raises(SystemExit) as ended:
            main([*wrong, "--lang", "en"])
        assert (ended.value.code, opened) == (2, []) and "error" in capsys.readouterr().err


def test_a_second_start_hands_its_files_to_the_first(qtbot, until, tmp_path, folder):
    first = Instance(tmp_path / "club")
    assert not first.hand_over([])
    command = [sys.executable, "-m", "forms", "--db", "../club", "Kup.KVT", "a.kvz"]
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(ROOT)}
    ) as second:
        try:
            first.listen()
            with qtbot.waitSignal(first.called, timeout=120_000) as call:
                pass
            until(lambda: second.poll() is not None)
        finally:
            first.close()
            second.kill()
    assert second.returncode == 0 and not (tmp_path / "club").exists()
    assert [path.resolve() for path in call.args[0]] == [folder / "Kup.KVT", folder / "a.kvz"]


def test_a_start_waits_for_a_window_that_does_not_listen_and_takes_its_place(
    qapp, tmp_path, monkeypatch
):
    first, second, other = (Instance(tmp_path / name) for name in ("club", "club", "other"))
    assert not first.hand_over([])
    tries = []

    def unanswered(files, deadline):
        tries.append(Instance._send(second, files, QDeadlineTimer(0)))
        if len(tries) == 2:
            first.close()
        return tries[-1]

    monkeypatch.setattr(second, "_send", unanswered)
    assert not other.hand_over([]) and not second.hand_over([])
    assert tries == [False, False]
    second.close()
    other.close()


def test_macos_sends_a_file_as_an_event(qtbot, tmp_path):
    instance = Instance(tmp_path / "club")
    with qtbot.waitSignal(instance.called) as call:
        assert instance.eventFilter(instance, QFileOpenEvent(str(tmp_path / "a.kvz")))
    assert call.args == [[tmp_path / "a.kvz"]]


def test_files_come_one_at_a_time_and_each_once(lifecycle, folder, until):
    files = [folder / "Kup.KVT", folder / "a.kvz", folder / "lost.kvz"]
    lifecycle.take(files)
    lifecycle.open()
    referee = lifecycle.referee()
    until(lambda: hasattr(referee.dialog, "who"))
    assert "Add the tournament in Kup.KVT to your archive?" in referee.reads()
    lifecycle.answer(files[:2])
    referee.click(referee.dialog.confirm, settle=False)
    until(lambda: referee.front.windowTitle() == "a.kvz")
    assert len(tournaments.listing(lifecycle.desk)) == 2 == referee.context.view.tournament_id
    referee.dialog.reject()
    until(lambda: referee.dialog is not None)
    assert "lost.kvz" in referee.reads()
    referee.dialog.reject()
    until(lambda: not lifecycle._errands._timer.isActive())
    assert referee.dialog is None and not referee.context.jobs


def test_a_file_waits_for_a_dialog_and_for_a_half_typed_result(lifecycle, folder, until):
    lifecycle.open()
    referee, strip = lifecycle.referee(), lifecycle.window.alerts.waiting
    referee.at_table(0, "312\n")
    referee.click(referee.window.side.preferences)
    preferences = referee.dialog
    lifecycle.answer([folder / "a.kvz"])
    until(strip.isVisible)
    assert referee.dialog is preferences
    referee.press("Esc")
    until(lambda: "not entered yet: Round 1" in strip.text.text())
    assert referee.dialog is None and "a.kvz" in strip.text.text()
    referee.at_table(0, "312\n298\n")
    until(lambda: referee.front.windowTitle() == "a.kvz")
    assert referee.pairing(0).result.first == 312 and not strip.isVisible()


def test_an_archive_is_offered_for_a_restore_and_is_not_taken_for_text(
    lifecycle, folder, until, capsys
):
    old = (folder.parent / "theirs").rename(folder / "stara.kvizovka")
    lifecycle.open()
    referee = lifecycle.referee()
    lifecycle.answer([old])
    until(lambda: referee.dialog is not None)
    assert "stara.kvizovka\nThe backup holds: Kup, round 1." in referee.reads()
    referee.dialog.reject()
    assert main(["--db", str(lifecycle.path), "--lang", "en", "register", str(old)]) == 1
    assert "stara.kvizovka: This is an archive or a backup." in capsys.readouterr().err
