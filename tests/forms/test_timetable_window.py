"""The timetable's dialog, and the timetable on the hall display."""

import datetime

import pytest
from PySide6.QtGui import QColor

from forms.window.round.timetable import TimetableDialog
from referee.desk import results, rounds, timetable, tournaments
from referee.desk.timetable import Timetable
from referee.game.result import Result
from tests.support import new_tournament, score_round

GOLD = QColor("#f2c14e")


def at(hour, minute, day=14):
    return datetime.datetime(2026, 3, day, hour, minute).astimezone()


@pytest.fixture
def referee(sit_down, desk):
    desk.time.wall = at(14, 0)
    rounds.pair(desk, new_tournament(desk, 6, rounds=1))
    return sit_down()


def ask(referee):
    TimetableDialog(referee.window, referee.context).open()
    referee.wait(1)
    return referee.dialog


def test_a_start_and_an_announcement_are_typed_while_results_come_in(referee, desk):
    ask(referee)
    referee.type("1430\tRučak <b>")
    assert "Round 1 starts at 14:30, in 29:59 min" in referee.reads()
    results.enter(desk, 1, Result(300, 200))
    referee.type("\n")
    assert (referee.dialog, timetable.get(desk, 1)) == (None, Timetable(at(14, 30), "Ručak <b>"))
    dialog = ask(referee)
    assert (dialog.time.text(), dialog.announcement.text()) == ("14:30", "Ručak <b>")
    referee.click(dialog.clear)
    assert timetable.get(desk, 1) == Timetable()
    assert not ask(referee).clear.isEnabled()


def test_a_button_gives_a_whole_minute_that_is_no_sooner_than_it_says(referee, desk):
    referee.click(ask(referee).soon[10])
    referee.type("\n")
    assert timetable.get(desk, 1).starts == at(14, 11)


def test_no_time_is_refused_and_a_past_time_says_that_it_is_tomorrows(referee, desk):
    dialog = ask(referee)
    referee.type("25.61\n")
    assert "“25.61” is not a time of day" in referee.reads()
    referee.type("9")
    assert dialog.confirm.text() == "Announce for tomorrow"
    referee.type("\n")
    assert timetable.get(desk, 1).starts == at(9, 0, day=15)


def test_a_start_that_passes_while_the_dialog_waits_is_not_announced(referee, desk):
    ask(referee)
    referee.type("14:01")
    referee.wait(60)
    referee.type("\n")
    assert "14:01 has just passed" in referee.reads()
    assert timetable.get(desk, 1) == Timetable()


def test_a_locked_event_takes_no_timetable(referee, desk):
    score_round(desk, 1)
    tournaments.lock(desk, 1)
    dialog = ask(referee)
    parts = dialog.time, dialog.announcement, dialog.confirm, dialog.clear, *dialog.soon.values()
    assert not any(each.isEnabled() for each in parts)


def test_the_hall_display_counts_down_under_every_page_and_on_its_own(referee, desk):
    def banded():
        picture = hall.grab().toImage()
        return picture.pixelColor(2, picture.height() - 2) == GOLD

    referee.context.navigation.hall.emit()
    hall = referee.window.hall
    titles = [slide.title for slide in hall.slides]
    assert not banded()
    timetable.put(desk, 1, Timetable(at(14, 1)))
    assert [slide.title for slide in hall.slides] == [*titles, "Timetable"]
    for slide in hall.slides:
        assert (hall.slide, banded()) == (slide, not slide.timetable)
        referee.wait(10)
    assert hall.timetable.countdown == f"0:{60 - 10 * len(hall.slides)} min"
    referee.wait(60)
    assert ([slide.title for slide in hall.slides], banded()) == (titles, False)
    hall.close()
