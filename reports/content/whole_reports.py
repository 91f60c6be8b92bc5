"""The reports on a whole event: its rulings, its workbook and its web page."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from lexicon.alphabet import spell
from referee.desk import chronicle, club_stats, rulings
from referee.desk.desk import Desk
from referee.exchange.past import own_workbook
from referee.tournament.event import Event
from referee.tournament.tournament import Tournament
from reports.content import (
    bracket_reports,
    club_reports,
    course_tables,
    event_reports,
    paper_reports,
    round_tables,
    tournament_reports,
)
from reports.content.event_reports import of_event
from reports.content.one_script import as_typed, name_at
from reports.content.report import Column, Report, Table
from reports.content.ruling_reports import rulings_report
from reports.language import _, number, terms


def _titled(report: Report, title: str = "") -> Table:
    return replace(report.tables[0], title=title or report.title)


def paragraphs(title: str, texts: Iterable[str]) -> Table:
    return Table([Column("")], [[text] for text in texts], title, prose=True)


def _system_rows(group: Tournament) -> list[tuple[str, str]]:
    settings, scoring, matches = group.settings, group.settings.scoring, group.settings.matches
    rows = [(_("System"), _(terms.SYSTEMS[settings.system]))]
    if group.bracket:
        games = " / ".join(map(str, filter(None, (matches.games, matches.final_games))))
        level = _("An extra game") if matches.extra_game else _("The higher seed goes on")
        return [*rows, (_("Games in a match"), games), (_("If games and scores are level"), level)]
    return [
        *rows,
        (_("Rounds"), str(group.rounds)),
        (_("Win, draw, loss"), " / ".join(map(number, (scoring.win, scoring.draw, scoring.loss)))),
        (_("Tie-breaks"), ", ".join(_(terms.TIE_BREAKS[each]) for each in settings.order)),
        (_("Most spread from one game"), str(settings.spread_cap or _("No cap"))),
    ]


def _rules_table(event: Event) -> Table:
    rules, settings = event.current.rules, event.current.settings
    values = " ".join(
        f"{spell([letter], settings.script)}{rules.values[letter]}"
        for letter in rules.letters(settings.script)
    )
    rows = [
        *(
            (terms.dotted(event.label(group), rule), value)
            for group in event.groups
            for rule, value in _system_rows(group)
        ),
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


def _records(tournament: Tournament, desk: Desk) -> list[Table]:
    names = {e.person.id or 0: tournament.names[e.number] for e in tournament.entrants}
    found = club_stats.records(desk, tournament.id, top=3)
    return club_reports.records_tables(found, names, tournament.settings.script, dated=False)


def rulings_in_order(tournament: Tournament, desk: Desk) -> Report:
    """Of its whole event."""
    made = [
        each._replace(ruling=replace(each.ruling, referee=name_at(desk, each.ruling.referee)))
        for each in rulings.in_event(desk, tournament.event_id)
    ]
    made.sort(key=lambda each: (each.ruling.time, each.ruling.id))
    return rulings_report(desk.event(tournament.event_id), made)


def _of_each_group(event: Event, tables: Callable[[Tournament], list[Table]]) -> list[Table]:
    return [
        replace(table, title=terms.dotted(table.title, event.label(group)))
        for group in event.groups
        for table in tables(group)
    ]


def _outcome(event: Event, *, with_notes: bool = False) -> list[Table]:
    """The final order, where there are stages, and then each group's own."""

    def own(group: Tournament) -> list[Table]:
        matches = [bracket_reports.matches_table(group)] if group.bracket else []
        report = tournament_reports.standings(group)
        notes = paragraphs(_("Notes on the standings"), report.notes)
        return [_titled(report), *matches, *[notes] * with_notes]

    order = [
        replace(table, title=terms.dotted(_("Final order"), table.title))
        for table in event_reports.final_order(event).tables
        if event.groups[-1].stage > event.groups[0].stage
    ]
    asked = (g for g in event.groups if g.teams and (g.settings.team_best or g.system.by_teams))
    teams = [_titled(event_reports.teams(group, event)) for group in islice(asked, 1)]
    return [*order, *teams, *_of_each_group(event, own)]


def _last_words(event: Event) -> list[str]:
    return list(event_reports.final_order(event).notes)


def standings_and_crosstables(event: Event) -> list[Table]:
    """A knock-out needs no crosstable beside its matches."""

    def crossed(group: Tournament) -> list[Table]:
        if group.bracket or not group.last_scored_round:
            return []
        return [_titled(tournament_reports.crosstable(group), _("Crosstable"))]

    return [*_outcome(event, with_notes=True), *_of_each_group(event, crossed)]


def _rounds_and_players(group: Tournament) -> list[Table]:
    rounds = [
        _titled(tournament_reports.results(group, round_), _("Round {round}").format(round=round_))
        for round_ in range(1, group.paired + 1)
    ]
    return [*rounds, _titled(tournament_reports.players(group))]


def everything(tournament: Tournament, desk: Desk) -> Report:
    event, cross = desk.event(tournament.event_id), tournament_reports.crosstable
    prizes = replace(paper_reports.prize_table(event), title=_("Prize list"))
    outcome = [
        *_outcome(event),
        *_of_each_group(
            event, lambda g: [_titled(cross(g), _("Crosstable"))] * (not g.places_only)
        ),
    ]
    played = _of_each_group(event, _rounds_and_players)
    tables = [
        *outcome,
        *([prizes, paper_reports.awards_table(event, desk)] if event.finished else []),
        *played,
        course_tables.incidents(event).without_empty(),
        _titled(rulings_in_order(tournament, desk)),
        *_of_each_group(event, lambda group: _records(group, desk)),
        *([_rules_table(event)] if chronicle.of_event(desk, event.id).rules_known else []),
    ]
    blocks = [table for table in tables if table.rows]
    report = of_event(event, _("The whole tournament"), blocks, _last_words(event))
    games = [table for table in [round_tables.all_games(event)] if table.rows]
    summed = (*outcome, *played, *games)
    shown = ([[c.heading for c in t.columns], *t.rows] for t in summed if t.rows)
    typed = as_typed(desk).event(event.id)
    copy = () if tournament.free else own_workbook.packed(typed, len(blocks) + len(games), shown)
    return replace(report, copy=copy, more_sheets=games)
