import pytest
from openpyxl import Workbook

from lexicon.alphabet import search_key
from referee.exchange.roster import read_roster
from referee.refusal import Code
from tests.support import DATA, refused

TWO = [("Đorđe Čolić", "EK Niš", 1710), ("Ana Ilić", "", None)]


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "list.csv"
    path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return [(person.name, person.club, person.rating) for person in read_roster(path)]


@pytest.mark.parametrize(
    "name",
    [
        "excel-croatian.csv",
        "excel-cyrillic.csv",
        "typed-list.txt",
        "libreoffice.xls",
        "libreoffice.ods",
    ],
)
def test_the_same_seven_however_they_were_saved(name):
    clean, found = (read_roster(DATA / "rosters" / each) for each in ("clean.csv", name))
    assert [search_key(p.name) for p in found] == [search_key(p.name) for p in clean]
    assert [p.surname[-2:] for p in clean][:2] == ["ić", "ić"]
    if not name.endswith(".txt"):
        assert [(search_key(p.club), p.rating) for p in found] == [
            (search_key(p.club), p.rating) for p in clean
        ]


@pytest.mark.parametrize(
    "text",
    [
        "name,club,rating\nĐorđe Čolić,EK Niš,1710\nAna Ilić,,\n",
        "sep=;\nName ;Club;Rating\n\nĐorđe  Čolić;EK Niš;1.710\nAna Ilić;-;0\nUkupno;2\n",
        "Igrači\n\nRejting\tKlub\tPrezime i ime\n1710,0\tEK Niš\tČolić Đorđe\n\t\tIlić Ana\n",
        '#,Player,Club,Elo\n1,"Čolić, Đorđe",EK Niš,"1,710"\n2,"Ilić, Ana",,n/a\n',
        "Đorđe Čolić, EK Niš, 1710\nAna Ilić\n",
        "Ime igrača;Prezime igrača;Klub igrača;Rejting bodovi\nĐorđe;Čolić;EK Niš;1710\nAna;Ilić\n",
        "Turnir 2026\nĐorđe Čolić;EK Niš;1710\nAna Ilić;-;-\n",
        "1. Đorđe Čolić (EK Niš) 1710\n2. Ana Ilić\n",
        "Đorđe Čolić - EK Niš - 1710\nAna Ilić\n",
        "1;Čolić;Đorđe;EK Niš;1710\n2;Ilić;Ana;;\n",
        "Ime|Prezime|Klub|Rejting|Telefon\nĐorđe|Čolić|EK Niš|1710|064\nAna|Ilić|||\n",
    ],
)
def test_ordinary_variants(tmp_path, text):
    assert read(tmp_path, text) == TWO


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1250", "iso8859-2", "cp852"]
)
def test_encodings(tmp_path, encoding):
    assert read(tmp_path, "Đorđe Čolić;EK Niš;1710\r\nAna Ilić;;\r\n", encoding) == TWO


def test_a_workbook_with_a_cover_sheet(tmp_path):
    book = Workbook()
    book.active.append(["Prijave"])
    sheet = book.create_sheet()
    for row in ([], [None, "Ime", "Klub", "Rejting"], *([None, *player] for player in TWO)):
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read(tmp_path, (tmp_path / "list.xlsx").read_bytes()) == TWO


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("name,rating\nAna Ilić,1500\nIva Perić,high\n", Code.NOT_A_NUMBER, 3),
        ("name,rating\nAna Ilić,15000\n", Code.OUT_OF_RANGE, 2),
        ("name,club\n,Niš\n", Code.NAME_NEEDED, 2),
        ("name\n" + "A" * 200, Code.TEXT_TOO_LONG, 2),
        ("name,club\nAna Ili?,Niš\n", Code.LOST_LETTERS, 2),
        ('name,club\n"Ana Ilić,Niš\nIva Perić,Niš\n', Code.BAD_QUOTES, 2),
        ("Ana;Horvat\nIva;Kovač\n", Code.UNCLEAR_COLUMNS, None),
        ("name,club\nIlić, Ana,Niš\n", Code.EXTRA_CELL, 2),
        ("name,club\n", Code.FILE_EMPTY, None),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"x" * 99, Code.NOT_TEXT, None),
        (b"PK\x03\x04broken", Code.BAD_WORKBOOK, None),
    ],
)
def test_faults_name_their_cause_and_line(tmp_path, text, code, line):
    with refused(code, line):
        read(tmp_path, text)
