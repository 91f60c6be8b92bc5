"""A report as plain data, before it is drawn in any format."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from lexicon.alphabet import Script
from referee.tournament.tournament import Details
from reports.language import _, current_language, day, moment, number, terms

Value = str | int | float | datetime.date | None


def place_value(rank: int, last_rank: int) -> Value:
    """A number, unless the place is shared."""
    return rank if rank == last_rank else f"{rank}–{last_rank}"


class Style(Enum):
    TEXT = auto()
    CENTRED = auto()
    NUMBER = auto()
    SIGNED = auto()


class Year(datetime.date):
    """A day of which only the year is known."""


def as_known(details: Details, date: datetime.date | None) -> datetime.date | None:
    """An event that is known only by its year is stored as beginning on 1 January."""
    return Year(year, 1, 1) if (year := details.only_year) and date == details.date else date


@dataclass(frozen=True)
class Column:
    heading: str
    style: Style = Style.TEXT
    strong: bool = False
    # A whole number has its decimal too, so that the figures line up.
    tenths: bool = False
    # Its text stands at the right, against the next column.
    flush_right: bool = False
    # A line parts it from the column before.
    ruled: bool = False
    # On the wall it stays small, and in a phone's standings it gives way to the points.
    minor: bool = False
    # A crosstable's column: each word of a cell has a line of its own.
    stacked: bool = False

    def show(self, value: Value) -> str:
        if isinstance(value, int | float):
            text = number(value, signed=self.style is Style.SIGNED)
            return text + number(0.1)[1] + "0" if self.tenths and value % 1 == 0 else text
        if isinstance(value, Year):
            return str(value.year)
        if isinstance(value, datetime.date):
            return moment(value) if isinstance(value, datetime.datetime) else day(value)
        return value or ""

    def lines(self, text: str) -> list[str]:
        return text.split() if self.stacked else [text]


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    title: str = ""
    # Lines under the rows, which sum them up.
    totals: Sequence[Sequence[Value]] = ()
    # What its marks mean. It is drawn wherever the table is.
    legend: Sequence[str] = ()
    # The (row, column) of the cells in bold, such as a winner's.
    stressed: Collection[tuple[int, int]] = frozenset()
    # It is read from afar, so its type is as large as the page allows.
    for_wall: bool = False
    # It is one of a document's many tables, which share a modest size of type.
    compact: bool = False
    # Its one column holds paragraphs, which paper shows as running text.
    prose: bool = False

    def shown(self, rows: Sequence[Sequence[Value]] | None = None) -> list[list[str]]:
        """The texts of its own rows, or of those given."""
        return [
            [column.show(value) for column, value in zip(self.columns, row, strict=True)]
            for row in (self.rows if rows is None else rows)
        ]

    @property
    def naming_columns(self) -> int:
        """How many of the first columns say whose line it is."""
        texts = (n for n, column in enumerate(self.columns[:3], 1) if column.style is Style.TEXT)
        return next(texts, 1)

    def with_columns(self, kept: Sequence[int]) -> "Table":
        return replace(
            self,
            columns=[self.columns[index] for index in kept],
            rows=[[row[index] for index in kept] for row in self.rows],
            totals=[[row[index] for index in kept] for row in self.totals],
            stressed={(row, kept.index(index)) for row, index in self.stressed if index in kept},
        )

    def without_empty(self) -> "Table":
        """Without the columns that no row fills, such as the club where nobody has one."""
        kept = [
            index
            for index, column in enumerate(self.columns)
            if column.stacked or any(row[index] not in (None, "") for row in self.rows)
        ]
        return self.with_columns(kept) if self.rows else self


@dataclass(frozen=True)
class Page:
    """What follows starts a new page, under the letterhead and this title."""

    title: str
    remark: str = ""


@dataclass(frozen=True)
class Diagram:
    """`tiles` is (row, column, letter, value); a joker has no value."""

    layout: Sequence[str]
    tiles: Sequence[tuple[int, int, str, int | None]]
    black: Sequence[tuple[int, int]]
    marked: Sequence[tuple[int, int]] = ()
    caption: str = ""


@dataclass(frozen=True)
class MatchLine:
    """A player's line of a match. One who is not known yet has no `seed`."""

    seed: str
    name: str
    scores: str = ""
    points: str = ""
    won: bool = False


@dataclass(frozen=True)
class MatchBox:
    """`row` is where its middle stands, in heights of a box. Its winner's box is at `leads_to`."""

    column: int
    row: float
    lines: Sequence[MatchLine]
    caption: str
    leads_to: float | None


@dataclass(frozen=True)
class BracketChart:
    headings: Sequence[str]
    boxes: Sequence[MatchBox]

    @property
    def rows(self) -> float:
        return max(box.row for box in self.boxes) + 0.5


@dataclass(frozen=True)
class Slip:
    place: str
    names: Sequence[str]


@dataclass(frozen=True)
class ScoreSheet:
    place: str
    names: Sequence[str]
    moves: int
    ladder: Sequence[int]
    overdraw: int


class Emphasis(Enum):
    """The kinds of line on a diploma."""

    NAME = auto()
    HONOUR = auto()
    DETAILS = auto()
    PRIZE = auto()
    STRONG = auto()
    PLAIN = auto()
    QUIET = auto()


@dataclass(frozen=True)
class Diploma:
    """`signers` is (role, name), `script` the tiles', and `medal` the place or 0 for an award."""

    heading: str
    lines: Sequence[tuple[str, Emphasis]]
    signers: Sequence[tuple[str, str]]
    script: Script
    medal: int


@dataclass(frozen=True)
class TableNumber:
    number: int


@dataclass(frozen=True)
class PhoneCard:
    """The card of the page for everyone has no `code`."""

    title: str
    address: str
    path: str
    code: str
    wifi_name: str
    wifi_password: str


@dataclass(frozen=True)
class Signature:
    caption: str


Form = Slip | ScoreSheet | Diploma | TableNumber | PhoneCard
Block = Table | Page | Diagram | BracketChart | Signature | Form


@dataclass(frozen=True)
class Letterhead:
    """`event` is the tournament's name, `byline` its place and date, and `logo` a PNG."""

    event: str
    byline: str = ""
    referee: str = ""
    club: str = ""
    logo: bytes = b""
    deputies: str = ""

    @property
    def full_byline(self) -> str:
        referee = _("Referee: {name}").format(name=self.referee) if self.referee else ""
        if self.deputies:
            both = ", ".join(filter(None, (self.referee, self.deputies)))
            referee = _("Referees: {names}").format(names=both)
        return terms.dotted(self.club, self.byline, referee)


@dataclass(frozen=True)
class Report:
    title: str
    head: Letterhead
    blocks: Sequence[Block]
    notes: Sequence[str] = ()
    remark: str = ""
    language: str = field(default_factory=current_language)
    # For a workbook's hidden sheet, from which the event can be imported again.
    copy: Sequence[str] = ()
    # Tables to sort and filter, which only a workbook has.
    more_sheets: Sequence[Table] = ()

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]
