"""Telling that an old tournament is in the archive already."""

from collections import defaultdict

from lexicon.alphabet import search_key
from referee.desk import tournaments
from referee.desk.desk import Desk
from referee.exchange.past.reading import Past
from referee.tournament.identity import likeness
from referee.tournament.tournament import Tournament


def _by_content(group: Tournament) -> object:
    """A copy of a file may have another name. The same few in a final table prove nothing."""
    names = {entrant.number: likeness(entrant.person) for entrant in group.entrants}
    games = [(g.round, names[g.first], names[g.second], g.result) for g in group.pairings]
    places = [(names[entrant.number], entrant.recorded) for entrant in group.entrants]
    return frozenset(games) or (frozenset(places) if len(places) > 3 else object())


def marks(past: Past) -> list[object]:
    """Two with a mark in common are likely one tournament."""
    group = past.groups[0]
    own = search_key(group.details.name), _by_content(group)
    return [(group.details.date, len(group.entrants), each) for each in own]


class Twins:
    """It knows the archive as it was when it was made."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._contents = desk, dict[int, object]()
        self._listed = defaultdict[object, list[tournaments.Listing]](list)
        for each in tournaments.listing(desk):
            self._listed[each.details.date, each.players].append(each)

    def of(self, past: Past) -> tournaments.Listing | None:
        """It has the same date and as many players, and the same name or the same results."""
        group = past.groups[0]
        alike = self._listed[group.details.date, len(group.entrants)]
        for each in alike:
            if search_key(each.details.name) == search_key(group.details.name):
                return each
        own = _by_content(group) if alike else None
        return next((each for each in alike if self._content(each.id) == own), None)

    def _content(self, group_id: int) -> object:
        if group_id not in self._contents:
            self._contents[group_id] = _by_content(self._desk.tournament(group_id))
        return self._contents[group_id]
