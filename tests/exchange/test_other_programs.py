import datetime
from dataclasses import replace

import pytest

from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh, write_tsh
from referee.game.result import Outcome, Result
from referee.refusal import Code
from referee.tournament.proposal import propose
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from tests.support import refused
from tests.tournament.simulation import field

TSH = """# made up

Müller, Jörg 1800 2 0 3 4; 400 50 0; p12 2 0 1 1; board 7 0 1 1
Ilic, Ana 0 1 3 0 3; 350 300 -50; p12 1 3 0 2
van der Berg, Jan 1500 0 2 1 2; 0 300 10; p12 0 3 2 1
Late 1400 00 00 0 1; 00 00 0; off 0
"""
TOU = """*M14.03.2026 Spring Cup
*A
0
Ana Ilic             2400 +2 1300  3 2075   1
Boris Horvat          350  1 1000  2 2410+3
Iva van Dam             0  3 1300 +1  390  2
*B
Ema Peric            2300 +2
Ivo Juric             200  1
*** END OF FILE ***
"""


def written(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "event").write_bytes(text.encode(encoding))
    return path


def summary(event):
    rows = Standings(event).rows
    return [(row.number, row.points, row.figures[TieBreak.SPREAD]) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_tsh_byes_starts_and_unplayed_games(tmp_path, encoding):
    event = read_tsh(written(tmp_path, TSH, encoding))
    assert [(e.person.name, e.person.rating, e.withdrawn) for e in event.entrants] == [
        ("Jörg Müller", 1800, False),
        ("Ana Ilic", None, False),
        ("Jan van der Berg", 1500, False),
        ("Late", 1400, True),
    ]
    first = event.table(1, 7)
    assert (first.players, first.result) == ((2, 1), Result(350, 400))
    assert not event.table(2, 1).starter_known
    assert [pairing.round for pairing in event.open_games] == [4, 4]
    assert summary(event) == [(1, 2, 90), (3, 1.5, 10), (2, 0.5, -100), (4, 0, 0)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("A, B 1500 2; 300\nC, D 1500 3; 200", Code.OPPONENTS_DISAGREE),
        ("A, B 1500 9; 300", Code.OPPONENTS_DISAGREE),
        ("A, B 1500 2; 300\nC, D 1500 1;", Code.ONE_SCORE_ONLY),
        ("A, B 1500 2; 300 200", Code.BAD_PLAYER_LINE),
        ("A, B 1500 x 2; 300", Code.BAD_PLAYER_LINE),
        ("A, B 1500 2; 3oo", Code.NOT_A_NUMBER),
        ("just words", Code.BAD_PLAYER_LINE),
    ],
)
def test_a_broken_tsh_file_names_its_line(tmp_path, text, code):
    with refused(code, line=1):
        read_tsh(written(tmp_path, text))


def test_each_tou_division_is_a_tournament(tmp_path):
    a, b = read_tou(written(tmp_path, TOU))
    assert (a.details.name, a.details.date) == ("Spring Cup – A", datetime.date(2026, 3, 14))
    assert [e.person.name for e in a.entrants] == ["Ana Ilic", "Boris Horvat", "Iva van Dam"]
    assert [pairing.players for pairing in a.pairings] == [(1, 2), (3, 1), (2, 3)]
    assert [row[:2] for row in summary(a)] == [(1, 2.5), (2, 1.5), (3, 0.5)]
    assert b.pairings[0].result == Result(300, 200)


def test_a_tsh_file_written_and_read_back_is_the_same_event(tmp_path):
    event = read_tsh(written(tmp_path, TSH))
    again = read_tsh(written(tmp_path, write_tsh(event).decode()))
    assert (again.entrants, again.pairings, summary(again)) == (
        event.entrants,
        event.pairings,
        summary(event),
    )


def test_what_tsh_cannot_hold_keeps_its_winner_and_is_remarked(tmp_path):
    start = field(5)
    tables = propose(start).tables
    outcomes = [Result(300, 200, Outcome.FIRST_TIME), Result(None, None, Outcome.FIRST_FORFEIT)]
    pairings = tuple(replace(t, result=r) for t, r in zip(tables, outcomes, strict=True))
    event = replace(start, pairings=pairings, byes=propose(start).byes, paired=1)
    text = write_tsh(event).decode()
    again = read_tsh(written(tmp_path, text))
    assert sorted(row[:2] for row in summary(again)) == sorted(row[:2] for row in summary(event))
    assert text.count("# player") == 4
