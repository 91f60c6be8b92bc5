"""One player's side of a game, as a crosstable has it, and the game that two sides make."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexicon.alphabet import search_key
from referee.exchange.past import values
from referee.exchange.past.lines import Met, PlayerLine
from referee.exchange.remarks import Note, remark
from referee.game.result import Outcome, Result

_SCORES = re.compile(r"(?<![\d.,])(\d{1,4}) ?[:-] ?(\d{1,4})(?![\d.,])")
_TOKEN = re.compile(r"½|\d+|[+=*?-]|[A-Z]+")

ON_TIME = "†"


class Side(NamedTuple):
    """Whatever of it is given. `points` are as written, and `share` is their part of a win."""

    opponent: int | None = None
    share: float | None = None
    points: float | None = None
    score: int | None = None
    against: int | None = None
    started: bool | None = None
    forfeit: bool = False
    # "time" or "resigned", where the cell says that the game ended so.
    how: str = ""


def scores_and_tokens(cell: str) -> tuple[list[tuple[int, int]], list[str]]:
    """Its pairs of scores, and the rest of it in figures, signs and words."""
    text = re.sub(r"(?<![\d/])1/2(?!\d)|(?<!\d)0?[.,]50?(?!\d)", " ½ ", values.plain(cell))
    text, scores = re.sub(r"(?<=\d)[.,]0+(?!\d)", "", text), []

    def take(found: re.Match[str]) -> str:
        if not values.are_scores([max(map(int, found.groups()))]):
            return found[0]
        scores.append((int(found[1]), int(found[2])))
        return " "

    # The search key would drop the dashes, and open "½" into three characters.
    parts = re.split(r"([-½])", _SCORES.sub(take, text))
    return scores, _TOKEN.findall("".join(p if p in "-½" else f" {search_key(p)} " for p in parts))


def points_of(token: str) -> float | None:
    return 0.5 if token == "½" else int(token) if token.isdecimal() and len(token) < 5 else None


def worth_of_a_win(sides: Iterable[Side]) -> float:
    """Some tables give 2 or 3 points for a win."""
    return max([1, *(side.points for side in sides if side.points)])


def with_share(side: Side, win: float) -> Side:
    if side.points is None:
        return side
    return side._replace(share=1.0 if side.points == win else 0.5 if side.points else 0.0)


def game_of(own: Side, other: Side) -> Result | None:
    """From the first side. Raises ValueError where the two disagree."""
    scores = {own.score, other.against} - {None}, {own.against, other.score} - {None}
    if any(len(each) > 1 for each in scores) or len(scores[0]) != len(scores[1]):
        raise ValueError(scores)
    first, second = (next(iter(each), None) for each in scores)
    if own.share == other.share == 0:
        return Result(None, None, Outcome.BOTH_FORFEIT)
    shares = {own.share, None if other.share is None else 1 - other.share} - {None}
    if len(shares) > 1:
        raise ValueError(shares)
    if (share := next(iter(shares), None)) is None:
        return None if first is None else Result(first, second)
    loser = 2 if share else 1
    if share != 0.5 and (own.forfeit or other.forfeit):
        return Result(None, None, Outcome.lost_by(loser, "forfeit"))
    if share != 0.5 and own.how:
        return Result(first, second, Outcome.lost_by(loser, own.how))
    if first is None:
        return values.by_share(share)
    if (result := Result(first, second)).points(1) == share:
        return result
    if share == 0.5 or own.share is None or other.share is None:
        raise ValueError(result)
    # Both lines say that the leader lost, as a fallen flag would have it.
    return Result(first, second, Outcome.lost_by(loser, "time"))


def remark_on_lost_leads(players: Sequence[PlayerLine], games: Iterable[Met]) -> None:
    """An unmarked one may as well be a slip, with its scores the wrong way round."""
    for game in games:
        if game.second is not None and game.result and game.result.outcome.how == "time":
            won = game.result.winner or 1
            winner, loser = (players[(game.first, game.second)[s - 1]] for s in (won, 3 - won))
            scores = {"own": game.result.score(won), "other": game.result.score(3 - won)}
            names = {"winner": winner.person.name, "loser": loser.person.name}
            if not any(ON_TIME in cell for cell in loser.cells):
                remark(Note.LEADER_LOST, winner.line, **names, **scores)
