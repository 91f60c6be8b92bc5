"""Typing games on the board while ten tables' clocks run."""

import gc
import random
import sqlite3
import time
from contextlib import closing
from functools import partial

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from forms.typed_move import write_move
from referee.desk import demo, rounds, timing
from referee.game.rules import RuleSet
from tests.benchmarks.figures import application, milliseconds, percentile, report, scratch_desk
from tests.forms.referee import Referee, send_character
from tests.support import new_tournament


def idle_share(seconds=6):
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()
    return 100 * (time.process_time() - start) / seconds


def key(character):
    send_character(character)
    application().processEvents()


def bare_commit(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as bare:
        bare.execute("CREATE TABLE t (x)")
        insert = partial(bare.execute, "INSERT INTO t VALUES (1)")
        return percentile([milliseconds(insert) for _ in range(60)])


def main():
    app = application()
    bare = QLineEdit()
    bare.show()
    bare.activateWindow()
    assert QTest.qWaitForWindowActive(bare)
    bare_idle = idle_share(2)
    bare_key = percentile([milliseconds(partial(key, "a")) for _ in range(60)])
    bare.close()
    with scratch_desk() as desk:
        rounds.pair(desk, new_tournament(desk, 20))
        referee = Referee(desk)
        gc.freeze()  # As the program does once its window is open.
        for game_id in range(1, 11):
            timing.start(referee.desk, game_id)
        keys, commits, shown = [], [], []
        for game_id in range(1, 7):
            referee.window.show_game(game_id)
            referee.settle()
            turns = demo.play(RuleSet(), random.Random(game_id)).turns
            for move in [turn.move for turn in turns if not turn.withdrawn][:-1]:
                text = write_move(move, referee.context.view.script)
                if game_id > 4:
                    # The bare word first, which searches the board on every key.
                    keys += [milliseconds(partial(key, c)) for c in text.split()[-1]]
                    referee.page.board.entry.line.clear()
                    app.processEvents()
                keys += [milliseconds(partial(key, c)) for c in text]
                commits.append(milliseconds(partial(send_character, "\r")))
                shown.append(commits[-1] + milliseconds(app.processEvents))
            assert len(referee.context.desk.table(game_id).game.turns) == 19
        report(
            "Keystroke to repaint, 95th percentile",
            percentile(keys),
            "ms",
            16,
            f"bare field {bare_key:.2g} ms",
        )
        commit = bare_commit(desk.path.with_name("bare"))
        report(
            "Enter to a committed move, 95th percentile",
            percentile(commits),
            "ms",
            30,
            f"bare commit {commit:.2g} ms; ours with the repaint {percentile(shown):.0f} ms",
        )
        for page in ("game", "tables"):
            referee.window.show_page(page)
            referee.settle()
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
