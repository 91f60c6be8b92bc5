"""Two made-up tournaments, in files laid out as clubs and other programs lay them out."""

import datetime

import pytest

from referee.exchange import workbook
from referee.exchange.past import dates
from referee.exchange.past.table import Kind
from referee.exchange.remarks import Note
from referee.game.result import Outcome, Result
from referee.refusal import Code
from reports.language.remarks import remark_texts
from tests.exchange.old_tables import notes, places_of, read, read_all, read_file, table_of
from tests.exchange.test_old_tables import GAMES, SCORED, listed
from tests.support import DATA, refused

FILES = DATA / "old-tables"
SWISS = {
    "Milan Jovanović": (3, 166),
    "Ana Kovač": (2, 92),
    "Ivan Horvat": (2, -34),
    "Đorđe Šarić": (1.5, -13),
    "Željko Tot": (1.5, -30),
    "Ljubica Petrović": (1, -83),
    "Vesna Marić": (1, -98),
}
ROUND_ROBIN = {"Šarić": 2.5, "Jovanović": 2, "Kovač": 1.5, "Petrović": 0}


@pytest.fixture(scope="module", autouse=True)
def _one_reader():
    with workbook.kept_open():
        yield


def each_file(*folders):
    paths = [path for folder in folders for path in sorted((FILES / folder).iterdir())]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each_file("scores", "points")
def test_a_swiss_however_it_was_kept(path):
    (past,) = read_file(path)
    assert [name.title() for _place, name in places_of(past)] == list(SWISS)
    scored = path.parent.name == "scores"
    assert list(table_of(past).values()) == [(p, spread * scored) for p, spread in SWISS.values()]
    assert (past.kind, past.mismatches) == (path.name.partition("-")[0], ())
    assert len(past.groups[0].pairings) == (0 if past.kind is Kind.FINAL else 9)


@each_file("round-robin")
def test_a_round_robin_however_it_was_kept(path):
    (past,) = read_file(path)
    assert {name: points for name, (points, _spread) in table_of(past).items()} == ROUND_ROBIN
    assert (past.kind, len(past.groups[0].pairings), past.mismatches) == (Kind.ROUND_ROBIN, 6, ())


@pytest.mark.parametrize(
    ("titles", "name", "day"),
    [
        ("Klub „Reč“\nMemorijal, 12-13. maj 2001.", "Memorijal, 12-13. maj 2001.", (2001, 5, 12)),
        ("Sa https://example.org\nKup\nNiš, 24–26. IX 1999.", "Kup", (1999, 9, 24)),
        ("Kup 1995.\nŠtampano 9.9.2019.", "Kup 1995.", (1995, 1, 1)),
        ("Liga 2003/04\n15.5.2004.", "Liga 2003/04", (2004, 5, 15)),
    ],
)
def test_the_name_and_the_day_among_the_titles(titles, name, day):
    details = read(f"{titles}\nMesto;Igrač\n1;Ana Ilić\n2;Oto Lipa").groups[0].details
    assert (details.name, details.date) == (name, datetime.date(*day))


@pytest.mark.parametrize(
    "text", ["14-Mar-98", "14. III 1998.", "14. i 15. marta 1998", "14-15.3.1998."]
)
def test_days(text):
    assert dates.day_in(text) == datetime.date(1998, 3, 14)


def test_a_win_with_the_lower_score_is_a_loss_on_time_and_is_pointed_out():
    past = read("#;Igrač;R1;R2\n1;Ana Ilić;-2 310:290;+2 3:0\n2;Oto Lipa;+1 290:310;-1 0:3")
    assert past.groups[0].pairings[0].result == Result(310, 290, Outcome.FIRST_TIME)
    assert remark_texts(each for each in past.remarks if each.note is Note.LEADER_LOST) == [
        "Line 3: Oto Lipa is given the win against Ana Ilić with 290 : 310. It is read as a loss "
        "on time. If it was none, correct the result."
    ]


def test_a_result_after_the_opponent_s_name_is_no_sign():
    past = read(
        "Igrač;Protivnik 1;Rezultat 1;Protivnik 2;Rezultat 2\n"
        "Ana Ilić;Lipa;1-0;Lipa;½-½\nOto Lipa;Ilić;0-1;Ilić;½-½"
    )
    assert table_of(past) == {"Ilić": (1.5, 0), "Lipa": (0.5, 0)}


def test_rounds_with_no_opponents_give_only_the_places():
    past = read("Mesto;Igrač;1. partija;2. partija\n1;Ana Ilić;412;380\n2;Oto Lipa;350;401")
    assert places_of(past) == [("1", "Ana Ilić"), ("2", "Oto Lipa")]
    assert (past.kind, notes(past)) == (Kind.FINAL, {Note.ROUNDS_LEFT_OUT})


def test_a_newspaper_gives_a_round_in_a_sentence():
    past = read(
        "1. kolo: Ilić - Lipa 312:287, Bor - Tot 250:250, slobodan Grab.\n"
        "2. kolo: Grab - Ilić 300:290, Lipa - Bor 310:200, slobodan Tot."
    )
    assert table_of(past) == {
        "Grab": (2, 10),
        "Tot": (1.5, 0),
        "Lipa": (1, 85),
        "Ilić": (1, 15),
        "Bor": (0.5, -110),
    }


@pytest.mark.parametrize(
    "line", ["Slobodan Marić", "Slobodan Marić je odustao", "Posle ručka je bila pauza"]
)
def test_a_note_with_a_word_for_a_bye_makes_no_player(line):
    past = read(f"Kolo;Prvi;Drugi;Rezultat\n1;Slobodan Marić;Ana Ilić;300:200\n{line}")
    assert (list(table_of(past)), notes(past)) == (["Marić", "Ilić"], {Note.LINE_LEFT_OUT})


def test_a_referee_s_signature_is_no_player():
    past = read("Br;Igrač;1;2\n1;Ana Ilić;X;1\n2;Oto Lipa;0;X\nSudija:;Mira Vrba")
    assert (list(table_of(past)), notes(past)) == (["Ilić", "Lipa"], {Note.LINE_LEFT_OUT})


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Mesto;Igrač\n1;Ana Ilić\n2;17\n3;Oto Lipa", Code.NAME_NEEDED),
        ("Place;Team;Points;Who counts\n1;Vuk;5;Ana Ilić 5\n2;Reč;3;Oto Lipa 3", Code.NO_RESULTS),
    ],
)
def test_neither_a_number_nor_a_team_is_a_player(text, code):
    with refused(code):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{r};{a};{x};{b};{y};{x - y}" for r, a, b, x, y in GAMES),
        listed("", "{r};{a};1500;{b};1620;{x};{y}"),
        listed("", "{a} : {b} = {x} : {y}"),
        listed("Which round?,Player 1,Player 2,Score", "Round {r},{a},{b},{x}:{y}"),
    ],
)
def test_scores_are_told_from_what_stands_beside_them(text):
    past = read(text)
    assert (table_of(past), past.groups[0].paired) == (SCORED, 3)


def test_a_final_table_has_nobody_twice():
    with refused(Code.DRAWN_TWICE, 4):
        read("Mesto;Igrač\n1;Ana Ilić\n2;Oto Lipa\n3;Ana Ilić")


def test_a_short_name_is_the_one_player_whom_it_fits():
    games = "1. kolo\nIlić - Lipa 312:287\n2. kolo\nO. Lipa - Ilić 300:290\n"
    past = read(f"{games}Plasman\n1. Ana Ilić 1\n2. Oto Lipa 1")
    assert places_of(past) == [("1", "Ana Ilić"), ("2", "Oto Lipa")]
    assert (len(past.groups[0].pairings), past.mismatches) == (2, ())
    assert Note.ONE_SPELLING in notes(past)
    head = "Kolo;Prvi;Drugi;Rezultat\n"
    assert len(places_of(read(head + "1;Ana Ilić;Iva Ilić;1:0\n2;Ilić;Oto Lipa;1:0"))) == 4
    assert len(places_of(read(head + "1;Ana Ilić;Eva Bor;1:0\n1;Ilić;Oto Lipa;1:0"))) == 4


def test_each_group_has_the_title_that_stands_above_the_first():
    table = "Mesto;Igrač\n1;{}\n2;{}\n"
    seniors, juniors = table.format("Ana Ilić", "Oto Lipa"), table.format("Eva Bor", "Ivo Dren")
    found = read_all(f"Prvenstvo 2001\nSeniori\n{seniors}Juniori\n{juniors}")
    assert [(p.groups[0].details.name, p.groups[0].details.date.year) for p in found] == [
        ("Prvenstvo 2001 – Seniori", 2001),
        ("Prvenstvo 2001 – Juniori", 2001),
    ]


def test_two_who_share_a_place_may_share_a_line():
    past = read("1) Ana Ilić 3 boda\n2-3) Eva Bor i Oto Lipa po 1,5 bod\n4) Ivo Dren 1 bod")
    assert places_of(past)[1:] == [("2–3", "Eva Bor"), ("2–3", "Oto Lipa"), ("4", "Ivo Dren")]


def test_a_note_on_how_a_game_ended_is_pointed_out():
    past = read("Kolo;Prvi;Drugi;Rezultat;Napomena\n1;Ana Ilić;Oto Lipa;300:200;pala na vreme")
    assert notes(past) == {Note.NOTE_NOT_READ}
