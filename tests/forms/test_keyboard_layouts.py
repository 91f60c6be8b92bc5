"""Keys as X sends them on the Serbian Cyrillic layout, with no Latin layout installed."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from forms.window.widgets.keys import LatinShortcuts
from referee.desk import rounds
from tests.support import new_tournament, record

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def referee(qapp, sit_down, desk):
    shortcuts = LatinShortcuts(qapp)
    rounds.pair(desk, new_tournament(desk))
    record(desk, 1, "1 play 9E TRAVA")
    yield sit_down()
    shortcuts.setParent(None)
    shortcuts.deleteLater()


def strike(window, letter, held=CTRL):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), held, letter)
    QApplication.sendEvent(window.windowHandle(), event)


def test_ctrl_with_a_cyrillic_letter_is_the_latin_shortcut(referee, desk):
    def moves_after(letter, held=CTRL):
        strike(referee.front, letter, held)
        referee.settle()
        return len(desk.table(1).game.turns)

    assert moves_after("о") == 1 and referee.page.game_in_view == 1
    assert [moves_after(letter) for letter in "зжзѕ"] == [0, 1, 0, 1]
    assert [moves_after("з"), moves_after("з", CTRL | Qt.KeyboardModifier.ShiftModifier)] == [0, 1]
    assert moves_after("б") == 0
    referee.type("кућа")
    for letter in "ацвв":
        strike(referee.front, letter)
    assert referee.page.board.entry.line.text() == "КУЋАКУЋА"


def test_a_dialog_has_them_too_and_altgr_is_left_alone(referee, desk):
    strike(referee.front, "з", CTRL | Qt.KeyboardModifier.AltModifier)
    assert len(desk.table(1).game.turns) == 1
    referee.press("Ctrl+O", "F2", "F7")
    assert len(desk.table(1).game.penalties) == 1
    strike(referee.dialog, "з")
    assert not desk.table(1).game.penalties


@pytest.mark.parametrize("letter", "bб")
def test_the_halls_b_hides_the_board(referee, letter):
    referee.context.navigation.hall.emit()
    hall = referee.window.hall
    assert hall.slides[-1].game_id == 1
    strike(hall, letter, Qt.KeyboardModifier.NoModifier)
    assert not any(slide.game_id for slide in hall.slides)
    hall.close()
