import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from forms.window.shell import qt_words
from forms.window.shell.lifecycle import Lifecycle
from reports.language import set_language
from tests.forms.referee import LAPTOP, Referee
from tests.support import new_game


@pytest.fixture
def sit_down(qtbot, desk):
    """Opens the window on the archive as it then is."""
    opened = []

    def sit_down(other=None):
        while opened:
            opened.pop().close()
        opened.append(Referee(other or desk))
        return opened[0]

    yield sit_down
    for referee in opened:
        referee.close()


@pytest.fixture
def choose_file(monkeypatch):
    """Stands in for the system's file dialogs."""

    def choose(path, *more):
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *arguments: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *arguments: str(path))
        several = [str(each) for each in (path, *more)]
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *arguments: (several, ""))
        return path

    return choose


@pytest.fixture
def lifecycle(qapp, desk, time, monkeypatch):
    """A run of the program on a paired round, not yet opened."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    new_game(desk)
    desk.close()
    made = Lifecycle(qapp, desk.path, None, time)

    def referee(size=LAPTOP):
        # The tests' screen is smaller than any laptop's, so the window must not fill it.
        made.window.showNormal()
        qapp.processEvents()
        return Referee(made.desk, made.window, size)

    made.referee = referee
    yield made
    if made.window:
        Referee(made.desk, made.window).close()
    made.close()
    set_language("en")
    qt_words.install(qapp)


@pytest.fixture
def until(qtbot):
    """Waits for a condition, for as long as a busy machine may need to start a process."""
    return lambda condition: qtbot.waitUntil(condition, timeout=300_000)
