import json
import os
import subprocess
import sys

import pytest

from forms.cli.main import main
from referee.desk.desk import Desk
from tests.support import DATA, ROOT, dump, pdf_text

ROSTER = DATA / "rosters" / "clean.csv"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, fails=False):
        status = main(["--db", str(tmp_path / "club"), *map(str, arguments), "--json"])
        printed = capsys.readouterr()
        assert bool(status) == fails, printed.err
        return printed.err if fails else json.loads(printed.out)

    return run


def results_file(tmp_path, paired):
    lines = ["round,board,first_score,second_score"]
    for board in paired["boards"]:
        lines.append(
            f"{paired['round']},{board['board']},{300 - board['first']},{300 - board['second']}"
        )
    (path := tmp_path / "results.csv").write_text("\n".join(lines))
    return path


def test_a_tournament_from_the_command_line(run, tmp_path):
    run("new", "Kup", "--rounds", 3, "--seed", 1)
    run("register", ROSTER)
    assert run("players")[3] == {"number": 4, "name": "Ana Ilić", "club": None, "rating": None}
    run("bye", 7, 2)
    for round_ in (1, 2, 3):
        paired = run("pair")
        seated = [board[seat] for board in paired["boards"] for seat in ("first", "second")]
        assert paired["round"] == round_
        assert sorted(seated + paired["byes"]) == [n for n in range(1, 8) if (n, round_) != (6, 3)]
        assert round_ != 2 or paired["byes"] == [7]
        assert "still missing" in run("pair", fails=True)
        run("results", results_file(tmp_path, paired))
        if round_ == 2:
            run("withdraw", 6)
    standings = run("standings")
    assert (standings[0]["number"], standings[0]["points"], standings[0]["rank"]) == (1, 3, 1)
    assert sum(row["points"] for row in run("standings", "--round", 1)) == 4
    assert "already paired" in run("pair", fails=True)
    run("export", "standings", tmp_path / "standings.pdf")
    assert "Final standings" in pdf_text(tmp_path / "standings.pdf")


def test_bad_input_names_its_cause_and_changes_nothing(run, tmp_path):
    assert "no tournament yet" in run("players", fails=True)
    run("new", "Kup", "--rounds", 3)
    run("register", ROSTER)
    seated = run("pair")["boards"][0]["first"]
    (tmp_path / "half.csv").write_text("round,board,first_score,second_score\n1,1,3,2\n1,9,3,2\n")
    with Desk(tmp_path / "club") as desk:
        before = dump(desk)
        for arguments, message in [
            (("results", tmp_path / "half.csv"), "half.csv, line 3: Round 1 has no table 9."),
            (("register", tmp_path / "none.csv"), "none.csv: There is no such file."),
            (("register", tmp_path), "cannot be read"),
            (("new", " ", "--rounds", 3), "The name is missing."),
            (("new", "Kup", "--rounds", 0), "Rounds: 0 is not between 1 and 99."),
            (("new", "Kup"), "--rounds"),
            (("bye", 99, 2), "No player has the number 99."),
            (("bye", 1, 4), "Round: 4 is not between 1 and 3."),
            (("bye", seated, 1), "already has a game in round 1"),
            (("standings", "--round", 2), "Round 2 is not paired."),
            (("players", "--tournament", 10**30), "has no tournament"),
            (("import", ROSTER), "No games, crosstable or final table"),
            (("export", "gossip", tmp_path / "a.pdf"), "no report “gossip”"),
            (("export", "standings", tmp_path / "a.doc"), ".pdf, .xlsx"),
            (("export", "standings", tmp_path / "no" / "a.pdf"), "its folder does not exist"),
        ]:
            assert message in run(*arguments, fails=True)
        assert dump(desk) == before


def test_an_imported_event_goes_on_as_a_swiss(run, shared):
    path = shared / "real-24-players.t"
    assert "cannot have fewer" in run("import", path, "--rounds", 5, fails=True)
    first = run("import", path, "--rounds", 24)["id"]
    assert [row["number"] for row in run("standings")[:3]] == [1, 5, 2]
    run("new", "Later", "--rounds", 1)
    paired = run("pair", "--tournament", first)
    assert (paired["round"], len(paired["boards"])) == (24, 12)


def test_it_prints_utf8_on_any_system_and_loads_no_qt(run, tmp_path):
    run("new", "Kup", "--rounds", 3)
    run("register", DATA / "rosters" / "excel-cyrillic.csv")
    done = subprocess.run(
        [
            sys.executable,
            "-X",
            "importtime",
            "-m",
            "forms",
            "--db",
            tmp_path / "club",
            "players",
            "--json",
        ],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout.decode())[0]["name"] == "Ђорђе Чолић"
    assert b"sqlmodel" in done.stderr
    assert not any(
        name in done.stderr for name in (b"PySide6", b"reportlab", b"openpyxl", b"alembic")
    )


def test_undo_and_redo_go_step_by_step_and_are_refused_as_in_the_window(run, tmp_path):
    run("new", "Kup", "--rounds", 1)
    assert "nothing to undo" in run("undo", fails=True)
    run("register", ROSTER)
    paired = run("pair")
    assert "nothing to redo" in run("redo", fails=True)
    run("results", results_file(tmp_path, paired))
    standings = run("standings")
    assert [run("undo")["kind"], run("undo")["step"]] == ["results", "Round 1 paired"]
    assert run("tournaments")[0]["paired"] == 0
    assert [run("redo")["kind"] for _step in range(2)] == ["pair", "results"]
    assert run("standings") == standings
    run("finish")
    refusal = run("undo", fails=True)
    assert "Not undone: Results from" in refusal and "locked" in refusal


def test_an_export_warns_of_letters_that_it_could_not_print(run, tmp_path, capsys):
    run("new", "Kup 李", "--rounds", 1)
    warnings = []
    for name in ("players.pdf", "players.xlsx"):
        file = str(tmp_path / name)
        assert main(["--db", str(tmp_path / "club"), "export", "players", file, "--json"]) == 0
        printed = capsys.readouterr()
        assert json.loads(printed.out) == {"file": file}
        warnings.append(printed.err)
    assert warnings[0].endswith("stands in their place: 李\n") and not warnings[1]
