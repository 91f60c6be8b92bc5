"""A club's past: 200 old tournaments of 20 players come in from files, and its site is written."""

import datetime
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import pairwise, product
from pathlib import Path

from lexicon.alphabet import Script, spell, split
from referee.desk import importing, members, seasons
from referee.exchange.grid import read_book
from referee.exchange.workbook import kept_open
from referee.progress import finished
from referee.tournament.seasons import Season, SeasonRules
from referee.tournament.tournament import Person
from reports.site.folder import write_site
from tests.benchmarks.figures import milliseconds, report, scratch_desk
from tests.exchange.old_tables import workbook
from tests.support import sql

TOURNAMENTS, PLAYERS, ROUNDS, A_YEAR = 200, 20, 7, 10
GIVEN = "Ana Boris Vesna Goran Dragan Đorđe Željko Zoran Ivana Jelena Krešimir Ljiljana Milan"
GIVEN += " Nataša Olga Petar Ružica Snežana Tomislav Uroš"
STEMS = (
    "Ad Bab Vuk Grg Dud Đur Erc Živ Zeč Il Jov Kost Laz Mar Nik Obr Pet Rist Sim Tom Ćos Urs Fil"
)
STEMS += " Čol Šar"
CLUBS = ("Niš", "Zagreb", "Novi Sad", "Split", "Beograd", "Osijek", "Bor", "Rijeka")
_PLAIN = str.maketrans({"đ": "dj", "Đ": "Dj", **dict(zip("čćšžČĆŠŽ", "ccszCCSZ", strict=True))})
# How each file writes its names.
SPELLINGS = (
    lambda p: p.name,
    lambda p: p.name.translate(_PLAIN),
    lambda p: f"{p.surname} {p.given}",
    lambda p: " ".join(spell(split(word), Script.CYRILLIC).title() for word in p.name.split()),
)


def register():
    names = product(GIVEN.split(), STEMS.split(), ("ić", "anović"))
    return [
        Person(given, stem + ending, CLUBS[index % len(CLUBS)])
        for index, (given, stem, ending) in enumerate(names)
    ]


def _games(lots):
    """(round, first, second, their scores), with the players by their place in the field."""
    for round_ in range(ROUNDS):
        for one in range(PLAYERS // 2):
            other = PLAYERS // 2 + (one + round_) % (PLAYERS // 2)
            yield round_ + 1, one, other, *lots.sample(range(150, 450), 2)


def _list_of_games(field, games):
    lines = [f"{r};{field[a]};{field[b]};{x};{y}" for r, a, b, x, y in games]
    return ["Kolo;Igrač 1;Klub 1;Igrač 2;Klub 2;Poeni 1;Poeni 2", *lines]


def _crosstable(field, games):
    cells, wins = [[] for _ in field], [0] * len(field)
    for _round, a, b, x, y in games:
        for own, other, scored, conceded in ((a, b, x, y), (b, a, y, x)):
            cells[own].append(f"{'+' if scored > conceded else '-'}{other + 1} {scored}:{conceded}")
            wins[own] += scored > conceded
    heading = ["Br;Igrač;Klub", *(f"{r + 1}. kolo" for r in range(ROUNDS)), "Bodovi"]
    lines = [f"{n + 1};{who};{';'.join(cells[n])};{wins[n]}" for n, who in enumerate(field)]
    return [";".join(heading), *lines]


def write_files(folder, people):
    """Half are workbooks. One player in twenty is listed with another club than the register's."""
    lots = random.Random(0)
    for index in range(TOURNAMENTS):
        # Thirty regulars take half the places, as in a real club.
        chosen = [*lots.sample(people[::34], 10), *lots.sample(people, 20)]
        field = [
            f"{SPELLINGS[index // 4 % 4](p)};{p.club if lots.random() < 0.95 else 'Pula'}"
            for p in list(dict.fromkeys(chosen))[:PLAYERS]
        ]
        day = datetime.date(2000 + index // A_YEAR, 1 + index % A_YEAR, 15)
        lines = (_list_of_games, _crosstable)[index % 2](field, _games(lots))
        text = "\n".join([f"Kup {index + 1}, {day:%d.%m.%Y.}", *lines])
        if index // 2 % 2:
            yield workbook(folder / f"{index}.xlsx", Rezultati=text)
        else:
            (folder / f"{index}.csv").write_text(text, "utf-8")
            yield folder / f"{index}.csv"


class Watch:
    """It notes when each report of progress came."""

    def __init__(self):
        self.times = [time.perf_counter()]

    def __call__(self, _share=None):
        self.times.append(time.perf_counter())

    def show(self, name, target, baseline):
        """The last of the times is the job's end."""
        gap = max(later - earlier for earlier, later in pairwise(self.times))
        report(name, self.times[-1] - self.times[0], "s", target, baseline)
        reports = f"{len(self.times) - 2} reports"
        report("Its longest wait for a report of progress", 1000 * gap, "ms", None, reports)


def _bare_import(folder, paths):
    """The files' cells are read, and stored as they are, with a commit for each file."""
    with kept_open(), closing(sqlite3.connect(folder / "bare")) as bare:
        bare.execute("CREATE TABLE line (cells)")
        for path in paths:
            with bare:
                rows = read_book(path).sheets[0].rows
                bare.executemany("INSERT INTO line VALUES (?)", [[repr(row)] for row in rows])


def _import(desk, folder, paths):
    bare = milliseconds(lambda: _bare_import(folder, paths))
    watch = Watch()
    pasts = finished(importing.read_pasts(paths), watch)
    doubts = importing.doubts(desk, pasts)
    ids = finished(importing.store(desk, pasts), watch)
    watch()
    baseline = f"reading their cells and storing them as text {bare / 1000:.1f} s"
    watch.show("200 old tournaments of 20 imported, with a register of 1,000", 60, baseline)
    assert doubts and not any(past.mismatches for past in pasts)
    counts = [sql(desk, f"SELECT count(*) FROM {name}")[0][0] for name in ("player", "result")]
    assert counts == [1000, TOURNAMENTS * ROUNDS * PLAYERS // 2], counts
    return ids


def _site(desk, folder):
    watch = Watch()
    finished(write_site(desk, folder / "site"), watch)
    watch()
    pages = [path.read_bytes() for path in (folder / "site").rglob("*.html")]
    bare = milliseconds(
        lambda: [(folder / f"{n}.html").write_bytes(p) for n, p in enumerate(pages)]
    )
    size = f"{len(pages)} pages of {sum(map(len, pages)) / 1e6:.0f} MB"
    watch.show("Their site written", 30, f"only writing its {size} {bare / 1000:.2f} s")


def main():
    with scratch_desk() as desk, tempfile.TemporaryDirectory() as name:
        members.take_list(desk, None, people := register())
        ids = _import(desk, folder := Path(name), list(write_files(folder, people)))
        for year, start in enumerate(range(0, TOURNAMENTS, A_YEAR), 2000):
            own, rules = tuple(ids[start : start + A_YEAR]), SeasonRules((10, 8, 6, 4, 2), 1)
            seasons.save(desk, Season(str(year), 6, own, rules=rules))
        _site(desk, folder)


if __name__ == "__main__":
    main()
