"""Telling a table's kind and its columns from its headings."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile
from string import ascii_uppercase

from referee.exchange.grid import heading_key
from referee.exchange.past import own_cells, values
from referee.exchange.past.table import NAMES, Holds, Kind, Table
from referee.exchange.past.values import are_scores, figures, is_figure, is_name, mostly
from referee.exchange.past.vocabulary import (
    BY_SIDE,
    OF_A_ROUND,
    OPPONENT,
    cell_number,
    of_a_game,
    of_a_player,
    part_of_a_name,
)
from referee.tournament.identity import name_words

_SCORES = BY_SIDE["score"]


def _second_of(columns: list[Holds], first: Holds, second: Holds) -> None:
    """A heading that stands twice is each player's in turn."""
    if second not in columns and columns.count(first) > 1:
        columns[columns.index(first, columns.index(first) + 1)] = second


def _all(columns: list[Holds], wanted: Holds) -> list[int]:
    return [index for index, holds in enumerate(columns) if holds is wanted]


def _once(columns: list[Holds]) -> tuple[Holds, ...]:
    again = (Holds.CELL, Holds.MORE)
    return tuple(
        holds if holds in again or columns.index(holds) == index else Holds.IGNORED
        for index, holds in enumerate(columns)
    )


def _unheaded_names(table: Table, columns: list[Holds]) -> None:
    """Under unknown headings, two columns in which no name stands twice in a round."""
    rounds = {row.cell(columns.index(Holds.ROUND)) for row in table.body if Holds.ROUND in columns}
    found = [
        index
        for index, holds in enumerate(columns)
        if holds is Holds.IGNORED
        and len(cells := table.values(index)) >= 0.8 * len(table.values(0))
        and mostly(cells, lambda cell: is_name(cell) and " " in cell and cell[0].isupper())
        and len(set(cells)) * max(len(rounds), 1) >= len(cells)
    ]
    if len(found) == 2:
        columns[found[0]], columns[found[1]] = Holds.FIRST, Holds.SECOND


def _scores(table: Table, columns: list[Holds]) -> None:
    """Beside a game's scores may stand the points that it gave, or those won before it."""
    for index, holds in enumerate(columns):
        cells = table.values(index)
        if holds in _SCORES and mostly(cells, values.is_pair, 0.5):
            columns[index] = Holds.RESULT
        elif holds is Holds.RESULT and are_scores(figures(cells)) and mostly(cells, is_figure):
            columns[index] = Holds.FIRST_SCORE
            # "Rezultat" often stands over both scores, and over a colon between them.
            after = (i for i in range(index + 1, len(columns)) if figures(table.values(i)))
            if (other := next(after, None)) and not table.heading.cell(other):
                columns[other] = Holds.SECOND_SCORE
        elif (
            holds is Holds.OUTCOME and mostly(cells, values.is_pair) and Holds.RESULT not in columns
        ):
            columns[index] = Holds.RESULT
    scores = [index for index, holds in enumerate(columns) if holds in _SCORES]
    large = [index for index in scores if are_scores(figures(table.values(index)))]
    if len(large) > 1 or Holds.RESULT in columns:
        for index in set(scores).difference(large):
            columns[index] = Holds.IGNORED
    results = [index for index, holds in enumerate(columns) if holds is Holds.RESULT]
    single = [index for index in results if mostly(table.values(index), is_figure)]
    if len(single) == 2 and not large:
        columns[single[0]], columns[single[1]] = _SCORES
    elif results[1:]:
        columns[min(results, key=lambda i: sum(map(len, table.values(i))))] = Holds.IGNORED


def _with_halves(table: Table, columns: tuple[Holds, ...]) -> tuple[Holds, ...]:
    """Each player may have a column for the given name and the next for the surname."""
    parts = [part_of_a_name(table.heading.cell(index)) for index in range(len(columns))]
    both, starts = {Holds.GIVEN, Holds.SURNAME}, list[int]()
    for index in range(len(parts)):
        starts += [index] * (set(parts[index : index + 2]) == both and index - 1 not in starts)
    if len(starts) != 2:
        return columns
    found = [Holds.IGNORED if holds in BY_SIDE["name"] else holds for holds in columns]
    for start, holds in zip(starts, BY_SIDE["name"], strict=True):
        found[start : start + 2] = holds, holds
    return tuple(found)


def _as_games(table: Table, width: int) -> Table | None:
    columns = [of_a_game(table.heading.cell(index)) for index in range(width)]
    people = (Holds.FIRST, Holds.SECOND, Holds.WINNER, Holds.LOSER, Holds.BOTH)
    _second_of(columns, Holds.FIRST, Holds.SECOND)
    for index, holds in enumerate(columns):
        if holds in people and not mostly(table.values(index), is_name, 0.5):
            columns[index] = Holds.IGNORED
        elif holds is Holds.IGNORED and Holds.ROUND not in columns:
            rounds = mostly(table.values(index)[:20], lambda c: values.round_in(c, alone=True))
            columns[index] = Holds.ROUND if rounds else holds
    if set(columns).isdisjoint(people):
        _unheaded_names(table, columns)
    if Holds.FIRST not in columns and Holds.WINNER in columns and Holds.SECOND in columns:
        columns[columns.index(Holds.SECOND)] = Holds.LOSER
    _scores(table, columns)
    _second_of(columns, *_SCORES)
    _second_of(columns, *BY_SIDE["club"])
    found = replace(table, kind=Kind.GAMES, columns=_with_halves(table, _once(columns)))
    two = sum(map(found.has, people[:4])) > 1 or (
        found.has(Holds.BOTH) and mostly(table.values(columns.index(Holds.BOTH)), two_names, 0.5)
    )
    decided = found.has(Holds.RESULT, Holds.OUTCOME, Holds.WINNER) or all(map(found.has, _SCORES))
    return found if two and decided else None


def two_names(text: str) -> list[str]:
    """Of "Ana Ilić - Boris Horvat", or else nothing."""
    parts = re.split(r"(?i) ?[–—:] ?| - | vs\.? | v\.? | protiv ", text)
    parts = parts if len(parts) > 1 else text.split("-")
    return [part.strip() for part in parts] if len(parts) == 2 and all(map(is_name, parts)) else []


def _cells(table: Table, columns: list[Holds]) -> None:
    """A crosstable's columns are headed by numbers, by letters or by the players' names."""
    named = [index for index, holds in enumerate(columns) if holds in NAMES]
    words = {w for index in named for cell in table.values(index) for w in name_words(cell)}
    keys = list(map(heading_key, table.heading.cells))
    romans = {key for key, near in (("I", "II"), ("V", "IV"), ("X", "IX")) if near in keys}
    opponents = [index for index, key in enumerate(keys) if key in OPPONENT]
    letters = list(takewhile(keys.__contains__, ascii_uppercase))
    unnumbered = {
        *(opponents if opponents[1:] else ()),
        *(index for index, key in enumerate(keys) if letters[2:] and key in letters),
    }
    for index in range(max(named) + 1, len(columns)):
        heading, within = table.heading.cell(index), columns[index - 1] in (Holds.CELL, Holds.MORE)
        own = name_words(heading) if heading and columns[index] is Holds.IGNORED else ()
        by_name = own and all(any(w.startswith(part) for w in words) for part in own)
        by_name = by_name and any(part in words for part in own)
        numbered = cell_number(heading) or values.round_in(heading)
        # With no II beside it, I stands for the games lost.
        numbered = None if heading_key(heading) in {"I", "V", "X"} - romans else numbered
        of_a_round = heading_key(heading).rstrip("0123456789") in OF_A_ROUND or (
            heading[-1:].isdecimal() and of_a_game(heading.rstrip("0123456789")) in _SCORES
        )
        before = table.heading.cell(index - 1)
        if within and numbered and numbered == (cell_number(before) or values.round_in(before)):
            columns[index] = Holds.MORE
        elif numbered or by_name or index in unnumbered:
            columns[index] = Holds.CELL
        elif within and (not heading or of_a_round) and table.values(index):
            columns[index] = Holds.MORE


def _after_the_cells(table: Table, columns: list[Holds]) -> None:
    """The last cell is no wider than the others. What follows it with no heading is a total."""
    cells = _all(columns, Holds.CELL)
    end = cells[-1] + max(b - a for a, b in pairwise(cells)) if cells[1:] else len(columns)
    for index in (i for i in range(end, len(columns)) if columns[i] is Holds.MORE):
        own = sorted(figures(table.values(index)))
        points = own and 0 <= own[0] < own[-1] <= 2 * len(cells)
        points = points and own != list(range(1, len(own) + 1)) and Holds.POINTS not in columns
        columns[index] = Holds.POINTS if points else Holds.IGNORED


def _names_no_opponents(table: Table) -> bool:
    """Its rounds give only what each player scored or won in them."""
    cells = [
        cell
        for index, holds in enumerate(table.columns)
        for cell in (table.values(index) if holds in (Holds.CELL, Holds.MORE) else ())
        if not (values.is_blank(cell) or values.bye_kind(cell))
    ]
    own, players = figures(cells), len(table.body)
    if not own or len(own) < len(cells) or min(own) < 0:
        return False
    large = [figure for figure in own if figure > values.MOST_POINTS]
    return min(large) > max(players, 30) if large else players > 4 and max(own) <= 2


def is_grid(table: Table) -> bool:
    """A round robin has a column for each player, and nothing where they would meet themselves."""
    cells = [index for index, holds in enumerate(table.columns) if holds is Holds.CELL]
    names = [index for index, holds in enumerate(table.columns) if holds in NAMES]
    lines = {tuple(map(r.cell, (0, *names))): r for r in reversed(table.body) if len(r.filled) > 1}
    rows = [row for key, row in lines.items() if any(map(is_name, key[1:]))][::-1]
    headings = [table.heading.cell(index) for index in cells]
    if any(values.round_in(h) or (cell_number(h) and not values.place(h)) for h in headings):
        return False
    if not OPPONENT.isdisjoint(map(heading_key, headings)):
        return False
    # A line of sums, or a note, may follow the players.
    if len(cells) < 2 or not (0 <= len(rows) - len(cells) <= 1 or len(cells) == 2 * len(rows)):
        return False
    games = [[own_cells.games_in(row.cell(index)) for index in cells] for row in rows]
    gaps = [{i for i, cell in enumerate(own) if not re.search(r"[\d½]", cell)} for own in games]
    numbers = [values.place(table.cell(row, Holds.NUMBER)) or 0 for row in rows[: len(cells)]]
    by_row = all(place in gap for place, gap in enumerate(gaps[: len(cells)]))
    by_row |= all(row.cell(index) == "0" for row, index in zip(rows, cells, strict=False))
    signed = [row.cell(index) for row in rows for index in cells if row.cell(index)]
    small = r"[+=–-]\d{1,2}\*?|\d{1,2}[wb][01½]"
    swiss = mostly(signed, lambda cell: re.fullmatch(small, cell), 0.75)
    return not swiss and (
        by_row or all(n - 1 in gap for n, gap in zip(numbers, gaps, strict=False))
    )


def _as_players(table: Table, width: int) -> Table | None:
    columns = [of_a_player(table.heading.cell(index)) for index in range(width)]
    if set(columns).isdisjoint(NAMES):
        unheaded = (i for i in range(width) if columns[i] is Holds.IGNORED)
        if (name := next((i for i in unheaded if mostly(table.values(i), is_name)), None)) is None:
            return None
        # After a team stand those who played for it.
        if not {"TEAM", "EKIPA"}.isdisjoint(map(heading_key, table.heading.cells[:name])):
            return None
        columns[name] = Holds.NAME
    if Holds.SURNAME in columns:
        columns = [Holds.GIVEN if holds is Holds.NAME else holds for holds in columns]
    elif Holds.NAME not in columns:
        columns = [Holds.NAME if holds is Holds.GIVEN else holds for holds in columns]
    for index, holds in enumerate(columns):
        cells = table.values(index)
        # "Mesto" is a place or a town, and "Poeni" the points won or those scored.
        if holds is Holds.PLACE and not mostly(cells, values.place, 0.3) and mostly(cells, is_name):
            columns[index] = Holds.CLUB
        elif holds is Holds.POINTS and max(figures(cells), default=0) > 250:
            columns[index] = Holds.SCORED
        elif holds is Holds.POINTS and mostly(cells, values.is_pair):
            scored = are_scores(figures(re.split("[:–-]", cell)[0] for cell in cells))
            columns[index] = Holds.SCORED if scored else Holds.IGNORED
        elif holds is Holds.SPREAD and index and not is_name(table.heading.cell(index)):
            # After a rating, "+/-" is its change.
            rated = re.search("RATING|RTG|REJTING|ELO", heading_key(table.heading.cell(index - 1)))
            columns[index] = Holds.IGNORED if rated else holds
    highest = {i: max(figures(table.values(i)), default=0) for i in _all(columns, Holds.POINTS)}
    for index in (i for i, own in highest.items() if own > 5 * min(highest.values()) > 0):
        columns[index] = Holds.SCORED
    if not table.heading.cell(0) and columns[0] is Holds.IGNORED:
        columns[0] = Holds.NUMBER if mostly(table.values(0), values.place) else Holds.IGNORED
    _cells(table, columns)
    _after_the_cells(table, columns)
    found = replace(table, kind=Kind.FINAL, columns=_once(columns))
    if found.has(Holds.CELL) and is_grid(found):
        return replace(found, kind=Kind.ROUND_ROBIN)
    if found.has(Holds.CELL) and not _names_no_opponents(found):
        return replace(found, kind=Kind.SWISS)
    columns = [Holds.IGNORED if holds in (Holds.CELL, Holds.MORE) else holds for holds in columns]
    title = heading_key(" ".join([*table.titles, table.sheet]))
    ranked = re.search(r"PLASMAN|POREDAK|REDOSL|STANDING|RANKING|REZULTAT|RESULTS", title)
    if ranked and found.has(Holds.NUMBER) and not found.has(Holds.PLACE, Holds.POINTS):
        columns[columns.index(Holds.NUMBER)] = Holds.PLACE
    found = replace(found, columns=_once(columns))
    by_round = Holds.ROUND in map(of_a_game, table.heading.cells)
    measured = found.has(Holds.PLACE, Holds.POINTS, Holds.WINS, Holds.SCORED)
    return found if measured and not by_round else replace(found, kind=Kind.OTHER)


def by_headings(table: Table) -> Table:
    width = max(len(row.cells) for row in (table.heading, *table.body))
    players = _as_players(table, width)
    if players and players.columns.count(Holds.CELL) > 1:
        return players
    return _as_games(table, width) or players or table
