"""The reports by name, and writing one in the format of a file's ending."""

from collections.abc import Callable
from pathlib import Path

from referee.exchange.files import write_whole
from referee.refusal import Code, Refusal, at
from referee.tournament.tournament import Tournament
from reports import tournament_reports
from reports.report import Report

REPORTS: dict[str, Callable[[Tournament, int | None], Report]] = {
    "players": tournament_reports.players,
    "pairings": tournament_reports.pairings,
    "standings": tournament_reports.standings,
    "crosstable": tournament_reports.crosstable,
}


def render(report: Report, ending: str) -> bytes:
    # reportlab and openpyxl are slow to load, so they wait for their first use.
    match ending.lower():
        case ".pdf":
            from reports.pdf import draw
        case ".xlsx":
            from reports.workbook import draw
        case _:
            raise Refusal(Code.UNKNOWN_FORMAT, endings=".pdf, .xlsx")
    return draw(report)


def export(report: Report, path: Path) -> None:
    with at(file=path):
        write_whole(path, render(report, path.suffix))
