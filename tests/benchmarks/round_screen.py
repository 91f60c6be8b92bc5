"""Turning the round's screen to another round, with a large field."""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from referee.desk import results, rounds
from referee.desk.desk import Desk
from referee.game.result import Result
from tests.benchmarks.figures import application, megabytes, milliseconds, report, scratch_desk
from tests.support import new_tournament

TARGETS = {200: 100, 1000: 300}
PLAYED = 3


def until_painted(change):
    from PySide6.QtCore import QEventLoop

    change()
    while application().eventDispatcher().processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
        pass


def bare_list(rows):
    from PySide6.QtCore import QStringListModel
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QListView

    model, view = QStringListModel(), QListView()
    view.setModel(model)
    view.resize(1100, 600)
    view.show()
    assert QTest.qWaitForWindowExposed(view)
    lists = ([f"Round {turn}, table {table}" for table in range(rows)] for turn in range(9))
    return median(
        milliseconds(partial(until_painted, partial(model.setStringList, each))) for each in lists
    )


def measure(path, players):
    """In a process of its own, whose memory is that of the window alone."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from tests.forms.referee import ROOMY, Referee

    application()
    bare, times = bare_list(players // 2), []
    with Desk(path) as desk:
        before = megabytes()
        referee = Referee(desk, size=ROOMY)
        choice = referee.page.round
        for key in ([Qt.Key.Key_Up] * PLAYED + [Qt.Key.Key_Down] * PLAYED) * 3:
            left = choice.value
            times.append(milliseconds(partial(until_painted, partial(QTest.keyClick, choice, key))))
            assert referee.pairing(0).round == choice.value != left
        memory = megabytes()
        referee.close()
    return times, bare, before, memory


def main():
    lots = random.Random(1)
    for players, target in TARGETS.items():
        with scratch_desk() as desk:
            tournament_id = new_tournament(desk, players)
            for _round in range(PLAYED):
                rounds.pair(desk, tournament_id)
                for game in desk.tournament(tournament_id).open_games:
                    results.enter(desk, game.game_id, Result(*lots.sample(range(120, 300), 2)))
            rounds.pair(desk, tournament_id)
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
                times, bare, before, memory = apart.submit(measure, desk.path, players).result()
        report(
            f"A change of round with {players} players, the slowest of {len(times)}",
            max(times),
            "ms",
            target,
            f"median {median(times):.0f} ms; a bare list of as many lines {bare:.1f} ms",
        )
    report(
        f"Memory after that, with {players} players",
        memory,
        "MB",
        250,
        f"before the window {before:.0f} MB",
    )


if __name__ == "__main__":
    main()
