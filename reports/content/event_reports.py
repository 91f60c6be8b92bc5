"""The reports that reach beyond one group's rounds: the final order, teams, and a league's list."""

from collections.abc import Sequence
from dataclasses import replace

from referee.refusal import Code, Refusal
from referee.tournament import placings
from referee.tournament.event import Event
from referee.tournament.standings import Standings
from referee.tournament.teams import team_standings
from referee.tournament.tournament import Tournament
from reports.content.report import Block, Column, Report, Style, Table, Value, place_value
from reports.content.standings_table import place_of
from reports.content.tournament_reports import headed
from reports.language import _, event_text, number, terms


def of_event(
    event: Event, title: str, blocks: Sequence[Block], notes: Sequence[str] = ()
) -> Report:
    """Under the event's name alone."""
    return headed(replace(event.groups[0], name=""), title, blocks, notes)


def unfinished_text(event: Event) -> str:
    return "" if event.finished else _("The tournament is not over yet.")


def competition_name(event: Event, groups: Sequence[Tournament]) -> str:
    """Empty where the event has only the one."""
    return groups[-1].label if len(placings.competitions(event)) > 1 else ""


def _reached(placing: placings.Placing) -> str:
    bracket = placing.group.bracket
    how_far = event_text.reached(bracket, placing.standing.number) if bracket else ""
    if status := placing.entrant.status:
        how_far = _(terms.STATUSES[status])
    return terms.dotted(*dict.fromkeys([placing.group.label, how_far]))


def order_table(event: Event, groups: Sequence[Tournament]) -> Table:
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Last stage")),
    ]
    rows: list[list[Value]] = [
        [place_of(each.standing), each.name, each.entrant.person.club, _reached(each)]
        for each in placings.final_order(groups)
    ]
    return Table(columns, rows, competition_name(event, groups))


def final_order(event: Event) -> Report:
    tables = [order_table(event, groups) for groups in placings.competitions(event)]
    notes = [note for g in event.groups for note in event_text.last_words(g, Standings(g))]
    report = of_event(event, _("Final order"), tables, list(dict.fromkeys(notes)))
    return replace(report, remark=unfinished_text(event))


def teams(tournament: Tournament, event: Event) -> Report:
    return teams_report(event, event.counted_with(tournament), tournament.settings.team_best)


def teams_report(
    event: Event, groups: Sequence[Tournament], best: int | None, round_: int | None = None
) -> Report:
    if not (found := team_standings(groups, best, round_)):
        raise Refusal(Code.NO_TEAMS if groups[0].points_known else Code.PLACES_ONLY)
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Team"), strong=True),
        Column(_("Points"), Style.NUMBER, strong=True),
        Column(_("Spread"), Style.SIGNED),
        Column(_("Who counts")),
    ]
    rows: list[list[Value]] = [
        [
            place_value(row.rank, row.last_rank),
            row.team,
            row.points,
            row.spread,
            "; ".join(f"{name} {number(points)}" for name, points in row.counted),
        ]
        for row in found
    ]
    notes = [_("Players who count for each team: {count}.").format(count=best or _("all"))]
    report = of_event(event, _("Teams"), [Table(columns, rows)], notes)
    return replace(report, remark=terms.dotted(*map(event.label, groups)))


def fixtures(tournament: Tournament) -> Report:
    """Every game that is published, round by round."""
    tournament.latest(None)
    columns = [
        Column(_("Round"), Style.CENTRED, strong=True),
        Column(_("Date"), Style.CENTRED),
        Column(_("Table"), Style.CENTRED),
        Column(_("First (starts)"), strong=True),
        Column(_("Second"), strong=True),
        Column(_("Result"), Style.CENTRED),
    ]
    lines: dict[int, list[list[Value]]] = {round_: [] for round_ in tournament.schedule}
    for game in tournament.pairings:
        state = _("Postponed") if game.postponed and not game.result else terms.brief(game.result)
        names, date = map(tournament.name_of, game.players), tournament.day_of(game)
        lines[game.round].append([game.round, date, game.table, *names, terms.marked(state, game)])
    for bye in (bye for bye in tournament.byes if bye.round in lines):
        name, kind = tournament.names[bye.number], _(terms.BYES[bye.kind])
        lines[bye.round].append([bye.round, None, None, name, None, kind])
    rows = [line for round_ in sorted(lines) for line in lines[round_]]
    return headed(tournament, _("Fixture list"), [Table(columns, rows)])
