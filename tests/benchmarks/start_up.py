"""From starting Python to a window that answers a key, and from there to the first challenge."""

import compileall
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from referee.desk import demo, rounds
from tests.benchmarks.figures import report, scratch_desk
from tests.support import ROOT

PAUSE = 1  # Seconds from the usable window to the first F2.
OURS = "from forms.cli.main import main; main(['--db', {path!r}])"
QT = "from PySide6 import QtGui, QtWidgets as W\n"
SQLMODEL = "import sqlmodel\n"
BARE = """
app = W.QApplication([])
def filled(widget):
    layout = W.QVBoxLayout(widget)
    for kind in (W.QLabel, W.QLineEdit, W.QLineEdit):
        layout.addWidget(kind("Kvizovka"))
    return widget
window = W.QMainWindow()
window.setCentralWidget(filled(W.QWidget()))
def ask():
    dialog = filled(W.QDialog(window))
    dialog.resize(860, 560)
    dialog.open()
QtGui.QShortcut(QtGui.QKeySequence("F2"), window).activated.connect(ask)
window.resize(1320, 720)
window.show()
app.exec()
"""


class Start(NamedTuple):
    usable: float
    first_challenge: float
    megabytes: float


def probed(code, name="", pause=None):
    return f"from tests.benchmarks.probe import Probe; Probe({name!r}, {pause})\n{code}"


def once(code):
    begun = time.time()
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    usable, waited, megabytes = map(float, output.split())
    return Start((usable - begun) * 1000, waited * 1000, megabytes)


def in_turns(codes, runs=21):
    """Each candidate's runs. They take turns, so that a busy moment hits them alike."""
    for package in ("forms", "lexicon", "referee", "reports", "tests/benchmarks"):
        compileall.compile_dir(ROOT / package, quiet=1)
    return list(zip(*([once(code) for code in codes] for _ in range(runs)), strict=True))


def started(archives):
    codes = [probed(OURS.format(path=str(path))) for path in archives.values()]
    return dict(zip(archives, in_turns(codes), strict=True))


def usual(runs):
    return Start(*map(median, zip(*runs, strict=True)))


def ratio(runs, baseline, figure):
    """The median of each turn's own ratio."""
    return median(
        getattr(a, figure) / getattr(b, figure) for a, b in zip(runs, baseline, strict=True)
    )


def main():
    with scratch_desk() as desk:
        tournament_id = demo.add(desk, "Demo")
        rounds.pair(desk, tournament_id)
        tournament = desk.tournament(tournament_id)
        name = tournament.names[tournament.tables(tournament.paired)[0].first]
        program = OURS.format(path=str(desk.path))
        ours, first, hasty, last = in_turns(
            [
                probed(program, name, PAUSE),
                # The order matters, as PySide inspects each module imported after it.
                probed(SQLMODEL + QT + BARE, pause=PAUSE),
                probed(program, name, 0),
                probed(QT + SQLMODEL + BARE, pause=0),
            ]
        )
    bare, other = sorted((first, last), key=lambda runs: usual(runs).usable)
    report(
        "Usable: the round painted, and a key answered",
        ratio(ours, bare, "usable"),
        "times",
        1.6,
        f"ours {usual(ours).usable:.0f} ms; a bare window with sqlmodel "
        f"{usual(bare).usable:.0f} ms ({usual(other).usable:.0f} ms in the slower import order)",
    )
    for when, runs, target, baseline in (
        (f"{PAUSE} s after usable", ours, 100, first),
        ("at the moment of usable", hasty, None, last),
    ):
        report(
            f"The first F2 to the painted challenge, {when}",
            usual(runs).first_challenge,
            "ms",
            target,
            f"a bare dialog {usual(baseline).first_challenge:.0f} ms",
        )
    baseline = f"a bare window with sqlmodel {usual(bare).megabytes:.0f} MB"
    report(
        "Peak memory, with the demo open and after F2", usual(ours).megabytes, "MB", 160, baseline
    )


if __name__ == "__main__":
    main()
