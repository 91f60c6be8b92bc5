"""The operations on the club's register and ratings, and on another copy of an event."""

from dataclasses import replace

from referee.desk import members, ratings, transfer
from referee.tournament.tournament import Private
from tests.desk.machine_choices import PEOPLE, operation
from tests.desk.machine_club import NothingToDo, hasty_desk
from tests.support import people

# The last two are in no tournament.
LISTED = people(len(PEOPLE) + 2)


@operation("registration", 0.5)
def list_members(club):
    listed = [replace(p, rating=1700) for p in (club.one_of(PEOPLE), *LISTED[len(PEOPLE) :])]
    club.do(members.take_list, club.event().id, listed, as_start=club.chance(0.5))


@operation("registration", 0.5)
def edit_member(club):
    old = club.one_of(members.listing(club.desk))
    person = replace(old.person, private=Private(club.one_of([1950, 2012])))
    changed = replace(old, person=person, start_rating=club.one_of([None, 1500]))
    club.do(members.save, club.event().id, changed)


@operation("registration", 0.5)
def remove_member(club):
    member = club.one_of(members.listing(club.desk), lambda each: not each.tournaments)
    club.do(members.remove, club.event().id, [member.id])


@operation("registration", 0.5)
def part(club):
    event, known = club.event(), {each.id: each for each in members.listing(club.desk)}
    entrant = club.one_of(event.entrants, lambda each: known[each.person.id].tournaments > 1)
    club.do(members.part, event.id, entrant.person.id, event.id)


@operation("registration", 0.5)
def seed(club):
    club.do(ratings.seed, club.event(lambda each: not each.paired).id)


@operation("organising", 0.3)
def update(club):
    """From a copy in which a player has another club, as it may be in the other archive."""
    event, path = club.event(), club.folder / "copy.kvt"
    if event.free or any(group.locked for group in club.desk.event_of(event.id).groups):
        raise NothingToDo
    path.write_bytes(transfer.pack(club.desk, event.id))
    with hasty_desk(path, club.time) as copy:
        copy.archive.connection.execute("UPDATE entry SET club = club || 'a' WHERE number = 1")
    club.do(transfer.update, path, {})
