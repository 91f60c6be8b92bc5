"""Every state of every page, on a phone's screen.

`python -m tests.web.tour sr-Cyrl dark 360x640 FOLDER` photographs each.
"""

import datetime
import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from lexicon.alphabet import Script, split
from lexicon.control import Kind
from referee.desk import calls, demo, games, organising, phones, results, rounds, timetable, timing
from referee.desk.desk import Desk
from referee.game.notation import read_event, read_word
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person
from tests.support import FakeTime, load_list, record
from tests.web.browser import Phone, launched
from tests.web.laptop import Laptop

FIELD = [
    Person("Aleksandra", "Karađorđević-Obrenović"),
    Person("Đorđe", "Čolić"),
    Person("Љиљана", "Џаковић"),
    Person("Krešimir", "Šimić"),
    Person("R&D", "<b>x</b>"),
    Person("Ana", "Ilić"),
    Person("Goran", "Lukić"),
]
# What is cut off, lies outside the screen, or is too small for a finger.
FLAWS = """() => {
    const found = [];
    for (const each of document.querySelectorAll("main *")) {
        const box = each.getBoundingClientRect();
        const name = `${each.tagName}.${each.className} “${each.textContent.slice(0, 30)}”`;
        if (!box.width || each.closest(".board")) continue;
        const scrolls = each.parentElement.closest(".scrolls, .about");
        const low = !scrolls && (box.top < -1 || box.bottom > innerHeight + 1);
        if (box.left < -1 || box.right > innerWidth + 1 || low) found.push(`outside: ${name}`);
        const elided = getComputedStyle(each).textOverflow === "ellipsis";
        const wide = each.clientWidth && each.scrollWidth > each.clientWidth + 2;
        if (wide && !elided) found.push(`cut: ${name}`);
        const small = Math.min(box.width, box.height) < 36 && !each.matches(".tile");
        if (each.tagName === "BUTTON" && small) found.push(`small: ${name}`);
        const room = each.matches(".board-room") && each.parentElement.getBoundingClientRect();
        if (room && box.bottom > room.bottom + 1) found.push("the board must be scrolled to");
        const board = room && each.querySelector(".board")?.getBoundingClientRect();
        if (board && Math.min(board.width, board.height) < 200) found.push("the board is small");
    }
    return found;
}"""


# It is as long as an entry on a verdict can be.
ENTRY = "kuća, -e ž. – " + "zgrada koja ima zidove i krov i služi za stanovanje; " * 6
# And this is nearly as long as an announcement can be.
ANNOUNCEMENT = (
    "Ručak je u restoranu u prizemlju, uz kupon <b>koji ste dobili</b> na prijavi. Molimo vas da "
    "pločice vratite u vrećicu, a zapisnike predate sudiji. Zajednička fotografija je ispred ulaza."
)


class Tour:
    def __init__(self, laptop, pick_up, look):
        self.laptop, self.pick_up, self._look = laptop, pick_up, look

    def look(self, phone, screen, name=""):
        phone.on(screen)
        self._look(name or screen, phone.page)

    def wait(self, phone, seconds):
        self.laptop.time.advance(seconds * 1000)
        phone.pass_time(seconds * 1000)

    def announce(self):
        starts = self.laptop.time.now() + datetime.timedelta(minutes=75)
        self.laptop.do(timetable.put, 1, timetable.Timetable(starts, ANNOUNCEMENT))

    def run(self):
        self.table = self.pick_up(self.laptop.card(1).path)
        self.referee = self.pick_up(self.laptop.card(0).path)
        for part in (self.begin, self.moves, self.calls, self.troubles, self.ends, self.public):
            part()

    def begin(self):
        phone, laptop = self.table, self.laptop
        self.look(phone, "not_claimed")
        self.look(phone.claim(), "no-game")
        self.look(self.referee.claim(), "hall", "referee-before-the-round")
        self.announce()
        for each in (phone, self.referee):
            each.reads(ANNOUNCEMENT)
        self.look(phone, "no-game", "no-game-timetable")
        self.look(self.referee, "hall", "referee-timetable")
        laptop.do(rounds.pair, 1)
        self.game = laptop.table(1).game_id
        self.names = laptop.do(
            lambda d: [d.tournament(1).names[n] for n in d.table(self.game).players]
        )
        self.look(phone, "clock-stopped", "clock-before-the-start")
        phone.tap("Start")
        self.wait(phone, 75)
        phone.shows_time(1, "33:45")
        self.look(phone, "clock-running")

    def moves(self):
        phone = self.table
        phone.press(1)
        self.look(phone, "word-1", "move-empty")
        phone.tiles(read_word("TRA(V)A"))
        phone.reads(phone.words("Tap the square where it starts."))
        self.look(phone, "word-1", "move-places")
        phone.choose_place(read_event("1 play 9G TRA(V)A"))
        self.look(phone, "word-1", "move-sum")
        phone.touch(".primary")
        self.wait(phone, 40)
        phone.press(2)
        phone.letters(split("RUKA"))
        phone.choose_place(read_event("2 play J7 RUKA"))
        self.look(phone, "word-2", "move-capture-or-not")
        phone.touch(".word .tile >> nth=2")
        phone.touch(".word .tile >> nth=2")
        phone.tap("Other points")
        phone.keys("12")
        self.look(phone, "points-2")
        phone.tap("Back")
        phone.page.wait_for_selector(".board .draft")
        self.look(phone, "word-2", "move-capture-marked")
        phone.touch(".primary")
        self.wait(phone, 30)
        phone.press(1)
        phone.tap("Pass")
        self.look(phone, "pass-1")
        phone.tap("Back")
        phone.tap("Exchange")
        self.look(phone, "exchange-1")
        phone.keys("4")
        phone.touch(".more")
        self.look(phone, "menu")
        phone.tap("The board and the moves")
        self.look(phone, "moves")
        phone.touch(".primary")

    def calls(self):
        phone, referee = self.table, self.referee
        self.wait(phone, 30)
        phone.press(2)
        phone.letters(split("KUĆOM"))
        phone.reads(phone.words("It fits nowhere so far."))
        phone.tap("Challenge")
        self.look(phone, "challenge")
        phone.tap("Call the referee")
        phone.reads(phone.words("The referee is called. The clocks are stopped."))
        self.look(phone, "challenged")
        self.laptop.client(2).send(kind="call")
        self.laptop.client(3).send(kind="result", outcome="played", scores=[412, 388])
        referee.reads("412")
        self.look(referee, "hall", "referee-calls")
        referee.tap("Rule on it")
        referee.page.wait_for_selector(".advice")
        self.look(referee, "advice", "referee-advice")
        referee.tap("Another word")
        self.look(referee, "word", "referee-word")
        referee.tap("Check")
        referee.tap("The word is not good")
        referee.page.wait_for_selector(".ruling")
        self.look(referee, "verdict", "referee-verdict")
        self.look(phone, "ruling")
        phone.tap("Meaning")
        phone.reads("zidove")
        self.look(phone, "entry")
        phone.tap("Back")
        referee.tap("Close")
        phone.tap("Play on")
        phone.tap("Referee")
        phone.sent()
        self.look(phone, "called")
        phone.tap("Play on")
        referee.touch("button.card >> nth=0")
        self.look(referee, "table", "referee-table")
        referee.tap("Too many tiles…")
        self.look(referee, "overdraw", "referee-overdraw")
        referee.tap("Back")
        referee.tap("Correct a clock…")
        referee.tap_text(self.names[1])
        referee.keys("130")
        self.look(referee, "set-clock", "referee-clock")
        referee.tap("Set the clock")
        phone.shows_time(2, "1:30")
        self.look(phone, "clock-running", "clock-low")

    def troubles(self):
        phone, laptop = self.table, self.laptop
        laptop.do(timing.pause_hall)
        self.look(phone, "clock-stopped", "clock-hall-paused")
        laptop.do(timing.resume_hall)
        phone.tap("Play on")
        phone.sent()
        phone.context.set_offline(True)
        phone.press(2)
        phone.reads(phone.words("Type the word, and then its points."))
        phone.letters(split("TIKVA"))
        self.look(phone, "word-2", "move-off-line")
        phone.tap("Type the points")
        phone.keys("99")
        phone.tap("Confirm")
        self.look(phone, "clock-running", "clock-off-line")
        phone.tap("Challenge")
        phone.tap("Call the referee")
        self.look(phone, "challenged-off-line")
        phone.tap("The word stays")
        phone.context.set_offline(False)
        phone.reads(phone.words("Place a word that has no squares"))
        self.look(phone, "clock-running", "clock-word-to-place")
        phone.tap("Place a word that has no squares")
        phone.page.wait_for_selector(".board .offered")
        self.look(phone, "place-2")
        phone.tap("Clock")
        phone.context.set_offline(True)
        phone.tap("Type the move")
        phone.tap("Pass")
        phone.on("pass")
        phone.tap("Pass")
        laptop.do(record, self.game, "1 pass")
        phone.context.set_offline(False)
        self.look(phone, "refused")
        phone.tap("Close")
        other = self.pick_up(laptop.card(1).path).claim()
        other.reads(other.words("Another phone has this card. Ask the referee to let this one in."))
        self.look(other, "not_claimed", "second-phone")
        laptop.do(timing.take_over, self.game)
        self.look(phone, "taken")
        laptop.do(timing.hand_back, self.game)

    def ends(self):
        phone, laptop = self.table, self.laptop
        phone.touch(".more")
        phone.tap("Resign")
        self.look(phone, "resign")
        phone.touch(".primary")
        phone.tap("Play on")
        self.wait(phone, 35 * 60)
        self.look(phone, "clock-over", "clock-flag")
        phone.tap("Result")
        self.look(phone, "scores")
        phone.tap("Next")
        self.look(phone, "agree", "agree-on-time")
        for seat in (1, 2):
            phone.touch(f"[data-seat='{seat}'] button")
        self.look(phone, "handed-in")
        phone.sent()
        self.announce()
        laptop.do(calls.accept_all, 1)
        self.look(phone, "result")
        laptop.do(results.enter, laptop.table(2).game_id, Result(300, 299))
        laptop.do(rounds.pair, 1)
        played = demo.play(RuleSet(), random.Random(3))
        for turn in (each for each in played.turns if not each.withdrawn):
            laptop.do(games.record, laptop.table(1).game_id, turn.move)
        phone.on("clock-over")
        phone.tap("Result")
        phone.letters(split("ADŽLJ"))
        self.look(phone, "leftovers")
        phone.tap("Next")
        phone.tap("Next")
        phone.touch("[data-seat='1'] .primary")
        self.look(phone, "agree", "agree-on-totals")

    def public(self):
        laptop = self.laptop
        laptop.do(lambda d: phones.put_set_up(d, 1, replace(phones.set_up(d, 1), live_boards=True)))
        self.announce()
        phone = self.pick_up("/")
        phone.tap("Find my table")
        self.look(phone, "players", "public-who")
        phone.tap_text(self.names[0])
        self.look(phone, "pairings", "public-pairings")
        phone.touch(".pairing >> nth=0")
        phone.page.wait_for_selector(".board")
        self.look(phone, "board", "public-board")
        phone.tap("Standings")
        self.look(phone, "standings", "public-standings")
        phone.tap("Table code")
        phone.keys("12345")
        self.look(phone, "code", "public-code")
        laptop.do(phones.withdraw_card, 1, 1)
        self.look(self.table, "no_such_key", "card-withdrawn")
        self.table.page.reload()
        self.look(self.table, "code", "card-withdrawn-reloaded")


def take_tour(browser, folder, look, language, theme, size, unknown=""):
    script = Script.CYRILLIC if language == "sr-Cyrl" else Script.LATIN
    time, opened = FakeTime(), []
    with Desk(folder / "club", time) as desk:
        settings = Settings(language=language, script=script, seed=2)
        organising.create(desk, Details("Prvenstvo Vojvodine u kvizovci"), settings, field=FIELD)
        (folder / "Rečnik.txt").write_text(ENTRY, encoding="utf-8")
        load_list(desk, 1, folder / "Rečnik.txt", Kind.HEADWORDS)
    laptop = Laptop(folder / "club", time)

    def pick_up(path):
        opened.append(Phone(browser, laptop, path, language, size, theme, unknown))
        return opened[-1]

    try:
        Tour(laptop, pick_up, look).run()
    finally:
        laptop.kill()
        for phone in opened:
            phone.close()
    assert not laptop.faults


def main(language, theme, size, target):
    Path(target).mkdir(parents=True, exist_ok=True)
    taken = []

    def photograph(name, page):
        taken.append(name)
        page.screenshot(path=f"{target}/{len(taken):02}-{name}.png")
        for flaw in page.evaluate(FLAWS):
            print(f"{name}: {flaw}")

    with tempfile.TemporaryDirectory() as folder, launched() as browser:
        take_tour(browser, Path(folder), photograph, language, theme, [*map(int, size.split("x"))])


if __name__ == "__main__":
    main(*sys.argv[1:])
