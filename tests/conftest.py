import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from referee.desk.desk import Desk
from reports.draw.fonts import font_file
from reports.language import set_language
from tests import shortcuts
from tests.support import SHARED, FakeTime
from tests.systems import WINDOWS

if WINDOWS:
    # Without a screen, Qt looks for fonts in this folder only.
    os.environ.setdefault("QT_QPA_FONTDIR", str(font_file("Regular").parent))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def quick_archives():
    with pytest.MonkeyPatch.context() as monkeypatch:
        shortcuts.copy_empty_archives(monkeypatch)
        shortcuts.compile_queries_once(monkeypatch)
        yield


@pytest.fixture(autouse=True)
def english(monkeypatch):
    for module in ("forms.cli.main", "forms.window.shell.lifecycle"):
        monkeypatch.setattr(f"{module}.system_language", lambda: "en")
    set_language("en")


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the outside test data (../shared/data) is not here")
    return SHARED


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def desk(tmp_path, time):
    with Desk(tmp_path / "club.kvizovka", time) as opened:
        yield opened
