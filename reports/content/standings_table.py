"""The standings as a table, for paper, the window and the site."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from referee.tournament.cards import Line
from referee.tournament.prizes import in_category
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.language import N_, _, event_text, pgettext, terms

_WITHDRAWN = "*"
_SHORT_NAMES = {
    TieBreak.BUCHHOLZ_CUT1: N_("BH-1"),
    TieBreak.BUCHHOLZ: N_("BH"),
    TieBreak.SONNEBORN_BERGER: N_("SB"),
    TieBreak.DIRECT_ENCOUNTER: N_("DE"),
}


def place_of(row: Standing) -> Value:
    return row.rank if row.rank == row.last_rank and row.ranked else row.place


def wins_draws_losses(card: Sequence[Line]) -> list[int]:
    """Forfeits count, and byes do not."""
    return [sum(line.share == share for line in card if line.opponent) for share in (1, 0.5, 0)]


def average(scores: Sequence[int | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return round(fmean(known), 1) if known else None


def is_known(table: Standings, tie_break: TieBreak) -> bool:
    """Without games there is no tie-break, and without scores no spread."""
    if any(row.figures[tie_break] for row in table.rows):
        return True
    lines = (line for card in table.cards.values() for line in card)
    if tie_break in (TieBreak.SPREAD, TieBreak.SCORED):
        return any(line.score is not None for line in lines)
    return any(line.share is not None for line in lines)


def tie_breaks_shown(table: Standings) -> list[TieBreak]:
    """They are the table's last columns."""
    return [tie_break for tie_break in table.order if is_known(table, tie_break)]


def _withdrawn(tournament: Tournament, table: Standings) -> set[int]:
    """Whoever played on after the table's round was still in the tournament then."""
    played_on = {
        number
        for game in tournament.pairings
        if game.round > table.round and game.result and game.result.outcome.over_the_board
        for number in game.players
    }
    return {e.number for e in tournament.entrants if e.withdrawn and not e.status} - played_on


def _figures(tournament: Tournament, table: Standings, rows: Sequence[Standing]) -> Table:
    """The columns after the names. A cell is None where there is nothing to tell."""
    has_games = any(row.played for row in table.rows)
    lines = (entrant.recorded for entrant in tournament.entrants)
    has_points = tournament.paired or not table.as_recorded
    has_points = has_points or any(line and line.points is not None for line in lines)
    counts = (pgettext("wins", "W"), pgettext("draws", "D"), pgettext("losses", "L"))
    tie_breaks = tie_breaks_shown(table)
    names = [_(_SHORT_NAMES.get(each, terms.TIE_BREAKS[each])) for each in tie_breaks]
    columns = [
        Column(_("Games"), Style.NUMBER, minor=True),
        *(Column(heading, Style.NUMBER, minor=True) for heading in counts),
        Column(_("Average"), Style.NUMBER, tenths=True, minor=True),
        Column(_("Deducted"), Style.NUMBER, minor=True),
        Column(_("Reached"), ruled=True)
        if table.bracket
        else Column(_("Points"), Style.NUMBER, strong=True, ruled=has_games),
        *(
            Column(name, Style.SIGNED if each is TieBreak.SPREAD else Style.NUMBER)
            for name, each in zip(names, tie_breaks, strict=True)
        ),
    ]

    def outcome(row: Standing) -> Value:
        if table.bracket:
            return event_text.reached(table.bracket, row.number)
        return row.points if has_points else None

    values: list[list[Value]] = [
        [
            row.played if has_games and tournament.system.all_at_once else None,
            *(count if has_games else None for count in wins_draws_losses(row.card)),
            average([line.score for line in row.card]),
            -row.deducted or None,
            outcome(row),
            *(row.figures[tie_break] for tie_break in tie_breaks),
        ]
        for row in rows
    ]
    short = [each for each in tie_breaks if each in _SHORT_NAMES]
    key = "; ".join(f"{_(_SHORT_NAMES[each])}: {_(terms.TIE_BREAKS[each])}" for each in short)
    legend = [f"{key}."] if key else []
    byes = any(line.points and not line.opponent for row in rows for line in row.card)
    if has_games and byes and not table.bracket:
        legend.append(_("A bye counts in the points, but not as a win or a draw."))
    return Table(columns, values, legend=legend)


def standings_table(tournament: Tournament, table: Standings, category: str = "") -> Table:
    listed, gone = in_category(tournament, table, category), _withdrawn(tournament, table)
    figures = _figures(tournament, table, listed)
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club"), minor=True),
        *figures.columns,
    ]
    rows = [
        [
            place_of(row),
            tournament.names[row.number] + f" {_WITHDRAWN}" * (row.number in gone),
            tournament.by_number[row.number].person.club,
            *own,
        ]
        for row, own in zip(listed, figures.rows, strict=True)
    ]
    marked = any(row.number in gone for row in listed)
    legend = [*figures.legend, *[f"{_WITHDRAWN} {_('Withdrew from the tournament.')}"] * marked]
    return replace(figures, columns=columns, rows=rows, legend=legend).without_empty()
