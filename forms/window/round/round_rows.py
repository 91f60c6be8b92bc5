"""Which lines the round's page has."""

from itertools import groupby

from forms.window.round.table_model import Row
from referee.desk.desk import Desk
from referee.tournament.event import Seating
from referee.tournament.tournament import Tournament
from reports.language import _, terms


def rows_of(desk: Desk, group: Tournament, round_: int) -> list[Row]:
    """Its tables and byes. Under the round in play comes every other game in the hall."""
    rows: list[Row] = [Seating(group, pairing) for pairing in group.tables(round_)]
    byes = group.byes_in(round_)
    rows += [f"{_(terms.BYES[bye.kind])}: {group.names[bye.number]}" for bye in byes]
    if round_ != group.current:
        return rows
    event = desk.event(group.event_id)
    seated = {each.pairing.game_id: each for each in (*desk.hall(event.id).values(), *event.late)}

    def place(each: Seating) -> tuple[int, int]:
        return each.group.id, each.pairing.round

    others = (each for each in seated.values() if place(each) != (group.id, round_))
    for (group_id, its_round), games in groupby(sorted(others, key=place), place):
        name = terms.dotted(
            event.label(event.by_id[group_id]), _("Round {round}").format(round=its_round)
        )
        rows += [_("Also in the hall: {name}").format(name=name), *games]
    return rows
