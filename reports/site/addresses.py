"""Where each page lies, from the site's folder. Names go by ids, so they never change."""

import re

HOME = "index.html"
TOURNAMENTS = "tournaments.html"
PLAYERS = "players.html"
RATINGS = "ratings.html"
SEASONS = "seasons.html"
RECORDS = "records.html"
FREE_GAMES = "free-games.html"
# The folder's name marks it as ours, since a picture cannot carry the mark that a page does.
ASSETS = "kvizovka-assets"
LOGO = f"{ASSETS}/logo.png"

# What an earlier run may have written, and this one may not.
OPTIONAL = (FREE_GAMES, LOGO)
FOLDERS = ("tournaments", "players", "seasons", "games")
NUMBERED = re.compile(r"[0-9]+\.html")


def event(event_id: int, anchor: str = "") -> str:
    return f"tournaments/{event_id}.html" + (f"#{anchor}" if anchor else "")


def player(player_id: int) -> str:
    return f"players/{player_id}.html"


def season(season_id: int) -> str:
    return f"seasons/{season_id}.html"


def game(game_id: int) -> str:
    return f"games/{game_id}.html"


def group_anchor(group_id: int) -> str:
    return f"group-{group_id}"


def round_anchor(group_id: int, round_: int) -> str:
    return f"round-{group_id}-{round_}"
