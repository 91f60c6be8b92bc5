"""The .tou results file. Each division is a tournament."""

import datetime
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from referee.exchange.files import check_player_count
from referee.exchange.foreign import Sheet, Side, assemble, numbered_lines
from referee.exchange.missed_rounds import with_missed_rounds
from referee.exchange.remarks import Note, collected, remark
from referee.exchange.roster import checked
from referee.exchange.roster_cells import is_bye
from referee.fields import tidy
from referee.game.result import Outcome
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS, Settings
from referee.tournament.tournament import ByeKind, Details, Entrant, Person, Tournament, split_name

_TITLE = re.compile(
    r"\*M ?(?:(?P<day>\d{1,2})[./-](?P<month>\d{1,2})[./-](?P<year>\d{4})|(?P<iso>\d{4}-\d\d-\d\d))"
    r"\.? ?(?P<name>.*)"
)
_NAME_WIDTH = 20
# Columns are fixed, so "+12" may touch the score before it.
_OPPONENT = r"(?: *(\+) *| +)([0-9]{1,4})(?= |$)"
# A score has three places after its thousands, and tsh fills them with spaces: "2 98".
_PADDED = r"[012](?: [0-9]{2}|  [0-9]| -[0-9]|-[0-9]{2})"
# "2 98" could also be a score and an opponent, so the strictest reading goes first.
_ROUNDS = [
    re.compile(rf" *({score}-?[0-9]{{1,4}}){_OPPONENT}")
    for score in (rf"{_PADDED}(?=[ +][ +0-9]{{2}}[0-9](?: |$))|", "", rf"{_PADDED}|")
]
_TABLE_MARK = re.compile(r" ?@ ?\w*$")
_BYES = {1.0: ByeKind.PAIRING, 0.5: ByeKind.REQUESTED, 0.0: ByeKind.ABSENCE}
_Lines = list[tuple[int, str]]


def read_tou(path: Path) -> list[Tournament]:
    details = Details(path.stem)
    divisions: list[tuple[str, _Lines]] = [("", [])]
    with at(file=path):
        for line, spaced in numbered_lines(path):
            text = tidy(spaced)
            with at(line=line):
                if "END OF FILE" in text.upper() and text.startswith("*"):
                    break
                if title := _TITLE.fullmatch(text):
                    details = Details(title["name"] or path.stem, date=_date(title))
                elif text.startswith("*"):
                    divisions.append((text[1:].strip(), []))
                elif text.strip("0 ") and not text.startswith("#"):
                    divisions[-1][1].append(
                        (line, spaced.strip() if spaced.isprintable() else text)
                    )
        divisions = [division for division in divisions if division[1]] or divisions[:1]
        # Each division's first line may be its best word.
        check_player_count(sum(len(lines) - 1 for _name, lines in divisions))
        found = [(name, _division(details, lines)) for name, lines in divisions]
        check_player_count(sum(len(each.entrants) for _name, each in found))
        found = [(name, each) for name, each in found if each.entrants]
        if not found:
            raise Refusal(Code.FILE_EMPTY)
        if len(found) == 1:
            return [found[0][1]]
        return [
            replace(each, details=replace(details, name=f"{details.name} – {name}"))
            for name, each in found
        ]


def _date(title: re.Match[str]) -> datetime.date:
    try:
        if title["iso"]:
            return datetime.date.fromisoformat(title["iso"])
        return datetime.date(int(title["year"]), int(title["month"]), int(title["day"]))
    except ValueError:
        raise Refusal(Code.BAD_HEADER, header="*M", text=title[0][:40]) from None


def _division(details: Details, lines: _Lines) -> Tournament:
    """AUPAIR has the division's best word on the first line, and other programs leave it out."""
    first = lines[0][1] if lines else ""
    figures = len(re.findall(r"(?<![\w@])[0-9]+(?!\w)", first))
    as_player = _split(first)
    if figures > 2 and as_player and as_player[1][1:]:
        return _tournament(details, lines)
    # Only the opponents' numbers can tell a short line of a player from that of a word.
    if as_player and any(map(str.isalpha, as_player[0])):
        try:
            with collected():
                _tournament(details, lines)
        except Refusal:
            with suppress(Refusal):
                return _tournament(details, lines[1:])
        return _tournament(details, lines)
    if figures > 3:
        return _tournament(details, lines)
    return _tournament(details, lines[1:]) if lines[1:] else Tournament(details, Settings(rounds=1))


def _split(text: str) -> tuple[str, list[re.Match[str]]] | None:
    """A line's name and its games."""
    first_figure = re.search(r" (?:[012]?-)?[0-9]+(?=[ +]|$)", text)
    ends = [first_figure.start() if first_figure else len(text)]
    # A name with a number in it, such as "Bye 2", ends with its column.
    if ends[0] < _NAME_WIDTH and text[_NAME_WIDTH - 1 :].startswith("  "):
        ends.append(_NAME_WIDTH)
    for pattern in _ROUNDS:
        for end in ends:
            position, games = end, list[re.Match[str]]()
            while len(games) < MOST_ROUNDS and (game := pattern.match(text, position)):
                games.append(game)
                position = game.end()
            if position == len(text):
                return _TABLE_MARK.sub("", tidy(text[:end])), games
    return None


def _score(text: str) -> tuple[int, int]:
    """The thousands, and the score itself."""
    if re.fullmatch(_PADDED, text):
        return int(text[0]), int(text[1:])
    # Some programs add a winner's score to 2000 even when it is below zero.
    thousands = 2 if 1950 <= int(text) < 2000 else max(int(text) // 1000, 0)
    return thousands, int(text) - 1000 * thousands


def _sheet(text: str, line: int, number: int) -> Sheet:
    name, games = _split(text) or ("", [])
    scores = [_score(game[1]) for game in games]
    if not any(map(str.isalpha, name)) or any(thousands > 2 for thousands, _points in scores):
        raise Refusal(Code.BAD_PLAYER_LINE, text=tidy(text)[:60])
    person = checked(Person(*split_name(name)))
    rounds: list[Side | tuple[ByeKind, int] | None] = []
    doubtful = []
    for game, (thousands, score) in zip(games, scores, strict=True):
        opponent, share = int(game[3]), thousands / 2
        if opponent in (number, 0):
            rounds.append((_BYES[share], 0))
            doubtful += [str(len(rounds))] * (game[1] == "1350")
        else:
            rounds.append(Side(opponent, score, True if game[2] else None, share=share))
    if doubtful:
        remark(Note.DRAW_WITH_ONESELF, line, name=person.name, rounds=", ".join(doubtful))
    if is_bye(person):
        remark(Note.BYE_AS_PLAYER, line, name=person.name)
    return Sheet(line, Entrant(number, person), rounds)


def _tournament(details: Details, lines: _Lines) -> Tournament:
    """The thousands say who won, even where the scores say otherwise."""
    sheets = []
    for number, (line, text) in enumerate(lines, 1):
        with at(line=line):
            sheets.append(_sheet(text, line, number))
    sheets = with_missed_rounds(sheets)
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
