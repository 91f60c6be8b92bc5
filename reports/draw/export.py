"""Drawing a report in the format of a file's ending."""

from pathlib import Path

from referee.exchange.files import write_whole
from referee.refusal import Code, Refusal, at
from reports.content.report import Form, Report
from reports.draw.rendered import Rendered
from reports.language import speaking


def render(report: Report, ending: str) -> Rendered:
    on_paper_only = not report.tables or any(isinstance(block, Form) for block in report.blocks)
    # reportlab and openpyxl are slow to load, so they wait for their first use.
    match ending.lower():
        case ".pdf":
            from reports.draw.pdf import draw
        case ".xlsx" if not on_paper_only:
            from reports.draw.workbook import draw
        case ".html" | ".htm" if not on_paper_only:
            from reports.draw.web_page import draw
        case _:
            endings = ".pdf" if on_paper_only else ".pdf, .xlsx, .html"
            raise Refusal(Code.UNKNOWN_FORMAT, endings=endings)
    with speaking(report.language):
        return draw(report)


def export(report: Report, path: Path) -> Rendered:
    with at(file=path):
        write_whole(path, made := render(report, path.suffix))
    return made
