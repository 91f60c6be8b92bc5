"""A report as an Excel workbook, one sheet a table."""

import datetime
import io
import re

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from referee.exchange.grid import OWN_SHEET
from reports.content.report import Report, Style, Table, Value
from reports.language import terms

_HEADING_ROW = 5
_ALIGN = {Style.TEXT: "left", Style.CENTRED: "center", Style.NUMBER: "right", Style.SIGNED: "right"}
_BOLD = Font(name="Calibri", size=11, bold=True)


def _put(sheet: Worksheet, row: int, column: int, value: Value) -> Cell:
    cell = sheet.cell(row, column)
    assert isinstance(cell, Cell)
    if isinstance(value, str):
        if value:
            cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
            # After the value, which would make "=1+1" a formula.
            cell.data_type = "s"
    elif isinstance(value, datetime.datetime):
        # Excel knows no time zones.
        cell.value = value.astimezone().replace(tzinfo=None, microsecond=0)
        cell.number_format = "yyyy-mm-dd hh:mm"
    else:
        cell.value = value
    return cell


def _fill(sheet: Worksheet, report: Report, table: Table) -> None:
    _put(sheet, 1, 1, table.title or report.title).font = Font(name="Calibri", size=16, bold=True)
    _put(sheet, 2, 1, report.head.event).font = _BOLD
    _put(sheet, 3, 1, terms.dotted(report.head.full_byline, report.remark))
    shown = table.shown()
    total_width = 0
    for index, column in enumerate(table.columns, 1):
        alignment = Alignment(horizontal=_ALIGN[column.style])
        heading = _put(sheet, _HEADING_ROW, index, column.heading)
        heading.font, heading.alignment = _BOLD, alignment
        heading.fill = PatternFill("solid", fgColor="E6EAE8")
        heading.border = Border(bottom=Side("thin"))
        for row, values in enumerate(table.rows, _HEADING_ROW + 1):
            cell = _put(sheet, row, index, values[index - 1])
            cell.alignment = alignment
            if column.style is Style.SIGNED:
                cell.number_format = "+0;-0;0"
            if column.strong:
                cell.font = _BOLD
        width = max(len(text) for text in (column.heading, *(row[index - 1] for row in shown))) + 3
        sheet.column_dimensions[get_column_letter(index)].width = min(width, 70)
        total_width += width
    for row, note in enumerate(report.notes, _HEADING_ROW + len(table.rows) + 2):
        _put(sheet, row, 1, note)
    sheet.freeze_panes = f"A{_HEADING_ROW + 1}"
    sheet.print_title_rows = f"{_HEADING_ROW}:{_HEADING_ROW}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.page_setup.orientation = "landscape" if total_width > 110 else "portrait"
    sheet.page_setup.fitToHeight = 0
    if sheet.oddFooter:
        sheet.oddFooter.right.text = "&P / &N"


def draw(report: Report) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    titles = [re.sub(r"[\\/*?:\[\]']", " ", table.title or report.title) for table in report.tables]
    # What follows a dot is needed only to tell tables apart, such as two groups'.
    short = [title.partition(" · ")[0] for title in titles]
    titles = short if len(set(short)) == len(short) else [t.replace(" · ", ", ") for t in titles]
    for table, title in zip(report.tables, titles, strict=True):
        _fill(book.create_sheet(title[:27].strip() or None), report, table)
    if report.copy:
        (hidden := book.create_sheet(OWN_SHEET)).sheet_state = "hidden"
        for row, text in enumerate(report.copy, 1):
            _put(hidden, row, 1, text)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
