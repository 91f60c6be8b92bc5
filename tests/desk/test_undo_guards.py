"""No undo, redo, rescore, merge or loaded record does what the direct way refuses or asks about."""

from dataclasses import replace

import pytest

from lexicon.alphabet import LETTERS
from referee.actions import ActionKind, Actor
from referee.desk import (
    games,
    history,
    members,
    organising,
    records,
    registration,
    rescoring,
    results,
    rounds,
    timing,
    tournaments,
)
from referee.desk.desk import Desk
from referee.game.record import read_record
from referee.game.result import Outcome, Result
from referee.refusal import Code
from referee.tournament.proposal import propose
from referee.tournament.settings import Prizes
from referee.tournament.tournament import Person
from reports.language.refusals import explain
from tests.support import (
    dump,
    last_step,
    new_game,
    new_tournament,
    people,
    play_round,
    record,
    refused,
    score_round,
    sql,
    undo,
)

FOURS = dict.fromkeys(LETTERS, 4)


def edit(desk, settings=None, **rules):
    old = desk.tournament(1)
    new = old.rules.with_values(rules.pop("values")) if "values" in rules else old.rules
    changed = replace(old.settings, **settings or {})
    organising.edit(desk, 1, old.details, changed, replace(new, **rules))
    return last_step(desk)


def blocked(desk, step, way=history.undo, code=Code.UNDO_BLOCKED):
    """The refusal's words. Nothing has changed."""
    before = dump(desk)
    with refused(code) as caught:
        way(desk, step.id)
    assert dump(desk) == before
    return explain(caught.value)


@pytest.fixture
def overturned(desk):
    told = []
    desk.listeners.append(lambda change: change.overturned and told.append(change.kind))
    return told


def test_settings_stay_under_the_moves_that_were_played_by_them(desk):
    game_id = new_game(desk)
    edit(desk, moves=2)
    step = edit(desk, moves=3)
    record(desk, game_id, "1 pass", "2 pass", "1 pass", "2 pass", "1 play 9E TRAVA")
    name = desk.tournament(1).names[desk.table(game_id).players[0]]
    assert blocked(desk, step) == (
        "Not undone: Settings changed (Moves).\n"
        f"A later step depends on it: Round 1, table 1, {name}: 9E TRAVA. Undo that first."
    )
    for _step in range(6):
        undo(desk)
    assert desk.table(game_id).game.rules.moves == 2


def test_letter_values_stay_under_a_score(desk):
    game_id = new_game(desk)
    step = edit(desk, values=FOURS)
    record(desk, game_id, "1 play 9E TRAVA")
    blocked(desk, step)
    assert desk.table(game_id).game.totals == (24, 0)


def test_undoing_a_correction_reports_the_round_that_was_paired_from_it(desk, overturned):
    play_round(desk, new_tournament(desk))
    results.enter(desk, 1, desk.table(1).result.swapped())
    correction = last_step(desk)
    rounds.pair(desk, 1)
    history.undo(desk, correction.id)
    assert overturned == [ActionKind.REVERT]


def test_going_back_to_the_result_as_paired_reports_nothing_but_redoing_does(desk, overturned):
    play_round(desk, new_tournament(desk))
    rounds.pair(desk, 1)
    results.enter(desk, 1, desk.table(1).result.swapped())
    undo(desk)
    history.redo(desk, history.next_redo(desk, 1).id)
    assert overturned == [ActionKind.CORRECT_RESULT, ActionKind.REDO]


def test_a_round_brought_back_after_a_correction_is_reported(desk, overturned):
    play_round(desk, new_tournament(desk))
    rounds.pair(desk, 1)
    rounds.unpair(desk, 1, 2)
    unpairing = last_step(desk)
    results.enter(desk, 1, desk.table(1).result.swapped())
    history.undo(desk, unpairing.id)
    assert (desk.tournament(1).paired, overturned) == (2, [ActionKind.REVERT])


def test_a_rescore_that_changes_a_winner_is_reported(desk, overturned):
    game_id = new_game(desk)
    edit(desk, moves=1)
    record(desk, game_id, "1 play 9E TRAVA", "2 play I6 TETA")
    games.finish(desk, game_id, [])
    score_round(desk, 1)
    rounds.pair(desk, 1)
    edit(desk, values=dict.fromkeys(LETTERS, 1) | {"E": 9})
    rescoring.rescore(desk, 1, [game_id])
    assert (desk.table(game_id).result, overturned) == (Result(6, 12), [ActionKind.RESCORE])


def test_a_rescore_is_not_undone_under_a_further_move(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9E TRAVA")
    edit(desk, values=FOURS)
    rescoring.rescore(desk, 1, [game_id])
    step = last_step(desk)
    record(desk, game_id, "2 play I6 TETA")
    blocked(desk, step)
    assert sql(desk, "SELECT points FROM play ORDER BY position") == [(24,), (16,)]


def test_letter_values_are_not_undone_under_the_games_rescored_by_them(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9E TRAVA")
    record(desk, game_id + 1, "1 pass")
    step = edit(desk, values=FOURS)
    rescoring.rescore(desk, 1, [game_id])
    assert blocked(desk, step) == (
        "Not undone: Settings changed (Letter values).\n"
        "A later step depends on it: Games rescored: 1. Undo that first."
    )
    undo(desk)
    undo(desk)
    assert desk.tournament(1).rules.provisional and desk.table(game_id).game.totals == (7, 0)


def test_the_system_is_not_changed_back_under_its_rounds(desk):
    new_tournament(desk, 6)
    step = edit(desk, {"system": "round-robin", "rounds": None})
    for _round in range(2):
        play_round(desk, 1)
    assert "Round 2 paired" in blocked(desk, step)


def twins(desk, **settings):
    """Player 5 is player 1 again."""
    new_tournament(desk, 4, **settings)
    registration.register(desk, 1, people(1), namesake=True)
    return [desk.tournament(1).entrant(number).person.id for number in (1, 5)]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_merge_is_not_undone_under_a_round_robins_rounds(desk, elsewhere):
    both = twins(desk, system="round-robin", rounds=None)
    where = new_tournament(desk, 0) if elsewhere else 1
    members.merge(desk, where, *both)
    step = last_step(desk, where)
    for _round in range(2):
        play_round(desk, 1)
    named = f"depends on it: {desk.tournament(1).details.name} · Round 2 paired"
    assert (named in blocked(desk, step)) == elsewhere


def test_a_merge_takes_no_entrant_from_a_finished_tournament(desk):
    both = twins(desk, rounds=1)
    registration.withdraw(desk, 1, 5)
    play_round(desk, 1)
    tournaments.lock(desk, 1)
    other, before = new_tournament(desk, 0), dump(desk)
    with refused(Code.ENTERED_IN_FINISHED):
        members.merge(desk, other, *both)
    assert dump(desk) == before


def test_a_finished_tournament_allows_only_its_prizes_to_be_undone(desk):
    play_round(desk, new_tournament(desk, rounds=1))
    tournaments.lock(desk, 1)
    tournaments.set_prizes(desk, 1, Prizes(overall=5))
    undo(desk)
    assert desk.tournament(1).settings.prizes == Prizes()
    words = blocked(desk, history.next_undo(desk, 1), code=Code.LOCKED)
    assert words.startswith("Not undone: Round 1, table 2: result") and "locked" in words


def test_a_result_stays_under_the_round_that_was_paired_from_it(desk):
    play_round(desk, new_tournament(desk))
    step = last_step(desk)
    rounds.pair(desk, 1)
    assert "Round 2 paired" in blocked(desk, step)


def test_a_move_is_not_redone_without_the_one_before_it(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 pass", "2 pass", "1 play 9E TRAVA")
    step = last_step(desk)
    for _step in range(3):
        undo(desk)
    assert "Redo that first" in blocked(desk, step, history.redo)


def test_an_undo_from_the_log_is_itself_the_last_step(desk):
    rounds.pair(desk, new_tournament(desk))
    results.enter(desk, 1, Result(300, 200))
    step = last_step(desk)
    results.enter(desk, 2, Result(250, 240))
    history.undo(desk, step.id)
    assert [p.result for p in desk.tournament(1).pairings] == [None, Result(250, 240)]
    undo(desk)
    assert [p.result for p in desk.tournament(1).pairings] == [Result(300, 200), Result(250, 240)]
    undo(desk)
    undo(desk)
    assert [p.result for p in desk.tournament(1).pairings] == [None, None]


def test_as_many_redos_as_undos_bring_back_all_after_an_undo_from_the_log(desk):
    rounds.pair(desk, new_tournament(desk, 8))
    results.enter(desk, 1, Result(101, 200))
    first = last_step(desk)
    results.enter(desk, 2, Result(102, 200))
    history.undo(desk, first.id)
    results.enter(desk, 3, Result(103, 200))
    before = dump(desk)
    for _step in range(4):
        undo(desk)
    for _step in range(4):
        history.redo(desk, history.next_redo(desk, 1).id)
    assert (dump(desk), history.next_redo(desk, 1)) == (before, None)


def test_an_operation_is_refused_if_what_it_names_has_changed(desk):
    play_round(desk, new_tournament(desk))
    rounds.pair(desk, 1)
    seen = desk.tournament(1)
    with Desk(desk.path) as outside:
        rounds.unpair(outside, 1, 2)
        with refused(Code.STALE):
            rounds.unpair(desk, 1, 2)
        rounds.pair(outside, 1)
    with refused(Code.STALE), desk.request(seen):
        rounds.unpair(desk, 1, 2)
    assert desk.tournament(1).paired == 2


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda desk: results.enter(desk, 1, desk.table(1).result.swapped()),
        lambda desk: registration.register(desk, 1, [Person("Nova", "Igračica")]),
        lambda desk: registration.withdraw(desk, 1, 2),
    ],
)
def test_a_stale_proposal_is_not_published(desk, meanwhile):
    play_round(desk, new_tournament(desk))
    proposal = propose(desk.tournament(1))
    meanwhile(desk)
    with refused(Code.PROPOSAL_STALE):
        rounds.pair(desk, 1, proposal)


def test_the_log_and_the_announcement_say_who_asked(desk):
    game_id, told = new_game(desk), []
    desk.listeners.append(told.append)
    with desk.request(actor=Actor.COMMAND):
        record(desk, game_id, "1 pass")
    record(desk, game_id, "2 pass")
    assert [entry.actor for entry in history.log(desk, 1)[:2]] == ["window", "command"]
    assert [(c.actor, c.games, c.touches_tournaments()) for c in told] == [
        ("command", {game_id}, False),
        ("window", {game_id}, False),
    ]


@pytest.fixture
def flagged(desk, time):
    game_id = new_game(desk)
    timing.start(desk, game_id)
    results.enter(desk, game_id, Result(300, 200))
    undo(desk)
    time.advance(35 * 60_000)
    return game_id


def test_a_win_is_not_redone_once_its_winners_flag_has_fallen(desk, flagged):
    blocked(desk, history.next_redo(desk, 1), history.redo, Code.FLAG_DOWN)


@pytest.mark.parametrize("whole_round", [False, True])
def test_undoing_the_clocks_start_does_not_take_a_fallen_flag_away(desk, time, whole_round):
    game_id = new_game(desk)
    if whole_round:
        rounds.start(desk, 1, 1, clocks=True)
    else:
        timing.start(desk, game_id)
    time.advance(35 * 60_000)
    assert "is out of time" in blocked(desk, last_step(desk), code=Code.FLAG_DOWN)
    assert desk.clocks.flags[game_id] == 1


@pytest.mark.parametrize(
    ("typed_as", "scores"), [(Outcome.FIRST_TIME, (150, 120)), (Outcome.PLAYED, (None, None))]
)
def test_a_recorded_flag_keeps_the_scores_typed_for_it_but_not_older_ones(desk, typed_as, scores):
    game_id = new_game(desk)
    results.enter(desk, game_id, Result(150, 120, typed_as), provisional=True)
    record(desk, game_id, "1 flag")
    assert desk.table(game_id).confirmed == Result(*scores, Outcome.FIRST_TIME)


def test_a_real_clock_is_redone_over_a_flag_only_if_that_was_agreed(desk, time):
    game_id = new_game(desk)
    timing.start(desk, game_id)
    timing.use_real_clock(desk, game_id)
    undo(desk)
    time.advance(35 * 60_000)
    blocked(desk, history.next_redo(desk, 1), history.redo, Code.FLAG_DOWN)
    timing.use_real_clock(desk, game_id, [Code.FLAG_DOWN])
    undo(desk)
    history.redo(desk, history.next_redo(desk, 1).id)
    assert desk.clocks.flags == {}


@pytest.mark.parametrize("text", ["Result: 300 200", "1 play 9E TRAVA", "1 pass\n2 resign"])
def test_a_record_does_not_pass_over_a_flag_unasked(desk, flagged, text):
    with refused(Code.FLAG_DOWN):
        records.load(desk, flagged, read_record(text))
    records.load(desk, flagged, read_record(text), [Code.FLAG_DOWN])
    assert desk.clocks.flags == {}


def test_a_record_asks_about_an_unusual_score_and_never_replaces_a_confirmed_one(desk):
    game_id = new_game(desk)
    with refused(Code.UNUSUAL_SCORE):
        records.load(desk, game_id, read_record("Result: 3000 200"))
    record(desk, game_id, "1 play 9E TRAVA", "1 flag")
    for text in ("1 pass\n2 resign", "1 pass"):
        records.load(desk, game_id, read_record(text))
        assert desk.table(game_id).result == Result(7, 0, Outcome.FIRST_TIME)
