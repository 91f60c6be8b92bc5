"""Incidents and the check of the results on the command line."""

import pytest

from tests.forms.test_cli_events import Commands
from tests.support import NAMES


@pytest.fixture
def run(tmp_path, capsys):
    run = Commands(tmp_path, capsys)
    run("new", "Kup", "--rounds", 1)
    run.register(NAMES[:4])
    run("pair", "--tables", run.file("1 2\n3 4"))
    return run


def test_incidents_are_noted_listed_decided_and_removed(run):
    assert run("incident", "lateness", "voz", "--player", 4, "--minutes", 5) == {
        "id": 1,
        "step": "Noted: Lateness: –5 min · Ana Ilić · Round 1, table 2",
    }
    assert "Ana Ilić: take 5 minutes off the chess clock." in run.warned
    run("incident", "deduction", "telefon", "--player", 1, "--points", 0.5)
    run("incident", "protest", "sat", "--table", 1)
    assert [(row["number"], row["points"], row["deducted"]) for row in run("standings")][-1] == (
        1,
        -0.5,
        0.5,
    )
    listed = run("incidents", "--decide", 3, "odbijen")
    assert [(row["kind"], row["table"], row["player"], row["decision"]) for row in listed] == [
        ("lateness", 2, 4, ""),
        ("deduction", None, 1, ""),
        ("protest", 1, None, "odbijen"),
    ]
    assert [row["id"] for row in run("incidents", "--remove", 2)] == [1, 3]
    run("undo")
    assert run("incidents") == listed
    for cause, *arguments in (
        ("no incident 9", "incidents", "--remove", 9),
        ("Only a protest", "incidents", "--decide", 1, "odbijen"),
        ("--points", "incident", "warning", "sat", "--player", 1, "--points", 1),
        ("Give the table", "incident", "warning", "sat", "--player", 1, "--round", 1),
        ("Choose the player", "incident", "lateness", "voz", "--minutes", 5),
        ("in halves", "incident", "deduction", "sat", "--player", 1),
    ):
        assert cause in run(*arguments, fails=True)


def test_finish_warns_of_what_the_check_lists_until_it_is_confirmed(run):
    run("results", run.file("round,board,first_score,second_score\n1,1,310,29"))
    assert [(row["concern"], row["table"], row["blocks"]) for row in run("check")] == [
        ("no_result", 2, True),
        ("lopsided", 1, False),
    ]
    run("results", run.file("round,board,first_score,second_score\n1,2,310,290"))
    assert run("finish") == {"locked": True}
    assert "Round 1, table 1" in run.warned and "310 : 29 is lopsided" in run.warned
    assert run("check", "--confirm", 1, 1) == []
