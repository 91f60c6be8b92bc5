"""What the timetable says as the day goes on."""

import datetime
import os
import subprocess
import sys

import pytest

from forms.typed_time import next_time
from referee.desk import groups, results, rounds, timetable, timing, tournaments
from referee.desk.timetable import Timetable
from referee.game.result import Result
from reports.language import speaking
from reports.language.timetable_text import TimetableText, timetable_line, timetable_text
from tests.support import ROOT, new_tournament, play_round, score_round, undo


def local(*moment):
    return datetime.datetime(*moment).astimezone()


@pytest.fixture
def desk(desk):
    desk.time.wall = local(2026, 3, 14, 14, 0)
    new_tournament(desk, 8, rounds=2)
    return desk


def announce(desk, minutes=30, text="Lunch"):
    """A second passes on either side, as between any two of a referee's steps."""
    starts = local(2026, 3, 14, 14, 0) + datetime.timedelta(minutes=minutes)
    desk.time.advance(1000)
    timetable.put(desk, 1, Timetable(starts, text))
    desk.time.advance(1000)


def start(desk):
    return timetable_text(desk, 1).start


def test_the_countdown_runs_out_and_the_announcement_stays(desk):
    announce(desk, 75)
    assert timetable_line(desk, 1) == "Round 1 starts at 15:15, in 1:14:58"
    desk.time.advance(4_497_500)
    assert timetable_line(desk, 1) == "Round 1 starts at 15:15, in 0:01 min"
    desk.time.advance(500)
    assert timetable_text(desk, 1) == TimetableText(announcement="Lunch")


def test_a_start_told_in_mid_round_is_the_next_rounds_until_that_begins(desk):
    rounds.pair(desk, 1)
    rounds.start_hall(desk, 1)
    announce(desk)
    for step in (score_round, rounds.pair):
        assert start(desk) == "Round 2 starts at 14:30"
        step(desk, 1)
    with speaking("sr-Cyrl"):
        assert start(desk) == "2. коло почиње у 14:30"
    rounds.start_hall(desk, 1)
    assert timetable_text(desk, 1) == TimetableText(announcement="Lunch")
    undo(desk)
    assert start(desk) == "Round 2 starts at 14:30"


def test_the_first_clock_ends_the_countdown_of_a_round_that_nobody_started(desk):
    rounds.pair(desk, 1)
    announce(desk)
    assert start(desk) == "Round 1 starts at 14:30"
    timing.start(desk, 2)
    assert start(desk) == ""


def test_a_result_shows_that_a_round_is_under_way(desk):
    rounds.pair(desk, 1)
    announce(desk)
    results.enter(desk, 1, Result(300, 200))
    assert start(desk) == "Round 2 starts at 14:30"


def test_the_same_start_can_be_told_again_after_a_round_has_ended_it(desk):
    rounds.pair(desk, 1)
    announce(desk)
    rounds.start_hall(desk, 1)
    assert start(desk) == ""
    announce(desk)
    assert start(desk) == "Round 2 starts at 14:30"
    undo(desk)
    assert timetable_text(desk, 1) == TimetableText(announcement="Lunch")


def test_after_the_last_round_it_names_no_round_and_a_locked_event_is_silent(desk):
    for _round in range(2):
        play_round(desk, 1)
    announce(desk)
    assert start(desk) == "We continue at 14:30"
    tournaments.lock(desk, 1)
    assert timetable_text(desk, 1) == TimetableText()


def test_groups_at_different_rounds_wait_for_the_next_round(desk):
    groups.split(desk, 1, ["A", "B"], {number: number % 2 for number in range(1, 9)})
    play_round(desk, 1)
    announce(desk)
    assert start(desk) == "The next round starts at 14:30"
    play_round(desk, 2)
    announce(desk)
    assert start(desk) == "Round 2 starts at 14:30"


def test_another_days_start_is_counted_down_only_when_it_is_near(desk):
    announce(desk, 10 * 60 + 30)
    assert timetable_line(desk, 1) == "Round 1 starts tomorrow at 00:30"
    desk.time.wall = local(2026, 3, 14, 23, 0)
    assert timetable_line(desk, 1) == "Round 1 starts at 00:30, in 1:30:00"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((text, (14, 14, 30)) for text in ("14:30", "14.30", "14,30", " 14 30 ", "14h30", "1430")),
        ("14.30 ч", (14, 14, 30)),
        ("15", (14, 15, 0)),
        ("15h", (14, 15, 0)),
        ("930", (15, 9, 30)),
        ("14:00", (15, 14, 0)),
        *((text, None) for text in ("", "24:00", "14:60", "14:3", "14305", "noon", "-5", "²")),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    assert next_time(typed, local(2026, 3, 14, 14, 0)) == (meant and local(2026, 3, *meant))


def test_tomorrows_start_keeps_its_hour_when_summer_time_begins():
    script = (
        "from datetime import datetime; from forms.typed_time import next_time;"
        "print(next_time('9:00', datetime.fromisoformat('2026-03-07T20:00-05:00')).isoformat())"
    )
    # Windows reads a zone only as a process starts, and knows only America's summer time in it.
    new_york = os.environ | {"TZ": "EST5EDT,M3.2.0,M11.1.0"}
    starts = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=new_york)
    assert starts.strip() == b"2026-03-08T09:00:00-04:00"
