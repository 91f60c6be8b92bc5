"""The .tou results file. Each division is a tournament."""

import datetime
import re
from dataclasses import replace
from pathlib import Path

from referee.exchange.foreign import Sheet, Side, assemble, numbered_lines
from referee.exchange.roster import checked
from referee.game.result import Outcome
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import ByeKind, Details, Entrant, Person, Tournament, split_name

_TITLE = re.compile(r"\*M ?(\d{1,2})\.(\d{1,2})\.(\d{4})\.? ?(.*)")
# Columns are fixed, so "+12" may touch the score before it.
_ROUND = re.compile(r" ?(-?[0-9]{1,4})(?: ?(\+) ?| )([0-9]{1,4})(?= |$)")
_BYES = {1.0: ByeKind.PAIRING, 0.5: ByeKind.REQUESTED, 0.0: ByeKind.ABSENCE}


def read_tou(path: Path) -> list[Tournament]:
    details = Details(path.stem)
    divisions: list[tuple[str, list[Sheet]]] = [("", [])]
    with at(file=path):
        for line, text in numbered_lines(path):
            with at(line=line):
                if "END OF FILE" in text.upper() and text.startswith("*"):
                    break
                if title := _TITLE.fullmatch(text):
                    details = Details(title[4] or path.stem, date=_date(title))
                elif text.startswith("*"):
                    divisions.append((text[1:].strip(), []))
                elif text not in ("", "0") and not text.startswith("#"):
                    sheets = divisions[-1][1]
                    sheets.append(_sheet(text, line, len(sheets) + 1))
        divisions = [division for division in divisions if division[1]] or divisions[:1]
        if len(divisions) == 1:
            return [_division(details, divisions[0][1])]
        return [
            _division(replace(details, name=f"{details.name} – {name}"), sheets)
            for name, sheets in divisions
        ]


def _date(title: re.Match[str]) -> datetime.date:
    try:
        return datetime.date(int(title[3]), int(title[2]), int(title[1]))
    except ValueError:
        raise Refusal(Code.BAD_HEADER, header="*M", text=title[0][:40]) from None


def _sheet(text: str, line: int, number: int) -> Sheet:
    first_figure = re.search(r" -?[0-9]+(?=[ +]|$)", text)
    position = end_of_name = first_figure.start() if first_figure else len(text)
    rounds: list[Side | tuple[ByeKind, int] | None] = []
    while position < len(text):
        game = _ROUND.match(text, position)
        if not game or int(game[1]) >= 3000 or len(rounds) == MOST_ROUNDS:
            raise Refusal(Code.BAD_PLAYER_LINE, text=text[:60])
        position = game.end()
        thousands = max(int(game[1]) // 1000, 0)
        score, opponent, share = int(game[1]) - 1000 * thousands, int(game[3]), thousands / 2
        if opponent in (number, 0):
            rounds.append((_BYES[share], 0))
        else:
            rounds.append(Side(opponent, score, True if game[2] else None, share=share))
    return Sheet(line, Entrant(number, checked(Person(*split_name(text[:end_of_name])))), rounds)


def _division(details: Details, sheets: list[Sheet]) -> Tournament:
    """The thousands say who won, even where the scores say otherwise."""
    tournament = assemble(details, sheets)
    pairings = []
    for pairing in tournament.pairings:
        sides = [sheets[number - 1].rounds[pairing.round - 1] for number in pairing.players]
        shares = [side.share for side in sides if isinstance(side, Side)]
        result = pairing.result
        if result and shares != [result.points(1), result.points(2)]:
            if shares == [0, 0]:
                outcome = Outcome.BOTH_FORFEIT
            elif shares in ([0, 1], [1, 0]):
                how = "resigned" if result.first or result.second else "forfeit"
                outcome = Outcome.lost_by(shares.index(0) + 1, how)
            else:
                with at(line=sheets[pairing.first - 1].line):
                    raise Refusal(
                        Code.OPPONENTS_DISAGREE,
                        round=pairing.round,
                        number=pairing.first,
                        other=pairing.second,
                    )
            result = replace(result, outcome=outcome)
        pairings.append(replace(pairing, result=result))
    return replace(tournament, pairings=tuple(pairings))
