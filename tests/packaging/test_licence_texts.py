import json
import re
import runpy
import sys
from importlib.metadata import distribution
from types import SimpleNamespace

import pytest

from forms.notices import LIBRARIES, NOT_FROZEN
from tests.support import ROOT

LICENCES = ROOT / "packaging" / "licences"
lists = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "licence_lists.py")))


@pytest.fixture
def texts(contents, monkeypatch):
    monkeypatch.setitem(sys.modules, "contents", contents)
    return SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "licence_texts.py")))


def read(path):
    return path.read_text(encoding="utf-8")


def sboms(name):
    files = distribution(name).files
    return [json.loads(read(f.locate())) for f in files if f.name.endswith(".cyclonedx.json")]


@pytest.mark.parametrize(
    ("file", "names"), [("Rust-crates.txt", lists.RUST), ("Qt.txt", lists.QT)], ids=["Rust", "Qt"]
)
def test_a_list_is_renewed_when_its_pins_change(file, names):
    title = read(LICENCES / file).partition("\n")[0]
    assert re.findall(r"[\w-]+==[\w.]+", title) == lists.pins(names), "run licence_lists.py"


def test_each_crate_in_the_installed_wheels_is_listed_with_its_version():
    headings = re.findall(r"(?m)^=+\n(\S+) (.*)\nLicence", read(LICENCES / "Rust-crates.txt"))
    listed = {(name, each) for name, versions in headings for each in versions.split(", ")}
    inside = {
        (crate["name"], crate["version"])
        for name in LIBRARIES.keys() - NOT_FROZEN
        for sbom in sboms(name)
        for crate in sbom["components"]
        if crate.get("purl", "").startswith("pkg:cargo/") and crate["scope"] != "excluded"
    }
    assert len(inside) > 200 and not inside - listed


def test_each_standard_text_that_is_named_is_there_and_none_is_idle():
    named = {
        name
        for path in LICENCES.glob("*.txt")
        for name in re.findall(r"texts/([\w.-]+\.txt)", read(path))
    }
    assert named == {path.name for path in (LICENCES / "texts").iterdir()}


def test_only_a_text_with_the_standard_words_is_shortened():
    mit = read(LICENCES / "texts" / "MIT.txt").replace("<year> <copyright holders>", "2020 Ana")
    assert lists.shorten(mit) == "MIT License\n\nCopyright (c) 2020 Ana\n\n[texts/MIT.txt]"
    assert "for a fee" in lists.shorten(mit.replace("free of charge", "for a fee"))


def test_a_crate_needs_a_text_for_each_licence_that_binds():
    assert lists.crate_terms("a", "MIT OR Apache-2.0", {}).strip() == "[texts/Apache-2.0.txt]"
    with pytest.raises(SystemExit, match=r"text of a \(Zlib\)"):
        lists.crate_terms("a", "(MIT OR Apache-2.0) AND Zlib", {})


def test_a_packages_texts_stay_in_its_folder(texts, tmp_path):
    # This wheel also has licence files that lie three folders above its code.
    folder = tmp_path / "a" / "b" / "pyglossary"
    texts.gather_package("pyglossary", folder)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [folder / "LICENSE"]


def test_a_build_is_refused_for_just_the_parts_without_a_text(texts, tmp_path):
    covered = [
        "python311.dll",
        "_ssl.pyd",
        "libcrypto-3-x64.dll",
        "ffi-8.dll",
        "ucrtbase.dll",
        "PIL/_imaging.cp311-win_amd64.pyd",
        "PySide6/MSVCP140_1.dll",
        "PySide6/Qt6Core.dll",
        "PySide6/QtPdfWidgets.pyd",
        "PySide6/plugins/imageformats/qjpeg.dll",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "python3.11/lib-dynload/_bz2.cpython-311-x86_64-linux-gnu.so",
        "font_roboto/files/Roboto-Bold.ttf",
    ]
    strange = [
        "tcl86t.dll",
        "numpy/_core.abi3.so",
        "libintl.8.dylib",
        "PySide6/opengl32sw.dll",
        "PySide6/Qt6Quick.dll",
        "PySide6/plugins/imageformats/qwebp.dll",
        "PySide6/Qt/lib/libicuuc.so.78",
        "reportlab/fonts/Vera.ttf",
    ]
    for name in covered + strange:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    modules = ["os.path", "forms.cli", "PIL.Image", "pyimod01_archive", "launch", "babel.core"]
    assert texts.uncovered(tmp_path, modules) == sorted([*strange, "babel"])
