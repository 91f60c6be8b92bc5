"""The .t file of the tsh tournament program."""

import re
from pathlib import Path

from referee.exchange.files import read_text
from referee.exchange.foreign import Sheet, Side, assemble
from referee.exchange.results import read_score
from referee.exchange.roster import checked
from referee.fields import Field, tidy, whole_number
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import (
    HIGHEST_RATING,
    ByeKind,
    Details,
    Entrant,
    Person,
    Tournament,
    split_name,
)

_UNDEFINED = "00"


def read_tsh(path: Path) -> Tournament:
    sheets: list[Sheet] = []
    with at(file=path):
        for line, text in enumerate(map(tidy, read_text(path, "latin-1").split("\n")), 1):
            if text and not text.startswith("#"):
                with at(line=line):
                    sheets.append(_sheet(text, line, len(sheets) + 1))
        return assemble(Details(path.stem), sheets)


def _sheet(text: str, line: int, number: int) -> Sheet:
    head, *parts = (part.split() for part in text.split(";"))
    name_length = len(head)
    while name_length and re.fullmatch(r"-?[0-9]+", head[name_length - 1]):
        name_length -= 1
    if not 0 < name_length < len(head) or any(word.isdigit() for word in head[1:name_length]):
        raise Refusal(Code.BAD_PLAYER_LINE, text=text[:60])
    rating, *opponents = head[name_length:]
    scores = parts[0] if parts else []
    extras = {part[0]: part[1:] for part in parts[1:] if part}
    if len(scores) > len(opponents) or len(opponents) > MOST_ROUNDS:
        raise Refusal(Code.BAD_PLAYER_LINE, text=text[:60])

    def column(values: list[str], index: int) -> str:
        return values[index] if index < len(values) and values[index] != _UNDEFINED else ""

    withdrawn = "off" in extras
    rounds: list[Side | tuple[ByeKind, int] | None] = []
    for index in range(len(opponents)):
        score = read_score(column(scores, index))
        if not column(opponents, index):
            rounds.append(None)
        elif opponent := whole_number(opponents[index], Field.PLAYER, 0, 99999):
            started = {"1": True, "2": False}.get(column(extras.get("p12", []), index))
            table = column(extras.get("board", []), index) or "0"
            rounds.append(Side(opponent, score, started, whole_number(table, Field.TABLE, 0, 9999)))
        else:
            rounds.append((_bye_kind(score, withdrawn), score or 0))
    given, surname = split_name(" ".join(head[:name_length]))
    person = Person(given, surname, rating=whole_number(rating, Field.RATING, 0, HIGHEST_RATING))
    return Sheet(line, Entrant(number, checked(person), withdrawn), rounds)


def _bye_kind(spread: int | None, withdrawn: bool) -> ByeKind:
    if spread is None:
        return ByeKind.ABSENCE if withdrawn else ByeKind.PAIRING
    return ByeKind.PAIRING if spread > 0 else ByeKind.FORFEIT_LOSS if spread else ByeKind.ABSENCE
