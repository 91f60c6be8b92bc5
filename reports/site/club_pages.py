"""The home page, and the lists that cover the whole club."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from referee.desk import club_stats
from referee.desk.club_stats import Feat
from referee.tournament.event import Event
from reports.content import club_reports, rating_reports
from reports.content.report import Column
from reports.language import _, current_script, event_text, ngettext, terms
from reports.site import addresses, parts, season_pages
from reports.site.club import Club
from reports.site.frame import Page
from reports.site.links import link
from reports.site.parts import Html, tag

_LATEST, _LEADERS, _RECORDS = 6, 10, 10


def _outcome(club: Club, event: Event) -> list[Html]:
    """Who won each of its competitions."""
    if event.plain and event.finished and (teams := event_text.teams_text(event.groups[0])):
        return [tag("p.winner", tag("small", _("Teams")), teams)]
    winners = defaultdict(list)
    for place in club.places[event.id]:
        if place.rank == 1:
            group = event.by_id[place.tournament_id]
            contest = "" if place.contest == event.details.name else group.name
            winners[contest].append(group.names[place.number])
    lines = [
        tag("p.winner", tag("small", terms.dotted(_("Winner"), contest)), ", ".join(names))
        for contest, names in winners.items()
    ]
    return lines if event.finished else [*lines, tag("p.state", _("Not over yet"))]


def _card(club: Club, event: Event) -> Html:
    count = len({each.person.id for group in event.groups for each in group.entrants})
    field = ngettext("{count} player", "{count} players", count).format(count=count)
    name = tag("h3", link(addresses.event(event.id), event.details.name))
    about = tag("p.about", terms.dotted(terms.when_and_where(event.details), field))
    return tag("li", tag("div", name, about), tag("div", *_outcome(club, event)))


def _no_tournaments() -> Html:
    return parts.empty(_("No tournaments yet. The first one will appear here."))


def _no_ratings() -> Html:
    return parts.empty(_("Ratings appear after the first tournament game."))


def _leaders(club: Club) -> Html:
    if not club.rated:
        return parts.section(_("Ratings"), _no_ratings())
    (whole,) = rating_reports.rating_list(club.rated[:_LEADERS], club.names).tables
    brief = whole.with_columns((0, 1, 3))
    more = parts.more(addresses.RATINGS, _("The whole list"))
    return parts.section(_("Ratings"), parts.table(brief, "ranked"), more)


def home(club: Club) -> Page:
    if not (club.events or club.rated):
        return Page(club.name, addresses.HOME, [_no_tournaments()])
    counts = (
        (_("Tournaments"), len(club.events)),
        (_("Players"), len(club.players)),
        (_("Games"), len(club.games) or None),
    )
    cards = [_card(club, event) for event in club.events[:_LATEST]]
    latest = parts.section(
        _("Latest tournaments"),
        tag("ul.cards", *cards) if cards else _no_tournaments(),
        parts.more(addresses.TOURNAMENTS, _("All tournaments")) if cards else "",
    )
    current = [season_pages.leaders(club, *each, _LEADERS) for each in club.seasons[:1]]
    body: list[str] = [parts.figures(counts), latest, tag("div.beside", _leaders(club), *current)]
    return Page(club.name, addresses.HOME, body)


def tournaments(club: Club) -> Page:
    years: list[tuple[str, str]] = []
    sections = []
    for year, events in groupby(club.events, lambda e: e.details.date and e.details.date.year):
        anchor, title = f"year-{year or 0}", str(year or _("No dates"))
        years.append((anchor, title))
        listed = tag("ul.listed.box", *(_card(club, event) for event in events))
        sections.append(parts.section(title, listed, anchor=anchor))
    free = parts.more(addresses.FREE_GAMES, _("Free games")) if club.free_games else ""
    body = [parts.jumps(years), *(sections or [_no_tournaments()]), free]
    return Page(_("Tournaments"), addresses.TOURNAMENTS, body)


def free_games(club: Club) -> Page:
    whole = club_reports.games_table(club.free_games, club.names)
    # Every one has the same name and round.
    table = whole.with_columns([0, *range(3, len(whole.columns))])
    replays = [club.replay_link(game.game_id) for game in club.free_games]
    body: list[str] = [parts.table(parts.with_column(table, Column(""), replays))]
    return Page(_("Free games"), addresses.TOURNAMENTS, body, _("They set no ratings or records."))


def ratings(club: Club) -> Page:
    if not club.rated:
        return Page(_("Ratings"), addresses.RATINGS, [_no_ratings()])
    report = rating_reports.rating_list(club.rated, club.names)
    table = parts.table(report.tables[0].without_empty(), "ranked")
    return Page(_("Ratings"), addresses.RATINGS, [table], " ".join(report.notes))


def records(club: Club) -> Page:
    def linked(feats: list[Feat]) -> list[Feat]:
        # A word of a game in play may yet come off.
        return [feat._replace(game=club.linked(feat.game)) for feat in feats if feat.game.result]

    found = club_stats.records(club.desk, top=_RECORDS)
    kinds = games, moves, words = [linked(own) for own in (found.games, found.moves, found.words)]
    found = replace(found, games=games, moves=moves, words=words)
    tables = club_reports.records_tables(found, club.names, current_script(), dated=True)
    sections: list[str] = []
    for table, feats in zip(tables, [*kinds, []], strict=True):
        replays = [club.replay_link(feat.game.game_id) for feat in feats]
        if table.rows:
            shown = parts.table(parts.with_column(table, Column(""), replays), "records")
            sections.append(parts.section(table.title, shown))
    nothing = parts.empty(_("Records appear once games have scores."))
    return Page(_("Records"), addresses.RECORDS, sections or [nothing])
