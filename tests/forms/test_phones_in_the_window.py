"""The referee's side of the phones, through the real window and a real server."""

import socket
import subprocess
import sys
from concurrent.futures import Future

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from forms.web import networks
from forms.window.shell.lifecycle import Lifecycle
from referee.desk import demo, organising, phones, rounds
from referee.game.result import Result
from tests.forms.referee import Referee
from tests.forms.window_phones import WindowClient, free_port, phone_at, turn_on
from tests.support import ROOT, new_tournament


@pytest.fixture
def referee(desk, sit_down):
    rounds.pair(desk, new_tournament(desk, 6))
    turn_on(seated := sit_down())
    seated.press("Ctrl+2")
    return seated


def test_calls_ring_wait_in_order_and_one_key_opens_the_desk_filled_in(desk, referee, monkeypatch):
    rings = []
    monkeypatch.setattr(QApplication, "beep", lambda: rings.append(True))
    third, first = phone_at(desk, 3), phone_at(desk, 1)
    third.send("1 play 9E KUĆOM")
    third.send(kind="challenge", seat=2, word="KUĆOM")
    first.send(kind="challenge", seat=1, word="TRAVA")
    assert len(rings) == 2 and "Table 3: " in referee.reads()
    referee.press("F10", "F10")
    assert "KUĆOM is not good" in referee.reads() and third.state["held"] == "referee"
    referee.type("~\n")
    assert desk.table(3).game.turns[0].withdrawn
    state = third.state
    assert (state["held"], state["call"], state["rulings"][0]["mover"]) == ("", None, 1)
    referee.press("F10")
    assert "TRAVA is good" in referee.reads()


@pytest.mark.parametrize("by_referee", [True, False])
def test_the_desk_closes_when_a_phone_settles_its_challenge(desk, referee, by_referee):
    table = phone_at(desk, 1)
    table.send(kind="challenge", seat=2, word="KUĆOM")
    referee.press("F10")
    if by_referee:
        phone_at(desk, 0).send("2 ruling upheld KUĆOM", game=1)
    else:
        table.send(kind="withdraw")
    referee.settle()
    assert referee.dialog is None and table.state["held"] == ""


def test_results_are_accepted_one_by_one_or_all_at_once(desk, referee):
    for table in (2, 1, 3):
        phone_at(desk, table).send(kind="result", outcome="played", scores=[300 + table, 200])
    referee.press("F10", "F10")
    assert [p.result for p in desk.tournament(1).pairings] == [None, Result(302, 200), None]
    referee.press("Ctrl+F10")
    assert not desk.tournament(1).open_games
    referee.press("Ctrl+Z")
    assert "Table 3: result 303 : 200" in referee.reads()


def test_a_phones_step_spares_what_is_being_typed_and_ctrl_z(desk, referee):
    referee.type("300\n200\n41")
    phone_at(desk, 3).send("1 play 9E TRAVA")
    assert referee.page.tables.lines.line(3).state.startswith("Move 1 (")
    referee.type("2\n388\n")
    assert desk.table(2).result == Result(412, 388)
    phone_at(desk, 0).send("2 pass", game=3)
    referee.press("Ctrl+Z")
    assert (desk.table(2).result, len(desk.table(3).game.turns)) == (None, 2)
    referee.press("Ctrl+9")
    assert any(
        row[1].endswith("9E TRAVA") and row[2].startswith("Phone ")
        for row in referee.page.grid.cells
    )


def test_the_window_gets_a_turn_between_requests_that_came_together(referee, qtbot):
    queue, order = referee.context.phones.server.queue, []

    def request():
        order.append("phone")
        QTimer.singleShot(0, lambda: order.append("window"))

    for _table in range(3):
        queue._jobs.put((request, Future()))
        queue._wake()
    qtbot.waitUntil(lambda: len(order) == 6)
    assert order == ["phone", "window"] * 3


def test_each_tables_clock_score_and_connection_show_live(desk, referee):
    table = phone_at(desk, 2)
    line = referee.page.tables.lines.line
    clock = {"epoch": table.state["clock"]["epoch"], "presses": [1, 0], "seat": 2, "running": True}
    table.send(kind="clock", own=[2_000_000, 2_100_000], **clock)
    table.send("1 sheet TRAVA points=7")
    referee.wait(5)
    assert [(s.clock, s.state) for s in line(2).sides] == [("33:20", ""), ("34:55", "running")]
    assert (line(2).state, line(2).detail) == ("Move 1 (7 : 0)", "connected")
    referee.wait(60)
    assert line(2).detail == "out of reach for 1:05"
    referee.press("F12")
    assert [phone.state["held"] for phone in (table, phone_at(desk, 1))] == ["hall"] * 2


def test_another_phone_is_let_in_only_after_a_look_at_its_name(desk, referee):
    first, second = phone_at(desk, 1), phone_at(desk, 1, claim=False)
    name = second.post("/claim").body["device"]
    referee.press("F10")
    assert name in referee.reads()
    referee.click(referee.dialog.buttons[-1])
    assert [each.get("/state").status for each in (first, second)] == [403, 200]


def test_the_hall_display_keeps_any_tables_board_on_show(desk, referee):
    phone_at(desk, 3).send("1 play 9E TRAVA")
    referee.context.navigation.hall.emit()
    hall = referee.window.hall
    QTest.keyClicks(hall, "2")
    assert [slide.game_id for slide in hall.slides] == [2]
    referee.desk.time.advance(2000)
    QTest.keyClicks(hall, "0")
    assert [slide.game_id for slide in hall.slides] == [None, 3]
    hall.close()


def test_a_port_in_use_and_a_lost_address_are_told(desk, sit_down, monkeypatch):
    new_tournament(desk)
    referee = sit_down()
    with networks.listen(networks.LOOPBACK, 0) as taken:
        turn_on(referee, port := taken.getsockname()[1])
        assert f"Another program is using port {port}" in referee.reads()
    turn_on(referee)
    monkeypatch.setattr(networks, "is_ours", lambda host: False)
    referee.wait(4)
    assert "does not have the address 127.0.0.1 now" in referee.reads()


def test_turning_off_or_deleting_the_tournament_closes_the_socket(desk, referee):
    def listens():
        with socket.socket() as probe:
            return probe.connect_ex((networks.LOOPBACK, port)) == 0

    port = phones.set_up(desk, 1).port
    referee.press("Ctrl+T")
    referee.click(referee.page.off)
    assert listens()
    referee.click(referee.dialog.buttons[-1])
    assert not listens()
    turn_on(referee, port)
    organising.remove(desk, 1)
    assert not listens()


def test_the_phones_come_back_on_with_the_program_and_in_another_language(
    desk, referee, time, monkeypatch, qtbot
):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    table = phone_at(desk, 1)
    referee.window.close()
    lifecycle = Lifecycle(QApplication.instance(), desk.path, None, time)
    lifecycle.open()
    assert table.send("1 pass").status == 200
    (old := lifecycle.window).navigation.language.emit()
    qtbot.waitUntil(lambda: lifecycle.window is not old)
    assert table.send("2 pass").status == 200
    Referee(lifecycle.desk, lifecycle.window).close()
    lifecycle.close()


def test_the_demo_opens_a_table_in_the_browser(desk, sit_down, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url))
    demo.add_in_play(desk, "Demo")
    referee = sit_down()
    referee.press("Ctrl+T")
    referee.page.starter.port.setValue(free_port())
    referee.click(referee.page.starter.trial)
    (url,) = opened
    table = WindowClient(url.port(), url.path())
    assert (url.host(), table.post("/claim").status, table.state["round"]) == ("127.0.0.1", 200, 4)
    assert "No phone can connect" in referee.reads()


def test_with_the_phones_off_nothing_of_theirs_is_loaded_and_no_socket_is_made(desk):
    rounds.pair(desk, new_tournament(desk))
    script = f"""
import sys
from pathlib import Path
made = []
sys.addaudithook(lambda event, _given: event == "socket.bind" and made.append(event))
from PySide6.QtWidgets import QApplication
from forms.window.shell.lifecycle import Lifecycle
(life := Lifecycle(QApplication([]), Path({str(desk.path)!r}), "en")).open()
while "forms.window.game.page" not in sys.modules:
    QApplication.processEvents()  # The idle window gets a challenge and a game ready.
theirs = ("uvicorn", "starlette", "segno", "forms.web", "referee.archive.phone_rows")
print(made + [name for name in theirs if name in sys.modules])
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout == "[]\n", done.stderr
