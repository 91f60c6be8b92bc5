"""The log of challenges and penalties."""

from collections.abc import Sequence

from lexicon.alphabet import spell
from lexicon.verdict import Verdict
from referee.desk import dictionaries
from referee.desk.desk import Desk
from referee.desk.rulings import ListedRuling, in_event
from referee.game.timeline import Ruling
from referee.tournament.event import Event
from referee.tournament.tournament import Tournament
from reports.content.course_tables import Line, by_group, round_and_table
from reports.content.event_reports import of_event
from reports.content.report import Column, Report, Style, Table, Value
from reports.language import _, advice_text, terms, word_terms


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


def _grounds(desk: Desk, group: Tournament, ruling: Ruling) -> str:
    """The referee's own reason, or else that of the advice which the ruling followed."""
    if (own := _reason(ruling)) or not (ruling.word and ruling.advice):
        return own
    advice = dictionaries.advice_then(desk, group.id, ruling)
    return advice_text.reason_text(advice, group.settings.script) if advice else ""


def reasons_table(event: Event, desk: Desk) -> Table:
    """For the referee's report, in the order of play. The times and the advice are left out."""
    columns = [*round_and_table(), Column(_("Word"), strong=True), Column(_("Ruling"))]
    columns += [Column(_("Penalised")), Column(_("Source and reason"))]
    lines: list[Line] = []
    for game_id, round_, table, ruling in sorted(
        in_event(desk, event.id), key=lambda each: (each.game_id, each.ruling.id)
    ):
        group, game = event.by_game[game_id]
        minutes = _("{minutes} min").format(minutes=ruling.minutes) if ruling.minutes else ""
        cells: list[Value] = [
            spell(ruling.word, group.settings.script),
            _(terms.OFFENCES[ruling.offence]),
            terms.dotted(group.names[game.seats[ruling.offender - 1]], minutes),
            terms.dotted(word_terms.source_text(ruling.source), _grounds(desk, group, ruling)),
        ]
        lines.append((group, [round_, table, *cells]))
    return by_group(event, _("Challenges and penalties"), columns, lines)
