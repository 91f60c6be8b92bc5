"""Finding the tables in a sheet, which may hold several, under or beside each other."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import pairwise

from referee.exchange.grid import Row, Sheet, heading_key
from referee.exchange.past import typed_lines, values
from referee.exchange.past.contents import by_contents, with_its_games
from referee.exchange.past.game_list import group_in
from referee.exchange.past.headings import by_headings
from referee.exchange.past.medallists import as_final_tables
from referee.exchange.past.reshaping import folded, joined_headings
from referee.exchange.past.spaced_lines import with_columns_apart
from referee.exchange.past.table import MOST_COLUMNS, NAMES, Holds, Kind, Table
from referee.exchange.past.titles import is_general
from referee.exchange.past.vocabulary import is_heading, of_a_player
from referee.refusal import Code, Refusal

_LOOKED_AT, _MOST_CUTS, _MOST_READ = 40, 8, 30_000
_A_RESULT = re.compile(r"\d{3,}|[\d½]+ ?: ?[\d½]+")
_OVERALL = re.compile(r"FINALORDER|KONACNIREDOSLI?J?ED")
_AWARDS = re.compile(r"^PRIZE|NAGRAD|^TEAMS$|^EKIPE$|^EKIPN")
# What our own reports pick out of a tournament.
_PICKED_OUT = re.compile(
    r"FORFEITSANDVOIDGAMES|PARTIJEBEZBORBE\w*|LOSSESONTIME|PORAZINAVRI?J?EME|"
    r"CORRECTEDRESULTS|ISPRAVLJENIREZULTATI|THEBESTOFTHETOURNAMENT|NAJBOLJENATURNIRU|"
    r"LATEENTRIES|NAKNADNEPRIJAVE|WITHDRAWALS|ODUSTAJANJA|INCIDENTS|DOGAD\w{1,2}JI|"
    r"AWARDS|PRIZNANJA"
)
_RULE = re.compile(r"[-=_+:*~─═┼ ]{8,}")
_FINAL_TITLE = re.compile(
    r"[A-Z]{0,12}(?:PLASMAN|POREDAK|REDOSLI?J?ED|TABELA|TABLICA|STANDINGS)\w*"
)


def _is_title(row: Row) -> bool:
    return len(set(row.filled)) == 1


def _could_head(row: Row) -> bool:
    filled = row.filled
    return len(filled) > 1 and not any(_A_RESULT.fullmatch(cell) for cell in filled)


def _candidates(rows: Sequence[Row]) -> list[int]:
    """Most rows of a long file are passed over without a look at their words."""
    found, cells, start = [], 0, 0
    for index, row in enumerate(rows):
        if _is_title(row) or row.line > rows[index - 1].line + 1:
            start = index
        # Far down, headings are looked for only after a title or an empty row.
        if (cells < _MOST_READ or index < start + 3) and _could_head(row):
            found.append(index)
            cells += len(row.cells)
            if cells > 4 * _MOST_READ:
                raise Refusal(Code.TOO_MANY_ROWS, most=4 * _MOST_READ)
    return found


def _unheaded(rows: Sequence[Row], sheet: str) -> Table:
    rows = typed_lines.as_cells(rows)
    skip = next((index for index, row in enumerate(rows) if not _is_title(row)), 0)
    return by_contents(Table(tuple(rows), skip=skip, sheet=sheet))


def _stacked(rows: Sequence[Row], sheet: str) -> list[Table]:
    """The tables that stand one under another."""
    rows = _with_headings_joined(rows)
    heads = {index for index in _candidates(rows) if is_heading(rows[index])}
    # Under a crosstable's rounds may stand a second line of headings, such as opponent and score.
    headings = [index for index in sorted(heads) if not _continues(rows, index, heads)]
    if not headings:
        return [_unheaded(rows, sheet)]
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
            found.append(Table(own, skip=heading - start + 1, headed=True, sheet=sheet))
    found[1:] = [_under_the_title(table, found[0]) for table in found[1:]]
    tables = [with_its_games(by_headings(folded(table))) for table in found if table.body]
    above = [row for row in rows[: headings[0]] if not _is_title(row)]
    if len(above) > 3 and (first := _unheaded(rows[: headings[0]], sheet)).kind != Kind.OTHER:
        tables.insert(0, first)
    return tables or [Table(tuple(rows), sheet=sheet)]


def _under_the_title(table: Table, first: Table) -> Table:
    """The tournament's name stands only above the table of its first group."""
    if not table.titles or not all(map(group_in, table.titles)):
        return table
    above = zip(first.rows, first.titles, strict=False)
    shared = [row for row, title in above if not group_in(title) and not is_general(title)]
    return replace(table, rows=(*shared, *table.rows), skip=table.skip + len(shared))


def _with_headings_joined(rows: Sequence[Row]) -> list[Row]:
    found: list[Row] = []
    could = set(_candidates(rows))
    for index, row in enumerate(rows):
        if {index - 1, index} <= could and (joined := joined_headings(found[-1], row)):
            found[-1] = joined
        else:
            found.append(row)
    return found


def _continues(rows: Sequence[Row], index: int, headings: Container[int]) -> bool:
    return index - 1 in headings and not rows[index].cell(0) and bool(rows[index - 1].filled[2:])


def _columns(rows: Sequence[Row], start: int, end: int) -> list[Row]:
    cut = (Row(row.line, row.cells[start:end]) for row in rows)
    return [row for row in cut if any(row.cells)]


def _stands_alone(rows: Sequence[Row]) -> Table | None:
    """The table that these columns would be without the others."""
    table = _stacked(rows, "")[0] if rows else None
    named = table and any(of_a_player(cell) in NAMES for cell in table.heading.cells)
    return (
        table
        if table and (table.kind is Kind.GAMES or (named and table.kind != Kind.OTHER))
        else None
    )


def _side_by_side(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Tables may be parted by an empty column, or by their headings beginning again."""
    top = rows[:_LOOKED_AT]
    width = max(len(row.cells) for row in top)
    filled = [any(row.cell(index) for row in top) for index in range(width)]
    cuts = {index for index in range(1, width) if filled[index] and not filled[index - 1]}
    if heading := next((row for row in top if _could_head(row) and is_heading(row)), None):
        cuts.update(i for i, cell in enumerate(heading.cells) if i and cell == heading.filled[0])
    for cut in sorted(cuts)[:_MOST_CUTS]:
        left = _stands_alone(_columns(top, 0, cut))
        right = left and _stands_alone(_columns(top, cut, width))
        # The two halves of a game's line look like tables of players, but have no places.
        whole = [t.kind is not Kind.FINAL or t.has(Holds.PLACE) for t in (left, right) if t]
        if left and right and (all(whole) or Kind.GAMES in (left.kind, right.kind)):
            return [_columns(rows, 0, cut), *_side_by_side(_columns(rows, cut, MOST_COLUMNS))]
    return [rows]


def _with_final_table(rows: Sequence[Row], sheet: str) -> list[Table]:
    """Under the games, a final table may have a title and no headings."""
    titles = (i for i, row in enumerate(rows[:-2]) if i > 1 and _is_title(row))
    found = (i for i in titles if _FINAL_TITLE.fullmatch(heading_key(rows[i].filled[0])))
    if (start := next(found, None)) and not is_heading(rows[start + 1]):
        above, below = _stacked(rows[:start], sheet), _stacked(rows[start:], sheet)
        if above[-1].kind is Kind.GAMES and below[0].kind is Kind.FINAL:
            return [*above, *below]
    return _stacked(rows, sheet)


def tables_in(sheet: Sheet) -> list[Table]:
    if any(any(row.cells[MOST_COLUMNS:]) for row in sheet.rows):
        raise Refusal(Code.TOO_MANY_COLUMNS, most=MOST_COLUMNS)
    rows = [Row(row.line, row.cells[:MOST_COLUMNS]) for row in sheet.rows]
    rows = [row for row in rows if not _RULE.fullmatch("".join(row.cells))] or rows
    parts = _side_by_side(with_columns_apart(as_final_tables(rows)))
    return [table for part in parts for table in _with_final_table(part, sheet.name)]


def without_summaries(tables: Sequence[Table]) -> list[Table]:
    """Matches, teams, prizes, the final order and the sheet of all games follow from the rounds."""
    games = [table for table in tables if table.kind is Kind.GAMES]
    groups = {group_in(table.titles[0]) for table in games if table.titles}

    by_rounds = any(values.round_in(title) for table in games for title in table.titles[:1])

    def sums_up(table: Table) -> bool:
        title = heading_key("".join(table.titles[:1]).partition(" · ")[0])
        if by_rounds and title in ("ALLGAMES", "SVEPARTIJE"):
            return True
        if tables[1:] and _PICKED_OUT.fullmatch(title):
            return True
        if table.kind is Kind.GAMES:
            scored = table.has(Holds.RESULT, Holds.FIRST_SCORE)
            return not scored and table.has(Holds.BOTH) and title in ("MATCHES", "MECEVI")
        overall = len(groups) > 1 and not table.has(Holds.POINTS) and _OVERALL.fullmatch(title)
        return table.kind is Kind.FINAL and bool(overall or (games and _AWARDS.search(title)))

    return [replace(table, kind=Kind.OTHER) if sums_up(table) else table for table in tables]
