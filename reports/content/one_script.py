"""An event with its names in one script, for the reports to be built from."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar, cast

from lexicon.alphabet import Script
from lexicon.transliteration import name_in
from referee.desk.desk import Desk
from referee.tournament.event import Event
from referee.tournament.settings import PrizeName, SpecialPrize
from referee.tournament.tournament import Details, EventId, Person, Tournament

Named = TypeVar("Named", Details, Tournament, PrizeName, SpecialPrize)


@lru_cache(maxsize=1024)
def written_in(script: Script | None, names: str) -> str:
    """Commas part several names, of which a foreign one stays as it is."""
    return ",".join(name_in(script, [name])[0] for name in names.split(",")) if script else names


def _person(script: Script, person: Person) -> Person:
    given, surname = name_in(script, (person.given, person.surname))
    club, team = (written_in(script, name) for name in (person.club, person.team))
    categories = tuple(written_in(script, name) for name in person.categories)
    return replace(
        person, given=given, surname=surname, club=club, team=team, categories=categories
    )


def _named(script: Script, named: Named) -> Named:
    return replace(named, name=written_in(script, named.name))


def _group(script: Script, group: Tournament) -> Tournament:
    details = replace(
        _named(script, group.details),
        place=written_in(script, group.details.place),
        referee=written_in(script, group.details.referee),
        deputies=written_in(script, group.details.deputies),
    )
    entrants = tuple(replace(each, person=_person(script, each.person)) for each in group.entrants)
    settings = replace(
        group.settings,
        prize_names=tuple(_named(script, each) for each in group.settings.prize_names),
        special_prizes=tuple(_named(script, each) for each in group.settings.special_prizes),
    )
    return replace(_named(script, group), details=details, entrants=entrants, settings=settings)


class _OneScriptDesk:
    """Some reports ask the desk for the event again, and must get the same names."""

    def __init__(self, desk: Desk, event: Event, script: Script) -> None:
        self.typed, self.script = desk, script
        self._event = replace(event, groups=tuple(_group(script, g) for g in event.groups))

    def tournament(self, tournament_id: int) -> Tournament:
        return self._event.by_id.get(tournament_id) or self.typed.tournament(tournament_id)

    def event(self, event_id: EventId) -> Event:
        return self._event if event_id == self._event.id else self.typed.event(event_id)

    def event_of(self, tournament_id: int) -> Event:
        return self.event(self.tournament(tournament_id).event_id)

    def __getattr__(self, name: str) -> object:
        return getattr(self.typed, name)


def name_at(desk: Desk, name: str) -> str:
    """For a name that is stored apart from the event, such as who made a ruling."""
    return written_in(desk.script, name) if isinstance(desk, _OneScriptDesk) else name


def as_typed(desk: Desk) -> Desk:
    """For the copy of an event that a workbook carries, which must import with the true names."""
    return desk.typed if isinstance(desk, _OneScriptDesk) else desk


def desk_in(script: Script | None, desk: Desk, tournament_id: int) -> Desk:
    """Only for reading: it gives that tournament's event with every name in the script."""
    if not script:
        return desk
    return cast(Desk, _OneScriptDesk(desk, desk.event_of(tournament_id), script))
