"""Whatever a file holds, its reader gives a result or a refusal that can be put into words."""

import io
import json
import random
import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from forms.typed_move import interpret
from forms.window.settings.preferences import as_logo
from forms.window.widgets import theme
from referee.desk import history, organising, timing, transfer
from referee.desk.clocks import Clocks
from referee.desk.desk import Desk
from referee.exchange import files
from referee.exchange import workbook as workbooks
from referee.exchange.gcg import read_gcg
from referee.exchange.records import read_record_file
from referee.exchange.results import read_results
from referee.exchange.roster import read_roster
from referee.exchange.rulings_file import read_rulings
from referee.exchange.tou import read_tou
from referee.exchange.tsh import read_tsh
from referee.fields import LONGEST_NAME, read_days
from referee.game.record import read_record
from referee.game.rule_headers import write_rules
from referee.game.rules import RuleSet
from referee.refusal import Code, Refusal
from reports.content import registry
from reports.language.log_text import describe
from reports.language.refusals import explain
from tests.exchange.dictionaries import read_whole
from tests.exchange.test_other_programs import TOU, TSH
from tests.game.classic_games import OPENING
from tests.support import DATA, new_game, new_tournament, record, refused, score_round


def workbook(**cells):
    book, output = Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(output)
    return output.getvalue()


def read_gcg_file(path):
    return read_gcg(files.read_text(path, "latin-1"))


def rulings_file(rulings):
    return json.dumps({"kind": "kvizovka-rulings", "format": 1, "rulings": rulings}).encode()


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
    (read_whole, "Reč;Vrsta\nkuća;imenica\nђак;именица\n".encode()),
    (read_whole, "kȕća, -e ž. – zgrada\n  i dom\nvrábac m 〈G -pca, N mn -pci〉 ptica\n".encode()),
    (read_whole, "2\nkuća/12 po:noun\nvoda/3\n".encode()),
    (read_whole, '#NAME "R"\nkuć{[b]}a (x)\n\t[p]ž.[/p] ~ {{a}}\n\t@ dom\n\tb\n'.encode()),
    (read_gcg_file, OPENING.encode()),
    (read_tsh, TSH.encode()),
    (read_tou, TOU.encode()),
    (read_rulings, rulings_file([RULING])),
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


def repacked(data, name, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return out.getvalue()


XLS, ODS = ((DATA / "rosters" / f"libreoffice.{end}").read_bytes() for end in ("xls", "ods"))


def overwritten(data, lots):
    """In place, as a failing disk does it, so that the damage gets past the container."""
    data = bytearray(data)
    for _ in range(lots.randint(1, 12)):
        start = lots.randrange(len(data) - 2)
        data[start : start + 2] = lots.choice([b"\xff\xff", b"\0\0", lots.randbytes(2)])
    return bytes(data)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda lots: overwritten(XLS, lots),
        lambda lots: repacked(ODS, "content.xml", lambda part: spoiled(part, lots)),
        lambda lots: repacked(
            workbook(A1="name", A2="Ana Ilić", B2=7),
            "xl/worksheets/sheet1.xml",
            lambda part: spoiled(part, lots),
        ),
    ],
    ids=["xls", "ods", "xlsx"],
)
def test_workbooks_spoiled_inside(tmp_path, monkeypatch, spoil):
    monkeypatch.setattr(workbooks, "PATIENCE", 1)
    lots, path, seen = random.Random(0), tmp_path / "file", set()
    for _ in range(20):
        path.write_bytes(spoil(lots))
        seen.add(outcome(read_roster, path))
    assert {"read", Code.BAD_WORKBOOK} <= seen


def test_a_workbook_that_its_library_cannot_finish_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "PATIENCE", 0.5)
    rows = b'<table:table-row table:number-rows-repeated="100000" '
    cells = b'<table:table-cell table:number-columns-repeated="30" '
    (path := tmp_path / "file").write_bytes(
        repacked(
            ODS,
            "content.xml",
            lambda xml: xml.replace(b"<table:table-row ", rows).replace(
                b"<table:table-cell ", cells
            ),
        )
    )
    assert outcome(read_roster, path) in (Code.BAD_WORKBOOK, Code.TOO_MANY_ROWS)


def test_a_spoiled_tournament_file_is_refused_or_comes_in_whole(desk, tmp_path):
    with Desk(tmp_path / "theirs") as theirs:
        record(theirs, new_game(theirs), "1 play 9E TRA(V)A", "2 exchange 4")
        score_round(theirs, 1)
        whole = transfer.pack(theirs, 1)
    # The rows, not the empty space between them.
    places = [
        at for mark in (b"Kup", b"swiss", b"TRA", b"Ili", b"2026-") for at in found(whole, mark)
    ]
    lots, path, seen = random.Random(0), tmp_path / "file.kvt", set()

    def take_in(path):
        new = transfer.receive(desk, path, {})
        assert registry.build("tournament", desk, new).tables
        assert all(describe(entry, desk.event_of(new)) for entry in history.log(desk, new))
        organising.remove(desk, new)

    for turn in range(150):
        data = bytearray(
            whole if turn % 10 else overwritten(whole, lots)[: lots.randrange(200_000)]
        )
        data[lots.choice(places) % len(data) + lots.randrange(-20, 1)] = lots.randrange(128)
        path.write_bytes(data)
        seen.add(outcome(take_in, path))
    assert seen == {"read", Code.WRONG_FILE}


def found(data, mark):
    return [match.end() for match in re.finditer(mark, data)]


def test_a_tournament_file_with_a_spoiled_record_word_is_refused(desk, tmp_path):
    record(desk, new_game(desk), "1 play 9E TRA(V)A")
    (path := tmp_path / "file.kvt").write_bytes(transfer.pack(desk, 1))
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE play SET tiles = 'TR%VA'")
    with refused(Code.WRONG_FILE):
        transfer.inspect(desk, path)


def test_a_tournament_file_with_an_endless_view_is_refused(desk, tmp_path):
    (path := tmp_path / "file.kvt").write_bytes(transfer.pack(desk, new_tournament(desk)))
    with closing(sqlite3.connect(path)) as file:
        file.executescript("""DROP TABLE apart; CREATE VIEW apart AS
            WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n)
            SELECT id, 1 AS entry_id, 2 AS other_id FROM n""")
    with refused(Code.WRONG_FILE):
        transfer.inspect(desk, path)


def test_a_spoiled_heartbeat_leaves_clocks_that_work(desk, time):
    game_id = new_game(desk)
    timing.start(desk, game_id)
    time.advance(5000)
    desk.tick()
    path, lots, revived = desk.path.with_name("club.kvizovka.clocks"), random.Random(0), set()
    whole = path.read_bytes()
    for _ in range(500):
        path.write_bytes(spoiled(whole, lots))
        clocks = Clocks(desk.path, time, desk.table, lambda: [game_id])
        revived.add(clocks.reading(game_id, 1) == 2095)
        clocks.settle_gap(counts=True)
        assert clocks.running(game_id) == 1 or clocks.fallen(game_id)
        assert min(clocks.reading(game_id, 1), clocks.reading(game_id, 2)) >= 0
    assert revived == {True, False}


def zip_bomb():
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(workbooks.LARGEST_UNPACKED + 1))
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
        (read_roster, lambda: workbook(A1="a" * (files.LONGEST_LINE + 1)), Code.LINE_TOO_LONG),
        (read_roster, lambda: b"name\nAna " + b"a" * LONGEST_NAME, Code.TEXT_TOO_LONG),
        (read_rulings, lambda: rulings_file([0] * (files.MOST_ROWS + 1)), Code.TOO_MANY_ROWS),
        (read_whole, lambda: b"a" * (files.LONGEST_LINE + 1), Code.LINE_TOO_LONG),
    ],
)
def test_limits(tmp_path, reader, make, code):
    (path := tmp_path / "file").write_bytes(make())
    with refused(code):
        reader(path)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "BMP", "SVG"])
def test_spoiled_logos(qapp, kind):
    picture = (theme.FOLDER / "icons" / "kvizovka.svg").read_bytes()
    if kind != "SVG":
        Image.linear_gradient("L").resize((24, 16)).save(saved := io.BytesIO(), kind)
        picture = saved.getvalue()
    assert as_logo(picture).startswith(b"\x89PNG")
    lots = random.Random(0)
    # Most spoiling should fall on the header, which is what steers the reader.
    tried = [spoiled(picture[:cut], lots) + picture[cut:] for cut in (30, len(picture)) * 40]
    assert Code.NOT_AN_IMAGE in {outcome(as_logo, data) for data in tried}


def test_a_huge_picture_is_refused_before_it_is_unpacked(qapp):
    Image.new("1", (8000, 8000)).save(saved := io.BytesIO(), "PNG")
    assert outcome(as_logo, saved.getvalue()) == Code.PICTURE_TOO_LARGE
