import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QPageRanges, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from forms.window.base.pdf_pictures import Pdf
from forms.window.reports.print_dialog import PrintDialog
from forms.window.reports.print_job import _Sheet
from forms.window.reports.printing import print_pdf
from forms.window.settings.tournament import TournamentDialog
from lexicon.alphabet import Script
from referee.desk import organising, preferences, results, rounds, tournaments
from referee.desk.preferences import Preference
from referee.game.result import Result
from referee.tournament.settings import Award, PrizeName, Prizes, Settings, SpecialPrize
from referee.tournament.tournament import Details
from reports.content.registry import build
from reports.draw.export import render
from reports.language import set_language
from tests.forms import flaws
from tests.forms.referee import LAPTOP
from tests.support import NAMES, new_game, new_tournament, people, play_round


class Printer:
    """Stands in for the system's print dialog, and for the paper that comes out."""

    def __init__(self, path):
        self.path, self.choose, self.pages = path, lambda printer: None, []

    def answer(self, dialog):
        dialog.printer().setOutputFileName(str(self.path))
        self.choose(dialog.printer())
        self.pages.clear()
        return 1

    @property
    def sheets(self):
        return len(PdfReader(self.path).pages)


@pytest.fixture
def printer(monkeypatch, tmp_path):
    made, image = Printer(tmp_path / "printed.pdf"), Pdf.image

    def drawn(pdf, page, dpi):
        made.pages.append(" ".join(pdf.getAllText(page).text().split()))
        return image(pdf, page, dpi // 10)

    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: made.answer(dialog))
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["The club's"])
    monkeypatch.setattr(Pdf, "image", drawn)
    return made


def open_report(referee, name):
    referee.click(referee.window.side.links["reports"])
    referee.page.list.choose(name)
    referee.settle()
    return referee.page


def select(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


def test_print_on_the_round_and_the_standings_prints(sit_down, desk, printer, choose_file):
    new_game(desk)
    tournaments.set_names_in(desk, 1, Script.LATIN)
    referee = sit_down()
    referee.click(referee.window.side.preferences)
    referee.type("EK Niš")
    (logo := choose_file(desk.path.with_name("logo.png"))).write_text("not a picture")
    referee.click(referee.dialog.choose_logo)
    assert "not a picture that can be read" in referee.reads()
    Image.new("RGB", (2000, 900), "green").save(logo)
    referee.click(referee.dialog.choose_logo)
    referee.click(referee.dialog.confirm)

    referee.click(referee.page.print)
    referee.finish_jobs()
    assert printer.sheets == len(printer.pages) == 5
    referee.pick_at(1, "Print its")
    assert printer.sheets == 1 and "Round 1, table 2" in printer.pages[0]
    results.enter(desk, 1, Result(300, 200))
    referee.click(referee.window.side.links["standings"])
    referee.click(referee.page.print)
    referee.finish_jobs()
    (page,) = printer.pages
    assert all(text in page for text in ("Standings", "EK Niš", "Ljiljana Džaković"))


def test_the_printer_gets_the_pages_that_were_asked_for(sit_down, desk, printer, monkeypatch):
    rounds.pair(desk, new_tournament(desk, 8))
    referee, sheets = sit_down(), render(build("score-sheets", desk, 1), ".pdf")
    painted = []
    monkeypatch.setattr(_Sheet, "paint", lambda sheet, *_where: painted.append(sheet))

    def tables(pages, order=QPrinter.PageOrder.FirstPageFirst, copies=1):
        def choose(device):
            device.setPageRanges(QPageRanges.fromString(pages))
            device.setPageOrder(order)
            device.setCopyCount(copies)

        printer.choose = choose
        painted.clear()
        print_pdf(referee.window, referee.context, "Sheets", sheets)
        # A page is drawn once, however many copies of it go out.
        texts = dict(zip(dict.fromkeys(painted), printer.pages, strict=True))
        return [int(texts[sheet].split("table ")[1][0]) for sheet in painted]

    assert tables("1,3-9") == [1, 3, 4]
    assert tables("2-3", QPrinter.PageOrder.LastPageFirst, copies=2) == [3, 2, 3, 2]
    assert tables("7") == []
    referee.settle()
    assert "the report ends at page 4" in referee.reads()


def test_with_no_printer_every_print_button_offers_the_pdf(
    sit_down, desk, monkeypatch, choose_file, tmp_path
):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    monkeypatch.setattr(QPrintDialog, "exec", lambda dialog: 0)
    new_game(desk)
    referee = sit_down()

    def saved_by(button):
        referee.click(button)
        referee.finish_jobs()
        assert "No printer is installed" in referee.reads()
        target = choose_file(tmp_path / f"{len(list(tmp_path.iterdir()))}.pdf")
        referee.click(referee.dialog.buttons[-1])
        return target

    assert len(PdfReader(saved_by(referee.page.print)).pages) == 5
    page = open_report(referee, "players")
    referee.finish_jobs()
    assert saved_by(page.print).read_bytes() == page.preview.data
    PrintDialog(page, referee.context, "Players", page.preview.data).open()
    referee.settle()
    assert saved_by(referee.dialog.confirm).read_bytes() == page.preview.data


def test_a_cancelled_or_failed_job_says_what_went_out(sit_down, desk, printer, monkeypatch):
    rounds.pair(desk, new_tournament(desk, 8))
    referee, sheets = sit_down(), render(build("score-sheets", desk, 1), ".pdf")

    def told(kind, method, stand_in):
        with monkeypatch.context() as patched:
            patched.setattr(kind, method, stand_in)
            assert not print_pdf(referee.window, referee.context, "Sheets", sheets)
        referee.settle()
        text, offered = referee.dialog.text.text(), referee.dialog.buttons[-1].text()
        referee.press("Esc")
        return text, offered == "Save as PDF…"

    def cancel_at(step):
        return QProgressDialog, "setValue", lambda box, value: value == step and box.cancel()

    # The first four steps draw the pages, and the next four send them.
    for step in (0, 4):
        text, offered = told(*cancel_at(step))
        assert "Nothing was sent" in text and not offered and not printer.path.exists()
    assert "printer: 2 of 4" in told(*cancel_at(6))[0] and printer.sheets == 2

    turns, end = iter((True, False)), QPainter.end
    failed = "The printer failed at page {}. Pages sent to the printer: {} of 4."
    assert told(QPrinter, "newPage", lambda _it: next(turns)) == (failed.format(3, 2), True)
    state = QPrinter.PrinterState.Error
    assert told(QPrinter, "printerState", lambda _it: state) == (failed.format(1, 0), True)
    text, offered = told(QPainter, "end", lambda painter: not end(painter))
    assert "page 4 and those before it may be missing" in text and offered


def test_reports_follow_the_latest_round_start_at_the_top_and_zoom(sit_down, desk):
    new_tournament(desk, 6, rounds=3)
    play_round(desk, 1)
    referee = sit_down()
    page = open_report(referee, "pairings")
    preview, bar = page.preview, page.preview.verticalScrollBar()
    rounds.pair(desk, 1)
    referee.settle()
    assert preview.report == build("pairings", desk, 1, 2)
    page.list.choose("results")
    assert preview.report == build("results", desk, 1, 1)
    page.list.choose("pairings")
    select(page.round, 1)
    for game in desk.tournament(1).open_games:
        results.enter(desk, game.game_id, Result(300, 200))
    referee.settle()
    assert preview.report == build("pairings", desk, 1, 1)
    play_round(desk, 1)
    referee.finish_jobs()
    assert preview.report == build("pairings", desk, 1, 3)

    fitted = preview.scale
    referee.press("Ctrl++")
    assert preview.scale == pytest.approx(1.25 * fitted)
    referee.press("F8")
    assert preview.scale < fitted
    referee.press("F7")
    bar.setValue(bar.maximum())
    assert bar.value() > 0
    page.list.choose("score-sheets")
    referee.finish_jobs()
    assert (bar.value(), preview.scale) == (0, pytest.approx(fitted))
    pictures = [each for each in page.save.items.actions() if "icture" in each.text()]
    assert [each.isEnabled() for each in pictures] == [False] * 3
    assert "has 3 pages" in pictures[-1].text()


def test_a_report_is_copied_and_saved_as_a_picture(sit_down, desk, monkeypatch, tmp_path):
    organising.create(desk, Details('Liga 2025/26: "A"'), Settings(), field=people(4))
    play_round(desk, 1)
    referee, proposed = sit_down(), []

    def answer(_parent, _title, start, _kinds):
        proposed.append(start)
        return str(tmp_path / "slika"), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", answer)
    page = open_report(referee, "players")
    referee.pick(page.save, "Picture")
    assert proposed[0].endswith("Liga 2025-26- -A- - Players.png")
    saved = Image.open(tmp_path / "slika.png")
    # The footer and the empty paper are gone, and a dark chat cannot show through.
    assert saved.mode == "RGB" and saved.getpixel((0, 0)) == (255, 255, 255)
    assert 1400 < saved.width < 1654 and saved.height < saved.width / 2
    referee.pick(page.save, "Copy as")
    assert QApplication.clipboard().image().size().toTuple() == saved.size
    QApplication.clipboard().clear()


def test_prizes_are_named_and_diplomas_worded_in_the_window(sit_down, desk):
    new_tournament(desk, 4, rounds=1)
    play_round(desk, 1)
    results.enter(desk, 1, Result(310, 29))
    tournaments.lock(desk, 1)
    referee = sit_down()
    page = open_report(referee, "diplomas")
    assert "A doubtful figure is left out" in referee.reads()
    referee.click(page.prizes)
    dialog = referee.dialog
    first, *_others, word = dialog.names.values()
    referee.fill(first, "Pehar")
    referee.fill(word, "Rečnik")
    dialog.tabs.setCurrentIndex(1)
    referee.click(dialog.add)
    referee.type("Fer-plej")
    referee.click(dialog.confirm)
    assert "Choose who gets “Fer-plej”" in referee.reads()
    dialog.special[0].winner.choose((1, 2))
    referee.click(dialog.confirm)
    settings = desk.tournament(1).settings
    assert settings.prize_names == (PrizeName("Pehar", 1), PrizeName("Rečnik", Award.BEST_WORD))
    assert settings.special_prizes == (SpecialPrize("Fer-plej", 2),)

    referee.click(page.wording)
    dialog = referee.dialog
    for wrong in ("{name} {surname}", "{club}", "{name}" + "x" * 1000):
        dialog.text.setPlainText(wrong)
        assert not dialog.confirm.isEnabled()
    dialog.text.setPlainText("Bravo, {ime}!")
    referee.click(dialog.confirm)
    assert preferences.get(desk, Preference.DIPLOMA) == '{"text": "Bravo, {name}!"}'
    assert page.preview.report.blocks[-1].lines[0][0] == f"Bravo, {NAMES[1]}!"
    select(page.names_in, Script.LATIN)
    referee.settle()
    assert page.preview.report.blocks[-1].lines[0][0] == "Bravo, Ljiljana Džaković!"


def test_reports_and_settings_fit_a_low_window_in_cyrillic(sit_down, desk, monkeypatch):
    monkeypatch.setattr("forms.window.reports.preview.Preview.show_report", lambda *_any: None)
    new_tournament(desk, 4)
    play_round(desk, 1)
    set_language("sr-Cyrl")
    referee = sit_down()

    def check():
        referee.settle()
        front = referee.front
        assert front.width() <= LAPTOP[0] and front.height() <= LAPTOP[1]
        assert [flaw for flaw in flaws.of(front) if flaw.startswith("cut off")] == []

    for name in ("diplomas", "score-sheets", "diplomas", "standings"):
        open_report(referee, name)
        assert referee.window.size().toTuple() == LAPTOP
    tournaments.set_prizes(desk, 1, Prizes(20), special={1: [SpecialPrize("Пехар", 1)] * 20})
    referee.click(open_report(referee, "prizes").prizes)
    for tab in (1, 0):
        referee.dialog.tabs.setCurrentIndex(tab)
        check()
    referee.press("Escape")
    TournamentDialog(referee.window, referee.context).open()
    dialog = referee.dialog
    dialog.fields.choose("knock-out")
    referee.click(dialog.confirm)
    assert dialog.problem.isVisible()
    for tab in reversed(range(dialog.tabs.count())):
        dialog.tabs.setCurrentIndex(tab)
        check()
    dialog.tabs.setCurrentIndex(1)
    referee.click(dialog.rules_tab.edit)
    for name in ("Minutes", "Moves"):
        referee.fill(referee.dialog.fields[name], "x")
    for tab in range(referee.dialog.tabs.count()):
        referee.dialog.tabs.setCurrentIndex(tab)
        check()
