"""What many tests need: a fake clock, made-up players and quick tournaments."""

import datetime
import io
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from lexicon.control import Kind
from referee.desk import games, history, organising, results, rounds, word_lists
from referee.desk.time_source import TimeSource
from referee.game.events import Play
from referee.game.notation import read_event
from referee.game.result import Result
from referee.progress import finished
from referee.refusal import Refusal
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, split_name

# No test or benchmark asks the real system to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
DATA = Path(__file__).parent / "data"
NAMES = [
    "Đorđe Čolić",
    "Љиљана Џаковић",
    "Krešimir Šimić",
    "Ana Ilić",
    "Željko Njegovan",
    "Vesna Babić-Kovač",
    "Goran Lukić",
]
AWKWARD = [
    "Đorđe Čolić",
    "Љиљана Џаковић",
    "=1+1",
    "R&D <b>",
    "Aleksandra-Anastasija Karađorđević-Obrenović Petrović Njegoš",
]


class FakeTime(TimeSource):
    def __init__(self):
        self.milliseconds = 0
        self.wall = datetime.datetime(2026, 3, 14, 9, 0, tzinfo=datetime.UTC)

    def now(self):
        return self.wall

    def ticks(self):
        return self.milliseconds

    def advance(self, milliseconds):
        self.milliseconds += milliseconds
        self.wall += datetime.timedelta(milliseconds=milliseconds)


@contextmanager
def refused(code, line=None):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
    if line is not None:
        assert caught.value.line == line


def people(count):
    return [Person(*split_name(NAMES[i] if i < 7 else f"Igrač Broj{i + 1}")) for i in range(count)]


def new_tournament(desk, players=4, **settings):
    return organising.create(desk, Details("Kup"), Settings(**settings), field=people(players))


def new_game(desk):
    tournament_id = new_tournament(desk)
    rounds.pair(desk, tournament_id)
    return desk.tournament(tournament_id).pairings[0].game_id


def record(desk, game_id, *lines):
    for line in lines:
        games.record(desk, game_id, read_event(line))


def score_round(desk, tournament_id):
    """The lower player number wins each open game."""
    for game in desk.tournament(tournament_id).open_games:
        results.enter(desk, game.game_id, Result(300 - game.first, 300 - game.second))


def play_round(desk, tournament_id):
    rounds.pair(desk, tournament_id)
    score_round(desk, tournament_id)


def announced(turn):
    """Its move with the points, which tell a joker that is crossed from one that is captured."""
    return replace(turn.move, points=turn.points) if isinstance(turn.move, Play) else turn.move


def last_step(desk, tournament_id=1):
    return history.next_undo(desk, tournament_id)


def undo(desk):
    history.undo(desk, last_step(desk).id)


def sql(desk, query):
    return desk.archive.connection.execute(query).fetchall()


def dump(desk, revisions=True):
    """Every row of the archive but the log and the tables that only grow."""
    skipped = ("action", "sqlite_sequence", "rule_set", "in_force", "rating", "placing")
    skipped += ("word_list", "word_block")
    lines = desk.archive.connection.iterdump()
    rows = [x for x in lines if x.startswith("INSERT") and x.split('"')[1] not in skipped]
    revised = ('INSERT INTO "game"', 'INSERT INTO "tournament"')
    return [x.rpartition(",")[0] if x.startswith(revised) and not revisions else x for x in rows]


def pdf_text(path):
    pages = PdfReader(io.BytesIO(Path(path).read_bytes())).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def sheet_rows(path, sheet=0):
    """The headings, then the rows."""
    rows = load_workbook(path).worksheets[sheet].iter_rows(min_row=5, values_only=True)
    return [list(row) for row in rows if any(cell is not None for cell in row)]


def load_list(desk, tournament_id, path, kind=Kind.GOOD, **how):
    return finished(word_lists.add_list(desk, tournament_id, path, kind, **how))
