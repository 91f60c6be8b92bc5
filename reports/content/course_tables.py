"""The course of an event as tables: who came and went, and the games that were not as usual."""

from collections.abc import Iterable, Sequence

from referee.desk.chronicle import Correction, LateEntry
from referee.tournament.event import Event
from referee.tournament.incident import Incident
from referee.tournament.tournament import ByeKind, Pairing, Status, Tournament
from reports.content.report import Column, Style, Table, Value
from reports.language import _, incident_text, terms

Line = tuple[Tournament, Sequence[Value]]


def by_group(event: Event, title: str, columns: Sequence[Column], lines: Iterable[Line]) -> Table:
    """Among several groups, a first column names each line's."""
    if event.plain:
        return Table(columns, [cells for _group, cells in lines], title)
    rows = [[group.label, *cells] for group, cells in lines]
    return Table([Column(_("Group")), *columns], rows, title)


def round_and_table() -> list[Column]:
    return [Column(_("Round"), Style.CENTRED), Column(_("Table"), Style.CENTRED)]


def _players(group: Tournament, game: Pairing) -> str:
    return " – ".join(map(group.name_of, game.players))


def late_entries(event: Event, late: Sequence[LateEntry]) -> Table:
    columns = [Column(_("Player"), strong=True), Column(_("Club"))]
    columns.append(Column(_("From round"), Style.CENTRED))
    lines: list[Line] = [
        (group, [group.names[entrant.number], entrant.person.club, round_])
        for group, entrant, round_ in late
    ]
    return by_group(event, _("Late entries"), columns, lines)


def _left_when(group: Tournament, number: int) -> str:
    played = (p for p in group.pairings if p.result and p.result.outcome.over_the_board)
    last = max((game.round for game in played if number in game.players), default=0)
    return (
        _("Last played in round {round}").format(round=last)
        if last
        else _("Without playing a game")
    )


def withdrawals(event: Event) -> Table:
    columns = [Column(_("Player"), strong=True), *map(Column, (_("Club"), _("When"), _("Remark")))]
    lines: list[Line] = [
        (group, [group.names[each.number], each.person.club, _left_when(group, each.number), why])
        for group in event.groups
        for each in sorted(group.entrants, key=lambda each: each.left_as)
        if each.withdrawn
        for expelled in [each.status is Status.EXPELLED]
        for why in [terms.dotted(_("Expelled"), each.reason) if expelled else ""]
    ]
    return by_group(event, _("Withdrawals"), columns, lines)


def forfeits(event: Event) -> Table:
    columns = [*round_and_table(), Column(_("Players"), strong=True), Column(_("Outcome"))]
    lines: list[Line] = []
    for group in event.groups:
        own: list[tuple[int, int | None, str, str]] = [
            (game.round, game.table, _players(group, game), terms.verdict_of(result, names))
            for game in group.pairings
            if (result := game.confirmed) and not result.outcome.over_the_board
            for names in [list(map(group.name_of, game.players))]
        ]
        lost = (bye for bye in group.byes if bye.kind is ByeKind.FORFEIT_LOSS)
        own += [(b.round, None, group.names[b.number], _(terms.BYES[b.kind])) for b in lost]
        lines += [(group, cells) for cells in sorted(own, key=lambda cells: cells[0])]
    return by_group(event, _("Forfeits and void games"), columns, lines)


def losses_on_time(event: Event) -> Table:
    columns = [*round_and_table(), Column(_("Out of time"), strong=True), Column(_("Opponent"))]
    columns.append(Column(_("Score"), Style.CENTRED))
    lines: list[Line] = []
    for group, game in event.by_game.values():
        if (result := game.confirmed) and result.outcome.how == "time":
            first = result.outcome.loser == 1
            names = map(group.name_of, game.players if first else game.players[::-1])
            scores = terms.scores_of(result if first else result.swapped())
            lines.append((group, [game.round, game.table, *names, scores]))
    return by_group(event, _("Losses on time"), columns, lines)


def corrections(event: Event, made: Sequence[Correction]) -> Table:
    columns = [*round_and_table(), Column(_("Players"), strong=True)]
    columns += [Column(_("Entered as")), Column(_("Corrected to"))]
    lines: list[Line] = [
        (group, [game.round, game.table, _players(group, game), *map(terms.brief, (was, now))])
        for group, game, was, now in made
    ]
    return by_group(event, _("Corrected results"), columns, lines)


def in_order(event: Event) -> list[tuple[Tournament, Incident]]:
    """The incidents of all its groups, the oldest first."""
    found = ((group, incident) for group in event.groups for incident in group.incidents)
    return sorted(found, key=lambda each: (each[1].time, each[1].id))


def incidents(event: Event) -> Table:
    listed = in_order(event)
    one_day = {each.time.astimezone().date() for _group, each in listed} <= {event.details.date}
    columns = [Column(_("Time"), Style.CENTRED), *round_and_table(), Column(_("Player"))]
    columns += [Column(_("Incident"), strong=True), Column(_("Reason"))]
    lines: list[Line] = [
        (
            group,
            [
                f"{each.time.astimezone():%H:%M}" if one_day else each.time,
                each.round or None,
                group.by_game[each.game_id].table if each.game_id else None,
                group.names.get(each.player or 0),
                incident_text.what_text(each),
                incident_text.reason_text(each),
            ],
        )
        for group, each in listed
    ]
    return by_group(event, _("Incidents"), columns, lines)
