"""Importing a large dictionary beside running clocks, and advice through three dictionaries.

It is a package, since a worker process would load any other main module again, with Qt in it.
"""

import json
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise
from multiprocessing import active_children
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from forms.window.challenge.list_loader import ListLoader
from lexicon.alphabet import Script, spell
from lexicon.control import Kind
from lexicon.judge import Judge
from referee.desk import dictionaries, rounds, timing
from reports.language.advice_text import advice_text
from tests.benchmarks.dictionaries import files
from tests.benchmarks.figures import application, milliseconds, percentile, report, scratch_desk
from tests.forms.referee import ROOMY, Referee
from tests.support import ROOT, load_list, new_tournament

# Run in a new process. With a window, the word is asked a second after the start, as by F2.
FIRST_ADVICE = """
import json, sys, time
from pathlib import Path
from lexicon.alphabet import split
from referee.desk import dictionaries
from referee.desk.desk import Desk
desk = Desk(Path(sys.argv[1]))
desk.tournament(1)
if sys.argv[3] == "window":
    from PySide6.QtTest import QTest
    from tests.benchmarks.figures import application
    from tests.forms.referee import ROOMY, Referee
    from forms.window.shell.warm_up import warm_up
    application()
    referee = Referee(desk, size=ROOMY)
    warm_up(referee.context)
    QTest.qWait(1000)
started = time.perf_counter()
advice = dictionaries.stack(desk, 1).advise(split(sys.argv[2]))
print(json.dumps([(time.perf_counter() - started) * 1000, len(advice.meanings)]))
"""


def peak(pid="self"):
    """In MB, from Linux's /proc."""
    try:
        status = Path(f"/proc/{pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) * 1024 / 1e6 for line in status if "VmHWM" in line)
    except (OSError, StopIteration):
        return 0


def watched_import(referee, path):
    """The seconds that it takes, the worker's peak memory, and the window's longest stall."""
    loader, loop, beats, peaks = ListLoader.of(referee.context), QEventLoop(), [], [0]
    timer = QTimer(interval=5)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.timeout.connect(lambda: peaks.extend(peak(each.pid) for each in active_children()))
    timer.start()
    started = time.perf_counter()
    loader.load(1, path, Kind.HEADWORDS, False, "Rečnik")
    loader.job.ended.connect(loop.quit)
    loop.exec()
    took = time.perf_counter() - started
    timer.stop()
    (loaded,) = [each for each in dictionaries.chosen(referee.desk, 1) if each.title == "Rečnik"]
    assert dictionaries.size(referee.desk, loaded) > 0.99 * files.ENTRIES
    return took, max(peaks), 1000 * max(later - first for first, later in pairwise(beats))


def first_advice(desk, word, where):
    command = [sys.executable, "-X", "utf8", "-c", FIRST_ADVICE, desk.path, spell(word), where]
    runs = [json.loads(subprocess.check_output(command, cwd=ROOT)) for _ in range(5)]
    assert all(meanings for _, meanings in runs)
    return median(took for took, _ in runs)


def main():
    application()
    with scratch_desk() as desk:
        folder = desk.path.parent
        # In a process of its own, so that the memory of the test data is not the window's.
        subprocess.run([sys.executable, "-m", files.__name__, folder], check=True, cwd=ROOT)
        rounds.pair(desk, new_tournament(desk, 20))
        for game in desk.tournament(1).open_games:
            timing.start(desk, game.game_id)
        referee = Referee(desk, size=ROOMY)
        referee.press("Ctrl+2")
        for name, file in (("DSL", "b.dsl"), ("StarDict", "c.ifo"), ("text", "a.txt")):
            dictionaries.choose(desk, 1, dictionaries.USUAL)
            before = peak()
            took, memory, stall = watched_import(referee, folder / file)
            size = sum(each.stat().st_size for each in folder.glob(f"{file[0]}.*")) / 1e6
            stalled = f"{size:.0f} MB on disk; the window's longest stall {stall:.0f} ms"
            report(f"Importing 200,000 entries, {name}", took, "s", 20, stalled)
            grown = f"the window's own grows by {peak() - before:.0f} MB"
            report("Its process's peak memory", memory, "MB", 300, grown)
        referee.close()
        load_list(desk, 1, folder / "forms.txt", Kind.SPELLING)
        load_list(desk, 1, folder / "banned.txt", Kind.BANNED)
        asked = list(map(tuple, json.loads((folder / "asked.json").read_text())))

        def advise(word):
            return dictionaries.stack(desk, 1).advise(word)

        def timed(action):
            return percentile([milliseconds(partial(action, word)) for word in asked], 0.99)

        alone = f"the bundled judge alone {timed(Judge().judge):.2g} ms"
        report("Advice through three lists, 99th percentile", timed(advise), "ms", 5, alone)
        worded = timed(lambda word: advice_text(advise(word), Script.LATIN))
        report("The same, in words and with near words", worded, "ms", 5, alone)
        for name, where in (("in a window just started", "window"), ("in a new process", "bare")):
            report(f"The first advice {name}", first_advice(desk, asked[0], where), "ms", 5, alone)


if __name__ == "__main__":
    main()
