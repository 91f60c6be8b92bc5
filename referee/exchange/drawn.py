"""A round drawn by hand: two players a line, by number or by name, the starter first."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise, takewhile
from pathlib import Path

from lexicon.alphabet import search_key
from referee.exchange.field_names import FieldNames, words_of
from referee.exchange.grid import Row, heading_key, headings, read_sheets
from referee.fields import tidy
from referee.refusal import Code, Refusal, at
from referee.tournament.adjusting import Drawn, check_drawn
from referee.tournament.proposal import Proposal
from referee.tournament.tournament import Tournament

_FIRST, _SECOND, _TABLE = "first", "second", "table"
_HEADINGS = headings(
    {
        _FIRST: "first,first player,player 1,starter,starts,white,player,prvi,prvi igrač,igrač 1,"
        "počinje,beli,bijeli,igrač",
        _SECOND: "second,second player,player 2,opponent,black,drugi,drugi igrač,igrač 2,"
        "protivnik,crni",
        _TABLE: "table,board,bd,sto,stol,tabla,ploča,#,no,nr,rb,br",
    }
)
_BETWEEN = {"VS", "V", "PROTIV", "I", "AND"}
_NOBODY = re.compile(r"(?:BYE|FREE|FREE ROUND|SLOBOD(?:AN|NA|NO KOLO)|PAUZ(?:A|IRA)|STANKA|0)")
_TABLE_MARK = re.compile(r"(?i)^(?:(?:table|board|stol?|сто)\s*\d+\s*[.):]?|\d+\s*[.)])\s+(?=\S)")
_TITLE = re.compile(r"\b(?:ROUND|KOL[OA]|RUNDA|PAIRINGS?|PAROVI|DRAW|ZREB|ZDRIJEB)\b")
_MOST_WORDS = 24


class _Field(FieldNames):
    def line(self, cells: Sequence[str]) -> Drawn:
        """Where the cells do not part the players, each way to part the words is tried."""
        typed = " ".join(cells).strip()
        cells = [cell for cell in cells if words_of(cell) and search_key(cell) not in _BETWEEN]
        whole = " ".join(cells)
        parts = cells if len(cells) > 1 else re.split(r"\s[-–—]\s|[:/;,–—]", whole)
        parts = [part.strip() for part in parts if words_of(part)]
        named = [part for part in parts if not _NOBODY.fullmatch(" ".join(words_of(part)))]
        if len(parts) == 2 and named:
            with suppress(Refusal):
                # "Ilić, Ana" is one player.
                if len(found := tuple(map(self.one, named))) == len(set(found)):
                    return found
        if len(readings := self._readings(words_of(whole))) == 1:
            return readings.pop()
        if len(parts) == 1 and (len(words := whole.split()) == 2 and words[0].isdecimal()):
            named = words
        for part in named if len(named) == 2 or len(words_of(whole)) < 3 else ():
            self.one(part)
        raise Refusal(Code.NOT_A_PAIR, text=typed[:60])

    def _readings(self, words: list[str]) -> set[Drawn]:
        if not 0 < len(words) <= _MOST_WORDS:
            return set()
        if len(alone := self.bearers(words)) == 1:
            return {(alone[0],)}
        found = set[Drawn]()
        for cut in range(1, len(words)):
            for gap in (0, 1) if words[cut] in _BETWEEN else (0,):
                sides = [words[:cut], words[cut + gap :]]
                fits = [self.bearers(s) for s in sides if not _NOBODY.fullmatch(" ".join(s))]
                if fits and all(len(each) == 1 for each in fits):
                    line = tuple(each[0] for each in fits)
                    found |= set() if self._is_one_name(sides, line) else {line}
        return found

    def _is_one_name(self, sides: Sequence[list[str]], line: Drawn) -> bool:
        """One player's given name beside another's surname is a slip, and no pair."""
        given = [self.given[n].issuperset(side) for n, side in zip(line, sides, strict=False)]
        single = all(len(side) == 1 and not side[0].isdecimal() for side in sides)
        return len(line) == 2 and single and given[0] != given[1]

    def is_title(self, cells: Sequence[str]) -> bool:
        words = set(words_of(" ".join(cells)))
        return _speaks_of_a_round(cells) and all(map(words.isdisjoint, self.names.values()))


def read_line(text: str, tournament: Tournament) -> Drawn:
    return _Field(tournament).line([tidy(text)])


def read_draw(path: Path, proposal: Proposal) -> list[Drawn]:
    """Each line is held against the round that it is for."""
    field, drawn = _Field(proposal.made_from), list[Drawn]()
    with at(file=path):
        for number, cells in _lines(read_sheets(path)[0]):
            with at(line=number):
                try:
                    line = field.line(cells)
                except Refusal:
                    if drawn or not field.is_title(cells):
                        raise
                    continue
                check_drawn(proposal, drawn, line)
                drawn.append(line)
        if not drawn:
            raise Refusal(Code.FILE_EMPTY)
    return drawn


def _speaks_of_a_round(cells: Sequence[str]) -> bool:
    return bool(_TITLE.search(search_key(" ".join(cells))))


def _lines(rows: list[Row]) -> list[tuple[int, list[str]]]:
    """The players' cells of each row, without headings or the tables' numbers."""
    for index, row in enumerate(rows[:30]):
        cells = row.cells if len(row.filled) > 1 else row.filled[0].split()
        meanings = [_HEADINGS.get(heading_key(cell)) for cell in cells]
        if _FIRST in meanings and _SECOND in meanings:
            body = [each for each in rows[index + 1 :] if each.cells != row.cells]
            if len(row.filled) == 1:
                return _unheaded(body)
            first, second = meanings.index(_FIRST), meanings.index(_SECOND)
            found = [(each.line, [each.cell(first), each.cell(second)]) for each in body]
            return [(line, both) for line, both in found if any(both)]
    return _unheaded(rows)


def _unheaded(rows: list[Row]) -> list[tuple[int, list[str]]]:
    lines = [(row.line, row.filled) for row in rows]
    if all(len(cells) == 1 and not re.search(r"[^\d\s.]", cells[0]) for _line, cells in lines):
        lines = [(line, cells[0].split()) for line, cells in lines]
    pairs = [cells for _line, cells in lines if not _speaks_of_a_round(cells)]
    # Rows of three, from the first on, that count up are numbered tables.
    numbers = [cells[0].rstrip(".)") for cells in takewhile(lambda cells: len(cells) > 2, pairs)]
    if len(numbers) > 1 and _count_up(numbers):
        return [(line, _without_table(cells, int(numbers[-1]))) for line, cells in lines]
    return [(line, [_TABLE_MARK.sub("", cells[0]), *cells[1:]]) for line, cells in lines]


def _count_up(numbers: list[str]) -> bool:
    if not all(re.fullmatch(r"[0-9]{1,4}", each) for each in numbers):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(numbers))


def _without_table(cells: list[str], last: int) -> list[str]:
    """A short row is a bye, which may have the next table's number too."""
    numbered = len(cells) > 2 or (len(cells) == 2 and cells[0].rstrip(".)") == str(last + 1))
    return cells[1:] if numbered else cells
