"""From stage to stage: splitting a field, and who qualifies."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from referee.refusal import Code, Refusal
from referee.tournament.categories import category_key
from referee.tournament.event import Event
from referee.tournament.standings import Standing, Standings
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
    names = {category_key(name): name for name in reversed(own.values())}
    keys = sorted(names)
    return [names[key] for key in keys], {n: keys.index(category_key(c)) for n, c in own.items()}


def _in_the_running(group: Tournament) -> list[Standing]:
    rows = Standings(group).rows
    return [row for row in rows if row.ranked and not group.by_number[row.number].withdrawn]


def check_can_plan(group: Tournament, top: int) -> None:
    """A group that has nobody yet may still get enough."""
    players = sum(not (entrant.withdrawn or entrant.status) for entrant in group.entrants)
    players += sum(source.top for source in group.sources if not source.taken)
    if top > players and (group.entrants or players):
        raise Refusal(Code.TOO_MANY_QUALIFIERS, top=top, players=players, group=group.label)


def check_can_fill(group: Tournament, top: int) -> None:
    """Those who have left since the stage was planned only make it smaller."""
    players = len(_in_the_running(group))
    if top > len(group.entrants) or not players:
        raise Refusal(Code.TOO_MANY_QUALIFIERS, top=top, players=players, group=group.label)


def drawn_on(event: Event, stage: Tournament) -> set[int]:
    """The groups whose best reach it, at once or through other stages."""
    own = {source.group_id for source in stage.sources}
    return own.union(*(drawn_on(event, event.by_id[group_id]) for group_id in own))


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


def is_divided(event: Event, stage: Tournament) -> bool:
    """Whether some of its qualifiers have been put in another group of that stage."""
    others = (group for group in event.stage(stage.stage) if group.id != stage.id)
    there = {entrant.person.id for group in others for entrant in group.entrants}
    there -= {entrant.person.id for entrant in stage.entrants}
    return any(each.person.id in there for each in qualifiers(event, stage.sources))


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
