"""`kvizovka judge`: verdicts from the bundled dictionary."""

import sys
from argparse import Namespace

from forms.cli.output import show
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

_VERDICTS = {
    Verdict.PLAYABLE: N_("playable"),
    Verdict.NOT_PLAYABLE: N_("not playable"),
    Verdict.UNSURE: N_("unsure"),
}


def run(options: Namespace) -> None:
    judge = Judge()
    script = current_script()
    words = [word for given in options.words for word in (_piped() if given == "-" else [given])]
    judged = [(word, judge.judge_text(word)) for word in words]
    if options.json:
        show(options, [_data(word, judgement, script) for word, judgement in judged], "")
    else:
        for word, judgement in judged:
            print(_line(word, judgement, script))


def _piped() -> list[str]:
    data = read_stream(sys.stdin.buffer, LARGEST_LIST)
    # One spoiled line of UTF-8 gets its own verdict, and does not cost the others theirs.
    text = plain_line_ends(data.decode("utf-8-sig", "replace"))
    if "\0" in text or 2 * text.count("\ufffd") > sum(not each.isascii() for each in text):
        text = decode(data)
    lines = (line.strip() for line in lines_of(text, MOST_WORDS))
    return [line for line in lines if normalise(line).strip()]


def _data(word: str, judgement: Judgement, script: Script) -> dict[str, object]:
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


def _line(word: str, judgement: Judgement, script: Script) -> str:
    line = f"{word}: {_(_VERDICTS[judgement.verdict])} ({reason(judgement, script)})"
    if not judgement.neighbours:
        return line
    near = ", ".join(spell(near, script) for near in judgement.neighbours)
    return f"{line}. " + _("Near words: {words}").format(words=near)
