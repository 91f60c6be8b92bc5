"""A round's games as tables: the pairings for the wall, the results, and all rounds in one."""

from referee.tournament.event import Event
from referee.tournament.standings import Standings
from referee.tournament.tournament import Tournament
from reports.content.report import Column, Style, Table, Value
from reports.content.surnames import by_surname, surname_first
from reports.language import _, event_text, terms

# The columns of each seat's name and score in the results.
_SEATS = {1: (1, 2), 2: (4, 3)}


def by_table(tournament: Tournament, round_: int) -> Table:
    names = tournament.names
    points = {row.number: row.points for row in Standings(tournament, round_ - 1).rows}
    # Points say nothing before anybody has one, or in a knock-out.
    shown = points if any(points.values()) and not tournament.bracket else {}
    columns = [Column(_("Table"), Style.CENTRED, strong=True)]
    for heading in (_("First (starts)"), _("Second")):
        columns += [
            Column(_("No."), Style.CENTRED, minor=True, ruled=True),
            Column(heading, strong=True),
            Column(_("Points"), Style.CENTRED, minor=True),
        ]
    columns.append(Column(_("Result"), Style.CENTRED, minor=True, ruled=True))
    rows = []
    for pairing in tournament.tables(round_):
        row: list[Value] = [pairing.table]
        for player in pairing.players:
            row += [player, names[player], shown.get(player)]
        state = terms.brief(pairing.result) or event_text.when_due(tournament, pairing)
        state = terms.dotted(event_text.own_name(tournament, pairing), state)
        rows.append([*row, terms.marked(state, pairing)])
    for bye in tournament.byes_in(round_):
        player, kind = bye.number, _(terms.BYES[bye.kind])
        rows.append([None, player, names[player], shown.get(player), None, kind, None, None])
    tables = {(index, 0) for index in range(len(rows))}
    return Table(columns, rows, stressed=tables, for_wall=True).without_empty()


def by_name(tournament: Tournament, round_: int) -> Table:
    names = tournament.names
    places: dict[int, list[Value]] = {
        bye.number: [None, "", _(terms.BYES[bye.kind])] for bye in tournament.byes_in(round_)
    }
    for pairing in tournament.tables(round_):
        places[pairing.first] = [pairing.table, "•", names[pairing.second]]
        places[pairing.second] = [pairing.table, "", names[pairing.first]]
    columns = [
        Column(_("Player"), strong=True),
        Column(_("Table"), Style.CENTRED, strong=True),
        Column(_("Starts"), Style.CENTRED, minor=True),
        Column(_("Opponent"), minor=True),
    ]
    people = {number: tournament.by_number[number].person for number in places}
    own = {number: (person.given, person.surname) for number, person in people.items()}
    rows = [[surname_first(names[n], *own[n]), *places[n]] for n in by_surname(own)]
    return Table(columns, rows, stressed={(index, 1) for index in range(len(rows))}, for_wall=True)


def _result_columns() -> list[Column]:
    return [
        Column(_("Table"), Style.CENTRED),
        Column(_("First (starts)"), flush_right=True),
        Column(_("Score"), Style.CENTRED),
        Column(_("Score"), Style.CENTRED, ruled=True),
        Column(_("Second")),
        Column(_("Outcome")),
    ]


def results(tournament: Tournament, round_: int) -> Table:
    """The scores meet in the middle, each beside its own player. The byes follow the games."""
    names, stressed = tournament.names, set[tuple[int, int]]()
    rows: list[list[Value]] = []
    for pairing in tournament.tables(round_):
        result, (first, second) = pairing.result, (names[number] for number in pairing.players)
        played = result and result.outcome.over_the_board
        scores = (result.first, result.second) if result and played else (None, None)
        verdict = terms.verdict_of(result, (first, second)) if result else ""
        if result and result.winner:
            stressed.update((len(rows), column) for column in _SEATS[result.winner])
        rows.append([pairing.table, first, *scores, second, terms.marked(verdict, pairing)])
    for bye in tournament.byes_in(round_):
        rows.append([None, names[bye.number], None, None, None, _(terms.BYES[bye.kind])])
    return Table(_result_columns(), rows, stressed=stressed)


def all_games(event: Event) -> Table:
    """One line for each game of every group and round, to sort and filter."""
    rows: list[list[Value]] = []
    stressed = set[tuple[int, int]]()
    before = [Column(_("Group")), Column(_("Round"), Style.CENTRED)]
    for group in event.groups:
        for round_ in range(1, group.paired + 1):
            own = results(group, round_)
            stressed.update((len(rows) + row, len(before) + column) for row, column in own.stressed)
            for game, row in zip(group.tables(round_), own.rows, strict=False):
                winner = game.result and game.result.winner
                name = group.names[game.players[winner - 1]] if winner else None
                rows.append([event.label(group), round_, *row, name])
    # A filter's list tells the two scores apart only by their headings.
    table, first, _one, _other, *rest = _result_columns()
    scores = [Column(f"{_('Score')} {seat}", Style.CENTRED) for seat in _SEATS]
    columns = [*before, table, first, *scores, *rest, Column(_("Winner"))]
    return Table(columns, rows, _("All games"), stressed=stressed).without_empty()
