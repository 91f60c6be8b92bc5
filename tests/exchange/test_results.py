import pytest

from referee.exchange.results import read_results
from referee.game.result import Outcome, Result
from referee.refusal import Code
from tests.support import refused

HEAD = "round,board,first_score,second_score,outcome\n"


def read(tmp_path, text):
    (path := tmp_path / "results.csv").write_text(text, encoding="utf-8")
    return [(line.round, line.table, line.result) for line in read_results(path)]


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "1,1,312,287,\n1,2,,,first-forfeit\n",
        "Rezultati\n\nKolo;Sto;Poeni 1;Poeni 2;Ishod\n"
        "1.;1;312,0;287;Played\n1;2;-;-;First Forfeit\n",
        "Outcome\tSecond Score\tFirst Score\tBoard\tRound\n"
        "\t287\t312\t1\t1\nfirst_forfeit\t\t\t2\t1",
        "1,1,3.12E+02,287\n1,2,,,first-forfeit\n1,1,312,287\n",
        "round,board,first_score,second_score\n1,1,312,287,\n1,2,,,First forfeit,\n",
        "round,board,first,second,first_points,second_points,x\n"
        "1,1,3,4,312,287\n1,2,1,2,,,first-forfeit",
        "round,board,first_score,second_score\n1,1,312,287\n1,2,,,first-forfeit\n",
    ],
)
def test_ordinary_variants(tmp_path, text):
    assert read(tmp_path, text) == [
        (1, 1, Result(312, 287)),
        (1, 2, Result(None, None, Outcome.FIRST_FORFEIT)),
    ]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (HEAD + "1,1,312,abc\n", Code.NOT_A_NUMBER, 2),
        (HEAD + "1,1,312.5,200\n", Code.NOT_A_NUMBER, 2),
        (HEAD + "#REF!,1,312,200\n", Code.NOT_A_NUMBER, 2),
        ("Kolo;Sto;Prvi;Drugi;Rezultat\n1;1;3;4;300:200\n", Code.COLUMN_MISSING, 1),
        ("round,board,first_score,second_score\n1,1,300,5,200\n", Code.BAD_OUTCOME, 2),
        (HEAD + "1,1,312,\n", Code.SCORES_NEEDED, 2),
        (HEAD + "1,1,312,200,won\n", Code.BAD_OUTCOME, 2),
        (HEAD + "1,1,312,200\n1,1,200,312\n", Code.REPEATED_RESULT, 3),
        ("round,board,first_score\n1,1,312\n", Code.COLUMN_MISSING, 1),
    ],
)
def test_faults_name_their_cause_and_line(tmp_path, text, code, line):
    with refused(code, line):
        read(tmp_path, text)
