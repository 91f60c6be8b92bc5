"""The check before the finish, and the records that doubtful figures must not set."""

import random

import pytest

from referee.desk import (
    awards,
    challenges,
    club_stats,
    demo,
    final_check,
    games,
    incidents,
    records,
    results,
    rounds,
    rulings,
    tournaments,
)
from referee.desk.final_check import Concern
from referee.game.game import Offence
from referee.game.notation import read_event
from referee.game.record import Record
from referee.game.result import Outcome, Result
from referee.game.rules import RuleSet
from referee.game.timeline import Ruling
from referee.refusal import Code
from referee.tournament.incident import Incident, IncidentKind
from reports.language.finding_text import finding_text
from tests.desk import eventful
from tests.support import new_game, record, refused, undo


def found(desk, group_id=1):
    group = desk.tournament(group_id)
    return [finding_text(each, group) for each in final_check.findings(desk, group_id)]


def concerns(desk, game_id):
    return [figure.concern for figure in final_check.unconfirmed(desk, game_id)]


def confirm(desk, game_id):
    final_check.confirm(desk, game_id, *final_check.unconfirmed(desk, game_id))


def slips(desk):
    rounds.pair(desk, group_id := eventful.create(desk, rounds=1))
    return eventful.slips(desk, group_id)


def test_it_lists_each_slip_and_first_what_keeps_the_tournament_open(ours):
    *figures, waiting = slips(ours)
    assert found(ours) == [
        "200 : 200 is still provisional",
        "310 : 29 is lopsided. Is a digit missing?",
        "First lost on time, but no scores are entered",
        "9E TRAVA: 99 announced, but 7 computed",
        "The challenge of SELFIĆ has no ruling",
    ]
    assert [each.blocks for each in final_check.findings(ours, 1)] == [True] + [False] * 4
    for game_id in figures:
        confirm(ours, game_id)
    challenges.drop(ours, waiting)
    results.enter(ours, waiting, Result(250, 240))
    assert found(ours) == []


def test_it_lists_open_games_undecided_protests_and_unexplained_rulings(ours):
    game = new_game(ours)
    rulings.rule(ours, game, Ruling(Offence.BAD_WORD, 1, tuple("TRAVA"), advice="playable"))
    results.enter(ours, game, Result(300, 250))
    incidents.add(ours, 1, Incident(IncidentKind.PROTEST, "sat", player=1))
    assert found(ours) == [
        "No result yet",
        "The ruling on TRAVA goes against the advice, and has no reason",
        "A protest has no decision: sat",
    ]


@pytest.mark.parametrize(
    ("result", "concern"),
    [
        (Result(310, 29), Concern.LOPSIDED),
        (Result(31, 290), Concern.LOPSIDED),
        (Result(910, 290), Concern.IMPLAUSIBLE),
        (Result(-310, 290), Concern.IMPLAUSIBLE),
        (Result(1, 0), Concern.IMPLAUSIBLE),
        (Result(None, None, Outcome.SECOND_RESIGNED), Concern.NO_SCORES),
        (Result(420, 140), None),
        (Result(200, 12, Outcome.SECOND_TIME), None),
        (Result(None, None, Outcome.FIRST_FORFEIT), None),
        (Result(None, None, Outcome.FIRST_WON), None),
    ],
)
def test_which_results_are_doubtful(ours, result, concern):
    results.enter(ours, game := new_game(ours), result, agreed=[Code.UNUSUAL_SCORE])
    assert concerns(ours, game) == [concern] * bool(concern)


def test_a_recorded_game_is_doubted_only_when_its_result_differs_from_its_moves(ours):
    played = demo.play(RuleSet(), random.Random(8))
    records.load(ours, game := new_game(ours), Record(played))
    assert concerns(ours, game) == []
    results.enter(ours, game, Result(played.totals[0] + 10, played.totals[1]))
    assert concerns(ours, game) == [Concern.NOT_AS_RECORDED]


def best(desk):
    """The highest game and move, by the club's records and by the tournament's awards."""
    club = club_stats.records(desk, top=1)
    values = [feat.value for feat in (*club.games, *club.moves)]
    assert [each.points for each in awards.awarded(desk, [desk.tournament(1)])] == values
    return values


def test_a_doubtful_figure_sets_no_record_and_wins_no_award_until_it_is_confirmed(ours):
    lopsided, _on_time, miscounted, waiting = slips(ours)
    challenges.drop(ours, waiting)
    record(ours, waiting, "1 play 9F RUKA")
    results.enter(ours, waiting, Result(250, 240))
    plain = ours.table(waiting).game.turns[0].points
    tournaments.lock(ours, 1)
    # The 301 has the doubtful 99 in it. The opponent's 288 has not.
    assert best(ours) == [288, plain]
    confirm(ours, miscounted)
    assert best(ours) == [301, 99]
    confirm(ours, lopsided)
    assert best(ours) == [310, 99]
    undo(ours)
    assert best(ours) == [301, 99]


def test_a_confirmation_holds_for_its_figure_alone(ours):
    results.enter(ours, game := new_game(ours), Result(310, 29))
    (figure,) = final_check.unconfirmed(ours, game)
    confirm(ours, game)
    games.swap_starter(ours, game)
    assert concerns(ours, game) == []
    results.enter(ours, game, Result(29, 410))
    assert concerns(ours, game) == [Concern.LOPSIDED]
    with refused(Code.STALE):
        final_check.confirm(ours, game, figure)


def test_a_corrected_move_needs_no_confirmation(ours):
    record(ours, game := new_game(ours), "1 sheet TRAVA points=430")
    assert concerns(ours, game) == [Concern.HIGH_MOVE]
    games.correct(ours, game, 0, read_event("1 sheet TRAVA points=43"))
    assert concerns(ours, game) == []
