"""The operations on incidents, the timetable and doubtful figures."""

from referee.desk import final_check, games, incidents, results, timetable
from referee.game.events import Play
from referee.game.notation import read_word
from referee.game.result import Result
from referee.tournament.incident import Incident, IncidentKind
from tests.desk.machine_choices import operation


@operation("day", 3)
def note(club):
    event = club.event()
    game = club.one_of([None, *event.pairings[-2:]])
    player = club.one_of([None, *(game.players if game else event.by_number)], bool)
    kind = club.one_of(IncidentKind, lambda each: each is IncidentKind.DEDUCTION)
    incident = Incident(kind, "telefon", game and game.game_id, player, 2, club.one_of([0.5, 2]))
    club.do(incidents.add, event.id, incident)


@operation("day", 2)
def be_late(club):
    table = club.table(lambda table: table.on_the_clock)
    player, minutes = club.one_of(table.players), club.one_of([1, 1, 5])
    incident = Incident(IncidentKind.LATENESS, "voz", table.game_id, player, minutes)
    club.do(incidents.add, table.tournament_id, incident)


@operation("day")
def protest(club):
    table = club.table()
    club.do(
        incidents.add, table.tournament_id, Incident(IncidentKind.PROTEST, "sat", table.game_id)
    )


def some_incident(club, likely=None):
    event = club.event(lambda each: each.incidents)
    return event.id, club.one_of(event.incidents, likely).id


@operation("day")
def decide(club):
    chosen = some_incident(club, lambda each: each.undecided)
    club.do(incidents.decide, *chosen, club.one_of(["odbijen", "usvojen", ""]))


@operation("day", 2)
def remove_incident(club):
    club.do(incidents.remove, *some_incident(club))


@operation("day")
def write_remarks(club):
    club.do(incidents.put_closing_remarks, club.event().id, club.one_of(["", "Hvala.", "A\nB"]))


@operation("day")
def set_timetable(club):
    new = timetable.Timetable(club.one_of([None, club.time.now()]), club.one_of(["", "Ručak"]))
    club.do(timetable.put, club.event().event_id, new)


@operation("day")
def slip(club):
    club.do(results.enter, club.table().game_id, Result(310, 29), club.agreed())


@operation("day")
def miscount(club):
    table = club.table(lambda table: not table.recording.end)
    move = Play(table.recording.to_move, None, read_word("TRAVA"), 430)
    club.do(games.record, table.game_id, move)


@operation("day", 2)
def confirm_figure(club):
    table = club.table(lambda table: final_check.unconfirmed(club.desk, table.game_id))
    figure = club.one_of(final_check.unconfirmed(club.desk, table.game_id))
    club.do(final_check.confirm, table.game_id, figure)
