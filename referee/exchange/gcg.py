"""GCG, the game record of programs for the classic board."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lexicon.alphabet import Word
from referee.fields import tidy
from referee.game import classic
from referee.game.board import Role, Start, Tile
from referee.game.events import Adjust, Challenge, Event, Exchange, Leftover, Move, Pass, Play
from referee.game.game import Game
from referee.game.notation import read_start
from referee.game.record import NAMES, Difference, Record
from referee.game.rules import Leftovers, RuleSet, Words
from referee.refusal import Code, Irregular, Refusal, at

_EVENT = re.compile(r">([^:]*): ?(.*?) ?(?<!\S)\+?([+-]?[0-9]{1,4}) (-?[0-9]{1,5})(?: \D*)?")
_PLAYER = re.compile(r"#player ?([1-4]) (\S+) ?(.*)")
# Programs write a digraph as |LJ|, as [LJ] or as one character.
_TILE = re.compile(r"\|(\w\w)\||\[(\w\w)\]|([^()])")
_DIGRAPHS = {"Ǆ": "DŽ", "Ǉ": "LJ", "Ǌ": "NJ"}
_CROATIAN = re.compile(
    r"(?im)^>[^:\n]*:.*([čćđšžǆǉǌ]|[|\[](lj|nj)[|\]])|^#tile-distribution croatian"
)


class _Line(NamedTuple):
    number: int
    seat: int
    words: list[str]
    score: int


def _tiles(text: str) -> list[Tile]:
    """A small letter is a blank."""
    found = [match[match.lastindex or 0] for match in _TILE.finditer(text)]
    return [
        Tile(_DIGRAPHS.get(x.upper(), x.upper()), Role.JOKER if x.islower() else Role.LETTER)
        for x in found
    ]


def _rack(text: str) -> Word:
    return tuple(tile.letter for tile in _tiles(text) if tile.letter not in "_.")


def read_gcg(text: str) -> Record:
    """A recorded score that differs from the computed one is reported, not refused."""
    nicks: dict[str, int] = {}
    labels, lines, in_note = {}, [], False
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        in_note = line.startswith("#note") or (in_note and not line.startswith("#"))
        if player := _PLAYER.fullmatch(line):
            nicks[player[2]] = int(player[1])
            labels[NAMES[int(player[1]) - 1]] = player[3] or player[2]
        elif line.startswith("#title "):
            labels["Note"] = line.partition(" ")[2]
        elif line.startswith(">") and (not in_note or re.match(r">\S+:", line)):
            in_note = False
            with at(line=number):
                event = _EVENT.fullmatch(line)
                if not event:
                    raise Refusal(Code.BAD_GCG_LINE, text=line[:60])
                nick = event[1].strip().replace(" ", "_")
                free = [seat for seat in range(1, len(NAMES) + 1) if seat not in nicks.values()]
                if nick not in nicks and (not free or (len(nicks) > 1 and NAMES[1] in labels)):
                    raise Refusal(Code.UNKNOWN_NICK, name=nick[:40])
                seat = nicks[nick] = nicks.get(nick) or free[0]
                lines.append(_Line(number, seat, event[2].split(), int(event[3])))
    if not nicks:
        raise Refusal(Code.FILE_EMPTY)
    labels = {NAMES[seat - 1]: nick for nick, seat in nicks.items()} | labels
    rules = replace(
        classic.CROATIAN if _CROATIAN.search(text) else classic.ENGLISH,
        players=max(2, *nicks.values()),
        starter=lines[0].seat if lines else 1,
    )
    rules = replace(rules, leftovers=_leftover_custom(rules, lines))
    # Where the players went on past our end of the game, the record says when it ends.
    for lenient in (rules, replace(rules, scoreless=0)):
        try:
            return _Reader(Game.replay(lenient)).read(lines, labels)
        except Refusal as refusal:
            if refusal.code is not Code.GAME_OVER:
                raise
    return _Reader(Game.replay(replace(rules, scoreless=0, jokers=99))).read(lines, labels)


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
        if line.score == sum(rules.values.get(tile, 0) for tile in _rack(line.words[-1])):
            return Leftovers.GAIN
    return Leftovers.DOUBLE


@dataclass
class _Reader:
    game: Game
    numbers: list[int] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)

    def read(self, lines: list[_Line], labels: dict[str, str]) -> Record:
        # Where each loser's tiles have their own line, the finisher's line only repeats them.
        transfer = self.game.rules.leftovers is Leftovers.TRANSFER
        for line in lines:
            with at(line=line.number):
                went_out = _is_rack_line(line) and line.score > 0
                if went_out and not (self.game.finisher or self.game.leftovers[line.seat - 1]):
                    self._add(line, Leftover(line.seat))
                if not (transfer and went_out):
                    self._take(line)
        return Record(self.game, labels, None, tuple(self.numbers), tuple(self.differences))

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
        before = self.game.totals[line.seat - 1]
        self._add(line, event)
        if (computed := self.game.totals[line.seat - 1] - before) != line.score:
            self.differences.append(Difference(line.number, line.score, computed))

    def _event(self, line: _Line) -> Event:
        seat, words, game = line.seat, line.words, self.game
        if not words:
            raise Refusal(Code.BAD_GCG_LINE, text=f"{line.score:+}")
        last = words[-1]
        if last.lower() in ("(challenge)", "(time)"):
            return Adjust(seat, line.score, last.lower().strip("()"))
        if _is_rack_line(line):
            gained = line.score > 0 or game.finisher == seat
            return Leftover(game.next_seat(seat) if gained else seat, _rack(last))
        if last == "--":
            return Challenge(game.next_seat(seat), upheld=True)
        if last.startswith("-"):
            rack = _rack("".join(words[:-1])) or None
            if last[1:].isdecimal():
                return Exchange(seat, int(last[1:4]) or None, rack=rack)
            if last == "-":
                return Pass(seat, rack=rack)
            return Exchange(seat, tiles=_rack(last[1:]), rack=rack)
        if len(words) not in (2, 3):
            raise Refusal(Code.BAD_GCG_LINE, text=" ".join(words)[:60])
        start = read_start(words[-2])
        return Play(seat, *self._word(start, _tiles(last)), rack=_rack("".join(words[:-2])) or None)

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


def _written(letters: Word) -> str:
    return "".join(f"[{letter}]" if len(letter) > 1 else letter for letter in letters)


def write_gcg(record: Record) -> str:
    game = record.game
    if game.rules.words is not Words.OPEN or game.position.on_sheet:
        raise Refusal(Code.NOT_FOR_GCG)
    names = [tidy(record.name_of(seat)) or f"Player {seat}" for seat in game.seats]
    nicks = [re.sub(r"\W", "", name.split()[0]) for name in names]
    if len(set(filter(None, nicks))) < len(nicks):
        nicks = [f"{nick}{seat}" for nick, seat in zip(nicks, game.seats, strict=True)]
    lines = ["#character-encoding UTF-8"]
    lines += ["#tile-distribution croatian"] * ("LJ" in game.rules.values)
    lines += [f"#player{seat} {nicks[seat - 1]} {names[seat - 1]}" for seat in game.seats]
    lines += [f"#title {tidy(record.labels['Note'])}"] if record.labels.get("Note") else []
    state = Game.replay(game.rules)
    for event in game.events:
        before, state = state, state.after(event)
        for seat, text in _event_texts(event, before, state):
            total = state.totals[seat - 1]
            lines.append(f">{nicks[seat - 1]}: {text} {total - before.totals[seat - 1]:+} {total}")
    return "\n".join(lines) + "\n"


def _event_texts(event: Event, before: Game, after: Game) -> list[tuple[int, str]]:
    seat, rack = event.seat, _written(event.rack or ())
    match event:
        case Play(start=Start() as start) if laid := after.turns[-1].placement:
            word = tuple(
                "."
                if square in before.position.board.cells
                else tile.letter.lower()
                if tile.role is Role.JOKER
                else tile.letter
                for square, tile in zip(laid.squares, event.tiles, strict=True)
            )
            return [(seat, f"{rack or _written(laid.from_rack)} {start.name} {_written(word)}")]
        case Pass():
            return [(seat, f"{rack} -")]
        case Exchange():
            tiles = _written(event.tiles)
            return [(seat, f"{rack or tiles} -{tiles or event.count or 0}")]
        case Challenge(upheld=True, on_record=True) if laid := before.turns[-1].placement:
            move = before.turns[-1].move
            return [(move.seat, f"{_written(move.rack or laid.from_rack)} --")]
        case Adjust():
            return [(seat, f"{rack} ({event.reason})")]
        case Leftover() if event.tiles:
            tiles = _written(event.tiles)
            changed = zip(after.seats, before.totals, after.totals, strict=True)
            return [
                (each, f"{tiles if each == seat else ''} ({tiles})")
                for each, old, new in changed
                if old != new
            ]
    return []
