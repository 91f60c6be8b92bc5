"""The marks of an ods file."""

import io
from itertools import product
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from referee.exchange.sheet_marks.marks import NOT_CALCULATED, Marks

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def read_marks(archive: ZipFile) -> dict[str, Marks]:
    """By the sheets' names."""
    found, marks, rows, columns = {}, Marks(), range(0), range(0)
    for _event, element in iterparse(io.BytesIO(archive.read("content.xml"))):
        hidden = element.get(f"{_TABLE}visibility") in ("collapse", "filter")
        if element.tag == f"{_TABLE}table-column":
            columns = _after(columns, element, "columns")
            marks.hidden_columns += [columns] * hidden
        elif element.tag == f"{_TABLE}table-row":
            rows = _after(rows, element, "rows")
            marks.hidden_rows += [rows] * hidden
            _mark_cells(marks, element, rows)
            element.clear()
        elif element.tag == f"{_TABLE}table":
            found[element.get(f"{_TABLE}name", "")] = marks
            marks, rows, columns = Marks(), range(0), range(0)
    return found


def _after(last: range, element: Element, kind: str) -> range:
    """One element may stand for many rows or columns."""
    return range(last.stop, last.stop + int(element.get(f"{_TABLE}number-{kind}-repeated", 1)))


def _mark_cells(marks: Marks, row: Element, rows: range) -> None:
    columns = range(0)
    for cell in row:
        columns = _after(columns, cell, "columns")
        if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
            marks.merged.append((columns.start, range(rows.start, rows.start + height)))
        if error := _error(cell):
            marks.errors |= dict.fromkeys(product(rows, columns), error)


def _error(cell: Element) -> str:
    if cell.get(f"{_TABLE}formula") is None and cell.get(_CALC_TYPE) != "error":
        return ""
    shown = cell.findtext("{*}p")
    if shown and (cell.get(_CALC_TYPE) == "error" or shown.startswith("Err:")):
        return shown
    if shown and shown.startswith("#") and shown.endswith(("!", "?", "N/A")):
        return shown
    return NOT_CALCULATED if shown is None and cell.get(_TYPE) is None else ""
