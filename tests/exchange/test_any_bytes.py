"""Whatever a file holds, its reader gives a result or a refusal that can be put into words."""

import io
import json
import random
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from forms.refusals import explain
from forms.typed_move import interpret
from referee.exchange import files, grid
from referee.exchange.gcg import read_gcg
from referee.exchange.records import read_record_file
from referee.exchange.results import read_results
from referee.exchange.roster import read_roster
from referee.exchange.rulings_file import read_rulings
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.exchange.word_list import read_word_list
from referee.fields import read_days
from referee.game.record import read_record
from referee.game.rule_headers import write_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from tests.exchange.test_other_programs import TOU, TSH
from tests.game.classic_games import OPENING
from tests.support import DATA, refused


def workbook(**cells):
    book, output = Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(output)
    return output.getvalue()


def read_gcg_file(path):
    return read_gcg(files.read_text(path, "latin-1"))


RULING = {"word": "KUĆA", "good": True, "time": "2026-03-14T09:00:00Z"}
SAMPLES = [
    (
        read_record_file,
        write_rules(RuleSet()).encode() + b"\n" + (DATA / "games" / "game-09.kvz").read_bytes(),
    ),
    (read_roster, (DATA / "rosters" / "excel-croatian.csv").read_bytes()),
    (read_roster, "1. Ana Ilić, Niš, 1500\n2. Iva Perić, Split, 1600\n".encode()),
    (read_roster, workbook(A1="name", A2="Ana Ilić")),
    (read_results, b"round,board,first_score,second_score,outcome\n1,1,3,2,first-time\n1,2,4,4\n"),
    (read_word_list, "Reč;Vrsta\nkuća;imenica\nђак;именица\n".encode()),
    (read_gcg_file, OPENING.encode()),
    (read_tsh, TSH.encode()),
    (read_tou, TOU.encode()),
    (
        read_rulings,
        json.dumps({"kind": "kvizovka-rulings", "format": 1, "rulings": [RULING]}).encode(),
    ),
]
SPLINTERS = [character.encode() for character in '0²٣()[]?-+*;,:="#/ßİǅ \n\t\0']
SPLINTERS += [b"00", b"-1", b"9" * 20, b"\xff", b""]


def spoiled(data, lots):
    for _ in range(lots.randint(1, 3)):
        start = lots.randrange(len(data) + 1)
        elsewhere = data[lots.randrange(len(data) + 1) :][: lots.randrange(40)]
        data = (
            data[:start]
            + lots.choice([*SPLINTERS, elsewhere])
            + data[start + lots.choice((0, 1, 1, 3, 30)) :]
        )
    return data


def outcome(reader, source):
    try:
        reader(source)
    except Refusal as refusal:
        assert explain(refusal)
        return refusal.code
    return "read"


@pytest.mark.parametrize(
    ("reader", "sample"), SAMPLES, ids=lambda each: getattr(each, "__name__", "")
)
def test_spoiled_samples_and_noise(tmp_path, reader, sample):
    lots, path, seen = random.Random(0), tmp_path / "file", set()
    path.write_bytes(sample)
    assert outcome(reader, path) == "read"
    for turn in range(700):
        path.write_bytes(spoiled(sample, lots) if turn % 10 else lots.randbytes(lots.randrange(60)))
        seen.add(outcome(reader, path))
    assert len(seen) >= 3


@given(st.text() | st.text("9E0 -?!()[]ALJNŽ²."))
def test_anything_typed(text):
    game = read_record("1 play 9E TRA(V)A").game
    for reader in (lambda typed: interpret(typed, game), read_days):
        assert outcome(reader, text) in ("read", *Code)


def zip_bomb():
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(grid.LARGEST_UNPACKED + 1))
    return output.getvalue()


@pytest.mark.parametrize(
    ("reader", "make", "code"),
    [
        (read_roster, lambda: b"a" * (files.LARGEST_FILE + 1), Code.FILE_TOO_LARGE),
        (read_roster, zip_bomb, Code.FILE_TOO_LARGE),
        (read_roster, lambda: workbook(A1="name", XFD1048576="x"), Code.TOO_MANY_ROWS),
        (read_roster, lambda: b"Ana Ilic\n" * (files.MOST_PLAYERS + 1), Code.TOO_MANY_ROWS),
        (read_results, lambda: b"1,1,2,3\n" * (files.MOST_ROWS + 1), Code.TOO_MANY_ROWS),
        (read_record_file, lambda: b"1 clock 1:00\n" * 2001, Code.TOO_MANY_ROWS),
        (read_tsh, lambda: b"A, B 0 " + b"0 " * files.LONGEST_LINE, Code.LINE_TOO_LONG),
        (read_word_list, lambda: b"a" * (files.LONGEST_LINE + 1), Code.LINE_TOO_LONG),
    ],
)
def test_limits(tmp_path, reader, make, code):
    (path := tmp_path / "file").write_bytes(make())
    with refused(code):
        reader(path)
