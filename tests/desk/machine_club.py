"""A club's desk for the state machine, with lots that choose what an operation acts on."""

import random
from contextlib import suppress

from referee.desk import history, tournaments
from referee.desk.desk import Desk
from referee.refusal import Code
from tests.support import FakeTime


class NothingToDo(Exception):
    """The archive has nothing that the operation could act on."""


def hasty_desk(path, time):
    """It makes no backups and does not wait for the disk."""
    desk = Desk(path, time)
    desk.archive.connection.execute("PRAGMA synchronous = OFF")
    desk.archive.connection.execute("PRAGMA journal_mode = MEMORY")
    desk.back_up = lambda _occasion: None
    return desk


class Club:
    def __init__(self, folder):
        self.folder, self.time, self.lots = folder, FakeTime(), random.Random(0)
        self.focus, self.at, self.proposals, self.boards = None, None, [], []
        # What the operation in hand was given, for the checks and for the report of a failure.
        self.told, self.consent = [], False
        self.open()

    def open(self):
        self.desk = hasty_desk(self.folder / "club.kvizovka", self.time)
        self.changes, self.called = [], set()
        self.desk.listeners.append(self.changes.append)
        self.desk.tick()

    def do(self, operation, *given, **named):
        self.told.append((operation.__name__, given, named))
        return operation(self.desk, *given, **named)

    def chance(self, share):
        return self.lots.random() < share

    def one_of(self, choices, likely=None):
        """Mostly a `likely` one, so that the day gets somewhere, but now and then any."""
        if not (choices := list(choices)):
            raise NothingToDo
        fitting = list(filter(likely, choices)) if likely and self.chance(0.85) else []
        return self.lots.choice(fitting or choices)

    def agreed(self):
        self.consent = self.chance(0.3)
        doubts = [Code.FLAG_DOWN, Code.CHALLENGE_WAITING] if self.consent else []
        return [Code.UNUSUAL_SCORE, *doubts]

    def events(self):
        return [self.desk.tournament(each.id) for each in tournaments.listing(self.desk)]

    def event(self, likely=None):
        return self.one_of(self.events(), likely or (lambda each: each.id == self.focus))

    def table(self, likely=lambda table: not table.settled):
        """The referee tends to stay at one table, so that its game gets somewhere."""
        tables = [self.desk.table(id_) for event in self.events() for id_ in event.by_game]
        fitting = list(filter(likely, tables)) if self.chance(0.9) else []
        same = [table for table in fitting if table.game_id == self.at and self.chance(0.8)]
        table = self.one_of(same or fitting or tables, lambda t: t.tournament_id == self.focus)
        self.at = table.game_id
        return table

    def number(self, event, likely=None):
        return self.one_of(event.entrants, likely).number

    def seat(self, table):
        return self.one_of(table.game.seats)

    def step(self, *, undone):
        """A recent one is the likeliest to go through."""
        log = history.log(self.desk, self.event().id)
        with suppress(NothingToDo):
            if self.chance(0.9):
                fitting = [each for each in log if each.reversible and each.undone == undone]
                return self.one_of(fitting[: self.one_of([3, 6, None])])
        return self.one_of(log)
