import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from referee.desk import tournaments
from referee.refusal import Code
from referee.tournament.settings import Settings
from referee.tournament.tournament import Details, Person, split_name
from reports.export import REPORTS, export
from tests.support import AWKWARD, pdf_text, play_round, refused, sheet_rows
from tests.tournament.simulation import field, played_out


@pytest.mark.parametrize("name", REPORTS)
def test_awkward_names_come_out_as_they_went_in(desk, tmp_path, name):
    players = [Person(*split_name(each)) for each in AWKWARD]
    tournament_id = tournaments.create(desk, Details("=Kup <i>&"), Settings(), field=players)
    play_round(desk, tournament_id)
    report = REPORTS[name](tournaments.load(desk, tournament_id), None)
    export(report, tmp_path / "report.pdf")
    export(report, tmp_path / "report.XLSX")
    text = pdf_text(tmp_path / "report.pdf")
    cells = [c for row in load_workbook(tmp_path / "report.XLSX").active.iter_rows() for c in row]
    for each in [*AWKWARD, "=Kup <i>&"]:
        assert each in text
        assert {cell.data_type for cell in cells if cell.value == each} == {"s"}


def test_a_long_table_repeats_its_headings_and_numbers_its_pages(tmp_path):
    report = REPORTS["standings"](played_out(field(120, rounds=2)), None)
    export(report, tmp_path / "long.pdf")
    export(report, tmp_path / "long.xlsx")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "long.pdf").pages]
    assert len(pages) > 2
    assert all("Spread" in text and f"Page {n}" in text for n, text in enumerate(pages, 1))
    rows = sheet_rows(tmp_path / "long.xlsx")[1:]
    assert (len(rows), sum(row[3] for row in rows), sum(row[6] for row in rows)) == (120, 120, 0)


def test_a_failed_export_leaves_the_old_file_whole(tmp_path, monkeypatch):
    report = REPORTS["players"](field(2), None)
    (path := tmp_path / "players.pdf").write_text("old")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with refused(Code.FILE_UNWRITABLE):
        export(report, path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [(path.name, "old")]
