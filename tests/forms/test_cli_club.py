"""The commands on the club's past."""

import json
import shutil

import pytest

from forms.cli.main import main
from referee.desk import importing
from referee.desk.desk import Desk
from tests.desk.old_club import ANA, BORIS, DJURO, IVA
from tests.support import dump

GAMES = f"Round;First;Second;Result\n1;{ANA};{BORIS};300:250"
WINS = f"Round;First;Second;Result\n1;{ANA};{BORIS};1:0\n1;{IVA};{DJURO};½:½"
PLACES = f"Place;Name;Club\n1;{BORIS};Bor\n2;Ана Илић;Niš\n3-4;{IVA};Niš\n3-4;{DJURO};Bor"

NEVER = {"pair", "bye 1 2", "seed", "split --by even", "qualify", "postpone 1 1"}
OF_ROUNDS = {"unpair", "standings --teams", "standings --round 1", "settle 4 3 --reason lot"}
OF_ROUNDS |= {"results @r.csv", "record 1 1 @a.kvz", "record 1 1 @a.gcg"}
OTHERS = {"players", "withdraw 1", "finish", "standings", "standings --final", "apart 1 2"}
OTHERS |= {"status 1 out-of-competition", "new F --rounds 1 --from 1 --top 2", "ratings"}
OTHERS |= {"export tournament @a.t", "export tournament @a.kvt", "site @site"}


class Terminal:
    """`said` is what the last command wrote to standard error."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys, self.said = folder, capsys, ""

    def status(self, *arguments, db="club"):
        status = main(["--db", str(self.folder / db), *map(str, arguments)])
        self.printed, self.said = self.capsys.readouterr()
        return status

    def __call__(self, *arguments, db="club"):
        assert self.status(*arguments, "--json", db=db) == 0, self.said
        return json.loads(self.printed)

    def refusal(self, *arguments):
        with Desk(self.folder / "club") as desk:
            before = dump(desk)
            assert self.status(*arguments) == 1
            assert dump(desk) == before
        return self.said

    def file(self, name, text):
        (path := self.folder / name).write_text(text, "utf-8")
        return path


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(Desk, "back_up", lambda desk, occasion: None)
    return Terminal(tmp_path, capsys)


def test_old_tables_come_in_together_and_give_a_register_and_ratings(run):
    files = (
        run.file("b.csv", f"Kup 1.5.2002.\n{PLACES}"),
        run.file("a.csv", f"Liga 1.5.2001.\n{GAMES}"),
    )
    assert run("import", *files) == {"id": 1, "ids": [2, 1]}
    assert [(row["rank"], row["name"]) for row in run("standings", "--tournament", 2)] == [
        (1, BORIS),
        (2, ANA),
        (3, IVA),
        (3, DJURO),
    ]
    assert run("people")[1:3] == [
        {"id": 2, "name": BORIS, "club": "Bor", "tournaments": 2},
        {"id": 1, "name": ANA, "club": "Niš", "tournaments": 2},
    ]
    first = {"id": 1, "name": ANA, "club": "Niš", "rating": 1620, "change": 20, "games": 1}
    assert run("ratings")[0] == first
    assert run("ratings", "--since", "2001-05-02")[0] == first | {"change": 0}
    assert run("ratings", "--date", "30.4.2001") == []
    assert "1 Ana Ilić Niš 1620 +20 1" in (run.status("ratings") or " ".join(run.printed.split()))
    run("import", files[1])
    assert "Tournament 1 has the same date" in run.said


def test_a_name_and_a_date_are_given(run):
    run("import", run.file("a.csv", GAMES), "--name", "Prvenstvo", "--date", "1.5.1999")
    assert (run.said, run("tournaments")[0]["name"]) == ("", "Prvenstvo")
    assert [len(run("ratings", "--date", day)) for day in ("1998", "1999")] == [0, 2]


def test_wrong_totals_stop_an_import_until_the_games_are_trusted(run):
    path = run.file("a.csv", f"No;Name;R1;Points\n1;{ANA};+2;1\n2;{BORIS};-1;1")
    assert BORIS in run.refusal("import", path)
    run("import", path, "--trust-games")
    assert BORIS in run.said
    assert [row["points"] for row in run("standings")] == [1, 0]


def test_an_import_that_is_refused_brings_nothing(run):
    good, kvt = run.file("a.csv", GAMES), run.file("a.kvt", "")
    for arguments, words in [
        ((good, run.file("b.csv", "nothing")), "b.csv"),
        ((good, good, "--name", "Kup"), "--name"),
        ((good, "--name", " "), "The name is missing"),
        ((good, "--date", "soon"), "soon"),
        ((good, "--update"), "--update"),
        ((good, kvt), "a.kvt"),
        ((kvt, "--date", "2001"), "--date"),
        ((run.file("c.csv", PLACES), "--rounds", 5), "Only the final places"),
    ]:
        assert words in run.refusal("import", *arguments)


def test_an_interrupted_import_leaves_whole_tournaments(run, monkeypatch):
    store_rounds = importing._store_rounds

    def interrupted(desk, action, own, played):
        store_rounds(desk, action, own, played)
        if own == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(importing, "_store_rounds", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run("import", run.file("a.csv", GAMES), run.file("b.csv", WINS))
    assert (len(run("tournaments")), len(run("people"))) == (1, 2)


def test_a_corrected_file_is_refused_until_it_is_to_update(run):
    def leader():
        return run("standings")[0]["name"]

    run("import", run.file("a.csv", GAMES), db="theirs")
    run("export", "tournament", kvt := run.folder / "kup.kvt", db="theirs")
    assert run("import", kvt, "--match-players") == {"id": 1, "ids": [1]}
    assert (run("import", kvt)["id"], run.said.count("already in the archive")) == (1, 1)
    run("results", run.file("r.csv", "round,board,first_score,second_score\n1,1,2,3"), db="theirs")
    run("export", "tournament", kvt, db="theirs")
    said = run.refusal("import", kvt)
    assert "300 : 250 → 2 : 3" in said and "--update" in said
    assert (run("import", kvt, "--update"), leader()) == ({"id": 1, "ids": [1]}, BORIS)
    assert (run("undo")["kind"], leader()) == ("update", ANA)
    assert (run("redo")["kind"], leader()) == ("update", BORIS)


def test_a_doubt_is_a_warning_and_a_merge_settles_it(run):
    run("import", run.file("a.csv", GAMES))
    run("import", run.file("b.csv", GAMES.replace(ANA, "Ana Ilč")))
    assert f"Ana Ilč is new to the register, which also has {ANA}" in run.said
    assert "both" in run.refusal("people", "--merge", 1, 2).lower()
    assert "9" in run.refusal("people", "--merge", 1, 9)
    merged = run("people", "--merge", 3, 1)
    assert [(each["name"], each["tournaments"]) for each in merged] == [(BORIS, 2), (ANA, 2)]
    assert (run("undo")["kind"], len(run("people"))) == ("merge_players", 3)


def test_a_field_is_seeded_and_the_site_is_written(run):
    run("import", run.file("a.csv", GAMES))
    run("new", "Kup", "--rounds", 1)
    run("register", run.file("b.csv", f"Name\n{BORIS}\n{IVA}\nIlic Ana"))
    assert [(row["number"], row["rating"]) for row in run("seed")] == [
        (1, 1580),
        (2, None),
        (3, 1620),
    ]
    index = run.folder / "site" / "index.html"
    assert run("site", index.parent) == {"file": str(index)}
    assert ANA in index.read_text("utf-8")
    assert "a.csv" in run.refusal("site", run.folder / "a.csv")


def test_released_short_options_still_work(run):
    path = run.file("a.csv", GAMES)
    short = ("--d", run.folder / "other", "--t", 1, "--r", 3, "--m", "--l", "en", "--j")
    assert run.status("import", path, *short) == 0
    assert (len(run("tournaments", db="other")), run("tournaments")) == (1, [])


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        (WINS, {"standings --teams", "record 1 1 @a.gcg"}),
        (PLACES, OF_ROUNDS),
    ],
    ids=["wins", "places"],
)
def test_each_command_works_or_refuses_where_scores_or_games_are_not_known(run, text, refused):
    run("import", run.file("a.csv", text), db="first")
    run.file("r.csv", "round,board,first_score,second_score\n1,1,2,3")
    for command in sorted(NEVER | OF_ROUNDS | OTHERS):
        shutil.copyfile(run.folder / "first", run.folder / "club")
        words = [run.folder / w[1:] if w.startswith("@") else w for w in command.split()]
        assert run.status(*words) == (command in NEVER | refused), (command, run.said)
        if text == PLACES and command in (NEVER | refused) - {"qualify"}:
            assert "Only the final places" in run.said, command


def test_a_stage_takes_the_best_of_a_final_table(run):
    run("import", run.file("a.csv", f"Place;Name\n3;{BORIS}\n2;{ANA}\n1;{IVA}"))
    run("new", "Final", "--rounds", 1, "--from", 1, "--top", 2)
    assert [row["name"] for row in run("players")] == [IVA, ANA]
