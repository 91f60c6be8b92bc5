"""Importing a large dictionary beside running clocks, and advice through three dictionaries."""

import json
import struct
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise
from multiprocessing import active_children
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from forms.window.challenge.list_loader import ListLoader
from lexicon.alphabet import Script, spell
from lexicon.control import Kind
from lexicon.judge import Judge
from referee.desk import dictionaries, rounds, timing
from reports.language.advice_text import advice_text
from tests.benchmarks.figures import application, milliseconds, percentile, report, scratch_desk
from tests.forms.referee import Referee
from tests.lexicon.words import words_of
from tests.support import ROOT, load_list, new_tournament

ENTRIES = 200_000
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
    from tests.forms.referee import Referee
    from forms.window.shell.warm_up import warm_up
    application()
    referee = Referee(desk)
    warm_up(referee.context)
    QTest.qWait(1000)
started = time.perf_counter()
advice = dictionaries.stack(desk, 1).advise(split(sys.argv[2]))
print(json.dumps([(time.perf_counter() - started) * 1000, len(advice.meanings)]))
"""


def articles(words, lots):
    """Each has a meaning of about 150 characters, in Cyrillic, which takes the most room."""
    small = [spell(word, Script.CYRILLIC).lower() for word in words]
    return [(word, " ".join(lots.choices(small, k=13))) for word in small]


def as_text(path, entries):
    path.write_text("".join(f"{word} ж. – {meaning}\n" for word, meaning in entries), "utf-8")


def as_dsl(path, entries):
    body = "".join(f"{word}\n\t[m1][p]ж.[/p] {meaning}[/m]\n" for word, meaning in entries)
    path.write_text('#NAME "DSL"\n\n' + body, "utf-16")


def as_stardict(path, entries):
    index, texts, offset = [], [], 0
    for word, meaning in sorted(entries):
        texts.append(f"ж. {meaning}".encode())
        index.append(word.encode() + b"\0" + struct.pack(">II", offset, len(texts[-1])))
        offset += len(texts[-1])
    path.with_suffix(".idx").write_bytes(b"".join(index))
    path.with_suffix(".dict").write_bytes(b"".join(texts))
    path.write_text(
        f"StarDict's dict ifo file\nversion=2.4.2\nbookname=StarDict\nwordcount={len(entries)}\n"
        f"idxfilesize={sum(map(len, index))}\nsametypesequence=m\n"
    )


def write_files(folder):
    """In a process of its own, so that the window's memory is not that of the test data."""
    lots = Random(0)
    playable = list(words_of(Judge().playable))
    words = lots.sample(playable, ENTRIES)
    # Each has other meanings, or the archive would have its entries already.
    for name, write in (("a.txt", as_text), ("b.dsl", as_dsl), ("c.ifo", as_stardict)):
        write(folder / name, articles(words, lots))
    forms = (spell(word) + end for word in words for end in ("", "M", "MA"))
    (folder / "forms.txt").write_text("\n".join(forms).lower(), "utf-8")
    (folder / "banned.txt").write_text("\n".join(map(spell, playable[::10])), "utf-8")
    asked = [(*word[:-1], *end) for word in words[:500] for end in (word[-1:], "E", "OM", "ŽŽ")]
    (folder / "asked.json").write_text(json.dumps(asked))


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
    assert dictionaries.size(referee.desk, loaded) > 0.99 * ENTRIES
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
        subprocess.run([sys.executable, "-m", __spec__.name, folder], check=True, cwd=ROOT)
        rounds.pair(desk, new_tournament(desk, 20))
        for game in desk.tournament(1).open_games:
            timing.start(desk, game.game_id)
        referee = Referee(desk)
        referee.press("Ctrl+3")
        for name, file in (("DSL", "b.dsl"), ("StarDict", "c.ifo"), ("text", "a.txt")):
            dictionaries.choose(desk, 1, dictionaries.USUAL)
            took, memory, stall = watched_import(referee, folder / file)
            size = sum(each.stat().st_size for each in folder.glob(f"{file[0]}.*")) / 1e6
            stalled = f"{size:.0f} MB on disk; the window's longest stall {stall:.0f} ms"
            report(f"Importing 200,000 entries, {name}", took, "s", 20, stalled)
            report("Its process's peak memory", memory, "MB", 300, f"the window {peak():.0f} MB")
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
    if sys.argv[1:]:
        write_files(Path(sys.argv[1]))
    else:
        main()
