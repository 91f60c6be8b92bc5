"""Which game each line of a results file is about."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from referee.exchange.field_names import FieldNames
from referee.exchange.past.lines import bare
from referee.exchange.remarks import Note, remark
from referee.exchange.results import ResultLine
from referee.game.result import Result
from referee.refusal import Code, Refusal, at
from referee.tournament.tournament import Pairing, Tournament


class Entered(NamedTuple):
    """The `result` is by the game's own seats, whichever way round the line has them."""

    line: ResultLine
    game: Pairing
    result: Result


class _Games:
    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self._field = tournament, FieldNames(tournament)
        self._by_table = {(game.round, game.table): game for game in tournament.pairings}
        self._by_player = defaultdict(list)
        for game in tournament.pairings:
            for number in game.players:
                self._by_player[number].append(game)

    def _fits(self, game: Pairing, line: ResultLine) -> list[bool]:
        """Each way round that the line's names fit the game: False as seated, True swapped."""
        named = [
            self._field.fitting(bare(name)[0], bare(name)[1]) if name else game.players
            for name in line.names
        ]
        ways = ((False, game.players), (True, game.players[::-1]))
        return [swapped for swapped, (a, b) in ways if a in named[0] and b in named[1]]

    def _at_its_table(self, line: ResultLine, round_: int, table: int) -> Pairing:
        game = self._by_table.get((round_, table)) or self._tournament.table(round_, table)
        if not self._fits(game, line):
            first, second = map(self._tournament.name_of, game.players)
            text = " – ".join(filter(None, line.names))[:80]
            raise Refusal(
                Code.NOT_THAT_TABLE,
                round=round_,
                table=table,
                first=first,
                second=second,
                text=text,
            )
        return game

    def _by_names(self, line: ResultLine, taken: set[int]) -> Pairing:
        if line.round:
            self._tournament.check_paired(line.round)
        if not all(line.names):
            raise Refusal(Code.NAME_NEEDED)
        first, second = (
            self._field.fitting(*bare(name)) or [self._field.one(name)] for name in line.names
        )
        games = {g.game_id: g for n in first for g in self._by_player[n] if self._fits(g, line)}
        found = [game for game in games.values() if line.round in (None, game.round)]
        found = [game for game in found if line.table in (None, game.table)] or found
        if not found:
            names = dict(zip(("first", "second"), (name[:60] for name in line.names), strict=True))
            code = Code.NOT_IN_THAT_ROUND if line.round else Code.NEVER_PAIRED
            raise Refusal(code, **names, round=line.round)
        if len({frozenset(game.players) for game in found}) > 1:
            self._field.one(line.names[len(second) > 1])
        # Two who meet again are known by the game that has this result, or by the one still open.
        free = [game for game in found if game.game_id not in taken] or found
        same = [g for g in free if line.result and g.result in (line.result, line.result.swapped())]
        found = same[:1] or [game for game in free if not game.confirmed] or free
        if found[1:]:
            raise Refusal(Code.ROUND_NEEDED, rounds=", ".join(str(game.round) for game in found))
        if line.table not in (None, found[0].table):
            self._at_its_table(line, found[0].round, line.table or 0)
        return found[0]

    def check_bye(self, line: ResultLine) -> None:
        number = self._field.one(line.names[0])
        for game in self._by_player[number]:
            if game.round == line.round:
                name = self._tournament.name_of(number)
                raise Refusal(Code.ROUND_ALREADY_PAIRED, name=name, round=line.round)

    def entered(self, line: ResultLine, result: Result, taken: set[int]) -> Entered:
        if line.round and line.table:
            game = self._at_its_table(line, line.round, line.table)
        else:
            game = self._by_names(line, taken)
        result = result.swapped() if self._fits(game, line)[0] else result
        seat = result.winner
        if line.winner and not (
            seat and game.players[seat - 1] in self._field.fitting(line.winner)
        ):
            raise Refusal(Code.WINNER_NOT_PLAYING, text=line.winner[:60])
        return Entered(line, game, result)


def games_of(tournament: Tournament, lines: Sequence[ResultLine]) -> list[Entered]:
    """Each game once. A bye needs no result, so its line is only checked."""
    games, found = _Games(tournament), dict[int, Entered]()
    for line in lines:
        with at(line=line.line):
            if line.result is None:
                games.check_bye(line)
                continue
            new = games.entered(line, line.result, set(found) if not line.round else set())
            earlier = found.get(new.game.game_id)
            if earlier and earlier.result != new.result and any(line.names):
                raise Refusal(Code.REPEATED_RESULT, earlier=earlier.line.line)
            if earlier and any(line.names):
                remark(Note.GAME_REPEATED, line.line, earlier=earlier.line.line)
            found[new.game.game_id] = new
    if not found:
        raise Refusal(Code.FILE_EMPTY)
    return list(found.values())
