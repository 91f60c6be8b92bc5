import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest
import wakepy

from forms.window.shell.awake import Awake
from tests.support import ROOT


@pytest.fixture(autouse=True)
def no_real_system(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


@pytest.fixture
def awake(no_real_system):
    others = set(threading.enumerate())
    awake = Awake()
    yield awake
    awake.keep(False)
    for thread in set(threading.enumerate()) - others:
        thread.join()


def test_the_screen_is_held_once_however_often_it_is_wanted(qtbot, awake):
    for _round in range(2):
        assert not awake.active
        for _tick in range(3):
            awake.keep(True)
        qtbot.waitUntil(lambda: awake.active)
        assert [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"]
        awake.keep(False)
        awake.keep(False)
        qtbot.waitUntil(lambda: not awake.active)
        assert not wakepy.global_modes() and not awake.failed


def test_a_refusal_is_noted_and_asked_again_only_when_wanted_anew(qtbot, monkeypatch, awake):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    awake.keep(True)
    qtbot.waitUntil(lambda: awake.failed)
    monkeypatch.delenv("WAKEPY_FORCE_FAILURE")
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", lambda _thread: pytest.fail("asked again"))
        awake.keep(True)
    assert not awake.active
    awake.keep(False)
    awake.keep(True)
    qtbot.waitUntil(lambda: awake.active)


def test_a_missing_library_is_a_refusal(qtbot, monkeypatch, awake):
    monkeypatch.setitem(sys.modules, "wakepy", None)
    awake.keep(True)
    qtbot.waitUntil(lambda: awake.failed)


def test_a_slow_system_is_not_waited_for_and_only_the_last_wish_stands(qtbot, monkeypatch, awake):
    answer, steps = threading.Event(), []

    @contextmanager
    def slow(**_options):
        answer.wait(60)
        steps.append("held")
        yield
        steps.append("let go")
        raise OSError

    monkeypatch.setattr(wakepy.keep, "presenting", slow)
    for wanted in (True, False, True):
        awake.keep(wanted)
    assert not steps
    answer.set()
    qtbot.waitUntil(lambda: sorted(steps) == ["held", "held", "let go"] and awake.active)
    awake.keep(False)
    qtbot.waitUntil(lambda: not awake.active)
    assert not awake.failed


def test_the_library_loads_when_first_wanted_and_does_not_prevent_the_exit():
    script = """
import sys, time
from forms.window.shell.awake import Awake
awake = Awake()
awake.keep(False)
assert "wakepy" not in sys.modules
awake.keep(True)
while not (awake.active or awake.failed):
    time.sleep(0.01)
assert awake.active
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, timeout=60)
