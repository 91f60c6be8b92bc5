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
    print(json.dumps([painted[0], time.time(), peak / 1000]), flush=True)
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
    megabytes: float


def once(code):
    begun = time.time()
    painted, usable, megabytes = json.loads(
        subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    )
    return Start((painted - begun) * 1000, (usable - begun) * 1000, megabytes)


def started(archives, others=(), runs=9):
    """Medians, with the candidates taking turns so that a busy moment hits them alike."""
    for package in ("forms", "lexicon", "referee", "reports"):
        compileall.compile_dir(ROOT / package, quiet=1)
    codes = {name: PROBE + OURS.format(path=str(path)) for name, path in archives.items()} | dict(
        others
    )
    turns = [{name: once(code) for name, code in codes.items()} for _ in range(runs)]
    return {
        name: Start(*map(median, zip(*(turn[name] for turn in turns), strict=True)))
        for name in codes
    }


def main():
    with scratch_desk() as desk:
        demo.add(desk, "Demo")
        baselines = {
            "bare": PROBE + BARE,
            "sqlmodel": PROBE + "import sqlmodel\n" + BARE,
            # Quicker, as PySide inspects only the modules imported after it.
            "sqlmodel first": "import sqlmodel\n" + PROBE + BARE,
        }
        times = started({"ours": desk.path}, baselines, runs=15)
    ours, bare, with_sqlmodel, sqlmodel_first = times.values()
    report(
        "First paint", ours.painted / bare.painted, "times", 2, f"bare window {bare.painted:.0f} ms"
    )
    report(
        "Usable, with the demo open",
        ours.usable / with_sqlmodel.usable,
        "times",
        1.4,
        f"bare window with sqlmodel {with_sqlmodel.usable:.0f} ms",
    )
    report(
        "The same, against the quicker order of imports",
        ours.usable / sqlmodel_first.usable,
        "times",
        1.4,
        f"sqlmodel imported before PySide6 {sqlmodel_first.usable:.0f} ms",
    )
    report(
        "Memory, with the demo open",
        ours.megabytes,
        "MB",
        160,
        f"bare window with sqlmodel {with_sqlmodel.megabytes:.0f} MB",
    )


if __name__ == "__main__":
    main()
