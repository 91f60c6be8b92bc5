import base64
import datetime
import io
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from openpyxl import load_workbook
from PIL import Image
from pypdf import PdfReader

from referee.desk import fixtures, organising, phones, preferences, records, results, rounds
from referee.desk.club_stats import PastGame
from referee.desk.desk import Desk
from referee.desk.preferences import Preference
from referee.game.record import read_record
from referee.game.result import Outcome, Result
from referee.refusal import Code
from referee.tournament.hall import SetUp
from referee.tournament.prizes import prize_winners
from referee.tournament.settings import Prizes, Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Details, Person, split_name
from reports.content import club_reports, tournament_reports
from reports.content.registry import REPORTS, build
from reports.draw.export import export
from reports.language import number
from tests.support import AWKWARD, DATA, FakeTime, pdf_text, play_round, refused
from tests.tournament.simulation import field, played_out

EVENT, CLUB = "=Kup <i>&", "EK <Niš>"
# The reports that name only some of the players.
PARTIAL = {"score-sheets": 4, "slips": 4, "game": 2, "rulings": 1, "table-numbers": 0}
PARTIAL["table-cards"] = 0
BY_SURNAME = [
    "Čolić, Đorđe",
    "Џаковић, Љиљана",
    "=1+1",
    "<b>, R&D",
    "Njegoš, Aleksandra-Anastasija Karađorđević-Obrenović Petrović",
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with Desk(tmp_path_factory.mktemp("reports") / "club", FakeTime()) as desk:
        players = [
            Person(*split_name(each), categories=("Žene",) * (i % 2), team=AWKWARD[2 + i % 2])
            for i, each in enumerate(AWKWARD)
        ]
        settings = Settings(rounds=3, prizes=Prizes(5, 1))
        organising.create(desk, Details(EVENT, referee="M. Ilić"), settings, field=players)
        for _ in range(3):
            play_round(desk, 1)
        last = desk.tournament(1).table(3, 1).game_id
        records.load(desk, last, read_record((DATA / "games" / "game-05.kvz").read_text("utf-8")))
        fixtures.set_round_date(desk, 1, 3, datetime.date(2026, 3, 15))
        Image.new("RGB", (60, 30), "green").save(logo := io.BytesIO(), "png")
        preferences.put(desk, Preference.LOGO, base64.b64encode(logo.getvalue()).decode())
        preferences.put(desk, Preference.CLUB, CLUB)
        phones.put_set_up(desk, 1, SetUp("192.168.1.7", wifi_name=CLUB))
        phones.deal_cards(desk, 1)
        cup = Settings("knock-out", None)
        organising.create(desk, Details(EVENT), cup, field=players)
        play_round(desk, 2)
        yield desk


class PageText(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.texts, self.links = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attributes):
        self.links += [value for key, value in attributes if key in ("src", "href")]


def texts_of(path):
    if path.suffix == ".pdf":
        # A long name may wrap in its cell, at a space or a hyphen.
        return pdf_text(path).replace("- ", "-")
    if path.suffix == ".html":
        return "\n".join(PageText(path).texts)
    cells = [c for sheet in load_workbook(path) for row in sheet.iter_rows() for c in row]
    assert all(cell.data_type != "f" for cell in cells)
    return "\n".join(str(cell.value) for cell in cells)


@pytest.mark.parametrize(
    ("name", "ending"), [(n, e) for n, r in REPORTS.items() for e in r.endings]
)
def test_every_report_keeps_users_text_as_text(played, tmp_path, name, ending):
    export(build(name, played, 2 if name == "bracket" else 1), path := tmp_path / f"report{ending}")
    text = texts_of(path)
    assert EVENT in text and CLUB in text
    names = BY_SURNAME if name == "pairings-by-name" else AWKWARD
    assert sum(each in text for each in names) == PARTIAL.get(name, 5)


@pytest.mark.parametrize(
    "name", [name for name, listed in REPORTS.items() if ".xlsx" in listed.endings]
)
def test_every_figure_of_a_report_reaches_the_pdf_and_the_workbook(played, tmp_path, name):
    report = build(name, played, 2 if name == "bracket" else 1)
    for ending in (".pdf", ".xlsx"):
        export(report, tmp_path / f"report{ending}")
    text = "".join(pdf_text(tmp_path / "report.pdf").split())
    for table, own in zip(report.tables, load_workbook(tmp_path / "report.xlsx"), strict=False):
        sheet = [row for row in own.iter_rows(min_row=6, values_only=True) if set(row) != {None}]
        rows = [*table.rows, *table.totals]
        for cells, shown, read in zip(rows, table.shown(rows), sheet, strict=False):
            assert "".join("".join(shown).split()) in text
            figures = [
                (a, b) for a, b in zip(cells, read, strict=False) if isinstance(a, int | float)
            ]
            assert all(a == b for a, b in figures)
        assert len(sheet) == len(rows) + len(table.legend) + len(report.notes)
        assert [row[0] for row in sheet[len(rows) :]] == [*table.legend, *report.notes]


def test_the_figures_are_the_standings(played):
    tournament = played.tournament(1)
    rows, names = Standings(tournament).rows, tournament.names
    expected = {names[row.number]: row.points for row in rows}
    for name, index in (
        ("standings", 0),
        ("crosstable", 0),
        ("prizes", 0),
        ("final", [t.title for t in build("final", played, 1).tables].index("Final standings")),
        ("tournament", 0),
    ):
        table = build(name, played, 1).tables[index]
        headings = [column.heading for column in table.columns]
        assert {
            r[headings.index("Player")]: r[headings.index("Points")] for r in table.rows
        } == expected
    for card, row in zip(build("cards", played, 1).tables, rows, strict=True):
        assert (card.rows[-1][-1], sum(r[-2] or 0 for r in card.rows)) == (
            row.points,
            row.figures["spread"],
        )
    before = {names[row.number]: row.points for row in Standings(tournament, 2).rows}
    assert all(before[row[2]] == row[3] for row in build("pairings", played, 1).tables[0].rows)
    scores = [(row[2], row[3]) for row in build("results", played, 1).tables[0].rows[:2]]
    assert scores == [(p.result.first, p.result.second) for p in tournament.tables(3)]


def test_the_final_report(played, tmp_path):
    export(build("final", played, 1), tmp_path / "final.pdf")
    text = pdf_text(tmp_path / "final.pdf")
    for part in (
        "Rules in force",
        "Bundled dictionary",
        "Overdrawing",
        "67 PADOBRANSTVO",
        "12 PADOBRANSTVO",
        "Referee · M. Ilić",
    ):
        assert part in text


def test_one_print_has_all_that_the_round_needs(played, tmp_path):
    export(build("round", played, 1), tmp_path / "round.pdf")
    pages = PdfReader(tmp_path / "round.pdf").pages
    titles = [
        "Pairings for round 3",
        "Round 3, by name",
        "Standings after round 2",
        "Score sheet",
        "Score sheet",
        "Signature",
    ]
    assert all(title in page.extract_text() for title, page in zip(titles, pages, strict=True))
    assert "2026-03-15 · Revision 1, published 2026-03-1" in pages[0].extract_text()
    assert (len(pages[0].images), round(pages[0].mediabox.width)) == (1, 595)
    assert [block.place[:16] for block in build("score-sheets", played, 1, 2, 2).blocks] == [
        "Round 2, table 2"
    ]


def test_a_workbook_has_real_dates_frozen_headings_and_print_set_up(played, tmp_path):
    export(build("rulings", played, 1), tmp_path / "rulings.xlsx")
    sheet = load_workbook(tmp_path / "rulings.xlsx").active
    assert isinstance(sheet["A6"].value, datetime.datetime)
    assert (sheet.freeze_panes, sheet.print_title_rows, sheet.page_setup.paperSize) == (
        "A6",
        "$5:$5",
        9,
    )
    assert sheet.column_dimensions["A"].width > 16


def test_the_web_page_needs_no_other_file(played, tmp_path):
    export(build("tournament", played, 1), tmp_path / "site.html")
    links = PageText(tmp_path / "site.html").links
    assert len(links) > 5 and all(link.startswith(("#", "data:")) for link in links)


def test_prizes_shared_places_and_one_each(desk):
    players = [Person("A", str(n), categories=("Juniors",) * (n in (1, 4))) for n in range(1, 7)]
    organising.create(
        desk, Details("Kup"), Settings(prizes=Prizes(1, 1), tie_breaks=()), field=players
    )
    rounds.pair(desk, 1)
    for game in desk.tournament(1).pairings:
        winner_first = game.second != 1 and game.first != 4
        results.enter(desk, game.game_id, Result(*((2, 1) if winner_first else (1, 2))))
    tournament = desk.tournament(1)
    given = [(name, row.place, row.number) for name, (_group, row) in prize_winners([tournament])]
    assert [each[:2] for each in given] == [("", "1–3")] * 3 + [("Juniors", "1")]
    assert given[-1][2] == 1
    once = replace(tournament, settings=replace(tournament.settings, prizes=Prizes(1, 1, True)))
    assert prize_winners([once])[-1][1].standing.number == 4


def test_a_long_table_repeats_its_headings_and_twenty_rounds_fit(tmp_path):
    done = played_out(field(120, rounds=20))
    export(tournament_reports.crosstable(done), tmp_path / "long.pdf")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "long.pdf").pages]
    assert len(pages) > 2
    assert all("Spread" in text and f"Page {n}" in text for n, text in enumerate(pages, 1))
    assert number(Standings(done).rows[0].figures["spread"], signed=True) in pages[0].split()


def test_a_failed_export_leaves_the_old_file_whole(tmp_path, monkeypatch):
    (path := tmp_path / "players.pdf").write_text("old")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with refused(Code.FILE_UNWRITABLE):
        export(tournament_reports.players(field(2)), path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [(path.name, "old")]


def test_a_players_games_read_from_their_own_side():
    results = [
        Result(300, 250),
        Result(9, 9),
        Result(90, 10, Outcome.FIRST_TIME),
        Result(None, None, Outcome.FIRST_FORFEIT),
        Result(None, None, Outcome.VOID),
        Result(None, None, Outcome.SECOND_WON),
        None,
    ]
    games = [PastGame(1, 1, "Kup", FakeTime().now().date(), 1, (7, 8), each) for each in results]
    assert [row[3:] for row in club_reports.career_table(games, {7: "Ana"}, 8).rows] == [
        ["Ana", "Loss", "250 : 300"],
        ["Ana", "Draw", "9 : 9"],
        ["Ana", "Win", "10 : 90"],
        ["Ana", "Won by forfeit", ""],
        ["Ana", "Void game", ""],
        ["Ana", "Win", ""],
        ["Ana", "", ""],
    ]
