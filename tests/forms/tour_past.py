"""The tour's part on the club's past: imports, the register, ratings, seasons and the site."""

from referee.desk import results, tournaments, transfer
from referee.desk.desk import Desk
from referee.game.result import Result
from tests.support import FakeTime

CROSSTABLE = """Prvenstvo kluba 2019
Mesto;Igrač;Klub;1;2;3;4;Bodovi
1;Djordje Čolić;EK Beograd;X;1;1;½;2,5
2;Ljiljana Džaković;EK Niš;0;X;1;1;2
3;G. Lukić;;0;0;X;1;2
4;Milica Đurđević;EK Pančevo;½;0;0;X;0,5
"""
FINAL_TABLE = """Memorijal Branislava Nušića, Smederevo, 14. 3. 1998.
Mesto;Ime i prezime;Klub
1;Vesna Babić-Kovač;Čvor, Bjelovar
2;Đorđe Čolić;EK Niš
3;Milica Đurđević;EK Pančevo
"""


def results_file(tour):
    group = tour.referee.context.view.tournament
    lines = [f"{group.paired};{game.table};{game.table * 333};280" for game in group.open_games]
    tour.choose("rezultati.csv", "\n".join(lines))
    tour.pick(tour.referee.page.more, "Results from a file…")
    tour.glance("results-file")


def corrected_copy(tour):
    referee = tour.referee
    with Desk(tour.folder / "theirs", FakeTime()) as theirs:
        tournaments.reopen(theirs, 1)
        results.enter(theirs, theirs.tournament(1).pairings[-1].game_id, Result(301, 186))
        tour.choose("kup.kvt", transfer.pack(theirs, 1))
    referee.press("Ctrl+0")
    tour.pick(referee.page.more, "Import tournaments…")
    tour.glance("corrected-copy")


def old_tables(tour):
    referee = tour.referee
    for name, text in (("memorijal.csv", FINAL_TABLE), ("spisak.txt", "sto;stolica\nda;ne\n")):
        tour.choose(name, tour.own(text))
        tour.more.append(tour.chosen)
    tour.choose("prvenstvo.csv", tour.own(CROSSTABLE))
    tour.pick(referee.page.more, "Import tournaments…")
    tour.more.clear()
    dialog = referee.dialog
    tour.tabs("import", dialog.tabs)
    referee.click(dialog.anyway)
    dialog.list.setCurrentRow(2)
    tour.look("import-not-read")
    referee.click(dialog.confirm)
    referee.finish_jobs()
    tour.look("who-is-who")
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()
    referee.page.grid.selectRow(len(referee.page.grid.keys) - 1)
    referee.click(referee.page.open)
    tour.look("places-only")
    referee.press("Ctrl+2")
    tour.look("places-only-rounds")


def archive(tour):
    referee = tour.referee
    referee.press("Ctrl+K")
    page = referee.page
    tour.tabs("club", page.tabs)
    page.tabs.setCurrentWidget(page.players)
    page.players.tabs.setCurrentIndex(1)
    tour.look("players-games")
    referee.click(page.players.print)
    referee.finish_jobs()
    tour.glance("print-player")
    page.tabs.setCurrentWidget(page.seasons)
    referee.click(page.seasons.new)
    referee.type(tour.own("Sezona 2026"))
    referee.dialog.tournaments.tick_shown()
    referee.dialog.by_place.choose(True)
    referee.dialog.ties[0].setCurrentIndex(1)
    tour.look("new-season")
    referee.click(referee.dialog.confirm)
    tour.look("season")
    page.tabs.setCurrentWidget(register := page.register)
    referee.fill(register.search, tour.own("Čolić\n"))
    for name in ("edit", "part", "merge", "delete"):
        referee.click(getattr(register, name))
        tour.glance(f"register-{name}")
    tour.pick(register.more, "Categories by age and sex…")
    tour.glance("age-groups")
    tour.choose("clanovi.csv", tour.own("Ime;Godište;Rejting\nGoran Lukić;1961;1580\n"))
    tour.pick(register.more, "Starting ratings from a list…")
    tour.glance("starting-ratings")
    tour.choose("sajt")
    tour.chosen.mkdir()
    referee.click(page.site)
    referee.finish_jobs()
    tour.glance("site")
