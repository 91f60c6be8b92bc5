"""Typing games on the board while ten tables' clocks run."""

import gc
import random
import sqlite3
import time
from contextlib import closing
from functools import partial

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from forms.typed_move import write_move
from lexicon.alphabet import Script
from referee.desk import demo, rounds
from referee.game.rules import RuleSet
from tests.benchmarks.figures import application, milliseconds, percentile, report, scratch_desk
from tests.forms.referee import ROOMY, Referee, send_character
from tests.support import announced, new_tournament


def idle_share(seconds=6):
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()
    return 100 * (time.process_time() - start) / seconds


def key(character):
    """Until nothing is left to do, as a new layout is painted only in the loop's next turn."""
    send_character(character)
    while application().eventDispatcher().processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
        pass


def moves_shown(window):
    (moves,) = [each for each in window.findChildren(QTableView) if each.isVisible()]
    return moves.model().rowCount()


def bare_commit(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as bare:
        bare.execute("CREATE TABLE t (x)")
        insert = partial(bare.execute, "INSERT INTO t VALUES (1)")
        return percentile([milliseconds(insert) for _ in range(60)])


def main():
    application()
    bare = QLineEdit()
    bare.show()
    bare.activateWindow()
    assert QTest.qWaitForWindowActive(bare)
    bare_idle = idle_share(2)
    bare_key = percentile([milliseconds(partial(key, "a")) for _ in range(60)])
    bare.close()
    with scratch_desk() as desk:
        rounds.pair(desk, new_tournament(desk, 20))
        referee = Referee(desk, size=ROOMY)
        gc.freeze()  # As the program does once its window is open.
        for _table in range(10):
            referee.press("Ctrl+O", "F4", "Alt+Left", "Down")
        keys, entered = [], []
        for table in range(1, 7):
            referee.press("Ctrl+O")
            turns = demo.play(RuleSet(), random.Random(table)).turns
            moves = [announced(turn) for turn in turns if not turn.withdrawn][:-1]
            for count, move in enumerate(moves, 1):
                text = write_move(move, Script.LATIN)
                if table > 4:
                    # The bare word first, which searches the board on every key.
                    keys += [milliseconds(partial(key, c)) for c in text.split()[-2:][0]]
                    referee.press("Esc")
                keys += [milliseconds(partial(key, c)) for c in text]
                entered.append(milliseconds(partial(key, "\r")))
                assert moves_shown(referee.window) == count
            referee.press("Alt+Left", "Down")
        report(
            "Keystroke to repaint, 95th percentile",
            percentile(keys),
            "ms",
            16,
            f"bare field {bare_key:.2g} ms",
        )
        commit = bare_commit(desk.path.with_name("bare"))
        report(
            "Enter to the repainted move, 95th percentile",
            percentile(entered),
            "ms",
            33,
            f"bare commit {commit:.2g} ms; bare field {bare_key:.2g} ms",
        )
        for page, shortcut in (("game", "Ctrl+O"), ("round's", "Ctrl+2")):
            referee.press(shortcut)
            report(
                f"Idle on the {page} page",
                idle_share(),
                "% of a core",
                5,
                f"bare field {bare_idle:.2g} %",
            )
        referee.close()


if __name__ == "__main__":
    main()
