"""The reports on a whole tournament: the referee's final one, the workbook and the web page."""

from dataclasses import replace

from lexicon.alphabet import spell
from referee.desk import club_stats, dictionaries, rulings
from referee.desk.desk import Desk
from referee.tournament.tournament import Tournament
from reports.content import club_reports, paper_reports, tournament_reports
from reports.content.report import Block, Column, Report, Signature, Style, Table
from reports.content.ruling_reports import rulings_report
from reports.content.tournament_reports import headed
from reports.language import _, number, terms, word_terms


def _titled(report: Report, title: str = "") -> Table:
    return replace(report.tables[0], title=title or report.title)


def _rules_table(tournament: Tournament) -> Table:
    rules, settings = tournament.rules, tournament.settings
    scoring = settings.scoring
    values = " ".join(
        f"{spell([letter], settings.script)}{rules.values[letter]}"
        for letter in rules.letters(settings.script)
    )
    rows = [
        (_("System"), _(terms.SYSTEMS[settings.system])),
        (_("Rounds"), str(tournament.rounds)),
        (_("Win, draw, loss"), " / ".join(map(number, (scoring.win, scoring.draw, scoring.loss)))),
        (_("Tie-breaks"), ", ".join(_(terms.TIE_BREAKS[each]) for each in settings.order)),
        (_("Most spread from one game"), str(settings.spread_cap or _("No cap"))),
        (_("Moves each"), str(rules.moves)),
        (_("Minutes each"), str(rules.minutes)),
        (_("Three-tile words"), _(terms.EDGES[rules.edges])),
        (_("Touching sideways"), _(terms.SIDE_CONTACT[rules.side_contact])),
        (
            _("Penalties"),
            terms.dotted(", ".join(map(str, rules.ladder)), _(terms.LADDERS[rules.ladders])),
        ),
        (_("Adverbs and the like"), _(terms.OTHER_WORDS[rules.other_words])),
        (
            _("Letter values"),
            _("Provisional, not from real tiles") if rules.provisional else values,
        ),
    ]
    return Table([Column(_("Rule"), strong=True), Column("")], rows, _("Rules in force"))


def _dictionaries_table(tournament: Tournament, desk: Desk) -> Table:
    columns = [
        Column(_("Title"), strong=True),
        Column(_("Kind")),
        Column(_("Words"), Style.NUMBER),
        Column(_("A word it lacks")),
        Column(_("Since"), Style.CENTRED),
    ]
    rows = [
        (
            word_terms.title_of(control),
            word_terms.kind_of(control),
            # The club's list has changed since, so its size then is not known.
            dictionaries.size(desk, control) if control.title else None,
            word_terms.when_lacking(control),
            since,
        )
        for control, since in dictionaries.in_force(desk, tournament.id)
    ]
    return Table(columns, rows, _("Control dictionaries"))


def _records(tournament: Tournament, desk: Desk) -> list[Table]:
    names = {e.person.id or 0: tournament.names[e.number] for e in tournament.entrants}
    found = club_stats.records(desk, tournament.id, top=3)
    return club_reports.records_tables(found, names, tournament.settings.script, dated=False)


def rulings_in_order(tournament: Tournament, desk: Desk) -> Report:
    made = sorted(
        rulings.in_tournament(desk, tournament.id),
        key=lambda each: (each.ruling.time, each.ruling.id),
    )
    return rulings_report(tournament, made)


def final_report(tournament: Tournament, desk: Desk) -> Report:
    ruled = _titled(rulings_in_order(tournament, desk))
    tables = [
        _rules_table(tournament),
        _dictionaries_table(tournament, desk),
        _titled(tournament_reports.standings(tournament)),
        # The round and the table say when; the full log is a report of its own.
        replace(ruled, columns=ruled.columns[1:-1], rows=[row[1:-1] for row in ruled.rows]),
        *_records(tournament, desk),
    ]
    blocks: list[Block] = [table for table in tables if table.rows]
    blocks.append(Signature(terms.dotted(_("Referee"), tournament.details.referee)))
    notes = [] if ruled.rows else [_("There were no challenges or penalties.")]
    return headed(tournament, _("The referee's report"), blocks, notes)


def everything(tournament: Tournament, desk: Desk) -> Report:
    cross = tournament_reports.crosstable(tournament)
    prizes = replace(paper_reports.prize_table(tournament), title=_("Prize list"))
    tables = [
        _titled(tournament_reports.standings(tournament)),
        _titled(cross, _("Crosstable")),
        *([prizes] if tournament.finished else []),
        *(
            _titled(
                tournament_reports.results(tournament, round_),
                _("Round {round}").format(round=round_),
            )
            for round_ in range(1, tournament.paired + 1)
        ),
        _titled(tournament_reports.players(tournament)),
        _titled(rulings_in_order(tournament, desk)),
        *_records(tournament, desk),
        _rules_table(tournament),
    ]
    blocks = [table for table in tables if table.rows]
    return headed(tournament, _("The whole tournament"), blocks, cross.notes)
