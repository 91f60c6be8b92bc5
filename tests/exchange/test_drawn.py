from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from referee.exchange.drawn import read_draw, read_line
from referee.refusal import Code, Refusal
from referee.tournament.proposal import propose
from referee.tournament.tournament import Details, Entrant, Person, Tournament
from tests.support import people, refused

PLAYERS = [*people(12), Person("Ana", "Ilić", "Zagreb"), Person("Iva", "Lukić")]
FIELD = Tournament(Details("Kup"), entrants=tuple(Entrant(n, p) for n, p in enumerate(PLAYERS, 1)))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *(
            (text, (3, 12))
            for text in ("3 12", " 3-12 ", "3 – 12", "3:12", "3,12", "03  12", "3 vs 12")
        ),
        ("7", (7,)),
        ("7 bye", (7,)),
        ("Goran Lukić - slobodan", (7,)),
        ("Čolić, Đorđe", (1,)),
        ("ђорђе чолић ljiljana dzakovic", (1, 2)),
        ("Šimić Njegovan", (3, 5)),
        ("Vesna Babić-Kovač - 3", (6, 3)),
        ("Babić-Kovač, Vesna - Lukić, Goran", (6, 7)),
        ("Ana Ilić (Zagreb) - Iva", (13, 14)),
    ],
)
def test_a_typed_line(text, line):
    assert read_line(text, FIELD) == line


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3 99", Code.NO_SUCH_PLAYER),
        ("Lukić - 3", Code.SEVERAL_NAMED),
        ("Ana Ilić - 3", Code.SEVERAL_NAMED),
        ("Petar Petrović - 3", Code.UNKNOWN_NAME),
        ("Goran Šimić", Code.UNKNOWN_NAME),
        ("1 2 3", Code.NOT_A_PAIR),
        ("-", Code.NOT_A_PAIR),
    ],
)
def test_a_line_that_is_no_pair_says_why(text, code):
    with refused(code):
        read_line(text, FIELD)


@given(st.text(alphabet="0123 .,-:()Ana IlićLukibye²٣\t", max_size=30) | st.text(max_size=20))
def test_any_line_is_players_or_a_refusal(text):
    try:
        line = read_line(text, FIELD)
    except Refusal:
        return
    assert 1 <= len(line) <= 2 and set(line) <= set(FIELD.by_number)


@pytest.mark.parametrize(
    "text",
    [
        "3 12\n1 2\n7\n",
        "3,12\r\n1,2\r\n7,\r\n",
        "first;second\n3;12\n1;2\n7;\n",
        "Sto\tPrvi\tDrugi\n1\t3\t12\n2\t1\t2\n\t7\tslobodan\n",
        "1 3 12\n2 1 2\n7\n",
        "1. 3 - 12\n2. 1 - 2\n3. 7\n",
        "Parovi 1. kola\n\nŠimić - Broj12\nČolić - Džaković\nGoran\n",
        "Sto 1: 3 12\nSto 2: 1 2\n# remark\n7 bye\n",
    ],
)
def test_a_file_as_people_type_it(tmp_path, text):
    (path := tmp_path / "draw.txt").write_bytes(text.encode("cp1250"))
    assert read_draw(path, propose(FIELD)) == [(3, 12), (1, 2), (7,)]


def test_a_workbook(tmp_path):
    book = Workbook()
    for cells in (["Round 1"], [3, "Igrač Broj12"], [1.0, 2], [7]):
        book.active.append(cells)
    book.save(path := tmp_path / "draw.xlsx")
    assert read_draw(path, propose(FIELD)) == [(3, 12), (1, 2), (7,)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 2\n3 1", Code.DRAWN_TWICE),
        ("1 2\n3 3", Code.DRAWN_TWICE),
        ("1 2\n3 4 5", Code.NOT_A_PAIR),
        ("\nKolo Šimić - 3", Code.UNKNOWN_NAME),
        ("1 2\n3 14", Code.ALREADY_WITHDRAWN),
    ],
)
def test_a_file_is_refused_at_its_line(tmp_path, text, code):
    (path := tmp_path / "draw.txt").write_text(text, "utf-8")
    field = replace(
        FIELD, entrants=(*FIELD.entrants[:-1], replace(FIELD.entrants[-1], withdrawn=True))
    )
    with refused(code, line=2):
        read_draw(path, propose(field))
