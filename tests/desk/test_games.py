from dataclasses import replace

import pytest

from lexicon.alphabet import LETTERS, split
from referee.desk import demo, games, organising, records, results, rounds, rulings
from referee.game.game import Offence
from referee.game.record import read_record, write_record
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling, on_word
from referee.refusal import Code
from tests.support import DATA, dump, new_game, new_tournament, record, refused


def rule(desk, game_id, challenger, word, upheld, **more):
    decision = replace(on_word(challenger, split(word), upheld=upheld), **more)
    return rulings.rule(desk, game_id, decision)


def test_the_ladder_climbs_at_a_table_with_no_moves(desk):
    game_id = new_game(desk)
    given = [rule(desk, game_id, 1, "kuća", False).minutes]
    given.append(rulings.rule(desk, game_id, Ruling(Offence.OVERDRAW, 1)).minutes)
    given += [rule(desk, game_id, 2, "kućom", True).minutes for _ in range(3)]
    assert given == [1, 4, 2, 4, 4]
    assert rule(desk, game_id, 2, "kuća", False).minutes == 1
    table = desk.table(game_id)
    assert (table.game.turns, table.result) == ((), None)


def test_an_upheld_challenge_takes_the_recorded_word_off(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9E TRAVI")
    assert rule(desk, game_id, 2, "trava", True).on_record is False
    assert desk.table(game_id).game.totals == (7, 0)
    assert rule(desk, game_id, 2, "ТРАВИ", True).on_record is True
    game = desk.table(game_id).game
    assert (game.totals, game.to_move, game.clocks) == ((0, 0), 1, (2100 - 180, 2100))


def test_moves_typed_later_link_to_their_rulings(desk):
    game_id = new_game(desk)
    rule(desk, game_id, 2, "travi", True)
    rule(desk, game_id, 1, "teta", False)
    record(desk, game_id, "1 play 9E TRAVI", "1 play 9E TRAVA", "2 play I6 TETA")
    game = desk.table(game_id).game
    assert [turn.withdrawn for turn in game.turns] == [True, False, False]
    assert [(p.seat, p.minutes) for p in game.penalties] == [(1, 1), (1, 2)]


def test_a_penalty_that_a_real_clock_cannot_pay_ends_the_game(desk):
    game_id = new_game(desk)
    rule(desk, game_id, 2, "travi", True, clock=60)
    assert desk.table(game_id).result == Result(None, None, Outcome.FIRST_TIME)
    record(desk, game_id, "1 play 9E TRAVA", "2 play I6 TETA", "1 play E9 TRAVI")
    game = desk.table(game_id).game
    assert (game.result, len(game.penalties)) == (Result(7, 4, Outcome.FIRST_TIME), 1)


def test_a_confirmed_result_is_not_rewritten_by_moves(desk):
    game_id = new_game(desk)
    results.enter(desk, game_id, Result(300, 200))
    record(desk, game_id, "1 play 9E TRAVA", "1 resign")
    assert desk.table(game_id).result == Result(300, 200)


def test_a_refused_move_changes_nothing(desk):
    game_id = new_game(desk)
    before = dump(desk)
    with refused(Code.MISSES_START):
        record(desk, game_id, "1 play 1A TRAVA")
    with refused(Code.GAME_NOT_OVER):
        games.finish(desk, game_id, [])
    assert dump(desk) == before


def test_a_begun_game_keeps_its_values_and_later_tournaments_inherit_the_new(desk):
    tournament_id = new_tournament(desk)
    rounds.pair(desk, tournament_id)
    begun, waiting = (p.game_id for p in desk.tournament(tournament_id).pairings)
    record(desk, begun, "1 play 9E TRAVA")
    old = desk.tournament(tournament_id)
    organising.edit(
        desk, old.id, old.details, old.settings, old.rules.with_values(dict.fromkeys(LETTERS, 3))
    )
    record(desk, waiting, "1 play 9E TRAVA")
    assert [desk.table(each).game.totals[0] for each in (begun, waiting)] == [7, 18]
    assert desk.tournament(new_tournament(desk)).rules.values["Ž"] == 3


def test_scores_and_penalties_stay_with_their_players_when_the_starter_changes(desk):
    game_id = new_game(desk)
    rule(desk, game_id, 1, "kuća", False)
    results.enter(desk, game_id, Result(300, 200, Outcome.FIRST_TIME))
    first, second = desk.table(game_id).players
    games.swap_starter(desk, game_id)
    table = desk.table(game_id)
    assert (table.players, table.result) == ((second, first), Result(200, 300, Outcome.SECOND_TIME))
    assert [penalty.seat for penalty in table.game.penalties] == [2]


@pytest.mark.parametrize("path", sorted((DATA / "games").glob("*.kvz")), ids=lambda p: p.stem)
def test_a_record_goes_through_the_archive_whole(desk, path):
    game_id, original = new_game(desk), read_record(path.read_text(encoding="utf-8"))
    for _twice in range(2):
        records.load(desk, game_id, original)
    stored = records.of_game(desk, game_id)
    assert read_record(write_record(stored)) == stored
    for part in ("position", "clocks", "result", "rules"):
        assert getattr(stored.game, part) == getattr(original.game, part)
    assert len(stored.game.penalties) == len(original.game.penalties)


def test_the_demo_is_half_played_and_leaves_no_trace(desk):
    before = dump(desk)
    tournament = desk.tournament(demo.add(desk, "Demo"))
    assert (tournament.paired, tournament.rounds, tournament.open_games) == (3, 6, [])
    for pairing in tournament.pairings:
        assert desk.table(pairing.game_id).game.result == pairing.result
    organising.remove(desk, tournament.id)
    assert dump(desk) == before


def test_a_game_with_only_rulings_keeps_its_rules(desk):
    game_id = new_game(desk)
    for challenger in (1, 1, 1, 1, 2):
        rule(desk, game_id, challenger, "kuća", False)
    old = desk.tournament(1)
    organising.edit(desk, 1, old.details, old.settings, replace(old.rules, minutes=10))
    assert desk.table(game_id).game.clocks == (24 * 60, 34 * 60)


def test_a_records_challenge_is_the_ruling_made_on_either_of_its_words(desk):
    game_id = new_game(desk)
    rule(desk, game_id, 1, "traka", True)
    text = "1 play 9E TRA(V)A\n2 play H7 RU[K]A\n1 challenge upheld opponent-clock=9:00"
    records.load(desk, game_id, read_record(text))
    assert desk.table(game_id).game.clocks == (2100, 8 * 60)


def test_the_result_of_a_loss_follows_a_correction(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9F KUĆA", "2 resign")
    games.correct(desk, game_id, 0, read_record("1 play 9E TRAVA").game.events[0])
    assert desk.table(game_id).result == Result(7, 0, Outcome.SECOND_RESIGNED)
