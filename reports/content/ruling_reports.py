"""The log of challenges and penalties."""

from collections.abc import Sequence

from lexicon.alphabet import spell
from lexicon.verdict import Verdict
from referee.desk.rulings import ListedRuling
from referee.game.timeline import Ruling
from referee.tournament.event import Event
from reports.content.course_tables import Line, by_group, round_and_table
from reports.content.event_reports import of_event
from reports.content.report import Column, Report, Style, Table, Value
from reports.language import _, terms, word_terms


def _reason(ruling: Ruling) -> str:
    return ruling.note or (_("overruled, no reason given") if ruling.overrules else "")


def rulings_report(event: Event, rulings: Sequence[ListedRuling]) -> Report:
    columns = [
        Column(_("Time"), Style.CENTRED),
        Column(_("Round"), Style.CENTRED),
        Column(_("Table"), Style.CENTRED),
        Column(_("Word"), strong=True),
        Column(_("Advice")),
        Column(_("Ruling")),
        Column(_("Penalised")),
        Column(_("Minutes"), Style.NUMBER),
        Column(_("Referee, source and note")),
    ]
    rows: list[list[Value]] = [
        [
            ruling.time,
            round_,
            table,
            spell(ruling.word, group.settings.script),
            _(word_terms.VERDICTS[Verdict(ruling.advice)]) if ruling.advice else "",
            _(terms.OFFENCES[ruling.offence]),
            terms.dotted(group.names[game.seats[ruling.offender - 1]], event.label(group)),
            ruling.minutes,
            terms.dotted(ruling.referee, word_terms.source_text(ruling.source), _reason(ruling)),
        ]
        for game_id, round_, table, ruling in rulings
        for group, game in [event.by_game[game_id]]
    ]
    return of_event(event, _("Challenges and penalties"), [Table(columns, rows)])


def reasons_table(event: Event, rulings: Sequence[ListedRuling]) -> Table:
    """For the referee's report, in the order of play. The times and the advice are left out."""
    columns = [*round_and_table(), Column(_("Word"), strong=True), Column(_("Ruling"))]
    columns += [Column(_("Penalised")), Column(_("Source and reason"))]
    lines: list[Line] = []
    for game_id, round_, table, ruling in sorted(rulings, key=lambda r: (r.game_id, r.ruling.id)):
        group, game = event.by_game[game_id]
        minutes = _("{minutes} min").format(minutes=ruling.minutes) if ruling.minutes else ""
        cells: list[Value] = [
            spell(ruling.word, group.settings.script),
            _(terms.OFFENCES[ruling.offence]),
            terms.dotted(group.names[game.seats[ruling.offender - 1]], minutes),
            terms.dotted(word_terms.source_text(ruling.source), _reason(ruling)),
        ]
        lines.append((group, [round_, table, *cells]))
    return by_group(event, _("Challenges and penalties"), columns, lines)
