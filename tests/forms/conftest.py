import pytest
from PySide6.QtWidgets import QFileDialog

from tests.forms.referee import Referee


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
