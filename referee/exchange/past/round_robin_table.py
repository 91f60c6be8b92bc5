"""A round robin's crosstable: a column for each opponent, and no rounds."""

import re
from collections.abc import Sequence
from itertools import combinations, zip_longest

from referee.exchange.past import cell_spellings, own_cells, values
from referee.exchange.past.crosstable_cells import (
    Side,
    game_of,
    points_of,
    scores_and_tokens,
    with_share,
    worth_of_a_win,
)
from referee.exchange.past.lines import Met, PlayerLine, Rest
from referee.exchange.past.swiss_table import disagreement
from referee.refusal import Code, Refusal, at
from referee.tournament.berger import berger_round
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import ByeKind

_SHARES = {"W": 1.0, "D": 0.5, "T": 0.5, "R": 0.5, "=": 0.5, "L": 0.0, "+": 1.0, "-": 0.0}


def _sides(cell: str, *, has_scores: bool, mirror: str) -> list[Side] | None:
    """One for each game that the two played. None is a cell that cannot be read."""
    if re.fullmatch(r"(?:\d+ days?, )?\d+:\d\d:\d\d|\d{4}-\d\d-\d\d.*", cell):
        raise values.not_a_result(cell)
    if values.is_blank(cell) and "+" not in mirror:
        return []
    if own := own_cells.grid_sides(cell):
        return own
    if (result := values.pair(cell)) and result.first is None:
        return [Side(share=result.points(1), forfeit=not result.outcome.over_the_board)]
    if signed := re.fullmatch(r"([+-]) ?\d+", values.plain(cell)):
        return [Side(share=_SHARES[signed[1]])]
    forfeit = values.how_it_ended(cell) == "forfeit" or "*" in cell
    scores, tokens = scores_and_tokens(cell)
    tokens = [t for t in tokens if t in _SHARES or points_of(t) is not None or not forfeit]
    if not has_scores:
        tokens = [mark for token in tokens for mark in (token if token.isdecimal() else [token])]
    large = [int(t) for t in tokens if (points_of(t) or 0) > values.MOST_POINTS]
    marks = [token for token in tokens if (points_of(token) or 0) <= values.MOST_POINTS]
    if any(mark not in _SHARES and points_of(mark) is None for mark in marks) or (
        large and not has_scores
    ):
        return None
    theirs = [
        int(t) for t in scores_and_tokens(mirror)[1] if (points_of(t) or 0) > values.MOST_POINTS
    ]
    if not scores and len(large) == 2 and theirs in ([], large[::-1]):
        scores, large = [(large[0], large[1])], []
    known: list[tuple[int, int | None]] = [*scores, *((score, None) for score in large)]
    return [
        Side(
            None,
            _SHARES.get(mark or ""),
            points_of(mark or ""),
            own[0] if own else None,
            own[1] if own else None,
            forfeit=forfeit or (not own and mark in ("+", "-") and "+" in cell + mirror),
        )
        for own, mark in zip_longest(known, marks)
    ]


def _columns(players: Sequence[PlayerLine]) -> list[int]:
    """Each player's own column: that of their number, or else that of their line."""
    numbers = [(each.number or 0) - 1 for each in players]
    if sorted(numbers) == list(range(len(players))) and not any(
        re.search(r"[\d½]", each.cells[n]) for each, n in zip(players, numbers, strict=True)
    ):
        return numbers
    return list(range(len(players)))


def _without_spreads(cells: list[list[str]]) -> list[list[str]]:
    """A table of each game's spread, such as +25 against -25, says only who won."""
    own = [[values.figure(cell) for cell in line] for line in cells]
    pairs = [(own[a][b], own[b][a]) for a, b in combinations(range(len(cells)), 2)]
    known = [(a, b) for a, b in pairs if a is not None and b is not None]
    if not any(a for a, _b in known) or any(a + b for a, b in known):
        return cells
    return [
        [
            c if n is None else "W" if n > 0 else "L" if n else "D"
            for c, n in zip(*each, strict=True)
        ]
        for each in zip(cells, own, strict=True)
    ]


def read_round_robin(players: Sequence[PlayerLine]) -> list[Met]:
    """The games are put in the rounds of Berger's tables."""
    count, width = len(players), len(players[0].cells)
    if count < 2 or width % count or not width or count > MOST_ROUNDS:
        raise Refusal(Code.NOT_SQUARE, players=count, columns=width)
    rests = [own_cells.rests_in(each.cells) for each in players]
    players = [each._replace(cells=tuple(map(own_cells.games_in, each.cells))) for each in players]
    columns = _columns(players := cell_spellings.in_signs(players))
    cells = [[" ".join(each.cells[c::count]).strip() for c in columns] for each in players]
    cells = _without_spreads(cells)
    numbers = (int(n) for line in cells for cell in line for n in re.findall(r"\d{1,5}", cell))
    has_scores = any(n > 33 for n in numbers)
    sides: dict[tuple[int, int], list[Side]] = {}
    for own, player in enumerate(players):
        for other in (each for each in range(count) if each != own):
            with at(line=player.line):
                read = _sides(cells[own][other], has_scores=has_scores, mirror=cells[other][own])
                if read is None:
                    raise Refusal(
                        Code.BAD_CELL, text=cells[own][other][:40], name=player.person.name
                    )
            sides[own, other] = read
    # Where no cell has "1" or "0", a plus is a win and no forfeit.
    in_signs = not any(
        side.points is not None or side.score for each in sides.values() for side in each
    )
    win = worth_of_a_win(side for each in sides.values() for side in each)
    cycle = count - 1 + count % 2
    by_column = {column + 1: own for own, column in enumerate(columns)}
    schedule = {
        frozenset(by_column[n] for n in table if n in by_column): round_
        for round_ in range(1, cycle + 1)
        for table in berger_round(count, round_)
    }
    found = []
    for first, second in combinations(range(count), 2):
        both = sides[first, second], sides[second, first]
        for turn, pair in enumerate(zip_longest(*both, fillvalue=Side())):
            ours, theirs = (
                with_share(s._replace(forfeit=s.forfeit and not in_signs), win) for s in pair
            )
            with at(line=players[first].line):
                try:
                    if all(both) and len(both[0]) != len(both[1]):
                        raise ValueError(both)
                    result = game_of(ours, theirs)
                except ValueError:
                    cell, mirror = cells[first][second], cells[second][first]
                    raise disagreement(players[first], cell, players[second], mirror) from None
            round_ = schedule[frozenset((first, second))] + turn * cycle
            found.append(Met(players[first].line, round_, first, second, result))
    last = max((each.round or 0 for each in found), default=0)
    for (own,), round_ in ((pair, r) for pair, r in schedule.items() if len(pair) == 1):
        for turn in range(round_, -(-last // cycle) * cycle + 1, cycle):
            found.append(Met(players[own].line, turn, own, None, rest=Rest(ByeKind.FREE_ROUND)))
    return _with_byes(found, players, rests)


def _with_byes(
    found: list[Met], players: Sequence[PlayerLine], rests: Sequence[Sequence[Rest]]
) -> list[Met]:
    """A bye goes in a round in which its player has nothing else, or else in their free round."""
    last = max((each.round or 0 for each in found), default=0)
    for own, byes in enumerate(rests):
        taken = {each.round: each for each in found if byes and own in (each.first, each.second)}
        idle = [round_ for round_ in range(1, last + 1) if round_ not in taken]
        free = [round_ for round_, each in taken.items() if round_ and each.rest]
        for rest, round_ in zip(
            byes, [*idle, *free, *range(last + 1, MOST_ROUNDS + 1)], strict=False
        ):
            found = [each for each in found if each is not taken.get(round_)]
            found.append(Met(players[own].line, round_, own, None, rest=rest))
    return found
