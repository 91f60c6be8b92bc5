"""What each column of a roster holds: by its heading, or else by its content."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from referee.exchange.files import MOST_PLAYERS
from referee.exchange.grid import Row, heading_key, headings
from referee.exchange.name_order import surname_is_first
from referee.exchange.remarks import Note, remark
from referee.exchange.roster_cells import (
    NUMBERING,
    has_surname,
    has_value,
    is_birth,
    is_club,
    is_full_name,
    is_subheading,
    sex_of,
)
from referee.fields import Field, is_whole_number
from referee.refusal import Code, Refusal

_MOST_GUESSED = 30
_MOST_TITLES = 30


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
    BORN = auto()
    SEX = auto()
    LICENCE = auto()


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
        Column.BORN: "born,birth,birth year,year of birth,birth date,date of birth,birthday,dob,"
        "godište,godina rođenja,datum rođenja,god rođenja,god rođ,dat rođ,rođen,rođena,rođen/a,"
        "godina rodjenja,datum rodjenja,rodjen,yob",
        Column.SEX: "sex,gender,pol,spol,m/ž,m/f",
        Column.LICENCE: "licence,license,licence number,license number,licence no,license no,"
        "licenca,licencija,broj licence,br licence,broj licencije,broj iskaznice,"
        "broj članske karte",
        Column.IGNORED: "#,no,nr,number,id,rb,rbr,red br,redni broj,br,broj",
    }
)
_LOOSE = (Column.CLUB, Column.TEAM, Column.RATING)
NAMES = (Column.NAME, Column.SURNAME_FIRST, Column.GIVEN, Column.SURNAME)


@dataclass(frozen=True)
class Layout:
    """What each column holds, and how many rows above the players are titles or headings."""

    columns: tuple[Column, ...]
    skip: int


def guess_layout(rows: list[Row]) -> Layout:
    if len(rows) > MOST_PLAYERS + _MOST_TITLES:
        raise Refusal(Code.TOO_MANY_ROWS, most=MOST_PLAYERS)
    layout = headed_layout(rows) or _layout_by_content(rows)
    if set(NAMES).intersection(layout.columns) == {Column.NAME}:
        index = layout.columns.index(Column.NAME)
        if surname_is_first(NUMBERING.sub("", row.cell(index)) for row in rows[layout.skip :]):
            remark(Note.SURNAME_FIRST)
            columns = (Column.SURNAME_FIRST if c is Column.NAME else c for c in layout.columns)
            return Layout(tuple(columns), layout.skip)
    return layout


def _meaning(heading: str) -> Column:
    """A club's or a rating's heading may go on, as in "Rejting bodovi"."""
    by_first_word = _HEADINGS.get(heading_key(heading.partition(" ")[0]), Column.IGNORED)
    loosely = by_first_word if by_first_word in _LOOSE else Column.IGNORED
    return _HEADINGS.get(heading_key(heading), loosely)


def headed_layout(rows: list[Row]) -> Layout | None:
    found = []
    for index, row in enumerate(rows[:_MOST_TITLES]):
        columns = [_meaning(cell) for cell in row.cells]
        if not set(columns).isdisjoint(NAMES):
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
    skip = _title_rows(rows)
    columns = [Column.IGNORED] * max((len(row.cells) for row in rows[skip:]), default=0)
    body = [row for row in rows[skip:] if row.filled[1:] or not is_subheading(row.filled[0])]
    texts: dict[int, list[str]] = {}
    numbers: dict[int, list[str]] = {}
    for index in range(min(len(columns), _MOST_GUESSED)):
        cells = [row.cell(index) for row in body if has_value(row.cell(index))]
        if not cells:
            continue
        if Column.BORN not in columns and all(map(is_birth, cells)):
            columns[index] = Column.BORN
            remark(Note.YEARS_NOT_RATINGS, text=cells[0])
        elif texts and all(map(sex_of, cells)):
            columns[index] = Column.SEX
            remark(Note.COLUMNS_BY_CONTENT)
        elif _most(is_whole_number, cells):
            if texts:
                numbers[index] = cells
        elif _most(_has_letters, cells):
            texts[index] = [NUMBERING.sub("", cell) for cell in cells]
        elif texts:
            remark(Note.COLUMNS_BY_CONTENT)
    if not texts:
        raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    for index, meaning in zip(texts, _text_meanings(list(texts.values())), strict=False):
        columns[index] = meaning
    if numbers:
        # An age or a count of games may come before the rating.
        likely = (index for index, cells in numbers.items() if _most(_is_rating, cells))
        columns[rating := next(likely, min(numbers))] = Column.RATING
        if rating != min(numbers):
            remark(Note.COLUMNS_BY_CONTENT)
    for row in rows[:skip]:
        if is_full_name(row.filled[0]):
            remark(Note.TAKEN_FOR_TITLE, row.line, text=row.filled[0][:60])
    return Layout(tuple(columns), skip)


def _most(test: Callable[[str], bool], cells: list[str]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_rating(cell: str) -> bool:
    return bool(re.fullmatch(r"0|[1-3]?[., ]?\d{3}(?:[.,]0+)?", cell))


def _single_words(cells: list[str]) -> bool:
    return _most(lambda cell: " " not in cell, cells)


def _text_meanings(texts: list[list[str]]) -> list[Column]:
    if club_first := len(texts) > 1 and _is_club_first(*texts):
        remark(Note.CLUB_FIRST)
        texts = texts[1:]
    names = [Column.NAME]
    if _single_words(texts[0]) and len(texts) > 1 and not _most(is_club, texts[1]):
        names = list(_name_order(texts[0], texts[1]))
    return [Column.CLUB, *names] if club_first else [*names, Column.CLUB]


def _is_club_first(first: list[str], second: list[str], *others: list[str]) -> bool:
    """Clubs have words of their own and repeat; names do not, and most of ours end in -ić."""
    if _most(is_club, second):
        return False
    if _most(is_club, first):
        return True
    repeats = [len(cells) - len(set(cells)) for cells in (first, second)]
    surnames = [sum(map(has_surname, cells)) for cells in (first, second, *others[:1])]
    if _single_words(second):
        # The club, the given name and the surname.
        apart = bool(others) and _single_words(others[0]) and _most(has_surname, others[0])
        return apart and not surnames[0] + surnames[1]
    if not _most(is_full_name, second) or repeats[1] > repeats[0] or len(second) < len(first):
        return False
    if repeats[0] > repeats[1] and surnames[0] <= surnames[1]:
        return True
    return not surnames[0] and (_single_words(first) or _most(has_surname, second))


def _title_rows(rows: list[Row]) -> int:
    """Rows above a numbered list or a table, or one that is set off from a plain list."""
    numbered = [bool(NUMBERING.match(" ".join(row.filled[:2]))) for row in rows]
    wide = [len(row.cells) > 1 and len(row.filled) > 1 for row in rows]
    if 2 * sum(numbered) > len(rows):
        return numbered.index(True)
    for index, row in enumerate(rows[:3]):
        if row.filled[-1].endswith(":") and not _ends_with_a_player(rows[:index]):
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
        for column, cell in enumerate(rows[first].cells[:_MOST_GUESSED]):
            below = [row.cell(column) for row in rows[first + 1 :] if row.cell(column)]
            is_word = has_value(cell) and not re.search(r"\d", cell)
            if below and is_word and all(map(is_whole_number, below)):
                raise Refusal(Code.COLUMN_MISSING, field=Field.NAME)
    gaps = [i for i in range(1, len(rows)) if rows[i].line > rows[i - 1].line + 1]
    return 1 if gaps == [1] and len(rows) > 3 else 0


def _ends_with_a_player(rows: list[Row]) -> bool:
    """Then the line with a colon below them is a subheading, and they are no titles."""
    return bool(rows) and is_full_name(NUMBERING.sub("", rows[-1].filled[0]))


def _name_order(left: list[str], right: list[str]) -> tuple[Column, Column]:
    """Two bare columns of single words: surnames give themselves away by -ić."""
    on_left, on_right = (
        sum(heading_key(cell).endswith("IC") for cell in cells) for cells in (left, right)
    )
    if on_left == on_right:
        raise Refusal(Code.UNCLEAR_COLUMNS)
    return (Column.SURNAME, Column.GIVEN) if on_left > on_right else (Column.GIVEN, Column.SURNAME)
