"""A knock-out's matches, worked out from its seeds and its games."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from referee.tournament.settings import FirstRound
from referee.tournament.tournament import Pairing, Tournament

# The winners of matches 2k and 2k + 1 meet in match k.
FINAL, THIRD_PLACE = 1, 0


class Decided(Enum):
    POINTS = auto()
    SCORES = auto()
    SEED = auto()
    BYE = auto()
    WALKOVER = auto()
    # The results do not give this winner, who has played on all the same.
    KEPT = auto()


@dataclass(frozen=True)
class Match:
    """A player is None while not known yet, and opposite a bye."""

    key: int
    players: tuple[int | None, int | None]
    length: int
    games: tuple[Pairing, ...] = ()
    winner: int | None = None
    decided: Decided | None = None

    @property
    def field(self) -> int:
        """How many are left at this point: 2 in the final, 4 in the semi-finals."""
        return 1 << max(self.key.bit_length(), 1)

    @property
    def known(self) -> list[int]:
        return [number for number in self.players if number]

    @property
    def loser(self) -> int | None:
        return next((n for n in self.known if self.winner and n != self.winner), None)

    def points(self, number: int) -> float:
        return sum(g.result.points(g.players.index(number) + 1) for g in self.games if g.result)

    def scores(self, number: int) -> list[int | None]:
        """One for each game that has a result. A forfeit has none."""
        return [
            g.result.score(g.players.index(number) + 1) if g.result.outcome.over_the_board else None
            for g in self.games
            if g.result
        ]


def lines(size: int) -> list[int]:
    """The seeds from the top of the bracket to its foot: the best meets the worst."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def seeded(tournament: Tournament) -> list[int]:
    """The best first. Publishing round 1 fixes them, so that a new rating moves nobody."""
    if tournament.paired:
        drawn = sorted((e.seed, e.number) for e in tournament.entrants if e.seed)
        return [number for _seed, number in drawn]
    field = [entrant for entrant in tournament.entrants if not entrant.withdrawn]
    if tournament.settings.first_round is FirstRound.RATING and not tournament.sources:
        field.sort(key=lambda entrant: -(entrant.person.rating or 0))
    return [entrant.number for entrant in field]


def spread_out(size: int, places: Sequence[Sequence[int]]) -> list[int]:
    """A seed for each, the best first, from its own `places`: in the emptiest half, and so on."""
    leaf = {seed: size + index for index, seed in enumerate(lines(size))}
    taken: list[int] = []

    def crowd(seed: int) -> list[int]:
        shifts = range(size.bit_length() - 2, 0, -1)
        return [sum(leaf[other] >> by == leaf[seed] >> by for other in taken) for by in shifts]

    for own in places:
        taken.append(min((seed for seed in own if seed not in taken), key=crowd))
    return taken


class Bracket:
    """After a round; by default as it stands."""

    def __init__(self, tournament: Tournament, after_round: int | None = None) -> None:
        self._tournament, self._options = tournament, tournament.settings.matches
        order = seeded(tournament)
        self.seeds = {number: seed for seed, number in enumerate(order, 1)}
        self.size = 1 << max(len(order) - 1, 1).bit_length()
        by_seed = dict(enumerate(order, 1))
        self._leaves = {self.size + i: by_seed.get(s) for i, s in enumerate(lines(self.size))}
        self._games = self._by_match(
            [p for p in tournament.pairings if after_round is None or p.round <= after_round]
        )
        # One who played after that round had not withdrawn by then.
        later = (
            p for p in tournament.pairings if after_round is not None and p.round > after_round
        )
        stayed = {number for game in later for number in game.players}
        self._left = {
            e.number: e.left_as
            for e in tournament.entrants
            if e.withdrawn and e.number not in stayed
        }
        self.matches: dict[int, Match] = {}
        for key in range(self.size - 1, 0, -1):
            first, second = (self._comes_from(each) for each in (2 * key, 2 * key + 1))
            self.matches[key] = self._match(key, (first, second))
        if THIRD_PLACE in self._games or (self._options.third_place and len(order) > 3):
            losers = self.matches[2].loser, self.matches[3].loser
            self.matches[THIRD_PLACE] = self._match(THIRD_PLACE, losers)

    def _by_match(self, games: Sequence[Pairing]) -> dict[int, list[Pairing]]:
        """Two players can meet at only one place in the tree, or else for third place."""
        leaf = {number: key for key, number in self._leaves.items()}
        found = defaultdict[int, list[Pairing]](list)
        for game in games:
            key = leaf[game.first] >> (leaf[game.first] ^ leaf[game.second]).bit_length()
            found[THIRD_PLACE if game.for_third else key].append(game)
        return dict(found)

    def _comes_from(self, key: int) -> int | None:
        return self._leaves[key] if key >= self.size else self.matches[key].winner

    def _match(self, key: int, due: tuple[int | None, int | None]) -> Match:
        games = tuple(self._games.get(key, ()))
        length = (key == FINAL and self._options.final_games) or self._options.games
        if games:
            leaf = {number: place for place, number in self._leaves.items()}
            upper, lower = sorted(games[0].players, key=leaf.__getitem__)
            due = upper, lower
        match = Match(key, due, length, games)
        winner, decided = self._outcome(match)
        if (went_on := self._went_on(match)) and went_on != winner:
            winner, decided = went_on, Decided.KEPT
        return Match(key, due, length, games, winner, decided)

    def _outcome(self, match: Match) -> tuple[int | None, Decided | None]:
        if len(match.known) < 2:
            has_bye = 2 * match.key >= self.size and len(self.seeds) > 1 and match.known
            return (match.known[0], Decided.BYE) if has_bye else (None, None)
        in_play = any(game.result is None for game in match.games)
        played = sum(game.result is not None for game in match.games)
        one, two = match.known
        if abs(match.points(one) - match.points(two)) > max(match.length - played, 0):
            return self._by_games(match)
        if played >= match.length and not in_play:
            winner, decided = self._by_games(match)
            if decided is not Decided.SEED or not self._options.extra_game:
                return winner, decided
        if not in_play and not self._left.keys().isdisjoint(match.known):
            return max(match.known, key=lambda n: self._left.get(n, math.inf)), Decided.WALKOVER
        return None, None

    def _by_games(self, match: Match) -> tuple[int, Decided]:
        """Game points, then the sum of the scores, then the higher seed."""
        higher, lower = sorted(match.known, key=self.seeds.__getitem__)
        if lead := match.points(higher) - match.points(lower):
            return higher if lead > 0 else lower, Decided.POINTS
        if lead := sum(filter(None, match.scores(higher))) - sum(filter(None, match.scores(lower))):
            return higher if lead > 0 else lower, Decided.SCORES
        return higher, Decided.SEED

    def _went_on(self, match: Match) -> int | None:
        """Whom the later games show to have won it."""
        key = match.key // 2
        for game in self._games.get(THIRD_PLACE, [])[:1] if key == FINAL else ():
            return next((number for number in match.known if number not in game.players), None)
        while key:
            for game in self._games.get(key, [])[:1]:
                return next((number for number in game.players if number in match.known), None)
            key //= 2
        return None

    def level(self, field: int) -> list[Match]:
        """From the top of the bracket down. The match for third place follows the final."""
        found = (match for match in self.matches.values() if match.field == field)
        return sorted(found, key=lambda match: (match.key == THIRD_PLACE, match.key))

    @property
    def levels(self) -> list[list[Match]]:
        return [self.level(self.size >> step) for step in range(self.size.bit_length() - 1)]

    @property
    def due(self) -> list[Match]:
        """Those that have a game in the next round."""
        undecided = ([match for match in level if not match.winner] for level in self.levels)
        return [match for match in next(filter(None, undecided), []) if len(match.known) == 2]

    @property
    def rounds_left(self) -> int:
        """If no match ends early, and none needs an extra game that is not due already."""

        def left(match: Match) -> int:
            in_play = any(game.result is None for game in match.games)
            return 0 if match.winner else max(match.length - len(match.games), int(not in_play))

        return sum(max(map(left, level)) for level in self.levels)

    def match_of(self, game: Pairing) -> Match | None:
        """Also for a game that is only proposed."""
        return next((m for m in self.matches.values() if {*m.players} == {*game.players}), None)

    @property
    def kept(self) -> list[Match]:
        return [match for match in self.matches.values() if match.decided is Decided.KEPT]

    @property
    def depths(self) -> dict[int, int]:
        """By player, lower for a better finish. Those who went out at one point are equal."""
        found = {n: 0 if n in self.seeds else 2 * self.size for n in self._tournament.by_number}
        for key, match in self.matches.items():
            if match.loser and key != THIRD_PLACE:
                found[match.loser] = match.field
        if (third := self.matches.get(THIRD_PLACE)) and third.winner:
            found[third.winner] = 3
        return found
