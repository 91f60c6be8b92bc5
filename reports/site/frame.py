"""What every page has around its own content."""

from dataclasses import dataclass

from reports.language import N_, _, current_language, terms
from reports.site import addresses
from reports.site.club import Club
from reports.site.links import plain, resolved
from reports.site.parts import Html, tag

# A later run knows its own pages by this.
MARK = '<meta name="generator" content="Kvizovka Referee site">'
_STYLES = ("site", "tables", "charts", "replay")
_NAVIGATION = {
    addresses.TOURNAMENTS: N_("Tournaments"),
    addresses.PLAYERS: N_("Players"),
    addresses.RATINGS: N_("Ratings"),
    addresses.SEASONS: N_("Seasons"),
    addresses.RECORDS: N_("Records"),
}


@dataclass(frozen=True)
class Page:
    """`under` is the address of its place in the navigation bar."""

    title: str
    under: str
    body: list[str]
    byline: str = ""
    script: str = ""


def framed(club: Club, address: str, page: Page) -> str:
    up = "../" * address.count("/")
    assets = f"{up}{addresses.ASSETS}"
    logo = f"{up}{addresses.LOGO}" if club.logo else f"{assets}/icon.svg"
    picture = Html(f'<img src="{logo}" alt=""' + (' class="logo">' if club.logo else ">"))
    places = (
        tag("a", _(label), href=up + own, aria_current="true" if own == page.under else None)
        for own, label in _NAVIGATION.items()
    )
    brand = tag("a.brand", picture, tag("span", club.name), href=up + addresses.HOME)
    heading = tag("header", tag("h1", page.title), tag("p", page.byline) if page.byline else "")
    lines = [
        f'<!doctype html>\n<html lang="{current_language()}"><head><meta charset="utf-8">',
        MARK,
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        tag("title", terms.dotted(*dict.fromkeys([plain(page.title), club.name]))),
        f'<link rel="icon" href="{logo}">',
        *(f'<link rel="stylesheet" href="{assets}/{name}.css">' for name in _STYLES),
        tag("script", src=f"{assets}/{page.script}", defer=True) if page.script else "",
        "</head><body>",
        tag("header.bar", tag("div", brand, tag("nav", *places))),
        tag("main", heading, *page.body),
        tag("footer", club.name),
        "</body></html>\n",
    ]
    return resolved("\n".join(filter(None, lines)), up)
