"""Who has won each event in the archive."""

from collections.abc import Generator

from referee.archive import event_rows
from referee.desk import club_stats, tournaments
from referee.desk.desk import Desk
from referee.tournament.tournament import EventId


def _events(desk: Desk) -> set[EventId]:
    return {each.event_id for each in tournaments.listing(desk) if not each.free}


def are_quick(desk: Desk) -> bool:
    return len(club_stats.unranked(desk, _events(desk))) <= club_stats.QUICK


def of_all(desk: Desk) -> Generator[float, None, dict[EventId, list[str]]]:
    """Of the events in which a competition is over. A shared first place has several names."""
    places = yield from club_stats.final_places_of(desk, _events(desk))
    firsts = {
        event_id: [(each.tournament_id, each.number) for each in own if each.rank == 1]
        for event_id, own in places.items()
        if own
    }
    names = desk.read(event_rows.entrants_names, [key for own in firsts.values() for key in own])
    return {event_id: [names[key] for key in own] for event_id, own in firsts.items()}
