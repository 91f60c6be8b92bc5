"""What stands beside an old table's names, scores and titles."""

import datetime

import pytest

from referee.exchange import roster
from referee.exchange.grid import text_rows
from referee.game.result import Outcome, Result
from referee.refusal import Code
from reports.language import terms
from tests.exchange.old_tables import notes, places_of, read, read_all
from tests.support import refused

ON_TIME = Result(400, 300, Outcome.lost_by(1, "time"))


def results(past):
    return [game.result for game in past.groups[0].pairings]


@pytest.mark.parametrize(
    ("heading", "lost", "won"),
    [
        ("Poeni;Bod;Poeni;Bod", "400;0;300;1", "400;1;300;0"),
        ("Poeni 1;Poeni 2;Bodovi 1;Bodovi 2", "400;300;0;2", "400;300;2;0"),
        ("Poeni 1;Poeni 2;Rezultat", "400;300;0-1", "400;300;1-0"),
        ("Rezultat;Bodovi", "400:300;0:1", "400:300;1:0"),
    ],
)
def test_a_games_points_say_who_won(heading, lost, won):
    past = read(f"Kolo;Igrač 1;Igrač 2;{heading}\n1;Ana;Oto;{lost}\n2;Ana;Iva;{won}")
    assert (results(past), "leader_lost" in notes(past)) == ([ON_TIME, Result(400, 300)], True)


def test_the_points_from_before_a_game_say_nothing_of_it():
    past = read(
        "Kolo;Igrač 1;Bodovi;Poeni;Igrač 2;Bodovi;Poeni\n1;Ana;0;300;Oto;0;400\n"
        "1;Iva;0;400;Pavle;0;300\n2;Ana;0;400;Iva;1;300\n2;Oto;1;400;Pavle;0;300"
    )
    assert {each.outcome for each in results(past)} == {Outcome.PLAYED}


def test_a_draw_in_points_needs_level_scores():
    with refused(Code.SCORES_SAY_OTHERWISE, 2):
        read("Igrač 1;Igrač 2;Poeni 1;Poeni 2;Rezultat\nAna;Oto;400;300;½-½")


def test_a_slip_in_a_score_is_pointed_out():
    assert "unusual_score" in notes(read("Igrač 1;Igrač 2;Rezultat\nAna;Oto;4120:388"))


@pytest.mark.parametrize(
    "written",
    ["Ana Ilić (odustala)", "Ana Ilić †", "Ana Ilić*", "Ana Ilić, prof.", "dr Ana Ilić"],
)
def test_a_note_is_no_part_of_a_name(written):
    past = read(f"Mesto;Igrač\n1;{written}\n2;Drago Mrak (Niš)")
    found = [(e.person.given, e.person.surname, e.person.club) for e in past.groups[0].entrants]
    assert found == [("Ana", "Ilić", ""), ("Drago", "Mrak", "Niš")]
    assert notes(past) == {"one_spelling"}


@pytest.mark.parametrize(
    ("names", "surnames"),
    [
        (["Horvat Ivan", "Novak Iva", "Tot Laslo"], ["Horvat", "Novak", "Tot"]),
        (["Илић Ана", "Babić Oto", "Novak Lena"], ["Илић", "Babić", "Novak"]),
        (["Ivan Horvat", "Ana Ilić", "Babić Oto"], ["Horvat", "Ilić", "Oto"]),
        (["Eric Idle", "Dominic Reed", "Jo Marks"], ["Idle", "Reed", "Marks"]),
    ],
)
def test_a_list_with_surnames_first_is_known_by_its_names(names, surnames):
    past = read("\n".join(["Mesto;Igrač", *(f"{i};{n}" for i, n in enumerate(names, 1))]))
    assert [each.person.surname for each in past.groups[0].entrants] == surnames
    rows = text_rows("\n".join(f"{name} (Niš)" for name in names))
    listed = roster.people(rows, roster.guess_layout(rows))
    assert [(each.surname, each.club) for each in listed] == [(each, "Niš") for each in surnames]


@pytest.mark.parametrize("places", ["Prvak;Drugi;Treći", "1. mesto;2. mesto;3. mesto", "I;II;III"])
def test_a_roll_of_medallists_is_a_tournament_for_each_year(places):
    first, second = read_all(
        f"Prvenstvo kluba\nGodina;{places}\n1985;Ana Ilić;Oto Lipa;Iva Perić\n"
        "1986;nije održano;;\n1987.;Oto Lipa;Ana Ilić;"
    )
    assert places_of(first) == [("1", "Ana Ilić"), ("2", "Oto Lipa"), ("3", "Iva Perić")]
    assert places_of(second) == [("1", "Oto Lipa"), ("2", "Ana Ilić")]
    details = second.groups[0].details
    assert (details.name, terms.days(details)) == ("Prvenstvo kluba – 1987", "1987")
    assert "line_left_out" in notes(first)


@pytest.mark.parametrize(("before", "town"), [("Novi Sad", "Novi Sad"), ("Subota", "")])
def test_a_town_stands_before_the_date(before, town):
    past = read(f"Kup\n{before}, 14-15. mart 1998.\nMesto;Igrač\n1;Ana Ilić\n2;Oto Lipa")
    details = past.groups[0].details
    assert (details.place, details.date) == (town, datetime.date(1998, 3, 14))


def test_under_unknown_headings_a_lines_number_is_not_its_round():
    past = read(
        "rb;st;krg;prv;drg;prp;drp\n1;1;1;Ana Ilić;Oto Lipa;350;300\n"
        "2;2;1;Iva Tot;Luka Bor;280;310\n"
        "3;1;2;Ana Ilić;Luka Bor;333;340\n4;2;2;Oto Lipa;Iva Tot;290;270"
    )
    assert [game.round for game in past.groups[0].pairings] == [1, 1, 2, 2]
    assert "columns_by_content" in notes(past)


def test_places_that_go_against_the_points_are_pointed_out():
    text = "Mesto;Igrač;Bodovi\n{};Ana Ilić;5\n{};Oto Lipa;1"
    assert notes(read(text.format(2, 1))) == {"places_against_points"}
    assert notes(read(text.format(1, 2))) == set()


@pytest.mark.parametrize(
    ("written", "month", "doubted"),
    [("3/4/2021 10:01:02", 3, True), ("03/04/2021", 4, True), ("14/3/2021", 3, False)],
)
def test_a_day_that_could_be_a_month_is_pointed_out(written, month, doubted):
    past = read(f"Date,Round,First,Second,Result\n{written},1,Ana,Oto,400:300")
    assert (past.groups[0].details.date.month, "day_or_month" in notes(past)) == (month, doubted)
