"""The judge's speed and memory."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from lexicon.alphabet import spell, split
from lexicon.judge import Judge
from tests.benchmarks.figures import milliseconds, percentile, report
from tests.lexicon.words import words_of
from tests.support import ROOT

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


def opening(code, words, *arguments):
    command = [sys.executable, "-X", "utf8", "-c", OPENING.format(opening=code), *arguments]
    typed = "\n".join(map(spell, words)).encode()
    runs = [json.loads(subprocess.check_output(command, input=typed, cwd=ROOT)) for _ in range(3)]
    return [median(each) for each in zip(*runs, strict=True)]


def each(action, items):
    return [milliseconds(partial(action, item)) for item in items]


def main():
    judge, lots = Judge(), Random(0)
    playable = list(words_of(judge.playable))
    # Playable words, their likely other forms, and strings that no dictionary has.
    words = [
        word
        for good in lots.sample(playable, 7000)
        for word in (good, (*good[:-1], "O", "M"), tuple(lots.sample(good, len(good))))
    ]
    known = set(map(spell, playable))
    with TemporaryDirectory() as folder:
        plain = Path(folder, "playable.txt")
        plain.write_text("\n".join(known), "utf-8")
        ours, theirs = opening(THE_JUDGE, words), opening(A_SET, words, plain)
    a_set = "a set of the playable words"
    report(
        "Importing and opening the dictionary", ours[0], "ms", 100, f"{a_set} {theirs[0]:.0f} ms"
    )
    report("Memory that it adds", ours[1], "MB", 40, f"{a_set} {theirs[1]:.0f} MB")
    bare = percentile(each(lambda word: spell(word) in known, words), 0.99)
    verdicts = percentile(each(judge.judge, words), 0.99)
    report("A verdict, 99th percentile", verdicts, "ms", 1, f"that set {bare:.2g} ms")
    unknown = [found for found in map(judge.judge, words[:3000]) if not found.known]
    racks = [split(rack, "?") for rack in ("AEIONRST??", "AAIOKPRV??", "AEIOLMNT??")]
    scan = milliseconds(lambda: [word for word in known if word.endswith("OST")])
    for name, action, items in (
        ("Near words of an unknown word", lambda found: found.neighbours, unknown),
        ("Anagrams of ten tiles, two of them jokers", judge.anagrams, racks),
        ("The pattern `???????OST`", judge.matches, [split("???????OST", "?")]),
    ):
        report(
            name, median(each(action, items)), "ms", None, f"one pass over that set {scan:.0f} ms"
        )


if __name__ == "__main__":
    main()
