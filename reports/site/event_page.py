"""An event's page: how it ended, and then each of its groups."""

from dataclasses import replace
from typing import NamedTuple

from referee.tournament import placings
from referee.tournament.event import Event
from referee.tournament.standings import Standings, place_text
from referee.tournament.teams import team_standings
from referee.tournament.tournament import Pairing, Tournament
from reports.content import (
    bracket_reports,
    crosstable,
    event_reports,
    rating_reports,
    tournament_reports,
)
from reports.content.report import Column, Letterhead, Table
from reports.language import _, event_text, terms
from reports.site import addresses, parts
from reports.site.bracket_chart import bracket_chart
from reports.site.club import Club
from reports.site.frame import Page
from reports.site.links import link
from reports.site.parts import Html, tag

_SHARES = {1.0: "won", 0.5: "drawn", 0.0: "lost", None: "open"}
# More than these on the podium are a mass tie, which the standings show better.
_MOST_ON_PODIUM = 6


class _Part(NamedTuple):
    anchor: str
    title: str
    body: list[str]


def _ranked(table: Table) -> Html:
    return parts.table(table.without_empty(), "ranked")


def _podium(club: Club, event: Event) -> Html:
    places = club.places[event.id]
    best = [place for place in places if 1 <= place.rank <= 3]
    several = len({place.contest for place in places}) > 1
    if several or len(best) > _MOST_ON_PODIUM or event.groups[-1].system.by_teams:
        return Html()
    steps = (
        tag(
            f"li.place-{place.rank}",
            tag("b", place_text(place.rank, place.last_rank)),
            tag("div", group.names[place.number], tag("small", entrant.person.club)),
        )
        for place in best
        for group in [event.by_id[place.tournament_id]]
        for entrant in [group.by_number[place.number]]
    )
    return tag("ol.podium", *steps) if best else Html()


def _final_orders(event: Event) -> list[_Part]:
    tables = [
        event_reports.order_table(event, groups)
        for groups in placings.competitions(event)
        if len(groups) > 1 and event.finished
    ]
    return [
        _Part(f"order-{count}", terms.dotted(_("Final order"), table.title), [_ranked(table)])
        for count, table in enumerate(tables, 1)
    ]


def _teams(event: Event) -> list[_Part]:
    """Of each match between teams, and of the first stage if the referee has set who counts."""
    asked = [g for g in event.groups if g.settings.team_best and not g.system.by_teams]
    found = []
    for group in (*asked[:1], *(g for g in event.groups if g.system.by_teams)):
        if team_standings(event.counted_with(group), group.settings.team_best):
            report = event_reports.teams(group, event)
            body = [parts.table(report.tables[0], "ranked.teams")]
            body.append(parts.notes([report.remark, *report.notes]))
            found.append(_Part(f"teams-{group.id}", report.title, [*body]))
    return found


def _crosstable(club: Club, group: Tournament, standings: Standings) -> list[str]:
    table = crosstable.cross_table(group, standings)
    games = {(game.round, number): game for game in group.pairings for number in game.players}

    def shown(entry: crosstable.Entry, number: int) -> Html:
        scores = tag("small", entry.scores) if entry.scores else ""
        if not (game := games.get((entry.round, number))):
            return tag("div", entry.result, scores)
        recorded = game.game_id in club.replays
        to = addresses.game(game.game_id) if recorded else club.round_address(group.id, game.round)
        share = _SHARES[standings.cards[number][game.round - 1].share]
        players = " – ".join(map(group.name_of, game.players))
        hint = terms.dotted(players, terms.marked(terms.brief(game.result), game))
        kind = f"span.{share}{'.recorded' * recorded}"
        return tag(kind, link(to, entry.result), scores, title=hint)

    named, entries = table.naming_columns, crosstable.entries(group, standings)
    rows = [
        [
            *row[:named],
            *(parts.joined(shown(entry, own.number) for entry in cell) for cell in cells),
            *row[named + len(cells) :],
        ]
        for row, cells, own in zip(table.rows, entries, standings.rows, strict=True)
    ]
    recorded = any(game_id in club.replays for game_id in group.by_game)
    legend = [*table.legend, _("An underlined game can be replayed.") if recorded else ""]
    return [parts.table(replace(table, rows=rows, legend=legend), "cross.wide")]


def _round(club: Club, group: Tournament, round_: int) -> Html:
    def remark(game: Pairing, verdict: object) -> str:
        due = event_text.when_due(group, game)
        state = str(verdict) if game.result else "" if game.postponed else _("No result yet")
        return terms.dotted(event_text.own_name(group, game), state, due)

    report, games = tournament_reports.results(group, round_), group.tables(round_)
    (table,) = report.tables
    # The byes follow the games.
    rows = [
        [*row[:-1], remark(game, row[-1]), club.replay_link(game.game_id)]
        for row, game in zip(table.rows, games, strict=False)
    ]
    rows += [[*row, ""] for row in table.rows[len(games) :]]
    title = terms.dotted(_("Round {round}").format(round=round_), report.remark)
    shown = parts.table(replace(table, columns=[*table.columns, Column("")], rows=rows), "results")
    return parts.section(title, shown, anchor=addresses.round_anchor(group.id, round_), level=3)


def _group(club: Club, group: Tournament) -> list[_Part]:
    standings, anchor = Standings(group), addresses.group_anchor(group.id)
    found = []
    if not group.entrants:
        return [_Part(anchor, _("Players"), [parts.empty(_("Waiting for its players"))])]
    if standings.round or standings.as_recorded:
        report = tournament_reports.standings(group)
        body: list[str] = [_ranked(report.tables[0]), parts.notes(report.notes)]
        for category in group.categories:
            own = tournament_reports.standings_table(group, standings, category)
            body.append(parts.section(category, _ranked(own), level=3))
        found.append(_Part(anchor, report.title, body))
    else:
        # The last column is the referee's, with check-ins and byes that were asked for.
        (field,) = tournament_reports.players(group).tables
        field = field.with_columns(range(len(field.columns) - 1))
        found.append(_Part(anchor, _("Players"), [parts.table(field.without_empty())]))
    if group.bracket and group.paired:
        matches = bracket_reports.matches_table(group).without_empty()
        listed = parts.section(matches.title, parts.table(matches, "matches"), level=3)
        chart = bracket_chart(bracket_reports.chart(group))
        found.append(_Part(f"bracket-{group.id}", _("Bracket"), [chart, listed]))
    if standings.round:
        cross = _crosstable(club, group, standings)
        found.append(_Part(f"crosstable-{group.id}", _("Crosstable"), cross))
    if rounds := range(1, group.paired + 1):
        jumps = parts.jumps([(addresses.round_anchor(group.id, n), str(n)) for n in rounds])
        body = [jumps, *(_round(club, group, n) for n in rounds)]
        found.append(_Part(f"rounds-{group.id}", _("Rounds"), body))
    if any(game.confirmed and game.confirmed.outcome.over_the_board for game in group.pairings):
        report = rating_reports.before_and_after(group, club.desk)
        found.append(_Part(f"ratings-{group.id}", report.title, [_ranked(report.tables[0])]))
    return found


def _sections(found: list[_Part]) -> list[Html]:
    return [parts.section(part.title, *part.body, anchor=part.anchor) for part in found]


def _system(group: Tournament) -> str:
    return _(terms.SYSTEMS[group.settings.system])


def event_page(club: Club, event: Event) -> Page:
    whole = [*_final_orders(event), *_teams(event)]
    body: list[str] = [_podium(club, event)]
    if event.plain:
        own = _group(club, group := event.groups[0])
        # The standings come before the teams, unless it is the teams that play.
        whole = [*whole, *own] if group.system.by_teams else [own[0], *whole, *own[1:]]
        body += [parts.jumps([part[:2] for part in whole]), *_sections(whole)]
    else:
        anchors = {group.id: f"stage-{group.id}" for group in event.groups}
        groups = [(anchors[group.id], group.label) for group in event.groups]
        body += [parts.jumps([*(part[:2] for part in whole), *groups]), *_sections(whole)]
        for group in event.groups:
            own = _group(club, group)
            heading = tag("header", tag("h2", group.label), tag("p", _system(group)))
            jumps = parts.jumps([part[:2] for part in own])
            body.append(tag("article", heading, jumps, *_sections(own), id=anchors[group.id]))
    details = event.details
    about = terms.dotted(terms.when_and_where(details), _system(event.groups[0]) * event.plain)
    head = Letterhead(details.name, about, details.referee, deputies=details.deputies)
    byline = terms.dotted(head.full_byline, event_reports.unfinished_text(event))
    return Page(details.name, addresses.TOURNAMENTS, body, byline)
