"""The reports that need only the tournament's players and results."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from referee.tournament.cards import Kind, Line
from referee.tournament.prizes import in_category
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standing, Standings
from referee.tournament.tournament import Status, Tournament
from reports.content.report import Block, Column, Letterhead, Report, Style, Table, Value
from reports.language import _, event_text, moment, number, terms


def headed(
    tournament: Tournament, title: str, blocks: Sequence[Block], notes: Sequence[str] = ()
) -> Report:
    details = tournament.details
    head = Letterhead(tournament.title, terms.when_and_where(details), details.referee)
    return Report(title, replace(head, deputies=details.deputies), blocks, notes)


def _about_round(tournament: Tournament, round_: int) -> str:
    return terms.dotted(
        event_text.round_name(tournament, round_), terms.round_date(tournament, round_)
    )


def _of_round(tournament: Tournament, round_: int, title: str, table: Table) -> Report:
    remark = _about_round(tournament, round_)
    if own := tournament.schedule.get(round_):
        revision = _("Revision {number}, published {time}")
        remark = terms.dotted(
            remark, revision.format(number=own.revision, time=moment(own.published))
        )
    return replace(headed(tournament, title.format(round=round_), [table]), remark=remark)


def players(tournament: Tournament, *, private: bool = False) -> Report:
    """Who must never meet is only for the referee's own, `private` list."""
    granted = defaultdict(list)
    for entrant in tournament.entrants:
        if private and entrant.apart_from:
            names = ", ".join(map(tournament.name_of, entrant.apart_from))
            granted[entrant.number].append(_("never meets {names}").format(names=names))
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
                entrant.person.team,
                *entrant.person.categories,
                *granted[entrant.number],
                _(terms.STATUSES[entrant.status]) if entrant.status else "",
                _("Withdrawn")
                if entrant.withdrawn and entrant.status is not Status.EXPELLED
                else "",
                _("Checked in") if entrant.checked_in and not entrant.withdrawn else "",
            ),
        ]
        for entrant in tournament.entrants
    ]
    return headed(tournament, _("Players"), [Table(columns, rows)])


def pairings(tournament: Tournament, round_: int | None = None) -> Report:
    round_ = tournament.latest(round_)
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
        state = terms.brief(pairing.result) or event_text.when_due(tournament, pairing)
        state = terms.dotted(event_text.own_name(tournament, pairing), state)
        rows.append([*row, terms.marked(state, pairing)])
    for bye in tournament.byes_in(round_):
        player, kind = bye.number, _(terms.BYES[bye.kind])
        rows.append([None, player, names[player], points[player], None, None, None, kind])
    return _of_round(tournament, round_, _("Pairings for round {round}"), Table(columns, rows))


def pairings_by_name(tournament: Tournament, round_: int | None = None) -> Report:
    round_, names = tournament.latest(round_), tournament.names
    places: dict[int, list[Value]] = {
        bye.number: [None, "", _(terms.BYES[bye.kind])] for bye in tournament.byes_in(round_)
    }
    for pairing in tournament.tables(round_):
        places[pairing.first] = [pairing.table, _("starts"), names[pairing.second]]
        places[pairing.second] = [pairing.table, "", names[pairing.first]]
    columns = [
        Column(_("Player"), strong=True),
        Column(_("Table"), Style.CENTRED, strong=True),
        Column("", Style.CENTRED),
        Column(_("Opponent")),
    ]
    ordered = sorted(places, key=lambda number: tournament.by_number[number].person.order)
    table = Table(columns, [[names[number], *places[number]] for number in ordered])
    return _of_round(tournament, round_, _("Round {round}, by name"), table)


def results(tournament: Tournament, round_: int | None = None) -> Report:
    round_, names = tournament.latest(round_), tournament.names
    columns = [Column(_("Table"), Style.CENTRED)]
    for heading in (_("First (starts)"), _("Second")):
        columns += [Column(heading, strong=True), Column(_("Score"), Style.NUMBER)]
    columns.append(Column(_("Outcome")))
    rows: list[list[Value]] = []
    for pairing in tournament.tables(round_):
        result, (first, second) = pairing.result, (names[number] for number in pairing.players)
        played = result if result and result.outcome.over_the_board else None
        verdict = terms.verdict_of(result, (first, second)) if result else ""
        rows.append(
            [
                pairing.table,
                first,
                played.first if played else None,
                second,
                played.second if played else None,
                terms.marked(verdict, pairing),
            ]
        )
    for bye in tournament.byes_in(round_):
        rows.append([None, names[bye.number], None, None, None, _(terms.BYES[bye.kind])])
    report = headed(
        tournament, _("Results of round {round}").format(round=round_), [Table(columns, rows)]
    )
    return replace(report, remark=_about_round(tournament, round_))


def cards(tournament: Tournament, player: int | None = None) -> Report:
    table, names = Standings(tournament), tournament.names
    wanted = tournament.entrant(player).number if player else None
    columns = [
        Column(_("Round"), Style.CENTRED),
        Column(_("Opponent"), strong=True),
        Column("", Style.CENTRED),
        Column(_("Result")),
        Column(_("Score"), Style.NUMBER),
        Column(_("Against"), Style.NUMBER),
        Column(_("Spread"), Style.SIGNED),
        Column(_("Points"), Style.NUMBER, strong=True),
    ]
    tables = []
    for row in table.rows:
        if wanted in (None, row.number):
            totals = accumulate(line.points for line in row.card)
            lines: list[list[Value]] = [
                [
                    index + 1,
                    names.get(line.opponent or 0),
                    _("starts") if line.started else "",
                    terms.how_it_went(line),
                    line.score,
                    table.cards[line.opponent][index].score if line.opponent else None,
                    line.spread,
                    total,
                ]
                for index, (line, total) in enumerate(zip(row.card, totals, strict=True))
            ]
            place = _("Place {place}").format(place=row.place)
            club = tournament.by_number[row.number].person.club
            tables.append(Table(columns, lines, terms.dotted(names[row.number], club, place)))
    report = headed(tournament, _("Players' cards"), tables)
    return replace(report, remark=standings_title(tournament, table))


def standings_title(tournament: Tournament, table: Standings) -> str:
    if not table.round:
        return _("Final standings") if table.as_recorded else _("Standings before round 1")
    provisional = any(pairing.round <= table.round for pairing in tournament.provisional_games)
    to_come = tournament.open_games if tournament.system.all_at_once else []
    if to_come and table.round == tournament.last_scored_round:
        text = _("Standings, with {done} of {all} games played")
        done = len(tournament.pairings) - len(to_come)
        text = text.format(done=done, all=len(tournament.pairings))
        return terms.dotted(text, _("provisional") if provisional else "")
    if any(pairing.round <= table.round for pairing in tournament.open_games):
        if provisional:
            return _("Provisional standings during round {round}").format(round=table.round)
        return _("Standings during round {round}").format(round=table.round)
    if provisional:
        return _("Provisional standings after round {round}").format(round=table.round)
    if table.round == (tournament.paired if tournament.locked else tournament.rounds):
        return _("Final standings")
    return _("Standings after round {round}").format(round=table.round)


def _tie_break_columns(table: Standings) -> list[Column]:
    return [
        Column(_(terms.TIE_BREAKS[t]), Style.SIGNED if t is TieBreak.SPREAD else Style.NUMBER)
        for t in table.order
    ]


def place_of(row: Standing) -> Value:
    return row.rank if row.rank == row.last_rank and row.ranked else row.place


def standings_table(tournament: Tournament, table: Standings, category: str = "") -> Table:
    columns = [
        Column(_("Place"), Style.CENTRED, strong=True),
        Column(_("Player"), strong=True),
        Column(_("Club")),
    ]
    league, lines = tournament.system.all_at_once, (e.recorded for e in tournament.entrants)
    has_points = tournament.paired or not table.as_recorded
    has_points = has_points or any(line and line.points is not None for line in lines)
    if table.bracket:
        columns.append(Column(_("Reached")))
    else:
        columns += [Column(_("Games"), Style.NUMBER)] if league else []
        columns += [Column(_("Points"), Style.NUMBER, strong=True)] if has_points else []
        columns += _tie_break_columns(table)

    def figures(row: Standing) -> list[Value]:
        if table.bracket:
            return [event_text.reached(table.bracket, row.number)]
        played = [row.played] if league else []
        points = [row.points] if has_points else []
        return [*played, *points, *(row.figures[tie_break] for tie_break in table.order)]

    rows: list[list[Value]] = [
        [
            place_of(row),
            tournament.names[row.number],
            tournament.by_number[row.number].person.club,
            *figures(row),
        ]
        for row in in_category(tournament, table, category)
    ]
    return Table(columns, rows)


def standings(tournament: Tournament, round_: int | None = None, category: str = "") -> Report:
    table = Standings(tournament, round_)
    title = terms.dotted(standings_title(tournament, table), category)
    notes = event_text.last_words(tournament, table)
    return headed(tournament, title, [standings_table(tournament, table, category)], notes)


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
            place_of(row),
        ]
        for row in table.rows
    ]
    key = _(
        "+ won, = drew, – lost, ? still playing, each before the opponent's row. "
        "* marks a forfeit, brackets a bye's points, and a dot an absence."
    )
    title = terms.dotted(_("Crosstable"), standings_title(tournament, table))
    return headed(tournament, title, [Table(columns, rows)], [key])
