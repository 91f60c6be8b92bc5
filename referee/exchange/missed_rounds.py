"""Finding the rounds of players' lines that leave out those in which they did not play."""

from collections import Counter
from dataclasses import replace

from referee.exchange.foreign import Sheet, Side
from referee.exchange.remarks import Note, remark
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS


def with_missed_rounds(sheets: list[Sheet]) -> list[Sheet]:
    """Each game goes into the first round in which it is next on both players' lines.

    Lines that disagree for any other reason come back as they are, for `assemble` to refuse.
    """
    games = Counter(
        (number, side.opponent)
        for number, sheet in enumerate(sheets, 1)
        for side in sheet.rounds
        if isinstance(side, Side)
    )
    if any(games[other, own] != count for (own, other), count in games.items()):
        return sheets
    filled, waiting = _dealt(sheets)
    lengths = {len(sheet.rounds) for sheet in sheets}
    # Lines of one length have left out at most the free rounds of an odd field.
    rounds = max((len(sheet.rounds) for sheet in filled), default=0)
    if len(lengths) == 1 and (waiting or (rounds - min(lengths)) * len(sheets) > rounds):
        return sheets
    if waiting:
        unclear = min(waiting, key=lambda sheet: len(sheet.rounds))
        with at(line=unclear.line):
            raise Refusal(Code.UNCLEAR_ROUNDS, name=unclear.entrant.person.name)
    for sheet in filled:
        if missed := [str(n) for n, own in enumerate(sheet.rounds, 1) if own is None]:
            name = sheet.entrant.person.name
            remark(Note.ROUNDS_MISSED, sheet.line, name=name, rounds=", ".join(missed))
    return filled


def _dealt(sheets: list[Sheet]) -> tuple[list[Sheet], list[Sheet]]:
    """The lines with None for each missed round, and those whose games found no round."""
    filled = [replace(sheet, rounds=[]) for sheet in sheets]
    left = {n: sheet.rounds[::-1] for n, sheet in enumerate(sheets, 1) if sheet.rounds}
    for _round in range(MOST_ROUNDS):
        # A bye is a game against oneself.
        wanted = {n: r[-1].opponent if isinstance(r[-1], Side) else n for n, r in left.items()}
        for number, opponent in wanted.items():
            plays = wanted.get(opponent) == number
            filled[number - 1].rounds.append(left[number].pop() if plays else None)
        left = {number: rounds for number, rounds in left.items() if rounds}
    return filled, [sheets[number - 1] for number in left]
