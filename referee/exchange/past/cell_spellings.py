"""The rarer ways of writing a crosstable's cells, each turned into a usual one."""

import re
from collections.abc import Callable, Sequence

from lexicon.alphabet import search_key
from referee.exchange.past import values
from referee.exchange.past.lines import PlayerLine
from referee.tournament.identity import name_words

_SLASHED = re.compile(r"^([\d.,½]+)/([\d.,½]+)$")
_WORDS = re.compile(r"[^\W\d½]{2,}(?:[ ,-]+[^\W\d½]{2,})*")
_LETTER = re.compile(r"(?<![^\W\d])[^\W\d½](?![^\W\d])")
_INITIALS = {"P": "+", "N": "=", "R": "=", "I": "-"}


def _each(players: Sequence[PlayerLine], change: Callable[[str], str]) -> list[PlayerLine]:
    return [player._replace(cells=tuple(map(change, player.cells))) for player in players]


def in_figures(players: Sequence[PlayerLine]) -> Sequence[PlayerLine]:
    """Of "1/12", and of an opponent who goes by name."""
    cells = [cell for player in players for cell in player.cells]
    if any(_SLASHED.fullmatch(cell) and cell != "1/2" for cell in cells):
        return _each(players, lambda cell: _SLASHED.sub(r"\1 \2", cell))
    lines: dict[tuple[str, ...], int | None] = {}
    for line, player in enumerate(players, 1):
        for key in {name_words(player.person.name), name_words(player.person.surname)}:
            lines[key] = None if key in lines else line

    def by_line(cell: str) -> str:
        return _WORDS.sub(lambda found: str(lines.get(name_words(found[0])) or found[0]), cell)

    if all(by_line(cell) == cell for cell in cells):
        return players
    return [player._replace(number=None) for player in _each(players, by_line)]


def in_signs(players: Sequence[PlayerLine]) -> Sequence[PlayerLine]:
    """Only beside I for "izgubio" is P sure to be "pobeda", and not "poraz"."""
    letters = {x for player in players for cell in player.cells for x in _LETTER.findall(cell)}
    if {"P", "I"} <= set(map(search_key, letters)):
        return _each(players, lambda cell: _LETTER.sub(_sign, cell))
    return players


def _sign(found: re.Match[str]) -> str:
    return _INITIALS.get(search_key(found[0]), found[0])


def without_running_totals(players: Sequence[PlayerLine]) -> list[PlayerLine]:
    """With each round's own points, if every cell ends in the points so far. Or else nothing."""
    found, risen = [], False
    for player in players:
        cells, before = [], 0.0
        for cell in player.cells:
            rest, _space, last = cell.rpartition(" ")
            total = values.figure(last) if cell else before
            if total is None or not 0 <= total - before <= values.MOST_POINTS:
                return []
            cells.append(f"{rest} {total - before:g}".strip() if cell else "")
            before, risen = total, risen or bool(rest and before)
        found.append(player._replace(cells=tuple(cells)))
    return found if risen else []
