"""The dictionaries' advice on a word, and earlier rulings on it, in words."""

from dataclasses import replace
from typing import NamedTuple

from lexicon.alphabet import Script, spell
from lexicon.control import Advice, Finding
from lexicon.verdict import Verdict
from referee.exchange.rulings_file import Precedent
from referee.game.notation import read_letters
from referee.game.timeline import Ruling
from reports.language import N_, _, day, terms, word_reasons, word_terms

WORST_FIRST = (Verdict.NOT_PLAYABLE, Verdict.UNSURE, Verdict.PLAYABLE)
_HEADLINES = {
    Verdict.PLAYABLE: (N_("{word} is good"), "good"),
    Verdict.NOT_PLAYABLE: (N_("{word} is not good"), "bad"),
    Verdict.UNSURE: (N_("{word}: you decide"), "warn"),
}
_MOST_PRECEDENTS = 3


class AdviceText(NamedTuple):
    headline: str
    reason: str
    details: list[str]
    tone: str


def precedent_text(precedent: Precedent) -> str:
    return terms.dotted(
        word_terms.good_or_not(precedent.good),
        day(precedent.time.astimezone().date()),
        precedent.tournament,
        precedent.referee,
        precedent.source,
        precedent.note,
    )


def precedent_lines(earlier: list[Precedent]) -> list[str]:
    line = _("Ruled before: {ruling}")
    return [line.format(ruling=precedent_text(p)[:130]) for p in earlier[:_MOST_PRECEDENTS]]


def _finding_text(finding: Finding, script: Script) -> str:
    if finding.judgement:
        return word_reasons.reason(finding.judgement, script)
    if not finding.listed:
        return _("not on this complete list")
    return _("listed as good") if finding.verdict is Verdict.PLAYABLE else _("listed as banned")


def advice_text(advice: Advice, script: Script) -> AdviceText:
    judgement = advice.judgement
    said = [f for f in advice.findings if f.judgement or f.verdict is not Verdict.UNSURE]
    first = advice.deciding or next(iter(said), None)
    details = []
    if first:
        own = first.judgement
        grammar = (word_reasons.part_of_speech(own), ", ".join(own.sources)) if own else ()
        details.append(word_reasons.rule(own) if own else "")
        details.append(terms.dotted(word_terms.title_of(first.control), *grammar))
    details += [
        f"{word_terms.title_of(other.control)}: {_finding_text(other, script)}"
        for other in said
        if other is not first
    ]
    if judgement and judgement.word != read_letters(spell(judgement.word)):
        tiles = " ".join(spell([tile], script) for tile in judgement.word)
        details.append(_("Tiles: {tiles}").format(tiles=tiles))
    if judgement and judgement.neighbours:
        near = ", ".join(spell(word, script) for word in judgement.neighbours[:8])
        details.append(_("Near it: {words}").format(words=near))
    headline, tone = _HEADLINES[advice.verdict]
    return AdviceText(
        _(headline).format(word=spell(judgement.word if judgement else advice.word, script)),
        _finding_text(first, script) if first else _("no control dictionary has it"),
        list(filter(None, details)),
        tone,
    )


def with_advice(ruling: Ruling, advice: Advice) -> Ruling:
    """A ruling that follows the advice names the dictionary that gave it."""
    ruling = replace(ruling, advice=advice.verdict)
    if (found := advice.deciding) and not ruling.overrules:
        title = word_terms.title_of(found.control)
        return replace(ruling, source=f"{title} ({found.control.version})")
    return ruling
