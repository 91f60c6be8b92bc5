"""A report as plain data, before it is drawn in any format."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from reports.language import number

Value = str | int | float | None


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
class Report:
    """`event` is the tournament's name, and `byline` its place, date and referee."""

    title: str
    event: str
    byline: str
    tables: Sequence[Table]
    notes: Sequence[str] = ()
