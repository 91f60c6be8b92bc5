"""Text under a line of headings, where a single space may part two columns."""

import re
from collections.abc import Sequence

from referee.exchange.grid import Row
from referee.exchange.past import values
from referee.exchange.past.table import NAMES, Holds
from referee.exchange.past.vocabulary import is_heading, is_known, of_a_player

_HEADING = re.compile(r"(?i)\S+ [iи] \S+|\d+\. (?:kolo|коло)|(?:round|rd|kolo) \d+\b|\S+")
_NUMBERED = re.compile(r"(\d{1,3}(?:[–-]\d{1,3})?)[.)]? ?(\D.*)")
_MOST_TITLES, _MOST_LINES = 20, 10_000


def _words(row: Row) -> list[str]:
    """A decimal comma may have been taken for the end of a cell."""
    text = re.sub(r"(?<= \d)\0(?=5\b)|(?<= \d\d)\0(?=5\b)", ",", "\0".join(row.filled))
    return text.replace("\0", " ").split()


def _by_words(rows: Sequence[Row], heading: Row) -> list[Row]:
    """Each column takes one word, and the name those that are left. Nothing if that is unsure."""
    meanings = list(map(of_a_player, heading.cells))
    name = next((index for index, holds in enumerate(meanings) if holds in NAMES), None)
    if name is None or Holds.CLUB in meanings or not is_heading(heading):
        return []
    found, after = [heading], len(meanings) - name - 1
    for row in rows:
        words = _words(row)
        own, rest = words[name : len(words) - after], words[len(words) - after :]
        if not re.search(r"[\d½]", "".join(words)) or values.is_name(" ".join(words[:name])):
            found.append(Row(row.line, (" ".join(words),)))
        elif len(words) > len(meanings) and not re.search(r"[\d½]", "".join(own)):
            found.append(Row(row.line, (*words[:name], " ".join(own), *rest)))
        else:
            return []
    return found


def _apart(row: Row) -> Row:
    found = _NUMBERED.fullmatch(row.cell(0))
    if not found and values.place(row.cell(0)):
        return row
    return Row(row.line, (*(found.groups() if found else ("", row.cell(0))), *row.cells[1:]))


def with_columns_apart(rows: Sequence[Row]) -> Sequence[Row]:
    """The same rows, unless one cell holds several headings, as "Mj. Igrač" does."""
    for start, row in enumerate(rows[:_MOST_TITLES] if len(rows) < _MOST_LINES else ()):
        first, *more = _HEADING.findall(row.cell(0)) or [""]
        if not more or is_known(row.cell(0)) or not is_known(first):
            continue
        heading, below = Row(row.line, (first, *more, *row.cells[1:])), rows[start + 1 :]
        worded = Row(row.line, tuple(_HEADING.findall(" ".join(row.cells))))
        if found := _by_words(below, worded):
            return [*rows[:start], *found]
        numbered = of_a_player(first) in (Holds.PLACE, Holds.NUMBER)
        if numbered and row.filled[1:] and not more[1:] and of_a_player(more[0]) in NAMES:
            return [*rows[:start], heading, *(_apart(r) if r.filled[1:] else r for r in below)]
    return rows
