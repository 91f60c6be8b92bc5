"""Bringing a table to the plain shape: one line of headings, and one line for each game."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from referee.exchange.grid import Row, heading_key
from referee.exchange.past import values
from referee.exchange.past.table import NAMES, Holds, Table
from referee.exchange.past.vocabulary import is_heading, is_known, of_a_game, of_a_player

_OVER_NUMBERS = re.compile(r"ROUNDS?|RD|KOL[OA]|RUND[AE]|PARTIJ[AE]|GAMES?|PROTIVNI(?:K|CI)")


def _is_round(cell: str) -> bool:
    return bool(values.round_in(cell) or values.round_in(cell, alone=True))


def _spanned(top: Row, width: int) -> list[str]:
    """A heading stands over the empty cells to its right."""
    found = [top.cell(0)]
    for index in range(1, width):
        found.append(top.cell(index) or found[-1])
    return found


def _heading(over: str, own: str, under: str) -> str:
    if not under or under == own:
        return own
    if under.isdecimal() or values.place(under):
        return f"R{values.place(under)}" if re.match("R|K", heading_key(over)) else under
    if _is_round(over):
        return over
    return next((text for text in (f"{over} {under}", own) if is_known(text)), under)


def joined_headings(top: Row, bottom: Row) -> Row | None:
    """One line of them, if they take these two."""
    if sum(is_known(cell) or _is_round(cell) for cell in top.filled) < 2:
        return None
    width = max(len(top.cells), len(bottom.cells))
    cells = [(over, top.cell(i), bottom.cell(i)) for i, over in enumerate(_spanned(top, width))]
    lower = [(over, own, under) for over, own, under in cells if under and under != own]
    numbers = [
        values.place(c) for over, _, c in lower if _OVER_NUMBERS.fullmatch(heading_key(over))
    ]
    counted = len(numbers) if numbers[1:] and numbers == list(range(1, len(numbers) + 1)) else 0
    words = [under for _over, _own, under in lower if len(under) > 1 and is_known(under)]
    named = any(of_a_player(own) in NAMES and not is_known(under) for _over, own, under in lower)
    if named or len(lower) < 2 or 4 * (counted + len(words)) < 3 * len(lower):
        return None
    found = Row(bottom.line, tuple(_heading(*each) for each in cells))
    # Under headings that are whole, more of them begin another table.
    whole = is_heading(top) and is_heading(bottom) and all(own for _over, own, _under in lower)
    return found if is_heading(found) and not (whole and not counted) else None


def folded(table: Table) -> Table:
    """A game may have a line for each of its players, with the same round and table."""
    meanings = [of_a_game(cell) for cell in table.heading.cells]
    if meanings.count(Holds.FIRST) != 1 or not {Holds.TABLE, Holds.FIRST_SCORE} <= set(meanings):
        return table
    shared = [i for i, holds in enumerate(meanings) if holds in (Holds.ROUND, Holds.TABLE)]
    sides = (Holds.FIRST, Holds.FIRST_SCORE, Holds.FIRST_CLUB)
    own = [index for index, holds in enumerate(meanings) if holds in sides]
    runs = [list(run) for _key, run in groupby(table.body, lambda r: list(map(r.cell, shared)))]
    games = [run for run in runs if run[0].filled[1:]]
    if Holds.SECOND in meanings or any(run[2:] for run in games):
        return table
    if 2 * sum(len(run) == 2 for run in games) <= len(games):
        return table

    def line(first: Row, second: Sequence[str]) -> Row:
        return Row(first.line, (*map(first.cell, range(len(meanings))), *second))

    body: list[Row] = []
    for first, *rest in runs:
        if not first.filled[1:]:
            body += [first, *rest]
        else:
            body.append(line(first, [rest[0].cell(i) for i in own] if rest else ["bye"]))
    heading = line(table.heading, [table.heading.cell(index) for index in own])
    return replace(table, rows=(*table.rows[: table.skip - 1], heading, *body))
