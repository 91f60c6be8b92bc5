import shutil

import pytest

from referee.desk.desk import Desk
from tests.desk.machine_club import hasty_desk


@pytest.fixture(scope="session")
def empty_archive(tmp_path_factory):
    """Copying it is much quicker than running the migrations for each test."""
    with Desk(tmp_path_factory.mktemp("empty") / "club") as desk:
        return desk.path


@pytest.fixture
def ours(empty_archive, tmp_path, time):
    with hasty_desk(shutil.copyfile(empty_archive, tmp_path / "ours"), time) as opened:
        yield opened


@pytest.fixture
def theirs(empty_archive, tmp_path, time):
    """Another club's desk."""
    with hasty_desk(shutil.copyfile(empty_archive, tmp_path / "theirs"), time) as opened:
        yield opened
