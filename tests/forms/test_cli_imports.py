"""Other people's files on the command line: results by names, old tournaments and their limits."""

import pytest

from tests.exchange.test_old_files import FILES, SWISS
from tests.forms.test_cli_events import Commands
from tests.support import DATA

FIELD = DATA / "field"
ENTERED = [
    ("Mira Vrba", 1, 60),
    ("Pavle Brest", 1, 37),
    ("Oto Lipa", 0, -37),
    ("Lena Jasen", 0, -60),
]
NOTHING = {(0, 0)}
BY_TABLE = "round,board,first,second,first_score,second_score\n"


@pytest.fixture
def run(tmp_path, capsys):
    return Commands(tmp_path, capsys)


@pytest.fixture
def paired(run):
    run("new", "Kup", "--rounds", 2)
    run("register", FIELD / "four-players.txt")
    run("pair", "--tables", run.file("Mira Vrba - Lena Jasen\nPavle Brest - Oto Lipa"))
    return run


def standings(run):
    return [(row["name"], row["points"], row["spread"]) for row in run("standings")]


def test_the_sample_results_are_entered_by_their_names(paired):
    assert paired("results", FIELD / "results-by-name.csv") == {"results": 2}
    assert (paired.warned, sorted(standings(paired))) == ("", sorted(ENTERED))


@pytest.mark.parametrize(
    "text",
    [
        "Prvi;Drugi;Rezultat\nOto Lipa;Pavle Brest;340:377\nLena Jasen;Mira Vrba;350:410",
        "Коло;Први;Други;Резултат\n1;Мира Врба;Лена Јасен;410:350\n1;Брест Павле;Липа Ото;377:340",
        "Vrba - Jasen 410:350\nO. Lipa - P. Brest 340:377",
        BY_TABLE + "1,1,Lena Jasen,Mira Vrba,350,410\n1,2,BREST,lipa,377,340",
        BY_TABLE + "1,2,Pavle Brest,Oto Lipa,377,340\n1,1,Mira Vrba,-,410,350",
        BY_TABLE + "1,,Pavle Brest,Oto Lipa,377,340\n1,1,,,410,350",
    ],
)
def test_names_in_any_order_and_script_find_their_game_and_their_seats(paired, text):
    assert paired("results", paired.file(text)) == {"results": 2}
    assert sorted(standings(paired)) == sorted(ENTERED)


def test_names_need_no_diacritics(run):
    run("new", "Kup", "--rounds", 1)
    run.register(["Đuro Babić", "Željka Šarić"])
    run("pair")
    run("results", run.file("Winner,Score,Loser,Score\nDjuro Babic,400,Zeljka Saric,300"))
    assert standings(run) == [("Đuro Babić", 1, 100), ("Željka Šarić", 0, -100)]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            (FIELD / "results-wrong-names.csv").read_text("utf-8"),
            ["line 2", "Mira Vrba", "Lena Jasen"],
        ),
        (
            BY_TABLE + "1,1,Pavle Brest,Oto Lipa,377,340\n1,2,Mira Vrba,Lena Jasen,410,350",
            ["line 2", "Mira Vrba", "Pavle Brest – Oto Lipa"],
        ),
        ("Mira Vrba - Lena Jasen 410:350\nMira Vrba - Oto Lipa 3:0", ["line 2", "Oto Lipa"]),
        ("Mira Vrba - Lena Jasen 410:350\nEva Bor - Oto Lipa 300:200", ["line 2", "Eva Bor"]),
        ("Round,Winner,Score,Opponent,Score\n1,,410,Lena Jasen,350", ["two names"]),
    ],
)
def test_names_that_do_not_fit_refuse_the_whole_file(paired, text, told):
    error = paired("results", paired.file(text), fails=True)
    assert [words for words in told if words not in error] == []
    assert {row[1:] for row in standings(paired)} == NOTHING


@pytest.mark.parametrize(
    "name", ["games-with-a-sum.csv", "swiss-lined-up.txt", "final-abbreviated.csv"]
)
def test_an_old_tournament_comes_in_and_reads_back_from_its_workbook(run, tmp_path, name):
    run("import", FILES / "scores" / name, "--name", "Kup 1998", "--date", "1998-03-07")
    assert standings(run) == [(name, *figures) for name, figures in SWISS.items()]
    before = run("standings")
    run("export", "tournament", tmp_path / "kup.xlsx")
    assert run("import", tmp_path / "kup.xlsx")["id"] == 2
    assert "Tournament 1 has the same date" in run.warned
    assert (run("standings"), len(run("people"))) == (before, 7)


def test_totals_that_the_games_do_not_give_need_a_word(run):
    path = run.file("Igrač;1;2;Bodovi\nAna Ilić;X;1;2\nOto Lipa;0;X;0,5")
    assert "Oto Lipa, Points: the file has 0.5" in run("import", path, fails=True)
    assert run("tournaments") == []
    run("import", path, "--trust-games")
    assert [row[0] for row in standings(run)] == ["Ana Ilić", "Oto Lipa"]


def test_a_guess_is_shown(run):
    run("import", FIELD / "no-game-1350.tou")
    assert "Lena Jasen has 1350" in run.warned
    run("new", "Kup", "--rounds", 1)
    assert run("register", FIELD / "roster-bye-row.csv")["added"] == [1, 2, 3]
    assert "“Bye” stands for a bye" in run.warned


def names(count):
    letters = str.maketrans("0123456789", "abekmoprtv")
    return [f"Ana B{number:04}".translate(letters) for number in range(count)]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.t", "{} 1500"),
        ("a.tou", "{:20} 2350   0 2350   0"),
        ("games.csv", "1;{0};{0}x;300:200"),
        ("final.csv", "1;{}"),
    ],
)
def test_no_file_brings_more_players_than_the_limit(run, tmp_path, name, line):
    heading = {"games.csv": "Kolo;Prvi;Drugi;Rezultat", "final.csv": "Mesto;Igrač"}.get(name, "")
    lines = [line.format(each) for each in names(2501 if name == "games.csv" else 5002)]
    (path := tmp_path / name).write_text("\n".join([heading, *lines]), encoding="utf-8")
    assert "5000" in run("import", path, fails=True)
    assert run("tournaments") == []


def test_a_second_roster_cannot_pass_the_limit(run, monkeypatch):
    monkeypatch.setattr("referee.exchange.files.MOST_PLAYERS", 6)
    run("new", "Kup", "--rounds", 1)
    run("register", FIELD / "four-players.txt")
    assert "6" in run("register", run.file("Eva Bor\nIvo Dren\nĐuro Grab"), fails=True)
    assert len(run("players")) == 4


def test_another_ending_is_read_if_it_holds_a_table_and_blamed_if_not(run, tmp_path):
    (path := tmp_path / "kup.prn").write_text("1. Ana Ilić\n2. Oto Lipa", encoding="utf-8")
    assert run("import", path)["ids"] == [1]
    path.write_text("Dear colleagues,", encoding="utf-8")
    assert "must end in one of: .t, .tou, .kvt, .csv" in run("import", path, fails=True)
