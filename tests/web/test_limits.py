"""How the desk's time is shared out."""

import pytest

from forms.web.limits import Lane

STEP = 0.02


def send(lane, now, count, *, crowded=False, pause=0):
    """The seconds that each of so many steps had to rest."""
    rests = []
    for _step in range(count):
        rests.append(lane.rest(crowded=crowded))
        now[0] += rests[-1] + STEP + pause
        lane.charge(STEP)
    return rests


def test_a_phone_that_catches_up_on_a_whole_game_or_plays_all_day_never_rests():
    now = [0]
    lane = Lane(lambda: now[0])
    assert not any(send(lane, now, 60) + send(lane, now, 3000, pause=1))


@pytest.mark.parametrize(("crowded", "first_rest"), [(True, 1), (False, 84)])
def test_a_flood_gets_a_tenth_of_the_desks_time_and_is_forgiven_once_it_ends(crowded, first_rest):
    now = [0]
    lane = Lane(lambda: now[0])
    rests = send(lane, now, 100, crowded=crowded)
    assert next(index for index, rest in enumerate(rests) if rest) == first_rest
    began = now[0]
    send(lane, now, 1000, crowded=crowded)
    assert 0.09 < 1000 * STEP / (now[0] - began) < 0.11
    now[0] += 10
    assert not any(send(lane, now, 20))


def test_one_slow_answer_costs_the_next_only_a_moment():
    lane = Lane(lambda: 0)
    lane.charge(5)
    assert lane.rest(crowded=True) == 0.3
