"""A report as an Excel workbook, one sheet a table."""

import datetime
import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from referee.exchange.grid import OWN_SHEET
from reports.content.report import Column, Report, Style, Table, Value
from reports.draw.rendered import Rendered
from reports.language import terms

_HEADING_ROW = 5
_ALIGN = {Style.TEXT: "left", Style.CENTRED: "center", Style.NUMBER: "right", Style.SIGNED: "right"}
_BOLD = Font(name="Calibri", size=11, bold=True)


def _side(column: Column) -> str:
    return "right" if column.flush_right else _ALIGN[column.style]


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


def _put_rows(sheet: Worksheet, table: Table, rows: Sequence[Sequence[Value]], top: int) -> None:
    for index, column in enumerate(table.columns, 1):
        alignment = Alignment(_side(column), "center", wrap_text=column.stacked or table.prose)
        for row, values in enumerate(rows, top):
            value = values[index - 1]
            value = "\n".join(column.lines(value)) if isinstance(value, str) else value
            cell = _put(sheet, row, index, value)
            cell.alignment = alignment
            if column.style is Style.SIGNED:
                cell.number_format = "+0;-0;0"
            elif column.tenths:
                cell.number_format = "0.0"
            own = row - _HEADING_ROW - 1
            if column.strong or own >= len(table.rows) or (own, index - 1) in table.stressed:
                cell.font = _BOLD


def _put_headings(sheet: Worksheet, table: Table) -> int:
    """Returns the table's width, in characters."""
    shown, total = [*table.shown(), *table.shown(table.totals)], 0
    for index, column in enumerate(table.columns):
        heading = _put(sheet, _HEADING_ROW, index + 1, column.heading)
        heading.font, heading.alignment = _BOLD, Alignment(_side(column), "top")
        heading.fill = PatternFill("solid", fgColor="E6EAE8")
        heading.border = Border(bottom=Side("thin"))
        lines = (line for row in shown for line in column.lines(row[index]))
        width = max(map(len, (column.heading, *lines))) + 3
        sheet.column_dimensions[get_column_letter(index + 1)].width = min(width, 70)
        total += width
    # The filter's buttons stand under the headings, and not over them.
    sheet.row_dimensions[_HEADING_ROW].height = 32
    return total


def _fill(sheet: Worksheet, report: Report, table: Table) -> None:
    _put(sheet, 1, 1, table.title or report.title).font = Font(name="Calibri", size=16, bold=True)
    _put(sheet, 2, 1, report.head.event).font = _BOLD
    _put(sheet, 3, 1, terms.dotted(report.head.full_byline, report.remark))
    total_width, last = _put_headings(sheet, table), _HEADING_ROW + len(table.rows)
    _put_rows(sheet, table, table.rows, _HEADING_ROW + 1)
    sheet.auto_filter.ref = f"A{_HEADING_ROW}:{get_column_letter(len(table.columns))}{last}"
    if table.totals:
        # An empty row keeps them out of the filter, which would sort them among the rows.
        _put_rows(sheet, table, table.totals, last + 2)
        last += 1 + len(table.totals)
    for row, note in enumerate([*table.legend, *report.notes], last + 2):
        _put(sheet, row, 1, note)
    # A crosstable's names stay in view too.
    frozen = table.naming_columns if any(column.stacked for column in table.columns) else 0
    sheet.freeze_panes = f"{get_column_letter(frozen + 1)}{_HEADING_ROW + 1}"
    sheet.print_title_rows = f"{_HEADING_ROW}:{_HEADING_ROW}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize = sheet.PAPERSIZE_A4
    sheet.page_setup.orientation = "landscape" if total_width > 110 else "portrait"
    sheet.page_setup.fitToHeight = 0
    if sheet.oddFooter:
        sheet.oddFooter.right.text = "&P / &N"


def draw(report: Report) -> Rendered:
    book = Workbook()
    book.remove(book.worksheets[0])
    tables = [*report.tables, *report.more_sheets]
    titles = [re.sub(r"[\\/*?:\[\]']", " ", table.title or report.title) for table in tables]
    # What follows a dot is needed only to tell tables apart, such as two groups'.
    short = [title.partition(" · ")[0] for title in titles]
    titles = short if len(set(short)) == len(short) else [t.replace(" · ", ", ") for t in titles]
    for table, title in zip(tables, titles, strict=True):
        _fill(book.create_sheet(title[:27].strip() or None), report, table)
    if report.copy:
        (hidden := book.create_sheet(OWN_SHEET)).sheet_state = "hidden"
        for row, text in enumerate(report.copy, 1):
            _put(hidden, row, 1, text)
    output = io.BytesIO()
    book.save(output)
    return Rendered(output.getvalue())
