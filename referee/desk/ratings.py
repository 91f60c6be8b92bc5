"""The club's Elo ratings: computed from the games, and kept only until a result changes."""

import datetime
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from referee.actions import ActionKind, Scope
from referee.archive import club_rows, member_rows, player_rows, searches, tournament_rows
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal
from referee.tournament.ratings import START, Change, History, RatedGame, elo
from referee.tournament.settings import FirstRound
from referee.tournament.tournament import HIGHEST_RATING, Tournament

# Up to this many games, recomputing is too quick to notice.
QUICK = 10_000


class Rated(NamedTuple):
    """A line of the rating list."""

    player_id: int
    rating: int
    games: int
    club: str
    change: int | None


@cache
def _share(outcome: str, lead: int | None) -> float:
    return Result(lead, None if lead is None else 0, Outcome(outcome)).points(1)


def are_current(desk: Desk) -> bool:
    return desk.read(club_rows.ratings_are_current)


def are_quick(desk: Desk) -> bool:
    return are_current(desk) or desk.read(searches.result_count) <= QUICK


def _recomputed(desk: Desk) -> dict[int, History]:
    with desk.archive.transaction() as session:
        as_of, games = club_rows.last_rated_change(session), searches.rated_games(session)
        starts = member_rows.start_ratings(session)
    rated = (RatedGame(a, b, _share(how, lead), day, id_) for a, b, how, lead, day, id_ in games)
    found = elo(rated, starts)
    desk.keep_derived(club_rows.put_ratings, as_of, found)
    return found


def refresh(desk: Desk) -> None:
    if not are_current(desk):
        _recomputed(desk)


def histories(desk: Desk, player_ids: Collection[int] | None = None) -> dict[int, History]:
    """Of everyone who has a rated game or a starting rating, or only of these."""
    if are_current(desk):
        return desk.read(club_rows.histories, player_ids)
    found = _recomputed(desk).items()
    return {id_: own for id_, own in found if player_ids is None or id_ in player_ids}


def history(desk: Desk, player_id: int) -> list[int]:
    return next((own.ratings for own in histories(desk, [player_id]).values()), [])


def table(desk: Desk) -> list[tuple[int, int, int]]:
    """(player, rating, rated games), the highest first."""
    return [each[:3] for each in listing(desk)]


def listing(
    desk: Desk, day: datetime.date | None = None, since: datetime.date | None = None
) -> list[Rated]:
    """At the end of that day, the highest first.

    The change is that from the day `since` on, or else that of the player's last tournament.
    """
    clubs = {id_: club for id_, (*_name, club) in desk.read(player_rows.names).items()}
    clubs |= desk.read(member_rows.clubs_on, day) if day else {}
    given, found = desk.read(member_rows.start_ratings), []
    eve = since and (since - datetime.timedelta(since > datetime.date.min)).isoformat()
    for player_id, whole in histories(desk).items():
        own = whole.up_to(day.isoformat()) if day else whole
        if own.runs or player_id in given:
            last = own.in_tournament(own.runs[-1].tournament_id) if own.runs else None
            change = own.ratings[-1] - own.up_to(eve).ratings[-1] if eve else last and last.change
            rating, games = own.ratings[-1], len(own.ratings) - 1
            found.append(Rated(player_id, rating, games, clubs.get(player_id, ""), change))
    return sorted(found, key=lambda each: (-each.rating, each.player_id))


def in_tournament(desk: Desk, tournament: Tournament) -> dict[int, Change]:
    """By player number. One with no rated game in it has their rating as it was on its day."""
    ids = {entrant.number: entrant.person.id or 0 for entrant in tournament.entrants}
    known, day = histories(desk, set(ids.values())), tournament.details.date or datetime.date.max
    found = {}
    for number, player_id in ids.items():
        own = known.get(player_id, History([START], []))
        idle = Change(own.up_to(day.isoformat()).ratings[-1], 0, 0)
        found[number] = own.in_tournament(tournament.id) or idle
    return found


def seed(desk: Desk, tournament_id: int) -> None:
    """The field gets today's club ratings, and round 1 goes by them. Others keep their own."""
    with desk.act(ActionKind.SEED_BY_RATINGS, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        tournament.check_has_rounds()
        if tournament.places_only:
            raise Refusal(Code.PLACES_ONLY)
        if tournament.paired:
            raise Refusal(Code.GROUP_BEGUN, group=tournament.label)
        known = histories(desk)
        rated = [
            replace(each, person=replace(each.person, rating=rating))
            for each in tournament.entrants
            if (own := known.get(each.person.id or 0))
            for rating in [max(1, min(own.ratings[-1], HIGHEST_RATING))]
        ]
        if not rated:
            raise Refusal(Code.NOBODY_RATED)
        player_rows.put_entrants(action.session, tournament_id, rated)
        settings = replace(tournament.settings, first_round=FirstRound.RATING)
        tournament_rows.put(action.session, replace(tournament, settings=settings))
        action.details["count"] = len(rated)
