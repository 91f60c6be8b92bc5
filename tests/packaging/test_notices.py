import re
import sqlite3
import subprocess
import sys
from importlib.metadata import metadata

import pytest
from hatchling.builders.wheel import WheelBuilder

from forms import __version__
from forms.notices import LIBRARIES, notices
from tests.support import ROOT


def pins(name):
    return set((ROOT / "packaging" / name).read_text().splitlines())


PINNED = sorted({line.partition("==")[0] for line in pins("requirements.txt")})


@pytest.mark.parametrize("name", PINNED)
def test_each_pinned_library_has_a_notice_in_its_own_words(name):
    if name == "jeepney" and sys.platform in ("win32", "darwin"):
        pytest.skip("it is installed only where there is D-Bus")
    stated = metadata(name)
    # wakepy gives its licence's whole text, under the name.
    licence = stated.get("License-Expression") or stated.get("License", "").partition("\n")[0]
    # segno names its licence only among its classifiers.
    classified = (each for each in stated.get_all("Classifier", []) if each.startswith("License"))
    licence = licence or next(classified).rpartition(" :: ")[2]
    assert f"{stated['Name']}: {licence}" in notices().splitlines()


def test_no_notice_outlives_its_library():
    assert sorted(name.lower().replace("_", "-") for name in LIBRARIES) == PINNED


def test_the_build_uses_the_same_pins_and_names_no_host():
    assert pins("requirements.txt") < pins("requirements-build.txt")
    assert all(re.fullmatch(r"[\w-]+==[\w.]+( ;.*)?", p) for p in pins("requirements-build.txt"))


def test_the_dictionary_and_the_parts_inside_libraries_are_credited():
    text = notices()
    for credit in ("apertium-hbs-eng", "Aleš Horvat", "Goran Rakic", "Mirko Kos", "PDFium"):
        assert credit in text
    assert "#" not in text and "`" not in text


def test_only_the_frozen_build_names_python_and_sqlite(monkeypatch):
    sqlite = f"SQLite {sqlite3.sqlite_version}"
    assert sqlite not in notices()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert sqlite in notices() and "Python 3." in notices() and "numpy" not in notices()


def test_the_wheel_and_the_about_box_agree_with_the_dictionarys_licence():
    project = WheelBuilder(str(ROOT)).metadata
    assert project.version == __version__
    assert project.core.license_expression == "GPL-3.0-only"
    assert "(GPL-3.0-only)" in notices()
    assert (ROOT / "LICENSE").read_bytes() == (ROOT / "lexicon/data/GPL-3.txt").read_bytes()


def test_the_notices_need_no_qt():
    script = "import sys; sys.modules['PySide6'] = None; import forms.notices as n; n.notices()"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
