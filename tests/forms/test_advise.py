"""`kvizovka dictionary` and `kvizovka advise`."""

import io
import json

import pytest

from forms.cli.main import main


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, fails=False, plain=False):
        flags = [] if plain else ["--json"]
        status = main(["--db", str(tmp_path / "club"), *map(str, arguments), *flags])
        printed = capsys.readouterr()
        assert bool(status) == fails, printed.err
        return printed.err if fails else printed.out if plain else json.loads(printed.out)

    run("new", "Kup", "--rounds", 3)
    return run


@pytest.fixture
def load(run, tmp_path):
    def load(name, text, *flags, **how):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return run("dictionary", tmp_path / name, *flags, **how)

    return load


def verdicts(run, words):
    return [each["verdict"] for each in run("advise", *words.split())]


def test_the_shared_headwords(run, shared):
    path = shared / "field" / "headwords.txt"
    assert run("dictionary", path, "--kind", "headwords", "--complete")["skipped"] == 0
    good = run("advise", "KUĆA", "KUĆE", "LEPO", "GLEDATI", "RATAFIJA", "RATAFIJE")
    assert {(each["verdict"], each["source"]) for each in good} == {("playable", "headwords")}
    assert [each["headword"] for each in good] == [
        "kuća",
        "kuća",
        "lep",
        "gledati",
        "ratafija",
        "ratafija",
    ]
    assert all(f"– {each['meaning']}\n" in path.read_text("utf-8") for each in good)
    assert verdicts(run, "KUĆOM SMEJATI BEOGRAD TRAVA") == ["not_playable"] * 4


def test_advice_has_all_of_a_verdicts_keys_and_more(run, load):
    loaded = load("naš.txt", "brundèla ž. – piće\npo danu – tako\n", "--kind", "headwords")
    assert (loaded["words"], loaded["skipped"]) == (1, 1)
    words = ("brundele", "trava", "šmrugovi", "dve reči", "wow", "")
    found = run("advise", *words)
    for advised, judged in zip(found, run("judge", *words), strict=True):
        assert advised.keys() >= judged.keys() | {"source", "headword", "meaning"}
    assert [(e["verdict"], e["source"], e["headword"], e["meaning"]) for e in found[:5]] == [
        ("playable", "naš", "brundela", "piće"),
        ("playable", "Bundled dictionary, Serbian and Croatian", "trava", None),
        ("unsure", None, "šmrug", None),
        ("not_playable", None, None, None),
        ("not_playable", None, None, None),
    ]
    assert "by rule" in found[0]["reason"]


def test_each_list_goes_on_top(run, load):
    load("forms.txt", "kuća\nkuće\nkućom\ntrava\n", "--kind", "spelling", "--complete")
    assert verdicts(run, "kuće kućom voda trava") == ["playable", *["not_playable"] * 2, "playable"]
    load("banned.txt", "trava\nkuće\n", "--kind", "banned")
    load("good.txt", "kućom\nkuće\n", "--kind", "good")
    assert verdicts(run, "kuće kućom voda trava") == [*["playable"] * 2, *["not_playable"] * 2]


def test_words_are_piped_and_an_unsure_one_gets_help_with_the_book(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("кућа\r\nbrundele\r\n".encode())))
    lines = run("advise", "-", plain=True).splitlines()
    assert lines[0].startswith("кућа: playable")
    assert lines[2] == "  BRUNDELE: look for BRUNDELA; good if it is a common noun"


def test_a_refused_file_is_named_and_changes_nothing(run, load):
    assert "brojevi.txt" in load(
        "brojevi.txt", "1\n2\n", "--kind", "good", "--complete", fails=True
    )
    assert verdicts(run, "trava") == ["playable"]
