"""The cells of our own crosstables, which are read exactly, with no guessing.

A round's cell is like "+7• 345:298", and a grid's like "1 345:298 0* [1]".
"""

import re
from collections.abc import Iterable

from referee.exchange.past import values
from referee.exchange.past.crosstable_cells import ON_TIME, Side
from referee.exchange.past.lines import Rest
from referee.tournament.tournament import ByeKind

# A result, by the player's share of the game: before an opponent's row, and in a grid.
SIGNS = {1.0: "+", 0.5: "=", 0.0: "–", None: "?"}
FIGURES = {1.0: "1", 0.5: "½", 0.0: "0"}
ENDINGS = {"forfeit": "*", "time": ON_TIME, "resigned": "‡"}
STARTED, ABSENT, DIAGONAL = "•", "—", "×"

_ENDING, _SCORES = f"([{''.join(ENDINGS.values())}]?)", r"(?: (-?\d{1,4}):(-?\d{1,4}))?"
_ROUND = re.compile(rf"([{''.join(SIGNS.values())}])(\d{{1,4}})({STARTED}?){_ENDING}{_SCORES}")
_GAME = re.compile(rf"([{''.join(FIGURES.values())}]){_ENDING}{_SCORES}(?: |$)")
_BYE = re.compile(r"\[(\d{1,2}(?:[.,]\d\d?)?)\](?: ([+-]\d{1,4})(?![\d:]))?")


def _side(ending: str, score: str | None, against: str | None) -> Side:
    how = next((how for how, mark in ENDINGS.items() if mark == ending), "")
    side = Side(forfeit=True) if how == "forfeit" else Side(how=how)
    # In another's table, "+7 1:0" repeats the result.
    if not (score and against) or {int(score), int(against)} <= set(range(values.MOST_POINTS + 1)):
        return side
    return side._replace(score=int(score), against=int(against))


def round_side(cell: str) -> Side | None:
    """Bare signs and numbers are left to the reader of anybody's table."""
    found = _ROUND.fullmatch(cell)
    if not found or not any(found.groups()[2:]):
        return None
    sign, opponent, started, *rest = found.groups()
    share = next(share for share, own in SIGNS.items() if own == sign)
    return _side(*rest)._replace(opponent=int(opponent), share=share, started=bool(started) or None)


def grid_sides(cell: str) -> list[Side]:
    """One for each game of the two players. It is empty for a cell that is not ours."""
    if _GAME.sub("", cell):
        return []
    return [
        _side(*rest)._replace(points=values.figure(figure)) for figure, *rest in _GAME.findall(cell)
    ]


def _rest(points: str, spread: str | None) -> Rest:
    return Rest(ByeKind.PAIRING, int(spread or 0), values.figure(points))


def rest(cell: str) -> Rest | None:
    return _rest(*found.groups()) if (found := _BYE.fullmatch(cell)) else None


def _is_ours(cell: str) -> bool:
    """In another's grid, the brackets after a pair of scores may hold that game's points."""
    return not _GAME.sub("", " ".join(_BYE.sub("", cell).lstrip(DIAGONAL).split()))


def rests_in(cells: Iterable[str]) -> list[Rest]:
    """The byes on a player's line of a grid."""
    return [_rest(*found) for cell in filter(_is_ours, cells) for found in _BYE.findall(cell)]


def games_in(cell: str) -> str:
    """A grid's cell without its byes."""
    return " ".join(_BYE.sub("", cell).split()) if "[" in cell and _is_ours(cell) else cell
