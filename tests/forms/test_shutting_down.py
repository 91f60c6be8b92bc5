"""The system ends the program with its window open."""

import subprocess
import sys

from PySide6.QtWidgets import QApplication, QWidget

from referee.desk import recovery
from referee.desk.desk import Desk
from tests.support import ROOT, new_game


def closing_backups(archive):
    return [each for each in recovery.available(archive) if each.occasion == "close"]


def test_the_end_keeps_the_clocks_and_a_typed_result_and_asks_nothing(lifecycle, time, qtbot):
    lifecycle.open()
    referee = lifecycle.referee()
    referee.press("F4")
    referee.wait(7)
    referee.at_table(1, "312\n298")
    # The referee has gone to the Start menu, so no field loses the focus at the end.
    (other := QWidget()).show()
    other.activateWindow()
    qtbot.waitUntil(other.isActiveWindow)
    assert not referee.pairing(1).result
    lifecycle.end()
    lifecycle.end()
    other.close()
    assert not any(each.isVisible() for each in QApplication.topLevelWidgets())
    (backup,) = closing_backups(lifecycle.path)
    with Desk(backup.path, time) as kept, Desk(lifecycle.path, time) as desk:
        assert kept.tournament(1).pairings[1].result.second == 298
        assert desk.clocks.reading(1, 1) == 2093
    lifecycle.window = None


def test_the_closing_backup_is_made_though_the_event_loop_never_returns(desk):
    new_game(desk)
    desk.close()
    code = f"""
import os, signal, sys, sqlmodel
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from forms.cli.main import main
from referee.desk import preferences
def end():
    app = QApplication.instance()
    (window,) = [each for each in app.topLevelWidgets() if each.inherits("QMainWindow")]
    preferences.put(window.desk, preferences.Preference.CLUB, "The last step")
    app.aboutToQuit.connect(lambda: os._exit(0))
    if sys.platform == "win32":
        app.exit()
    elif callable(signal.getsignal(signal.SIGTERM)):
        signal.raise_signal(signal.SIGHUP)
    else:
        os._exit(1)
run = QApplication.exec
QApplication.exec = lambda app: QTimer.singleShot(0, end) or run()
if sys.platform != "win32":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
sys.exit(main(["--db", {str(desk.path)!r}]))
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=300)
    (backup,) = closing_backups(desk.path)
    assert b"The last step" in backup.path.read_bytes()
