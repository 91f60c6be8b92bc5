"""The referee's report: what happened at an event, for a federation to read."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from lexicon.alphabet import search_key, spell
from lexicon.control import ControlDictionary
from referee.desk import chronicle, club_stats, dictionaries, incidents
from referee.desk.chronicle import Chronicle
from referee.desk.desk import Desk
from referee.game.notation import read_letters
from referee.game.rules import RuleSet, Words
from referee.tournament.event import Event
from referee.tournament.tournament import Tournament
from reports.content import course_tables, event_reports, ruling_reports
from reports.content.report import Block, Column, Report, Signature, Style, Table, Value
from reports.content.whole_reports import paragraphs, standings_and_crosstables
from reports.language import _, number, terms, word_terms

Fact = tuple[str, Value]


def _facts(title: str, facts: Iterable[Fact]) -> Table:
    rows = [fact for fact in facts if fact[1] not in (None, "")]
    return Table([Column("", strong=True), Column("")], rows, title)


def _system(group: Tournament) -> str:
    rounds = _("Rounds played: {count}").format(count=group.last_scored_round)
    known = group.paired and not group.bracket
    return terms.dotted(_(terms.SYSTEMS[group.settings.system]), rounds if known else "")


def _overview(event: Event, told: Chronicle, absent: Sequence[str]) -> Table:
    details = event.details
    people = {g.identity(e.number): e.person for g in event.groups for e in g.entrants}
    clubs = {search_key(person.club) for person in people.values() if person.club}
    results = [game.confirmed for _group, game in event.by_game.values()]
    played = sum(bool(result and result.outcome.over_the_board) for result in results)
    facts: list[Fact] = [
        (_("Tournament"), details.name),
        (_("Town"), details.place),
        (_("Date"), terms.days(details)),
        (_("Referee"), details.referee),
        (_("Other referees"), details.deputies),
        (_("Players"), len(people)),
        (_("Clubs"), len(clubs) or None),
        *((event.label(group) or _("System"), _system(group)) for group in event.groups),
        (_("Games played"), played or None),
        (_("Imported from"), told.source),
        (_("Nothing to report on"), terms.dotted(*absent)),
    ]
    return _facts(_("About the tournament"), facts)


def _bests(event: Event, desk: Desk) -> Table:
    columns = [Column("", strong=True), Column("", Style.NUMBER, strong=True), Column(_("Word"))]
    columns += [Column(_("Player")), Column(_("Round"), Style.CENTRED)]
    rows: list[list[Value]] = []
    for group in event.groups:
        found = club_stats.records(desk, group.id, top=1)
        names = {e.person.id: group.names[e.number] for e in group.entrants}
        titles = _("Best game"), _("Best move"), _("Longest word")
        for title, feats in zip(titles, (found.games, found.moves, found.words), strict=True):
            for game, seat, value, word in feats:
                spelt = spell(read_letters(word), group.settings.script)
                what = terms.dotted(title, event.label(group))
                rows.append([what, value, spelt, names[game.players[seat - 1]], game.round])
    return Table(columns, rows, _("The best of the tournament")).without_empty()


def _game_rules(rules: RuleSet) -> Iterator[Fact]:
    """The game by name, and only those of its rules that differ from the usual ones."""
    usual = RuleSet()
    moves = _("Moves each: {count}").format(count=rules.moves) if rules.moves else ""
    minutes = _("Minutes each: {count}").format(count=rules.minutes) if rules.minutes else ""
    name = _("Kvizovka") if rules.words is Words.CLOSED else _("Open, with cross words")
    yield _("Game"), terms.dotted(name, moves, minutes)
    if rules.minutes:
        ladders = _(terms.LADDERS[rules.ladders]) if rules.ladders != usual.ladders else ""
        ladder = _("{minutes} min").format(minutes=", ".join(map(str, rules.ladder)))
        yield _("Penalties"), terms.dotted(ladder, ladders)
    if rules.edges != usual.edges:
        yield _("Three-tile words"), _(terms.EDGES[rules.edges])
    if rules.side_contact != usual.side_contact:
        yield _("Touching sideways"), _(terms.SIDE_CONTACT[rules.side_contact])
    if rules.other_words != usual.other_words:
        yield _("Adverbs and the like"), _(terms.OTHER_WORDS[rules.other_words])


def _ranking_rules(group: Tournament) -> Iterator[Fact]:
    settings, scoring, matches = group.settings, group.settings.scoring, group.settings.matches
    if group.bracket:
        games = " / ".join(map(str, filter(None, (matches.games, matches.final_games))))
        yield _("Games in a match"), games
        return
    yield _("Win, draw, loss"), " / ".join(map(number, (scoring.win, scoring.draw, scoring.loss)))
    yield _("Tie-breaks"), ", ".join(_(terms.TIE_BREAKS[each]) for each in settings.order)
    yield _("Most spread from one game"), settings.spread_cap


def _rules(event: Event) -> Table:
    """A rule names its groups only where it differs between them."""
    groups: defaultdict[str, defaultdict[Value, list[str]]] = defaultdict(lambda: defaultdict(list))
    for group in event.groups:
        for rule, value in _ranking_rules(group):
            groups[rule][value].append(event.label(group))
    ranking = [
        (terms.dotted(rule, ", ".join(labels)) if len(values) > 1 else rule, value)
        for rule, values in groups.items()
        for value, labels in values.items()
    ]
    return _facts(_("Rules in force"), [*_game_rules(event.current.rules), *ranking])


def _dictionaries(event: Event, desk: Desk) -> Table:
    """Each once, though the club's list has a new version with every word."""
    since: dict[ControlDictionary, datetime.date] = {}
    for control, time in dictionaries.in_force(desk, event.current.id):
        since.setdefault(ControlDictionary(control.kind, control.title), time.astimezone().date())
    columns = [Column(_("Title"), strong=True), Column(_("Kind"))]
    columns.append(Column(_("In use since"), Style.CENTRED))
    rows = [
        (word_terms.title_of(each), word_terms.kind_of(each), day) for each, day in since.items()
    ]
    return Table(columns, rows, _("Control dictionaries")).without_empty()


def final_report(tournament: Tournament, desk: Desk) -> Report:
    event = desk.event(tournament.event_id)
    told = chronicle.of_event(desk, event.id)
    course = [
        course_tables.late_entries(event, told.late_entries),
        course_tables.withdrawals(event),
        course_tables.forfeits(event),
        course_tables.losses_on_time(event),
        course_tables.corrections(event, told.corrections),
        course_tables.incidents(event),
        ruling_reports.reasons_table(event, desk),
    ]
    # A file of results is silent about most of these, which is not to say that there were none.
    absent = [table.title for table in course if not (table.rows or told.source)]
    remarks = incidents.closing_remarks(desk, event.id).splitlines()
    tables = [
        _overview(event, told, absent),
        *standings_and_crosstables(event),
        _bests(event, desk),
        *(table.without_empty() for table in course),
        paragraphs(_("The referee's remarks"), remarks),
        *([_rules(event), _dictionaries(event, desk)] if told.rules_known else []),
    ]
    blocks: list[Block] = [replace(table, compact=True) for table in tables if table.rows]
    blocks.append(Signature(terms.dotted(_("Referee"), event.details.referee)))
    report = event_reports.of_event(event, _("The referee's report"), blocks)
    return replace(report, remark=event_reports.unfinished_text(event))
