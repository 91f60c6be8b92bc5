"""Makes the pictures in docs/images from the demo."""

import io
import random
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from forms.window.club.past.dialog import ImportDialog
from forms.window.shell import qt_words
from lexicon.alphabet import spell, split
from referee.desk import (
    challenges,
    demo,
    drafts,
    groups,
    members,
    records,
    results,
    rounds,
    timing,
    tournaments,
)
from referee.desk.desk import Desk
from referee.game.events import Play
from referee.game.game import Game
from referee.game.notation import write_word
from referee.game.record import Record
from referee.game.result import Result
from referee.progress import finished
from referee.tournament.settings import Matches, Settings
from referee.tournament.tournament import Person, Source
from reports.language import _, current_script, set_language
from tests.forms import tour_past
from tests.forms.referee import ROOMY, Referee
from tests.support import ROOT, FakeTime
from tests.web.browser import launched
from tests.web.tour import take_tour


def round_in_play(desk):
    """The demo's fourth round, with two results in and two games on the board."""
    tournament_id = demo.add(desk, _("Demo tournament"), current_script())
    rounds.pair(desk, tournament_id)
    tournament = desk.tournament(tournament_id)
    tables = [pairing.game_id for pairing in tournament.tables(4)]
    whole = [demo.play(tournament.rules, random.Random(seed)) for seed in (8, 3)]
    for game_id, game, events in zip(tables, whole, (13, 8), strict=False):
        records.load(desk, game_id, Record(Game.replay(game.rules, game.events[:events])))
    results.enter(desk, tables[3], Result(168, 141))
    results.enter(desk, tables[4], Result(97, 153))
    return tables, next(event for event in whole[0].events[13:] if isinstance(event, Play))


def photograph(language):
    folder = ROOT / "docs" / "images"
    with tempfile.TemporaryDirectory() as scratch, Desk(Path(scratch) / "a", FakeTime()) as desk:
        tables, coming = round_in_play(desk)
        referee = Referee(desk, size=ROOMY)
        suffix = "" if language == "en" else f"-{language}"
        rounds.start(desk, 1, 4, clocks=True)
        referee.wait(134)
        timing.press(desk, tables[2], 1)
        referee.wait(71)
        challenges.park(desk, tables[5], 2, split("blogom"))
        referee.settle()
        referee.window.grab().save(str(folder / f"round{suffix}.png"))
        referee.press("Ctrl+O")
        referee.type(f"{coming.start.name} {write_word(coming.tiles)}")
        if language == "en":
            referee.window.grab().save(str(folder / "board.png"))
        referee.press("Ctrl+2", "F2")
        referee.type(f"3\n\n{spell(split('kućama'), current_script())}\n")
        referee.dialog.grab().save(str(folder / f"challenge{suffix}.png"))
        referee.close()


def photograph_bracket():
    with tempfile.TemporaryDirectory() as scratch, Desk(Path(scratch) / "a", FakeTime()) as desk:
        first, lots = demo.add(desk, _("Demo tournament")), random.Random(4)
        tournaments.lock(desk, first)
        settings = Settings("knock-out", None, matches=Matches(2, third_place=True))
        finals = groups.add(desk, first, "Finals", settings, [Source(first, 7)], first_name="Swiss")
        for _game in range(5):
            rounds.pair(desk, finals)
            for game in desk.tournament(finals).open_games:
                results.enter(desk, game.game_id, Result(*lots.sample(range(120, 260), 2)))
        referee = Referee(desk, size=ROOMY)
        referee.press("Ctrl+4")
        referee.window.grab().save(str(ROOT / "docs" / "images" / "bracket.png"))
        referee.close()


def photograph_import():
    with tempfile.TemporaryDirectory() as scratch, Desk(Path(scratch) / "a", FakeTime()) as desk:
        known = [Person("Đorđe", "Čolić", "EK Niš"), Person("Ljiljana", "Džaković", "EK Niš")]
        members.take_list(desk, None, known)
        files = {"prvenstvo.csv": tour_past.CROSSTABLE, "memorijal.csv": tour_past.FINAL_TABLE}
        for name, text in files.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        read = finished(drafts.of_files([Path(scratch, name) for name in files]))
        referee = Referee(desk, size=ROOMY)
        (dialog := ImportDialog(referee.window, referee.context, read, print)).open()
        dialog.resize(1100, 480)
        referee.settle()
        dialog.grab().save(str(ROOT / "docs" / "images" / "import.png"))
        referee.close()


def photograph_phones():
    wanted, taken = ("clock-running", "move-sum", "ruling"), []

    def look(name, page):
        if name in wanted:
            taken.append(Image.open(io.BytesIO(page.screenshot())))

    with tempfile.TemporaryDirectory() as scratch, launched() as browser:
        take_tour(browser, Path(scratch), look, "en", "light", (360, 640))
    sheet = Image.new("RGB", (3 * 372 + 12, 664), "#12302a")
    for index, picture in enumerate(taken):
        sheet.paste(picture, (12 + 372 * index, 12))
    sheet.save(ROOT / "docs" / "images" / "phones.png", optimize=True)


if __name__ == "__main__":
    photograph_phones()
    app = QApplication([])
    for language in ("en", "sr-Cyrl", "hr"):
        set_language(language)
        qt_words.install(app)
        photograph(language)
        if language == "en":
            photograph_bracket()
            photograph_import()
