"""A tournament and a club's chores, played through every screen of the window.

`python -m tests.forms.tour sr-Cyrl light FOLDER` photographs each screen on the display.
"""

import datetime
import random
import sys
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from forms.typed_move import write_move
from forms.window.round.table_line import Key
from forms.window.shell import qt_words
from referee.desk import demo, preferences, records, timing, transfer
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.exchange.rulings_file import Precedent, write_rulings
from referee.game.events import Play
from referee.game.record import Record, read_record, write_record
from referee.game.rules import RuleSet
from reports.language import _, current_language, set_language
from tests.forms import flaws, tour_day, tour_events, tour_hall, tour_past, tour_reports
from tests.forms.referee import Referee
from tests.forms.window_phones import phone_at, turn_on
from tests.packaging.scripts import cyrillic
from tests.support import FakeTime, score_round

ROSTER = """Ime i prezime;Klub;Rejting;Kategorija
Aleksandra Karađorđević;EK Novi Sad;1810;Žene
Đorđe Čolić;EK Niš;1765;Veterani
Ljiljana Džaković;EK Niš;1720;Žene
Krešimir Šimić;Čvor, Bjelovar;1690;
Željko Njegovan;EK Novi Sad;1655;Juniori
Vesna Babić-Kovač;Čvor, Bjelovar;1600;Žene
Goran Lukić;;1540;
Tomislav Barišić;EK Zagreb;;Juniori
"""


HEADWORDS = """dunja, -e ž. – voćka sa žutim, mirisnim plodom
kajati se, -jem se nesvr. – žaliti zbog učinjenog
Morava ž. – reka
ratafija, -e ž. – slatko piće od rakije i voća
po danu – dok je svetlo
"""


class Tour:
    def __init__(self, referee, folder, look):
        self.referee, self.folder, self._look = referee, folder, look
        self.chosen, self.more = None, []

    def own(self, text):
        """As this referee would type it."""
        return cyrillic(text) if current_language() == "sr-Cyrl" else text

    def look(self, name, widget=None):
        self.referee.settle()
        self._look(name, widget or self.referee.front)

    def glance(self, name):
        """At a dialog, which is then dismissed."""
        self.look(name)
        self.referee.dialog.reject()
        self.referee.settle()

    def tabs(self, name, tabs):
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            self.look(f"{name}-{index + 1}")
        tabs.setCurrentIndex(0)

    def menu(self, name, button):
        button.items.popup(button.mapToGlobal(button.rect().bottomLeft()))
        QApplication.processEvents()
        self._look(name, button.items)
        button.items.close()
        self.referee.settle()

    def pick(self, button, text):
        self.referee.pick(button, _(text))

    def choose(self, name, content=None):
        self.chosen = (self.folder / self.own(Path(name).stem)).with_suffix(Path(name).suffix)
        if content is not None:
            self.chosen.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self):
        def answer(*_arguments):
            return str(self.chosen), ""

        with mock.patch.multiple(
            QFileDialog,
            getOpenFileName=answer,
            getSaveFileName=answer,
            getOpenFileNames=lambda *_arguments: ([*map(str, [self.chosen, *self.more])], ""),
            getExistingDirectory=lambda *_arguments: str(self.chosen),
        ):
            for part in (
                self.set_up,
                self.register,
                self.pair,
                self.board,
                self.challenges,
                self.clocks,
                self.sheet,
                self.second_round,
                self.phones,
                self.words,
                self.finish,
                self.club,
                self.events,
                self.free_games,
                self.program,
            ):
                part()

    def set_up(self):
        referee = self.referee
        self.look("welcome")
        referee.click(referee.page.first_new)
        referee.type(self.own("Prvenstvo Vojvodine u kvizovci\tSremski Karlovci"))
        referee.fill(referee.dialog.referee, self.own("Milica Jovanović"))
        referee.fill(referee.dialog.rounds, "3")
        self.tabs("new-tournament", referee.dialog.tabs)
        referee.dialog.tabs.setCurrentIndex(1)
        referee.click(referee.dialog.rules_tab.edit)
        self.tabs("rule-set", referee.dialog.tabs)
        referee.dialog.reject()
        referee.click(referee.dialog.confirm)
        for page in ("round", "incidents", "standings", "words", "players"):
            referee.click(referee.window.side.links[page])
            self.look(f"empty-{page}")

    def register(self):
        referee, page = self.referee, self.referee.page
        self.menu("players-menu", page.more)
        self.choose("prijave.csv", self.own(ROSTER))
        self.pick(page.more, "Import a list…")
        self.look("roster")
        referee.click(referee.dialog.confirm)
        referee.fill(page.name, self.own("Ana Ilić\n"))
        referee.fill(page.name, self.own("Ana Ilić\n"))
        self.glance("namesake")
        page.name.clear()
        page.grid.select(1)
        for name, button in (
            ("player", page.edit),
            ("bye", page.bye),
            ("register", page.from_register),
        ):
            referee.click(button)
            self.glance(name)
        self.pick(page.more, "Merge two records of one person…")
        self.glance("merge-players")
        referee.click(page.check_in)
        self.look("players")

    def pair(self):
        referee = self.referee
        referee.click(referee.page.next)
        self.look("before-round-1")
        referee.click(referee.page.first)
        self.look("not-checked-in")
        referee.click(referee.dialog.buttons[1])
        referee.dialog.grid.selectRow(0)
        self.look("proposal")
        grid = referee.dialog.grid
        referee.click(grid.viewport(), grid.visualRect(grid.model().index(1, 2)).center())
        self.look("proposal-held")
        referee.press("Escape")
        referee.click(referee.dialog.confirm)
        self.menu("round-menu", referee.page.more)
        self.pick(referee.page.more, "The date of this round…")
        self.glance("round-date")
        self.pick(referee.page.more, "Unpair this round…")
        self.glance("unpair")
        self.look("round-fresh")
        referee.click_key(0, Key.MORE)
        self._look("table-menu", referee.page.table_menu)
        referee.page.table_menu.close()
        referee.pick_at(0, _("Why this table?"))
        self.glance("why")
        referee.at_table(3, "301\n288\n")
        referee.click(referee.page.next)
        self.look("results-missing")
        referee.click(referee.page.pair_anyway)
        self.glance("provisional-results")
        referee.click(referee.window.steps.undo)

    def board(self):
        referee = self.referee
        referee.click_key(0, Key.OPEN)
        board = referee.page.board
        referee.press("F4")
        referee.wait(95)
        referee.type("9E " + self.own("TRA?VA\n"))
        referee.wait(40)
        referee.type(self.own("RUKA"))
        self.look("places")
        referee.fill(board.entry.line, "H7 " + self.own("RUKA\n"))
        self.glance("captured")
        referee.fill(board.entry.line, "A1 " + self.own("SOVA"))
        self.look("irregular")
        referee.fill(board.entry.line, "9E " + self.own("SLATKO\n"))
        self.look("impossible")
        referee.fill(board.entry.line, "H7 " + self.own("RU!KAMA\n"))
        referee.press("F2")
        referee.type("\n\n\n")
        self.look("challenge")
        referee.press("F8")
        self.look("upheld")
        referee.type("~\n")
        referee.type("H7 " + self.own("RU!KA\n") + "E9 " + self.own("TORTA\n"))
        referee.type("12B " + self.own("SLATKO\n") + "-4\n")
        self.look("board")
        self.menu("game-menu", referee.page.more)
        for name, item in (("end-early", "End the game early…"), ("set-clock", "Correct a clock…")):
            self.pick(referee.page.more, item)
            self.glance(name)
        board.moves.selectRow(4)
        board.moves.setFocus()
        referee.press("Return")
        referee.fill(board.entry.line, "E9 " + self.own("TABLA"))
        self.look("correcting")
        referee.type("\n")
        self.glance("later-moves")
        referee.press("Escape")
        board.moves.selectRow(4)
        self.menu("move-menu", board.moves)
        board.moves.setFocus()
        referee.press("Insert")
        self.look("inserting")
        referee.type("-\n")
        self.glance("changing-hands")
        referee.press("Escape")

    def challenges(self):
        referee = self.referee
        referee.press("Ctrl+2", "F2")
        referee.type("2\n\n" + self.own("selfić\n"))
        referee.click(referee.dialog.details.on_paper)
        self.look("unsure")
        referee.click(referee.dialog.details.on_paper)
        referee.press("F9")
        self.look("parked")
        referee.click(referee.window.side.waiting)
        referee.press("F7")
        referee.type("21:30\n")
        self.look("rejected")
        referee.type("~\n")
        referee.press("F2")
        referee.type("4\n1\n" + self.own("rukama\n"))
        referee.press("F7")
        self.look("overruled")
        referee.press("Escape", "F2")
        referee.type("4\n2\n" + self.own("rukama\n"))
        self.look("ruled-before")
        referee.press("Escape")
        referee.press("F2")
        referee.click(referee.dialog.overdraw)
        self.look("who-overdrew")
        referee.click(referee.dialog.buttons[1])
        self.look("overdrawn")
        referee.type("~\n")

    def clocks(self):
        referee = self.referee
        referee.press("Ctrl+2")
        referee.click(referee.page.start)
        self.look("start-round")
        referee.click(referee.dialog.buttons[-1])
        referee.press("Alt+3", "Alt+2")
        referee.wait(30 * 60)
        referee.press("Alt+1")
        referee.wait(5 * 60)
        self.look("flag-fall")
        referee.press("F12")
        self.look("hall-paused")
        referee.press("F12")
        referee.desk.time.advance(65_000)
        referee.context.view.tick()
        self.look("gap")
        referee.click(referee.dialog.buttons[2])
        referee.click_key(2, Key.OPEN)
        self.look("out-of-time")
        referee.click(referee.page.board.flag)
        referee.window.show_game(1)
        referee.type("-\n" * 15 + self.own("?\nKČ"))
        self.look("leftovers")
        referee.type("\n")
        referee.press("Ctrl+2")
        referee.at_table(1, "120\n100\t")
        referee.press("Home", "Return")
        self.glance("flag-or-scores")
        referee.at_table(1, "120\n100\t")
        referee.press("Down", "Ctrl+Return")
        self.look("provisional")
        referee.at_table(1, "3120\n287\n")
        self.glance("unusual-score")
        referee.at_table(1, "312\n287\n")
        self.look("round")

    def sheet(self):
        referee = self.referee
        referee.window.show_game(4)
        referee.press("Ctrl+Tab")
        played = demo.play(RuleSet(), random.Random(8))
        for turn in [turn for turn in played.turns if not turn.withdrawn][:9]:
            word = write_move(turn.move, referee.context.view.script).split()[-1]
            referee.type(f"{word}\n{turn.points}\n" if isinstance(turn.move, Play) else f"{word}\n")
        self.look("sheet")
        referee.press("Ctrl+Tab", "Ctrl+Tab")
        self.look("unplaced")
        referee.click(referee.page.board.rebuild)
        referee.finish_jobs()
        self.glance("rebuilt")
        text = write_record(Record(played)).replace(" clock=", " rack=AEIKORSTVN clock=", 1)
        self.choose("partija.kvz", text)
        self.pick(referee.page.more, "Read the moves from a record…")
        self.look("read-record")
        referee.click(referee.dialog.buttons[-1])
        referee.press("Ctrl+Tab")
        self.look("whole-sheet")
        referee.press("Ctrl+Tab")
        self.look("replay")
        referee.click(referee.page.replay.analyse)
        referee.finish_jobs()
        referee.page.replay.best.options.setCurrentRow(0)
        self.look("analysis")

    def second_round(self):
        referee, window = self.referee, self.referee.window
        referee.click(window.side.settings)
        referee.click(referee.dialog.values)
        referee.type("2")
        self.look("values")
        referee.click(referee.dialog.confirm)
        referee.click(referee.dialog.confirm)
        self.look("rescore")
        referee.click(referee.dialog.confirm)
        self.next_round()
        referee.press("Ctrl+1")
        referee.type(self.own("Snežana Perić\n"))
        self.look("late-entry")
        referee.click(referee.dialog.confirm)
        referee.page.grid.select(referee.context.view.tournament.open_games[0].first)
        referee.click(referee.page.withdraw)
        self.glance("withdraw")
        referee.press("Ctrl+2")
        self.look("latecomer")
        referee.click(referee.page.late.offer)
        referee.page.round.choose(1)
        referee.page.refresh()
        referee.settle()
        self.look("old-round")
        referee.at_table(1, "412\n\t")
        referee.press("Home", "Return")
        self.glance("keep-pairing")
        referee.click(referee.page.banner.action)
        referee.click(referee.page.start)
        referee.click(referee.dialog.buttons[-1])
        top = referee.context.view.tournament.open_games[0].game_id
        records.load(referee.desk, top, read_record("1 play 9C RAČUNOVOĐA\n2 play D6 TETA"))
        timing.start(referee.desk, top)
        referee.wait(205)
        referee.context.navigation.hall.emit()
        for index in range(len(window.hall.slides)):
            self._look(f"hall-{index + 1}", window.hall)
            referee.wait(10)
        window.hall.close()
        tour_hall.announce(self)

    def phones(self):
        referee, desk = self.referee, self.referee.desk
        with mock.patch("ifaddr.get_adapters", list):
            referee.press("Ctrl+T")
        self.look("phones-off")
        referee.context.phones.held_back.emit()
        self.glance("firewall")
        turn_on(referee)
        referee.fill(referee.page.set_up.name, self.own("Klub\ttajna\t"))
        first, second, third = (phone_at(desk, table) for table in (2, 3, 4))
        for phone in (first, second):
            clock = {"epoch": phone.state["clock"]["epoch"], "presses": [1, 0], "running": True}
            phone.send(kind="clock", own=[1_990_000, 2_100_000], seat=2, **clock)
        first.send("1 play 9E KUĆOM")
        referee.wait(1)
        self.look("phones-on")
        self.menu("phones-menu", referee.page.more)
        for opener, name in (
            (referee.page.card, "card"),
            (referee.page.off, "phones-off-question"),
        ):
            referee.click(opener)
            self.glance(name)
        referee.click(referee.page.set_up.trouble)
        self.glance("no-phone-connects")
        first.send(kind="challenge", seat=2, word="KUĆOM")
        second.send(kind="call")
        third.send(kind="result", outcome="played", scores=[212, 188])
        referee.press("Ctrl+2")
        self.look("phones-calls")
        referee.press("F10")
        self.glance("phones-challenge")
        first.send(kind="withdraw")
        referee.press("Ctrl+2")
        self.look("phones-round")
        referee.context.navigation.game.emit(second.state["game"])
        self.look("phones-game")
        referee.context.phones.turn_off()
        referee.press("Ctrl+2")

    def next_round(self):
        referee = self.referee
        referee.press("Ctrl+2")
        referee.click(referee.page.next)
        referee.click(referee.dialog.buttons[1])
        referee.click(referee.dialog.confirm)

    def words(self):
        referee = self.referee
        referee.press("Ctrl+7")
        self.look("covered")
        referee.click(referee.page.uncover)
        referee.type(self.own("rukama\n"))
        self.look("look-up")
        referee.fill(referee.page.word, self.own("tra?a\n"))
        self.look("pattern")
        referee.fill(referee.page.word, self.own("aeikorst"))
        referee.click(referee.page.anagrams)
        self.look("anagrams")
        referee.press("Ctrl+8")
        self.menu("dictionaries-menu", referee.page.more)
        self.pick(referee.page.more, "Printed book…")
        referee.type(self.own("Rečnik Matice srpske"))
        self.look("book")
        referee.click(referee.dialog.confirm)
        self.choose(self.own("rečnik") + ".txt", self.own(HEADWORDS))
        referee.click(referee.page.add)
        referee.finish_jobs()
        self.look("word-list")
        referee.click(referee.dialog.confirm)
        self.look("loading")
        referee.finish_jobs()
        self.look("dictionaries")
        referee.press("F2")
        referee.type(self.own("\n\nratafije\n"))
        self.look("meaning")
        referee.press("F6", "F6")
        self.look("new-book")
        referee.press("F6", "F7")
        self.look("meaning-ruled")
        referee.press("Escape", "Ctrl+7")
        referee.click(referee.page.uncover)
        referee.type(self.own("ratafije\n"))
        self.look("look-up-meaning")
        referee.press("Ctrl+5")
        self.look("rulings")
        referee.page.grid.selectRow(0)
        referee.click(referee.page.reason)
        self.glance("reason")
        then = datetime.datetime(2026, 2, 7, 10, tzinfo=datetime.UTC)
        theirs = Precedent("SELFIĆ", False, then, self.own("Kup Rijeke"), self.own("Iva Jurić"))
        self.choose("odluke.json", write_rulings([theirs]))
        self.pick(referee.page.clubs, "Merge another club's rulings…")
        self.look("merge-rulings")
        referee.click(referee.dialog.confirm)
        referee.finish_jobs()
        referee.press("Ctrl+9")
        self.look("log")
        referee.page.grid.selectRow(len(referee.page.grid.keys) - 12)
        referee.click(referee.page.take_back)
        self.look("undo-refused")

    def finish(self):
        referee = self.referee
        score_round(referee.desk, 1)
        self.next_round()
        tour_past.results_file(self)
        score_round(referee.desk, 1)
        referee.click(referee.page.next)
        self.look("finish")
        referee.click(referee.dialog.confirm)
        self.look("standings")
        grid = referee.page.grid
        grid.activated.emit(grid.model().index(0, grid.model().columnCount() - 3))
        self.glance("tie-break")
        referee.page.shown.choose("crosstable")
        referee.page.refresh()
        self.look("crosstable")
        referee.press("Ctrl+2")
        self.look("locked")
        tour_hall.locked_game(self)
        referee.press("Ctrl+6")
        tour_reports.reports(self)

    def club(self):
        referee = self.referee
        with Desk(self.folder / "theirs", FakeTime()) as theirs:
            own = transfer.pack(referee.desk, 1)
            (path := self.folder / "own.kvt").write_bytes(own)
            transfer.receive(theirs, path, {})
            theirs.archive.connection.execute("UPDATE event SET uid = 'theirs'")
            self.choose("kup.kvt", transfer.pack(theirs, 1))
        referee.press("Ctrl+0")
        self.pick(referee.page.more, "Import tournaments…")
        self.look("arrival")
        referee.click(referee.dialog.confirm)
        referee.finish_jobs()
        for part in (tour_past.corrected_copy, tour_past.old_tables, tour_past.archive):
            part(self)
        referee.press("Ctrl+0")
        self.choose("partija.kvz")
        self.pick(referee.page.more, "Replay a game record…")
        self.glance("replay-file")

    def events(self):
        for part in (tour_events.groups_and_finals, tour_events.league, tour_events.team_match):
            part(self)
        tour_day.incidents_and_check(self)
        self.referee.press("Ctrl+0")

    def free_games(self):
        referee = self.referee
        referee.click(referee.page.free)
        referee.type(self.own("Ana Ilić\tĐorđe Čolić\tGoran Lukić\tLjiljana Džaković"))
        self.look("free-game")
        referee.click(referee.dialog.confirm)
        referee.type("9C " + self.own("RAČUNOVOĐA\n") + "D6 " + self.own("TETA\n"))
        self.look("four-players")
        referee.press("Ctrl+Tab")
        self.look("four-player-sheet")
        referee.press("Ctrl+0")
        referee.click(referee.page.free)
        referee.type(self.own("Ana Ilić\tGoran Lukić"))
        referee.dialog.game.setFocus()
        referee.press("Down", "Down")
        referee.click(referee.dialog.confirm)
        referee.type("8H " + self.own("TRAVA\n"))
        self.look("classic")
        self.pick(referee.page.more, "Give or take points…")
        self.glance("adjust")
        referee.press("Ctrl+0")
        self.look("all-tournaments")
        referee.click(referee.page.delete)
        self.glance("delete")

    def program(self):
        referee = self.referee
        referee.click(referee.window.side.preferences)
        self.look("preferences")
        referee.click(referee.dialog.backups)
        referee.dialog.grid.selectRow(0)
        self.look("backups")
        referee.click(referee.dialog.restore)
        self.glance("restore")
        for _dialog in range(2):
            referee.dialog.reject()
            referee.settle()
        referee.press("F1")
        self.tabs("help", referee.dialog.tabs)
        referee.dialog.reject()


def take_tour(language, theme, folder, look):
    random.seed(1)  # The new tournament draws its lots from this.
    set_language(language)
    qt_words.install(QApplication.instance())
    with Desk(folder / "club", FakeTime()) as desk:
        preferences.put(desk, Preference.THEME, theme)
        referee = Referee(desk)
        try:
            Tour(referee, folder, look).run()
        finally:
            referee.close()
            set_language("en")
            qt_words.install(QApplication.instance())


def main(language, theme, target):
    app, taken = QApplication([]), []
    Path(target).mkdir(parents=True, exist_ok=True)

    def photograph(name, widget):
        QTest.qWait(20)
        area = widget.frameGeometry()
        taken.append(name)
        picture = app.primaryScreen().grabWindow(0, area.x(), area.y(), area.width(), area.height())
        picture.save(f"{target}/{name}.png")
        for flaw in flaws.of(widget):
            print(f"{name}: {flaw}")

    with tempfile.TemporaryDirectory() as folder:
        take_tour(language, theme, Path(folder), photograph)


if __name__ == "__main__":
    main(*sys.argv[1:])
