"""The list of players, and each one's page."""

import json
from collections.abc import Sequence

from lexicon.alphabet import LETTERS, Script, search_key, spell
from referee.desk.club_stats import Career
from reports.content import club_reports
from reports.content.report import Column, Style, Value
from reports.content.surnames import by_surname, surname_first
from reports.language import _, number, terms
from reports.site import addresses, parts
from reports.site.club import Club
from reports.site.frame import Page
from reports.site.links import plain
from reports.site.parts import Html, tag


def _filter_box() -> Html:
    """The script shows it. It is told each letter's `search_key`, so either script finds a name."""
    letters = (spell([letter], script) for letter in LETTERS for script in Script)
    keys = json.dumps({letter: search_key(letter) for letter in letters}, ensure_ascii=False)
    label = parts.text(_("Search the players"))
    box = Html(f'<input type="search" placeholder="{label}" aria-label="{label}">')
    return tag("div.filter", box, data_keys=keys, hidden=True)


def index(club: Club) -> Page:
    if not club.players:
        return Page(_("Players"), addresses.PLAYERS, [parts.empty(_("Nobody is registered yet"))])
    columns = [Column(_("Player"), strong=True), Column(_("Club"))]
    columns += [Column(heading, Style.NUMBER) for heading in (_("Rating"), _("Tournaments"))]
    ids = by_surname({id_: own[:2] for id_, own in club.players.items()})
    order = [(id_, club.players[id_]) for id_ in ids]
    values: list[list[Value]] = [
        [
            surname_first(club.names[id_], *own[:2]),
            own[2],
            rated.rating if rated else None,
            len(club.placings_of[id_]),
        ]
        for id_, own in order
        for rated in [club.rating_of.get(id_)]
    ]
    rows = (
        tag("tr", cells, data_key=search_key(" ".join(own)))
        for (_id, own), cells in zip(order, parts.cells(columns, values), strict=True)
    )
    table = tag("div.box", tag("table", parts.heading_row(columns), tag("tbody", *rows)))
    nobody = tag("p.empty", _("No player has that name or club."), hidden=True)
    return Page(_("Players"), addresses.PLAYERS, [_filter_box(), table, nobody], script="filter.js")


def _chart(ratings: Sequence[int]) -> Html:
    """It stretches to any width, so its figures stand outside the drawing."""
    low, high, last = min(ratings), max(ratings), len(ratings) - 1
    span = max(high - low, 1)
    line = " ".join(f"{index},{high - rating}" for index, rating in enumerate(ratings))
    drawing = tag(
        "svg",
        tag("polygon", points=f"0,{span} {line} {last},{span}"),
        tag("polyline", points=line),
        viewBox=f"0 0 {last} {span}",
        preserveAspectRatio="none",
        role="img",
        aria_label=f"{ratings[0]} → {ratings[-1]}",
    )
    return tag("div.chart.box", tag("div", tag("span", str(high)), tag("span", str(low))), drawing)


def player(club: Club, player_id: int) -> Page:
    career, placings = Career.of(club.games_of[player_id], player_id), club.placings_of[player_id]
    rated, history = club.rating_of.get(player_id), club.histories.get(player_id)
    counts: list[tuple[str, int | str | None]] = [(_("Rating"), rated.rating if rated else None)]
    if (total := career.total).games:
        counts += [(_("Wins"), total.wins), (_("Draws"), total.draws), (_("Losses"), total.losses)]
        labels = (_("Average"), _("Average against"))
        averages = zip(labels, total.averages, strict=True)
        counts += [(label, number(value)) for label, value in averages if value is not None]
    shown = []
    if history and history.runs:
        shown.append(("rating", _("Rating, game by game"), _chart(history.ratings)))
    if placings:
        table = club_reports.placings_table(placings).without_empty()
        shown.append(("placings", _("Placings"), parts.table(table)))
    if career.head_to_head:
        table = club_reports.head_to_head_table(career, club.names).without_empty()
        shown.append(("head-to-head", _("Head to head"), parts.table(table)))
    if career.games:
        table = club_reports.career_table(career.games, club.names, player_id)
        replays = [club.replay_link(game.game_id) for game in career.games]
        table = parts.with_column(table, Column(""), replays)
        shown.append(("results", _("Results"), parts.table(table, "career")))
    body: list[str] = [parts.figures(counts), parts.jumps([each[:2] for each in shown])]
    body += [parts.section(title, content, anchor=anchor) for anchor, title, content in shown]
    body += [] if shown else [parts.empty(_("No result yet"))]
    byline = terms.dotted(club.players[player_id][2], club_reports.titles_text(placings))
    return Page(plain(club.names[player_id]), addresses.PLAYERS, body, byline)
