"""The prizes that go by no place: the best game, the best word, and the referee's special ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.archive import searches
from referee.archive.searches import Feat
from referee.desk import club_stats
from referee.desk.desk import Desk
from referee.tournament.placings import Placing, final_order
from referee.tournament.prizes import prize_name
from referee.tournament.settings import Award
from referee.tournament.tournament import Tournament

# Enough to reach past players who take no prize, and to hold all who tie.
_MOST_FEATS = 1000


class Awarded(NamedTuple):
    """A special prize has only its `name`, and no `award`."""

    winner: Placing
    name: str
    award: Award | None = None
    points: int | None = None
    word: str = ""


class _Claim(NamedTuple):
    award: Award
    player: Placing
    feat: Feat
    doubtful: bool


def _players(groups: Sequence[Tournament]) -> dict[int | None, Placing]:
    return {each.entrant.person.id: each for each in final_order(groups)}


def _claims(desk: Desk, groups: Sequence[Tournament]) -> Iterator[_Claim]:
    """For each award on offer, the feats from the highest down to the best that is beyond doubt."""
    players, offered = _players(groups), groups[-1].settings.prizes
    records = [desk.read(searches.records, group.id, _MOST_FEATS) for group in groups]
    for award, given, feats in (
        (Award.BEST_GAME, offered.best_game, [feat for each in records for feat in each.games]),
        (Award.BEST_WORD, offered.best_word, [feat for each in records for feat in each.moves]),
    ):
        least = 1
        for feat in sorted(feats if given else (), key=lambda feat: -feat.value):
            if feat.value < least:
                break
            if (player := players[feat.game.players[feat.seat - 1]]).standing.ranked:
                doubtful = club_stats.in_doubt(desk, feat)
                least = least if doubtful else feat.value
                yield _Claim(award, player, feat, doubtful)


def in_doubt(desk: Desk, groups: Sequence[Tournament]) -> bool:
    """Whether a doubtful figure would win or share an award, once it is confirmed."""
    return any(claim.doubtful for claim in _claims(desk, groups))


def awarded(desk: Desk, groups: Sequence[Tournament]) -> list[Awarded]:
    """Of one competition. Players who tie share an award, and nobody gets the same one twice."""
    won: dict[tuple[Award, int | None], Awarded] = {}
    for award, player, feat, doubtful in _claims(desk, groups):
        if not doubtful:
            given = Awarded(player, prize_name(groups, award), award, feat.value, feat.word)
            won.setdefault((award, player.entrant.person.id), given)
    players = _players(groups)
    return sorted(won.values(), key=lambda each: (each.award, each.winner.standing.rank)) + [
        Awarded(players[group.by_number[prize.number].person.id], prize.name)
        for group in groups
        for prize in group.settings.special_prizes
        if prize.number in group.by_number
    ]
