"""The club's rating list, and what a tournament did to it."""

import datetime
from collections.abc import Sequence

from referee.desk import ratings
from referee.desk.desk import Desk
from referee.desk.ratings import Rated
from referee.tournament.standings import Standings, places
from referee.tournament.tournament import Tournament
from reports.content.club_reports import Names
from reports.content.report import Column, Letterhead, Report, Style, Table, Value
from reports.content.standings_table import place_of
from reports.content.tournament_reports import headed
from reports.language import _, day


def rating_list(
    listed: Sequence[Rated],
    names: Names,
    on: datetime.date | None = None,
    since: datetime.date | None = None,
) -> Report:
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Rating"), Style.NUMBER, strong=True),
        Column(_("Change"), Style.SIGNED),
        Column(_("Games"), Style.NUMBER),
    ]
    rows: list[list[Value]] = [
        [rank, names[each.player_id], each.club, each.rating, each.change, each.games]
        for each, (rank, _last) in zip(listed, places(each.rating for each in listed), strict=True)
    ]
    title = _("Ratings on {date}").format(date=day(on)) if on else _("Ratings")
    note = _("The change is that of each player's last tournament.")
    if since:
        note = _("The change is counted from {date}").format(date=day(since))
    return Report(title, Letterhead(_("The club's archive")), [Table(columns, rows)], [note])


def before_and_after(tournament: Tournament, desk: Desk) -> Report:
    """In the order of the standings."""
    changes = ratings.in_tournament(desk, tournament)
    columns = [
        Column(_("Place"), Style.CENTRED),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Rated games"), Style.NUMBER),
        Column(_("Before"), Style.NUMBER),
        Column(_("Change"), Style.SIGNED),
        Column(_("After"), Style.NUMBER, strong=True),
    ]
    rows: list[list[Value]] = [
        [place_of(row), tournament.names[row.number], club, games, before, change, before + change]
        for row in Standings(tournament).rows
        for club in [tournament.by_number[row.number].person.club]
        for before, games, change in [changes[row.number]]
    ]
    return headed(tournament, _("Ratings before and after"), [Table(columns, rows)])
