from itertools import pairwise

import pytest

from lexicon.alphabet import Script
from referee.game.events import Challenge, Play, opponent
from referee.game.record import Record, read_record, write_record
from referee.game.timeline import replay
from tests.game.random_games import random_game

SEEDS = range(120)


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in SEEDS]


def test_the_random_games_reach_the_corners(games):
    turns = [turn for states in games for turn in states[-1].turns]
    laid = [turn.placement for turn in turns if turn.placement]
    assert sum(bool(each.jokers_captured) for each in laid) > 50
    assert sum(bool(each.changed_words) for each in laid) > 50
    assert sum(turn.withdrawn for turn in turns) > 50
    assert {states[-1].end for states in games} >= {"moves", "time", "resignation"}


@pytest.mark.parametrize("script", Script)
def test_a_record_written_and_read_back_is_equal(games, script):
    for states in games:
        record = Record(states[-1], {"First": "Đorđe Čolić"}, states[-1].result)
        assert read_record(write_record(record, script)) == record


def test_games_replayed_in_turn_forwards_and_backwards_never_mix(games):
    longest = max(map(len, games))
    for length in (*range(longest), 5, 2, 9):
        for game in (states[length] for states in games[:40] if length < len(states)):
            replayed = replay(game.rules, game.events)
            assert (replayed.position, replayed.totals) == (game.position, game.totals)
            assert (replayed.rules, replayed.events) == (game.rules, game.events)


def test_an_upheld_challenge_restores_the_position_exactly(games):
    for states in games:
        for before, after in pairwise(states):
            if isinstance(move := after.events[-1], Play):
                restored = after.after(Challenge(opponent(move.seat), upheld=True))
                assert restored.position == before.position
                assert (restored.to_move, restored.totals) == (move.seat, before.totals)
