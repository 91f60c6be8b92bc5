"""Clocks, challenges, flags and mended records, through the desk alone."""

import subprocess
import sys
from dataclasses import replace

import pytest

from lexicon.alphabet import split
from referee.desk import (
    challenges,
    club_stats,
    free_games,
    games,
    history,
    organising,
    ratings,
    records,
    results,
    rounds,
    rulings,
    timing,
    tournaments,
)
from referee.desk.desk import Desk
from referee.game.events import Flag
from referee.game.notation import read_event, write_event
from referee.game.record import read_record
from referee.game.result import Outcome, Result
from referee.game.rules import RuleSet, Withdrawn
from referee.game.timeline import on_word
from referee.refusal import Code
from tests.support import ROOT, FakeTime, new_game, new_tournament, record, refused, sql, undo


@pytest.fixture
def game_id(desk):
    timing.start(desk, made := new_game(desk))
    return made


def rule(desk, game_id, challenger, word, upheld, player=None, **more):
    ruling = on_word(challenger, split(word), upheld=upheld, player=player)
    return rulings.rule(desk, game_id, replace(ruling, **more), player)


def readings(desk, game_id):
    return [desk.clocks.reading(game_id, seat) for seat in (1, 2)]


def penalties(desk, game_id):
    return [(each.seat, each.minutes) for each in desk.table(game_id).game.penalties]


def lines(desk, game_id):
    return [write_event(event) for event in desk.table(game_id).game.events]


def play_a_whole_live_game(path):
    time = FakeTime()
    with Desk(path, time) as desk:
        game_id = new_game(desk)
        rounds.start(desk, 1, 1, clocks=True)
        time.advance(50_000)
        record(desk, game_id, "1 play 9E TRAVA")
        time.advance(70_000)
        timing.press(desk, game_id, 2)
        record(desk, game_id, "2 play E9 TORTOM")
        challenges.call(desk, game_id)
        challenges.park(desk, game_id, *challenges.likely_call(desk, game_id))
        challenges.release(desk, game_id)
        time.advance(600_000)
        assert rule(desk, game_id, 1, "tortom", True).minutes == 1
        time.advance(5000)
        record(desk, game_id, "2 play E9 TORTA")
        time.advance(35 * 60_000)
        assert (desk.clocks.flags[game_id], desk.clocks.running(game_id)) == (1, None)
        games.record(desk, game_id, Flag(1))
        assert desk.table(game_id).result == Result(7, 7, Outcome.FIRST_TIME)
        assert lines(desk, game_id) == [
            "1 play 9E TRAVA clock=34:10",
            "2 play E9 TORTOM clock=33:50",
            "1 challenge upheld TORTOM opponent-clock=33:50 minutes=1",
            "2 play E9 TORTA clock=32:45",
            "1 flag",
        ]


def test_a_whole_live_game_needs_no_qt(tmp_path):
    code = f"""
import pathlib, sys
from tests.desk.test_live_table import play_a_whole_live_game
play_a_whole_live_game(pathlib.Path({str(tmp_path / "club")!r}))
print([name for name in sys.modules if name.startswith(("PySide", "shiboken", "forms"))])
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"


def test_starting_pressing_and_pausing_are_steps(desk, time):
    new_game(desk)
    results.enter(desk, 2, Result(300, 200))
    timing.start(desk, 1)
    time.advance(3000)
    timing.press(desk, 1, 1)
    timing.pause(desk, 1)
    seen = []
    for _step in range(3):
        undo(desk)
        seen.append(desk.clocks.running(1))
    assert (seen, desk.clocks.has(1), desk.table(2).result) == (
        [2, 1, None],
        False,
        Result(300, 200),
    )
    time.advance(9000)
    history.redo(desk, history.next_redo(desk, 1).id)
    assert (readings(desk, 1), desk.clocks.running(1)) == ([2097, 2100], 1)


def test_starting_the_round_is_one_step(desk):
    new_game(desk)
    rounds.start(desk, 1, 1, clocks=True)
    assert desk.clocks.games == [1, 2]
    undo(desk)
    assert (desk.clocks.games, desk.tournament(1).schedule[1].started) == ([], None)


def test_a_press_names_its_seat(desk, game_id):
    timing.press(desk, game_id, 1)
    with refused(Code.OUT_OF_TURN):
        timing.press(desk, game_id, 1)
    assert desk.clocks.running(game_id) == 2


def test_the_clocks_obey_while_the_disk_is_full(desk, game_id):
    desk.archive.connection.execute("PRAGMA query_only = ON")
    timing.press(desk, game_id, 1)
    assert desk.clocks.running(game_id) == 2
    timing.pause_hall(desk)
    assert desk.clocks.running(game_id) is None
    desk.archive.connection.execute("PRAGMA query_only = OFF")
    timing.resume_hall(desk)
    assert (desk.clocks.running(game_id), desk.table(game_id).clock.seat) == (2, 2)


def test_a_command_beside_the_window_leaves_its_heartbeat_alone(desk, time, game_id):
    time.advance(4000)
    timing.press(desk, game_id, 1)
    desk.tick()
    beat = (path := desk.path.with_name("club.kvizovka.clocks")).read_bytes()
    with Desk(desk.path, time) as command:
        undo(command)
    assert path.read_bytes() == beat
    desk.tick()
    assert (readings(desk, game_id), desk.clocks.running(game_id)) == ([2096, 2100], 1)


@pytest.mark.parametrize("lag", range(4))
@pytest.mark.parametrize("pressed", [False, True])
@pytest.mark.parametrize("upheld", [False, True])
def test_after_a_ruling_the_clock_of_the_player_to_move_runs(desk, game_id, lag, pressed, upheld):
    record(desk, game_id, "1 play 9E TRAVA")
    for _turn in range(lag):
        timing.press(desk, game_id, desk.clocks.running(game_id))
    player = desk.clocks.running(game_id)
    if pressed:
        timing.press(desk, game_id, player)
    challenges.call(desk, game_id)
    rule(desk, game_id, 3 - player, "tortom", upheld)
    assert desk.clocks.running(game_id) is None
    challenges.release(desk, game_id)
    assert desk.clocks.running(game_id) == (player if upheld else 3 - player)


def test_typing_the_withdrawn_word_afterwards_leaves_its_players_clock_running(desk, game_id):
    record(desk, game_id, "1 play 9E TRAVA")
    timing.press(desk, game_id, 2)
    assert challenges.likely_call(desk, game_id) == (1, ())
    assert challenges.likely_call(desk, game_id, split("tortom")) == (1, split("tortom"))
    timing.pause(desk, game_id)
    rule(desk, game_id, 1, "tortom", True)
    seen = []
    for line in ("2 play E9 TORTOM", "2 play E9 TORTA"):
        record(desk, game_id, line)
        seen.append(desk.clocks.running(game_id))
    assert seen == [2, 1]


def test_where_a_withdrawn_word_loses_the_turn_the_challengers_clock_runs(desk):
    free_games.create(desk, ["A", "B"], RuleSet(withdrawn=Withdrawn.LOSES_TURN))
    timing.start(desk, 1)
    rule(desk, 1, 2, "travom", True)
    assert desk.clocks.running(1) == 2


def test_a_parked_challenge_holds_its_table(desk, time, game_id):
    record(desk, game_id, "1 play 9E TRAVA")
    challenges.park(desk, game_id, 2, split("trava"))
    time.advance(60_000)
    for step in (
        lambda: record(desk, game_id, "2 pass"),
        lambda: timing.press(desk, game_id, 2),
        lambda: timing.resume(desk, game_id),
        lambda: games.delete(desk, game_id, 0),
        lambda: records.load(desk, game_id, read_record("1 pass")),
    ):
        with refused(Code.TABLE_HELD):
            step()
    challenges.drop(desk, game_id)
    assert (readings(desk, game_id), desk.clocks.running(game_id)) == ([2100, 2100], 2)


def test_a_fallen_flag_stands_in_the_way_of_a_win(desk, time, game_id):
    time.advance(35 * 60_000)
    record(desk, game_id, *["1 pass", "2 pass"] * 10)
    for step in (
        lambda: results.enter(desk, game_id, Result(300, 200)),
        lambda: games.finish(desk, game_id, []),
        lambda: results.enter(desk, game_id, Result(300, 200), provisional=True),
        lambda: results.enter_provisional(desk, 1, {game_id: Result(300, 200)}),
        lambda: timing.use_real_clock(desk, game_id),
    ):
        with refused(Code.FLAG_DOWN):
            step()
    results.enter(desk, game_id, Result(300, 200, Outcome.FIRST_TIME))
    assert desk.clocks.flags == {}
    undo(desk)
    assert desk.clocks.flags == {game_id: 1}
    results.enter(desk, game_id, Result(300, 200), [Code.FLAG_DOWN])
    assert (desk.clocks.flags, desk.table(game_id).result.winner) == ({}, 1)


def test_a_flag_outlasts_a_restart_and_goes_with_a_corrected_clock(desk, time, game_id):
    time.advance(35 * 60_000)
    desk.tick()
    with Desk(desk.path, time) as again:
        assert (again.clocks.flags, again.clocks.gap()) == ({game_id: 1}, None)
        record(again, game_id, "1 clock 2:00")
        assert (again.clocks.flags, again.clocks.running(game_id)) == ({}, 1)


@pytest.mark.parametrize("ending", ["flag", "resign"])
def test_a_loss_with_no_moves_has_no_scores_and_takes_its_sheet_later(desk, game_id, ending):
    record(desk, game_id, f"1 {ending}")
    assert (result := desk.table(game_id).result).first is None
    player = desk.tournament(1).entrant(desk.table(game_id).players[0]).person.id
    assert club_stats.career(desk, player).total.averages == (None, None)
    record(desk, game_id, "1 sheet TRAVA points=7")
    assert (lines(desk, game_id)[-1], desk.table(game_id).result) == (f"1 {ending}", result)


def test_a_late_ruling_does_not_rewrite_a_confirmed_result(desk):
    game_id = new_game(desk)
    record(desk, game_id, *["1 pass clock=0:30", "2 pass"] * 10)
    games.finish(desk, game_id, [])
    rule(desk, game_id, 1, "kuća", False)
    assert desk.table(game_id).result == Result(0, 0)


def test_a_real_clocks_reading_and_a_reason_are_added_to_a_ruling(desk):
    game_id = new_game(desk)
    made = rule(desk, game_id, 1, "kuća", False)
    assert desk.table(game_id).last_reading(1) is None
    rulings.amend(desk, game_id, made.id, clock=50)
    assert desk.table(game_id).result == Result(None, None, Outcome.FIRST_TIME)
    rulings.amend(desk, game_id, made.id, clock=500, note=" by  the book ")
    table = desk.table(game_id)
    assert (table.result, table.last_reading(1), table.rulings[0].note) == (
        None,
        440,
        "by the book",
    )


@pytest.mark.parametrize("word", ["kuća", "teta"])
def test_a_loaded_record_and_a_ruling_made_here_climb_one_ladder(desk, word):
    game_id = new_game(desk)
    rule(desk, game_id, 1, word, False)
    text = "1 play 9E TRAVI\n2 challenge upheld\n1 play 9E TRAVA\n2 play I6 TETA\n"
    for _twice in range(2):
        records.load(desk, game_id, read_record(text + "1 challenge rejected" * (word == "teta")))
        assert penalties(desk, game_id) == [(1, 1), (1, 2)]
        assert rulings.minutes_given(desk, 1) == {(game_id, 1): [1, 2]}


def test_the_wrong_records_penalties_go_with_it(desk):
    game_id = new_game(desk)
    records.load(desk, game_id, read_record("1 play 9E TRAVI\n2 challenge upheld"))
    records.load(desk, game_id, read_record("1 pass"))
    assert penalties(desk, game_id) == []


def test_later_penalties_step_down_when_a_ruling_is_taken_back(desk, game_id):
    first = rule(desk, game_id, 1, "kuća", False)
    for word in ("reka", "sova"):
        rule(desk, game_id, 1, word, False)
    rule(desk, game_id, 1, "roda", False, minutes=9)
    assert rulings.annul(desk, game_id, first.id) == 4
    assert penalties(desk, game_id) == [(1, 1), (1, 2), (1, 9)]
    assert readings(desk, game_id) == [23 * 60, 2100]


@pytest.mark.parametrize("players", [3, 4])
def test_a_ruling_among_several_stays_with_its_player(desk, players):
    free_games.create(desk, "ABCD"[:players], RuleSet())
    timing.start(desk, 1)
    rule(desk, 1, 3, "trava", True, player=2)
    assert desk.clocks.running(1) == 2
    record(desk, 1, "1 play 9E TRAVA")
    assert (penalties(desk, 1), desk.table(1).game.totals[0]) == ([(2, 1)], 7)
    record(desk, 1, "2 play E9 TRAVA")
    assert [turn.withdrawn for turn in desk.table(1).game.turns] == [False, True]
    assert penalties(desk, 1) == [(2, 1)]
    with refused(Code.NO_SUCH_SEAT):
        rule(desk, 1, 3, "trava", True, player=3)


def test_a_missed_move_is_inserted_and_later_ones_change_hands(desk, game_id):
    record(desk, game_id, "1 play 9E TRAVA", "2 play E9 TORTA")
    games.insert(desk, game_id, 1, read_event("2 play I6 TETA"))
    assert lines(desk, game_id)[1:] == ["2 play I6 TETA", "1 play E9 TORTA"]
    assert (desk.table(game_id).game.totals, desk.clocks.running(game_id)) == ((14, 4), 2)
    assert sql(desk, "SELECT seat, word FROM play ORDER BY position")[2] == (1, "TORTA")


def test_a_deleted_move_leaves_later_ones_and_penalties(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 pass", "2 play 9E TRAVA")
    rule(desk, game_id, 1, "trava", False)
    record(desk, game_id, "1 play E9 TORTOM")
    rule(desk, game_id, 2, "tortom", True)
    games.delete(desk, game_id, 0)
    assert lines(desk, game_id) == [
        "1 play 9E TRAVA",
        "1 ruling rejected TRAVA minutes=1",
        "2 ruling upheld TORTOM minutes=2",
    ]


def test_an_inserted_word_meets_the_ruling_that_took_it_off(desk):
    game_id = new_game(desk)
    rule(desk, game_id, 2, "travom", True)
    record(desk, game_id, "1 play 9E TRAVA", "2 pass")
    games.insert(desk, game_id, 1, read_event("1 play 9E TRAVOM"))
    game = desk.table(game_id).game
    assert ([turn.withdrawn for turn in game.turns], game.totals) == ([True, False, False], (7, 0))


def test_a_full_game_takes_no_more_moves_and_a_deletion_reopens_it(desk):
    game_id = new_game(desk)
    record(desk, game_id, *["1 pass", "2 pass"] * 10)
    games.finish(desk, game_id, [read_event("1 leftover A"), read_event("2 leftover")])
    with refused(Code.TOO_MANY_MOVES):
        games.insert(desk, game_id, 0, read_event("1 pass"))
    games.delete(desk, game_id, 19)
    assert (desk.table(game_id).game.end, desk.table(game_id).result) == (None, Result(-1, 0))


def test_the_hall_pauses_and_resumes_only_what_was_going(desk, time):
    for tournament_id in (new_tournament(desk), new_tournament(desk)):
        rounds.pair(desk, tournament_id)
        rounds.start(desk, tournament_id, 1, clocks=True)
    timing.pause(desk, 2)
    timing.pause_hall(desk)
    rule(desk, 3, 2, "kuća", False)
    time.advance(5000)
    with refused(Code.HALL_PAUSED):
        timing.resume(desk, 1)
    assert not any(map(desk.clocks.running, range(1, 5)))
    timing.resume_hall(desk)
    assert list(map(desk.clocks.running, range(1, 5))) == [1, None, 2, 1]
    assert readings(desk, 1) == [2100, 2100]


def test_a_pause_of_the_hall_is_one_step_in_whichever_tournament(desk):
    for tournament_id in (new_tournament(desk), new_tournament(desk)):
        rounds.pair(desk, tournament_id)
        rounds.start(desk, tournament_id, 1, clocks=True)
    timing.pause_hall(desk, 2)
    undo(desk)
    assert list(map(desk.clocks.running, range(1, 5))) == [1, 1, 1, 1]


def test_a_real_clock_takes_over_with_the_time_that_is_left(desk, time, game_id):
    time.advance(90_000)
    timing.use_real_clock(desk, game_id)
    assert [desk.table(game_id).last_reading(seat) for seat in (1, 2)] == [2010, 2100]
    time.advance(5000)
    undo(desk)
    assert (readings(desk, game_id), desk.clocks.running(game_id)) == ([2010, 2100], 1)


def test_a_result_under_a_parked_challenge_is_asked_about(desk, game_id):
    challenges.park(desk, game_id, 2, split("blog"))
    results.enter(desk, game_id, Result(3, 2), provisional=True)
    with refused(Code.CHALLENGE_WAITING):
        results.enter(desk, game_id, Result(3, 2))
    results.enter(desk, game_id, Result(3, 2), [Code.CHALLENGE_WAITING])
    assert desk.table(game_id).confirmed == Result(3, 2)


def test_the_next_round_is_paired_on_a_provisional_result(desk, time, game_id):
    old, told = desk.tournament(1), []
    organising.edit(desk, 1, old.details, replace(old.settings, rounds=2), old.rules)
    desk.listeners.append(lambda change: told.append(change.overturned))
    results.enter(desk, 2, Result(300, 200))
    results.enter(desk, game_id, Result(120, 100), provisional=True)
    rounds.pair(desk, 1)
    assert (desk.clocks.running(game_id), len(ratings.table(desk))) == (1, 2)
    for game in desk.tournament(1).open_games:
        results.enter(desk, game.game_id, Result(2, 1))
    with refused(Code.RESULTS_PROVISIONAL):
        tournaments.lock(desk, 1)
    assert not any(told)
    record(desk, game_id, "1 flag")
    assert (told[-1], desk.tournament(1).provisional_games) == (True, [])
    undo(desk)
    assert [game.game_id for game in desk.tournament(1).provisional_games] == [game_id]
