import gzip
import json

import pytest

from referee.archive.archive import FORMAT
from referee.archive.schema import METADATA
from referee.desk import dictionaries, history, results, tournaments, transfer
from referee.desk.desk import Desk
from referee.exchange.records import read_rule_set
from referee.exchange.rulings_file import read_rulings
from referee.game.record import read_record
from referee.game.result import Result
from referee.game.rules import Edges
from reports.language.log_text import describe
from tests.archive.fixture import FOLDER, contents
from tests.support import new_tournament, sql


@pytest.fixture
def opened(tmp_path, request):
    (path := tmp_path / "old").write_bytes(
        gzip.decompress((FOLDER / f"{request.param}.kvizovka.gz").read_bytes())
    )
    with Desk(path) as desk:
        yield desk, json.loads((FOLDER / f"{request.param}.json").read_bytes())


@pytest.mark.parametrize("opened", range(1, FORMAT + 1), indirect=True)
def test_an_archive_of_each_format_opens_whole(opened):
    desk, expected = opened
    found = contents(desk)
    for key, value in expected.items():
        if not key.startswith("tournament"):
            assert found[key] == value
            continue
        # Its game records, as they were written then, are fixtures of their own format.
        assert list(map(read_record, found[key]["games"])) == list(
            map(read_record, value.pop("games"))
        )
        assert {part: found[key][part] for part in value} == value
    assert found["tournament 2"]["advice"][0] == [["good", "playable", [""]]]
    dictionaries.check_lists(desk)
    assert all(describe(entry, desk.event_of(2)) for entry in history.log(desk, 2))
    results.enter(desk, desk.tournament(2).open_games[0].game_id, Result(2, 1))


@pytest.mark.parametrize("opened", [FORMAT], indirect=True)
def test_todays_fixture_has_a_row_in_every_table(opened):
    for name in METADATA.tables:
        assert sql(opened[0], f'SELECT 1 FROM "{name}"'), name


def test_a_tournament_file_of_format_1_comes_in_whole(desk, tmp_path):
    (path := tmp_path / "old.kvt").write_bytes(gzip.decompress((FOLDER / "1.kvt.gz").read_bytes()))
    transfer.receive(desk, path, {})
    found = contents(desk)["tournament 1"]
    expected = json.loads((FOLDER / "1.json").read_bytes())["tournament 2"]
    assert list(map(read_record, found["games"])) == list(map(read_record, expected.pop("games")))
    assert found["log"] == ["import", *expected.pop("log")]
    # A third club's rulings are the club's, and no part of the tournament.
    assert (found["precedents"], expected.pop("precedents")) == ([], ["Rijeka"])
    assert {part: found[part] for part in expected} == expected


@pytest.mark.parametrize("number", range(5, FORMAT + 1))
def test_an_event_of_a_later_format_comes_in_whole(desk, tmp_path, number):
    path = tmp_path / "old.kvt"
    path.write_bytes(gzip.decompress((FOLDER / f"{number}.kvt.gz").read_bytes()))
    transfer.receive(desk, path, {})
    found, expected = contents(desk), json.loads((FOLDER / f"{number}.json").read_bytes())
    for here, there in ((1, 5), (2, 6), (3, 7)):
        for part in ("state", "players", "standings", "byes", "dates", "days", "games"):
            assert found[f"tournament {here}"][part] == expected[f"tournament {there}"][part]
        for part in {"incidents", "doubtful", "the day"} & expected[f"tournament {there}"].keys():
            assert found[f"tournament {here}"][part] == expected[f"tournament {there}"][part]
    assert [source.group_id for source in desk.tournament(3).sources] == [1, 2]


@pytest.mark.parametrize("opened", [1], indirect=True)
def test_each_released_tournament_becomes_an_event_of_one_group_with_its_id(opened):
    desk, _expected = opened
    listed = tournaments.listing(desk)
    assert all(each.id == each.event_id and desk.event_of(each.id).plain for each in listed)
    assert sql(desk, "SELECT id FROM tournament") == [(1,), (2,)]
    trio = desk.tournament(4).pairings[0]
    assert trio.seats == desk.table(trio.game_id).players == (1, 2, 3)
    assert new_tournament(desk) == 5
    desk.archive.check()


def test_a_rule_set_and_rulings_of_format_1_are_read():
    rules = read_rule_set(FOLDER / "1.kvr")
    assert (rules.ladder, rules.minutes, rules.values["Ž"], rules.edges) == (
        (2, 5),
        30,
        7,
        Edges.TOP_AND_BOTTOM,
    )
    assert (rules.size, rules.start, sum(rules.counts.values())) == (17, (8, 8), 228)
    *others, ruling = read_rulings(FOLDER / "1.rulings.json")
    assert [(each.word, each.good) for each in others[:2]] == [
        ("ZEČIĆ", True),
        ("NEUROTIČAN", False),
    ]
    assert (ruling.word, ruling.good, ruling.time.isoformat()) == (
        "TRAVI",
        False,
        "2026-03-14T09:00:00+00:00",
    )
