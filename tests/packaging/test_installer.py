import importlib
import re
import sys
import zipfile

import pytest

from referee.installation import PORTABLE_MARK
from reports.language import LANGUAGES
from tests.support import ROOT

SCRIPT = (ROOT / "packaging" / "windows" / "kvizovka.nsi").read_text(encoding="utf-8")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    yield importlib.import_module
    for name in ("installer", "pruning", "tools", "contents"):
        sys.modules.pop(name, None)


@pytest.fixture
def installer(script, tmp_path, monkeypatch):
    """It packs a made-up folder, into a dist/ of its own."""
    module = script("installer")
    (dist := tmp_path / "dist" / "kvizovka" / "_internal").mkdir(parents=True)
    for path in (dist / "č Ж.dll", dist.with_name("Kvizovka Referee.exe")):
        path.write_bytes(b"MZ")
    (tmp_path / "icons").mkdir()
    monkeypatch.setattr(module, "BUILD", tmp_path)
    monkeypatch.setattr(module, "DIST", tmp_path / "dist")
    for name in ("INSTALLER", "PORTABLE_ZIP"):
        monkeypatch.setattr(module, name, tmp_path / "dist" / getattr(module, name).name)
    return module


def test_the_installer_has_each_of_its_texts_in_each_language(installer):
    assert set(installer.LANGUAGES) == set(LANGUAGES)
    texts = re.findall(r'(?m)^LangString (\w+) \S+ "(.+)"$', installer.words())
    used = set(re.findall(r"\$\((\w+)\)", SCRIPT))
    assert {name for name, _text in texts} == used
    for name in used:
        latin, cyrillic, _croatian, english = (text for each, text in texts if each == name)
        assert len({latin, cyrillic, english}) == 3


def test_the_portable_zip_has_the_whole_folder_and_its_mark(installer):
    installer.make_portable(installer.DIST / "kvizovka", installer.PORTABLE_ZIP)
    with zipfile.ZipFile(installer.PORTABLE_ZIP) as packed:
        files = {name.removeprefix("Kvizovka Referee/") for name in packed.namelist()}
        note = packed.read(f"Kvizovka Referee/{PORTABLE_MARK}").decode("utf-8-sig")
    assert files == {"Kvizovka Referee.exe", "_internal/", "_internal/č Ж.dll", PORTABLE_MARK}
    assert note.count("Kvizovka Referee.exe") == len(LANGUAGES)
    assert not (installer.DIST / "kvizovka" / PORTABLE_MARK).exists()


def test_a_build_without_nsis_fails_and_leaves_no_older_installer(installer, monkeypatch):
    installer.INSTALLER.write_bytes(b"from an earlier run")
    monkeypatch.setattr(installer.shutil, "which", lambda name, path=None: None)
    with pytest.raises(SystemExit, match=r"NSIS .* is not installed"):
        installer.pack()
    assert not installer.INSTALLER.exists()


def test_a_folder_of_another_system_is_not_packed(installer):
    (installer.DIST / "kvizovka" / "Kvizovka Referee.exe").unlink()
    with pytest.raises(SystemExit, match="no Windows build"):
        installer.pack()


def test_an_installer_that_is_too_large_fails_the_build(installer, monkeypatch):
    monkeypatch.setattr(installer, "LARGEST_INSTALLER", 10)
    monkeypatch.setattr(
        installer, "make_installer", lambda *paths: paths[-1].write_bytes(bytes(10))
    )
    with pytest.raises(SystemExit, match="must be under"):
        installer.pack()


def test_only_what_is_never_loaded_is_left_out(script, contents):
    idle = [
        r"PySide6\opengl32sw.dll",
        r"PySide6\translations\qtbase_de.qm",
        r"PySide6\plugins\imageformats\qtiff.dll",
        "PySide6/Qt/plugins/imageformats/libqwebp.dylib",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "api-ms-win-crt-math-l1-1-0.dll",
        "font_roboto/files/Roboto-BoldItalic.ttf",
    ]
    needed = [
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\imageformats\qjpeg.dll",
        "PySide6/Qt/plugins/iconengines/libqsvgicon.so",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so",
        "VCRUNTIME140.dll",
        "font_roboto/files/Roboto-Bold.ttf",
        *map(str, contents.data()),
    ]
    assert list(filter(script("pruning").is_idle, idle + needed)) == idle
