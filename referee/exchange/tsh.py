"""The .t file of the tsh tournament program."""

import re
from dataclasses import replace
from pathlib import Path

from referee.exchange.files import check_player_count
from referee.exchange.foreign import Sheet, Side, assemble, numbered_lines
from referee.exchange.remarks import Note, remark
from referee.exchange.roster import checked
from referee.fields import Field, tidy, whole_number
from referee.game.result import read_score
from referee.refusal import Code, Refusal, at
from referee.tournament.cards import Kind, Line, cards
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
# Some rating systems add a fraction or further figures, as in 1500.5 or 1400+120.
_FIGURE = re.compile(r"-?[0-9]+|[0-9]+(?:[.+][0-9]+)+")


def read_tsh(path: Path) -> Tournament:
    sheets: list[Sheet] = []
    with at(file=path):
        for line, spaced in numbered_lines(path):
            if (text := tidy(spaced)) and not text.startswith("#"):
                check_player_count(len(sheets) + 1)
                with at(line=line):
                    sheets.append(_sheet(text, line, len(sheets) + 1))
        return assemble(Details(path.stem), sheets)


def _sheet(text: str, line: int, number: int) -> Sheet:
    head, *parts = (part.split() for part in re.sub(r"; # \d+$", ";", text).split(";"))
    name_length = len(head)
    while name_length and _FIGURE.fullmatch(head[name_length - 1]):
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
    person = checked(Person(*split_name(" ".join(head[:name_length]))))
    whole = whole_number(re.split(r"[.+]", rating)[0], Field.RATING, 0, 10**9)
    if whole > HIGHEST_RATING:
        remark(Note.VALUE_LEFT_OUT, line, text=rating[:40], name=person.name)
    else:
        person = replace(person, rating=whole or None)
    return Sheet(line, Entrant(number, person, withdrawn), rounds)


def _bye_kind(spread: int | None, withdrawn: bool) -> ByeKind:
    if spread is None:
        return ByeKind.ABSENCE if withdrawn else ByeKind.PAIRING
    return ByeKind.PAIRING if spread > 0 else ByeKind.FORFEIT_LOSS if spread else ByeKind.ABSENCE


def write_tsh(tournament: Tournament) -> bytes:
    """tsh reads a winner from the scores alone, so a remark names each round it cannot hold."""
    found = cards(tournament, tournament.paired)
    places = {number: str(place) for place, number in enumerate(found, 1)}
    tables = {(p.round, n): str(p.table) for p in tournament.pairings for n in p.players}
    lines, remarks = [], []
    for entrant in tournament.entrants:
        opponents, scores = [], []
        card = found[entrant.number]
        for index, line in enumerate(card):
            theirs = found[line.opponent][index].score if line.opponent else None
            score, exact = _score(line, theirs)
            at_a_table = line.opponent and line.kind in (Kind.PLAYED, Kind.OPEN)
            opponents.append(places[line.opponent] if line.opponent and at_a_table else "0")
            scores.append(score)
            if not exact:
                place = f"player {places[entrant.number]}, round {index + 1}"
                remarks.append(f"# {place}: {line.kind.name.lower()}, {line.points:g}")
        for each in tournament.incidents:
            if each.points and each.player == entrant.number:
                remarks.append(f"# player {places[entrant.number]}: deducted, {-each.points:g}")
        while scores and scores[-1] == _UNDEFINED:
            scores.pop()
        person = entrant.person
        name = ", ".join(part.replace(",", "") for part in (person.surname, person.given) if part)
        name = re.sub(
            r"(?<!\S)(-?\d+(?:[.+]\d+)*)(?![^\s,])", r"\1.", name.replace(";", " ")
        ).lstrip("#")
        parts = [
            " ".join([f"{name:24}", str(person.rating or 0), *opponents]),
            " ".join(scores),
            " ".join(
                ["board", *(tables.get((r + 1, entrant.number), "0") for r in range(len(card)))]
            ),
            " ".join(["p12", *(_started(line) for line in card)]),
        ]
        lines.append("; ".join(parts + ["off 0"] * entrant.withdrawn))
    if remarks:
        remarks.insert(0, "# Written as nearly as this format allows (kind of round, its points):")
    return "\n".join([*lines, *remarks, ""]).encode()


def _started(line: Line) -> str:
    if line.kind not in (Kind.PLAYED, Kind.OPEN):
        return "0"
    return {True: "1", False: "2", None: "4"}[line.started]


def _score(line: Line, theirs: int | None) -> tuple[str, bool]:
    """The score, and whether it is the true one."""
    if line.kind is Kind.OPEN:
        return _UNDEFINED, True
    if line.kind is Kind.PLAYED:
        own, other = line.score or 0, theirs or 0
        if line.share == 0 and own >= other:
            return str(other - 1), False
        return str(own), line.score is not None
    least = {1.0: 1, 0.0: -1}.get(0.5 if line.share is None else line.share, 0)
    return str(line.spread or least), bool(line.spread) or line.share is None
