"""The reports that need only the tournament's players and results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from referee.game.result import Outcome
from referee.tournament.cards import Kind, Line
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import Tournament
from reports import terms
from reports.language import _, number
from reports.report import Column, Report, Style, Table, Value


def headed(
    tournament: Tournament, title: str, tables: Sequence[Table], notes: Sequence[str] = ()
) -> Report:
    details = tournament.details
    referee = _("Referee: {name}").format(name=details.referee) if details.referee else ""
    byline = terms.dotted(terms.when_and_where(details), referee)
    return Report(title, details.name, byline, tables, notes)


def players(tournament: Tournament, round_: int | None = None) -> Report:
    granted = defaultdict(list)
    for bye in sorted(tournament.byes, key=lambda bye: bye.round):
        if bye.round > tournament.paired:
            text = _("Round {round}: {bye}")
            granted[bye.number].append(text.format(round=bye.round, bye=_(terms.BYES[bye.kind])))
    columns = [
        Column(_("No."), Style.CENTRED),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Rating"), Style.NUMBER),
        Column(_("Remark")),
    ]
    rows: list[list[Value]] = [
        [
            entrant.number,
            tournament.names[entrant.number],
            entrant.person.club,
            entrant.person.rating,
            terms.dotted(
                *entrant.person.categories,
                *granted[entrant.number],
                _("Withdrawn") if entrant.withdrawn else _("Checked in") * entrant.checked_in,
            ),
        ]
        for entrant in tournament.entrants
    ]
    return headed(tournament, _("Players"), [Table(columns, rows)])


def pairings(tournament: Tournament, round_: int | None = None) -> Report:
    round_ = tournament.paired if round_ is None else round_
    tournament.check_paired(round_)
    names = tournament.names
    points = {row.number: row.points for row in Standings(tournament, round_ - 1).rows}
    columns = [Column(_("Table"), Style.CENTRED, strong=True)]
    for heading in (_("First (starts)"), _("Second")):
        columns += [
            Column(_("No."), Style.CENTRED),
            Column(heading, strong=True),
            Column(_("Points"), Style.CENTRED),
        ]
    columns.append(Column(_("Result"), Style.CENTRED))
    rows = []
    for pairing in tournament.tables(round_):
        row: list[Value] = [pairing.table]
        for player in pairing.players:
            row += [player, names[player], points[player]]
        result = pairing.result
        how = _(terms.OUTCOMES[result.outcome]) if result else ""
        if result and result.outcome is Outcome.PLAYED:
            how = ""
        rows.append([*row, terms.dotted(terms.scores_of(result) if result else "", how)])
    for bye in tournament.byes_in(round_):
        player, kind = bye.number, _(terms.BYES[bye.kind])
        rows.append([None, player, names[player], points[player], None, None, None, kind])
    title = _("Pairings for round {round}").format(round=round_)
    return headed(tournament, title, [Table(columns, rows)])


def standings_title(tournament: Tournament, table: Standings) -> str:
    if not table.round:
        return _("Standings before round 1")
    if any(pairing.round <= table.round for pairing in tournament.open_games):
        return _("Standings during round {round}").format(round=table.round)
    if table.round == tournament.rounds:
        return _("Final standings")
    return _("Standings after round {round}").format(round=table.round)


def _tie_break_columns(table: Standings) -> list[Column]:
    return [
        Column(_(terms.TIE_BREAKS[t]), Style.SIGNED if t is TieBreak.SPREAD else Style.NUMBER)
        for t in table.order
    ]


def _place(rank: int, place: str) -> Value:
    return rank if place == str(rank) else place


def in_category(tournament: Tournament, table: Standings, category: str) -> list[Standing]:
    """Its players in their overall order, with places of their own. Empty means everyone."""
    entrants = tournament.by_number
    rows = [
        r for r in table.rows if not category or category in entrants[r.number].person.categories
    ]
    placed: list[Standing] = []
    for _rank, group in groupby(rows, lambda row: row.rank):
        tied = list(group)
        first, last = len(placed) + 1, len(placed) + len(tied)
        placed += [replace(row, rank=first, last_rank=last) for row in tied]
    return placed


def standings_table(tournament: Tournament, table: Standings, category: str = "") -> Table:
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club")),
        Column(_("Points"), Style.NUMBER, strong=True),
        *_tie_break_columns(table),
    ]
    rows: list[list[Value]] = [
        [
            _place(row.rank, row.place),
            tournament.names[row.number],
            tournament.by_number[row.number].person.club,
            row.points,
            *(row.figures[tie_break] for tie_break in table.order),
        ]
        for row in in_category(tournament, table, category)
    ]
    return Table(columns, rows)


def standings(tournament: Tournament, round_: int | None = None, category: str = "") -> Report:
    table = Standings(tournament, round_)
    title = terms.dotted(standings_title(tournament, table), category)
    return headed(tournament, title, [standings_table(tournament, table, category)])


def _cross_cell(line: Line, rows: dict[int, int]) -> str:
    if line.opponent is None:
        return "·" if line.kind is Kind.ABSENCE and not line.points else f"({number(line.points)})"
    sign = {1.0: "+", 0.5: "=", 0.0: "–", None: "?"}[line.share]
    return f"{sign}{rows[line.opponent]}{'*' if line.kind not in (Kind.PLAYED, Kind.OPEN) else ''}"


def crosstable(tournament: Tournament, round_: int | None = None) -> Report:
    table = Standings(tournament, round_)
    row_of = {row.number: index for index, row in enumerate(table.rows, 1)}
    columns = [
        Column("#", Style.CENTRED),
        Column(_("Player"), strong=True),
        *(Column(str(index + 1), Style.CENTRED) for index in range(table.round)),
        Column(_("Points"), Style.NUMBER, strong=True),
        Column(_("Spread"), Style.SIGNED),
        Column(_("Place"), Style.CENTRED, strong=True),
    ]
    rows: list[list[Value]] = [
        [
            row_of[row.number],
            tournament.names[row.number],
            *(_cross_cell(line, row_of) for line in row.card),
            row.points,
            row.figures[TieBreak.SPREAD],
            _place(row.rank, row.place),
        ]
        for row in table.rows
    ]
    key = _(
        "+ won, = drew, – lost, ? still playing, each before the opponent's row. "
        "* marks a forfeit, brackets a bye's points, and a dot an absence."
    )
    title = terms.dotted(_("Crosstable"), standings_title(tournament, table))
    return headed(tournament, title, [Table(columns, rows)], [key])
