"""Scoring recorded games again, once the club's real letter values are known."""

from collections.abc import Collection
from dataclasses import dataclass

from referee.actions import ActionKind, Scope
from referee.archive import game_rows
from referee.desk import recording, results, tournaments
from referee.desk.desk import Desk
from referee.game.game import Game
from referee.game.result import Result
from referee.game.timeline import replay
from referee.tournament.table_game import TableGame


@dataclass(frozen=True)
class Rescore:
    table: TableGame
    game: Game

    @property
    def result(self) -> Result | None:
        """A confirmed result follows the moves only if it came from them."""
        table = self.table
        return (
            self.game.result
            if table.confirmed and table.confirmed == table.game.result
            else table.result
        )


def preview(desk: Desk, tournament_id: int) -> list[Rescore]:
    """The games with moves that were scored with other values than those now known."""
    tournament = desk.tournament(tournament_id)
    values = tournament.rules.club_values or tournaments.club_rules(desk).club_values
    if values is None:
        return []
    with_moves = desk.read(game_rows.recorded, tournament.event_id)
    tables = [desk.table(p.game_id) for p in tournament.pairings if p.game_id in with_moves]
    return [
        Rescore(table, replay(table.game.rules.with_values(values), table.steps))
        for table in tables
        if table.game.turns
        and table.game.rules.values != values
        and table.game.rules.values.keys() == values.keys()
    ]


def rescore(desk: Desk, tournament_id: int, game_ids: Collection[int]) -> None:
    with desk.act(ActionKind.RESCORE, Scope(tournament_id), count=len(game_ids)) as action:
        chosen = [each for each in preview(desk, tournament_id) if each.table.game_id in game_ids]
        for each in chosen:
            recording.save(desk, action, each.table, each.table.steps, rules=each.game.rules)
        scored = {
            each.table.game_id: each.result
            for each in chosen
            if each.result and not each.table.provisional
        }
        results.store(desk, tournament_id, scored)
