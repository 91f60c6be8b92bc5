"""What looks wrong before a tournament is finished, and confirming a figure that is right."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.actions import ActionKind
from referee.archive import day_rows, game_rows
from referee.desk import challenges, rulings, table_actions
from referee.desk.desk import Desk
from referee.game.game import Game
from referee.game.notation import write_event
from referee.game.timeline import Ruling
from referee.refusal import Code, Refusal
from referee.tournament.doubtful import Concern, Figure, concern_of, doubtful_figures
from referee.tournament.incident import Incident
from referee.tournament.table_game import TableGame
from referee.tournament.tournament import Pairing, Tournament

__all__ = ["Concern"]


class Finding(NamedTuple):
    """Only a protest can be without a `table`. Only a figure can be confirmed."""

    concern: Concern
    table: TableGame | None
    about: Figure | Incident | Ruling | None = None

    @property
    def blocks(self) -> bool:
        """Whether the tournament cannot be finished with it."""
        return self.concern in (Concern.NO_RESULT, Concern.PROVISIONAL)


def unconfirmed(desk: Desk, game_id: int) -> list[Figure]:
    """That game's doubtful figures. They set no record."""
    figures = list(doubtful_figures(desk.table(game_id)))
    confirmed = desk.read(day_rows.confirmed, game_id) if figures else set()
    return [figure for figure in figures if figure.key not in confirmed]


def looks_mistyped(desk: Desk, group: Tournament, game: Pairing) -> bool:
    """Whether its scores are unlikely, and not confirmed. Likely ones cost no reading."""
    unlikely = (Concern.LOPSIDED, Concern.IMPLAUSIBLE)
    if not (game.confirmed and concern_of(game.confirmed, Game.replay(group.rules)) in unlikely):
        return False
    return any(figure.concern in unlikely for figure in unconfirmed(desk, game.game_id))


def _at_table(desk: Desk, table: TableGame) -> Iterator[Finding]:
    if not table.confirmed:
        yield Finding(Concern.PROVISIONAL if table.provisional else Concern.NO_RESULT, table)
    if table.parked:
        yield Finding(Concern.PARKED, table)
    for ruling in table.rulings:
        if ruling.overrules and not ruling.note:
            yield Finding(Concern.NO_REASON, table, ruling)
    for figure in unconfirmed(desk, table.game_id):
        yield Finding(figure.concern, table, figure)


def _worth_a_look(desk: Desk, group: Tournament) -> list[int]:
    """Most games of a large field have only a likely result, and need not be loaded."""
    busy = {
        *desk.read(game_rows.recorded, group.event_id),
        *challenges.parked(desk, group.event_id),
    }
    busy |= {each.game_id for each in rulings.in_event(desk, group.event_id)}
    blank = Game.replay(group.rules)
    return [
        game.game_id
        for game in group.pairings
        if game.game_id in busy or not game.confirmed or concern_of(game.confirmed, blank)
    ]


def findings(desk: Desk, tournament_id: int) -> list[Finding]:
    """Of one group: first what keeps it from being finished, then the rest by round and table."""
    group = desk.tournament(tournament_id)
    group.check_has_rounds()
    with desk.archive.transaction():
        tables = map(desk.table, _worth_a_look(desk, group))
        found = [each for table in tables for each in _at_table(desk, table)]
    for protest in (incident for incident in group.incidents if incident.undecided):
        table = desk.table(protest.game_id) if protest.game_id else None
        found.append(Finding(Concern.UNDECIDED_PROTEST, table, protest))
    return sorted(found, key=lambda finding: not finding.blocks)


def confirm(desk: Desk, game_id: int, figure: Figure) -> None:
    """A finished tournament allows it too, so that an old feat can set its record."""
    with table_actions.act(desk, ActionKind.CONFIRM_MOVE, game_id) as (action, table):
        if figure not in unconfirmed(desk, game_id):
            raise Refusal(Code.STALE)
        if figure.turn:
            action.details["line"] = write_event(figure.turn.move)
        elif result := table.confirmed:
            action.kind, action.details["result"] = ActionKind.CONFIRM_RESULT, result.listed
        day_rows.confirm(action.session, game_id, figure.key)
