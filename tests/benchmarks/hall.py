"""The window open, 32 tables each sending a move every 5 seconds, and 100 onlookers."""

import gc
import itertools
import json
import random
import subprocess
import sys
import time
from dataclasses import replace
from importlib import import_module

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from referee.actions import ActionKind
from referee.desk import demo, rounds
from referee.game.events import Play
from referee.game.notation import write_event, write_word
from referee.game.rules import RuleSet
from reports.language import speaking, terms
from tests.benchmarks.figures import application, megabytes, percentile, report, scratch_desk
from tests.benchmarks.game_desk import bare_commit
from tests.forms.referee import ROOMY, Referee, send_character
from tests.support import new_tournament

TABLES, MOVES = 32, 6


def paint():
    for event in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
        QApplication.sendPostedEvents(None, event)


def run_until(ended):
    loop, timer = QEventLoop(), QTimer(interval=100)
    timer.timeout.connect(lambda: ended() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()


def type_until(ended, referee):
    """A word, again and again. Each key is timed from when it was due, so waiting counts."""
    lots, waits, line = random.Random(1), [], referee.page.board.entry.line
    letters, timer = (
        itertools.cycle("9E TRAVA"),
        QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer),
    )
    due = [time.perf_counter()]

    def key():
        if (letter := next(letters)) == "9":
            line.selectAll()
        send_character(letter)
        paint()
        waits.append((time.perf_counter() - due[0]) * 1000)
        timer.start(pause := lots.randint(60, 160))
        due[0] = time.perf_counter() + pause / 1000

    timer.timeout.connect(key)
    timer.start(0)
    run_until(ended)
    timer.stop()
    return waits


def start_load(desk, first, wild=False):
    phones = import_module("referee.desk.phones")
    cards, tables = phones.cards(desk, 1), {}
    for table in range(1, TABLES + 1):
        turns = demo.play(RuleSet(), random.Random(table)).turns
        moves = [replace(turn.move, clock=None) for turn in turns if not turn.withdrawn]
        tables[cards[table].path] = [
            (m.seat, write_event(m), write_word(m.tiles) if isinstance(m, Play) else "")
            for m in moves[first : first + MOVES]
        ]
    plan = {"port": phones.set_up(desk, 1).port, "referee": cards[0].path, "tables": tables}
    plan["wild"] = wild and cards[TABLES + 2].path
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    load = subprocess.Popen([sys.executable, "-m", "tests.benchmarks.hall_load"], **pipes)
    load.stdin.write(json.dumps(plan) + "\n")
    load.stdin.close()
    return load


def watch_moves(referee, load):
    """From a move's sending until its table's new score is painted."""
    desk, waits = referee.desk, []

    def painted(game_id, sent):
        paint()
        waits.append((time.time() - sent) * 1000)
        assert terms.totals_text(desk.table(game_id).game) in referee.line(game_id - 1).state

    def changed(change):
        if change.kind is ActionKind.MOVE:
            table = desk.table(change.scope.game_id)
            phones = import_module("referee.desk.phones")
            sent = float(phones.sent(desk, table.game_id, table.number).step)
            QTimer.singleShot(0, lambda: painted(table.game_id, sent))

    desk.listeners.append(changed)
    run_until(lambda: load.poll() is not None)
    desk.listeners.remove(changed)
    assert len(waits) == TABLES * MOVES
    return waits


def page_kilobytes():
    files = import_module("forms.web.page_files")
    names = [
        "common/style.css",
        "common/older.css",
        "table/style.css",
        "icon.svg",
        "awake.webm",
        *files.scripts("table"),
    ]
    with speaking("sr-Cyrl"):
        page = files.page_html("table", "").encode()
    return (len(page) + sum(len(files.content(name)) for name in names)) / 1000


def main():
    application()
    with scratch_desk() as desk:
        # One more table is on paper, and the referee types its moves. Another runs wild.
        rounds.pair(desk, new_tournament(desk, 2 * TABLES + 4))
        referee = Referee(desk, size=ROOMY)
        referee.press("Ctrl+2")
        referee.window.show_game(TABLES + 1)
        referee.settle()
        gc.freeze()
        until = time.monotonic() + 10
        calm = percentile(type_until(lambda: time.monotonic() > until, referee))
        commit, before = bare_commit(desk.path.with_name("bare")), megabytes()

        referee.context.phones.turn_on(1, "127.0.0.1", 0)
        phones = import_module("referee.desk.phones")
        phones.put_set_up(desk, 1, replace(phones.set_up(desk, 1), live_boards=True))
        load = start_load(desk, 0)
        keys = type_until(lambda: load.poll() is not None, referee)
        acknowledged = json.load(load.stdout)
        referee.press("Ctrl+2")
        shown = watch_moves(referee, load := start_load(desk, MOVES))
        acknowledged += json.load(load.stdout)
        added = megabytes() - before
        referee.window.show_game(TABLES + 1)
        load = start_load(desk, 2 * MOVES, wild=True)
        flooded_keys = percentile(type_until(lambda: load.poll() is not None, referee))
        flooded = percentile(json.load(load.stdout))
        referee.close()
    bare = f"bare commit {commit:.2g} ms"
    report("A phone's step acknowledged, 95th percentile", percentile(acknowledged), "ms", 50, bare)
    report(
        "A phone's move on the referee's screen, 95th percentile",
        percentile(shown),
        "ms",
        200,
        bare,
    )
    report(
        "Keystroke to repaint in that hall, 95th percentile",
        percentile(keys),
        "ms",
        16,
        f"phones off {calm:.2g} ms",
    )
    report("The step, while one phone floods", flooded, "ms", 50, bare)
    report(
        "The keystroke, while one phone floods", flooded_keys, "ms", 16, f"phones off {calm:.2g} ms"
    )
    report("Memory that the hall adds", added, "MB", 40, f"phones off {before:.0f} MB")
    report("The table's page, the largest, with all its files", page_kilobytes(), "kB", 150, "none")


if __name__ == "__main__":
    main()
