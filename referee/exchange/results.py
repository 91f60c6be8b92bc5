"""Files of results. A line gives its game by round and table, by the players' names, or by both."""

from collections.abc import Sequence
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from referee.exchange.grid import Row, Sheet, heading_key, headings, read_book
from referee.exchange.past.finding import tables_in
from referee.exchange.past.game_list import read_games
from referee.exchange.past.table import Kind
from referee.exchange.past.vocabulary import is_heading
from referee.fields import Field, is_whole_number, whole_number
from referee.game.result import Outcome, Result, read_score
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS

_OUTCOME = "outcome"
_NEEDED = (Field.ROUND, Field.TABLE, Field.FIRST_SCORE, Field.SECOND_SCORE)
_HEADINGS: dict[str, str] = headings(
    {
        Field.ROUND: "round,rd,kolo,runda",
        Field.TABLE: "board,table,bd,sto,stol,tabla,ploča",
        Field.FIRST_SCORE: "first score,first points,score 1,points 1,poeni 1,bodovi 1,poeni prvog,"
        "bodovi prvog,rezultat 1,prvi poeni,prvi bodovi",
        Field.SECOND_SCORE: "second score,second points,score 2,points 2,poeni 2,bodovi 2,"
        "poeni drugog,bodovi drugog,rezultat 2,drugi poeni,drugi bodovi",
        _OUTCOME: "outcome,status,ishod",
    }
)
# These head the scores in some files and the names in others, so the ones above go first.
_LOOSE_HEADINGS: dict[str, str] = headings(
    {Field.FIRST_SCORE: "first,prvi", Field.SECOND_SCORE: "second,drugi"}
)
_ALSO = {
    "first": "first,first player,player 1,prvi,prvi igrač,igrač 1",
    "second": "second,second player,player 2,drugi,drugi igrač,igrač 2",
    "winner": "winner,pobednik,pobjednik",
    "date": "date,day,played on,datum,dan",
}
_MORE = headings(_ALSO)
_OUTCOMES = set(map(heading_key, Outcome))


class ResultLine(NamedTuple):
    """With no result, it is the bye of the first name. A name may be a player's number."""

    line: int
    round: int | None
    table: int | None
    result: Result | None
    # As it is written. Only a league reads it.
    date: str = ""
    names: tuple[str, str] = ("", "")
    winner: str = ""


def _by_names(sheets: Sequence[Sheet]) -> list[ResultLine]:
    """A game that has no result yet is passed over."""
    tables = [table for sheet in sheets for table in tables_in(sheet) if table.kind is Kind.GAMES]
    return [
        ResultLine(each.line, each.round, each.table, each.result, each.date, each.names)
        for table in tables
        for each in read_games(table)
        if each.result or each.rest
    ]


def read_results(path: Path) -> list[ResultLine]:
    found: dict[tuple[int | None, int | None], ResultLine] = {}
    with at(file=path):
        book = read_book(path)
        if named := _by_names(book.sheets):
            return named
        sheets = [sheet.rows for sheet in book.sheets]
        headed = [sheet for sheet in sheets if any(len(_columns(row)) > 1 for row in sheet)]
        for sheet in headed or sheets[:1]:
            for entry in _sheet_results(sheet):
                earlier = found.setdefault((entry.round, entry.table), entry)
                if earlier.result != entry.result:
                    with at(line=entry.line):
                        raise Refusal(Code.REPEATED_RESULT, earlier=earlier.line)
        if not found:
            raise Refusal(Code.FILE_EMPTY)
    return list(found.values())


def _columns(row: Row) -> dict[str, int]:
    keys = list(enumerate(map(heading_key, row.cells)))
    return {
        known[key]: index
        for known in (_LOOSE_HEADINGS, _HEADINGS)
        for index, key in keys
        if key in known
    }


def _sheet_results(rows: list[Row]) -> list[ResultLine]:
    heading = next((row for row in rows if len(_columns(row)) > 1), None)
    if heading:
        columns, body = _columns(heading), rows[rows.index(heading) + 1 :]
        with at(line=heading.line):
            for field in _NEEDED:
                if field not in columns:
                    raise Refusal(Code.COLUMN_MISSING, field=field)
            others = [i for i in range(len(heading.cells)) if i not in columns.values()]
            loose = heading_key(heading.cell(columns[Field.FIRST_SCORE])) in _LOOSE_HEADINGS
            # Beside other figures, "first" and "second" may well be the players' numbers.
            if loose and any(row.cell(i)[:1].isdigit() for row in body for i in others):
                raise Refusal(Code.COLUMN_MISSING, field=Field.FIRST_SCORE)
    else:
        columns = {name: index for index, name in enumerate((*_NEEDED, _OUTCOME))}
        body = list(dropwhile(lambda r: len(r.filled) == 1 and not r.filled[0][0].isdigit(), rows))
        if body and is_heading(body[0]):
            raise Refusal(Code.NO_RESULTS if body[1:] else Code.FILE_EMPTY)
        if not body or not is_whole_number(body[0].cell(0)):
            raise Refusal(Code.COLUMN_MISSING, field=Field.ROUND)
    titles = heading.cells if heading else ()
    more = {
        _MORE.get(heading_key(cell)): i
        for i, cell in enumerate(titles)
        if i not in columns.values()
    }
    found = []
    for row in body:
        if len(_columns(row)) < 2:
            with at(line=row.line):
                line = _result(row, columns, len(heading.cells) if heading else len(columns))
                first, second, winner, date = (row.cell(more.get(key)) for key in _ALSO)
                drawn = line.result and not line.result.winner
                winner = "" if drawn or not any(map(str.isalpha, winner)) else winner
                found.append(line._replace(date=date, names=(first, second), winner=winner))
    return found


def _result(row: Row, columns: dict[str, int], width: int) -> ResultLine:
    round_ = whole_number(row.cell(columns[Field.ROUND]), Field.ROUND, 1, MOST_ROUNDS)
    table = whole_number(row.cell(columns[Field.TABLE]), Field.TABLE, 1, 9999)
    first, second = (read_score(row.cell(columns[field]), field) for field in _NEEDED[2:])
    # People add an outcome without its heading, or under one of their own.
    beyond = [cell for cell in row.cells[width:] if cell]
    named = [
        c
        for i, c in enumerate(row.cells)
        if i not in columns.values() and heading_key(c) in _OUTCOMES
    ]
    outcome = row.cell(columns.get(_OUTCOME)) or next(iter(beyond + named), "")
    result = Result(first, second, Outcome.read(outcome) if outcome else Outcome.PLAYED)
    return ResultLine(row.line, round_, table, result)
