"""What only the log can tell of an event: who came late, what was corrected, and its origin."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lexicon.alphabet import search_key
from referee.actions import ActionKind, Entry
from referee.desk import history
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.tournament.event import Event
from referee.tournament.tournament import ByeKind, Entrant, EventId, Pairing, Tournament

_PAIRINGS = (ActionKind.PAIR, ActionKind.PUBLISH_FIXTURES)


class LateEntry(NamedTuple):
    """`round` is the first in which they were paired, if there has been one."""

    group: Tournament
    entrant: Entrant
    round: int | None


class Correction(NamedTuple):
    """Both results go by the game's seats as they are now."""

    group: Tournament
    game: Pairing
    was: Result
    result: Result


class Chronicle(NamedTuple):
    """`source` names the file of results that the event was made from, if any."""

    source: str
    rules_known: bool
    late_entries: list[LateEntry]
    corrections: list[Correction]


def of_event(desk: Desk, event_id: EventId) -> Chronicle:
    event = desk.event(event_id)
    steps = [entry for entry in reversed(history.log(desk, event.current.id)) if not entry.undone]
    # A tournament file brings its own log, which begins where the event did.
    source = steps[0].details["name"] if steps and steps[0].kind is ActionKind.IMPORT else ""
    rules_known = not event.current.places_only and (not source or any(map(_gives_rules, steps)))
    late = [each for group in event.groups for each in _late_entries(group, steps)]
    return Chronicle(str(source), rules_known, late, list(_corrections(event, steps)))


def _gives_rules(step: Entry) -> bool:
    """An import gets the club's rules for want of any, which says nothing of how it was played."""
    edited = {"moves", "minutes", "values"}.intersection(step.details.get("changed", ()))
    return bool(step.kind in _PAIRINGS or step.details.get("with_rules") or edited)


def _registered_late(group: Tournament, steps: Sequence[Entry]) -> set[str]:
    """The names that were registered while round 1, as it stands, was already paired."""
    names: set[str] | None = None
    for step in (each for each in steps if each.scope.tournament_id == group.id):
        if step.kind in _PAIRINGS and step.scope.round == 1:
            names = set()
        elif step.kind is ActionKind.REGISTER and names is not None:
            names.update(map(search_key, step.details["names"]))
    return names if names and group.paired else set()


def _late_entries(group: Tournament, steps: Sequence[Entry]) -> Iterator[LateEntry]:
    """Also those who missed the start without leave, which is all that an import shows."""
    names = _registered_late(group, steps)
    paired = [(game.round, number) for game in group.pairings for number in game.seats]
    paired += [(bye.round, bye.number) for bye in group.byes if bye.by_pairing]
    first = {number: round_ for round_, number in sorted(paired, reverse=True)}
    excused = {bye.number for bye in group.byes_in(1) if bye.kind is not ByeKind.ABSENCE}
    for entrant in group.entrants:
        missed_the_start = first.get(entrant.number, 0) > 1 and entrant.number not in excused
        registered_late = search_key(entrant.person.name) in names
        if registered_late or (missed_the_start and group.system.allows_absence):
            yield LateEntry(group, entrant, first.get(entrant.number))


def _corrections(event: Event, steps: Sequence[Entry]) -> Iterator[Correction]:
    games = {(g.id, p.round, frozenset(p.players)): p for g, p in event.by_game.values()}
    for step in steps:
        if not (group := event.by_id.get(step.scope.tournament_id or 0)):
            continue
        for round_, players, *listed in step.details.get("corrected") or _of_format_6(group, step):
            if game := games.get((group.id, round_, frozenset(players))):
                was, now = map(Result.of_listed, listed)
                if players[0] != game.first:
                    was, now = was.swapped(), now.swapped()
                if now.corrects(was):
                    yield Correction(group, game, was, now)


def _of_format_6(group: Tournament, step: Entry) -> list[Any]:
    """Earlier releases logged only the corrections that were typed in, and named no players."""
    game = group.by_game.get(step.scope.game_id or 0)
    if not game or step.kind is not ActionKind.CORRECT_RESULT:
        return []
    return [(game.round, game.players, step.details["was"], step.details["result"])]
