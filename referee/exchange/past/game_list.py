"""A list of games, one a line, by the players' names."""

import re
from contextlib import suppress

from lexicon.alphabet import search_key
from referee.exchange.grid import Row, heading_key
from referee.exchange.past import dates, values
from referee.exchange.past.game_points import GamePoints
from referee.exchange.past.headings import two_names
from referee.exchange.past.lines import GameLine, Rest, bare
from referee.exchange.past.table import Holds, Table
from referee.exchange.past.vocabulary import part_of_a_name
from referee.exchange.remarks import Note, remark
from referee.fields import Field, whole_number
from referee.game.result import Outcome, Result, read_score
from referee.refusal import Code, Refusal, at
from referee.tournament.settings import MOST_ROUNDS
from referee.tournament.tournament import HIGHEST_TABLE, ByeKind

_SCORES = {Holds.FIRST_SCORE: Field.FIRST_SCORE, Holds.SECOND_SCORE: Field.SECOND_SCORE}
_SEATS = (Holds.FIRST, Holds.SECOND)
_OUTCOMES = set(map(heading_key, Outcome))
_GROUP = re.compile(r"\b(?:GROUP|DIVISION|SECTION|GRUPA|SKUPINA|JUNIORI|SENIORI|VETERANI)\b")
_STAGE = re.compile(r"FINAL|PLAY ?OFF|BARAZ|THIRD PLACE|ZA (?:3\.|TRECE) MJ?ESTO")
_BEFORE_A_BYE = re.compile(
    r" ?: ?| [–-] | (?:je(?: bio| bila)?|је(?: био| била)?|ha[sd] (?:the|a)|is|was) "
)
_TOTAL = re.compile(r"(?:GRAND)?(?:TOTAL|SUM|AVERAGE|UKUPNO|SVEGA|PROSJ?EK)S?")


def is_a_sum(row: Row) -> bool:
    first = next((cell for cell in row.filled if not values.is_figure(cell)), "")
    return bool(_TOTAL.fullmatch(heading_key(first)))


def group_in(title: str) -> str:
    """Our own titles end in the group's name, as in "Round 3 · Juniors"."""
    own = title.partition(" · ")[2]
    return own or (title if _GROUP.search(search_key(title)) and not values.round_in(title) else "")


def _bye_in(text: str) -> tuple[str, ByeKind] | None:
    """Of a name and a word for a bye, but not of a note that has such a word in it."""
    for parts in (_BEFORE_A_BYE.split(text, maxsplit=1), text.rsplit(" ", 1), text.split(" ", 1)):
        for name, other in (parts, parts[::-1]) if len(parts) == 2 else ():
            words, kind = bare(name)[0].split(), values.bye_kind(other)
            in_one_case = len({word[0].isupper() for word in words}) == 1
            if kind and in_one_case and len(words) < 5 and not values.bye_kind(name):
                return (name, kind) if values.is_name(name) and ":" not in name else None
    return None


class _Reader:
    """It remembers the round and the group that the last subheading or filled cell gave."""

    def __init__(self, table: Table) -> None:
        self._table, self._points = table, GamePoints(table)
        self._round: int | None = None
        self._stage = self._tournament = self._group = self._date = ""
        scores = [table.cell(row, holds) for row in table.body for holds in _SCORES]
        found = values.figures(scores)
        self._named = {table.cell(r, h) for r in table.body if len(r.filled) > 1 for h in _SEATS}
        self._in_points = bool(found) and max(map(abs, found)) <= values.MOST_POINTS
        results = {table.cell(row, Holds.RESULT).upper() for row in table.body}
        self._tipped = "2" in results and results <= {"1", "X", "2", ""}
        self._winner_first = not table.has(Holds.FIRST, Holds.BOTH) and table.has(Holds.WINNER)
        headings = set(map(heading_key, table.heading.cells))
        self._ordered = bool(
            re.search(r"FIRST|PRVI|START|POCINJE|WHITE|BI?J?ELI", "".join(headings))
        )
        numbered = [title for title in (*table.titles, table.sheet) if values.round_in(title)]
        for title in numbered[:1] or table.titles[-1:]:
            self._take_title(title)
        if not self._round and (own := values.round_in(table.sheet, alone=True)):
            self._round = own

    def _take_title(self, title: str) -> bool:
        if round_ := values.round_in(title) or values.round_in(title, alone=True):
            self._round, self._stage = round_, ""
        elif is_stage := bool(_STAGE.search(search_key(title))) and not self._table.has(
            Holds.ROUND
        ):
            self._round, self._stage = None, title
            return is_stage
        if round_ and dates.day_in(title):
            self._date = title
        self._group = (group := group_in(title)) or self._group
        return bool(round_ or group)

    def _name(self, row: Row, holds: Holds) -> str:
        """It may take two columns."""
        own = [index for index, each in enumerate(self._table.columns) if each is holds]
        surname_first = (
            own[1:] and part_of_a_name(self._table.heading.cell(own[0])) is Holds.SURNAME
        )
        return (", " if surname_first else " ").join(filter(None, map(row.cell, own)))

    def _names(self, row: Row) -> tuple[str, str]:
        cell, table = self._table.cell, self._table
        if table.has(Holds.BOTH) and not table.has(Holds.FIRST):
            first, second = two_names(cell(row, Holds.BOTH)) or (cell(row, Holds.BOTH), "")
        elif self._winner_first:
            first, second = (
                cell(row, Holds.WINNER),
                cell(row, Holds.LOSER) or cell(row, Holds.SECOND),
            )
        else:
            first, second = self._name(row, Holds.FIRST), self._name(row, Holds.SECOND)
        return "" if values.is_blank(first) else first, "" if values.is_blank(second) else second

    def _follow(self, row: Row) -> None:
        cell = self._table.cell
        self._tournament = cell(row, Holds.TOURNAMENT) or self._tournament
        self._group = cell(row, Holds.GROUP) or self._group
        if text := cell(row, Holds.ROUND):
            self._round, self._stage = values.round_in(text, alone=True), ""
            if not self._round and values.is_name(text) and not values.place(text):
                self._stage = text
            elif not self._round:
                number = str(values.place(text) or text)
                self._round = whole_number(number, Field.ROUND, 1, MOST_ROUNDS)

    def _scores(self, row: Row) -> tuple[int | None, int | None]:
        first, second = (
            read_score(self._table.cell(row, h), field) for h, field in _SCORES.items()
        )
        return first, second

    def _by_figures(self, row: Row) -> Result | None:
        text = self._table.cell(row, Holds.RESULT)
        own = [self._table.cell(row, holds) for holds in _SCORES]
        if not all(map(values.is_blank, own)) and (self._in_points or "+" in own):
            text = ":".join(own)
        elif (scores := self._scores(row)) != (None, None):
            return Result(*scores)
        if result := values.pair(text):
            return result
        if values.is_blank(text) or text in (":", "?"):
            return None
        share = {"1": 1.0, "2": 0.0}.get(text) if self._tipped else values.figure(text)
        share = values.share_of(text) if share is None else share
        if share in (0, 0.5, 1):
            return values.by_share(share)
        with suppress(Refusal):
            return Result(None, None, values.outcome_in(text, self._names(row), None))
        raise values.not_a_result(text)

    def _outcome_text(self, row: Row) -> str:
        """People add one of our outcomes without its heading, or under one of their own."""
        columns = self._table.columns
        others = (
            c for i, c in enumerate(row.cells) if columns[i : i + 1] in ((Holds.IGNORED,), ())
        )
        text = self._table.cell(row, Holds.OUTCOME)
        return text or next((cell for cell in others if heading_key(cell) in _OUTCOMES), "")

    def _result(self, row: Row, names: tuple[str, str]) -> Result | None:
        text, winner = self._outcome_text(row), self._table.cell(row, Holds.WINNER)
        if heading_key(text) in _OUTCOMES and not (
            self._in_points or self._table.has(Holds.RESULT)
        ):
            return Result(*self._scores(row), Outcome.read(text))
        result = self._by_figures(row)
        first, second = (result.first, result.second) if result else (None, None)
        if not values.is_blank(text):
            lead = 1 if self._winner_first else result.winner if result else None
            outcome = values.outcome_in(text, names, lead)
            return (
                result if result and outcome is Outcome.PLAYED else Result(first, second, outcome)
            )
        if values.is_blank(winner) or (result and self._winner_first and not result.winner):
            return result
        seat = 1 if self._winner_first else values.names_one_of(winner, names)
        seat = seat or {"1": 1, "2": 2}.get(winner)
        if not seat and values.share_of(winner) != 0.5:
            raise Refusal(Code.WINNER_NOT_PLAYING, text=winner[:60])
        if result and result.winner != seat:
            one, other = (first, second) if first is not None else map(result.points, (1, 2))
            raise Refusal(Code.SCORES_SAY_OTHERWISE, first=one, second=other)
        return result or values.by_share({1: 1, 2: 0}.get(seat or 0, 0.5))

    def _rest(self, row: Row, names: tuple[str, str]) -> tuple[str, Rest] | None:
        """The player, if the line gives them no opponent."""
        seats = [seat for seat, name in enumerate(names) if name and not values.bye_kind(name)]
        if len(seats) != 1:
            return None
        (seat,), said = (
            seats,
            [self._table.cell(row, each) for each in (Holds.OUTCOME, Holds.RESULT)],
        )
        kinds = [
            kind
            for text in (*said, names[1 - seat], *row.filled)
            if (kind := values.bye_kind(text))
        ]
        own, other = (values.figure(self._table.cell(row, holds)) for holds in _SCORES)
        if given := values.pair(said[1]):
            own, other = (
                given.score(s) if given.first is not None else given.points(s) for s in (1, 2)
            )
        own, other = (other, own) if seat else (own, other)
        if not kinds and (own or 0) > values.MOST_POINTS and other:
            raise Refusal(Code.NAME_NEEDED)
        kind, lead = next(iter(kinds), ByeKind.PAIRING), (own or 0) - (other or 0)
        if abs(lead) > values.MOST_POINTS and kind in (ByeKind.PAIRING, ByeKind.FORFEIT_LOSS):
            return names[seat], Rest(
                ByeKind.PAIRING if lead > 0 else ByeKind.FORFEIT_LOSS, int(lead)
            )
        in_points = self._in_points and own is not None and kind is ByeKind.PAIRING
        return names[seat], Rest(kind, points=own if in_points else None)

    def _alone(self, row: Row) -> GameLine | None:
        """A line of one cell: a subheading, a note, or "Slobodan: Ana Ilić"."""
        text = row.filled[0]
        # Slobodan is also a given name.
        if text not in self._named and (found := _bye_in(text.rstrip("."))):
            return self._line(row, (found[0], ""), None, Rest(found[1]))
        if (
            re.search(r"\d ?[:-] ?\d", text)
            and not dates.day_in(text)
            and not values.round_in(text)
        ):
            raise Refusal(Code.NOT_A_GAME, text=text[:60])
        if dates.is_only_a_day(text):
            self._date = text
        elif not self._take_title(text):
            remark(Note.LINE_LEFT_OUT, row.line, text=text[:60])
        return None

    def _line(
        self, row: Row, names: tuple[str, str], result: Result | None, rest: Rest | None = None
    ) -> GameLine:
        cell = self._table.cell
        text = cell(row, Holds.TABLE)
        numbered = not rest and not values.is_blank(text)
        return GameLine(
            row.line,
            names,
            result,
            self._round,
            whole_number(text, Field.TABLE, 1, HIGHEST_TABLE) if numbered else None,
            rest,
            (cell(row, Holds.FIRST_CLUB), cell(row, Holds.SECOND_CLUB)),
            self._ordered and not self._winner_first,
            cell(row, Holds.DATE) or self._date,
            self._stage,
            (self._tournament, self._group),
        )

    def _struck_out(self, row: Row, names: tuple[str, str]) -> bool:
        """Whether a dash stands for the opponent, who has no score."""
        dashed = (h for h, name in zip(_SEATS, names, strict=True) if not name)
        if not any(self._name(row, holds) for holds in dashed):
            return False
        result = self._by_figures(row)
        return not (result and result.first and result.second)

    def read(self, row: Row) -> GameLine | None:
        if row.cells == self._table.heading.cells:
            return None
        if len(set(row.filled)) == 1 and not values.is_figure(row.filled[0]):
            return self._alone(row)
        names = self._names(row)
        if is_a_sum(row) or all(name and values.bye_kind(name) for name in names):
            return None
        self._follow(row)
        # At a table, one name alone is a game that lacks a name, unless a dash stands for it.
        seated = self._table.cell(row, Holds.TABLE) and not any(map(values.bye_kind, row.filled))
        if (not seated or self._struck_out(row, names)) and (found := self._rest(row, names)):
            return self._line(row, (found[0], ""), None, found[1])
        result = self._result(row, names)
        result = result and self._points.decide(row, result, names)
        if result and result.outcome.how in ("played", "won"):
            for holds, cell in zip(self._table.columns, row.cells, strict=False):
                if holds is Holds.IGNORED and cell[:1].isalpha() and values.how_it_ended(cell):
                    remark(Note.NOTE_NOT_READ, row.line, text=cell[:60])
        return self._line(row, names, result) if result or any(names) else None


def read_games(table: Table) -> list[GameLine]:
    """A name may be missing where the line has its table."""
    reader, found = _Reader(table), []
    for row in table.body:
        with at(line=row.line):
            if line := reader.read(row):
                found.append(line)
    return found
