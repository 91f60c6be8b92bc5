"""One table of a file, and what each of its columns holds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import islice

from referee.exchange.grid import Row

MOST_COLUMNS = 400
_MOST_SAMPLED = 40_000


class Kind(StrEnum):
    GAMES = auto()
    SWISS = auto()
    ROUND_ROBIN = auto()
    FINAL = auto()
    OTHER = auto()


class Holds(StrEnum):
    IGNORED = auto()
    TOURNAMENT = auto()
    GROUP = auto()
    DATE = auto()
    # In a list of games
    ROUND = auto()
    TABLE = auto()
    FIRST = auto()
    SECOND = auto()
    BOTH = auto()
    WINNER = auto()
    LOSER = auto()
    FIRST_CLUB = auto()
    SECOND_CLUB = auto()
    FIRST_SCORE = auto()
    SECOND_SCORE = auto()
    RESULT = auto()
    OUTCOME = auto()
    # In a table with a line for each player
    NUMBER = auto()
    PLACE = auto()
    NAME = auto()
    SURNAME_FIRST = auto()
    GIVEN = auto()
    SURNAME = auto()
    CLUB = auto()
    RATING = auto()
    CATEGORY = auto()
    # A crosstable's cell, and a further column of the same cell.
    CELL = auto()
    MORE = auto()
    POINTS = auto()
    SPREAD = auto()
    SCORED = auto()
    CONCEDED = auto()
    WINS = auto()
    LOSSES = auto()
    BUCHHOLZ = auto()
    BUCHHOLZ_CUT1 = auto()
    SONNEBORN_BERGER = auto()


_ALL = list(Holds)
_SHARED, _OF_PLAYERS = _ALL[: _ALL.index(Holds.ROUND)], _ALL[_ALL.index(Holds.NUMBER) :]
NAMES = (Holds.NAME, Holds.SURNAME_FIRST, Holds.GIVEN, Holds.SURNAME)
# What a column can hold in each kind of table.
POSSIBLE = {
    Kind.GAMES: _ALL[: _ALL.index(Holds.NUMBER)],
    Kind.SWISS: [*_SHARED, *_OF_PLAYERS],
    Kind.ROUND_ROBIN: [*_SHARED, *_OF_PLAYERS],
    Kind.FINAL: [*_SHARED, *(each for each in _OF_PLAYERS if each not in (Holds.CELL, Holds.MORE))],
    Kind.OTHER: [Holds.IGNORED],
}


@dataclass(frozen=True)
class Table:
    """Its first `skip` rows are titles and, if it is `headed`, a last one of headings."""

    rows: tuple[Row, ...]
    kind: Kind = Kind.OTHER
    columns: tuple[Holds, ...] = ()
    skip: int = 0
    headed: bool = False
    sheet: str = ""

    @property
    def body(self) -> tuple[Row, ...]:
        return self.rows[self.skip :]

    @property
    def heading(self) -> Row:
        return self.rows[self.skip - 1] if self.headed and self.skip else Row(0, ())

    @property
    def titles(self) -> list[str]:
        above = self.rows[: max(self.skip - self.headed, 0)]
        return [" ".join(dict.fromkeys(row.filled)) for row in above]

    @property
    def label(self) -> str:
        return self.sheet or next(iter(self.titles), "") or " ".join(self.rows[0].filled)[:60]

    @cached_property
    def _first(self) -> dict[Holds, int]:
        return {holds: index for index, holds in reversed(list(enumerate(self.columns)))}

    def has(self, *wanted: Holds) -> bool:
        return any(holds in self._first for holds in wanted)

    def cell(self, row: Row, holds: Holds) -> str:
        return row.cell(self._first.get(holds))

    def values(self, column: int) -> list[str]:
        """A column's first filled cells, apart from subheadings and notes, to guess it by."""
        most = _MOST_SAMPLED // max(len(self._wide[0].cells), 20) if self._wide else 0
        return list(islice(filter(None, (row.cell(column) for row in self._wide)), most))

    @cached_property
    def _wide(self) -> list[Row]:
        return [row for row in self.body if len(row.cells) - row.cells.count("") > 1]
