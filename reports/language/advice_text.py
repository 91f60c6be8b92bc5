"""The dictionaries' advice on a word, and earlier rulings on it, in words."""

from dataclasses import replace
from typing import NamedTuple

from lexicon.alphabet import Script, spell
from lexicon.control import BUNDLED_LANGUAGES, Advice, Finding
from lexicon.verdict import BEST_FIRST, Verdict
from referee.exchange.rulings_file import Precedent
from referee.game.notation import read_letters
from referee.game.timeline import Ruling
from reports.language import N_, _, day, terms, word_reasons, word_terms
from reports.language.answer_text import answer_text, book_lines, entry_line

WORST_FIRST = BEST_FIRST[::-1]
_HEADLINES = {
    Verdict.PLAYABLE: (N_("{word} is good"), "good"),
    Verdict.NOT_PLAYABLE: (N_("{word} is not good"), "bad"),
    Verdict.UNSURE: (N_("{word}: you decide"), "warn"),
}
_MOST_PRECEDENTS, _MOST_ENTRIES, _READ_AT_A_GLANCE = 3, 6, 220


class AdviceText(NamedTuple):
    headline: str
    reason: str
    entries: list[str]
    book: list[str]
    details: list[str]
    tone: str


def precedent_text(precedent: Precedent) -> str:
    return terms.dotted(
        word_terms.good_or_not(precedent.good),
        day(precedent.time.astimezone().date()),
        precedent.tournament,
        precedent.referee,
        word_terms.source_text(precedent.source),
        precedent.note,
    )


def precedent_lines(earlier: list[Precedent]) -> list[str]:
    line = _("Ruled before: {ruling}")
    return [line.format(ruling=precedent_text(p)[:130]) for p in earlier[:_MOST_PRECEDENTS]]


def reason_text(advice: Advice, script: Script) -> str:
    if first := _shown(advice):
        return answer_text(first, advice, script)
    return _("no control dictionary has it")


def as_sentence(reason: str) -> str:
    return reason[:1].upper() + reason[1:]


def _shown(advice: Advice) -> Finding | None:
    return advice.leading or next((each for each in advice.findings if each.answer.judgement), None)


def _source_line(finding: Finding) -> str:
    title, judgement = word_terms.title_of(finding.control), finding.answer.judgement
    if judgement and finding.control.kind in BUNDLED_LANGUAGES:
        title = terms.dotted(title, ", ".join(word_reasons.source_names(judgement)))
    return _("Source: {title}").format(title=title)


def _details(advice: Advice, script: Script) -> list[str]:
    first, judgement = _shown(advice), advice.judgement
    said = reason_text(advice, script)
    details = []
    if first:
        own = first.answer.judgement
        details += [word_reasons.rule(own) if own else "", _source_line(first)]
    for other in advice.findings:
        answer = other.answer
        # A dictionary that lacks the word, or only says the same, is no news.
        spoke = answer.listed or answer.verdict is not Verdict.UNSURE
        if other is not first and spoke and (text := answer_text(other, advice, script)) != said:
            details.append(f"{word_terms.title_of(other.control)}: {text}")
    if advice.tiles != read_letters(spell(advice.tiles)):
        tiles = " ".join(spell([tile], script) for tile in advice.tiles)
        details.append(_("Tiles: {tiles}").format(tiles=tiles))
    # A word that the club's own dictionary has is no slip of the keyboard.
    if judgement and not (first and first.answer.entries) and judgement.neighbours:
        near = ", ".join(spell(word, script) for word in judgement.neighbours[:8])
        details.append(_("Near it: {words}").format(words=near))
    return list(filter(None, details))


def advice_text(advice: Advice, script: Script) -> AdviceText:
    headline, tone = _HEADLINES[advice.verdict]
    return AdviceText(
        _(headline).format(word=spell(advice.tiles, script)),
        reason_text(advice, script),
        [entry_line(each, advice.tiles, script) for each in advice.meanings[:_MOST_ENTRIES]],
        book_lines(advice, script),
        _details(advice, script),
        tone,
    )


def entry_for_players(advice: Advice, script: Script) -> str:
    """The one entry that best explains a ruling, short enough to be read across a table."""
    meanings = sorted(advice.meanings, key=lambda each: not each.entry.meaning)
    return entry_line(meanings[0], advice.tiles, script, _READ_AT_A_GLANCE) if meanings else ""


def with_advice(ruling: Ruling, advice: Advice) -> Ruling:
    """A ruling that follows the advice names the dictionary that gave it."""
    ruling = replace(ruling, advice=advice.verdict)
    if (found := advice.deciding) and not ruling.overrules:
        return replace(ruling, source=word_terms.title_of(found.control))
    return ruling
