"""A report as plain data, before it is drawn in any format."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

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


@dataclass(frozen=True)
class Column:
    heading: str
    style: Style = Style.TEXT
    strong: bool = False

    def show(self, value: Value) -> str:
        if isinstance(value, int | float):
            return number(value, signed=self.style is Style.SIGNED)
        if isinstance(value, datetime.date):
            return moment(value) if isinstance(value, datetime.datetime) else day(value)
        return value or ""


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    title: str = ""

    def shown(self) -> list[list[str]]:
        return [
            [column.show(value) for column, value in zip(self.columns, row, strict=True)]
            for row in self.rows
        ]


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


@dataclass(frozen=True)
class Diploma:
    name: str
    honour: str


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

    @property
    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]
