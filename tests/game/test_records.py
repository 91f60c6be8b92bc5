import json
from dataclasses import replace

import pytest

from forms.cli.main import main
from lexicon.alphabet import LETTERS
from referee.game.game import Game
from referee.game.record import Record, read_record, write_record
from referee.game.result import Outcome, Result
from referee.game.rules import Bonuses, Edges, Ladders, OtherWords, RuleSet, SideContact
from referee.refusal import Code
from tests.support import DATA, refused

GAMES = sorted((DATA / "games").glob("*.kvz"))
BAD_GAMES = sorted((DATA / "bad-games").glob("*.kvz"))


def test_the_samples_are_there():
    assert (len(GAMES), len(BAD_GAMES)) == (23, 20)


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_record_scores_as_expected(path, capsys):
    assert main(["score", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(
        path.with_suffix(".json").read_text("utf-8")
    )


@pytest.mark.parametrize("path", BAD_GAMES, ids=lambda path: path.stem)
def test_a_bad_record_is_refused_at_its_last_line(path, capsys):
    assert main(["score", str(path), "--json"]) == 1
    printed, last = capsys.readouterr(), len(path.read_bytes().splitlines())
    assert json.loads(printed.out)["line"] == last
    assert f"{path.name}, line {last}: " in printed.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_record_as_windows_saves_it(tmp_path, capsys, encoding):
    path = tmp_path / "game.kvz"
    text = "moves : 1\r\n\r\n1\tPLAY  9c računovođa  CLOCK = 33:10 # lepo\r\n2 Pass \r\n"
    path.write_bytes(text.encode(encoding))
    main(["score", str(path), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["totals"], found["clocks"], found["end"]) == ([70, 0], [1990, 2100], "moves")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3 pass", Code.BAD_SEAT),
        ("5 pass", Code.BAD_SEAT),
        ("1 dance", Code.BAD_EVENT),
        ("1 play TRAVA", Code.BAD_EVENT),
        ("1 pass now", Code.BAD_EVENT),
        ("1 challenge maybe", Code.BAD_EVENT),
        ("1 clock", Code.BAD_EVENT),
        ("1 play 99 TRAVA", Code.BAD_SQUARE),
        ("1 play 9E TRA(VA", Code.BAD_WORD),
        ("1 play 9E TR(AV)A", Code.BAD_WORD),
        ("1 play 9E TRAVA clock=1:75", Code.BAD_CLOCK),
        ("1 play 9E TRAVA points=many", Code.NOT_A_NUMBER),
        ("1 play 9E TRAVA colour=red", Code.BAD_OPTION),
        ("1 pass clock=1:00 clock=2:00", Code.BAD_OPTION),
        ("1 sheet TRAVA", Code.POINTS_NEEDED),
        ("1 exchange 0", Code.OUT_OF_RANGE),
        ("Minuts: 30", Code.UNKNOWN_HEADER),
        ("Minutes: 0", Code.OUT_OF_RANGE),
        ("Values: A1 B3", Code.MISSING_VALUES),
        ("Edges: some", Code.BAD_HEADER),
        ("Board: ../..", Code.BAD_HEADER),
        ("Moves: 1\nMoves: 2", Code.REPEATED_HEADER),
        ("1 pass\nMoves: 2", Code.LATE_HEADER),
    ],
)
def test_malformed_lines_are_named(text, code):
    with refused(code, line=text.count("\n") + 2):
        read_record("# remark\n" + text)


def test_a_whole_rule_set_and_a_bare_result_survive_writing():
    rules = replace(
        RuleSet().with_values(dict.fromkeys(LETTERS, 2)),
        layout=("X...2", ".....", "..*..", ".....", "3...4"),
        counts=dict.fromkeys(LETTERS, 3),
        jokers=2,
        rack=7,
        moves=12,
        minutes=20,
        shortest=3,
        edges=Edges.TOP_AND_BOTTOM,
        side_contact=SideContact.ALLOWED,
        bonuses=Bonuses(5, 4, 3, 2),
        leftover_joker=8,
        ladder=(2, 5),
        ladders=Ladders.TWO,
        overdraw=3,
        other_words=OtherWords.GOOD,
    )
    record = Record(Game.replay(rules), {"First": "A: B"}, Result(None, None, Outcome.VOID))
    assert read_record(write_record(record)) == record
