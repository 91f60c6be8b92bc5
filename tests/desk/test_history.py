import pytest

from referee.actions import ActionKind
from referee.desk import games, history, registration, results, rounds
from referee.desk.desk import Desk
from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.tournament import Entrant
from tests.support import dump, new_tournament, people, play_round, record, refused, score_round


def last(desk, tournament_id, kind=None):
    return next(e for e in history.log(desk, tournament_id) if kind in (None, e.kind))


@pytest.mark.parametrize(
    "step",
    [
        lambda desk, t, game: registration.register(desk, t, people(9)),
        lambda desk, t, game: registration.withdraw(desk, t, 2),
        lambda desk, t, game: registration.edit(
            desk, t, Entrant(2, people(9)[-1], apart_from=(1,))
        ),
        lambda desk, t, game: rounds.grant_bye(desk, t, 2, 3),
        lambda desk, t, game: rounds.pair(desk, t),
        lambda desk, t, game: rounds.unpair(desk, t, 1),
        lambda desk, t, game: results.enter(desk, game, Result(1, 2)),
        lambda desk, t, game: games.swap_starter(desk, game),
        lambda desk, t, game: record(desk, game, "1 play 9E TRAVA"),
    ],
)
def test_undo_and_redo_are_exact_and_survive_a_restart(desk, step):
    tournament_id = new_tournament(desk, 5)
    play_round(desk, tournament_id)
    before = dump(desk)
    step(desk, tournament_id, desk.tournament(tournament_id).pairings[0].game_id)
    after, entry = dump(desk), last(desk, tournament_id)
    assert after != before
    with Desk(desk.path) as restarted:
        assert history.next_undo(restarted, tournament_id) == entry
        history.undo(restarted, entry.id)
        assert dump(restarted) == before
        history.redo(restarted, history.next_redo(restarted, tournament_id).id)
        assert dump(restarted) == after
    assert [e.kind for e in history.log(desk, tournament_id)[:3]] == [
        ActionKind.REDO,
        ActionKind.UNDO,
        entry.kind,
    ]


def test_undo_goes_back_through_all_tables_in_the_order_of_the_day(desk):
    tournament_id = new_tournament(desk)
    rounds.pair(desk, tournament_id)
    one, two = (p.game_id for p in desk.tournament(tournament_id).pairings)
    record(desk, one, "1 pass")
    record(desk, two, "1 play 9E TRAVA")
    record(desk, one, "2 pass")
    seen = []
    for step in (history.undo, history.undo, history.redo):
        find = history.next_undo if step is history.undo else history.next_redo
        step(desk, find(desk, tournament_id).id)
        seen.append([len(desk.table(each).game.turns) for each in (one, two)])
    assert seen == [[1, 1], [1, 0], [1, 1]]
    record(desk, one, "2 exchange")
    assert history.next_redo(desk, tournament_id) is None


@pytest.mark.parametrize(
    "kind", [ActionKind.REGISTER, ActionKind.GRANT_BYE, ActionKind.RESULT, ActionKind.PAIR]
)
def test_undo_is_refused_where_something_later_depends_on_the_step(desk, kind):
    tournament_id = new_tournament(desk, 0)
    registration.register(desk, tournament_id, people(6))
    rounds.grant_bye(desk, tournament_id, 1, 1)
    rounds.pair(desk, tournament_id)
    score_round(desk, tournament_id)
    entry = last(desk, tournament_id, kind)
    rounds.pair(desk, tournament_id)
    before = dump(desk)
    with refused(Code.UNDO_BLOCKED):
        history.undo(desk, entry.id)
    assert dump(desk) == before
