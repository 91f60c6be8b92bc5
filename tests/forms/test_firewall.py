"""Windows' question is explained once for each program file. Only loopback is listened on."""

import pytest

from forms.cli import serve
from forms.cli.main import main
from forms.web import firewall
from tests.forms.window_phones import turn_on
from tests.support import new_game


@pytest.fixture
def windows(monkeypatch, tmp_path):
    """Loopback passes for a hall's network. Call it to move the program."""
    monkeypatch.setattr(firewall, "ASKS", True)
    assert not firewall.will_ask("127.0.0.1")
    monkeypatch.setattr(firewall, "is_loopback", lambda host: False)
    monkeypatch.setattr(firewall, "_notes", lambda: tmp_path / "cache" / "firewall.txt")
    return lambda folder: monkeypatch.setattr("sys._base_executable", str(tmp_path / folder))


def test_it_is_explained_before_the_first_listening_and_after_a_move(windows, sit_down, desk):
    new_game(desk)
    turn_on(referee := sit_down())
    assert "private and public" in referee.reads() and not referee.context.phones.server
    referee.click(referee.dialog.buttons[-1])
    assert referee.context.phones.server

    (referee := sit_down()).context.phones.resume()
    assert referee.context.phones.server and referee.dialog is None

    windows("Klub č Ж")
    for answer in (0, 1):
        (referee := sit_down()).context.phones.resume()
        referee.settle()
        assert "firewall" in referee.reads() and not referee.context.phones.server
        referee.click(referee.dialog.buttons[answer])
        assert bool(referee.context.phones.server) == bool(answer)
    assert not firewall.will_ask("127.0.0.1")


def test_serve_says_it_once(windows, desk, monkeypatch, capsys):
    new_game(desk)
    monkeypatch.setattr(serve, "_work", lambda server: None)
    monkeypatch.setattr("signal.signal", lambda *_how: None)
    for lines in (1, 0):
        assert main(["--db", str(desk.path), "serve", "--host", "127.0.0.1", "--port", "0"]) == 0
        said = capsys.readouterr()
        assert said.err.count("firewall") == lines and "firewall" not in said.out
