import pytest

from tests.benchmarks.kill import kill_once


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_window_loses_no_move_and_little_clock(seed):
    outcome = kill_once(seed)
    assert outcome.lost_events == 0
    assert outcome.lost_milliseconds <= 2000
