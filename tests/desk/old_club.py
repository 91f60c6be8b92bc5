"""Short ways to give a club a past."""

import datetime

from referee.desk import club_stats, importing, members, organising, transfer
from referee.progress import finished
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, Private, split_name
from tests.exchange.old_tables import read

ANA, BORIS, IVA, DJURO = "Ana Ilić", "Boris Horvat", "Iva Perić", "Đuro Babić"


def day(text):
    return text and datetime.date.fromisoformat(text)


def person(name, club="", *categories, rating=None, **private):
    return Person(*split_name(name), club, rating, categories, private=Private(**private))


def create(desk, *field, name="Kup", date=None, **settings):
    listed = [person(each) if isinstance(each, str) else each for each in field]
    return organising.create(
        desk, Details(name, date=day(date)), Settings(**settings), None, listed
    )


def past(text, date, name="Kup"):
    return importing.described(read(text), name=name, date=day(date))


def store(desk, *pasts, answers=None):
    return finished(importing.store(desk, pasts, answers))


def games(desk, date, *lines, name="Kup"):
    """Each line is (round, first, second, result)."""
    rows = [("Round", "First", "Second", "Result"), *lines]
    (own,) = store(desk, past("\n".join(";".join(map(str, row)) for row in rows), date, name))
    return own


def table(date, *lines, name="Kup"):
    """A final table alone. Each line is "place;name", and may go on with ";club;category"."""
    heading = ";".join(["Place", "Name", "Club", "Category"][: lines[0].count(";") + 1])
    return past("\n".join([heading, *lines]), date, name)


def places(desk, date, *lines, name="Kup"):
    (own,) = store(desk, table(date, *lines, name=name))
    return own


def member(desk, name):
    (found,) = [each for each in members.listing(desk) if each.person.name == name]
    return found


def register(desk):
    """Each person's name, club and count of tournaments."""
    return [(m.person.name, m.person.club, m.tournaments) for m in members.listing(desk)]


def placings(desk, name):
    found = club_stats.placings(desk, member(desk, name).id)
    return [(each.place.rank, each.place.field, each.titles) for each in found]


def packed(desk, tournament_id=1):
    (path := desk.path.with_name("kup.kvt")).write_bytes(transfer.pack(desk, tournament_id))
    return path


def receive(desk, path):
    return transfer.receive(desk, path, transfer.likely_matches(transfer.inspect(desk, path)))


def update(desk, path):
    return transfer.update(desk, path, transfer.likely_matches(transfer.inspect(desk, path)))
