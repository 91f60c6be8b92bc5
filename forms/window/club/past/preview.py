"""What an old tournament's file was read as, in tables."""

from dataclasses import replace

from referee.exchange.past.reading import Past
from referee.tournament.identity import Register
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.content.tournament_reports import place_of
from reports.language import _, terms
from reports.language.registering import match_text

NOTHING = Table((), ())


def _figures(group: Tournament, number: int, points: float, spread: float) -> list[Value]:
    """A final table alone has only those that it gave."""
    if group.paired or not (line := group.entrant(number).recorded):
        scored = any(game.result and game.result.first is not None for game in group.pairings)
        return [points, spread if scored else None]
    return [line.points, dict(line.figures).get(TieBreak.SPREAD)]


def _table(past: Past, columns: list[Column], lines: list[tuple[Tournament, list[Value]]]) -> Table:
    if past.groups[1:]:
        return Table([Column(_("Group")), *columns], [[g.name, *cells] for g, cells in lines])
    return Table(columns, [cells for _group, cells in lines])


def players_table(past: Past, known: Register) -> Table:
    """The two parts of each name stand apart, since a file may have them either way round."""
    columns = [
        Column(_("Place"), Style.CENTRED),
        Column(_("Given name"), strong=True),
        Column(_("Surname"), strong=True),
        Column(_("Club")),
        Column(_("Points"), Style.NUMBER),
        Column(_("Spread"), Style.SIGNED),
        Column(_("In the register")),
    ]
    lines: list[tuple[Tournament, list[Value]]] = []
    for group in past.groups:
        people = [replace(entrant.person, id=None) for entrant in group.entrants]
        matches = dict(zip(group.by_number, known.match(people), strict=True))
        for own in Standings(group).rows:
            person, spread = matches[own.number].person, own.figures.get(TieBreak.SPREAD, 0)
            figures = _figures(group, own.number, own.points, spread)
            cells = [place_of(own), person.given, person.surname, person.club, *figures]
            lines.append((group, [*cells, match_text(matches[own.number])]))
    return _table(past, columns, lines)


def games_table(past: Past) -> Table:
    columns = [
        Column(_("Round"), Style.CENTRED),
        Column(_("First"), strong=True),
        Column(_("Result"), Style.CENTRED),
        Column(_("Second"), strong=True),
    ]
    lines: list[tuple[Tournament, list[Value]]] = []
    for group in past.groups:
        own: list[tuple[int, str, str, str]] = [
            (game.round, first, terms.brief(game.result), second)
            for game in group.pairings
            for first, second in [map(group.name_of, game.players)]
        ]
        own += [(b.round, group.name_of(b.number), _(terms.BYES[b.kind]), "") for b in group.byes]
        lines += [(group, list(cells)) for cells in sorted(own, key=lambda cells: cells[0])]
    return _table(past, columns, lines)
