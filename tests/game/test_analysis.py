import json
import pickle
from argparse import Namespace

import pytest

from forms.cli.analyse import run
from lexicon.alphabet import spell
from lexicon.verdict import Verdict
from referee.game.board import letters
from referee.game.record import read_record
from referee.game.search.analysis import analyse
from referee.progress import finished
from referee.refusal import Refusal

RECORD = """First: Ana

1 play 9E TRA(V)A rack=TRA?AKO
2 play H7 RU[K]AM rack=RUKAM
1 challenge upheld
2 play H7 RU[K]A rack=RUKAM points=60
1 pass rack=ĐĐ
2 pass
"""


def analysed(text, **options):
    return finished(analyse(read_record(text).game, **options))


def bad(text, **options):
    return [(index, spell(word)) for index, word in analysed(text, **options).unchallenged]


def offered(turn):
    return [spell(letters(option.play.tiles)) for option in turn.best]


def test_each_move_with_a_rack_is_searched_on_the_board_before_it():
    opening, withdrawn, again, passed = turns = analysed(RECORD).turns
    assert [(turn.index, turn.played) for turn in turns] == [(0, 5), (1, 0), (3, 60), (4, 0)]
    assert opening.missed == opening.best[0].points - 5 > 0
    assert len(again.best) == 5
    assert withdrawn.best == again.best
    assert (again.missed, passed.best, passed.missed) == (0, (), 0)


def test_progress_rises_to_one_and_the_result_pickles():
    game = pickle.loads(pickle.dumps(read_record(RECORD).game))
    shares = list(analyse(game))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    analysis = finished(analyse(game))
    assert pickle.loads(pickle.dumps(analysis)) == analysis


def test_nothing_is_offered_once_the_board_is_unknown():
    first, second = analysed("1 sheet TRAVA points=7 rack=TRAVA\n2 pass rack=RUKAM").turns
    assert first.best
    assert not second.best


def test_club_words_are_offered_and_banned_ones_are_not():
    record = "1 pass rack=TRAVA"
    assert "TRAVA" in offered(analysed(record, top=999).turns[0])
    listed = {"TRAVA": False, "VTRAA": True, "WAT": True}
    words = offered(analysed(record, top=999, listed=listed).turns[0])
    assert "VTRAA" in words
    assert "TRAVA" not in words


def test_bad_words_that_stood():
    assert bad(RECORD) == []
    assert bad("1 play 9E KUĆOM\n2 pass") == [(0, "KUĆOM")]
    assert bad("1 sheet KUĆOM points=9") == [(0, "KUĆOM")]
    assert bad("1 play 9E KUĆOM\n2 challenge rejected") == []
    assert bad("1 play 9E KUĆOM", listed={"KUĆOM": True}) == []
    assert bad("1 play 9E TRAVA", listed={"TRAVA": False}) == [(0, "TRAVA")]


def test_an_adverb_is_bad_only_where_the_rules_say_so():
    assert bad("1 play 9E ODMAH") == []
    assert bad("1 play 9E ODMAH", other_words=Verdict.NOT_PLAYABLE) == [(0, "ODMAH")]


def test_a_word_spoiled_through_its_joker():
    record = "1 play 9E TRA(V)A\n2 play H7 KU(Ć)A\n"
    assert bad(record) == [(1, "TRAĆA")]
    assert bad(record + "1 challenge rejected KUĆA") == [(1, "TRAĆA")]
    assert bad(record + "1 challenge rejected TRAĆA") == []


def command(tmp_path, text, *, as_json):
    file = tmp_path / "game.kvz"
    file.write_text(text, encoding="utf-8")
    run(Namespace(file=file, json=as_json))


def test_the_command_prints_moves_that_can_be_typed_back(tmp_path, capsys):
    command(tmp_path, RECORD, as_json=True)
    rows = json.loads(capsys.readouterr().out)
    assert [row["line"] for row in rows] == [3, 4, 6, 7]
    assert rows[3]["best"] is None
    best = rows[1]["best"]
    game = read_record(f"1 play 9E TRA(V)A\n2 play {best['square']} {best['word']}").game
    assert game.turns[1].points == best["points"]


def test_the_command_prints_a_table_and_the_bad_words(tmp_path, capsys):
    command(tmp_path, "1 play 9E KUĆOM rack=KUĆOM", as_json=False)
    heading, row, remark, _ = capsys.readouterr().out.splitlines()
    assert "Best move" in heading
    assert "9E KUĆOM" in row
    assert remark.startswith("line 1: KUĆOM")


def test_the_command_names_the_line_of_a_refused_record(tmp_path, capsys):
    with pytest.raises(Refusal):
        command(tmp_path, "1 pass\n1 pass", as_json=True)
    assert json.loads(capsys.readouterr().out)["line"] == 2
