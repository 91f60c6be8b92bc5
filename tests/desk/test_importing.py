"""What an import leaves in the archive."""

from referee.desk import registration, tournaments
from referee.refusal import Code
from referee.tournament.placings import competitions, final_order
from referee.tournament.standings import Standings
from reports.content import registry
from reports.draw.export import export
from tests.desk.old_club import ANA, BORIS, IVA, create, games, person, store, table
from tests.exchange.old_tables import read_file
from tests.reports.site_club import fill
from tests.support import dump, refused


def standings(event):
    own = [
        [(r.place, group.name_of(r.number), r.points, r.figures) for r in Standings(group).rows]
        for group in event.groups
    ]
    return own, [(p.standing.place, p.name) for c in competitions(event) for p in final_order(c)]


def test_each_kind_of_event_is_stored_from_its_workbook_with_equal_standings(ours, theirs):
    fill(theirs)
    games(theirs, "2001-01-01", (1, ANA, BORIS, "1:0"))
    listed = {each.event_id: each.id for each in tournaments.listing(theirs) if each.players > 1}
    events = [event for event in map(theirs.event, listed) if not event.groups[0].free]
    assert len(events) == 7
    for event in events:
        export(
            registry.build("tournament", theirs, listed[event.id]),
            path := theirs.path.with_name("a.xlsx"),
        )
        own, *_others = store(ours, *read_file(path))
        assert standings(ours.event_of(own)) == standings(event), event.details.name


def test_the_limit_of_players_holds_for_a_second_list_and_for_an_import(ours, monkeypatch):
    large = table("2002-01-01", f"1;{ANA}", f"2;{IVA}", f"3;{BORIS}")
    monkeypatch.setattr("referee.exchange.files.MOST_PLAYERS", 2)
    own, before = create(ours, ANA, BORIS), dump(ours)
    assert registration.register(ours, own, [person(ANA)]).added == []
    with refused(Code.TOO_MANY_PLAYERS):
        registration.register(ours, own, [person(IVA)])
    small = table("2001-01-01", f"1;{ANA}", f"2;{IVA}")
    with refused(Code.TOO_MANY_PLAYERS):
        store(ours, small, large)
    assert dump(ours) == before
