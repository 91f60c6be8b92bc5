"""Files of results: round, board, first_score, second_score and an optional outcome."""

from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from referee.exchange.grid import Row, heading_key, headings, read_sheets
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
_DATES = headings({"date": "date,day,played on,datum,dan"})
_OUTCOMES = set(map(heading_key, Outcome))


class ResultLine(NamedTuple):
    line: int
    round: int
    table: int
    result: Result
    # As it is written. Only a league reads it.
    date: str = ""


def read_results(path: Path) -> list[ResultLine]:
    found: dict[tuple[int, int], ResultLine] = {}
    with at(file=path):
        sheets = read_sheets(path)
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
        if not body or not is_whole_number(body[0].cell(0)):
            raise Refusal(Code.COLUMN_MISSING, field=Field.ROUND)
    dates = (
        i for i, cell in enumerate(heading.cells if heading else ()) if heading_key(cell) in _DATES
    )
    found, date = [], next(dates, None)
    for row in body:
        if len(_columns(row)) < 2:
            with at(line=row.line):
                line = _result(row, columns, len(heading.cells) if heading else len(columns))
                found.append(line._replace(date=row.cell(date)))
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
