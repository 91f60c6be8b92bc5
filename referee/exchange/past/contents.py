"""Telling a table's kind and its columns from its cells, where it has no headings that we know."""

import re
from dataclasses import replace
from itertools import combinations, pairwise

from referee.exchange.past import dates, values
from referee.exchange.past.game_list import is_a_sum
from referee.exchange.past.headings import is_grid, two_names
from referee.exchange.past.table import NAMES, Holds, Kind, Table
from referee.exchange.past.values import are_scores, figures, is_figure, is_name, mostly
from referee.tournament.identity import name_words

_SWISS_CELL = re.compile(r"(?i)[+=–−wld-] ?\d{1,3}\*?|\d{1,3} ?[wbc]? ?[+=–−-]|\d{1,3}[wbc][01½]")
# But not the 1 and the 2 of "Spieler 1".
_FIGURES = re.compile(r"[03-9½]|(?<![^\W\d]{3} )[12]|[12].")


def _is_word(cell: str) -> bool:
    return is_name(cell) and not _SWISS_CELL.fullmatch(cell) and not dates.is_only_a_day(cell)


def _among_other_figures(cells: list[list[str]], columns: list[int]) -> list[int]:
    """Beside the two scores may stand ratings, and the scores' difference or sum."""
    own = {i: figures(cells[i]) for i in columns if max(figures(cells[i])) < 1000}
    for a, b, c in combinations(list(own)[:6], 3):
        if all(
            abs(z) in (abs(x - y), x + y) for x, y, z in zip(own[a], own[b], own[c], strict=False)
        ):
            return [a, b]
    return list(own)


def _never_falls(numbers: list[int | None]) -> bool:
    return all((a or 0) <= (b or 0) for a, b in pairwise(numbers))


def _as_games(table: Table, cells: list[list[str]], texts: list[int]) -> Table | None:
    columns = [Holds.IGNORED] * len(cells)
    pairs = [i for i, own in enumerate(cells) if i > texts[0] and mostly(own, values.is_pair)]
    scores = [i for i, own in enumerate(cells) if i > texts[0] and mostly(own, is_figure)]
    scores = [i for i in scores if are_scores(figures(cells[i]))] or scores
    if scores[2:]:
        scores = _among_other_figures(cells, scores)
    names = [i for i in texts if mostly(cells[i], lambda cell: " " in cell)]
    names = names if len(names) > 1 else texts
    ours, *others = ({name_words(cell) for cell in cells[index]} for index in names)
    # A club's name is no player's, and stands beside several players.
    meet = [i for i, theirs in zip(names[1:], others, strict=True) if ours & theirs]
    alone = len(ours) == len(cells[names[0]])
    meet = meet or [i for i in names[1:] if alone and len(set(cells[i])) == len(cells[i])]
    # A few games of one player have nobody who stands on both sides.
    if not meet and not alone and pairs and len(names) == 2 and " " in cells[names[0]][0]:
        meet = names[1:]
    if mostly(cells[texts[0]], two_names) and (pairs or len(scores) == 2):
        columns[texts[0]] = Holds.BOTH
    elif not meet or not (pairs or len(scores) == 2):
        return None
    else:
        points = zip(*(map(values.figure, cells[i]) for i in scores[:2]), strict=False)
        shares = pairs or all(
            a is not None and b is not None and values.by_points(a, b) for a, b in points
        )
        if alone and not (shares or all(are_scores(figures(cells[i])) for i in scores)):
            return None
        columns[names[0]], columns[meet[0]] = Holds.FIRST, Holds.SECOND
    if pairs:
        columns[max(pairs, key=lambda index: sum(map(len, cells[index])))] = Holds.RESULT
    else:
        columns[scores[0]], columns[scores[1]] = Holds.FIRST_SCORE, Holds.SECOND_SCORE
    before = [i for i in range(texts[0]) if mostly(cells[i], values.place)]
    # Beside a round's column, one that counts the lines through is neither round nor table.
    uncounted = [i for i in before if cells[i] != [str(n + 1) for n in range(len(cells[i]))]]
    before = uncounted if uncounted[1:] else before
    numbers = [list(map(values.place, cells[index])) for index in before]
    if numbers[1:] and _never_falls(numbers[1]) and not _never_falls(numbers[0]):
        before[:2] = before[1], before[0]
    if before and (before[1:] or len(set(numbers[0])) < len(numbers[0])):
        counts_up = any(a and b == a + 1 for a, b in pairwise(numbers[0][:2]))
        meanings = (Holds.TABLE,) if counts_up and not before[1:] else (Holds.ROUND, Holds.TABLE)
        for index, holds in zip(before, meanings, strict=False):
            columns[index] = holds
    for index, own in enumerate(cells):
        if columns[index] is Holds.IGNORED and mostly(own, dates.is_only_a_day):
            columns[index] = Holds.DATE
        elif columns[index] is Holds.IGNORED and mostly(
            own, lambda c: values.round_in(c, alone=True)
        ):
            columns[index] = Holds.ROUND
        elif (
            index > texts[0]
            and columns[index] is Holds.IGNORED
            and mostly(own, values.how_it_ended)
        ):
            columns[index] = Holds.OUTCOME
    return replace(table, kind=Kind.GAMES, columns=tuple(columns))


def _crosstable(
    table: Table, cells: list[list[str]], columns: list[Holds], start: int
) -> Table | None:
    players = sum(len(row.filled) > 1 and not is_a_sum(row) for row in table.body)
    for first in range(start, min(start + 3, len(cells) - players + 1)):
        tried = [*columns[:first], *[Holds.CELL] * players, *columns[first + players :]]
        if players > 2 and is_grid(grid := replace(table, columns=tuple(tried))):
            return replace(grid, kind=Kind.ROUND_ROBIN)

    def names_a_row(cell: str) -> bool:
        number = re.search(r"\d+", cell) if _SWISS_CELL.fullmatch(cell) else None
        return bool(number and int(number[0]) <= players)

    rounds = [i for i in range(start, len(cells)) if mostly(cells[i], names_a_row, 0.6)]
    if not rounds:
        return None
    tried = [Holds.CELL if rounds[0] <= i <= rounds[-1] else c for i, c in enumerate(columns)]
    return replace(table, kind=Kind.SWISS, columns=tuple(tried))


def _as_players(table: Table, cells: list[list[str]], texts: list[int]) -> Table:
    columns, name = [Holds.IGNORED] * len(cells), texts[0]
    columns[name], rest = Holds.NAME, texts[1:]
    if rest[:1] == [name + 1] and not any(mostly(cells[i], lambda c: " " in c) for i in texts[:2]):
        left, right = (
            sum(bool(re.search("(?i)i[ćc]$|ић$", c)) for c in cells[i]) for i in texts[:2]
        )
        if left != right:
            order = [Holds.SURNAME, Holds.GIVEN] if left > right else [Holds.GIVEN, Holds.SURNAME]
            columns[name : name + 2], rest = order, rest[1:]
    for index in rest[:1]:
        columns[index] = Holds.CLUB
    start = (
        max([name, *rest[:1], *(i for i, holds in enumerate(columns) if holds != Holds.IGNORED)])
        + 1
    )
    found = _crosstable(table, cells, columns, start)
    columns = list(found.columns) if found else columns
    for index in (i for i in range(name) if mostly(cells[i], values.place)):
        columns[index] = Holds.NUMBER if found or Holds.PLACE in columns else Holds.PLACE
    for index in range(start, len(cells)):
        own = figures(cells[index]) if columns[index] is Holds.IGNORED else []
        if own and mostly(cells[index], is_figure):
            signed = any(cell[0] in "+-–−" for cell in cells[index])
            holds = Holds.SPREAD if signed else Holds.IGNORED if max(own) > 250 else Holds.POINTS
            # The number of games is the same for all, and a final table goes down by its points.
            falling = own == sorted(own, reverse=True) and own[0] != own[-1]
            if holds not in columns and (holds is not Holds.POINTS or found or falling):
                columns[index] = holds
    if found:
        return replace(found, columns=tuple(columns))
    measured = Holds.PLACE in columns or Holds.POINTS in columns
    return replace(table, kind=Kind.FINAL if measured else Kind.OTHER, columns=tuple(columns))


def with_its_games(table: Table) -> Table:
    """Under headings that we do not know, a final table may have a crosstable's cells."""
    if table.kind is not Kind.FINAL or table.columns.count(Holds.IGNORED) < 3:
        return table
    columns = list(table.columns)
    start = 1 + max(i for i, holds in enumerate(columns) if holds in (*NAMES, Holds.CLUB))
    cells = [table.values(index) for index in range(len(columns))]
    found = _crosstable(table, cells, columns, start) or table
    taken = [old for old, new in zip(columns, found.columns, strict=True) if new is Holds.CELL]
    sure = found.kind is Kind.ROUND_ROBIN or (taken[2:] and set(taken) == {Holds.IGNORED})
    return found if sure else table


def by_contents(table: Table) -> Table:
    wide = [row for row in table.body if len(row.filled) > 1]
    # Words above figures are headings, though none that we know.
    if len(wide) > 2 and not any(_FIGURES.search(cell) for cell in wide[0].cells):
        table = replace(table, skip=table.rows.index(wide[0]) + 1, headed=True)
    cells = [table.values(index) for index in range(max((len(r.cells) for r in wide), default=0))]
    texts = [
        index
        for index, own in enumerate(cells)
        if mostly(own, _is_word) and not mostly(own, lambda c: values.round_in(c, alone=True))
    ]
    texts = [i for i in texts if not mostly(cells[i], values.place)]
    if not texts:
        return table
    return _as_games(table, cells, texts) or _as_players(table, cells, texts)
