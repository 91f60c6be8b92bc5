"""Writing the whole site."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from referee.desk import publishing
from referee.desk.desk import Desk
from referee.progress import scaled
from reports.site import addresses, club_pages, files, player_pages, season_pages
from reports.site.club import Club, read_club
from reports.site.event_page import event_page
from reports.site.frame import Page, framed
from reports.site.game_page import game_page

# The part of the work that comes before the first page.
_READING = 0.2


def _pages(club: Club) -> dict[str, Callable[[], Page]]:
    """The home page comes last, once all that it leads to is there."""
    pages: dict[str, Callable[[], Page]] = {}
    for event in club.events:
        pages[addresses.event(event.id)] = partial(event_page, club, event)
    for game_id in sorted(club.replays):
        pages[addresses.game(game_id)] = partial(game_page, club, game_id)
    for player_id in club.players:
        pages[addresses.player(player_id)] = partial(player_pages.player, club, player_id)
    for season, played in club.seasons:
        pages[addresses.season(season.id)] = partial(season_pages.season, club, season, played)
    if club.free_games:
        pages[addresses.FREE_GAMES] = partial(club_pages.free_games, club)
    return pages | {
        addresses.TOURNAMENTS: partial(club_pages.tournaments, club),
        addresses.PLAYERS: partial(player_pages.index, club),
        addresses.RATINGS: partial(club_pages.ratings, club),
        addresses.SEASONS: partial(season_pages.index, club),
        addresses.RECORDS: partial(club_pages.records, club),
        addresses.HOME: partial(club_pages.home, club),
    }


def _assets(club: Club) -> dict[str, bytes]:
    shipped = Path(__file__).with_name("assets").glob("[a-z]*")
    found = {f"{addresses.ASSETS}/{path.name}": path.read_bytes() for path in shipped}
    return found | ({addresses.LOGO: club.logo} if club.logo else {})


def _write(desk: Desk, folder: Path) -> Generator[float, None, None]:
    club = yield from scaled(read_club(desk), lambda share: _READING * share)
    pages, assets = _pages(club), _assets(club)
    files.check_free(folder, pages)
    for address, data in assets.items():
        files.write(folder / address, data)
    for done, (address, make) in enumerate(pages.items()):
        yield _READING + (1 - _READING) * done / len(pages)
        files.write(folder / address, framed(club, address, make()).encode())
    files.remove_others(folder, {*pages, *assets})


def write_site(desk: Desk, folder: Path) -> Generator[float, None, Path]:
    """In the current language. Returns the home page."""
    files.check_free(folder, [addresses.HOME])
    yield 0.0
    with publishing.snapshot(desk) as copy:
        yield from _write(copy, folder)
    yield 1.0
    return folder / addresses.HOME
