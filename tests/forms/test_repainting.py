"""Only what has changed is painted, and only once."""

import random

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from forms.window.game.move_list import MoveList
from forms.window.round import table_painter
from forms.window.widgets.board_view import BoardView, Picture
from lexicon.alphabet import Script
from referee.desk import demo, rounds, timing
from referee.game.game import Game
from referee.game.rules import RuleSet
from tests.support import new_tournament


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(event.rect())
        return False


def positions():
    game = demo.play(RuleSet(), random.Random(1))
    return [Game.replay(game.rules, game.events[:count]) for count in range(len(game.events) + 1)]


def settle():
    for _turn in range(5):
        QApplication.processEvents()


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    with qtbot.waitExposed(widget):
        widget.show()
    settle()
    return widget


def test_a_board_painted_in_parts_leaves_nothing_stale_on_the_screen(qtbot):
    board, games = shown(qtbot, BoardView()), positions()
    pictures = [Picture.of(game, Script.LATIN) for game in games + games[::-3]]
    for picture in [*pictures, pictures[9], Picture.of(games[9], Script.CYRILLIC)]:
        board.show_picture(picture)
        settle()
        on_screen = board.screen().grabWindow(board.winId()).toImage()
        assert on_screen == board.grab().toImage().convertToFormat(on_screen.format())


def test_a_move_paints_a_small_part_of_the_board(qtbot):
    board = shown(qtbot, BoardView())
    paints = Paints(board)
    board.show_picture(Picture.of(positions()[1], Script.LATIN))
    settle()
    (area,) = paints.areas
    assert area.width() * area.height() < board.width() * board.height() / 4


def test_a_move_paints_the_list_once_though_its_columns_change(qtbot):
    moves = MoveList()
    moves.resize(500, 700)
    moves.show_game(positions()[0], ("Ana", "Boris"), Script.LATIN)
    paints = Paints(shown(qtbot, moves).viewport())
    for game in positions()[1:12]:
        paints.areas.clear()
        moves.show_game(game, ("Ana", "Boris"), Script.LATIN)
        settle()
        assert len(paints.areas) == 1


def test_a_second_on_the_clocks_paints_only_their_lines(sit_down, desk, monkeypatch):
    rounds.pair(desk, new_tournament(desk, 10))
    for game_id in (2, 5):
        timing.start(desk, game_id)
    referee, painted = sit_down(), []
    referee.wait(1)
    referee.page.round.setFocus()
    settle()
    monkeypatch.setattr(
        table_painter, "paint_line", lambda _p, line, *_a, **_k: painted.append(line)
    )
    referee.wait(1)
    assert [(line.number, line.sides[0].clock) for line in painted] == [(2, "34:58"), (5, "34:58")]
