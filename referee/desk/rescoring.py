"""Scoring recorded games again, once the club's real letter values are known."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlmodel import select

from referee.archive import models, queries
from referee.archive.tables import GameRow, MoveRow, RoundRow
from referee.desk import results, timeline, tournaments
from referee.desk.desk import ActionKind, Desk, Scope
from referee.desk.timeline import TableGame
from referee.game.game import Game
from referee.game.result import Result


@dataclass(frozen=True)
class Rescore:
    table: TableGame
    game: Game

    @property
    def result(self) -> Result | None:
        """A confirmed result follows the moves only if it came from them."""
        table = self.table
        return (
            self.game.result if table.result and table.result == table.game.result else table.result
        )


def preview(desk: Desk, tournament_id: int) -> list[Rescore]:
    """The games with moves that were scored with other values than those now known."""
    recorded = select(MoveRow.game_id).join(GameRow).join(RoundRow).distinct()
    with desk.read() as session:
        tournament = queries.tournament(session, tournament_id)
        values = tournament.rules.club_values or tournaments.club_rules(desk).club_values
        if values is None:
            return []
        with_moves = set(session.exec(recorded.where(RoundRow.tournament_id == tournament_id)))
        tables = [
            timeline.load(session, p.game_id)
            for p in tournament.pairings
            if p.game_id in with_moves
        ]
    return [
        Rescore(table, timeline.replay(table.game.rules.with_values(values), table.steps))
        for table in tables
        if table.game.turns
        and table.game.rules.values != values
        and table.game.rules.values.keys() == values.keys()
    ]


def rescore(desk: Desk, tournament_id: int, game_ids: Collection[int]) -> None:
    with desk.act(ActionKind.RESCORE, Scope(tournament_id), count=len(game_ids)) as action:
        session = action.session
        for each in preview(desk, tournament_id):
            if (game_id := each.table.game_id) in game_ids:
                rule_set_id = models.rule_set_id(session, each.game.rules)
                session.get_one(GameRow, game_id).rule_set_id = rule_set_id
                timeline.save(session, game_id, each.game.rules, each.table.steps)
                if each.result:
                    results.store(session, game_id, each.result)
