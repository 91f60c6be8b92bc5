"""A table with a line for each player: a final table, or a crosstable's frame."""

import re
import string
import sys
from dataclasses import replace
from itertools import zip_longest

from lexicon.alphabet import search_key
from referee.exchange.grid import Row
from referee.exchange.past import values
from referee.exchange.past.game_list import group_in, is_a_sum
from referee.exchange.past.lines import PlayerLine, have_surname_first, person_of
from referee.exchange.past.table import NAMES, POSSIBLE, Holds, Kind, Table
from referee.exchange.remarks import Note, remark
from referee.exchange.roster import checked
from referee.fields import Field
from referee.refusal import Code, Refusal, at
from referee.tournament.tournament import HIGHEST_RATING, Person

_TOTALS = POSSIBLE[Kind.FINAL][POSSIBLE[Kind.FINAL].index(Holds.POINTS) :]
_LARGEST_TOTAL = 10**6
_ALPHABETS = (
    string.ascii_uppercase,
    "ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ",
    "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
)
_OFFICIAL = re.compile(r"\b(?:SUDIJA|SUDAC|SUTKINJA|REFEREE|ARBITER|SEKRETAR|TAJNIK|ORGANIZ\w+)\b")
_PAIRED = {
    Holds.WINS: (Holds.WINS, Holds.LOSSES),
    **dict.fromkeys((Holds.SCORED, Holds.SPREAD), (Holds.SCORED, Holds.CONCEDED)),
}


def _written(table: Table, row: Row) -> str:
    name = " ".join(filter(None, (table.cell(row, holds) for holds in NAMES)))
    return "" if values.is_blank(name) else name


def _cells(table: Table, row: Row) -> tuple[str, ...]:
    found: list[str] = []
    for index, holds in enumerate(table.columns if table.kind is not Kind.FINAL else ()):
        if holds is Holds.CELL or (holds is Holds.MORE and not found):
            found.append(row.cell(index))
        elif holds is Holds.MORE:
            found[-1] = f"{found[-1]} {row.cell(index)}".strip()
    return tuple(found)


def _two_totals(holds: Holds, text: str) -> dict[Holds, float]:
    """Of "5-2" in wins and losses, or of "1167:1001" in points for and against."""
    parts = [values.figure(part) for part in re.split(r" ?[:-] ?", values.plain(text))]
    own = [part for part in parts if part is not None and part <= _LARGEST_TOTAL]
    if len(own) == len(parts) == 3 and holds is Holds.WINS:
        # Some put the draws before the losses, and some after.
        return {Holds.WINS: own[0]}
    meanings = _PAIRED.get(holds, ()) if len(own) == len(parts) == 2 else ()
    return dict(zip(meanings, own, strict=False))


def _totals(table: Table, row: Row) -> dict[Holds, float]:
    found: dict[Holds, float] = {}
    for holds in _TOTALS:
        if not values.is_blank(text := table.cell(row, holds)):
            # A footnote's star, or a word in brackets, may follow it.
            text = re.sub(r"(?<=[\d½]) ?(?:\*+|\(\D+\))$", "", text)
            if both := _two_totals(holds, text):
                found |= both
                continue
            # "6,5/9" is so many points of so many.
            value = values.figure(text)
            value = values.figure(re.sub(r" ?/ ?\d+$", "", text)) if value is None else value
            if value is None or abs(value) > _LARGEST_TOTAL:
                heading = table.heading.cell(table.columns.index(holds))
                raise Refusal(Code.NOT_A_FIGURE, heading=heading[:40], text=text[:40])
            found[holds] = value
    return found


def _person(table: Table, row: Row, surname_first: bool) -> Person:
    club = table.cell(row, Holds.CLUB)
    club, given, surname = (
        "" if values.is_blank(club) else club,
        *(table.cell(row, holds) for holds in (Holds.GIVEN, Holds.SURNAME)),
    )
    person = person_of(_written(table, row), club, surname_first=surname_first)
    if given and surname:
        person = replace(person, given=given, surname=surname)
    rating = values.figure(table.cell(row, Holds.RATING)) or 0
    categories = re.split(r"[,;/]", table.cell(row, Holds.CATEGORY))
    return checked(
        replace(
            person,
            rating=round(rating) if 0 < rating <= HIGHEST_RATING else None,
            categories=tuple(name for name in categories if not values.is_blank(name)),
        )
    )


def _starts_anew(table: Table, row: Row) -> bool:
    return 1 in (values.place(table.cell(row, holds)) for holds in (Holds.PLACE, Holds.NUMBER))


def _continues(table: Table, row: Row, above: PlayerLine) -> bool:
    """Some crosstables give each player a second line, for the scores."""
    number = values.place(table.cell(row, Holds.NUMBER))
    same = _written(table, row) in ("", above.written) and number in (None, above.number)
    return same and any(_cells(table, row)) and (not _written(table, row) or number is not None)


def _second_lines(table: Table) -> set[int]:
    """Where each player has two lines, the second may have a town or a rating under the name."""
    rows = [row for row in table.body if any(_cells(table, row)) and not is_a_sum(row)]
    led = [bool(table.cell(row, Holds.NUMBER) or table.cell(row, Holds.PLACE)) for row in rows]
    alternate = len(rows) > 5 and led == [True, False] * (len(rows) // 2)
    return {row.line for row in rows[1::2]} if alternate and table.kind is Kind.SWISS else set()


def _is_signature(table: Table, row: Row) -> bool:
    """Unlike a player with no totals, it names an office, or has words where figures belong."""
    others = (*(table.cell(row, holds) for holds in _TOTALS), *_cells(table, row))
    worded = any(map(values.is_name, others)) or _OFFICIAL.search(search_key(" ".join(row.cells)))
    return bool(worded) and not values.place(table.cell(row, Holds.PLACE))


def _foot(table: Table) -> int:
    """The line after which no row has a figure, as with the signatures under a table."""
    last = next((row for row in reversed(table.body) if re.search(r"[\d½]", str(row.cells))), None)
    return last.line if last else sys.maxsize


def _unlettered(table: Table) -> Table:
    """A round robin may have each player's letter in the name's cell, as in "A Milan Ilić"."""
    if table.kind is not Kind.ROUND_ROBIN:
        return table
    at_ = next(index for index, holds in enumerate(table.columns) if holds in NAMES)
    rows = [row for row in table.body if any(_cells(table, row)) and row.cell(at_)]
    found = [re.fullmatch(r"([^\W\d])[.)]? (.+)", row.cell(at_)) for row in rows]
    letters = "".join(each[1].upper() for each in found if each)
    if len(letters) < max(len(rows), 3) or not any(a.startswith(letters) for a in _ALPHABETS):
        return table
    names = {row.line: each[2] for row, each in zip(rows, found, strict=True) if each}
    mended = (
        Row(row.line, (*row.cells[:at_], names[row.line], *row.cells[at_ + 1 :]))
        if row.line in names
        else row
        for row in table.rows
    )
    return replace(table, rows=tuple(mended))


def in_their_order(table: Table, players: list[PlayerLine]) -> list[PlayerLine]:
    """Bare names are never guessed to be a final table, but the referee may say that they are."""
    if table.has(Holds.PLACE, *_TOTALS):
        return players
    remark(Note.PLACES_BY_ORDER)
    return [each._replace(place=str(place)) for place, each in enumerate(players, 1)]


def read_players(table: Table) -> list[PlayerLine]:
    if not table.has(*NAMES):
        raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    table = _unlettered(table)
    surname_first = table.has(Holds.SURNAME_FIRST) or (
        table.has(Holds.NAME) and have_surname_first(_written(table, row) for row in table.body)
    )
    found, tournament, foot = list[PlayerLine](), "", _foot(table)
    seconds = _second_lines(table)
    group = next(filter(None, map(group_in, table.titles[:1] + table.titles[-1:])), "")
    for row, below in zip_longest(table.body, table.body[1:]):
        written, alone = _written(table, row), len(set(row.filled)) == 1
        if row.cells == table.heading.cells or is_a_sum(row):
            continue
        with at(line=row.line):
            if alone and below and _starts_anew(table, below) and not table.has(Holds.DATE):
                group = row.filled[0]
            elif found and not alone and (row.line in seconds or _continues(table, row, found[-1])):
                cells = zip(found[-1].cells, _cells(table, row), strict=True)
                found[-1] = found[-1]._replace(cells=tuple(" ".join(c).strip() for c in cells))
            elif row.line > foot and not alone and _is_signature(table, row):
                remark(Note.LINE_LEFT_OUT, row.line, text=" ".join(row.filled)[:60])
            elif not written and not alone and re.search(r"[\d½]", " ".join(row.filled[1:])):
                raise Refusal(Code.NAME_NEEDED)
            elif not written or alone or values.bye_kind(written):
                # What follows the table is its legend, and a line with no figures its headings.
                if (alone and below and len(below.filled) > 1) or (written and not alone):
                    remark(Note.LINE_LEFT_OUT, row.line, text=" ".join(row.filled)[:60])
                elif written and len(written) < 40 and not written.endswith("."):
                    remark(Note.LINE_LEFT_OUT, row.line, text=written)
            else:
                tournament = table.cell(row, Holds.TOURNAMENT) or tournament
                group = table.cell(row, Holds.GROUP) or group
                own_number = re.match(r"(\d{1,3})[ .)]", written)
                number = table.cell(row, Holds.NUMBER) or (own_number[1] if own_number else "")
                found.append(
                    PlayerLine(
                        row.line,
                        written,
                        _person(table, row, surname_first),
                        values.place(number),
                        table.cell(row, Holds.PLACE),
                        _totals(table, row),
                        _cells(table, row),
                        table.cell(row, Holds.DATE),
                        (tournament, group),
                    )
                )
    return found
