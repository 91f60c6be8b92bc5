"""The seasons and their tables."""

from collections.abc import Sequence
from dataclasses import replace

from referee.desk import seasons
from referee.tournament.seasons import Season, contests
from referee.tournament.tournament import Tournament
from reports.content.report import Table
from reports.content.season_reports import contest_name, season_report
from reports.language import _, terms
from reports.site import addresses, parts
from reports.site.club import Club
from reports.site.frame import Page
from reports.site.links import link
from reports.site.parts import Html, tag


def _no_results() -> Html:
    return parts.empty(_("No standings yet"))


def leaders(club: Club, own: Season, played: Sequence[Tournament], count: int) -> Html:
    (whole,) = season_report(played, own, club.names)[0].tables
    rows = [[*row[:2], row[-1]] for row in whole.rows[:count]]
    brief = parts.table(Table([*whole.columns[:2], whole.columns[-1]], rows), "ranked")
    more = parts.more(addresses.season(own.id), _("The whole table"))
    return parts.section(own.name, brief if rows else _no_results(), more)


def index(club: Club) -> Page:
    listed = [leaders(club, own, played, 3) for own, played in club.seasons]
    body = tag("div.beside", *listed) if listed else parts.empty(_("No season yet"))
    return Page(_("Seasons"), addresses.SEASONS, [body])


def season(club: Club, own: Season, played: Sequence[Tournament]) -> Page:
    found = contests(played, own.rules)
    places = [addresses.event(groups[0].event_id) for groups in found]

    def drawn(table: Table) -> Html:
        place, player, *numbered, total = table.columns
        pairs = zip(numbered, places, strict=True)
        linked = [replace(column, heading=link(to, column.heading)) for column, to in pairs]
        # The total comes first, so that a phone shows it without scrolling.
        rows = [[*row[:2], row[-1], *row[2:-1]] for row in table.rows]
        return parts.table(Table([place, player, total, *linked], rows), "ranked.wide")

    report, ranked = season_report(played, own, club.names)
    overall = drawn(report.tables[0]) if ranked else _no_results()
    # The report's first note names the tournaments, which have a list of their own here.
    shown = [("overall", _("Overall"), parts.joined([overall, parts.notes(report.notes[1:])]))]
    for count, (name, among) in enumerate(seasons.categories(club.desk, played).items(), 1):
        report, ranked = season_report(played, own, club.names, name, among)
        shown += [(f"category-{count}", name, drawn(report.tables[0]))] if ranked else []
    if found:
        lines = (
            tag("li", terms.dotted(link(to, contest_name(groups)), terms.days(groups[0].details)))
            for groups, to in zip(found, places, strict=True)
        )
        shown.append(("tournaments", _("Tournaments"), tag("ol.numbered.box", *lines)))
    body: list[str] = [parts.jumps([(anchor, title) for anchor, title, _body in shown])]
    body += [parts.section(title, content, anchor=anchor) for anchor, title, content in shown]
    return Page(own.name, addresses.SEASONS, body, _("Season"))
