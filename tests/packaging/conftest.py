import runpy
from types import SimpleNamespace

import pytest

from tests.support import ROOT


@pytest.fixture(scope="session")
def contents():
    return SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "contents.py")))
