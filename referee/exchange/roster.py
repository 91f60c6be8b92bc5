"""Lists of players, with headings in English, Serbian or Croatian, or with none."""

import re
from dataclasses import replace
from pathlib import Path

from referee.exchange.files import MOST_PLAYERS
from referee.exchange.grid import Row, heading_key, is_error, read_sheets
from referee.exchange.remarks import Note, remark
from referee.exchange.roster_cells import (
    NUMBERING,
    birth_year,
    category_in,
    has_value,
    is_birth,
    is_bye,
    is_subheading,
    sex_of,
)
from referee.exchange.roster_layout import NAMES, Column, Layout, guess_layout, headed_layout
from referee.fields import LONGEST_NAME, Field, in_range, short_text, whole_number
from referee.refusal import Code, Refusal, at
from referee.tournament.tournament import (
    FIRST_YEAR,
    HIGHEST_RATING,
    LAST_YEAR,
    Person,
    Private,
    split_name,
)

__all__ = ["Column", "Layout", "checked", "guess_layout", "people", "read_roster", "roster_rows"]

_PRIVATE = (Column.BORN, Column.SEX, Column.LICENCE)
# "Ana Ilić (Niš) 1700" or "Ana Ilić - Niš - 1700", all in one cell.
_TYPED_LINE = re.compile(r"(\w[^\d()]*?)(?: \(([^()]+)\)| [-–] (\D+?))?(?:(?: [-–])? (\d{3,4}))?")
_TOTALS = re.compile(r"(?:GRAND)?(?:TOTAL|SUM|UKUPNO|SVEGA)S?(?:PLAYERS|IGRACA|PRIJAVLJENIH)?\d*")
# Figures alone, or several of them, are columns that were not told apart.
_FIGURES = re.compile(r"^[\d .,:/+-]+$|\d +\d{3}|\d{3} +\d")


def read_roster(path: Path) -> list[Person]:
    with at(file=path):
        rows = roster_rows(path)
        return people(rows, guess_layout(rows))


def roster_rows(path: Path) -> list[Row]:
    sheets = read_sheets(path)
    return next((sheet for sheet in sheets if headed_layout(sheet)), sheets[0])


def people(rows: list[Row], layout: Layout) -> list[Person]:
    if set(layout.columns).isdisjoint(NAMES):
        raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    if len(rows) - layout.skip > MOST_PLAYERS:
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_PLAYERS)
    found: list[Person] = []
    category = ""
    for row in _listed(rows, layout):
        with at(line=row.line):
            if subheading := _subheading(row, layout):
                category = "" if Column.CATEGORY in layout.columns else category_in(subheading)
                note = Note.SUBHEADING_AS_CATEGORY if category else Note.SUBHEADING
                remark(note, row.line, text=category or subheading[:60])
            elif (person := _person(row, layout)) and is_bye(person):
                remark(Note.BYE_LEFT_OUT, row.line, text=person.name)
            elif person:
                found.append(replace(person, categories=(category,)) if category else person)
    if not found:
        raise Refusal(Code.FILE_EMPTY)
    return found if Column.RATING in layout.columns else _with_typed_years(found)


def _subheading(row: Row, layout: Layout) -> str:
    text, *others = row.filled
    if not set(others) <= {text}:
        # A running number or a count may stand beside it, in the place of a name.
        words = [cell for cell in row.filled if not re.fullmatch(r"\d{1,2}\.?", cell)]
        names = [c for column, c in zip(layout.columns, row.cells, strict=False) if column in NAMES]
        text = words[0] if len(words) == 1 and words[0] in names else ""
    return text if text and is_subheading(text) else ""


def _listed(rows: list[Row], layout: Layout) -> list[Row]:
    """The players and their subheadings, without totals or headings that come again."""
    above = rows[: layout.skip]
    name = next(index for index, column in enumerate(layout.columns) if column in NAMES)
    # A heading that is merged over two rows is in both.
    heading = (headed_layout(above[-1:]) and above[-1].cell(name)) or None
    repeated = {row.cells for row in above}
    body = [
        row
        for row in rows[layout.skip :]
        if row.cells not in repeated
        and row.cell(name) != heading
        and not _TOTALS.fullmatch(heading_key(row.filled[0]))
    ]
    # The first of several subheadings looks like a title.
    first = [row for row in above[-2:] if category_in(_subheading(row, layout))][-1:]
    return first + body if first and any(_subheading(row, layout) for row in body) else body


def _with_typed_years(found: list[Person]) -> list[Person]:
    """The number that ends a typed line may be a year of birth."""
    numbers = [str(person.rating) for person in found if person.rating]
    if not numbers or not all(map(is_birth, numbers)) or any(p.private.born for p in found):
        return found
    remark(Note.YEARS_NOT_RATINGS, text=numbers[0])
    return [replace(p, rating=None, private=replace(p.private, born=p.rating)) for p in found]


def _cells(row: Row, layout: Layout) -> tuple[dict[Column, str], list[str]]:
    """The values by their meaning, and the errors that stand in place of optional ones."""
    if extra := [cell for cell in row.cells[len(layout.columns) :] if cell]:
        raise Refusal(Code.EXTRA_CELL, text=extra[0][:40])
    cells: dict[Column, str] = {}
    errors = []
    for column, cell in zip(layout.columns, row.cells, strict=False):
        if column is Column.IGNORED:
            continue
        if is_error(cell):
            if column in NAMES:
                raise Refusal(Code.ERROR_CELL, text=cell[:40])
            errors.append(cell[:40])
        elif has_value(cell) or (column in NAMES and any(map(str.isalpha, cell))):
            cells.setdefault(column, NUMBERING.sub("", cell) if column in NAMES else cell)
    return cells, errors


def _person(row: Row, layout: Layout) -> Person | None:
    cells, errors = _cells(row, layout)
    private = {column: cells.pop(column) for column in _PRIVATE if column in cells}
    if not cells:
        if words := [c for c in row.filled if has_value(c) and any(map(str.isalpha, c))]:
            remark(Note.LINE_LEFT_OUT, row.line, text=words[0][:60])
        return None
    only = next((c for c in (Column.NAME, Column.SURNAME_FIRST) if cells.keys() == {c}), None)
    if only and (typed := _TYPED_LINE.fullmatch(cells[only])):
        parts = {only: typed[1], Column.CLUB: typed[2] or typed[3], Column.RATING: typed[4]}
        cells = {column: part for column, part in parts.items() if part}
    given, surname = cells.get(Column.GIVEN, ""), cells.get(Column.SURNAME, "")
    if not (given and surname):
        whole = cells.get(Column.NAME) or cells.get(Column.SURNAME_FIRST) or given or surname
        given, surname = split_name(whole, surname_first=Column.SURNAME_FIRST in cells)
    if re.search(r"\w\?|\?\w|\ufffd", given + surname):
        raise Refusal(Code.LOST_LETTERS, text=f"{given} {surname}".strip()[:60])
    name, rating = f"{given} {surname}".strip(), cells.get(Column.RATING)
    if _FIGURES.search(name):
        raise Refusal(Code.UNCLEAR_COLUMNS)
    for error in errors:
        remark(Note.ERROR_LEFT_OUT, row.line, name=name, text=error)
    return checked(
        Person(
            given,
            surname,
            cells.get(Column.CLUB, ""),
            whole_number(rating, Field.RATING, 0, HIGHEST_RATING) if rating else None,
            tuple(re.split(r"[,;/]", cells.get(Column.CATEGORY, ""))),
            team=cells.get(Column.TEAM, ""),
            private=_private(private, row.line, name),
        )
    )


def _private(cells: dict[Column, str], line: int, name: str) -> Private:
    """An odd value here never keeps a player out."""
    born, sex, licence = texts = [cells.get(column, "") for column in _PRIVATE]
    found = Private(birth_year(born), sex_of(sex), licence if len(licence) <= LONGEST_NAME else "")
    for text, value in zip(texts, (found.born, found.sex, found.licence), strict=True):
        if text and not value:
            remark(Note.VALUE_LEFT_OUT, line, name=name, text=text[:40])
    return found


def checked(person: Person) -> Person:
    """Tidied, or refused. A rating of 0 means unrated, as in other programs."""
    if not short_text(person.name, Field.NAME):
        raise Refusal(Code.NAME_NEEDED)
    if person.rating:
        whole_number(str(person.rating), Field.RATING, 0, HIGHEST_RATING)
    if (born := person.private.born) is not None:
        in_range(born, Field.BORN, FIRST_YEAR, LAST_YEAR)
    categories = (short_text(category, Field.NAME) for category in person.categories)
    return Person(
        short_text(person.given, Field.NAME),
        short_text(person.surname, Field.NAME),
        short_text(person.club, Field.CLUB),
        person.rating or None,
        tuple(dict.fromkeys(filter(None, categories))),
        person.id,
        short_text(person.team, Field.TEAM),
        Private(born, person.private.sex, short_text(person.private.licence, Field.LICENCE)),
    )
