"""A Swiss crosstable: a column for each round, which names the opponent by their line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from referee.exchange.past import own_cells, values
from referee.exchange.past.cell_spellings import in_figures, in_signs, without_running_totals
from referee.exchange.past.crosstable_cells import (
    Side,
    game_of,
    points_of,
    scores_and_tokens,
    with_share,
    worth_of_a_win,
)
from referee.exchange.past.lines import Met, PlayerLine, Rest
from referee.fields import Field, in_range
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import ByeKind

_SHARES = {"+": 1.0, "W": 1.0, "X": 1.0, "=": 0.5, "D": 0.5, "T": 0.5, "-": 0.0, "L": 0.0, "F": 0.0}
_COLOURS = ("W", "B", "C", "S")
_ALONE = {
    **dict.fromkeys(("+", "B", "W", "X"), ByeKind.PAIRING),
    **dict.fromkeys(("=", "H", "D"), ByeKind.REQUESTED),
    **dict.fromkeys(("", "-", "U", "Z", "L", "*", "?"), ByeKind.ABSENCE),
    "F": ByeKind.FORFEIT_LOSS,
}


def _rest(cell: str) -> Rest | None:
    """What the cell says if it names no opponent."""
    if own := own_cells.rest(cell):
        return own
    scores, tokens = scores_and_tokens(cell)
    spread = scores[0][0] - scores[0][1] if scores else 0
    if kind := values.bye_kind(re.sub(r"[\d½+=:.,()-]", "", values.plain(cell))):
        signed = re.search(r"[+-]\d\d+", values.plain(cell))
        given = (points_of(token) for token in tokens if token in ("0", "½", "1", "2"))
        return Rest(kind, int(signed[0]) if signed else spread, next(given, None))
    signs = [token for token in tokens if points_of(token) is None]
    # In "B---" and "0000 - +" a dash stands for the opponent or the colour.
    signs = [sign for sign in signs if sign != "-"] or signs
    figures = [points for token in tokens if (points := points_of(token)) is not None]
    if len(set(signs)) > 1 or any(each > values.MOST_POINTS for each in figures):
        return None
    kind = _ALONE.get("".join(signs[:1]))
    if figures and signs[:1] in ([], ["-"]):
        return Rest(ByeKind.PAIRING, spread, figures[-1])
    return Rest(kind, spread) if kind and not any(figures) else None


def _side(cell: str, white: str, *, result_first: bool) -> Side:
    if own_cells.rest(cell):
        return Side()
    if own := own_cells.round_side(cell):
        return own
    # After the opponent, the dash of "1-0" is no sign of a loss.
    scores, tokens = scores_and_tokens(re.sub(r"(?<=\w [012½]) ?[–-] ?(?=[012½]$)", ":", cell))
    figures = [token for token in tokens if points_of(token) is not None]
    # In "12w1" a letter is a colour, and in "W12" a result.
    coloured = [t for t in tokens[1:] if t in _COLOURS and (len(tokens) > 2 or t != "W" or scores)]
    signs = [t for t in tokens if t in _SHARES and t not in coloured]
    if result_first or figures[:1] == ["½"]:
        figures[:2] = figures[1::-1] if len(figures) > 1 else figures
    known = {*figures, *signs, *coloured, "*", "?"}
    if not figures or figures[0] == "½" or not known.issuperset(tokens) or len(scores) > 1:
        return Side()
    opponent, *rest = (points_of(token) or 0 for token in figures)
    large = [int(each) for each in rest if each > values.MOST_POINTS]
    small = [each for each in rest if each <= values.MOST_POINTS]
    # After a sign for the result, a signed figure is the spread and no score.
    large = [] if len(signs) > 1 else large
    score, against = scores[0] if scores else (*large, None, None)[:2]
    sign = signs[0] if signs else ""
    forfeit = (
        "*" in tokens
        or sign in ("X", "F")
        or (sign in ("+", "-") and tokens[1:] == [*coloured, sign] and bool(coloured))
    )
    return Side(
        int(opponent) or None,
        _SHARES.get(sign),
        small[0] if small and not sign else None,
        score,
        against,
        coloured[0] == white if coloured else None,
        forfeit or values.how_it_ended(cell) == "forfeit",
    )


def _numberings(players: Sequence[PlayerLine]) -> Iterator[dict[int, int]]:
    """An opponent may go by their number, by their line or by their place."""
    for numbers in (
        [each.number for each in players],
        range(1, len(players) + 1),
        [values.place(each.place) for each in players],
    ):
        if len(found := {n: i for i, n in enumerate(numbers) if n}) == len(players):
            yield found


def _as_typed(own: Side, other: Side, cell: str) -> Side:
    """A spreadsheet drops the sign of "+3", and works out "=3"."""
    if cell.isdecimal() and other.share is None and other.score is None:
        return own._replace(share=0.5)
    return own


def _round(
    players: Sequence[PlayerLine], index: int, sides: Sequence[Side], rows: Mapping[int, int]
) -> Iterator[Met]:
    for first, (player, own) in enumerate(zip(players, sides, strict=True)):
        second, cell = rows.get(own.opponent or 0), player.cells[index]
        with at(line=player.line):
            if second is None or second == first or rows.get(sides[second].opponent or 0) != first:
                if rest := _rest(cell) or (second == first and Rest(ByeKind.PAIRING)):
                    yield Met(player.line, index + 1, first, None, rest=rest)
                    continue
                if second is None:
                    raise Refusal(Code.BAD_CELL, text=cell[:40], name=player.person.name)
            other, theirs = sides[second], players[second]
            try:
                if rows.get(other.opponent or 0) != first:
                    raise ValueError(other)
                result = game_of(_as_typed(own, other, cell), other)
            except ValueError:
                raise disagreement(player, cell, theirs, theirs.cells[index]) from None
        if first < second:
            known = own.started != other.started
            if known and (other.started or own.started is False):
                first, second, result = second, first, result and result.swapped()
            yield Met(player.line, index + 1, first, second, result, starter_known=known)


def disagreement(one: PlayerLine, cell: str, other: PlayerLine, theirs: str) -> Refusal:
    first, second = one.person.name, other.person.name
    return Refusal(
        Code.CELLS_DISAGREE, first=first, second=second, text=cell[:40], other=theirs[:40]
    )


def read_swiss(players: Sequence[PlayerLine]) -> list[Met]:
    players = in_figures(in_signs(players))
    try:
        return _games(players)
    except Refusal:
        if not (by_round := without_running_totals(players)):
            raise
    return _games(by_round)


def _games(players: Sequence[PlayerLine]) -> list[Met]:
    """Each way of reading is tried. If none fits, the one that got furthest tells why."""
    rounds = max((i + 1 for p in players for i, cell in enumerate(p.cells) if cell), default=0)
    in_range(rounds, Field.ROUNDS, 1, MOST_ROUNDS)
    letters = {t for each in players for cell in each.cells for t in scores_and_tokens(cell)[1]}
    white, failures = "B" if "C" in letters else "W", []
    for result_first, rows in product((False, True), _numberings(players)):
        table = [[_side(c, white, result_first=result_first) for c in p.cells] for p in players]
        win, found = worth_of_a_win(side for line in table for side in line), list[Met]()
        try:
            for index in range(rounds):
                sides = [with_share(line[index], win) for line in table]
                found += _round(players, index, sides, rows)
        except Refusal as refusal:
            failures.append((sum(each.second is not None for each in found), refusal))
        else:
            if any(each.second is not None for each in found):
                return found
            failures.append((-1, Refusal(Code.NO_RESULTS)))
    raise max(failures, key=lambda failure: failure[0])[1]
