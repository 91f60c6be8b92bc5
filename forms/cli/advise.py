"""`kvizovka dictionary` and `kvizovka advise`: a tournament's control dictionaries."""

from argparse import Namespace
from contextlib import suppress

from forms.cli import judge
from forms.cli.output import show, warn
from forms.cli.stdout import say
from forms.cli.tournament import at_desk, chosen_id
from lexicon.alphabet import ONLY_ENGLISH, ForeignLetter, Script, normalise, split_normalised
from lexicon.control import Advice, DictionaryStack, Kind
from lexicon.judge import Judge
from lexicon.verdict import Judgement
from referee.desk import dictionaries, word_lists
from referee.desk.desk import Desk
from referee.progress import finished
from reports.language import _, current_script, word_terms
from reports.language.advice_text import reason_text
from reports.language.answer_text import book_lines, entry_heading, entry_line
from reports.language.loading_text import loaded_text, skipped_lines


def run(options: Namespace) -> None:
    at_desk(options, _load if options.command == "dictionary" else _advise)


def _load(desk: Desk, options: Namespace) -> None:
    kind = options.kind and Kind(options.kind)
    loading = word_lists.add_list(
        desk,
        chosen_id(desk, options),
        options.file,
        kind,
        complete=options.complete,
        title=options.title,
        on_top=True,
    )
    loaded = finished(loading)
    control = loaded.control
    if options.complete and not control.complete:
        warn(_("A list of banned words cannot be complete, so it is loaded as it is."))
    for line in skipped_lines(loaded.skipped, loaded.examples):
        warn(line)
    data = {"words": loaded.words, "skipped": loaded.skipped}
    show(options, data | {"kind": control.kind, "title": control.title}, loaded_text(loaded))


def _advise(desk: Desk, options: Namespace) -> None:
    stack, script = dictionaries.stack(desk, chosen_id(desk, options)), current_script()
    answers = [(text, _asked(stack, text)) for text in judge.words_given(options)]
    if options.json:
        show(options, [_data(text, answer, script) for text, answer in answers], "")
    else:
        for text, answer in answers:
            say(_text(text, answer, script))


def _asked(stack: DictionaryStack, text: str) -> Advice | Judgement:
    """Text that is not one word is judged as it is by `judge`."""
    typed = normalise(text).strip()
    if typed and typed == typed.strip("-"):
        with suppress(ForeignLetter):
            return stack.advise(split_normalised(typed, ONLY_ENGLISH if stack.english else ""))
    return Judge().judge_text(text)


def _data(text: str, advice: Advice | Judgement, script: Script) -> dict[str, object]:
    if isinstance(advice, Judgement):
        unlisted = dict.fromkeys(("source", "headword", "meaning", "basis"))
        return judge.data_of(text, advice, script) | unlisted | {"entries": [], "book": []}
    answer = advice.leading.answer if advice.leading else None
    grammar = answer and answer.judgement
    data = judge.data_of(text, grammar or Judgement(advice.verdict, advice.tiles), script)
    if answer and answer.listed and not grammar:
        # The bundled dictionary's code would say that nobody knows the word.
        lemma = answer.entries[0].word.lower()
        data |= {"code": answer.basis, "lemma": lemma, "part_of_speech": answer.part}
    elif advice.judgement and not grammar:
        data["neighbours"] = judge.data_of(text, advice.judgement, script)["neighbours"]
    return data | {
        "verdict": advice.verdict,
        "reason": reason_text(advice, script),
        "source": word_terms.title_of(advice.leading.control) if advice.leading else None,
        "headword": advice.headword and advice.headword.lower(),
        "meaning": next((m.entry.meaning for m in advice.meanings if m.entry.meaning), None),
        "basis": answer and answer.basis,
        "entries": [
            {
                "headword": entry_heading(entry, advice.tiles, script),
                "meaning": entry.meaning,
                "source": word_terms.title_of(control),
            }
            for control, entry in advice.meanings
        ],
        "book": [{"headword": hint.headword.lower(), "need": hint.need} for hint in advice.hints],
    }


def _text(text: str, advice: Advice | Judgement, script: Script) -> str:
    if isinstance(advice, Judgement):
        return judge.line_of(text, advice, script)
    line = f"{text}: {_(judge.VERDICTS[advice.verdict])} ({reason_text(advice, script)})"
    if advice.leading:
        line += f". {word_terms.title_of(advice.leading.control)}"
    more = [entry_line(each, advice.tiles, script) for each in advice.meanings]
    if not advice.deciding:
        more += book_lines(advice, script)
    return "\n  ".join([line, *more])
