"""From stage to stage: splitting a field, who qualifies, and the event's final order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from lexicon.alphabet import search_key
from referee.refusal import Code, Refusal
from referee.tournament.event import Event
from referee.tournament.standings import Standing, Standings, places
from referee.tournament.tournament import Entrant, Source, Tournament


def by_rating(tournament: Tournament, groups: int, *, even: bool) -> dict[int, int]:
    """Each player's group, from 0. Groups of `even` strength are dealt to and fro."""
    field = sorted(tournament.entrants, key=lambda entrant: -(entrant.person.rating or 0))
    snake = [*range(groups), *reversed(range(groups))]
    return {
        entrant.number: snake[place % len(snake)] if even else place * groups // len(field)
        for place, entrant in enumerate(field)
    }


def by_category(tournament: Tournament) -> tuple[list[str], dict[int, int]]:
    """The groups' names, and each player's group. Those with no category come first, unnamed."""
    own = {e.number: next(iter(e.person.categories), "") for e in tournament.entrants}
    names = {search_key(name): name for name in reversed(own.values())}
    keys = sorted(names)
    return [names[key] for key in keys], {n: keys.index(search_key(c)) for n, c in own.items()}


def _in_the_running(group: Tournament) -> list[Standing]:
    rows = Standings(group).rows
    return [row for row in rows if row.ranked and not group.by_number[row.number].withdrawn]


def check_enough(group: Tournament, top: int) -> None:
    players = sum(not (entrant.withdrawn or entrant.status) for entrant in group.entrants)
    if top > players:
        raise Refusal(Code.TOO_MANY_QUALIFIERS, top=top, players=players, group=group.label)


def due_from(event: Event, source: Source) -> Source:
    """With those whom the group's standings now send on."""
    rows = _in_the_running(event.by_id[source.group_id])
    return replace(source, taken=tuple(row.number for row in rows[: source.top]), seen=())


def tied_at_the_cut(event: Event, source: Source) -> list[int]:
    """Those who share a place that is only partly through."""
    rows = _in_the_running(event.by_id[source.group_id])
    if len(rows) <= source.top or rows[source.top - 1].rank != rows[source.top].rank:
        return []
    return [row.number for row in rows if row.rank == rows[source.top].rank]


def qualifiers(event: Event, sources: Iterable[Source]) -> list[Entrant]:
    """The groups' winners, then their runners-up, and so on."""
    lists = [[event.by_id[s.group_id].entrant(number) for number in s.taken] for s in sources]
    return [entrant for rank in zip_longest(*lists) for entrant in rank if entrant]


class Requalified(NamedTuple):
    """By name. With nobody in or out, only their order has changed."""

    now_in: list[str]
    now_out: list[str]


def requalified(event: Event, stage: Tournament) -> Requalified | None:
    """How the earlier standings differ now from those by which the stage took its field."""
    sources = [source for source in stage.sources if source.taken]
    due = [due_from(event, source) for source in sources]
    if all(now.taken in (was.taken, was.seen) for was, now in zip(sources, due, strict=True)):
        return None
    was, now = ([e.person for e in qualifiers(event, each)] for each in (sources, due))
    return Requalified([p.name for p in now if p not in was], [p.name for p in was if p not in now])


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


def final_order(groups: Sequence[Tournament]) -> list[Placing]:
    """The last stage's order. Then come those left in each earlier stage, by their place there."""
    last, seen = max(group.stage for group in groups), set[int | None]()
    # A place that is taken away in one stage is gone in all.
    unranked = {e.person.id for group in groups for e in group.entrants if e.status} - {None}
    keyed: list[tuple[tuple[int, ...], Placing]] = []
    for group in sorted(groups, key=lambda group: (-group.stage, group.id)):
        for row in Standings(group).rows:
            if (player_id := group.by_number[row.number].person.id) not in seen or not player_id:
                seen.add(player_id)
                row = replace(row, ranked=False) if player_id in unranked else row
                within = group.id if group.stage == last else 0
                keyed.append(
                    ((not row.ranked, -group.stage, within, row.rank), Placing(group, row))
                )
    keyed.sort(key=lambda each: each[0])
    return [
        Placing(group, replace(row, rank=first, last_rank=last_rank))
        for (_key, (group, row)), (first, last_rank) in zip(
            keyed, places([key for key, _placing in keyed]), strict=True
        )
    ]
