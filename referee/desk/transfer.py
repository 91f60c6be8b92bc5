"""An event as one file, for another club. The file is a small archive of its own."""

import datetime
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from referee.actions import ActionKind, Scope
from referee.archive import day_rows, event_rows, game_rows, member_rows, tournament_rows, word_rows
from referee.archive.copying import Replaced, copy_event
from referee.archive.failures import failures
from referee.desk import (
    challenges,
    chronicle,
    dictionaries,
    history,
    incidents,
    people,
    rulings,
    timetable,
    tournaments,
)
from referee.desk.desk import Action, Desk
from referee.exchange.files import MEGABYTE, MOST_PLAYERS, MOST_ROWS, read_bytes
from referee.exchange.roster import checked
from referee.fields import Field, in_range, short_text
from referee.game.notation import read_letters, read_stored_event
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament import stages
from referee.tournament.comparing import (
    Aliases,
    Difference,
    Part,
    differences,
    same_groups,
    same_players,
)
from referee.tournament.event import MOST_GROUPS, Event
from referee.tournament.identity import NEWCOMER, Doubt, Match
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.members import Member
from referee.tournament.standings import Standings
from referee.tournament.tournament import Person, Tournament

ENDING = ".kvt"
LARGEST = 200 * MEGABYTE


@dataclass(frozen=True)
class Arrival:
    """`matches` has its players by their id in the file, but for those whom our copy has."""

    name: str
    already_here: int | None
    matches: dict[int, Match]
    differences: list[Difference]


def pack(desk: Desk, tournament_id: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        with Desk(Path(folder) / "parcel") as parcel, desk.archive.transaction():
            event_id = desk.tournament(tournament_id).event_id
            with parcel.archive.transaction(write=True):
                copy_event(desk.archive.connection, parcel.archive.connection, event_id, {})
        return parcel.path.read_bytes()


@contextmanager
def _unpacked(path: Path) -> Iterator[tuple[Desk, Event]]:
    """A copy is opened, since opening may migrate it, and all of it is read once to check it."""
    data = read_bytes(path, LARGEST)
    with tempfile.TemporaryDirectory() as folder:
        with failures(copy := Path(folder) / "parcel"):
            copy.write_bytes(data)
        try:
            parcel = Desk(copy)
        except Refusal as refusal:
            # Its remedy is not a backup, but a new file from the other club.
            if refusal.code in (Code.ARCHIVE_DAMAGED, Code.NOT_AN_ARCHIVE):
                refusal.code = Code.WRONG_FILE
            refusal.file = str(path)
            raise
        with parcel:
            yield parcel, _checked(parcel, path)


def _checked(parcel: Desk, path: Path) -> Event:
    try:
        parcel.archive.check()
        listed = tournaments.listing(parcel)
        in_range(len(listed), Field.GROUPS, 1, MOST_GROUPS)
        (only,) = {each.event_id for each in listed}
        (event := parcel.event(only)).check()
        in_range(len(event.groups), Field.GROUPS, len(listed), len(listed))
        for group in event.groups:
            _check_group(parcel, event, group)
        dictionaries.stack(parcel, event.current.id)
        dictionaries.check_lists(parcel)
        rulings.in_event(parcel, only)
        challenges.parked(parcel, only)
        chronicle.of_event(parcel, only)
        incidents.checked_remarks(incidents.closing_remarks(parcel, only))
        timetable.checked(timetable.get(parcel, only))
        for tiles in parcel.read(game_rows.played_tiles):
            read_letters(tiles)
        for entry in history.log(parcel, event.current.id):
            _check_logged(entry.details)
    # Whatever is wrong in a stranger's database, the referee's remedy is the same.
    except Exception as error:
        refusal = Refusal(Code.WRONG_FILE)
        refusal.file = str(path)
        raise refusal from error
    return event


def _check_logged(details: Mapping[str, Any]) -> None:
    """The log's moves and words are read again whenever it is shown."""
    for key in {"line", "old"} & details.keys():
        read_stored_event(details[key])
    if "word" in details:
        read_letters(details["word"])
    if "incident" in details:
        kind, minutes, points = details["incident"]
        Incident(IncidentKind(kind), "", minutes=minutes + 0, points=points + 0)
    if details.get("starts"):
        datetime.datetime.fromisoformat(details["starts"]).astimezone()
    if "details" in details:
        _check_logged(details["details"])


def _check_group(parcel: Desk, event: Event, group: Tournament) -> None:
    # Earlier releases let a field grow past the limit, and their files must still open.
    in_range(len(group.entrants), Field.PLAYER, 0, MOST_ROWS)
    in_range(group.rounds, Field.ROUNDS, 0, 2 * MOST_PLAYERS)
    for name in (group.details.name, group.name):
        short_text(name, Field.NAME)
    for entrant in group.entrants:
        checked(entrant.person)
    for incident in group.incidents:
        group.check_incident(incident)
    Standings(group, group.paired)
    stages.requalified(event, group)
    for pairing in group.pairings:
        parcel.table(pairing.game_id)


def _ours(desk: Desk, parcel: Desk, theirs: Event) -> Event | None:
    event_id = desk.read(event_rows.with_uid, parcel.read(event_rows.uid, theirs.id))
    return desk.event(event_id) if event_id else None


def _members(desk: Desk, event: Event | None) -> dict[int, Member]:
    ids = {e.person.id or 0 for group in (event.groups if event else ()) for e in group.entrants}
    return {member.id: member for member in desk.read(member_rows.members, ids)}


def _aliases(desk: Desk, event: Event | None) -> Aliases:
    return {id_: member.aliases for id_, member in _members(desk, event).items()}


def _record(desk: Desk, game_id: int) -> tuple[object, ...]:
    table = desk.table(game_id)
    steps = [replace(step, id=0) if isinstance(step, Ruling) else step for step in table.steps]
    return table.game.rules, steps


def _confirmed(desk: Desk, game_id: int) -> set[str]:
    return desk.read(day_rows.confirmed, game_id)


def _differences(desk: Desk, ours: Event, parcel: Desk, theirs: Event) -> Iterator[Difference]:
    yield from differences(ours, theirs, _aliases(desk, ours))
    if dictionaries.chosen(desk, ours.current.id) != dictionaries.chosen(parcel, theirs.current.id):
        yield Difference(Part.DICTIONARIES, theirs.current)
    for part, read in ((Part.TIMETABLE, timetable.get), (Part.REMARKS, incidents.closing_remarks)):
        if read(desk, ours.id) != read(parcel, theirs.id):
            yield Difference(part, theirs.current)
    for their_id, our_id in same_groups(ours, theirs).items():
        group = theirs.by_id[their_id]
        games = {(game.round, game.seats): game.game_id for game in ours.by_id[our_id].pairings}
        for game in group.pairings:
            own = games.get((game.round, game.seats))
            if own and _record(desk, own) != _record(parcel, game.game_id):
                yield Difference(Part.RECORD, group, game.round, None, game)
            if own and _confirmed(desk, own) != _confirmed(parcel, game.game_id):
                yield Difference(Part.CONFIRMED, group, game.round, None, game)


def _players(
    desk: Desk, ours: Event | None, theirs: Event
) -> tuple[dict[int, int], dict[int, Person]]:
    """By their id in the file: our id for those whom our copy has, and the others."""
    aliases = _aliases(desk, ours)
    same = {
        theirs.by_id[their_id].entrant(number).person.id or 0: own.entrant(our).person.id or 0
        for their_id, our_id in (same_groups(ours, theirs).items() if ours else ())
        for own in ([ours.by_id[our_id]] if ours else [])
        for number, our in same_players(own, theirs.by_id[their_id], aliases).items()
    }
    entered = (entrant.person for group in theirs.groups for entrant in group.entrants)
    return same, {p.id or 0: replace(p, id=None) for p in entered if p.id not in same}


def _as_corrected(match: Match, lacking: set[int]) -> Match:
    """A name that is close to one which the file no longer has is most likely its correction."""
    own = next((member for member in match.candidates if member.id in lacking), None)
    if match.doubt is not Doubt.SIMILAR or not own:
        return match
    lacking.remove(own.id)
    return match._replace(chosen=own)


def inspect(desk: Desk, path: Path) -> Arrival:
    with _unpacked(path) as (parcel, theirs):
        ours = _ours(desk, parcel, theirs)
        same, others = _players(desk, ours, theirs)
        matches = people.register(desk).match(list(others.values()), set(same.values()))
        lacking = _members(desk, ours).keys() - {m.chosen.id for m in matches if m.chosen}
        return Arrival(
            theirs.details.name,
            ours.current.id if ours else None,
            {id_: _as_corrected(m, lacking) for id_, m in zip(others, matches, strict=True)},
            list(_differences(desk, ours, parcel, theirs)) if ours else [],
        )


def likely_matches(arrival: Arrival) -> dict[int, int]:
    return {theirs: match.chosen.id for theirs, match in arrival.matches.items() if match.chosen}


def _enlisted(
    desk: Desk, action: Action, ours: Event | None, theirs: Event, matches: Mapping[int, int]
) -> dict[int, int]:
    """Our id for each of the file's players. The register gains those who are not matched."""
    same, others = _players(desk, ours, theirs)
    chosen = [*same.values(), *(matches[id_] for id_ in others if matches.get(id_))]
    if len(set(chosen)) < len(chosen):
        raise Refusal(Code.MATCHED_TWICE)
    listed = [replace(person, id=matches.get(id_, NEWCOMER)) for id_, person in others.items()]
    own = _members(desk, ours)
    for person in listed:
        # A name that only our copy attests is corrected along with it.
        if (member := own.get(person.id or 0)) and member.tournaments == 1:
            renamed = replace(member.person, given=person.given, surname=person.surname)
            member_rows.put(action.session, replace(member, person=renamed))
    entered = people.enlist(desk, action, listed, day=theirs.details.date)
    action.session.flush()
    return same | {id_: person.id or 0 for id_, person in zip(others, entered, strict=True)}


def receive(desk: Desk, path: Path, matches: Mapping[int, int]) -> int:
    """`matches` maps the file's players to ours. One that is here already is left as it is."""
    with (
        _unpacked(path) as (parcel, theirs),
        desk.act(ActionKind.IMPORT, Scope(), name=path.name) as action,
    ):
        if here := _ours(desk, parcel, theirs):
            return here.current.id
        players = _enlisted(desk, action, None, theirs, matches)
        ours = copy_event(parcel.archive.connection, desk.archive.connection, theirs.id, players)
        action.scope = Scope(new_id := desk.event(ours).current.id)
        return new_id


def update(desk: Desk, path: Path, matches: Mapping[int, int]) -> int:
    """The file's copy takes the place of ours, in one step that can be undone.

    Its groups keep their ids, and so their places in seasons.
    """
    with (
        _unpacked(path) as (parcel, theirs),
        desk.act(ActionKind.UPDATE, Scope(), name=path.name) as action,
    ):
        session = action.session
        if not (ours := _ours(desk, parcel, theirs)):
            raise Refusal(Code.STALE)
        if not any(_differences(desk, ours, parcel, theirs)):
            return ours.current.id
        if not ours.by_game.keys().isdisjoint(desk.clocks.not_stopped):
            raise Refusal(Code.STILL_IN_PLAY)
        players = _enlisted(desk, action, ours, theirs, matches)
        groups = same_groups(ours, theirs)
        word_rows.choose(session, ours.id, ())
        tournament_rows.empty_event(session, ours)
        session.flush()
        source, target = parcel.archive.connection, desk.archive.connection
        copy_event(source, target, theirs.id, players, Replaced(ours.id, groups))
        session.expunge_all()
        # The step is found under a group that both copies have, whichever is in the archive.
        action.scope = Scope(max(groups.values(), default=desk.event(ours.id).current.id))
        return desk.event(ours.id).current.id
