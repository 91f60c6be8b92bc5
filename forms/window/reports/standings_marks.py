"""What the standings show on screen beside their figures: the leaders, and who has moved."""

from dataclasses import replace

from forms.window.widgets import theme
from forms.window.widgets.grid_model import Mark, Marks
from referee.tournament.prizes import in_category
from referee.tournament.standings import Standings
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table
from reports.language import _

MEDALS = {1: "#d9a514", 2: "#9aa4ab", 3: "#b5713a"}
_PLACE, _MOVE = 0, 1


def movement(group: Tournament, table: Standings, category: str) -> dict[int, int]:
    """The places that each player has gained since the round before."""
    if table.round < 2 or table.as_recorded or table.bracket:
        return {}
    earlier = in_category(group, Standings(group, table.round - 1), category)
    if not any(row.played for row in earlier):
        return {}
    before = {row.number: row.rank for row in earlier if row.ranked}
    now = (row for row in in_category(group, table, category) if row.ranked)
    return {row.number: before[row.number] - row.rank for row in now if row.number in before}


def marked(group: Tournament, table: Standings, category: str, shown: Table) -> tuple[Table, Marks]:
    """The table, with a column for the movement after that of the places."""
    rows, colours = in_category(group, table, category), theme.colours()
    begun = table.as_recorded or any(row.played for row in table.rows)
    marks = {
        (at, _PLACE): Mark("medal", MEDALS[row.rank])
        for at, row in enumerate(rows)
        if begun
        and row.ranked
        and row.rank in MEDALS
        and (group.finished or row.last_rank - row.rank < 2)
    }
    if not (moves := movement(group, table, category)):
        return shown, marks
    cells = []
    for at, (row, own) in enumerate(zip(rows, shown.rows, strict=True)):
        gain = moves.get(row.number, 0)
        cells.append([own[_PLACE], abs(gain) or None, *own[_MOVE:]])
        if gain > 0:
            marks[at, _MOVE] = Mark("rise", colours.good, _("Up since the round before"))
        elif gain < 0:
            marks[at, _MOVE] = Mark("fall", colours.bad, _("Down since the round before"))
    columns = [shown.columns[_PLACE], Column("", Style.CENTRED), *shown.columns[_MOVE:]]
    return replace(shown, columns=columns, rows=cells), marks
