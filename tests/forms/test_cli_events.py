"""Events, leagues, draws by hand and teams on the command line, and a system that is added."""

import json
import random

import pytest

from forms.cli.main import main
from referee.tournament import systems
from reports.language import terms
from tests.forms.test_cli import results_file
from tests.support import NAMES, pdf_text


class Commands:
    def __init__(self, folder, capsys):
        self.folder, self._capsys, self.warned = folder, capsys, ""

    def __call__(self, *arguments, fails=False):
        status = main(["--db", str(self.folder / "club"), *map(str, arguments), "--json"])
        printed = self._capsys.readouterr()
        assert status == int(fails), printed.err
        self.warned = printed.err
        return printed.err if fails else json.loads(printed.out)

    def file(self, text):
        (path := self.folder / "file.csv").write_text(text, encoding="utf-8")
        return path

    def register(self, names):
        self(
            "register",
            self.file(
                "\n".join(["name;club", *(f"{n};Klub {i % 2}" for i, n in enumerate(names))])
            ),
        )

    def play(self, tournament_id):
        paired = self("--tournament", tournament_id, "pair")
        self("--tournament", tournament_id, "results", results_file(self.folder, paired))
        return paired


@pytest.fixture
def run(tmp_path, capsys):
    random.seed(1)  # New tournaments draw their lots from this.
    return Commands(tmp_path, capsys)


def boards(paired):
    return [tuple(board.values()) for board in paired["boards"]]


def test_two_groups_into_a_knock_out(run):
    a = run("new", "A", "--rounds", 1, "--event", "Kup")["id"]
    run.register(NAMES[:4])
    b = run("new", "B", "--system", "round-robin", "--with", a)["id"]
    assert "both A and B" in run("register", run.file(NAMES[0]), fails=True)
    run.register(NAMES[4:])
    assert "(4)" in run("new", "F", "--system", "knock-out", "--from", a, "--top", 5, fails=True)
    cup = run(
        "new", "F", "--system", "knock-out", "--games", 2, "--from", a, "--from", b, "--top", 2
    )
    assert "A is not over" in run("pair", fails=True)
    assert [board[0] for each in (b, a, b, b) for board in boards(run.play(each))] == [
        3,
        1,
        2,
        3,
        3,
    ]
    assert [boards(run.play(cup["id"])) for _ in range(4)] == [
        [(1, 1, 4), (2, 2, 3)],
        [(1, 4, 1), (2, 3, 2)],
        [(1, 1, 2)],
        [(1, 2, 1)],
    ]
    run("pair", fails=True)
    left = [row["rank"] for each in (a, b) for row in run("--tournament", each, "standings")[2:]]
    assert left == [3, 3, 3]
    assert [row["rank"] for row in run("standings", "--final")] == [1, 2, 3, 3, 5, 5, 5]
    assert [(t["name"], t["event"]) for t in run("tournaments")] == [("F", 1), ("B", 1), ("A", 1)]
    run("--tournament", b, "results", run.file("1,3,0,900"))
    assert "other players to F" in run.warned
    run("export", "tournament", path := run.folder / "kup.kvt")
    assert main(["--db", str(run.folder / "other"), "import", str(path)]) == 0


def test_a_group_that_is_split_again_takes_names_that_are_free(run):
    run("new", "Kup", "--rounds", 1)
    run.register([f"Ana Prva{letter}" for letter in "abcdefgh"])
    run("split", "--by", "even")
    run("--tournament", 2, "split", "--by", "even")
    assert sorted(each["name"] for each in run("tournaments")) == ["Group A", "Group B", "Group C"]


def test_undo_takes_back_the_named_groups_own_step(run):
    run("new", "Kup", "--rounds", 2)
    run.register(NAMES)
    assert run("split", "--by", "even")["ids"] == [1, 2]
    for each in (1, 2):
        run("--tournament", each, "pair")
    assert run("--tournament", 1, "undo")["step"] == "Group A · Round 1 paired"
    assert [t["paired"] for t in run("tournaments")] == [1, 0]
    run("--tournament", 1, "redo")
    assert [t["paired"] for t in run("tournaments")] == [1, 1]


def test_undo_takes_back_a_split_and_redo_makes_it_again(run):
    run("new", "Kup", "--rounds", 2)
    run.register(NAMES)
    assert "categories" in run("split", "--by", "category", fails=True)
    run("split", "--by", "even")
    assert (run("undo")["kind"], len(run("tournaments"))) == ("split", 1)
    assert (run("redo")["kind"], len(run("tournaments"))) == ("split", 2)


def test_options_can_be_shortened_as_in_the_first_release(run):
    other = run.folder / "other"
    for short in ("--f", "--fi"):
        run("new", "Kup", "--r", 1, short, "rating", "--t", 1, "--to", 1)
        run.register(NAMES[: 2 if short == "--f" else 4])
    assert len(run("pair", "--t", 1)["boards"]) == 1
    assert len(run("standings", "--t", 1)) == 2
    assert run("new", "Kup", "--r", 1, "--d", other)["id"] == 1 and other.exists()


def test_a_draw_that_gives_away_points_is_warned_of_or_refused(run):
    run("new", "Kup", "--rounds", 3)
    run.register(NAMES[:4])
    assert "no game" in run("pair", "--tables", run.file("1\n2\n3\n4"), fails=True)
    assert run("pair", "--tables", run.file("1\n2"))["byes"] == [1, 2]
    assert run.warned.count("is one of several who have the bye") == 2
    assert "together" in run("standings", "--final", "--round", 1, fails=True)


def test_a_league_takes_round_three_before_round_two(run):
    run("new", "Liga", "--system", "league", "--date", "1. 2. 2026.", "--every", 7)
    run.register(NAMES[:5])
    paired = run("pair")
    assert [each["round"] for each in paired["rounds"]] == [1, 2, 3, 4, 5]
    assert paired["rounds"][0] == {key: paired[key] for key in ("round", "boards", "byes")}
    run("results", run.file("kolo;sto;poeni 1;poeni 2;datum\n3;1;300;200;3. 2. 2026."))
    assert sorted(row["played"] for row in run("standings")) == [0, 0, 0, 1, 1]
    assert run("postpone", 2, 1)["step"] == "Round 2, table 1: Postponed"
    run("export", "fixtures", path := run.folder / "list.pdf")
    assert all(part in pdf_text(path) for part in ("2026-02-03", "2026-03-01", "Postponed"))


def test_a_draw_by_hand_with_the_rest_left_to_the_program(run):
    run("new", "Kup", "--rounds", 3)
    run.register(NAMES)
    run("apart", 1, 2)
    paired = run("pair", "--tables", run.file("Ana Ilić - 7\n2 1\n3"))
    assert boards(paired)[:2] == [(1, 4, 7), (2, 2, 1)] and paired["byes"] == [3]
    assert {*boards(paired)[2][1:]} == {5, 6}
    assert "Table 2: Љиљана Џаковић and Đorđe Čolić must never meet." in run.warned


def test_teams_and_the_referees_last_word(run):
    run("new", "Kup", "--rounds", 1)
    run.register(NAMES[:4])
    run("pair", "--tables", run.file("1 2\n4 3"))
    run("results", run.file("1,1,300,200\n1,2,300,200"))
    assert run("standings", "--teams", "--best", 1) == [
        {"rank": 1, "team": f"Klub {n}", "points": 1, "spread": 100} for n in (0, 1)
    ]
    run("settle", 4, 1, "--by", "lot", "--reason", "a coin")
    run("status", 2, "expelled", "--reason", "left")
    assert [(r["rank"], r["number"]) for r in run("standings")] == [
        (1, 4),
        (2, 1),
        (3, 3),
        (None, 2),
    ]


def test_a_team_matchs_prize_list_begins_with_the_teams(run):
    run("new", "Susret", "--system", "team-match")
    run.register(NAMES[:2])
    run.play(1)
    run("export", "prizes", path := run.folder / "prizes.pdf")
    assert pdf_text(path).index("Who counts") < pdf_text(path).index("Overall")


def test_a_new_pairing_system_is_one_class_and_its_words(run, monkeypatch, sit_down):
    monkeypatch.setitem(systems.SYSTEMS, "gauntlet", None)
    monkeypatch.setitem(terms.SYSTEMS, "gauntlet", "Gauntlet")

    class Gauntlet(systems.Scheduled):
        key = "gauntlet"

        def rounds(self, tournament):
            return len(tournament.entrants) - 1

        def due(self, tournament, round_):
            champion, *others = tournament.by_number
            return [[champion, n] if n == others[round_ - 1] else [n] for n in others]

    run("new", "Kup", "--system", "gauntlet")
    run.register(NAMES[:3])
    assert [boards(run.play(1)) for _ in range(2)] == [[(1, 1, 2)], [(1, 1, 3)]]
    run("export", "final", path := run.folder / "report.pdf")
    assert "Gauntlet" in pdf_text(path)
    referee = sit_down()
    referee.click(referee.page.first_new)
    referee.type("Kup")
    referee.dialog.fields.choose("gauntlet")
    referee.click(referee.dialog.confirm)
    assert isinstance(referee.desk.tournament(1).system, Gauntlet)
