"""How often the judge is right: `python -m tests.benchmarks.accuracy`."""

import sys

from lexicon.compiled import BUNDLED
from lexicon.judge import Judge, version
from tests.lexicon.accuracy import figures, held_out, labelled
from tests.support import SHARED


def accuracy(rows, judge):
    halves = ([r for r in rows if not held_out(r)], [r for r in rows if held_out(r)], rows)
    print(f"{'Per cent':36}{'tuned on':>10}{'held out':>10}{'all':>8}{'rows':>8}  target")
    for tuned, unseen, whole in zip(*(figures(half, judge) for half in halves), strict=True):
        target = f">= {whole.least}" if whole.least else f"<= {whole.most}" * (whole.most < 100)
        print(
            f"{whole.name:36}{tuned.percent:10.2f}{unseen.percent:10.2f}{whole.percent:8.2f}"
            f"{whole.rows:8}  {target}{'' if whole.met else ' MISSED'}"
        )


if __name__ == "__main__":
    if not SHARED.is_dir():
        sys.exit("the outside test data (../shared/data) is not here")
    print(f"Dictionary {version()}, {BUNDLED.stat().st_size / 1e6:.1f} MB")
    accuracy(labelled(SHARED), Judge())
