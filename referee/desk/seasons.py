"""A season: chosen tournaments, of which each player's best few count."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from referee.actions import ActionKind, Scope
from referee.archive import club_rows, member_rows
from referee.desk import people, tournaments
from referee.desk.desk import Desk
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, Refusal
from referee.tournament.categories import category_key, commonest
from referee.tournament.seasons import MOST_PLACES, MOST_POINTS, Season
from referee.tournament.tournament import Tournament

__all__ = ["Season"]


def listing(desk: Desk) -> list[Season]:
    return desk.read(club_rows.seasons)


def counting(desk: Desk, tournament_id: int) -> list[Season]:
    """Those in which a part of its event counts."""
    own = desk.event_of(tournament_id).by_id.keys()
    return [season for season in listing(desk) if not own.isdisjoint(season.tournament_ids)]


def events(desk: Desk, season: Season) -> list[Tournament]:
    """In date order. A tournament deleted since is left out."""
    known = [each for each in tournaments.listing(desk) if each.id in season.tournament_ids]
    known.sort(key=lambda each: (str(each.details.date or ""), each.id))
    return [desk.tournament(each.id) for each in known]


def categories(desk: Desk, played: Sequence[Tournament]) -> dict[str, set[int | None]]:
    """Who is in each: by an entry in any of the tournaments, or by their age in the first year."""
    own = [(e.person.id, c) for t in played for e in t.entrants for c in e.person.categories]
    ids = {entrant.person.id or 0 for each in played for entrant in each.entrants}
    dates = (each.details.date for each in played)
    year, ages = min(filter(None, dates), default=desk.time.today()).year, people.age_groups(desk)
    for member in desk.read(member_rows.members, ids):
        own += [(member.id, name) for name in ages.due(member.person.private, year)]
    found = defaultdict(set)
    for player_id, name in own:
        found[category_key(name)].add(player_id)
    return {name: found[category_key(name)] for name in commonest(name for _id, name in own)}


def save(desk: Desk, season: Season) -> None:
    if not (name := short_text(season.name, Field.NAME)):
        raise Refusal(Code.NAME_NEEDED)
    rules = season.rules
    in_range(len(rules.place_points), Field.RANK, 0, MOST_PLACES)
    for points in (*rules.place_points, rules.other_places):
        if not 0 <= points <= MOST_POINTS:
            value = f"{points:g}"
            raise Refusal(
                Code.OUT_OF_RANGE, field=Field.SEASON_POINTS, value=value, low=0, high=MOST_POINTS
            )
    rules = replace(rules, tie_breaks=tuple(dict.fromkeys(rules.tie_breaks)))
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        club_rows.put_season(action.session, replace(season, name=name, rules=rules))


def remove(desk: Desk, season_id: int) -> None:
    with desk.act(ActionKind.SET_PREFERENCE, Scope()) as action:
        club_rows.remove_season(action.session, season_id)
