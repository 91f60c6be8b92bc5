import datetime
import random

import pytest

from lexicon.alphabet import split
from referee.desk import games, rulings, timing
from referee.desk.desk import Desk
from referee.game.timeline import Ruling
from tests.support import new_game, record, undo

FULL = 35 * 60_000


@pytest.fixture
def game_id(desk):
    return new_game(desk)


@pytest.fixture
def clocks(desk, game_id):
    desk.tick()
    timing.start(desk, game_id)
    return desk.clocks


def left(clocks, game_id):
    return [clocks.left(game_id, seat) for seat in (1, 2)]


def test_a_move_switches_the_clocks_and_undo_does_not_wind_them_back(desk, time, game_id, clocks):
    time.advance(1234)
    record(desk, game_id, "1 pass")
    time.advance(500)
    undo(desk)
    assert (left(clocks, game_id), clocks.running(game_id)) == ([FULL - 1234, FULL - 500], 1)


def test_the_systems_date_does_not_move_them(time, game_id, clocks):
    time.wall += datetime.timedelta(hours=1)
    clocks.tick()
    assert (left(clocks, game_id), clocks.gap()) == ([FULL, FULL], None)


def test_undoing_a_penalty_that_could_not_be_paid_gives_back_only_what_was_there(
    desk, time, game_id, clocks
):
    time.advance(FULL - 20_500)
    decision = Ruling("bad-challenge", 1, split("kuća"), clocks.reading(game_id, 1))
    rulings.rule(desk, game_id, decision)
    assert (clocks.running(game_id), desk.table(game_id).result.winner) == (None, 2)
    undo(desk)
    assert (clocks.left(game_id, 1), desk.table(game_id).result) == (20_500, None)


@pytest.mark.parametrize(("counts", "used"), [(True, 603_000), (False, 3000)])
@pytest.mark.parametrize("crash", [True, False])
def test_after_sleep_or_a_crash_the_referee_says_whether_the_gap_counts(
    desk, time, game_id, clocks, crash, counts, used
):
    time.advance(3000)
    clocks.tick()
    time.advance(600_000)
    if crash:
        clocks = Desk(desk.path, time).clocks
    clocks.tick()
    assert (clocks.gap(), clocks.running(game_id)) == (600_000, None)
    clocks.settle_gap(counts=counts)
    assert (left(clocks, game_id), clocks.running(game_id)) == ([FULL - used, FULL], 1)


def test_each_player_keeps_their_time_when_the_starter_changes(desk, time, game_id, clocks):
    time.advance(4000)
    games.swap_starter(desk, game_id)
    assert (left(clocks, game_id), clocks.running(game_id)) == ([FULL, FULL - 4000], 1)


@pytest.mark.parametrize("seed", range(3))
def test_35_minutes_of_switches_pauses_and_penalties_add_up_to_the_millisecond(
    desk, time, game_id, clocks, seed
):
    lots, spent, running, penalties = (
        random.Random(seed),
        {1: 0, 2: 0},
        1,
        {1: [1, 2, 4], 2: [1, 2, 4]},
    )
    while time.milliseconds < FULL:
        step = lots.randrange(1, 9000)
        time.advance(step)
        clocks.tick()
        spent[running] += step
        if (roll := lots.random()) < 0.6:
            timing.press(desk, game_id, running)
            running = 3 - running
        elif roll < 0.8:
            timing.pause(desk, game_id)
            time.advance(lots.randrange(5000))
            if roll < 0.62 and penalties[running]:
                rulings.rule(desk, game_id, Ruling("bad-challenge", running, split("kuća")))
                spent[running] += penalties[running].pop(0) * 60_000
            clocks.tick()
            timing.resume(desk, game_id)
        assert left(clocks, game_id) == [FULL - spent[1], FULL - spent[2]]
    assert sum(map(len, penalties.values())) < 6
