import datetime
import json

import pytest

from lexicon.alphabet import split
from lexicon.control import Kind
from referee.desk import demo, dictionaries, precedents, rulings
from referee.desk.desk import Desk
from referee.game.game import Offence
from referee.game.timeline import Ruling
from referee.refusal import Code
from tests.support import FakeTime, load_list, new_game, new_tournament, record, refused


def rule(desk, game_id, word, good, **more):
    offence = Offence.BAD_CHALLENGE if good else Offence.BAD_WORD
    return rulings.rule(desk, game_id, Ruling(offence, 1, split(word), **more))


def test_a_ruling_is_undone_with_the_loss_that_it_brought(desk):
    game_id = new_game(desk)
    first = rule(desk, game_id, "kuća", True)
    fatal = rule(desk, game_id, "kućom", False, clock=50)
    rulings.annul(desk, game_id, first.id)
    assert desk.table(game_id).result.winner == 2
    rulings.annul(desk, game_id, fatal.id)
    table = desk.table(game_id)
    assert (table.result, table.game.penalties) == (None, ())


def test_a_withdrawn_word_cannot_come_back_under_a_later_move(desk):
    game_id = new_game(desk)
    record(desk, game_id, "1 play 9E TRAVI")
    ruling = rule(desk, game_id, "travi", False)
    record(desk, game_id, "1 play 9E TRAVA")
    with refused(Code.WORD_REPLACED):
        rulings.annul(desk, game_id, ruling.id)


def test_the_tournament_records_each_version_in_force(desk, tmp_path, time):
    game_id, path = new_game(desk), tmp_path / "klub.txt"
    for words in ("kuća", "kuća\nreka"):
        path.write_text(words, encoding="utf-8")
        load_list(desk, 1, path)
        time.advance(60_000)
        rule(desk, game_id, "kuća", True)
    kinds = [Kind.CLUB, Kind.GOOD, Kind.BUNDLED]
    assert [control.kind for control in dictionaries.chosen(desk, 1)] == kinds
    listed = [(c.version, since.minute) for c, since in dictionaries.in_force(desk, 1) if c.title]
    assert [minute for _, minute in listed] == [1, 2]
    assert listed[0][0] != listed[1][0]
    assert dictionaries.chosen(desk, new_tournament(desk)) == dictionaries.chosen(desk, 1)


def test_precedents_ignore_how_a_digraph_was_split_and_the_demo(desk):
    rule(desk, new_game(desk), "in-jekcija", True)
    demo_id = demo.add(desk, "Demo")
    made_up = rulings.in_tournament(desk, demo_id)[0].ruling.word
    assert [p.good for p in precedents.on_word(desk, 1, split("injekcija"))] == [True]
    assert precedents.on_word(desk, 1, made_up) == []
    assert precedents.on_word(desk, demo_id, made_up) != []


def test_clubs_merge_their_rulings_once_with_conflicts_shown(desk, tmp_path):
    later = FakeTime()
    later.wall += datetime.timedelta(days=1)
    with Desk(tmp_path / "other", later) as other:
        game_id = new_game(other)
        for word, good in (("blog", True), ("kuća", True), ("selfi", False)):
            rule(other, game_id, word, good, note="=1+1")
        (tmp_path / "theirs.json").write_bytes(precedents.export(other))
    game_id = new_game(desk)
    rule(desk, game_id, "blog", False)
    rule(desk, game_id, "kuća", True)
    dictionaries.set_club_word(desk, 1, split("selfi"), True)

    plan = precedents.plan_merge(desk, tmp_path / "theirs.json")
    assert [(c.theirs.word, c.ours is None) for c in plan.conflicts] == [
        ("BLOG", False),
        ("SELFI", True),
    ]
    precedents.merge(desk, 1, plan, follow={"BLOG"})
    assert dictionaries.club_words(desk) == {"BLOG": True, "SELFI": True}
    assert [p.good for p in precedents.on_word(desk, 1, split("blog"))] == [True, False]
    assert precedents.plan_merge(desk, tmp_path / "theirs.json") == precedents.Merge([], 3, [])
    (tmp_path / "ours.json").write_bytes(precedents.export(desk))
    assert precedents.plan_merge(desk, tmp_path / "ours.json") == precedents.Merge([], 2, [])


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ([], Code.WRONG_FILE),
        ({"kind": "kvizovka-rulings", "format": 2}, Code.NEWER_FILE),
        ({"kind": "kvizovka-rulings", "format": 1, "rulings": [{"word": "A"}]}, Code.DAMAGED_FILE),
    ],
)
def test_a_bad_rulings_file_is_refused(desk, tmp_path, content, code):
    (path := tmp_path / "bad.json").write_text(json.dumps(content))
    with refused(code):
        precedents.plan_merge(desk, path)
