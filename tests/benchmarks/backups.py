"""How long a backup stalls the window, and how long it takes to be whole, beside a plain one."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from referee.desk import preferences, recovery
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from tests.benchmarks.figures import application, report


def on_the_spot(desk, folders):
    """Compacted into each folder in turn, in the window's own thread."""
    with closing(sqlite3.connect(desk.path)) as connection:
        for folder in folders:
            (copy := folder / "plain").unlink(missing_ok=True)
            connection.execute("VACUUM INTO ?", [str(copy)])
            with copy.open("r+b") as file:
                os.fsync(file.fileno())


def watched(desk, work):
    """The longest gap between two turns of the event loop, and the time until all is written."""
    app, turns = application(), [time.perf_counter()]
    work()
    while len(turns) == 1 or recovery.under_way(desk):
        app.processEvents()
        desk.tick()
        turns.append(time.perf_counter())
        time.sleep(0.002)
    return 1000 * max(b - a for a, b in pairwise(turns)), 1000 * (turns[-1] - turns[0])


def measure(archive):
    from tests.forms.referee import Referee

    application()
    with tempfile.TemporaryDirectory() as name:
        (second := Path(name) / "second").mkdir()
        with Desk(Path(shutil.copy(archive, name)), alone=True) as desk:
            preferences.put(desk, Preference.BACKUP_FOLDER, str(second))
            referee = Referee(desk)
            ways = (
                partial(desk.back_up, "by-hand"),
                partial(on_the_spot, desk, [Path(name), second]),
            )
            ours, plain = zip(
                *([watched(desk, way) for way in ways] for _ in range(5)), strict=True
            )
            assert not desk.warnings and len(recovery.beside(desk.path)) == 5
            referee.close()
    for index, figure in enumerate(("the window's longest stall", "until both copies are whole")):
        took, beside = (median(run[index] for run in runs) for runs in (ours, plain))
        baseline = f"in the window's thread {beside:.0f} ms"
        report(f"A backup of that archive: {figure}", took, "ms", None, baseline)
