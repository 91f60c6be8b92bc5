"""A scenario for each rule, by its name in the manual."""

import pytest

from referee.game.board import Square
from referee.game.doubts import Doubt, tile_warnings
from referee.game.game import End
from referee.game.record import read_record
from referee.game.result import Outcome, Result
from referee.game.rules import RuleSet
from referee.refusal import Code, Irregular
from tests.support import refused


def play(script):
    return read_record(script.replace("; ", "\n")).game


def points(script):
    return [turn.points for turn in play(script).turns]


def minutes(script):
    return [(penalty.seat, penalty.minutes) for penalty in play(script).penalties]


def test_the_board_and_the_set():
    rules = RuleSet()
    assert sum(mark != "." for row in rules.layout for mark in row) == 45
    assert (
        rules.layout == tuple(map("".join, zip(*rules.layout, strict=True))) == rules.layout[::-1]
    )
    assert (sum(rules.counts.values()), len(rules.values)) == (228, 30)


def test_t1_t3_ten_moves_each_of_any_kind():
    nine = "1 pass; 2 pass; " * 9
    assert play(nine + "1 exchange").end is None
    assert play(nine + "1 exchange; 2 play 9E TRAVA").end is End.MOVES


def test_t4_a_pass_separates_exchanges_but_a_withdrawn_word_does_not():
    assert play("1 exchange; 2 pass; 1 pass; 2 pass; 1 exchange").move_number == 3
    with refused(Code.SECOND_EXCHANGE):
        play("1 exchange; 2 pass; 1 play 9E TRAVI; 2 challenge upheld; 1 exchange")


def test_t6_a_word_may_be_played_again():
    assert points("1 play 9E TRAVA; 2 play E9 TRAVA") == [7, 8]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("1 play 8E TRAVA", Code.MISSES_START),
        ("1 play 9E TRAVA; 2 play 3C TETA", Code.NO_CROSSING),
        ("1 play 9H RAT", Code.TOO_SHORT),
        ("1 play 9E TRAVA; 2 play I6 TETA; 1 play H7 SOVA", Code.SIDE_CONTACT),
        ("1 exchange; 2 pass; 1 exchange", Code.SECOND_EXCHANGE),
        ("1 play 9E TRA(V)A; 2 pass; 1 pass; 2 play H7 RU[K]A", Code.LATE_CAPTURE),
        ("1 play 9E TRA(V)A; 2 pass; 1 play H7 RU[K]A", Code.OWN_JOKER),
    ],
)
def test_an_irregular_move_is_refused_until_it_stands(script, code):
    with refused(code) as caught:
        play(script)
    assert isinstance(caught.value, Irregular)
    assert play(script + " stands").turns[-1].breaches == (code,)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("2 play 1O TETA", Code.OFF_BOARD),
        ("2 play 0A TETA", Code.OFF_BOARD),
        ("2 play D7 TETA", Code.THROUGH_BLACK_TILE),
        ("2 play I6 TETE", Code.LETTER_CONFLICT),
        ("2 play I5 TETA", Code.NO_ROOM_FOR_BLACK_TILE),
        ("2 play 9E TRA[S]A", Code.NO_NEW_TILE),
        ("2 play H3 ORGANI[Z]ATOR", Code.TOO_MANY_TILES),
        ("2 exchange 11", Code.TOO_MANY_TILES),
        ("2 play I6 TET[A]", Code.NO_JOKER_TO_CAPTURE),
        ("2 play I6 [T]ETA", Code.NO_JOKER_TO_CAPTURE),
        ("2 play I6 TET(A)", Code.JOKER_OVER_LETTER),
        ("1 pass", Code.OUT_OF_TURN),
        ("1 challenge upheld", Code.NO_WORD_TO_CHALLENGE),
        ("2 challenge upheld KUĆA", Code.WORD_NOT_OPEN),
        ("1 leftover A", Code.EARLY_LEFTOVER),
    ],
)
def test_an_impossible_move_cannot_stand(move, code):
    with refused(code, line=2):
        play(f"1 play 9E TRA(V)A; {move} stands")


def test_p2_three_tiles_upright_at_an_edge():
    across = "1 play 9C RAČUNOVOĐA; 2 play C6 KLOR; 1 play 6A SOK"
    down = "1 play I3 KATALONAC; 2 play 3G BAKAR; 1 play K1 MIR"
    assert play(across).turns[-1].breaches == play(down).turns[-1].breaches == ()
    assert play("Edges: top-and-bottom; " + down).turns[-1].breaches == ()
    with refused(Code.TOO_SHORT):
        play("Edges: top-and-bottom; " + across)


def test_p3_black_tiles_stay_on_the_board():
    assert play("1 play 9E TRAVA").position.board.black == {Square(8, 3), Square(8, 9)}
    assert play("1 play I1 KATALONAC").position.board.black == {Square(9, 8)}


def test_p4_side_runs_never_score():
    assert points("Side-contact: allowed; 1 play 9E TRAVA; 2 play I6 TETA; 1 play H7 SOVA")[-1] == 5


def test_j2_a_crossing_rereads_the_joker_and_opens_both_words():
    game = play("1 play 9E TRA(V)A; 2 play H7 RUKA")
    assert ["".join(word) for word in game.open_words] == ["RUKA", "TRAKA"]
    assert game.turns[-1].points == 4
    assert game.position.board.cells[Square(8, 7)].joker
    both = "1 play 9E TRA(V)A; 2 play H7 RUKA; 1 challenge rejected RUKA; 1 challenge upheld TRAKA"
    assert play(both).position == play("1 play 9E TRA(V)A").position


def test_j5_a_capture_scores_face_value_and_counts_from_the_rack():
    assert points("1 play 9E (T)RAVA; 2 play E9 [K]ORA") == [5, 5]
    ten_from_the_rack = "1 play 9E TRA(V)A; 2 play H7 RU[K]OTVORINA"
    with refused(Code.TOO_MANY_TILES):
        play(ten_from_the_rack)
    assert play(ten_from_the_rack.replace("[K]", "K")).turns[-1].placement.bonus == 50


def test_s1_worked_examples_and_two_doubles():
    assert points("1 play 9E TRA(V)A; 2 play H7 RU[K]A") == [5, 6]
    assert points("1 play 9C (R)AČUNOVOĐA") == [19 * 2 + 30]
    laid = play("1 play I5 TETKA; 2 play 3C AAAAAAA stands").turns[-1].placement
    assert (laid.word_times, laid.points) == (4, 32)


def test_s2_bonuses():
    def bonus(script):
        return play(script).turns[-1].placement.bonus

    assert bonus("1 play 9E TRAVA; 2 play G2 ORGANIZATO") == 20
    assert bonus("1 play 9E TRAVI; 2 challenge upheld; 1 play 9C RAČUNOVOĐA") == 30
    crossing_two = "1 play 9E TRAVA; 2 play I6 TETA; 1 play 6E SKAKTATI; 2 play G2 ORGAAIZATOR"
    assert bonus(crossing_two) == 40
    assert bonus("1 play 9H LJULJAŠKANJE") == 0


def test_s3_s4_leftovers_come_off_their_holder_only():
    game = play("Moves: 1; 1 play 9E TRAVA; 2 pass; 1 leftover ?N-J")
    assert game.result == Result(7 - 13, 0)
    assert game.result.winner == 2
    with refused(Code.REPEATED_LEFTOVER):
        play("Moves: 1; 1 pass; 2 pass; 1 leftover A; 1 leftover B")


def test_s5_announced_points_count_and_both_are_kept():
    turn = play("1 play 9E TRAVA points=9").turns[0]
    assert (turn.points, turn.placement.points) == (9, 7)


def test_c2_the_capture_is_still_open_after_a_withdrawn_word():
    script = "1 play 9E TRA(V)A; 2 play H7 RU[K]AM; 1 challenge upheld; 2 play H7 RU[K]A"
    assert play(script).totals == (5, 6)


def test_c3_a_word_is_challenged_once():
    assert play("1 play 9E TRAVA; 2 challenge rejected").to_move == 2
    with refused(Code.NO_WORD_TO_CHALLENGE):
        play("1 play 9E TRAVA; 2 challenge rejected; 2 challenge upheld")


def test_c4_c6_ladders():
    script = "1 ruling rejected A; 1 overdraw; 2 ruling upheld B; 1 ruling rejected C; " * 2
    assert [m for _, m in minutes(script)] == [1, 4, 2, 4, 4, 4, 4, 4]
    assert [m for _, m in minutes("Ladders: two; " + script)] == [1, 4, 1, 2, 4, 4, 2, 4]
    assert minutes("1 ruling rejected A minutes=3; 1 ruling rejected B") == [(1, 3), (1, 2)]


def test_c5_the_last_move_is_open_until_the_leftovers():
    last = "Moves: 1; 1 pass; 2 play 9E TRAVI; "
    assert play(last + "1 challenge upheld").end is None
    with refused(Code.NO_WORD_TO_CHALLENGE):
        play(last + "2 leftover A; 1 challenge upheld")


def test_c7_c8_losses_on_time():
    assert play("1 play 9E TRAVA clock=0:00").end is None
    assert play("1 play 9E TRAVA clock=1:01; 2 challenge upheld").clocks == (1, 2100)
    game = play("1 play 9E TRAVA clock=0:30; 2 challenge upheld")
    assert (game.clocks, game.result) == ((0, 2100), Result(0, 0, Outcome.FIRST_TIME))
    late = play("Moves: 1; 1 play 9E TRAVA; 2 pass; 1 leftover KA; 1 overdraw clock=4:00")
    assert late.result == Result(7, 0, Outcome.FIRST_TIME)
    assert (late.result.spread(1), late.result.spread(2), late.result.winner) == (0, 0, 2)
    assert Result(5, 9, Outcome.FIRST_RESIGNED).spread(2) == 4


@pytest.mark.parametrize("after", ["2 pass", "2 overdraw", "1 leftover A", "2 challenge upheld"])
def test_nothing_follows_a_flag(after):
    with refused(Code.GAME_OVER):
        play("1 play 9E TRAVA; 1 flag; " + after)


def test_a_game_goes_on_at_sheet_depth():
    script = "1 play 9E TRAVA; 2 sheet TETE points=4; 1 sheet KUĆOM points=9; 2 challenge upheld"
    assert play(script).totals == (7, 4)
    with refused(Code.BOARD_LEFT):
        play(script + "; 1 play E9 TORTA")


def test_racks_and_leftovers_only_warn():
    def doubts(script):
        return [(w.doubt, "".join(w.tiles)) for w in tile_warnings(play(script))]

    first = "1 play 9E TRAVA rack=TRAVAKOSME; 2 pass; "
    assert doubts(first + "1 pass rack=KOSMEIIIII") == []
    assert doubts("1 play 9E TRAVA rack=TRAVKOSMEI") == [(Doubt.NOT_ON_RACK, "A")]
    assert doubts(first + "1 pass rack=KOSMIIIIII") == [(Doubt.KEPT_TILES_MISSING, "E")]
    assert doubts("Moves: 1; " + first + "1 leftover KOS") == [(Doubt.LEFTOVERS_DIFFER, "KOSME")]
    assert doubts("1 play 9F FIFA") == [(Doubt.MORE_THAN_THE_SET, "F")]
