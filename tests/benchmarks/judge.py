"""The judge's accuracy, speed and memory: `python -m tests.benchmarks.judge`."""

import json
import platform
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from lexicon.alphabet import ForeignLetter, spell, split
from lexicon.compiled import BUNDLED
from lexicon.judge import Judge, version
from tests.lexicon.accuracy import figures, held_out, labelled
from tests.support import ROOT, SHARED

# Run in a new process. It reads resident memory from Linux's /proc, and shows none elsewhere.
OPENING = """
import json, os, sys, time
from pathlib import Path
def memory():
    status = Path("/proc/self/statm")
    if not status.exists():
        return float("nan")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
before, started = memory(), time.perf_counter()
{opening}
took = time.perf_counter() - started
for line in sys.stdin:
    ask(line.strip())
print(json.dumps([took * 1000, memory() - before]))
"""
THE_JUDGE = "from lexicon.judge import Judge; ask = Judge().judge_text; ask('kuća')"
A_SET = "ask = set(Path(sys.argv[1]).read_text('utf-8').split()).__contains__"


def accuracy(rows, judge):
    halves = ([r for r in rows if not held_out(r)], [r for r in rows if held_out(r)], rows)
    print(f"{'Per cent':36}{'tuned on':>10}{'held out':>10}{'all':>8}{'rows':>8}  target")
    for tuned, unseen, whole in zip(*(figures(half, judge) for half in halves), strict=True):
        target = f">= {whole.least}" if whole.least else f"<= {whole.most}" * (whole.most < 100)
        print(
            f"{whole.name:36}{tuned.percent:10.2f}{unseen.percent:10.2f}{whole.percent:8.2f}"
            f"{whole.rows:8}  {target}{'' if whole.met else ' MISSED'}"
        )


def opening(code, words, *arguments):
    command = [sys.executable, "-X", "utf8", "-c", OPENING.format(opening=code), *arguments]
    typed = "\n".join(map(spell, words)).encode()
    runs = [json.loads(subprocess.check_output(command, input=typed, cwd=ROOT)) for _ in range(3)]
    return f"{median(run[0] for run in runs):.0f} ms, +{median(run[1] for run in runs):.0f} MB"


def each(action, items):
    times = []
    for item in items:
        started = time.perf_counter()
        action(item)
        times.append((time.perf_counter() - started) * 1000)
    times.sort()
    return f"median {median(times):.4f} ms, 99th percentile {times[len(times) * 99 // 100]:.4f} ms"


def speed(words, judge):
    playable = [spell(word) for word in judge.all_playable()]
    print(f"\n{len(playable):,} playable words. The baseline is a Python set of those alone.")
    with TemporaryDirectory() as folder:
        plain = Path(folder, "playable.txt")
        plain.write_text("\n".join(playable), "utf-8")
        print("Import and open; memory after every word (targets 100 ms, 40 MB)")
        print("  judge:   ", opening(THE_JUDGE, words))
        print("  baseline:", opening(A_SET, words, plain))
    known = set(playable)
    print("A verdict (target 1 ms)")
    print("  judge:   ", each(judge.judge, words))
    print("  baseline:", each(lambda word: spell(word) in known, words))
    unknown = [found for found in map(judge.judge, words) if not found.known]
    print("Neighbours of an unknown word:", each(lambda found: found.neighbours, unknown))
    racks = [split(rack, "?") for rack in ("AEIONRST??", "AAIOKPRV??", "AEIOLMNT??")]
    print("Anagrams of ten tiles, two of them jokers:", each(judge.anagrams, racks))
    patterns = [split(pattern, "?") for pattern in ("TRA?A", "??????", "???????OST")]
    print("Patterns:", each(judge.matches, patterns))


def tiles_of(rows):
    for row in rows:
        try:
            yield split(row["word"])
        except ForeignLetter:
            continue


def main():
    if not SHARED.is_dir():
        sys.exit("the outside test data (../shared/data) is not here")
    print(f"Dictionary {version()}, {BUNDLED.stat().st_size / 1e6:.1f} MB;", end=" ")
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    rows, judge = labelled(SHARED), Judge()
    accuracy(rows, judge)
    speed(list(tiles_of(rows)), judge)


if __name__ == "__main__":
    main()
