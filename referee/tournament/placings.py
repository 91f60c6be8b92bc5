"""An event's final order, over all its groups and stages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from referee.tournament.event import Event
from referee.tournament.standings import Standing, Standings, places
from referee.tournament.tournament import Entrant, Identity, Tournament


class Placing(NamedTuple):
    """A player's place in the event, with the last group that they played in."""

    group: Tournament
    standing: Standing

    @property
    def entrant(self) -> Entrant:
        return self.group.by_number[self.standing.number]

    @property
    def name(self) -> str:
        return self.group.names[self.standing.number]


def _feeds(earlier: Tournament, later: Tournament) -> bool:
    ours, theirs = ({e.person.id for e in group.entrants} for group in (earlier, later))
    return earlier.stage < later.stage and not ours.isdisjoint(theirs)


def competitions(event: Event) -> list[list[Tournament]]:
    """Groups that pass players on belong together. Each other group is a competition of its own."""
    found: list[list[Tournament]] = []
    for group in (group for group in event.groups if group.entrants or event.plain):
        feeding = [chain for chain in found if any(_feeds(other, group) for other in chain)]
        found = [chain for chain in found if chain not in feeding]
        found.append([*(other for chain in feeding for other in chain), group])
    return sorted(found, key=lambda chain: min(group.id for group in chain))


def _came_from(group: Tournament, before: Mapping[Identity, int]) -> list[int]:
    """The places that its players had so far, the best first."""
    own = map(group.identity, group.by_number)
    return sorted(before[who] for who in own if who in before) or [1]


def _tiers(
    stage: Sequence[Tournament], groups: Sequence[Tournament], before: Mapping[Identity, int]
) -> list[list[Tournament]]:
    """A final comes before a consolation group. Groups of even strength stay together.

    Qualifiers count with the places by which they were taken, whatever was corrected since.
    """
    taken = {
        earlier.identity(number): place
        for group in stage
        for source in group.sources
        for earlier in groups
        if earlier.id == source.group_id
        for place, number in enumerate(source.taken, 1)
    }

    def strength(group: Tournament) -> tuple[bool, list[int]]:
        by_hand = taken.keys().isdisjoint(map(group.identity, group.by_number))
        return by_hand, _came_from(group, before if by_hand else taken)

    def is_as_strong(group: Tournament, stronger: Tournament) -> bool:
        (kind, own), (other_kind, others) = strength(group), strength(stronger)
        return kind == other_kind and own[0] <= mean(others)

    tiers: list[list[Tournament]] = []
    for group in sorted(stage, key=strength):
        if tiers and is_as_strong(group, tiers[-1][0]):
            tiers[-1].append(group)
        else:
            tiers.append([group])
    return tiers


def _first_place(
    tier: Sequence[Tournament], earlier: Sequence[Tournament], before: Mapping[Identity, int]
) -> int:
    """What it plays for: the best place among its players, or among those whom it draws on."""
    drawn_on = {source.group_id for group in tier for source in group.sources}
    fields = [*tier, *(group for group in earlier if group.id in drawn_on)]
    return min(_came_from(group, before)[0] for group in fields)


def final_order(groups: Sequence[Tournament]) -> list[Placing]:
    """Each stage puts its players in its own order, from the place that it plays for."""
    placings, ranks, gone = dict[Identity, Placing](), dict[Identity, int](), set[Identity]()
    for number in sorted({group.stage for group in groups}):
        tiers = _tiers([group for group in groups if group.stage == number], groups, ranks)
        keys = {who: (rank, len(tiers), 0) for who, rank in ranks.items()}
        # Nobody keeps a title that they did not stay to play for.
        top = min((rank for who, rank in ranks.items() if who not in gone), default=1)
        here: dict[Identity, Placing] = {}
        first = 0
        for index, tier in enumerate(tiers):
            first = max(first, _first_place(tier, groups, ranks))
            for group in sorted(tier, key=lambda group: group.id):
                for row in Standings(group).rows:
                    who, entrant = group.identity(row.number), group.by_number[row.number]
                    # One who changed groups has their place where they went on playing.
                    if who not in here or not entrant.withdrawn:
                        here[who] = Placing(group, row)
                        keys[who] = (first if first > top else 0, index, row.rank)
        gone |= {who for who, p in here.items() if p.entrant.withdrawn or p.entrant.status}
        placings = here | {who: each for who, each in placings.items() if who not in here}
        order = sorted(placings, key=keys.__getitem__)
        shared = places(keys[who] for who in order)
        ranks = {who: first for who, (first, _last) in zip(order, shared, strict=True)}
    # A place that is taken away in one stage is gone in all.
    unranked = {group.identity(e.number) for group in groups for e in group.entrants if e.status}
    order = sorted(ranks, key=unranked.__contains__)
    found = []
    for who, (first, last) in zip(
        order, places((who in unranked, ranks[who]) for who in order), strict=True
    ):
        group, row = placings[who]
        row = replace(row, rank=first, last_rank=last, ranked=who not in unranked)
        found.append(Placing(group, row))
    return found
