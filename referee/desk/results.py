"""Entering and correcting results."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sqlmodel import Session

from referee.archive import queries
from referee.desk import timeline
from referee.desk.desk import ActionKind, Desk, Scope
from referee.game.events import SEATS
from referee.game.result import Result
from referee.refusal import at
from referee.tournament.settings import System
from referee.tournament.tournament import Tournament

if TYPE_CHECKING:
    from referee.exchange.results import ResultLine


def store(session: Session, game_id: int, result: Result) -> None:
    queries.run(
        session,
        """INSERT INTO result (game_id, first, second, outcome) VALUES (?, ?, ?, ?)
        ON CONFLICT (game_id) DO UPDATE
        SET first = excluded.first, second = excluded.second, outcome = excluded.outcome""",
        game_id,
        result.first,
        result.second,
        result.outcome,
    )


def enter(desk: Desk, game_id: int, result: Result) -> None:
    with timeline.act(desk, ActionKind.RESULT, game_id) as (action, table):
        action.details["result"] = [result.first, result.second, result.outcome]
        if old := table.result:
            action.kind = ActionKind.CORRECT_RESULT
            action.details["was"] = [old.first, old.second, old.outcome]
        store(action.session, game_id, result)


def overturns(tournament: Tournament, round_: int, table: int, result: Result) -> bool:
    """Whether this changes the points from which a later Swiss round was paired."""
    if round_ >= tournament.paired or tournament.settings.system is not System.SWISS:
        return False
    old = tournament.table(round_, table).result
    return old is not None and any(old.points(seat) != result.points(seat) for seat in SEATS)


def enter_lines(desk: Desk, tournament_id: int, path: Path, lines: Sequence["ResultLine"]) -> bool:
    """All of a file's results or none. True if any `overturns` an earlier one."""
    rounds = {line.round for line in lines}
    scope = Scope(tournament_id, max(rounds))
    with desk.act(ActionKind.RESULTS, scope, name=path.name, count=len(lines)) as action:
        tournament = queries.tournament(action.session, tournament_id)
        tables = {(pairing.round, pairing.table): pairing for pairing in tournament.pairings}
        for line in lines:
            with at(file=path, line=line.line):
                place = line.round, line.table
                pairing = tables.get(place) or tournament.table(*place)
            if pairing.result != line.result:
                store(action.session, pairing.game_id, line.result)
    return any(overturns(tournament, *line[1:]) for line in lines)
