"""Reading GCG, the game record of programs for the classic board."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from referee.exchange.files import without_colours
from referee.exchange.gcg_tiles import STAND_IN, read_rack, read_tiles, tile_set, written
from referee.exchange.gcg_writer import write_gcg
from referee.exchange.remarks import Note, remark
from referee.fields import tidy
from referee.game.board import Start, Tile
from referee.game.events import Adjust, Challenge, Event, Exchange, Leftover, Move, Pass, Play
from referee.game.game import Game
from referee.game.notation import MOST_POINTS, read_start
from referee.game.record import NAMES, Difference, Record
from referee.game.rules import Leftovers, RuleSet
from referee.refusal import Code, Irregular, Refusal, at

__all__ = ["read_gcg", "write_gcg"]

_EVENT = re.compile(r">([^:]*): ?(.*?) ?(?<!\S)\+?([+-]?[0-9]{1,4}) (-?[0-9]{1,5})(?: \D*)?")
_PLAYER = re.compile(r"#player ?([1-4]) (\S+) ?(.*)")


class _Line(NamedTuple):
    """`total` is the running one. A `made_up` rack only stands in for one that is not known."""

    number: int
    seat: int
    words: list[str]
    score: int
    total: int | None = None
    made_up: bool = False


def read_gcg(text: str) -> Record:
    """A recorded score that differs from the computed one is reported, not refused."""
    labels, headers, lines = _parsed(without_colours(text))
    letters = {tile.letter for line in lines for word in line.words for tile in read_tiles(word)}
    rules = replace(
        tile_set(headers, letters),
        players=max(2, *(NAMES.index(label) + 1 for label in labels if label in NAMES)),
        starter=lines[0].seat if lines else 1,
    )
    read = _replayed(rules, lines)
    if unwritten := _unwritten_racks(read.game, lines, headers, labels):
        read = _replayed(rules, lines := lines + unwritten)
    announced = _replayed(rules, lines, announced=True).game if read.differences else None
    totals = (announced or read.game).totals
    for seat, line in {line.seat: line for line in lines}.items():
        if line.total not in (None, totals[seat - 1]):
            remark(Note.TOTAL_DIFFERS, line.number, recorded=line.total, computed=totals[seat - 1])
    return Record(read.game, labels, None, tuple(read.numbers), tuple(read.differences), announced)


def _parsed(text: str) -> tuple[dict[str, str], dict[str, str], list[_Line]]:
    """The record's labels, its other headers, and its events."""
    nicks: dict[int, str] = {}
    labels, headers, lines, in_note = {}, {}, list[_Line](), False
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        in_note = line.startswith("#note") or (in_note and not line.startswith("#"))
        if player := _PLAYER.fullmatch(line):
            nicks[int(player[1])] = player[2]
            labels[NAMES[int(player[1]) - 1]] = player[3] or player[2]
        elif line.startswith("#title "):
            labels["Note"] = line.partition(" ")[2]
        elif line == STAND_IN and lines:
            lines[-1] = lines[-1]._replace(made_up=True)
        elif line.startswith("#"):
            name, _, headers[name] = line.partition(" ")
        elif line.startswith(">") and (not in_note or re.match(r">\S+:", line)):
            in_note = False
            with at(line=number):
                event = _EVENT.fullmatch(line)
                if not event:
                    raise Refusal(Code.BAD_GCG_LINE, text=line[:60])
                nick = event[1].strip().replace(" ", "_")
                if nick not in nicks.values():
                    free = [seat for seat in range(1, len(NAMES) + 1) if seat not in nicks]
                    if not free or (len(nicks) > 1 and NAMES[1] in labels):
                        raise Refusal(Code.UNKNOWN_NICK, name=nick[:40])
                    nicks[free[0]] = nick
                seats = sorted(seat for seat in nicks if nicks[seat] == nick)
                found = _Line(number, seats[0], event[2].split(), int(event[3]), int(event[4]))
                if seats[1:]:
                    remark(Note.SAME_NICKNAME, name=nick[:40])
                    found = found._replace(seat=_whose(found, seats, lines))
                lines.append(found)
    if not nicks:
        raise Refusal(Code.FILE_EMPTY)
    return {NAMES[seat - 1]: nick for seat, nick in nicks.items()} | labels, headers, lines


def _is_turn(line: _Line) -> bool:
    last = line.words[-1].lower() if line.words else ""
    return last not in ("--", "(challenge)", "(time)") and not _is_rack_line(line)


def _whose(line: _Line, seats: list[int], earlier: list[_Line]) -> int:
    """Among players of one nickname: the running total tells, or else the order of turns."""
    mover = next((each.seat for each in reversed(earlier) if _is_turn(each)), seats[-1])
    in_turn = sorted(seats, key=lambda seat: seat <= mover)
    if not _is_turn(line):
        closed = {each.seat for each in earlier if _is_rack_line(each) and _is_rack_line(line)}
        in_turn.sort(key=lambda seat: (seat in closed, seat != mover))
    totals = {each.seat: each.total or 0 for each in earlier}
    fitting = (seat for seat in in_turn if totals.get(seat, 0) + line.score == line.total)
    return next(fitting, in_turn[0])


def _replayed(rules: RuleSet, lines: list[_Line], *, announced: bool = False) -> "_Reader":
    rules = replace(rules, leftovers=_leftover_custom(rules, lines))
    # Where the players went on past our end of the game, the record says when it ends.
    for lenient in (rules, replace(rules, scoreless=0)):
        try:
            return _Reader(Game.replay(lenient), announced).read(lines)
        except Refusal as refusal:
            if refusal.code is not Code.GAME_OVER:
                raise
    return _Reader(Game.replay(replace(rules, scoreless=0, jokers=99)), announced).read(lines)


def _unwritten_racks(
    game: Game, lines: list[_Line], headers: dict[str, str], labels: dict[str, str]
) -> list[_Line]:
    """When passes end a game, every rack counts, but Quackle writes a line for only one."""
    ends = [line for line in lines if _is_rack_line(line)]
    stalled = not game.finisher and game.position.scoreless >= game.rules.players
    if len(ends) != 1 or ends[0].score > 0 or not stalled:
        return []
    found = []
    for seat, turn in {turn.move.seat: turn for turn in game.turns}.items():
        if game.leftovers[seat - 1]:
            continue
        kept = turn.move.rack if isinstance(turn.move, Pass) or turn.withdrawn else None
        if rack := kept or read_rack(headers.get(f"#rack{seat}", "")):
            words = [written(rack), f"({written(rack)})"]
            found.append(_Line(ends[0].number, seat, words, -game.rules.leftover_value(rack)))
        else:
            remark(Note.LAST_RACK_UNKNOWN, ends[0].number, name=labels.get(NAMES[seat - 1], seat))
    return found


def _is_rack_line(line: _Line) -> bool:
    last = line.words[-1].lower() if line.words else ""
    is_play = len(line.words) > 1 and any(map(str.isdigit, line.words[-2]))
    return last.startswith("(") and last not in ("(challenge)", "(time)") and not is_play


def _leftover_custom(rules: RuleSet, lines: list[_Line]) -> Leftovers:
    ends = [line for line in lines if _is_rack_line(line)]
    gains = [line for line in ends if line.score > 0]
    if gains and len(gains) < len(ends):
        return Leftovers.TRANSFER
    if not gains and len({line.seat for line in ends if line.score}) == 1:
        return Leftovers.OWN
    for line in gains:
        if line.score == sum(rules.values.get(tile, 0) for tile in read_rack(line.words[-1])):
            return Leftovers.GAIN
    return Leftovers.DOUBLE


@dataclass
class _Reader:
    """With `announced`, the recorded scores count in place of the computed ones (S5)."""

    game: Game
    announced: bool
    numbers: list[int] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)

    def read(self, lines: list[_Line]) -> "_Reader":
        # Where each loser's tiles have their own line, the finisher's line only repeats them.
        transfer = self.game.rules.leftovers is Leftovers.TRANSFER
        for line in lines:
            with at(line=line.number):
                went_out = _is_rack_line(line) and line.score > 0
                if went_out and not (self.game.finisher or self.game.leftovers[line.seat - 1]):
                    self._add(line, Leftover(line.seat))
                if not (transfer and went_out):
                    self._take(line)
        return self

    def _add(self, line: _Line, event: Event) -> None:
        try:
            self.game = self.game.after(event)
        except Irregular:
            self.game = self.game.after(replace(event, stands=True))
        self.numbers.append(line.number)

    def _take(self, line: _Line) -> None:
        event = self._event(line)
        # A lost challenge of the last word is written as a pass.
        if isinstance(event, Pass) and self.game.finisher:
            return
        while isinstance(event, Move) and not self.game.end and self.game.to_move != line.seat:
            # Some programs leave out a turn lost by a challenge.
            self._add(line, Pass(self.game.to_move))
        before = self.game
        self._add(line, event)
        if (computed := self._gain(line, before)) == line.score:
            return
        self.differences.append(Difference(line.number, line.score, computed))
        if not self.announced:
            return
        if isinstance(event, Play | Leftover):
            points = line.score if isinstance(event, Play) else self._rack_value(line)
            self.game = before
            self._add(line, replace(event, points=min(max(points, 0), MOST_POINTS)))
        if rest := line.score - self._gain(line, before):
            # No other event gives or takes points that the board does not explain.
            self._add(line, Adjust(line.seat, rest, "challenge" if rest > 0 else "time"))

    def _gain(self, line: _Line, before: Game) -> int:
        return self.game.totals[line.seat - 1] - before.totals[line.seat - 1]

    def _rack_value(self, line: _Line) -> int:
        doubled = line.score > 0 and self.game.rules.leftovers is Leftovers.DOUBLE
        return abs(line.score) // (2 if doubled else 1)

    def _event(self, line: _Line) -> Event:
        seat, words, game = line.seat, line.words, self.game
        if not words:
            raise Refusal(Code.BAD_GCG_LINE, text=f"{line.score:+}")
        last = words[-1]
        if last.lower() in ("(challenge)", "(time)"):
            return Adjust(seat, line.score, last.lower().strip("()"))
        if _is_rack_line(line):
            gained = line.score > 0 or game.finisher == seat
            holder = game.next_seat(seat) if gained else seat
            if line.made_up:
                return Leftover(holder, points=min(self._rack_value(line), MOST_POINTS))
            return Leftover(holder, read_rack(last))
        if last == "--":
            return Challenge(game.next_seat(seat), upheld=True)
        if last.startswith("-"):
            rack = None if line.made_up else read_rack("".join(words[:-1])) or None
            if last[1:].isdecimal():
                return Exchange(seat, int(last[1:4]) or None, rack=rack)
            if last == "-":
                return Pass(seat, rack=rack)
            return Exchange(seat, tiles=read_rack(last[1:]), rack=rack)
        if len(words) not in (2, 3):
            raise Refusal(Code.BAD_GCG_LINE, text=" ".join(words)[:60])
        start = read_start(words[-2])
        return Play(
            seat, *self._word(start, read_tiles(last)), rack=read_rack("".join(words[:-2])) or None
        )

    def _word(self, start: Start, tiles: list[Tile]) -> tuple[Start, tuple[Tile, ...]]:
        """A dot is a tile already there."""
        board, found = self.game.position.board, []
        if not tiles:
            raise Refusal(Code.NO_NEW_TILE)
        for square, tile in zip(start.squares(len(tiles)), tiles, strict=True):
            lying = board.cells.get(square)
            if tile.letter == "." and not lying:
                raise Refusal(Code.NOTHING_TO_PLAY_THROUGH, square=square.name)
            found.append(
                Tile(lying.letter) if lying and tile.letter in (".", lying.letter) else tile
            )
        return board.filled_in(start, tuple(found), between=False)
