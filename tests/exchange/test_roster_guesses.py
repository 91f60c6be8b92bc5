"""What a roster's reader guesses or leaves out, and that it says so."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.exchange import grid
from referee.exchange.files import decode
from referee.exchange.grid import text_rows
from referee.exchange.remarks import Note, collected
from referee.exchange.roster import guess_layout, people, read_roster
from referee.refusal import Code
from referee.tournament.tournament import Private, Sex
from reports.language.remarks import TEXTS, remark_texts
from tests.support import DATA, refused

LATIN = ["Đorđe Čolić", "Žućko Šćepić", "Ana Ilić", "Iva Kovač", "Ž. Šarić", "Ivo Čađšžić"]
CYRILLIC = ["Ђорђе Чолић", "Ана Ким", "Ива Рис", "Jован Илић", "Ж. Шарић"]


def read(text):
    with collected() as remarks:
        rows = text_rows(text)
        found = people(rows, guess_layout(rows))
    # Each must have the details that its words need.
    assert len(remark_texts(remarks)) >= min(len(remarks), 5)
    return found, [each.note for each in remarks]


def brief(found):
    return [(p.name, p.club, p.rating) for p in found]


def test_every_note_has_words():
    assert TEXTS.keys() == set(Note)


@pytest.mark.parametrize("name", ["clean.csv", "excel-croatian.csv", "excel-cyrillic.csv"])
def test_a_clean_file_gives_no_remark(name):
    with collected() as remarks:
        assert len(read_roster(DATA / "rosters" / name)) == 7
    assert remarks == []


def test_the_field_s_bye_row_and_rating_list():
    with collected() as remarks:
        three = read_roster(DATA / "field" / "roster-bye-row.csv")
        rated = read_roster(DATA / "field" / "rating-list.dat")
    assert [p.name for p in three] == [p.name for p in rated]
    assert brief(rated) == [
        ("Mira Vrba", "", 1702),
        ("Oto Lipa", "", 1611),
        ("Lena Jasen", "", 1540),
    ]
    assert remarks == [(Note.BYE_LEFT_OUT, 5, {"text": "Bye"})]


@pytest.mark.parametrize("heading", ["", "NICK     Name                Games Rat  Lastplayed\n"])
def test_a_rating_list_with_nicknames_countries_and_full_columns(heading):
    found, _ = read(
        f"{heading}MVRB SRB Mira Vrba              20 1702 20260314\n"
        "OLIP CRO Oto Lipa Jasenovacki 1234  611 20260314\n"
    )
    assert brief(found) == [("Mira Vrba", "", 1702), ("Oto Lipa Jasenovacki", "", 611)]


@pytest.mark.parametrize(
    "bye", ["Bye", "BYE 1", "slobodan", "Слободан", "pauza", "Zz Bye", "Bye, A", "(bye)", "Bye One"]
)
def test_a_bye_is_no_player(bye):
    found, notes = read(f"Name;Rating\nMira Vrba;1700\n{bye};0\n")
    assert (len(found), notes) == (1, [Note.BYE_LEFT_OUT])


@pytest.mark.parametrize(
    "row", ["Winter;", "Slobodan;1500", "Slobodan Ilić;", "Slobodan M.;", "Tom Bye;", "Junior;"]
)
def test_a_real_name_is_neither_a_bye_nor_a_subheading(row):
    found, notes = read(f"Name;Rating\nMira Vrba;1700\n{row}\n")
    assert (found[1].name, notes) == (row.partition(";")[0], [])


@pytest.mark.parametrize(
    ("text", "category"),
    [
        *((each, each.rstrip(":")) for each in ("Juniori", "Žene:", "Ветерани", "U18")),
        *((each, "") for each in ("Grupa B", "Division A", "II liga", "Iz Niša:", "--- B ---")),
    ],
)
@pytest.mark.parametrize(
    "shape",
    [
        "Name;Club\nMira Vrba;Niš\n{};\nOto Lipa;Niš",
        "Br;Name\n1;Mira Vrba\n{};\n2;Oto Lipa",
        "Br;Name\n1;Mira Vrba\n2;{}\n3;Oto Lipa",
        "Mira Vrba\n{}\nOto Lipa",
    ],
)
def test_a_subheading_is_no_player(shape, text, category):
    found, notes = read(shape.format(text))
    assert [(p.name, "".join(p.categories)) for p in found] == [
        ("Mira Vrba", ""),
        ("Oto Lipa", category),
    ]
    assert notes == [Note.SUBHEADING_AS_CATEGORY if category else Note.SUBHEADING]


def test_the_first_subheading_counts_though_it_looks_like_a_title():
    found, _ = read("Kup 2026\nSeniori:\n1. Mira Vrba\nJuniori:\n2. Oto Lipa\n3. Lena Jasen")
    assert [p.categories for p in found] == [("Seniori",), ("Juniori",), ("Juniori",)]


@pytest.mark.parametrize(
    "text",
    [
        "EK Vuk;Mira Vrba;1700\nKlub Sova;Oto Lipa;1600",
        "Vršac;Mira Vrba;1700\nRuma;Oto Lipa;1600",
        "Crna Sova;Mira Vrba;1700\nCrna Sova;Oto Lipa;1600",
        "Bela Crkva;Mira Ilić;1700\nStara Pazova;Oto Perić;1600",
        "Vršac;Mira;Ilić;1700\nRuma;Oto;Perić;1600",
    ],
)
def test_a_club_before_the_name(text):
    found, notes = read(text)
    clubs = [line.partition(";")[0] for line in text.split("\n")]
    assert [(p.club, p.given, p.rating) for p in found] == [
        (clubs[0], "Mira", 1700),
        (clubs[1], "Oto", 1600),
    ]
    assert notes == [Note.CLUB_FIRST]


@pytest.mark.parametrize("club", ["Vuk Karadžić", "Crna Sova", "Ruma"])
def test_the_usual_order_needs_no_remark(club):
    found, notes = read(f"Mira Vrba;{club};1985\nOto Lipa;{club};1600")
    assert (brief(found), notes) == ([("Mira Vrba", club, 1985), ("Oto Lipa", club, 1600)], [])


@pytest.mark.parametrize(
    ("text", "ratings"),
    [
        ("Mira Vrba;Niš;1985\nOto Lipa;Niš;2009", [None, None]),
        ("Mira Vrba;1985;Niš;1700\nOto Lipa;2009;Niš;1990", [1700, 1990]),
        ("Mira Vrba;14.3.1985.;Niš\nOto Lipa;1. 2. 2009;Niš", [None, None]),
        ("Mira Vrba (Niš) 1985\nOto Lipa - Niš - 2009", [None, None]),
    ],
)
def test_a_year_of_birth_is_no_rating(text, ratings):
    found, notes = read(text)
    assert [(p.private.born, p.club) for p in found] == [(1985, "Niš"), (2009, "Niš")]
    assert ([p.rating for p in found], notes) == (ratings, [Note.YEARS_NOT_RATINGS])


@pytest.mark.parametrize(
    "heading",
    ["Name;Born;Sex;Licence", "Ime;Godište;Spol;Broj licence", "Име;Датум рођења;Пол;Лиценца"],
)
def test_birth_sex_and_licence(heading):
    found, notes = read(
        f"{heading}\nMira Vrba;14. 3. 1985.;Ž;007\nOto Lipa;2009-02-01;muški;\nLena Jasen;1.990;F;-"
    )
    assert [p.private for p in found] == [
        Private(1985, Sex.FEMALE, "007"),
        Private(2009, Sex.MALE),
        Private(1990, Sex.FEMALE),
    ]
    assert notes == []


@given(st.lists(st.text("019 .-MŽx#/?!", max_size=130), min_size=3, max_size=3))
def test_nothing_in_a_private_column_keeps_a_player_out(cells):
    found, _ = read("Name;Born;Sex;Licence\nMira Vrba;" + ";".join(cells))
    assert brief(found) == [("Mira Vrba", "", None)]


def test_odd_values_and_errors_are_remarked():
    found, notes = read("Name;Club;Rating;Born;Sex\nMira Vrba;#REF!;#DIV/0!;85;x")
    assert (brief(found), found[0].private) == ([("Mira Vrba", "", None)], Private())
    assert notes == [Note.ERROR_LEFT_OUT] * 2 + [Note.VALUE_LEFT_OUT] * 2


@pytest.mark.parametrize(
    ("name", "code"),
    [("#N/A", Code.ERROR_CELL), ("#VRIJ!", Code.ERROR_CELL), ("20 1702", Code.UNCLEAR_COLUMNS)],
)
def test_an_error_or_figures_are_no_name(name, code):
    with refused(code, 3):
        read(f"Name;Club\nMira Vrba;Niš\n{name};Niš")


def test_figures_are_no_club():
    found, notes = read("Mira Vrba;064/123-456;Niš\nOto Lipa;011/22-33;Ruma")
    assert ([p.club for p in found], notes) == (["Niš", "Ruma"], [Note.COLUMNS_BY_CONTENT])


def test_a_rating_list_pasted_from_a_web_page():
    text = (DATA / "field" / "rating-list.dat").read_text(encoding="utf-8")
    assert read(text.replace(" ", "\N{NO-BREAK SPACE}")) == read(text)


def test_lined_up_columns_keep_their_empty_cells():
    found, _ = read(
        "Name        Club   Rating\nMira Vrba   Niš      1700\nOto Lipa              980"
    )
    assert brief(found) == [("Mira Vrba", "Niš", 1700), ("Oto Lipa", "", 980)]
    found, _ = read("Name        Club\nMira Vrba   Niš\nOto Lipa    Ruma")
    assert brief(found) == [("Mira Vrba", "Niš", None), ("Oto Lipa", "Ruma", None)]


@given(
    st.tuples(st.lists(st.sampled_from(LATIN), min_size=1), st.just("cp1250"))
    | st.tuples(st.lists(st.sampled_from(CYRILLIC), min_size=1), st.just("cp1251"))
)
def test_a_list_of_any_length_keeps_its_script(case):
    text = "\n".join(case[0])
    with collected() as remarks:
        assert decode(text.encode(case[1])) == text
    assert remarks == []


def test_an_encoding_in_doubt_is_remarked():
    with collected() as remarks:
        assert decode("ŠĐ".encode("cp1250")) == "ŠĐ"
    assert remarks == [(Note.ENCODING_GUESSED, None, {"name": "Windows-1250"})]


def test_a_table_may_be_wide_or_long_but_not_both(monkeypatch):
    assert len(text_rows("a," * grid.MOST_COLUMNS + "," * 5000)[0].filled) == grid.MOST_COLUMNS
    with refused(Code.TOO_MANY_COLUMNS, 2):
        text_rows("a,a\n" + "a," * (grid.MOST_COLUMNS + 1))
    monkeypatch.setattr(grid, "MOST_TEXT_CELLS", 100)
    with refused(Code.TOO_MANY_COLUMNS, 11):
        text_rows(("a," * 10 + "\n") * 20)
