import pickle
from dataclasses import replace

import pytest

from referee.game.board import Role, letters
from referee.game.events import Play
from referee.game.notation import write_word
from referee.game.record import read_record
from referee.game.search.rebuild import Rebuilt, rebuild
from referee.progress import finished
from tests.game.sheets import SAMPLES, explains, misadded, sample, sheet_of


def rebuilt(text, **options):
    return finished(rebuild(read_record(text).game, **options))


def bare(event):
    if isinstance(event, Play):
        return replace(event, start=None, points=None, tiles=letters(event.tiles))
    return event


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
@pytest.mark.parametrize(
    ("marks", "withdrawn"), [((Role.JOKER, Role.CAPTURE), True), ((Role.JOKER,), False)]
)
def test_the_samples_come_back(path, marks, withdrawn):
    sheet = sheet_of(sample(path), marks, withdrawn)
    games = finished(rebuild(sheet, most=3)).games
    assert 1 <= len(games) == len({game.events for game in games}) <= 3
    for game in games:
        assert explains(game, sheet)
        assert list(map(bare, game.events)) == list(map(bare, sheet.events))
        assert all(turn.move.points is None for turn in game.turns if turn.placement)


def test_known_squares_stay():
    game = sample(SAMPLES[0])
    sheet = sheet_of(game, after=8)
    result = finished(rebuild(sheet))
    assert pickle.loads(pickle.dumps(result)).games[0].events[:8] == game.events[:8]
    assert all(explains(found, sheet) for found in result.games)
    assert finished(rebuild(game)) == Rebuilt((game,), None)


def test_unmarked_jokers_are_found():
    sheet = sheet_of(sample(SAMPLES[0]), marks=())
    assert explains(finished(rebuild(sheet)).games[0], sheet)
    (game,) = rebuilt("1 sheet ĐAČE points=5", most=1).games
    assert "(" in write_word(game.events[0].tiles)


def test_a_plain_letter_captures_only_on_the_next_move():
    opening = "1 play 9E TRA(V)A\n"
    games = rebuilt(opening + "2 sheet (M)UK(E) points=4").games
    assert "(M)U[K](E)" in [write_word(game.events[1].tiles) for game in games]
    marked = "2 sheet (R)U[K]A points=5"
    assert rebuilt(opening + marked).games
    assert rebuilt(opening + "2 pass\n1 pass\n" + marked) == Rebuilt((), 3)


def test_a_wrong_sum_is_named():
    sheet = misadded(sheet_of(sample(SAMPLES[0])), 6, by=300)
    assert finished(rebuild(sheet)) == Rebuilt((), 6)


def test_an_irregular_word_is_placed_only_if_it_stood():
    record = "1 play 9E TRAVA\n2 sheet (M)IŠ points=4"
    assert rebuilt(record) == Rebuilt((), 1)
    assert rebuilt(record + " stands").games[0].turns[1].breaches


def test_a_challenge_of_a_changed_word_tells_where_the_word_lay():
    record = "1 play 9E TRA(V)A\n2 sheet RUKA points=4\n1 challenge rejected TRAKA"
    assert [game.events[1].start.name for game in rebuilt(record).games] == ["H7"]


def test_the_mirror_image_is_offered():
    first, second = rebuilt("1 sheet RAČUNOVOĐA points=70", most=2).games
    across, down = first.events[0].start, second.events[0].start
    assert (across.square, across.direction) == (down.square[::-1], down.direction.other)


def test_time_runs_out():
    assert finished(rebuild(sheet_of(sample(SAMPLES[0])), seconds=0)) == Rebuilt((), 0, True)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_every_misplaced_word_is_among_a_few_guesses(path):
    game = sample(path)
    found = finished(rebuild(sheet_of(game)))
    laid = [turn.index for turn in game.turns if turn.placement and not turn.withdrawn]
    plain, mirrored = (
        {index for index in laid if board.events[index].start != game.events[index].start}
        for board in found.games[:2]
    )
    assert min(plain, mirrored, key=len) <= found.guesses
    assert len(found.guesses) <= 3


def test_a_word_is_a_guess_only_if_it_has_another_place():
    opening = "1 play 9E TRAVA\n2 sheet TETA points=4"
    assert rebuilt(opening).guesses == {1}
    named = "1 play 9E TRA(V)A\n2 sheet RUKA points=4\n1 challenge rejected TRAKA"
    assert rebuilt(named).guesses == set()
