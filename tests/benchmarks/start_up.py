"""From starting Python to the window's first paint, and to a window that can be used."""

import compileall
import json
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from referee.desk import demo
from tests.benchmarks.figures import report, scratch_desk
from tests.support import ROOT

# Hooks in from outside: the first paint of any window, then the event loop's first idle turn.
PROBE = """
import json, os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
painted = []
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and not painted:
            painted.append(time.time())
            QApplication.instance().removeEventFilter(self)
        return False
def done():
    if not painted:
        return QTimer.singleShot(1, done)
    for window in QApplication.topLevelWidgets():
        window.repaint()
    status = "/proc/self/status"
    lines = open(status).read().splitlines() if os.path.exists(status) else ["VmHWM: 0"]
    peak = next(int(line.split()[1]) for line in lines if line.startswith("VmHWM"))
    usable = time.time()
    for window in QApplication.topLevelWidgets():
        if hasattr(window, "challenge"):
            window.challenge.click()
            QApplication.processEvents()
    print(json.dumps([painted[0], usable, time.time(), peak / 1000]), flush=True)
    os._exit(0)
class Probed(QApplication):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.installEventFilter(Watch(self))
    def exec(self):
        QTimer.singleShot(0, done)
        return super().exec()
import PySide6.QtWidgets
PySide6.QtWidgets.QApplication = Probed
"""
BARE = """
from PySide6.QtWidgets import QLabel
app = Probed([])
window = QLabel("Kvizovka")
window.resize(1320, 720)
window.show()
app.exec()
"""
OURS = "from forms.cli.main import main; main(['--db', {path!r}])"


class Start(NamedTuple):
    painted: float
    usable: float
    first_challenge: float
    megabytes: float


def once(code):
    begun = time.time()
    painted, usable, challenged, megabytes = json.loads(
        subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    )
    return Start(
        (painted - begun) * 1000, (usable - begun) * 1000, (challenged - usable) * 1000, megabytes
    )


def started(archives, others=(), runs=21):
    """Each candidate's runs. They take turns, so that a busy moment hits them alike."""
    for package in ("forms", "lexicon", "referee", "reports"):
        compileall.compile_dir(ROOT / package, quiet=1)
    codes = {name: PROBE + OURS.format(path=str(path)) for name, path in archives.items()}
    codes |= dict(others)
    turns = [{name: once(code) for name, code in codes.items()} for _ in range(runs)]
    return {name: [turn[name] for turn in turns] for name in codes}


def usual(runs):
    return Start(*map(median, zip(*runs, strict=True)))


def ratio(runs, baseline, figure):
    """The median of each turn's own ratio."""
    return median(
        getattr(a, figure) / getattr(b, figure) for a, b in zip(runs, baseline, strict=True)
    )


def main():
    with scratch_desk() as desk:
        demo.add(desk, "Demo")
        baselines = {
            # Quicker than the other order, as PySide inspects each module imported after it.
            "sqlmodel first": "import sqlmodel\n" + PROBE + BARE,
            "sqlmodel last": PROBE + "import sqlmodel\n" + BARE,
            "bare": PROBE + BARE,
        }
        ours, first, last, bare = started({"ours": desk.path}, baselines).values()
    for name, runs, figure, target, baseline in (
        ("First paint", bare, "painted", 2, "bare window"),
        ("Usable, with the demo open", first, "usable", 1.4, "sqlmodel, then a bare window"),
        ("The same, against the other order", last, "usable", 1.4, "PySide6, then sqlmodel"),
    ):
        took = f"{baseline} {getattr(usual(runs), figure):.0f} ms"
        report(name, ratio(ours, runs, figure), "times", target, took)
    report(
        "Opening the challenge desk for the first time",
        usual(ours).first_challenge,
        "ms",
        None,
        f"the start before it {usual(ours).usable:.0f} ms",
    )
    baseline = f"sqlmodel, then a bare window {usual(first).megabytes:.0f} MB"
    report("Memory, with the demo open", usual(ours).megabytes, "MB", 160, baseline)


if __name__ == "__main__":
    main()
