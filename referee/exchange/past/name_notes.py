"""What stands beside a name in an old table and is no part of it: titles, marks and notes."""

import re
from dataclasses import replace

from lexicon.alphabet import search_key
from referee.exchange.grid import Row
from referee.exchange.past import values
from referee.exchange.past.table import NAMES, Holds, Table
from referee.exchange.remarks import Note, remark

_NAMED = (*NAMES, Holds.FIRST, Holds.SECOND, Holds.WINNER, Holds.LOSER)
_TITLE = r"(?:dr|mr|prof|dipl|in[gž]|др|мр|проф|дипл|инж)"
_AROUND = re.compile(
    rf"(?i)^(?:{_TITLE}(?:\. ?| ))+(?=\w+ \w)|(?:,? {_TITLE}\.)+$|^[*†] ?| ?[*†]+$"
)
_IN_BRACKETS = re.compile(r" ?\(([^()]+)\)$")
_STATUS = re.compile(
    r"ODUSTA\w+|POVUKA?[OL]A? SE|DISKV\w*\.?|ISKLJUCEN\w?|(?:IZ)?VAN KONK\w*\.?|V\.? ?K\.|"
    r"WITHDR\w+|RETIRED|DISQUALIFIED|DNF|DSQ|PRVAK\w*|GOST\w*|GUEST"
)


def _bare_name(cell: str) -> str:
    note = _IN_BRACKETS.search(cell)
    name = cell[: note.start()] if note and _STATUS.fullmatch(search_key(note[1])) else cell
    name = _AROUND.sub("", name)
    return name if values.is_name(name) else cell


def without_notes(table: Table) -> Table:
    columns = [index for index, holds in enumerate(table.columns) if holds in _NAMED]
    rows, told = list(table.rows[: table.skip]), set()
    for row in table.body:
        cells = list(row.cells)
        for index in columns if row.filled[1:] else ():
            if (name := _bare_name(text := row.cell(index))) != text:
                cells[index] = name
                if text not in told:
                    remark(Note.ONE_SPELLING, row.line, text=text[:60], name=name[:60])
                told.add(text)
        rows.append(Row(row.line, tuple(cells)))
    return replace(table, rows=tuple(rows))
