"""An event: its groups and stages, and the hall that they share."""

import datetime
from collections.abc import Collection, Container
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, count, islice
from typing import NamedTuple

from referee.refusal import Code, Refusal
from referee.tournament.tournament import Details, Entrant, EventId, Pairing, Status, Tournament

MOST_GROUPS = 40


class Seating(NamedTuple):
    """A game in the hall, with the group that it belongs to."""

    group: Tournament
    pairing: Pairing


def _used(group: Tournament) -> set[int]:
    return {pairing.table for pairing in group.pairings}


def _fixed(group: Tournament) -> set[int]:
    return {entrant.fixed_table for entrant in group.entrants if entrant.fixed_table}


def _lowest(wanted: int, but: Container[int]) -> set[int]:
    return set(islice((table for table in count(1) if table not in but), max(wanted, 0)))


@dataclass(frozen=True)
class Event:
    """`groups` are in the order of their stages. Those of one stage play at once."""

    id: EventId
    groups: tuple[Tournament, ...]

    @property
    def details(self) -> Details:
        return self.groups[0].details

    @property
    def plain(self) -> bool:
        return len(self.groups) == 1

    @property
    def finished(self) -> bool:
        return all(group.finished for group in self.groups)

    @property
    def has_final_order(self) -> bool:
        """Whether it is over, and no one group's standings say how it ended."""
        return self.finished and self.groups[-1].stage > self.groups[0].stage

    @cached_property
    def by_id(self) -> dict[int, Tournament]:
        return {group.id: group for group in self.groups}

    @cached_property
    def by_game(self) -> dict[int, Seating]:
        return {p.game_id: Seating(group, p) for group in self.groups for p in group.pairings}

    def stage(self, number: int) -> list[Tournament]:
        return [group for group in self.groups if group.stage == number]

    def others(self, group: Tournament) -> list[Tournament]:
        return [each for each in self.groups if each.id != group.id]

    def entries_of(self, player_id: int | None) -> list[tuple[Tournament, Entrant]]:
        return [(g, e) for g in self.groups for e in g.entrants if e.person.id == player_id]

    def beside(self, group: Tournament) -> dict[int | None, tuple[Tournament, Entrant]]:
        """By id in the register: those who play in the other groups of its stage."""
        others = (each for each in self.stage(group.stage) if each.id != group.id)
        return {e.person.id: (g, e) for g in others for e in g.entrants if not e.withdrawn}

    def check_not_expelled(self, player_ids: Collection[int | None]) -> None:
        for entrant in (entrant for group in self.groups for entrant in group.entrants):
            if entrant.status is Status.EXPELLED and entrant.person.id in player_ids:
                raise Refusal(Code.EXPELLED, name=entrant.person.name)

    def playing_with(self, group: Tournament) -> set[int | None]:
        """Those in the register who cannot enter it: its own players, and the rest of its stage."""
        others = (id_ for each in self.stage(group.stage) for id_ in _taken_up(each, whole=True))
        return {*others, *(entrant.person.id for entrant in group.entrants)}

    def counted_with(self, group: Tournament) -> list[Tournament]:
        """For the teams: its whole stage. A match between two teams stands alone."""
        others = [each for each in self.stage(group.stage) if not each.system.by_teams]
        return [group] if group.system.by_teams else others

    @cached_property
    def playing(self) -> list[Tournament]:
        """Those whom the hall shows: the latest stage that has begun, and any other not over."""
        begun = [group for group in self.groups if group.paired]
        latest = max((group.stage for group in begun), default=0)
        return [group for group in begun if group.stage == latest or not group.finished]

    @property
    def current(self) -> Tournament:
        """Where the referee's work is."""
        return next((group for group in self.groups if not group.finished), self.groups[-1])

    def label(self, group: Tournament) -> str:
        """The group's name, where there are several to tell apart."""
        return "" if self.plain else group.label

    def hall(self, today: datetime.date, running: Container[int] = ()) -> dict[int, Seating]:
        """By table, in order: the game that is there now, or was there last."""
        found: dict[int, Seating] = {}
        for group in sorted(self.playing, key=lambda group: not group.finished):
            found |= {p.table: Seating(group, p) for p in group.at_tables(today, running)}
        return dict(sorted(found.items()))

    @property
    def late(self) -> list[Seating]:
        """Games of earlier rounds that go on under a provisional result."""
        found = (Seating(group, p) for group in self.groups for p in group.provisional_games)
        return [each for each in found if each.pairing.round < each.group.current]

    def closed_to(self, group: Tournament) -> frozenset[int]:
        """The other groups' tables. Each keeps those it has had, and room is left for the rest."""
        rivals = [other for other in self.groups if self._at_once(group, other)]
        closed = {table for other in rivals for table in _used(other)}
        closed |= {table for other in rivals for table in _fixed(other)} - _used(group)
        for other in rivals:
            if (other.stage, other.id) < (group.stage, group.id):
                wanted = len(other.entrants) // 2 - len(_used(other) | _fixed(other))
                closed |= _lowest(wanted, closed | _used(group) | _fixed(group))
        return frozenset(closed)

    @staticmethod
    def _at_once(group: Tournament, other: Tournament) -> bool:
        under_way = not other.finished and (other.paired > 0 or other.stage < group.stage)
        return other.id != group.id and (other.stage == group.stage or under_way)

    @property
    def table_numbers(self) -> list[int]:
        """Every table that is in use, or will be once the groups are paired."""
        numbers: set[int] = set()
        for group in self.groups:
            numbers |= _used(group) | _fixed(group)
            numbers |= _lowest(len(group.entrants) // 2, self.closed_to(group))
        return sorted(numbers)

    def check(self) -> None:
        """Refuse a player or a table that two groups would have at once."""
        for one, other in combinations(self.groups, 2):
            first, second = one.label, other.label
            ours, theirs = (_taken_up(g, whole=one.stage == other.stage) for g in (one, other))
            for player_id in ours.keys() & theirs.keys():
                raise Refusal(Code.IN_TWO_GROUPS, name=ours[player_id], first=first, second=second)
            tables = {game.table for game in one.pairings if not game.confirmed}
            for game in other.pairings:
                if not game.confirmed and game.table in tables:
                    raise Refusal(Code.TABLE_IN_USE, table=game.table, first=first, second=second)


def _taken_up(group: Tournament, *, whole: bool) -> dict[int | None, str]:
    """Names by their id in the register: the `whole` field, or those with a game to finish."""
    busy = {number for game in group.pairings if not game.confirmed for number in game.players}
    return {
        entrant.person.id: entrant.person.name
        for entrant in group.entrants
        if entrant.number in busy or (whole and not entrant.withdrawn)
    }
