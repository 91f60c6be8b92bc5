"""Exports for 200 players, and an archive of 100,000 games, a tenth of them with moves."""

import datetime
import gc
import random
import subprocess
import sys
from functools import partial

from referee.archive.copying import copy_event
from referee.archive.searches import GAMES
from referee.desk import club_stats, demo, ratings, records
from referee.game.record import Record
from referee.game.rules import RuleSet
from reports.content.registry import build
from reports.draw.export import render
from tests.benchmarks import backups
from tests.benchmarks.figures import application, milliseconds, report, scratch_desk, typical
from tests.benchmarks.start_up import ratio, started, usual
from tests.support import ROOT, new_tournament, play_round, sql

PLAYERS, TOURNAMENTS = 2000, 1000


def fill(desk):
    """A thousand copies of an event of 100 games, each with another field and date."""
    lots = random.Random(0)
    with scratch_desk() as source:
        new_tournament(source, 20, rounds=10)
        for _ in range(10):
            play_round(source, 1)
        for game_id in range(1, 101, 10):
            records.load(source, game_id, Record(demo.play(RuleSet(), lots)))
        with desk.archive.transaction(write=True):
            ours = desk.archive.connection
            names = [(f"Ime{n % 97}", f"Prezime{n}") for n in range(PLAYERS)]
            ours.executemany(
                "INSERT INTO player (given, surname, club, categories) VALUES (?, ?, '', '[]')",
                names,
            )
            for index in range(TOURNAMENTS):
                # Twenty regulars play in one event of five, so they have 2,000 games each.
                field = range(1, 21) if index % 5 == 0 else lots.sample(range(21, PLAYERS), 20)
                new = copy_event(source.archive.connection, ours, 1, dict(enumerate(field, 1)))
                date = datetime.date(1990, 1, 1) + datetime.timedelta(days=12 * index)
                ours.execute(
                    "UPDATE event SET uid = ?, date = ? WHERE id = ?", (index, str(date), new)
                )
                ours.execute("DELETE FROM row_change")


def exports():
    with scratch_desk() as desk:
        new_tournament(desk, 200)
        for _ in range(7):
            play_round(desk, 1)
        for ending, library in ((".pdf", "reportlab.platypus"), (".xlsx", "openpyxl")):
            took = milliseconds(lambda ending=ending: render(build("standings", desk, 1), ending))
            bare = milliseconds(
                partial(subprocess.run, [sys.executable, "-c", f"import {library}"], cwd=ROOT)
            )
            report(
                f"Standings of 200 as {ending}",
                took,
                "ms",
                1000,
                f"starting and importing its library {bare:.0f} ms",
            )


def main():
    from tests.forms.referee import Referee

    exports()
    app = application()
    with scratch_desk() as desk, scratch_desk() as empty:
        fill(desk)
        assert sql(desk, "SELECT count(*) FROM game") == [(100_000,)]
        scan = typical(partial(sql, desk, f"SELECT sum(first) {GAMES}"))
        baseline = f"one pass over all games {scan:.0f} ms"
        recompute = milliseconds(partial(ratings.refresh, desk))
        referee = Referee(desk)
        gc.freeze()  # As the program does once its window is open.
        referee.window.show_page("club")
        club = referee.page

        def shown(action):
            return typical(lambda: (action(), app.processEvents()))

        searches = []
        for field, text in (
            ("player", "ime0 prezime0"),
            ("opponent", "prezime1"),
            ("since", "2001"),
            ("word", "reka"),
        ):
            getattr(club.games, field).setText(text)
            searches.append(shown(club.games.refresh))
            assert club.games.list.cells
            getattr(club.games, field).clear()
        report("Slowest search of 100,000 games", max(searches), "ms", 200, baseline)
        club.tabs.setCurrentIndex(1)
        page = shown(lambda: (club.players.list.select(500), club.players.list.select(1)))
        assert len(club.players.games.cells) == 2000
        report(
            "Two players' pages, one of 2,000 games",
            page,
            "ms",
            200,
            f"ratings anew, in the background {recompute:.0f} ms",
        )
        report(
            "The club's records", typical(partial(club_stats.records, desk)), "ms", 500, baseline
        )
        referee.close()
        backups.measure(desk.path)
        # So that no start below is the day's first.
        desk.back_up("start")
        times = started({"full": desk.path, "empty": empty.path})
        slower = 100 * (ratio(times["full"], times["empty"], "usable") - 1)
        report(
            "Start-up with that archive",
            slower,
            "% slower",
            10,
            f"empty archive {usual(times['empty']).usable:.0f} ms",
        )


if __name__ == "__main__":
    main()
