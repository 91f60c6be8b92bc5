"""No text is lost on paper, and none breaks a PDF, however odd or long it is."""

import io
import pickle
import re
from dataclasses import replace
from typing import get_args

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import getFont

from lexicon.alphabet import Script
from referee.game.rules import RuleSet
from reports.content.report import (
    Block,
    BracketChart,
    Column,
    Diagram,
    Diploma,
    Emphasis,
    Letterhead,
    MatchBox,
    MatchLine,
    Page,
    PhoneCard,
    Report,
    ScoreSheet,
    Signature,
    Slip,
    Style,
    Table,
    TableNumber,
)
from reports.draw.export import render
from reports.draw.pdf_pen import REGULAR
from reports.language import letters_text

ONE = [Column("Name")]
# Each puts a text in one place of one kind of block.
PLACES = {
    "cell": lambda text: Table(ONE, [[text]]),
    "heading": lambda text: Table([Column(text)], [["Ana"]]),
    "title": lambda text: Table(ONE, [["Ana"]], text),
    "legend": lambda text: Table(ONE, [["Ana"]], legend=[text]),
    "total": lambda text: Table(ONE, [["Ana"]], totals=[[text]]),
    "wall": lambda text: Table(ONE, [[text]], for_wall=True),
    "prose": lambda text: Table(ONE, [[text]], "Remarks", prose=True),
    "stack": lambda text: Table([*ONE, Column("1", Style.CENTRED, stacked=True)], [["Ana", text]]),
    "page": lambda text: Page("Kup", text),
    "diagram": lambda text: Diagram(RuleSet().layout, [], [], caption=text),
    "bracket": lambda text: BracketChart(
        ["Final"], [MatchBox(0, 0.5, [MatchLine("1", text), MatchLine("2", "Ana")], "", None)]
    ),
    "signature": Signature,
    "slip": lambda text: Slip("Table 1", [text, "Ana"]),
    "sheet": lambda text: ScoreSheet("Table 1", [text, "Ana"], 10, (1, 2), 4),
    "card": lambda text: PhoneCard("Table 1", "http://192.168.1.7", "/t", "AB12", text, ""),
    "diploma's heading": lambda text: Diploma(text, [], [], Script.LATIN, 1),
    "signer": lambda text: Diploma("Diploma", [], [("Referee", text)], Script.LATIN, 1),
    **{
        f"diploma's {kind.name}": lambda text, kind=kind: Diploma(
            "Diploma", [(text, kind)], [], Script.LATIN, 1
        )
        for kind in Emphasis
    },
}
HEAD = Letterhead("Kup")


def pages_of(data):
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


def drawn(*blocks, head=HEAD, **more):
    return render(Report("Report", head, blocks, **more), ".pdf")


def words(count):
    return " ".join(f"W{number}" for number in range(count))


def test_every_kind_of_block_is_tried():
    # A table's number has no text but the letterhead's.
    assert {type(make("")) for make in PLACES.values()} | {TableNumber} == set(get_args(Block))


@pytest.mark.parametrize("place", PLACES)
def test_a_letter_that_the_font_lacks_is_marked_and_told_of(place):
    made = drawn(PLACES[place]("LI李"))
    (text,) = pages_of(made)
    assert made.lacking == ("李",)
    assert "LI\ufffd" in text and "could not be printed: U+674E" in text
    assert letters_text.STAND_IN == "\ufffd" and getFont(REGULAR).face.charToGlyph[0xFFFD]


@pytest.mark.parametrize("block", [TableNumber(1), PLACES["cell"]("Ana"), PLACES["signer"]("Ana")])
def test_so_is_one_in_the_letterhead(block):
    assert drawn(block, head=Letterhead("Kup", club="EK 🙂")).lacking == ("🙂",)


def test_each_page_names_its_own_letters_and_the_warning_all():
    made = drawn(Page("李"), Page("Ana"), Page("王 李 \x07"))
    found = [re.findall(r"U\+\w+", text) for text in pages_of(made)]
    assert found == [["U+674E"], [], ["U+738B", "U+674E", "U+0007"]]
    # The window gets it from another process.
    told = letters_text.warning(pickle.loads(pickle.dumps(made)).lacking)
    assert told.endswith("in their place: 李, 王, U+0007")


def test_both_scripts_loose_accents_and_invisible_marks_need_no_stand_in():
    made = drawn(PLACES["cell"]("Ђорђе Љубић Đorđe C\u030colic\u0301 Ma\u00adrić\u200b ½†‡•×—"))
    assert made.lacking == () and letters_text.warning(made.lacking) == ""
    assert "Ђорђе Љубић Đorđe Čolić Marić ½†‡•×—" in pages_of(made)[0]


@pytest.mark.parametrize("place", PLACES)
def test_a_text_longer_than_its_room_is_all_there(place):
    # A form's text shrinks to fit. That is slow, and far fewer words overfill it.
    long = words(1500 if isinstance(PLACES[place](""), Table | Page) else 150)
    text = " ".join(pages_of(drawn(PLACES[place](long))))
    assert set(re.findall(r"W\d+", text)) == set(long.split())


@pytest.mark.parametrize("wall", [False, True])
def test_a_word_longer_than_a_page_goes_on_beside_its_row(wall):
    columns = [Column("No.", Style.CENTRED), *ONE, Column("Score", Style.NUMBER)]
    rows = [[1, "Ж" * 6000, 345], [2, "Ana", 298]]
    pages = pages_of(drawn(Table(columns, rows, legend=["The legend."], for_wall=wall)))
    assert len(pages) > 1 and sum(text.count("Ж") for text in pages) == 6000
    assert "345" in pages[0] and "2 Ana 298" in " ".join(pages[-1].split())
    assert all("Score" in text and "The legend." in text for text in pages)


def test_long_titles_and_notes_are_all_there():
    report = Report(words(400), HEAD, [PLACES["cell"]("Ana")], [words(2500).lower()])
    text = " ".join(pages_of(render(report, ".pdf")))
    assert len(set(re.findall(r"[Ww]\d+", text))) == 2900


@pytest.mark.parametrize("wall", [False, True])
def test_a_table_with_no_rows_has_its_headings(wall):
    assert "Name" in pages_of(drawn(Table(ONE, [], for_wall=wall)))[0]


def test_a_table_too_wide_comes_in_parts_that_each_name_the_players():
    columns = [*ONE, *(Column(f"R{n}", Style.CENTRED, stacked=True) for n in range(60))]
    row = ["Ana", *(f"+{n} 345:298" for n in range(60))]
    text = " ".join(pages_of(drawn(Table(columns, [row]))))
    assert re.findall(r"\+(\d+)", text) == [str(n) for n in range(60)]
    assert text.count("Ana") == text.count("Name") > 1


def test_a_few_rows_too_many_stay_on_the_page_and_many_do_not():
    table = Table(ONE, [[f"W{n}"] for n in range(120)])
    counts = [len(pages_of(drawn(replace(table, rows=table.rows[:n])))) for n in (42, 60)]
    assert counts == [1, 2]


def test_a_name_that_is_narrower_in_bold_does_not_wrap_beside_a_bold_one():
    rows = [["Милош Станисављевић", words(60)], ["Ана", ""]]
    (text,) = pages_of(drawn(Table([*ONE, Column("Remark")], rows, stressed={(1, 0)})))
    assert "Милош Станисављевић" in text
