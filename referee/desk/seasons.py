"""A season: chosen tournaments, of which each player's best few count."""

from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import club_rows
from referee.archive.club_rows import Season
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.fields import Field, short_text
from referee.refusal import Code, Refusal
from referee.tournament.tournament import Tournament

__all__ = ["Season"]


def listing(desk: Desk) -> list[Season]:
    return desk.read(club_rows.seasons)


def events(desk: Desk, season: Season) -> list[Tournament]:
    """In date order. A tournament deleted since is left out."""
    known = [each for each in tournaments.listing(desk) if each.id in season.tournament_ids]
    known.sort(key=lambda each: (str(each.details.date or ""), each.id))
    return [desk.tournament(each.id) for each in known]


def save(desk: Desk, season: Season) -> None:
    if not (name := short_text(season.name, Field.NAME)):
        raise Refusal(Code.NAME_NEEDED)
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        club_rows.put_season(action.session, replace(season, name=name))


def remove(desk: Desk, season_id: int) -> None:
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        club_rows.remove_season(action.session, season_id)
