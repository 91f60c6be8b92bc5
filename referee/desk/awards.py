"""The prizes that go by no place: the best game, the best word, and the referee's special ones."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.desk import club_stats
from referee.desk.desk import Desk
from referee.tournament.placings import Placing, final_order
from referee.tournament.prizes import prize_name
from referee.tournament.settings import Award
from referee.tournament.tournament import Tournament

# Enough to reach past players who take no prize, and to hold all who tie.
_MOST_FEATS = 200


class Awarded(NamedTuple):
    """A special prize has only its `name`, and no `award`."""

    winner: Placing
    name: str
    award: Award | None = None
    points: int | None = None
    word: str = ""


def awarded(desk: Desk, groups: Sequence[Tournament]) -> list[Awarded]:
    """Of one competition. Players who tie share an award."""
    players = {each.entrant.person.id: each for each in final_order(groups)}
    records = [club_stats.records(desk, group.id, _MOST_FEATS) for group in groups]
    offered, found = groups[-1].settings.prizes, []
    for award, given, feats in (
        (Award.BEST_GAME, offered.best_game, [feat for each in records for feat in each.games]),
        (Award.BEST_WORD, offered.best_word, [feat for each in records for feat in each.moves]),
    ):
        rivals = [(players[feat.game.players[feat.seat - 1]], feat) for feat in feats if given]
        rivals = [(player, feat) for player, feat in rivals if player.standing.ranked]
        best, name = max((feat.value for _, feat in rivals), default=0), prize_name(groups, award)
        winners = {
            player.entrant.person.id: Awarded(player, name, award, best, feat.word)
            for player, feat in reversed(rivals)
            if feat.value == best > 0
        }
        found += sorted(winners.values(), key=lambda each: each.winner.standing.rank)
    return found + [
        Awarded(players[group.by_number[prize.number].person.id], prize.name)
        for group in groups
        for prize in group.settings.special_prizes
        if prize.number in group.by_number
    ]
