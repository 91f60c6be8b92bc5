"""The marks of an xlsx file."""

import io
import posixpath
import re
from functools import reduce
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from referee.exchange.sheet_marks.marks import NOT_CALCULATED, Marks

# Most sheets have none of these, and need not be parsed again.
_ANY_MARK = re.compile(rb"""hidden=["'][1t]|t=["']e["']|<(?:\w+:)?f[ >/]""")
_TRUE = ("1", "true")


def column_number(letters: bytes) -> int:
    """From 1."""
    return reduce(lambda number, letter: 26 * number + letter - 64, letters, 0)


def read_marks(archive: ZipFile) -> dict[str, Marks]:
    """By the sheets' names."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    parts = {name.lower(): name for name in archive.namelist()}
    found = {}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        path = posixpath.normpath(posixpath.join("/xl", targets.get(link, ""))).lower()
        if part := parts.get(path[1:]):
            found[sheet.attrib["name"]] = _sheet_marks(archive.read(part))
    return found


def _sheet_marks(xml: bytes) -> Marks:
    marks, row = Marks(), -1
    if not _ANY_MARK.search(xml):
        return marks
    for _event, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        if tag == "col" and element.get("hidden") in _TRUE:
            first, last = int(element.attrib["min"]), int(element.attrib["max"])
            marks.hidden_columns.append(range(first - 1, last))
        elif tag == "row":
            row = int(element.get("r", row + 2)) - 1
            if element.get("hidden") in _TRUE:
                marks.hidden_rows.append(range(row, row + 1))
            column = -1
            for cell in element:
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_number(letters.encode()) - 1 if letters else column + 1
                if error := _error(cell):
                    marks.errors[row, column] = error
            element.clear()
    return marks


def _error(cell: Element) -> str:
    parts = {part.tag.rpartition("}")[2]: part.text for part in cell}
    if cell.get("t") == "e":
        return parts.get("v") or NOT_CALCULATED
    # A formula may well give an empty text.
    has_value = parts.get("v") or "is" in parts or ("v" in parts and cell.get("t") == "str")
    return NOT_CALCULATED if "f" in parts and not has_value else ""
