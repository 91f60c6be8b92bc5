"""The tour's part on the timetable, and on the pages of a locked tournament's game."""

from forms.window.round.timetable import TimetableDialog
from referee.desk import timetable

ANNOUNCEMENT = (
    "Ručak je u restoranu u prizemlju, uz kupon koji ste dobili na prijavi. Molimo vas da pločice "
    "vratite u vrećicu, a zapisnike predate sudiji. Zajednička fotografija je ispred ulaza."
)


def announce(tour):
    """While a round is in play."""
    referee = tour.referee
    TimetableDialog(referee.window, referee.context).open()
    tour.look("timetable")
    referee.type("25.61~\n")
    tour.look("timetable-no-time")
    referee.fill(referee.dialog.time, f"{referee.desk.time.now().astimezone():%H%M}")
    tour.look("timetable-tomorrow")
    referee.click(referee.dialog.soon[15])
    referee.fill(referee.dialog.announcement, tour.own(ANNOUNCEMENT))
    tour.look("timetable-typed")
    referee.click(referee.dialog.confirm)
    referee.context.navigation.hall.emit()
    hall = referee.window.hall
    for index in range(len(hall.slides)):
        tour.look(f"hall-timetable-{index + 1}", hall)
        referee.wait(10)
    hall.close()
    timetable.put(referee.desk, referee.context.view.event_id, timetable.Timetable())


def locked_game(tour):
    referee = tour.referee
    referee.window.show_game(referee.context.view.tournament.table(2, 1).game_id)
    tour.tabs("locked-game", referee.page.tabs)
