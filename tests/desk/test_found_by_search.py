"""Faults of the desk that the state machine, or the reading done for it, brought to light."""

from pathlib import Path

import pytest

from lexicon.alphabet import split
from referee.desk import (
    challenges,
    free_games,
    games,
    history,
    members,
    records,
    registration,
    results,
    rounds,
    rulings,
    timing,
)
from referee.exchange.results import ResultLine
from referee.game.game import Game, Offence
from referee.game.notation import read_event
from referee.game.record import read_record
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code
from tests.support import NAMES, dump, new_game, new_tournament, play_round, record, refused

WORD = split("kuća")


def last(desk, tournament_id=1):
    return history.next_undo(desk, tournament_id).id


def game_ids(desk):
    return list(desk.tournament(1).by_game)


def game_of_three(desk):
    free_games.create(desk, NAMES[:3], RuleSet())
    return game_ids(desk)[0]


def overturns(desk, step, entry_id):
    heard = []
    desk.listeners.append(heard.append)
    step(desk, entry_id)
    return heard[-1].overturned


@pytest.fixture
def two_moves_then_another_table(desk):
    game_id, moves = new_game(desk), []
    for line in ("1 play 9E TRAVA", "2 pass"):
        record(desk, game_id, line)
        moves.append(last(desk))
    record(desk, game_ids(desk)[1], "1 pass")
    return game_id, moves


def test_a_step_undone_out_of_turn_can_be_redone(desk, two_moves_then_another_table):
    _game_id, moves = two_moves_then_another_table
    before, latest = dump(desk), last(desk)
    history.undo(desk, moves[1])
    history.redo(desk, moves[1])
    assert (dump(desk), last(desk)) == (before, latest)


def test_two_steps_at_one_table_can_be_undone_out_of_turn(desk, two_moves_then_another_table):
    game_id, moves = two_moves_then_another_table
    history.undo(desk, moves[1])
    history.undo(desk, moves[0])
    assert desk.table(game_id).steps == ()


def test_undoing_the_second_of_two_corrections_overturns_the_pairing(desk):
    play_round(desk, new_tournament(desk))
    rounds.pair(desk, 1)
    first = desk.tournament(1).pairings[0]
    results.enter(desk, first.game_id, first.result.swapped())
    results.enter(desk, first.game_id, first.result)
    assert overturns(desk, history.undo, last(desk))
    assert not overturns(desk, history.undo, last(desk))


def test_redoing_a_pairing_whose_results_were_undone_overturns_it(desk):
    play_round(desk, new_tournament(desk))
    first = desk.tournament(1).pairings[0]
    results.enter(desk, first.game_id, first.result.swapped())
    rounds.pair(desk, 1)
    history.undo(desk, pairing := last(desk))
    history.undo(desk, last(desk))
    assert overturns(desk, history.redo, pairing)


def test_nobody_gets_a_table_against_themselves(desk):
    rounds.pair(desk, new_tournament(desk, 5))
    (bye,) = desk.tournament(1).byes
    with refused(Code.STALE):
        rounds.add_table(desk, 1, bye.number, bye.number)


def test_a_latecomer_to_a_round_robin_meets_the_opponent_who_is_due(desk):
    new_tournament(desk, 5, system="round-robin", rounds=None)
    registration.withdraw(desk, 1, 5)
    rounds.pair(desk, 1)
    registration.reinstate(desk, 1, 5)
    with refused(Code.STALE):
        rounds.add_table(desk, 1, 1, 5)
    rounds.seat_latecomers(desk, 1)
    assert desk.tournament(1).pairings[-1].players == (2, 5)


@pytest.mark.parametrize(
    "store",
    [
        lambda desk: results.enter_lines(desk, 1, Path("r"), [ResultLine(1, 1, 1, Result(2, 1))]),
        lambda desk: results.enter_provisional(desk, 1, {game_ids(desk)[0]: Result(2, 1)}),
        lambda desk: registration.forfeit_open_games(desk, desk.tournament(1), 2),
    ],
)
def test_a_game_of_three_takes_no_result_for_two(desk, store):
    game_of_three(desk)
    with refused(Code.OTHER_SEATS):
        store(desk)


def test_the_third_player_of_a_free_game_keeps_their_seat(desk):
    game_of_three(desk)
    first, _second, third = (entrant.person.id for entrant in desk.tournament(1).entrants)
    with refused(Code.PLAYER_HAS_GAMES):
        registration.remove(desk, 1, 3)
    with refused(Code.NOT_ONE_PERSON):
        members.merge(desk, 1, first, third)


def test_a_free_game_is_not_paired_anew(desk):
    game_of_three(desk)
    with refused(Code.FREE_GAME):
        rounds.unpair(desk, 1, 1)


def test_a_bad_word_among_three_costs_its_own_player_with_no_challenger_named(desk):
    rulings.rule(desk, game_id := game_of_three(desk), Ruling(Offence.BAD_WORD, 2, WORD))
    assert [penalty.seat for penalty in desk.table(game_id).game.penalties] == [2]


def test_annulling_a_ruling_raises_no_other_penalty(desk):
    game_id = new_game(desk)
    for minutes in (None, 0, None):
        third = rulings.rule(desk, game_id, Ruling(Offence.BAD_WORD, 1, WORD, minutes=minutes))
    assert rulings.annul(desk, game_id, third.id) == 4
    assert [ruling.minutes for ruling in desk.table(game_id).rulings] == [1, 0]


def test_annulling_raises_no_penalty_that_came_with_a_record(desk):
    game_id = new_game(desk)
    rulings.rule(desk, game_id, Ruling(Offence.BAD_CHALLENGE, 1, WORD, minutes=0))
    records.load(desk, game_id, read_record("1 ruling rejected TRAVA"))
    third = rulings.rule(desk, game_id, Ruling(Offence.BAD_WORD, 1, WORD))
    rulings.annul(desk, game_id, third.id)
    assert [ruling.minutes for ruling in desk.table(game_id).rulings] == [1, 0]


def test_a_named_challenger_changes_seats_with_the_starter(desk):
    rulings.rule(desk, game_id := new_game(desk), on_word(2, WORD, upheld=True, player=1))
    games.swap_starter(desk, game_id)
    (ruling,) = desk.table(game_id).rulings
    assert (ruling.offender, ruling.challenger) == (2, 1)


def test_a_rebuilt_board_does_not_bring_back_a_corrected_word(desk):
    record(desk, game_id := new_game(desk), "1 sheet TRAVA points=7")
    placed = Game.replay(RuleSet(), [read_event("1 play 9E TRAVA points=7")])
    games.correct(desk, game_id, 0, read_event("1 sheet TRAKA points=7"))
    with refused(Code.STALE):
        games.place_all(desk, game_id, placed)


def test_clocks_can_be_kept_stopped_though_a_challenged_game_has_ended(desk, time):
    new_game(desk)
    rounds.start(desk, 1, 1, clocks=True)
    ended, going = game_ids(desk)
    desk.tick()
    time.advance(60_000)
    desk.tick()
    challenges.call(desk, ended)
    record(desk, ended, "1 resign")
    timing.keep_stopped(desk)
    assert desk.clocks.paused_with_hall == [going]


def test_a_press_is_refused_if_the_game_is_not_as_it_was_seen(desk):
    timing.start(desk, game_id := new_game(desk))
    seen = desk.table(game_id)
    record(desk, game_id, "1 pass", "2 pass")
    with refused(Code.STALE), desk.request(seen):
        timing.press(desk, game_id, 1)
