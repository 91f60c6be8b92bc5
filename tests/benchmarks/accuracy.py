"""How often the judge is right: `python -m tests.benchmarks.accuracy`."""

import sys

from lexicon.compiled import BUNDLED
from lexicon.judge import Judge, version
from tests.lexicon.accuracy import figures, held_out, labelled, rare_word_figures, unseen_words
from tests.lexicon.half_list import half_as_headwords
from tests.support import SHARED


def target(figure):
    bound = f">= {figure.least}" if figure.least else f"<= {figure.most}" * (figure.most < 100)
    return bound if figure.met else f"{bound} MISSED"


def accuracy(name, measure, judge):
    rows = labelled(SHARED, name)
    halves = ([r for r in rows if not held_out(r)], [r for r in rows if held_out(r)], rows)
    print(
        f"\n{name + ', per cent':36}{'tuned on':>10}{'held out':>10}{'all':>8}{'rows':>8}  target"
    )
    for tuned, other, whole in zip(*(measure(half, judge) for half in halves), strict=True):
        print(
            f"{whole.name:36}{tuned.percent:10.2f}{other.percent:10.2f}{whole.percent:8.2f}"
            f"{whole.rows:8}  {target(whole)}"
        )


def unseen(judge):
    print(f"\n{'unseen-words.tsv, per cent':36}{'all':>10}{'rows':>10}  target")
    for figure in rare_word_figures(unseen_words(), judge):
        print(f"{figure.name:36}{figure.percent:10.2f}{figure.rows:10}  {target(figure)}")


def half_lists():
    rows = labelled(SHARED)
    print(f"\n{'Half the lemmas as headwords':36}{'one half':>10}{'the other':>10}  target")
    for one, other in zip(*(half_as_headwords(rows, half) for half in (False, True)), strict=True):
        worse = other if one.met else one
        print(f"{one.name:36}{one.percent:10.2f}{other.percent:10.2f}  {target(worse)}")


if __name__ == "__main__":
    if not SHARED.is_dir():
        sys.exit("the outside test data (../shared/data) is not here")
    print(f"Dictionary {version()}, {BUNDLED.stat().st_size / 1e6:.1f} MB")
    accuracy("words.tsv", figures, Judge())
    accuracy("hard-words.tsv", rare_word_figures, Judge())
    unseen(Judge())
    half_lists()
