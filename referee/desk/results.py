"""Entering and correcting results."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from referee.actions import ActionKind, Scope
from referee.archive import round_rows
from referee.desk import table_actions
from referee.desk.desk import Desk
from referee.exchange.results import ResultLine
from referee.game.result import Result
from referee.refusal import Code, NeedsConsent, Refusal, at


def store(desk: Desk, tournament_id: int, results: Mapping[int, Result | None]) -> None:
    """Every result goes through here, by game. None takes one away.

    The change is announced as `overturned` if a later round was paired from an old one.
    """
    with desk.act(ActionKind.RESULTS, Scope(tournament_id)) as action:
        tournament = desk.tournament(tournament_id)
        for game_id, result in results.items():
            pairing = tournament.by_game[game_id]
            if result is None and pairing.result and pairing.round < tournament.paired:
                raise Refusal(Code.PAIRED_SINCE, round=tournament.paired)
            action.overturned |= tournament.overturned_by(pairing, result)
        round_rows.put_results(action.session, results)


def _listed(result: Result) -> list[object]:
    return [result.first, result.second, result.outcome]


def enter(desk: Desk, game_id: int, result: Result, agreed: Collection[Code] = ()) -> None:
    """A doubtful result needs the referee's consent, and comes again with that code `agreed`."""
    with table_actions.act(desk, ActionKind.RESULT, game_id) as (action, table):
        if result.unusual and Code.UNUSUAL_SCORE not in agreed:
            scores = {"first": result.first, "second": result.second}
            raise NeedsConsent(Code.UNUSUAL_SCORE, table=table.number, **scores)
        action.details["result"] = _listed(result)
        if table.result:
            action.kind, action.details["was"] = ActionKind.CORRECT_RESULT, _listed(table.result)
        store(desk, table.tournament_id, {game_id: result})


def enter_lines(desk: Desk, tournament_id: int, path: Path, lines: Sequence[ResultLine]) -> None:
    """All of a file's results or none."""
    scope = Scope(tournament_id, max(line.round for line in lines))
    with desk.act(ActionKind.RESULTS, scope, name=path.name, count=len(lines)):
        tournament, results = desk.tournament(tournament_id), {}
        tables = {(pairing.round, pairing.table): pairing for pairing in tournament.pairings}
        for line in lines:
            with at(file=path, line=line.line):
                place = line.round, line.table
                results[(tables.get(place) or tournament.table(*place)).game_id] = line.result
        store(desk, tournament_id, results)
