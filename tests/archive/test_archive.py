import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lexicon.alphabet import Script
from referee.actions import ActionKind, Scope
from referee.archive import setting_rows
from referee.archive.archive import FORMAT
from referee.archive.schema import METADATA
from referee.desk import registration
from referee.desk.desk import Desk
from referee.refusal import Code
from referee.tournament.settings import FirstRound, Scoring, Settings, Starts, TieBreak
from tests.support import dump, new_tournament, people, play_round, refused


def test_the_migrations_make_exactly_todays_tables(desk):
    with desk.archive.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, METADATA) == []
        assert context.get_current_revision() == str(FORMAT)


def test_a_copy_taken_while_it_is_open_holds_every_action(desk, tmp_path):
    tournament_id = new_tournament(desk, 5)
    play_round(desk, tournament_id)
    with Desk(shutil.copy(desk.path, tmp_path / "100% č copy")) as copy:
        assert copy.tournament(tournament_id) == desk.tournament(tournament_id)
    assert desk.archive.connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_an_action_that_fails_half_way_leaves_nothing(desk):
    tournament_id = new_tournament(desk, 0)
    before = dump(desk)
    with pytest.raises(ZeroDivisionError), desk.act(ActionKind.REGISTER, Scope()):
        registration.register(desk, tournament_id, people(3))
        raise ZeroDivisionError
    assert dump(desk) == before


@pytest.mark.parametrize("statement", [None, "CREATE TABLE recipes (name)"])
def test_another_kind_of_file_is_left_alone(tmp_path, statement):
    path = tmp_path / "other"
    if statement:
        with closing(sqlite3.connect(path)) as other:
            other.execute(statement)
    else:
        path.write_text("name,club\n" * 50)
    before = path.read_bytes()
    with refused(Code.NOT_AN_ARCHIVE):
        Desk(path)
    assert path.read_bytes() == before


def test_a_newer_archive_is_refused(desk):
    desk.archive.connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    with refused(Code.NEWER_ARCHIVE):
        Desk(desk.path)


def test_a_folder_is_no_archive(tmp_path):
    with refused(Code.ARCHIVE_FAILED):
        Desk(tmp_path)


def test_settings_are_read_back_as_their_own_types():
    settings = Settings(
        "round-robin", None, 3, FirstRound.RATING, Starts.LOT, True, True, Scoring(3, 1)
    )
    settings = replace(settings, tie_breaks=(TieBreak.WINS,), script=Script.CYRILLIC)
    text = setting_rows.settings_text(settings)
    assert setting_rows.read_settings(text) == settings
    found = setting_rows.read_settings(text)
    assert found.system == "round-robin" and found.tie_breaks[0] is TieBreak.WINS
    assert setting_rows.read_settings('{"rounds": 5}') == Settings(rounds=5)
