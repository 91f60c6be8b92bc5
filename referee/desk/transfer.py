"""An event as one file, for another club. The file is a small archive of its own."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from referee.actions import ActionKind, Scope
from referee.archive import event_rows
from referee.archive.copying import copy_event
from referee.archive.failures import failures
from referee.desk import challenges, dictionaries, history, registration, rulings, tournaments
from referee.desk.desk import Desk
from referee.exchange.files import MEGABYTE, MOST_PLAYERS, read_bytes
from referee.exchange.roster import checked
from referee.fields import Field, in_range, short_text
from referee.refusal import Code, Refusal
from referee.tournament import stages
from referee.tournament.event import MOST_GROUPS, Event
from referee.tournament.standings import Standings
from referee.tournament.tournament import Person, Tournament

ENDING = ".kvt"
LARGEST = 200 * MEGABYTE


@dataclass(frozen=True)
class Arrival:
    """`candidates` has each of its players with those in the register whose name reads the same."""

    name: str
    already_here: int | None
    candidates: dict[Person, list[Person]]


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
        history.log(parcel, event.current.id)
    # Whatever is wrong in a stranger's database, the referee's remedy is the same.
    except Exception as error:
        refusal = Refusal(Code.WRONG_FILE)
        refusal.file = str(path)
        raise refusal from error
    return event


def _check_group(parcel: Desk, event: Event, group: Tournament) -> None:
    in_range(len(group.entrants), Field.PLAYER, 0, MOST_PLAYERS)
    in_range(group.rounds, Field.ROUNDS, 0, 2 * MOST_PLAYERS)
    for name in (group.details.name, group.name):
        short_text(name, Field.NAME)
    for entrant in group.entrants:
        checked(entrant.person)
    Standings(group, group.paired)
    stages.requalified(event, group)
    for pairing in group.pairings:
        parcel.table(pairing.game_id)


def _already_here(desk: Desk, parcel: Desk, theirs: Event) -> int | None:
    ours = desk.read(event_rows.with_uid, parcel.read(event_rows.uid, theirs.id))
    return desk.event(ours).current.id if ours else None


def inspect(desk: Desk, path: Path) -> Arrival:
    with _unpacked(path) as (parcel, event):
        entered = (entrant.person for group in event.groups for entrant in group.entrants)
        people = {person.id: person for person in entered}.values()
        known = registration.by_likeness(registration.club_register(desk))
        return Arrival(
            event.details.name,
            _already_here(desk, parcel, event),
            {person: known[registration.likeness(person)] for person in people},
        )


def likely_matches(arrival: Arrival) -> dict[int, int]:
    """Where the register has exactly one player of that name, and nobody else claims them."""
    pairs = [
        (p.id or 0, found[0].id or 0) for p, found in arrival.candidates.items() if len(found) == 1
    ]
    claimed = [ours for _, ours in pairs]
    return {theirs: ours for theirs, ours in pairs if claimed.count(ours) == 1}


def receive(desk: Desk, path: Path, matches: Mapping[int, int]) -> int:
    """`matches` maps the file's players to ours. One that is here already is left as it is."""
    if len(set(matches.values())) < len(matches):
        raise Refusal(Code.MATCHED_TWICE)
    with (
        _unpacked(path) as (parcel, theirs),
        desk.act(ActionKind.IMPORT, Scope(), name=path.name) as action,
    ):
        if here := _already_here(desk, parcel, theirs):
            return here
        ours = copy_event(parcel.archive.connection, desk.archive.connection, theirs.id, matches)
        action.scope = Scope(new_id := desk.event(ours).current.id)
        return new_id
