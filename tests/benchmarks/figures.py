"""Timing, and printing a figure beside its target and its baseline."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from referee.desk.desk import Desk


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def typical(work, runs=5):
    return median(milliseconds(work) for _ in range(runs))


def percentile(values, share=0.95):
    return sorted(values)[int(share * (len(values) - 1))]


def megabytes():
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else ["VmRSS: 0"]
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1000


def report(name, value, unit, target, baseline, *, at_least=False):
    met = target is None or (value >= target if at_least else value <= target)
    bound = "none" if target is None else f"{'≥' if at_least else '≤'} {target:g}"
    shown = float(f"{value:.3g}")
    print(
        f"| {name} | {shown:g} {unit}{'' if met else ' MISSED'} | {bound} | {baseline} |",
        flush=True,
    )


@contextmanager
def scratch_desk():
    with tempfile.TemporaryDirectory() as folder, Desk(Path(folder) / "club") as desk:
        yield desk


def application():
    from PySide6.QtWidgets import QApplication

    return QApplication.instance() or QApplication([])
