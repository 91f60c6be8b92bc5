"""The log of challenges and penalties."""

from collections.abc import Sequence

from lexicon.alphabet import spell
from lexicon.verdict import Verdict
from referee.desk.rulings import ListedRuling
from referee.game.timeline import Ruling
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Report, Style, Table, Value
from reports.content.tournament_reports import headed
from reports.language import _, terms, word_terms


def _reason(ruling: Ruling) -> str:
    return ruling.note or (_("overruled, no reason given") if ruling.overrules else "")


def rulings_report(tournament: Tournament, rulings: Sequence[ListedRuling]) -> Report:
    # Only a free game has a third and a fourth seat, and they are its players 3 and 4.
    players = {pairing.game_id: pairing.players for pairing in tournament.pairings}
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
            spell(ruling.word, tournament.settings.script),
            _(word_terms.VERDICTS[Verdict(ruling.advice)]) if ruling.advice else "",
            _(terms.OFFENCES[ruling.offence]),
            tournament.names[(*players[game_id], 3, 4)[ruling.offender - 1]],
            ruling.minutes,
            terms.dotted(ruling.referee, word_terms.source_text(ruling.source), _reason(ruling)),
        ]
        for game_id, round_, table, ruling in rulings
    ]
    return headed(tournament, _("Challenges and penalties"), [Table(columns, rows)])
