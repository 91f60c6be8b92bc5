"""Archives that format 1 left damaged. The fixtures were made by that release's own undo."""

import gzip
import sqlite3
from contextlib import closing

import pytest

from referee.desk import history, results, transfer
from referee.desk.desk import Desk
from referee.game.result import Outcome, Result
from referee.refusal import Code
from tests.archive.disks import write_protect
from tests.archive.fixture import FOLDER
from tests.support import refused, sql


def unpacked(folder, name):
    (path := folder / name).write_bytes(gzip.decompress((FOLDER / f"{name}.gz").read_bytes()))
    return path


@pytest.fixture
def old(tmp_path):
    with Desk(unpacked(tmp_path, "1.damaged-by-undo.kvizovka")) as desk:
        yield desk


def test_five_moves_in_a_game_of_two_open_again_and_travel(old, desk, tmp_path):
    game = old.table(1).game
    assert (len(game.turns), game.rules.moves, old.tournament(1).rules.moves) == (5, 3, 2)
    (path := tmp_path / "sent.kvt").write_bytes(transfer.pack(old, 1))
    transfer.receive(desk, path, {})
    assert desk.table(1).game == game


def test_a_score_that_an_undo_changed_is_as_it_was_played(old):
    assert old.table(2).game.totals == (24, 0)


def test_words_scored_by_an_undone_rescore_are_scored_anew(old):
    assert old.table(3).game.totals == (7, 4)
    assert sql(old, "SELECT points FROM play WHERE game_id = 3 ORDER BY position") == [(7,), (4,)]


def test_only_a_loss_with_no_moves_loses_its_zeros(old):
    assert [pairing.result for pairing in old.tournament(4).pairings] == [
        Result(None, None, Outcome.FIRST_TIME),
        Result(0, 0, Outcome.SECOND_TIME),
        Result(0, 0),
        Result(None, None, Outcome.SECOND_RESIGNED),
    ]


@pytest.mark.parametrize(
    ("name", "game_id"), [("1.damaged-by-undo.kvt", 1), ("1.damaged-rack.kvt", 8)]
)
def test_a_tournament_file_sent_while_damaged_comes_in(old, desk, tmp_path, name, game_id):
    transfer.receive(desk, unpacked(tmp_path, name), {})
    arrived, mended = desk.table(1).game, old.table(game_id).game
    assert (arrived.totals, len(arrived.turns)) == (mended.totals, len(mended.turns))
    assert arrived.totals[0] > 0


def test_steps_from_before_the_upgrade_are_final(old):
    assert history.next_undo(old, 4) is None
    with refused(Code.STEP_IS_FINAL):
        history.undo(old, history.log(old, 4)[0].id)


@pytest.mark.parametrize("alone", [False, True])
def test_an_old_archive_that_is_read_only_opens_for_reading(tmp_path, monkeypatch, alone):
    path = unpacked(tmp_path, "1.damaged-by-undo.kvizovka")
    before = path.read_bytes()
    write_protect(monkeypatch, tmp_path)
    with Desk(path, alone=alone) as desk:
        assert len(desk.table(1).game.turns) == 5
        with refused(Code.ARCHIVE_READ_ONLY):
            results.enter(desk, 1, Result(2, 1))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    "spoiling",
    [
        "CREATE TRIGGER loop AFTER UPDATE ON result BEGIN SELECT 1; END",
        "UPDATE alembic_version SET version_num = 'x'",
        "DELETE FROM alembic_version",
        "DROP TABLE move",
    ],
)
def test_a_spoiled_old_file_is_refused_before_it_is_upgraded(desk, tmp_path, spoiling):
    path = unpacked(tmp_path, "1.damaged-by-undo.kvt")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(spoiling)
    with refused(Code.WRONG_FILE):
        transfer.inspect(desk, path)
