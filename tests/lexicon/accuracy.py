"""The judge's accuracy on the labelled words of ../shared/data/words.tsv."""

import csv
import zlib
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    percent: float
    rows: int
    least: float = 0
    most: float = 100

    @property
    def met(self):
        return self.least <= self.percent <= self.most


def labelled(shared):
    with (shared / "words.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def held_out(row):
    """Half of the lemmas. Do not look at their errors when changing the rules."""
    return zlib.crc32(row["lemma"].lower().encode()) % 2 == 1


def figures(rows, judge):
    verdicts = {row["word"]: judge.judge_text(row["word"]).verdict for row in rows}

    def share(name, chosen, verdict, **target):
        hits = sum(verdicts[row["word"]] == verdict for row in chosen)
        return Figure(name, 100 * hits / len(chosen), len(chosen), **target)

    good = [row for row in rows if row["verdict"] == "playable"]
    news = [row for row in good if row["source"] == "ud"]
    in_news = {row["word"] for row in news}
    serbian = [row for row in news if "sr" in row["language"]]
    croatian = [row for row in news if "hr" in row["language"]]
    wiktionary = [row for row in good if row["word"] not in in_news]
    safe = [row for row in rows if row["class"].startswith("safe:")]
    hard = [row for row in rows if row["class"].startswith("hard:")]
    return [
        share("Playable accepted, Serbian news", serbian, "playable", least=99),
        share("Playable accepted, Croatian news", croatian, "playable", least=98.3),
        share("Playable accepted, Wiktionary only", wiktionary, "playable", least=95),
        share("Playable rejected", good, "not_playable", most=0.15),
        share("safe: forms accepted", safe, "playable", most=0.2),
        share("hard: forms accepted", hard, "playable"),
        share("Unsure, of all words", rows, "unsure", most=4.5),
    ]
