"""Kills the window at random moments of a live game, and checks what the archive kept.

python -m tests.benchmarks.kill [RUNS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from referee.desk import demo, organising, rounds
from referee.desk.desk import Desk
from referee.desk.time_source import TimeSource
from referee.game.events import Move, Pass
from referee.game.rules import RuleSet
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details
from tests.support import ROOT, announced, people

MOVES = 99


class Outcome(NamedTuple):
    acknowledged: int
    lost_events: int
    lost_milliseconds: int
    mid_commit: bool


def moves(seed, typed=False):
    turns = [t for t in demo.play(RuleSet(), random.Random(seed)).turns if not t.withdrawn]
    words = [announced(turn) if typed else turn.move for turn in turns]
    passes = [Pass(1 + index % 2) for index in range(len(words), 2 * MOVES - 1)]
    return [replace(move, clock=None) for move in words] + passes


def live_game(path, seed):
    """The victim. It prints a line once a move is on the screen."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from forms.typed_move import write_move
    from tests.forms.referee import Referee

    app, lots, waiting = QApplication([]), random.Random(seed), moves(seed, typed=True)
    referee = Referee(Desk(path))
    referee.press("Ctrl+O", "F4")
    clocks = referee.context.desk.clocks
    used = 2 * 35 * 60_000 - clocks.left(1, 1) - clocks.left(1, 2)
    print(referee.desk.time.ticks() - used, flush=True)

    def play():
        line = referee.page.board.entry.line
        line.setText(write_move(waiting.pop(0), referee.context.view.script))
        referee.type("\n")
        print(len(referee.page.board.moves.cells), flush=True)
        if waiting:
            # A long think leaves the clock to the heartbeat alone.
            QTimer.singleShot(5000 if seed % 3 == 0 and lots.random() < 0.4 else 0, play)

    QTimer.singleShot(0, play)
    app.exec()


def kill_once(seed):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "club"
        with Desk(path) as desk:
            organising.create(desk, Details("Kup"), Settings(), RuleSet(moves=MOVES), people(2))
            rounds.pair(desk, 1)
        with subprocess.Popen(
            [sys.executable, "-m", "tests.benchmarks.kill", str(path), str(seed)],
            cwd=ROOT,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as victim:
            started = int(victim.stdout.readline())
            time.sleep(random.Random(seed).uniform(0, 4 if seed % 3 == 0 else 1.5))
            assert victim.poll() is None
            victim.kill()
            ran = TimeSource().ticks() - started
            acknowledged = max(map(int, victim.stdout.read().split()), default=0)
        mid_commit = path.with_name("club-journal").exists()
        with Desk(path) as desk:
            assert desk.archive.connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            kept = [e for e in desk.table(1).game.events if isinstance(e, Move)]
            assert [replace(move, clock=None) for move in kept] == moves(seed)[: len(kept)]
            clocks = desk.clocks
            used = 2 * 35 * 60_000 - clocks.left(1, 1) - clocks.left(1, 2)
        return Outcome(acknowledged, max(acknowledged - len(kept), 0), abs(ran - used), mid_commit)


def main(runs=200):
    with ProcessPoolExecutor(2) as pool:
        outcomes = list(pool.map(kill_once, range(runs)))
    print(f"kills: {runs}, of which inside a commit: {sum(o.mid_commit for o in outcomes)}")
    print(f"archives that opened whole: {len(outcomes)}")
    print(f"acknowledged moves: {sum(o.acknowledged for o in outcomes)}")
    print(f"lost moves: {sum(o.lost_events for o in outcomes)} (target 0)")
    print(f"most clock lost: {max(o.lost_milliseconds for o in outcomes)} ms (target 2000)")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        live_game(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main(*map(int, sys.argv[1:]))
