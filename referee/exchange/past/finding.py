"""Finding the tables in a sheet, which may hold several, one under another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from referee.exchange.grid import Row, Sheet
from referee.exchange.past import typed_lines
from referee.exchange.past.contents import by_contents
from referee.exchange.past.headings import by_headings, is_heading
from referee.exchange.past.table import MOST_COLUMNS, Kind, Table
from referee.refusal import Code, Refusal

_LONGEST_TYPED = 300


def _is_title(row: Row) -> bool:
    return len(set(row.filled)) == 1


def _could_head(row: Row) -> bool:
    """Most rows of a long file are passed over without a look at their words."""
    numbers = [cell for cell in row.filled if cell.isdecimal()]
    return not any(len(cell) > 2 for cell in numbers)


def _unheaded(rows: Sequence[Row], sheet: str) -> Table:
    if all(sum(map(len, row.cells)) < _LONGEST_TYPED for row in rows):
        rows = typed_lines.as_cells(rows)
    skip = next((index for index, row in enumerate(rows) if not _is_title(row)), 0)
    return by_contents(Table(tuple(rows), skip=skip, sheet=sheet))


def tables_in(sheet: Sheet) -> list[Table]:
    rows = sheet.rows
    if any(any(row.cells[MOST_COLUMNS:]) for row in rows):
        raise Refusal(Code.TOO_MANY_COLUMNS, most=MOST_COLUMNS)
    rows = [Row(row.line, row.cells[:MOST_COLUMNS]) for row in rows]
    headings = [index for index, row in enumerate(rows) if _could_head(row) and is_heading(row)]
    # Under a crosstable's rounds may stand a second line of headings, such as opponent and score.
    headings = [index for index in headings if not _continues(rows, index, headings)]
    if not headings:
        return [_unheaded(rows, sheet.name)]
    starts = [0]
    for earlier, index in pairwise(headings):
        while index - 1 > earlier and _is_title(rows[index - 1]):
            index -= 1
        starts.append(index)
    found: list[Table] = []
    for start, heading, end in zip(starts, headings, [*starts[1:], len(rows)], strict=True):
        if found and start == heading and rows[heading].cells == found[-1].heading.cells:
            found[-1] = replace(found[-1], rows=(*found[-1].rows, *rows[heading + 1 : end]))
        else:
            own = tuple(rows[start:end])
            found.append(Table(own, skip=heading - start + 1, headed=True, sheet=sheet.name))
    tables = [by_headings(table) for table in found if table.body]
    above = [row for row in rows[: headings[0]] if not _is_title(row)]
    if len(above) > 3 and (first := _unheaded(rows[: headings[0]], sheet.name)).kind != Kind.OTHER:
        tables.insert(0, first)
    return tables or [Table(tuple(rows), sheet=sheet.name)]


def _continues(rows: Sequence[Row], index: int, headings: Sequence[int]) -> bool:
    return (
        index - 1 in headings[:200] and not rows[index].cell(0) and bool(rows[index - 1].filled[2:])
    )
