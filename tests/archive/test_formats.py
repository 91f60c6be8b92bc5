import gzip
import json

import pytest

from forms.log_text import describe
from referee.archive.archive import FORMAT
from referee.archive.schema import METADATA
from referee.desk import history, memory, results, tournaments
from referee.desk.desk import Desk
from referee.game.record import read_record
from referee.game.result import Result
from tests.archive.fixture import FOLDER, contents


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
    assert all(describe(entry, tournaments.load(desk, 2)) for entry in history.log(desk, 2))
    results.enter(desk, tournaments.load(desk, 2).open_games[0].game_id, Result(2, 1))


@pytest.mark.parametrize("opened", [FORMAT], indirect=True)
def test_todays_fixture_has_a_row_in_every_table(opened):
    for name in METADATA.tables:
        assert memory.rows(opened[0], f'SELECT 1 FROM "{name}"'), name
