"""How one copy of an event differs from another."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from referee.tournament.event import Event
from referee.tournament.identity import likeness, name_words
from referee.tournament.incident import Incident
from referee.tournament.tournament import Entrant, Pairing, Tournament

# The other names that our people have gone by, by their id in the register.
Aliases = Mapping[int | None, Collection[str]]


class Part(StrEnum):
    DETAILS = auto()
    RULES = auto()
    DICTIONARIES = auto()
    GROUP_ADDED = auto()
    GROUP_GONE = auto()
    SETTINGS = auto()
    LOCKED = auto()
    REOPENED = auto()
    PLAYER_ADDED = auto()
    PLAYER_GONE = auto()
    PLAYER = auto()
    ROUND_ADDED = auto()
    ROUND_GONE = auto()
    PAIRINGS = auto()
    BYES = auto()
    DAYS = auto()
    RESULT = auto()
    RECORD = auto()
    TIES = auto()
    INCIDENTS = auto()
    CONFIRMED = auto()
    TIMETABLE = auto()
    REMARKS = auto()


class Difference(NamedTuple):
    """`old` and `new` are what it is about in each copy, such as an entrant or a game."""

    part: Part
    group: Tournament
    round: int = 0
    old: object = None
    new: object = None


def same_groups(ours: Event, theirs: Event) -> dict[int, int]:
    """Our id for each of their groups that we have too: by its name, or else in order."""
    found, left = dict[int, int](), list(ours.groups)
    for by_name in (True, False):
        for group in (each for each in theirs.groups if each.id not in found):
            alike = (
                g for g in left if (g.name == group.name if by_name else g.stage == group.stage)
            )
            if own := next(alike, None):
                found[group.id] = own.id
                left.remove(own)
    return found


def same_players(ours: Tournament, theirs: Tournament, aliases: Aliases) -> dict[int, int]:
    """Our number for each of their players whom we have too, under any name of theirs."""
    found, left = dict[int, int](), dict(ours.by_number)
    names = {
        each.number: {likeness(each.person), *map(name_words, aliases.get(each.person.id, ()))}
        for each in ours.entrants
    }
    for by_number in (True, False):
        for entrant in (each for each in theirs.entrants if each.number not in found):
            near = [left.get(entrant.number)] if by_number else left.values()
            name = likeness(entrant.person)
            if own := next((each for each in near if each and name in names[each.number]), None):
                found[entrant.number] = left.pop(own.number).number
    return found


def _entry(entrant: Entrant) -> Entrant:
    """Each register spells a name in its own way."""
    return replace(entrant, person=replace(entrant.person, given="", surname="", id=None))


def _field(
    ours: Tournament, theirs: Tournament, numbers: Mapping[int, int]
) -> Iterator[Difference]:
    for entrant in theirs.entrants:
        own = ours.by_number.get(numbers.get(entrant.number, 0))
        if not own or _entry(own) != _entry(entrant):
            yield Difference(Part.PLAYER if own else Part.PLAYER_ADDED, theirs, 0, own, entrant)
    for number in sorted(ours.by_number.keys() - numbers.values()):
        yield Difference(Part.PLAYER_GONE, theirs, 0, ours.by_number[number])


def _seating(game: Pairing) -> tuple[object, ...]:
    return game.table, game.seats, game.starter_known, game.for_third


def _round(ours: Tournament, theirs: Tournament, round_: int) -> Iterator[Difference]:
    old, new = ours.tables(round_), theirs.tables(round_)
    if list(map(_seating, old)) != list(map(_seating, new)):
        yield Difference(Part.PAIRINGS, theirs, round_)
    by_players = {frozenset(game.seats): game for game in old}
    moved = ours.schedule[round_].date != theirs.schedule[round_].date
    for game in new:
        if own := by_players.get(frozenset(game.seats)):
            moved |= (own.date, own.postponed) != (game.date, game.postponed)
            was = own.result and (own.result if own.first == game.first else own.result.swapped())
            if (was, own.provisional) != (game.result, game.provisional):
                yield Difference(Part.RESULT, theirs, round_, replace(own, result=was), game)
    if moved:
        yield Difference(Part.DAYS, theirs, round_)


def _incidents(group: Tournament) -> list[Incident]:
    """Each archive has ids of its own, so the table stands for the game."""
    tables = {game.game_id: game.table for game in group.pairings}
    return [replace(each, id=0, game_id=tables.get(each.game_id or 0)) for each in group.incidents]


def _group(ours: Tournament, theirs: Tournament, aliases: Aliases) -> Iterator[Difference]:
    was, now = (
        (g.name, g.stage, g.settings, [replace(each, group_id=0) for each in g.sources])
        for g in (ours, theirs)
    )
    if was != now:
        yield Difference(Part.SETTINGS, theirs)
    yield from _field(ours, theirs, same_players(ours, theirs, aliases))
    for round_ in range(1, max(ours.paired, theirs.paired) + 1):
        if round_ > min(ours.paired, theirs.paired):
            part = Part.ROUND_ADDED if round_ > ours.paired else Part.ROUND_GONE
            yield Difference(part, theirs, round_)
        else:
            yield from _round(ours, theirs, round_)
    for round_ in sorted({bye.round for bye in {*ours.byes} ^ {*theirs.byes}}):
        if not min(ours.paired, theirs.paired) < round_ <= max(ours.paired, theirs.paired):
            yield Difference(Part.BYES, theirs, round_)
    if ours.settlements != theirs.settlements:
        yield Difference(Part.TIES, theirs)
    if _incidents(ours) != _incidents(theirs):
        yield Difference(Part.INCIDENTS, theirs)
    if ours.locked != theirs.locked:
        yield Difference(Part.LOCKED if theirs.locked else Part.REOPENED, theirs)


def differences(ours: Event, theirs: Event, aliases: Aliases) -> Iterator[Difference]:
    """In all that an event holds, which leaves out such things as moves and dictionaries."""
    first, groups = theirs.groups[0], same_groups(ours, theirs)
    if ours.details != theirs.details:
        yield Difference(Part.DETAILS, first, 0, ours.details, theirs.details)
    if ours.groups[0].rules != first.rules:
        yield Difference(Part.RULES, first)
    for group in theirs.groups:
        if group.id in groups:
            yield from _group(ours.by_id[groups[group.id]], group, aliases)
        else:
            yield Difference(Part.GROUP_ADDED, group)
    for group_id in sorted(ours.by_id.keys() - groups.values()):
        yield Difference(Part.GROUP_GONE, ours.by_id[group_id])
