"""One player's tournament as a table, round by round, with its totals."""

from itertools import accumulate

from referee.exchange.past.own_cells import STARTED
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.content.standings_table import average, wins_draws_losses
from reports.language import _, terms


def card_table(tournament: Tournament, table: Standings, row: Standing) -> Table:
    columns = [
        Column(_("Round"), Style.CENTRED),
        Column(_("Starts"), Style.CENTRED),
        Column(_("Opponent"), strong=True),
        Column(_("Result")),
        Column(_("Score"), Style.NUMBER),
        Column(_("Against"), Style.NUMBER),
        Column(_("Spread"), Style.SIGNED),
        Column(_("Points"), Style.NUMBER, strong=True),
    ]
    own = [line.score for line in row.card]
    against = [
        table.cards[x.opponent][i].score if x.opponent else None for i, x in enumerate(row.card)
    ]
    so_far = list(accumulate(line.points for line in row.card))
    lines: list[list[Value]] = [
        [
            index + 1,
            STARTED if line.started else "",
            tournament.names.get(line.opponent or 0),
            terms.how_it_went(line),
            line.score,
            against[index],
            line.spread if line.spread or line.score is not None else None,
            so_far[index],
        ]
        for index, line in enumerate(row.card)
    ]
    if row.deducted:
        lines.append([None, None, _("Points deducted"), *[None] * 4, -row.deducted])
    scored = average(own) is not None
    sums = [sum(filter(None, scores)) if scored else None for scores in (own, against)]
    spread = row.figures[TieBreak.SPREAD]
    tally = "+{} ={} –{}".format(*wins_draws_losses(row.card))
    totals: list[list[Value]] = [
        [None, None, _("Total"), tally, *sums, spread if scored or spread else None, row.points],
        [None, None, _("Average"), None, average(own), average(against), None, None],
    ]
    place = _("Place {place}").format(place=row.place)
    title = terms.dotted(
        tournament.names[row.number], tournament.by_number[row.number].person.club, place
    )
    return Table(columns, lines, title, totals[: 1 + scored] if lines else ())
