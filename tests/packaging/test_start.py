import importlib.util
import re
import tomllib
from contextlib import nullcontext

import pytest

from tests.support import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("KVIZOVKA_ENV", str(tmp_path / "env"))
    spec = importlib.util.spec_from_file_location("start", ROOT / "packaging" / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands = []

    def call(command, **streams):
        module.commands.append(command)
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()
        return 0

    monkeypatch.setattr(module.subprocess, "call", call)
    return module


def test_the_second_run_installs_nothing(start, capsys):
    start.ensure_environment(ROOT / "packaging" / "requirements-dev.txt")
    assert [command[2] for command in start.commands][-3:] == ["venv", "pip", "pip"]
    assert capsys.readouterr().out == ""
    start.commands.clear()
    for pins in ("requirements-dev.txt", "requirements.txt"):
        start.ensure_environment(ROOT / "packaging" / pins)
    assert start.commands == []


def test_a_failed_installation_is_tried_again(start, monkeypatch):
    monkeypatch.setattr(start, "create_environment", lambda: None)
    monkeypatch.setattr(start.subprocess, "call", lambda command, **streams: 1)
    with pytest.raises(SystemExit, match="installation failed"):
        start.ensure_environment(ROOT / "packaging" / "requirements.txt")
    assert not list(start.ENVIRONMENT.glob("*.installed"))


@pytest.mark.parametrize("root", [True, False])
def test_missing_qt_libraries_are_named_or_installed(start, monkeypatch, capsys, root):
    monkeypatch.setattr(start, "loads", lambda name: name != "libEGL.so.1")
    monkeypatch.setattr(start, "is_root", lambda: root)
    monkeypatch.setattr(start.shutil, "which", lambda name: name == "dnf")
    if root:
        start.ensure_libraries(start.QT_LIBRARIES)
    else:
        with pytest.raises(SystemExit, match="sudo dnf install -y libglvnd-egl"):
            start.ensure_libraries(start.QT_LIBRARIES)
    assert start.commands == [["dnf", "install", "-y", "libglvnd-egl"]] * root
    assert "libEGL.so.1" in capsys.readouterr().err


@pytest.mark.parametrize("found", ["google-chrome", None])
def test_the_tests_take_the_browser_that_is_there_or_get_chromium(start, monkeypatch, found):
    monkeypatch.delenv("KVIZOVKA_BROWSER", raising=False)
    monkeypatch.setattr(start, "BROWSER_FILES", ())
    monkeypatch.setattr(start, "is_wine", lambda: False)
    monkeypatch.setattr(start, "is_root", lambda: True)
    monkeypatch.setattr(start.shutil, "which", lambda name: name in (found, "dnf") and name)
    start.ensure_browser()
    assert start.commands == ([] if found else [["dnf", "install", "-y", "chromium"]])


@pytest.mark.parametrize("wine", [True, False])
def test_only_wine_may_go_on_without_a_browser(start, monkeypatch, wine):
    monkeypatch.setattr(start, "find_browser", lambda: None)
    monkeypatch.setattr(start, "is_wine", lambda: wine)
    monkeypatch.setattr(start.shutil, "which", lambda name: None)
    with nullcontext() if wine else pytest.raises(SystemExit, match="install one"):
        start.ensure_browser()
    assert start.commands == []


def test_only_the_window_needs_them(start):
    assert start.opens_window(["--db", "players", "--lang=hr"])
    assert not start.opens_window(["--db", "a", "players"])
    assert start.opens_window(["Klub č Ж/Kup.KVT", "--lang", "hr", "game.kvz"])
    assert not start.opens_window(["score", "game.kvz"])


@pytest.mark.parametrize(
    "pins", ["requirements.txt", "requirements-dev.txt", "requirements-benchmark.txt"]
)
def test_every_dependency_is_pinned_and_no_host_is_named(pins):
    text = (ROOT / "packaging" / pins).read_text("utf-8")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for dependency in project["dependencies"]:
        assert re.search(rf"(?im)^{re.match(r'[^<>=]+', dependency)[0]}==", text)
    assert "://" not in text
