"""The points that a list gives for each game, beside its scores."""

from referee.exchange.grid import Row
from referee.exchange.past import values
from referee.exchange.past.table import Holds, Table
from referee.exchange.past.vocabulary import BY_SIDE, of_a_game
from referee.exchange.remarks import Note, remark
from referee.game.result import Outcome, Result
from referee.refusal import Code, Refusal

# What one game gives its two players together, with 1, 2 or 3 for a win.
_SUMS = ({1}, {2}, {2, 3})


def _is_of_one_game(cell: str) -> bool:
    """Unlike the state of a match, which may be 2 : 1."""
    return bool((result := values.pair(cell)) and result.first is None)


class GamePoints:
    """A loss on time often shows in them alone."""

    def __init__(self, table: Table) -> None:
        self._table = table
        spare = [
            index
            for index, holds in enumerate(table.columns)
            if holds is Holds.IGNORED
            and of_a_game(table.heading.cell(index)) in (*BY_SIDE["score"], Holds.RESULT)
        ]
        pairs = [[i] for i in spare if values.mostly(table.values(i), _is_of_one_game, 0.9)]
        self._columns = next(iter(pairs), spare if self._add_up(spare) else [])

    def _add_up(self, columns: list[int]) -> bool:
        """Unlike the points that each player had before the game."""
        both = (values.figures(map(row.cell, columns)) for row in self._table.body[:200])
        sums = [sum(each) for each in both if len(each) == len(columns) == 2]
        return any(sum(each in own for each in sums) > 0.8 * len(sums) for own in _SUMS)

    def _said(self, row: Row) -> Result | None:
        own = values.pair(":".join(map(row.cell, self._columns)))
        return own or values.pair(self._table.cell(row, Holds.RESULT))

    def decide(self, row: Row, scored: Result, names: tuple[str, str]) -> Result:
        said = self._said(row)
        if not said or scored.first is None or scored.outcome is not Outcome.PLAYED:
            return scored
        if said.winner == scored.winner:
            return scored
        if not said.winner or said.first is not None:
            raise Refusal(Code.SCORES_SAY_OTHERWISE, first=scored.first, second=scored.second)
        won, lost = said.winner, 3 - said.winner
        if not said.outcome.over_the_board:
            return said
        people = {"winner": names[won - 1], "loser": names[lost - 1]}
        remark(
            Note.LEADER_LOST, row.line, **people, own=scored.score(won), other=scored.score(lost)
        )
        return Result(scored.first, scored.second, Outcome.lost_by(lost, "time"))
