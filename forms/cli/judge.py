"""`kvizovka judge`: verdicts from the bundled dictionary."""

import sys
from argparse import Namespace

from forms.cli.output import show
from forms.cli.stdout import say
from lexicon.alphabet import Script, normalise, spell
from lexicon.judge import Judge
from lexicon.verdict import Judgement, Verdict
from referee.exchange.files import (
    LARGEST_LIST,
    MOST_WORDS,
    decode,
    lines_of,
    plain_line_ends,
    read_stream,
)
from reports.language import N_, _, current_script
from reports.language.word_reasons import reason, rule

VERDICTS = {
    Verdict.PLAYABLE: N_("playable"),
    Verdict.NOT_PLAYABLE: N_("not playable"),
    Verdict.UNSURE: N_("unsure"),
}


def run(options: Namespace) -> None:
    judge = Judge()
    script = current_script()
    judged = [(word, judge.judge_text(word)) for word in words_given(options)]
    if options.json:
        show(options, [data_of(word, judgement, script) for word, judgement in judged], "")
    else:
        for word, judgement in judged:
            say(line_of(word, judgement, script))


def words_given(options: Namespace) -> list[str]:
    return [word for given in options.words for word in (_piped() if given == "-" else [given])]


def _piped() -> list[str]:
    data = read_stream(sys.stdin.buffer, LARGEST_LIST)
    # One spoiled line of UTF-8 gets its own verdict, and does not cost the others theirs.
    text = plain_line_ends(data.decode("utf-8-sig", "replace"))
    if "\0" in text or 2 * text.count("\ufffd") > sum(not each.isascii() for each in text):
        text = decode(data)
    lines = (line.strip() for line in lines_of(text, MOST_WORDS))
    return [line for line in lines if normalise(line).strip()]


def data_of(word: str, judgement: Judgement, script: Script) -> dict[str, object]:
    return {
        "word": word,
        "verdict": judgement.verdict,
        "reason": reason(judgement, script),
        "lemma": judgement.lemma,
        "code": judgement.reason,
        "part_of_speech": judgement.part,
        "rule": rule(judgement),
        "tiles": judgement.word,
        "sources": judgement.sources,
        "neighbours": [spell(near, script) for near in judgement.neighbours],
    }


def line_of(word: str, judgement: Judgement, script: Script) -> str:
    line = f"{word}: {_(VERDICTS[judgement.verdict])} ({reason(judgement, script)})"
    if not judgement.neighbours:
        return line
    near = ", ".join(spell(near, script) for near in judgement.neighbours)
    return f"{line}. " + _("Near words: {words}").format(words=near)
