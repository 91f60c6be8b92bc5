"""Lists of players, with headings in English, Serbian or Croatian, or with none."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from referee.exchange.files import MOST_PLAYERS
from referee.exchange.grid import Row, heading_key, headings, read_sheets
from referee.fields import Field, in_range, is_whole_number, short_text, whole_number
from referee.refusal import Code, Refusal, at
from referee.tournament.tournament import (
    FIRST_YEAR,
    HIGHEST_RATING,
    LAST_YEAR,
    Person,
    Private,
    split_name,
)


class Column(StrEnum):
    IGNORED = auto()
    NAME = auto()
    SURNAME_FIRST = auto()
    GIVEN = auto()
    SURNAME = auto()
    CLUB = auto()
    RATING = auto()
    CATEGORY = auto()
    TEAM = auto()


_HEADINGS = headings(
    {
        Column.NAME: "name,full name,player,players,player name,name and surname,participant,"
        "ime i prezime,ime prezime,igrač,igrači,ime i prezime igrača,takmičar,"
        "takmičari,natjecatelj,natjecatelji,učesnik,učesnici,sudionik,sudionici",
        Column.SURNAME_FIRST: "surname and name,surname name,prezime i ime,prezime ime,"
        "prezime i ime igrača",
        Column.GIVEN: "first name,given name,given,first,forename,ime,ime igrača",
        Column.SURNAME: "surname,last name,family name,last,prezime,prezime igrača",
        Column.CLUB: "club,club name,klub,naziv kluba,društvo,udruga,klub grad,"
        "klub mesto,klub mjesto",
        Column.TEAM: "team,team name,ekipa,tim,momčad,naziv ekipe",
        Column.RATING: "rating,rtg,elo,elo rating,rejting,elo rejting,rejt",
        Column.CATEGORY: "category,categories,kategorija,kategorije",
        Column.IGNORED: "#,no,nr,number,id,rb,rbr,red br,redni broj,br,broj",
    }
)
_LOOSE = (Column.CLUB, Column.TEAM, Column.RATING)
_NAMES = (Column.NAME, Column.SURNAME_FIRST, Column.GIVEN, Column.SURNAME)
_NUMBERING = re.compile(r"^(?:#?\d{1,4} ?[.):-]\s*|#?\d{1,4}\s+|[-–•*·]\s+)(?=\D)")
# "Ana Ilić (Niš) 1700" or "Ana Ilić - Niš - 1700", all in one cell.
_TYPED_LINE = re.compile(r"(\w[^\d()]*?)(?: \(([^()]+)\)| [-–] (\D+?))?(?:(?: [-–])? (\d{3,4}))?")
_NO_VALUE = {heading_key(text) for text in ("-", "n/a", "#N/A", "null", "none", "nan", "nema")}
_TOTALS = re.compile(r"(?:GRAND)?(?:TOTAL|SUM|UKUPNO|SVEGA)S?(?:PLAYERS|IGRACA|PRIJAVLJENIH)?\d*")


@dataclass(frozen=True)
class Layout:
    """What each column holds, and how many rows above the players are titles or headings."""

    columns: tuple[Column, ...]
    skip: int


def read_roster(path: Path) -> list[Person]:
    with at(file=path):
        rows = roster_rows(path)
        return people(rows, guess_layout(rows))


def roster_rows(path: Path) -> list[Row]:
    sheets = read_sheets(path)
    return next((sheet for sheet in sheets if _headed_layout(sheet)), sheets[0])


def guess_layout(rows: list[Row]) -> Layout:
    return _headed_layout(rows) or _layout_by_content(rows)


def _meaning(heading: str) -> Column:
    """A club's or a rating's heading may go on, as in "Rejting bodovi"."""
    by_first_word = _HEADINGS.get(heading_key(heading.partition(" ")[0]), Column.IGNORED)
    loosely = by_first_word if by_first_word in _LOOSE else Column.IGNORED
    return _HEADINGS.get(heading_key(heading), loosely)


def _headed_layout(rows: list[Row]) -> Layout | None:
    found = []
    for index, row in enumerate(rows[:30]):
        columns = [_meaning(cell) for cell in row.cells]
        if not set(columns).isdisjoint(_NAMES):
            # "Ime" is the given name only beside "Prezime", and the same holds for "Name".
            if Column.SURNAME in columns and Column.GIVEN not in columns:
                columns = [Column.GIVEN if c is Column.NAME else c for c in columns]
            elif Column.SURNAME not in columns and Column.NAME not in columns:
                columns = [Column.NAME if c is Column.GIVEN else c for c in columns]
            # A team is something apart from the club only where both are given.
            if Column.CLUB not in columns:
                columns = [Column.CLUB if c is Column.TEAM else c for c in columns]
            found.append(Layout(tuple(columns), index + 1))
    # A title such as "Igrači" above the real headings names fewer columns.
    return max(found, key=lambda layout: len(set(layout.columns) - {Column.IGNORED}), default=None)


def _layout_by_content(rows: list[Row]) -> Layout:
    rows_skipped = _title_rows(rows)
    body = rows[rows_skipped:]
    columns = [Column.IGNORED] * max((len(row.cells) for row in body), default=0)
    texts: list[tuple[int, list[str]]] = []
    for index in range(len(columns)):
        cells = [row.cell(index) for row in body if heading_key(row.cell(index)) not in _NO_VALUE]
        if not cells:
            continue
        if 2 * sum(map(is_whole_number, cells)) <= len(cells):
            texts.append((index, [_NUMBERING.sub("", cell) for cell in cells]))
        elif texts and Column.RATING not in columns:
            columns[index] = Column.RATING
    if not texts:
        raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    single_words = [2 * sum(" " in cell for cell in cells) < len(cells) for _, cells in texts]
    meanings = [Column.NAME, Column.CLUB]
    if single_words[0] and len(texts) > 1:
        meanings = [*_name_order(texts[0][1], texts[1][1]), Column.CLUB]
    for (index, _), meaning in zip(texts, meanings, strict=False):
        columns[index] = meaning
    return Layout(tuple(columns), rows_skipped)


def _title_rows(rows: list[Row]) -> int:
    """Rows above a numbered list or a table, or one that is set off from a plain list."""
    numbered = [bool(_NUMBERING.match(" ".join(row.filled))) for row in rows]
    wide = [len(row.cells) > 1 and len(row.filled) > 1 for row in rows]
    if 2 * sum(numbered) > len(rows):
        return numbered.index(True)
    for index, row in enumerate(rows[:3]):
        if row.filled[-1].endswith(":"):
            return index + 1
    if 2 * sum(wide) > len(rows):
        first = wide.index(True)
        # A name has no figures, and a table that is full from there on has no bare names.
        set_off = rows[first].line > rows[first - 1].line + 1 or re.search(r"\d", rows[0].filled[0])
        if first and (
            set_off or (sum(wide[first:]) > 2 and all(wide[first:]) and len(rows[0].cells) == 1)
        ):
            return first
        # Words above a column of numbers are headings, though none that we know.
        for column, cell in enumerate(rows[first].cells):
            below = [row.cell(column) for row in rows[first + 1 :] if row.cell(column)]
            is_word = heading_key(cell) not in _NO_VALUE and not re.search(r"\d", cell)
            if below and is_word and all(map(is_whole_number, below)):
                raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    gaps = [i for i in range(1, len(rows)) if rows[i].line > rows[i - 1].line + 1]
    return 1 if gaps == [1] and len(rows) > 3 else 0


def _name_order(left: list[str], right: list[str]) -> tuple[Column, Column]:
    """Two bare columns of single words: surnames give themselves away by -ić."""
    on_left, on_right = (
        sum(heading_key(cell).endswith("IC") for cell in cells) for cells in (left, right)
    )
    if on_left == on_right:
        raise Refusal(Code.UNCLEAR_COLUMNS)
    return (Column.SURNAME, Column.GIVEN) if on_left > on_right else (Column.GIVEN, Column.SURNAME)


def people(rows: list[Row], layout: Layout) -> list[Person]:
    if set(layout.columns).isdisjoint(_NAMES):
        raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    if len(rows) - layout.skip > MOST_PLAYERS:
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_PLAYERS)
    above = {row.cells for row in rows[: layout.skip]}
    found = []
    for row in rows[layout.skip :]:
        if row.cells not in above and not _TOTALS.fullmatch(heading_key(row.filled[0])):
            with at(line=row.line):
                if extra := [cell for cell in row.cells[len(layout.columns) :] if cell]:
                    raise Refusal(Code.EXTRA_CELL, text=extra[0][:40])
                found.append(_person(row, layout))
    if not any(found):
        raise Refusal(Code.FILE_EMPTY)
    return [person for person in found if person]


def _person(row: Row, layout: Layout) -> Person | None:
    cells: dict[Column, str] = {}
    for column, cell in zip(layout.columns, row.cells, strict=False):
        if heading_key(cell) not in _NO_VALUE or (column in _NAMES and any(map(str.isalpha, cell))):
            cells.setdefault(column, _NUMBERING.sub("", cell) if column in _NAMES else cell)
    cells.pop(Column.IGNORED, None)
    if not cells:
        return None
    if typed := _TYPED_LINE.fullmatch(cells[Column.NAME] if cells.keys() == {Column.NAME} else ""):
        parts = {Column.NAME: typed[1], Column.CLUB: typed[2] or typed[3], Column.RATING: typed[4]}
        cells = {column: part for column, part in parts.items() if part}
    given, surname = cells.get(Column.GIVEN, ""), cells.get(Column.SURNAME, "")
    if not (given and surname):
        whole = cells.get(Column.NAME) or cells.get(Column.SURNAME_FIRST) or given or surname
        given, surname = split_name(whole, surname_first=Column.SURNAME_FIRST in cells)
    if re.search(r"\w\?|\?\w|\ufffd", given + surname):
        raise Refusal(Code.LOST_LETTERS, text=f"{given} {surname}".strip()[:60])
    rating = cells.get(Column.RATING)
    return checked(
        Person(
            given,
            surname,
            cells.get(Column.CLUB, ""),
            whole_number(rating, Field.RATING, 0, HIGHEST_RATING) if rating else None,
            tuple(re.split(r"[,;/]", cells.get(Column.CATEGORY, ""))),
            team=cells.get(Column.TEAM, ""),
        )
    )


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
