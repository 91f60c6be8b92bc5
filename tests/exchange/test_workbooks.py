"""A workbook is read as its user sees it."""

import multiprocessing
import zipfile

import pytest
from openpyxl import Workbook

from referee.exchange import workbook
from referee.exchange.grid import read_book
from referee.exchange.remarks import Note, collected
from referee.exchange.results import read_results
from referee.exchange.roster import read_roster
from referee.refusal import Code
from tests.support import DATA, refused

ROWS = [
    ["Name", "Club", "Rating", "Rating"],
    ["Mira Vrba", "Vuk", 1000, 1700],
    ["Oto Lipa", None, 1000, "#N/A"],
    ["Pavle Brest", "Niš", 1000, 1400],
    ["Lena Jasen", "Niš", 1000, 1500],
]
ODS = """<office:document-content xmlns:office="{0}office:1.0" xmlns:table="{0}table:1.0"
 xmlns:text="{0}text:1.0" xmlns:style="{0}style:1.0"
 xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">
<office:automatic-styles><style:style style:name="off" style:family="table">
<style:table-properties table:display="false"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet>
<table:table table:name="Old" table:style-name="off"><table:table-row>{1}</table:table-row>
</table:table><table:table table:name="List">
<table:table-column table:number-columns-repeated="2"/>
<table:table-column table:visibility="collapse"/><table:table-column/>{2}</table:table>
</office:spreadsheet></office:body></office:document-content>"""


@pytest.fixture(scope="module", autouse=True)
def one_reader():
    with workbook.kept_open():
        yield


def sheet_of(rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(tmp_path, sheet):
    sheet.parent.save(path := tmp_path / "book.xlsx")
    return path


def as_xlsx(tmp_path):
    sheet = sheet_of(ROWS)
    sheet.title = "List"
    sheet.merge_cells("B2:B3")
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["C"].hidden = True
    old = sheet.parent.create_sheet("Old", 0)
    old.append(["Name"])
    old.append(["Pavle Brest"])
    old.sheet_state, sheet.parent.active = "hidden", 1
    return saved(tmp_path, sheet)


def ods_cell(value):
    if value is None:
        return "<table:covered-table-cell/>"
    more = {
        "Vuk": 'table:number-rows-spanned="2"',
        "#N/A": 'table:formula="of:=NA()" office:string-value="" calcext:value-type="error"',
    }.get(value, "")
    text = f"<text:p>{value}</text:p>"
    return f'<table:table-cell office:value-type="string" {more}>{text}</table:table-cell>'


def as_ods(tmp_path):
    rows = "".join(
        f'<table:table-row table:visibility="{"filter" if line == 4 else "visible"}">'
        f"{''.join(map(ods_cell, row))}</table:table-row>"
        for line, row in enumerate(ROWS, 1)
    )
    content = ODS.format("urn:oasis:names:tc:opendocument:xmlns:", ods_cell("Name"), rows)
    with (
        zipfile.ZipFile(DATA / "rosters" / "libreoffice.ods") as model,
        zipfile.ZipFile(path := tmp_path / "book.ods", "w") as packed,
    ):
        for name in model.namelist():
            packed.writestr(name, content if name == "content.xml" else model.read(name))
    return path


@pytest.mark.parametrize(
    "make",
    [as_xlsx, as_ods, lambda _: DATA / "rosters" / "hidden-parts.xls"],
    ids=["xlsx", "ods", "xls"],
)
def test_hidden_parts_are_left_out_and_merged_cells_fill_down(tmp_path, make):
    with collected() as remarks:
        people = read_roster(make(tmp_path))
    assert [(p.name, p.club, p.rating) for p in people] == [
        ("Mira Vrba", "Vuk", 1700),
        ("Oto Lipa", "Vuk", None),
        ("Lena Jasen", "Niš", 1500),
    ]
    assert remarks == [
        (Note.HIDDEN_SHEET, None, {"name": "Old"}),
        (Note.HIDDEN_ROWS, None, {"name": "List", "rows": "4"}),
        (Note.HIDDEN_COLUMNS, None, {"name": "List", "columns": "C"}),
        (Note.ERROR_LEFT_OUT, 3, {"name": "Oto Lipa", "text": "#N/A"}),
    ]
    assert [row.line for row in read_book(make(tmp_path)).sheets[0].rows] == [1, 2, 3, 5]


@pytest.mark.parametrize("name", ["libreoffice.xls", "libreoffice.ods"])
def test_a_clean_workbook_gives_no_remark(name):
    with collected() as remarks:
        assert len(read_roster(DATA / "rosters" / name)) == 7
    assert remarks == []


def test_our_own_hidden_sheet_is_kept_whole_without_a_remark(tmp_path):
    sheet = sheet_of(ROWS[:2])
    own = sheet.parent.create_sheet("kvizovka")
    own.append(["a"])
    own.append(["b"])
    own.sheet_state, own.row_dimensions[1].hidden = "veryHidden", True
    with collected() as remarks:
        (hidden,) = read_book(saved(tmp_path, sheet)).hidden
    assert (hidden, remarks) == (("kvizovka", [(1, ("a",)), (2, ("b",))]), [])


def test_a_workbook_that_shows_nothing_is_refused(tmp_path):
    sheet = sheet_of([["Mira Vrba"]])
    sheet.row_dimensions[1].hidden = True
    with refused(Code.ALL_HIDDEN):
        read_book(saved(tmp_path, sheet))


def test_merged_titles_and_headings_make_no_players(tmp_path):
    sheet = sheet_of([["Kup"], [], ["Name", "Rating", "Paid"], [None, None, "RSD"], ["Mira Vrba"]])
    for cells in ("A1:C2", "A3:A4", "B3:B4"):
        sheet.merge_cells(cells)
    path = saved(tmp_path, sheet)
    assert [row.filled for row in read_book(path).sheets[0].rows[:2]] == [
        ["Kup"],
        ["Name", "Rating", "Paid"],
    ]
    assert [person.name for person in read_roster(path)] == ["Mira Vrba"]


@pytest.mark.parametrize("cell", ["#REF!", "#N/A", "=B1&C1"])
def test_a_name_that_is_an_error_or_was_never_calculated_is_refused(tmp_path, cell):
    with refused(Code.ERROR_CELL, 3):
        read_roster(saved(tmp_path, sheet_of([["Name"], ["Mira Vrba"], [cell]])))


def test_a_formula_without_its_value_never_vanishes(tmp_path):
    with collected() as remarks:
        (mira,) = read_roster(saved(tmp_path, sheet_of([["Name", "Elo"], ["Mira Vrba", "=9*99"]])))
    assert mira.rating is None
    assert [each[:2] for each in remarks] == [(Note.NOT_CALCULATED, 2), (Note.ERROR_LEFT_OUT, 2)]
    with refused(Code.NOT_A_NUMBER, 2):
        read_results(saved(tmp_path, sheet_of([[1, 1, 300, 200], ["=A1", "=B1+1", "=C1", "=D1"]])))


def test_one_process_reads_many_workbooks_and_is_replaced_when_it_dies(tmp_path):
    path = saved(tmp_path, sheet_of(ROWS[:2]))
    first = read_book(path)
    (reader,) = multiprocessing.active_children()
    assert (read_book(path), multiprocessing.active_children()) == (first, [reader])
    reader.kill()
    reader.join()
    assert read_book(path) == first
    with refused(Code.BAD_WORKBOOK):
        workbook.read(workbook.MARKS[1] + bytes(600), 10)
    assert read_book(path) == first
