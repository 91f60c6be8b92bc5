"""All that the site shows, read once, with nothing private and with its names as links."""

import base64
import datetime
from collections import defaultdict
from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from referee.desk import club_stats, preferences, publishing, ratings, seasons, tournaments
from referee.desk.club_stats import PastGame, Placing, Search
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.desk.ratings import Rated
from referee.progress import finished
from referee.tournament.event import Event
from referee.tournament.prizes import FinalPlace
from referee.tournament.ratings import History
from referee.tournament.seasons import Season
from referee.tournament.tournament import EventId, Tournament
from reports.content import club_reports
from reports.content.report import as_known
from reports.language import _
from reports.site import addresses
from reports.site.links import link


class _Linked(Tournament):
    """In any report made from it, each name leads to its player's page."""

    @cached_property
    def names(self) -> dict[int, str]:
        return {
            number: link(addresses.player(self.by_number[number].person.id or 0), name)
            for number, name in super().names.items()
        }


def _public(desk: Desk, event_id: EventId) -> Event:
    groups = []
    for group in desk.event(event_id).groups:
        entrants = tuple(replace(each, reason="", apart_from=()) for each in group.entrants)
        groups.append(_Linked(**vars(replace(group, entrants=entrants))))
    return Event(event_id, tuple(groups))


@dataclass(frozen=True)
class Club:
    """`events` are the newest first. `places` has how each one ended."""

    desk: Desk
    events: list[Event]
    places: Mapping[EventId, list[FinalPlace]]
    free: Mapping[int, Tournament]

    @cached_property
    def name(self) -> str:
        return preferences.get(self.desk, Preference.CLUB) or _("Kvizovka")

    @cached_property
    def logo(self) -> bytes:
        return base64.b64decode(preferences.get(self.desk, Preference.LOGO))

    @cached_property
    def groups(self) -> dict[int, Tournament]:
        return {group.id: group for event in self.events for group in event.groups}

    @cached_property
    def rated(self) -> list[Rated]:
        return ratings.listing(self.desk)

    @cached_property
    def rating_of(self) -> dict[int, Rated]:
        return {each.player_id: each for each in self.rated}

    @cached_property
    def histories(self) -> dict[int, History]:
        return ratings.histories(self.desk)

    @cached_property
    def players(self) -> dict[int, tuple[str, str, str]]:
        """Given name, surname and club of those who have a page: they have played, or are rated."""
        entered = {each.person.id for group in self.groups.values() for each in group.entrants}
        everyone = club_stats.names(self.desk).items()
        return {id_: own for id_, own in everyone if id_ in entered or id_ in self.rating_of}

    @cached_property
    def names(self) -> dict[int, str]:
        return {
            id_: link(addresses.player(id_), name) if id_ in self.players else name
            for id_, name in club_reports.shown_names(self.desk).items()
        }

    @cached_property
    def replays(self) -> dict[int, Tournament]:
        """The games that have moves and are over, with their groups. Those in play are left out."""
        recorded = publishing.games_with_moves(self.desk)
        return {
            game.game_id: group
            for group in (*self.groups.values(), *self.free.values())
            for game in group.pairings
            if game.game_id in recorded
            # A free game of three or four has no result to say that it is over.
            if game.confirmed or (game.others and self.desk.table(game.game_id).settled)
        }

    @cached_property
    def games(self) -> list[PastGame]:
        """Those that are over, the newest first."""
        return [
            self.linked(game)
            for game in club_stats.search(self.desk, Search(), most=-1)
            if game.tournament_id in self.groups or game.tournament_id in self.free
            if game.result or game.game_id in self.replays
        ]

    @cached_property
    def free_games(self) -> list[PastGame]:
        return [game for game in self.games if game.tournament_id in self.free]

    @cached_property
    def games_of(self) -> Mapping[int, list[PastGame]]:
        found = defaultdict(list)
        for game in self.games:
            for player_id in game.players:
                found[player_id].append(game)
        return found

    @cached_property
    def placings_of(self) -> Mapping[int, list[Placing]]:
        found = defaultdict(list)
        for event in self.events:
            for place in self.places[event.id]:
                own = place._replace(contest=link(addresses.event(event.id), place.contest))
                found[self.holder(place)].append(
                    Placing(as_known(event.details, event.details.date), own)
                )
        return found

    @cached_property
    def seasons(self) -> list[tuple[Season, list[Tournament]]]:
        """Each with its tournaments. The one that was played in last comes first."""
        found = [
            (season, [self.groups[each.id] for each in played if each.id in self.groups])
            for season in seasons.listing(self.desk)
            for played in [seasons.events(self.desk, season)]
        ]
        return sorted(found, key=lambda each: [_day(g) for g in each[1][-1:]], reverse=True)

    def holder(self, place: FinalPlace) -> int:
        return self.groups[place.tournament_id].by_number[place.number].person.id or 0

    def round_address(self, group_id: int, round_: int) -> str:
        if group_id in self.free:
            return addresses.FREE_GAMES
        anchor = addresses.round_anchor(group_id, round_)
        return addresses.event(self.groups[group_id].event_id, anchor)

    def linked(self, game: PastGame) -> PastGame:
        """Its tournament's name leads to its round."""
        name = _("Free game") if game.tournament_id in self.free else game.tournament
        address = self.round_address(game.tournament_id, game.round)
        group = self.groups.get(game.tournament_id) or self.free[game.tournament_id]
        date = as_known(group.details, game.date) or game.date
        return game._replace(tournament=link(address, name), date=date)

    def replay_link(self, game_id: int) -> str:
        return link(addresses.game(game_id), _("Replay")) if game_id in self.replays else ""


def _day(group: Tournament) -> datetime.date:
    return group.details.date or datetime.date.min


def read_club(desk: Desk) -> Generator[float, None, Club]:
    listed = tournaments.listing(desk)
    # A demo counts only until there is a real tournament.
    has_real = any(not (each.demo or each.free) for each in listed)
    wanted = {each.event_id for each in listed if not (each.free or (each.demo and has_real))}
    events: list[Event] = []
    places: dict[EventId, list[FinalPlace]] = {}
    for event_id in wanted:
        events.append(_public(desk, event_id))
        places |= finished(club_stats.final_places_of(desk, [event_id]))
        yield len(events) / len(wanted)
    events.sort(key=lambda event: (_day(event.groups[0]), event.id), reverse=True)
    free = {each.id: desk.tournament(each.id) for each in listed if each.free}
    return Club(desk, events, places, free)
