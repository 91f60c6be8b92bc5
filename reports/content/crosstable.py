"""Who met whom, and how it went: by rounds, or for a round robin player by player."""

from typing import NamedTuple

from referee.exchange.past.own_cells import ABSENT, DIAGONAL, ENDINGS, FIGURES, SIGNS, STARTED
from referee.tournament.cards import Kind, Line
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from referee.tournament.systems import RoundRobin
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.content.standings_table import is_known, place_of
from reports.language import N_, _, number

_RESULTS = {1.0: N_("win"), 0.5: N_("draw"), 0.0: N_("loss"), None: N_("no result yet")}
_BYE = "[ ]"
# In the order of the legend.
_MEANINGS = {
    **{SIGNS[share]: words for share, words in _RESULTS.items()},
    **{figure: _RESULTS[share] for share, figure in FIGURES.items()},
    STARTED: N_("started the game"),
    ENDINGS["forfeit"]: N_("by forfeit"),
    ENDINGS["time"]: N_("on time"),
    ENDINGS["resigned"]: N_("by resignation"),
    _BYE: N_("points for a round with no opponent"),
    ABSENT: N_("did not play"),
}


class Entry(NamedTuple):
    """One round of one player. `marks` are those in its `result` that the legend explains."""

    round: int
    result: str
    marks: tuple[str, ...] = ()
    scores: str = ""


def _grid_system(tournament: Tournament) -> RoundRobin | None:
    return tournament.system if isinstance(tournament.system, RoundRobin) else None


def _unopposed(round_: int, line: Line) -> Entry:
    if line.kind in (Kind.ABSENCE, Kind.FREE_ROUND) and not line.points:
        return Entry(round_, ABSENT, (ABSENT,))
    spread = number(line.spread, signed=True) if line.spread else ""
    return Entry(round_, f"[{number(line.points)}]", (_BYE,), spread)


def _stand_in(
    tournament: Tournament, system: RoundRobin, table: Standings, player: int, round_: int
) -> int:
    """In whose column a bye stands: that of the opponent who stayed away, or the player's own."""
    due = next((each for each in system.due(tournament, round_) if player in each), [])
    away = (n for n in due if n != player and not table.cards[n][round_ - 1].opponent)
    return next(away, player)


def entries(tournament: Tournament, table: Standings) -> list[list[list[Entry]]]:
    """What stands in each cell of each row. A grid's cell has a game for each cycle."""
    row_of = {row.number: index for index, row in enumerate(table.rows)}
    endings = {
        (game.round, player): ENDINGS.get(game.result.outcome.how, "")
        for game in tournament.pairings
        if game.result
        for player in game.players
    }
    grid, found = _grid_system(tournament), []
    for row in table.rows:
        cells: list[list[Entry]] = [[] for _cell in (table.rows if grid else row.card)]
        if grid:
            cells[row_of[row.number]].append(Entry(0, DIAGONAL))
        for round_, line in enumerate(row.card, 1):
            if line.opponent is None:
                if not grid:
                    cells[round_ - 1].append(_unopposed(round_, line))
                elif line.points or line.spread:
                    column = row_of[_stand_in(tournament, grid, table, row.number, round_)]
                    cells[column].append(_unopposed(round_, line))
                continue
            ending, against = endings.get((round_, row.number), ""), table.cards[line.opponent]
            scores = "" if line.score is None else f"{line.score}:{against[round_ - 1].score}"
            if not grid:
                sign, started = SIGNS[line.share], STARTED if line.started else ""
                result = f"{sign}{row_of[line.opponent] + 1}{started}{ending}"
                cells[round_ - 1].append(Entry(round_, result, (sign, started, ending), scores))
            elif line.share is not None:
                marks = FIGURES[line.share], ending
                cells[row_of[line.opponent]].append(Entry(round_, "".join(marks), marks, scores))
        found.append(cells)
    return found


def _cell(own: list[Entry]) -> Value:
    text = " ".join(part for entry in own for part in (entry.result, entry.scores) if part)
    return int(text) if text.isdecimal() else text


def _legend(shown: list[Entry], *, grid: bool) -> list[str]:
    marks = {mark for entry in shown for mark in entry.marks}
    key = "; ".join(f"{mark} {_(words)}" for mark, words in _MEANINGS.items() if mark in marks)
    if not key:
        return []
    if grid:
        how = _("Each column is the opponent in the row of that number.")
    else:
        how = _("Each round gives the result and the number of the opponent's row.")
    if any(":" in entry.scores for entry in shown):
        how += " " + _("The player's own score comes first.")
    return [how, f"{key}."]


def cross_table(tournament: Tournament, table: Standings) -> Table:
    cells, grid = entries(tournament, table), bool(_grid_system(tournament))
    count, spread = len(table.rows) if grid else table.round, is_known(table, TieBreak.SPREAD)
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player"), strong=True),
        *(Column(str(n + 1), Style.CENTRED, ruled=True, stacked=True) for n in range(count)),
        Column(_("Points"), Style.NUMBER, strong=True, ruled=True),
        *[Column(_("Spread"), Style.SIGNED)] * spread,
        Column(_("Place"), Style.CENTRED, strong=True),
    ]
    rows: list[list[Value]] = [
        [
            index,
            tournament.names[row.number],
            *map(_cell, own),
            row.points,
            *[row.figures[TieBreak.SPREAD]] * spread,
            place_of(row),
        ]
        for index, (row, own) in enumerate(zip(table.rows, cells, strict=True), 1)
    ]
    shown = [entry for own in cells for cell in own for entry in cell]
    legend = _legend(shown, grid=grid)
    deducted = [
        f"{tournament.names[r.number]} {number(r.deducted)}" for r in table.rows if r.deducted
    ]
    if deducted:
        legend.append(_("Points deducted: {points}").format(points="; ".join(deducted)) + ".")
    return Table(columns, rows, legend=legend)
