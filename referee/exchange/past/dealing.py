"""Putting an old tournament's games into rounds, in which nobody plays twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.exchange.past.lines import Met, PlayerLine
from referee.exchange.remarks import Note, remark
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS


def _seats(game: Met) -> tuple[int, ...]:
    return (game.first,) if game.second is None else (game.first, game.second)


def _without_repeats(players: Sequence[PlayerLine], games: Sequence[Met]) -> list[Met]:
    """A game may be sent in twice, or stand once for each of its players."""
    seen, found, repeats = dict[object, Met](), [], []
    for game in games:
        if game.first == game.second:
            with at(line=game.line):
                raise Refusal(Code.DRAWN_TWICE, name=players[game.first].person.name)
        turned = game.second is not None and game.second < game.first
        result = game.result.swapped() if turned and game.result else game.result
        # With no round and no scores, the same line again may well be a second game.
        unique = game.round or (result and result.first is not None)
        key = (
            game.round,
            game.stage,
            frozenset(_seats(game)),
            result,
            game.rest,
            unique or game.line,
        )
        if (earlier := seen.setdefault(key, game)) is game:
            found.append(game)
        else:
            repeats.append((game, earlier))
    mirrored = len(repeats) == sum(game.second is not None for game in found)
    for game, earlier in (
        () if mirrored and all(a.first != b.first for a, b in repeats) else repeats
    ):
        remark(Note.GAME_REPEATED, game.line, earlier=earlier.line)
    return found


def _check_round(players: Sequence[PlayerLine], games: Sequence[Met]) -> None:
    """Two may play a match of several games in a round, if the others do too."""
    pairs, firsts = Counter(frozenset(_seats(game)) for game in games), dict[int, Met]()
    in_matches = 2 * sum(count > 1 for count in pairs.values()) > len(pairs) or len(pairs) == 1
    for game in games:
        for index in _seats(game):
            earlier = firsts.setdefault(index, game)
            again = set(_seats(earlier)) == set(_seats(game))
            if earlier is not game and not (again and in_matches and game.second is not None):
                with at(line=game.line):
                    if again:
                        raise Refusal(Code.REPEATED_RESULT, earlier=earlier.line)
                    name = players[index].person.name
                    raise Refusal(
                        Code.PLAYS_TWICE, name=name, round=game.round, earlier=earlier.line
                    )


def in_rounds(players: Sequence[PlayerLine], games: Sequence[Met]) -> list[Met]:
    """Numbered rounds keep their order. Named ones, such as a final, follow them."""
    games = _without_repeats(players, games)
    by_round = defaultdict(list)
    for game in games:
        by_round[game.round].append(game)
    unnumbered, found, last, dealt = by_round.pop(None, []), [], 0, False
    lowest = min(filter(None, by_round), default=1)
    for round_ in sorted(filter(None, by_round)):
        _check_round(players, by_round[round_])
        found += _dealt(by_round[round_], last)
        dealt |= (last := max(game.round or 0 for game in found)) != round_ - lowest + 1
    found += _dealt(unnumbered, last)
    count = len({game.round for game in found})
    if dealt or lowest > 1 or count > max(len(by_round), 1):
        given = by_round or any(game.stage for game in games)
        remark(Note.ROUNDS_RENUMBERED if given else Note.ROUNDS_MADE_UP, count=count)
    in_range(max((game.round or 0 for game in found), default=1), Field.ROUNDS, 1, MOST_ROUNDS)
    return found


def _dealt(games: Sequence[Met], before: int) -> list[Met]:
    """Each goes after its players' earlier games, if that takes no more rounds than are needed."""
    tries = []
    for in_order in (True, False):
        busy, own = defaultdict[int, set[int]](set), []
        for game in games:
            taken = set().union(*(busy[index] for index in _seats(game)))
            round_ = (
                max(taken, default=0) + 1 if in_order else min({*range(1, len(taken) + 2)} - taken)
            )
            in_range(round_, Field.ROUNDS, 1, 10 * MOST_ROUNDS)
            for index in _seats(game):
                busy[index].add(round_)
            own.append(game._replace(round=before + round_))
        tries.append(own)
    return min(tries, key=lambda own: max((game.round or 0 for game in own), default=0))
