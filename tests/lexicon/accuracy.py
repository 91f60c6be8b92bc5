"""The judge's accuracy on labelled words."""

import csv
import zlib
from pathlib import Path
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


def labelled(shared, name="words.tsv"):
    with (shared / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def unseen_words():
    """Model-labelled rare words, written without sight of the lists. Tune nothing on them."""
    return labelled(Path(__file__).parent, "unseen-words.tsv")


def held_out(row):
    """Half of the lemmas. Do not look at their errors when changing the rules."""
    return zlib.crc32(row.get("lemma", row["word"]).lower().encode()) % 2 == 1


def share(name, rows, counts, **target):
    return Figure(name, 100 * sum(map(counts, rows)) / len(rows), len(rows), **target)


def verdict_is(judge, verdict):
    return lambda row: judge.judge_text(row["word"]).verdict == verdict


def figures(rows, judge):
    """On words.tsv, the words of newspapers and of Wiktionary."""
    accepted, rejected, unsure = (
        verdict_is(judge, verdict) for verdict in ("playable", "not_playable", "unsure")
    )

    def rejected_but_not_for_se(row):
        # Wiktionary lists a verb without its se, so the file labels reflexive verbs playable.
        return rejected(row) and judge.judge_text(row["word"]).reason != "reflexive"

    good = [row for row in rows if row["verdict"] == "playable"]
    news = [row for row in good if row["source"] == "ud"]
    in_news = {row["word"] for row in news}
    serbian = [row for row in news if "sr" in row["language"]]
    croatian = [row for row in news if "hr" in row["language"]]
    wiktionary = [row for row in good if row["word"] not in in_news]
    safe = [row for row in rows if row["class"].startswith("safe:")]
    hard = [row for row in rows if row["class"].startswith("hard:")]
    return [
        share("Playable accepted, Serbian news", serbian, accepted, least=98),
        share("Playable accepted, Croatian news", croatian, accepted, least=97.5),
        share("Playable accepted, Wiktionary only", wiktionary, accepted, least=93.5),
        share("Playable rejected, but not for se", good, rejected_but_not_for_se, most=0.1),
        share("Playable rejected, for any reason", good, rejected, most=0.1),
        share("safe: forms accepted", safe, accepted, most=0.15),
        share("hard: forms accepted", hard, accepted),
        share("Unsure, of all words", rows, unsure, most=6.5),
    ]


def rare_word_figures(rows, judge):
    """On hard-words.tsv, the rare words of the kind that gets challenged."""
    accepted, unsure = verdict_is(judge, "playable"), verdict_is(judge, "unsure")

    def wrong(row):
        return judge.judge_text(row["word"]).verdict not in (row["verdict"], "unsure")

    good = [row for row in rows if row["verdict"] == "playable"]
    reflexive = [row for row in rows if row["class"] == "reflexive_only"]
    return [
        share("Confidently wrong, of all words", rows, wrong, most=0.8),
        share("Good words accepted", good, accepted, least=90),
        share("Reflexive verbs accepted", reflexive, accepted, most=2.5),
        share("Unsure, of all words", rows, unsure),
    ]
