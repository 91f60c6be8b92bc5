"""Eight tables through a round on a bad network, with the pages' own code and the real server.

`python -m tests.web.storm FIRST_SEED ROUNDS` runs many. Time is simulated, so a round is quick.
"""

import heapq
import itertools
import json
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from forms.web.guard import TRIAL_NAME
from forms.web.limits import Rates
from lexicon.alphabet import split, write
from referee.actions import ActionKind
from referee.desk import calls, demo, games, history, rounds, rulings
from referee.desk.desk import Desk
from referee.game.board import Tile, letters
from referee.game.events import Challenge, ClockSet, Leftover, Move, Overdraw, Play
from referee.game.game import Game, Offence
from referee.game.notation import write_event
from referee.game.rules import RuleSet
from referee.game.timeline import Ruling, on_word
from referee.refusal import Refusal
from referee.tournament.hall import CallKind
from tests.support import FakeTime, new_tournament
from tests.web.browser import launched
from tests.web.laptop import Laptop

TABLES, SECOND, MINUTE = 8, 1000, 60_000
# The page gives a request up after so long.
PATIENCE = 9 * SECOND
BAD_WORDS = ("KUĆOM", "GLEDAM", "LEPŠI")


def some_game(lots):
    """Real moves, each word once, with up to two penalties of each kind put in."""
    while True:
        played = demo.play(RuleSet(), lots)
        moves = [replace(t.move, clock=None) for t in played.turns if not t.withdrawn]
        words = [letters(move.tiles) for move in moves if isinstance(move, Play)]
        if len(moves) == 20 and len(set(words)) == len(words) and not played.lost:
            break
    upheld, rejected, overdrawn = (lots.sample(range(18), lots.randint(0, n)) for n in (2, 2, 1))
    events = []
    for index, move in enumerate(moves):
        if index in upheld:
            word = split(BAD_WORDS[upheld.index(index)])
            events.append(Play(move.seat, None, tuple(map(Tile, word)), 999))
            events.append(Challenge(3 - move.seat, True, word))
        events.append(move)
        if index in rejected and isinstance(move, Play):
            events.append(Challenge(3 - move.seat, False, letters(move.tiles)))
        if index in overdrawn:
            events.append(Overdraw(move.seat))
    return Game.replay(RuleSet(), [*events, *played.leftovers])


class Table:
    """Two players, their phone and its network. It keeps the true time, apart from the phone."""

    def __init__(self, storm, number):
        self.storm, self.lots, self.number = storm, storm.lots, number
        self.client, self.game = storm.laptop.client(number), some_game(storm.lots)
        self.game_id = storm.laptop.table(number).game_id
        self.true = [35 * MINUTE, 35 * MINUTE]
        self.seen, self.running, self.touched = {"ready": False, "next": None}, 0, storm.now
        self.off_line_until = self.frozen_until = self.slept = self.reloads = 0
        self.challenge, self.ruled, self.done, self.presses = None, False, False, 0

    def act(self, method, *given):
        passed, self.touched = self.storm.now - self.touched, self.storm.now
        if self.running:
            self.true[self.running - 1] -= passed
        steady, self.slept = max(passed - self.slept, 0), 0
        name = f"{self.storm.seed} {self.number}"
        told = json.dumps([name, steady, passed, method, *given])
        said = self.storm.page.evaluate("(told) => JSON.stringify(act(JSON.parse(told)))", told)
        self.seen = json.loads(said)
        assert not self.seen["refused"], (self.number, self.seen["refused"])
        if self.seen["ready"]:
            self.running = self.seen["running"] and self.seen["seat"]

    @property
    def awake(self):
        return self.storm.now >= self.frozen_until

    @property
    def connected(self):
        return self.storm.up and self.storm.now >= self.off_line_until

    def at_hand(self):
        while not (self.awake and self.seen["ready"]):
            yield SECOND

    def give_turn(self, seat):
        """The players read the screen, go on, and see to it that the right clock runs."""
        yield from self.at_hand()
        for _try in range(2):
            if self.seen["unread"] or not self.running:
                self.act("go")
            if self.running == 3 - seat:
                self.press(3 - seat)

    def press(self, seat):
        self.presses += self.running == seat
        self.act("press", seat)

    def play(self):
        events = self.game.events
        for index, event in enumerate(events):
            if isinstance(event, Move):
                yield from self.move(event, self.game.turns, index)
            elif isinstance(event, Challenge):
                yield from self.call(event)
            elif isinstance(event, Overdraw):
                while not self.storm.up:
                    yield SECOND
                self.storm.laptop.do(
                    rulings.rule, self.game_id, Ruling(Offence.OVERDRAW, event.seat)
                )
        yield from self.at_hand()
        left = [write(event.tiles) for event in events if isinstance(event, Leftover)]
        self.act("handIn", {"outcome": "played", "scores": self.game.totals, "leftovers": left}, "")
        self.done = True

    def move(self, move, turns, index):
        yield from self.give_turn(move.seat)
        yield self.lots.randint(4 * SECOND, 45 * SECOND)
        yield from self.give_turn(move.seat)
        self.press(move.seat)
        if self.lots.random() < 0.2:
            self.press(move.seat)
        yield self.lots.randint(SECOND, 6 * SECOND)
        yield from self.at_hand()
        (points,) = [turn.points for turn in turns if turn.index == index]
        word = letters(move.tiles) if isinstance(move, Play) else None
        self.act(
            "play", move.seat, write_event(move)[2:], {"text": "", "points": points, "word": word}
        )

    def call(self, challenge):
        """If the call does not get through, the players fetch the referee."""
        yield from self.at_hand()
        if self.seen["unread"]:
            self.act("go")
        self.challenge, self.ruled, since = challenge, False, self.storm.now
        self.act("challenge", challenge.seat, challenge.word)
        while not self.ruled:
            yield 2 * SECOND
            if not self.ruled and self.storm.up and self.storm.now - since > 40 * SECOND:
                self.storm.tally["rulings by voice"] += 1
                self.storm.rule(self, challenge.seat, challenge.word)
        yield self.lots.randint(SECOND, 30 * SECOND)
        yield from self.at_hand()
        if self.seen["call"] and not self.seen["unread"]:
            self.act("ruledByVoice", challenge.upheld)
        else:
            self.act("go")

    def deliver(self, step):
        if self.storm.up:
            reply = self.client.post("/steps", step)
            return {"status": reply.status, "body": reply.body}
        return None

    def late(self, step):
        """It arrives after the page has sent it again, and after later steps."""
        yield self.lots.randint(PATIENCE, 3 * MINUTE)
        self.deliver(step)

    def sender(self):
        while True:
            yield SECOND
            if not (self.seen["next"] and self.awake and self.connected):
                continue
            self.act("tick")
            step, page = self.seen["next"], self.reloads
            fates = ["arrives"] * 12 + ["dropped", "answer lost", "repeated", "delayed"]
            self.storm.tally[fate := self.lots.choice(fates)] += 1
            if fate in ("repeated", "delayed"):
                self.storm.start(self.late(step))
            reply = None if fate in ("dropped", "delayed") else self.deliver(step)
            yield self.lots.randint(5, 800) if reply and fate != "answer lost" else PATIENCE
            if reply and fate != "answer lost" and self.awake and page == self.reloads:
                self.act("take", reply["body"]["state"])
                self.act("answered", step["id"], reply)

    def listener(self):
        while True:
            if self.awake and self.connected:
                state, page = self.client.state, self.reloads
                # A slow answer is overtaken by those to later steps.
                yield self.lots.choice([10, 10, 10, PATIENCE - SECOND])
                if self.awake and page == self.reloads:
                    self.act("take", state)
            yield self.lots.randint(10, 50) * SECOND if self.seen["ready"] else SECOND

    def mishaps(self):
        for _each in range(4):
            yield self.lots.randint(20 * SECOND, 4 * MINUTE)
            mishap = self.lots.choice(["off line", "reloaded", "frozen"])
            if mishap == "off line":
                self.off_line_until = self.storm.now + self.lots.randint(MINUTE, 5 * MINUTE)
            elif not (self.awake and self.connected):
                continue
            elif mishap == "reloaded":
                self.reloads += 1
                self.act("boot")
            else:
                self.act("tick")
                self.slept = self.lots.randint(5 * SECOND, 2 * MINUTE)
                self.frozen_until = self.storm.now + self.slept
            self.storm.tally[mishap] += 1

    def check(self):
        """Returns by how many milliseconds the worst clock is off."""
        laptop, expected = self.storm.laptop, self.game
        self.act("take", self.client.state)
        table = laptop.table(self.number)
        found = table.game

        def moves(game):
            return [(replace(t.move, clock=None), t.points, t.withdrawn) for t in game.turns]

        def penalties(game):
            return Counter((each.seat, each.minutes, each.offence) for each in game.penalties)

        assert moves(found) == moves(expected), self.number
        assert penalties(found) == penalties(expected), self.number
        assert table.confirmed == expected.result == found.result, self.number
        log = Counter(e.kind for e in laptop.do(history.log, 1) if e.scope.game_id == self.game_id)
        assert log[ActionKind.MOVE] == len(expected.turns), self.number
        assert log[ActionKind.PHONE_PRESS] == self.presses, self.number
        for each in expected.penalties:
            self.true[each.seat - 1] -= each.minutes * MINUTE
        mirrored = [
            laptop.do(lambda d, s=s: table.phone.left(s, table.offset(s), d.time.now()))
            for s in (1, 2)
        ]
        return max(
            abs(a - b)
            for left in (self.seen["left"], mirrored)
            for a, b in zip(left, self.true, strict=True)
        )


class Storm:
    def __init__(self, browser, folder, seed):
        self.seed, self.lots, self.time = seed, random.Random(seed), FakeTime()
        self.tally, self.up = Counter(), True
        self._due, self._order = [], itertools.count()
        with Desk(folder / "club", self.time) as desk:
            rounds.pair(desk, new_tournament(desk, 2 * TABLES))
        self.laptop = Laptop(folder / "club", self.time, rates=Rates(lambda: self.now / SECOND))
        self.referee = self.laptop.client(0)
        self.page = browser.new_page()
        script = Path(__file__).with_name("storm.js")
        self.page.route("**/storm.js", lambda route: route.fulfill(path=script))
        self.page.goto(f"http://{TRIAL_NAME}:{self.laptop.port}/hall/state")
        self.page.evaluate(
            """async () => {
                const given = Object.assign(document.createElement("p"), {id: "given"});
                document.body.append(Object.assign(given, {textContent: '{"words": {}}'}));
                await import("/storm.js");
            }"""
        )
        self.tables = {number: Table(self, number) for number in range(1, TABLES + 1)}

    @property
    def now(self):
        return self.time.milliseconds

    def start(self, process, delay=0):
        heapq.heappush(self._due, (self.now + delay, next(self._order), process))

    def rule(self, table, challenger, word):
        """On the laptop, or from the referee's phone, whose step also comes again later."""
        upheld, table.ruled = table.challenge.upheld, True
        if self.lots.random() < 0.5:
            self.laptop.do(rulings.rule, table.game_id, on_word(challenger, word, upheld=upheld))
            return
        line = f"{challenger} ruling {'upheld' if upheld else 'rejected'} {write(word)}"
        step = {"id": str(self.lots.random()), "game": table.game_id, "line": line}
        assert self.referee.post("/steps", step).status == 200

        def again():
            yield self.lots.randint(SECOND, MINUTE)
            if self.up:
                self.referee.post("/steps", step)

        self.start(again())

    def answer_calls(self):
        """Whatever is in the queue is ruled on, so a call that came twice would cost twice."""
        while True:
            yield 10 * SECOND
            for call in self.laptop.do(calls.waiting, 1) if self.up else ():
                assert call.kind in (CallKind.CHALLENGE, CallKind.RESULT), call
                if call.kind is CallKind.RESULT:
                    self.laptop.do(calls.accept, 1, call.id)
                else:
                    self.rule(self.tables[call.table], *self.laptop.table(call.table).parked)

    def correct_clocks(self):
        def add_a_minute(desk, game_id, seat):
            left = desk.clocks.left(game_id, seat)
            games.record(desk, game_id, ClockSet(seat, clock=left // SECOND + 60))
            return (left // SECOND + 60) * SECOND - left

        for _each in range(12):
            yield self.lots.randint(20 * SECOND, MINUTE)
            table, seat = self.tables[self.lots.randint(1, TABLES)], self.lots.randint(1, 2)
            if self.up and not table.done and self.laptop.table(table.number).phone:
                # It is refused for a phone that has not just been heard.
                with suppress(Refusal):
                    table.true[seat - 1] += self.laptop.do(add_a_minute, table.game_id, seat)
                    self.tally["corrections"] += 1

    def crashes(self):
        for _each in range(2):
            yield self.lots.randint(MINUTE, 5 * MINUTE)
            self.laptop.kill()
            self.up = False
            yield self.lots.randint(10 * SECOND, 2 * MINUTE)
            self.laptop.start()
            self.up = True
            self.tally["restarts"] += 1

    def finish(self, ended):
        while not (self.up and not self.laptop.do(Desk.tournament, 1).open_games):
            assert self.now < 120 * MINUTE, "The round does not end."
            yield 30 * SECOND
        # The last late copies are still on their way.
        yield 4 * MINUTE
        while not self.up:
            yield MINUTE
        ended.append(True)

    def run(self):
        """Returns the worst error of a clock, in milliseconds."""
        ended = []
        for process in (
            self.answer_calls(),
            self.correct_clocks(),
            self.crashes(),
            self.finish(ended),
        ):
            self.start(process)
        for table in self.tables.values():
            for process in (table.listener(), table.sender(), table.play(), table.mishaps()):
                self.start(process)
        try:
            while not ended:
                due, _order, process = heapq.heappop(self._due)
                self.time.advance(due - self.now)
                if (delay := next(process, None)) is not None:
                    self.start(process, delay)
            self.tally["penalties"] += sum(len(t.game.penalties) for t in self.tables.values())
            assert not self.laptop.faults
            return max(table.check() for table in self.tables.values())
        finally:
            self.laptop.kill()
            self.page.close()


def main(first, count):
    tally, worst = Counter(), 0
    with launched() as browser:
        for seed in range(first, first + count):
            print(f"seed {seed}", end="\r", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                storm = Storm(browser, Path(folder), seed)
                worst = max(worst, storm.run())
                assert worst <= SECOND
                tally += storm.tally
    print(f"{count} rounds: nothing lost or doubled; worst clock {worst} ms off; {dict(tally)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
