"""A game as the replay of its events. Each event gives a new `Game`; none is ever changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from lexicon.alphabet import Word, spell
from referee.game.board import Board, Square, letters
from referee.game.events import (
    SEATS,
    Challenge,
    Event,
    Exchange,
    Flag,
    Leftover,
    Move,
    Overdraw,
    Play,
    Resign,
    opponent,
)
from referee.game.placement import Placement, place
from referee.game.result import Outcome, Result
from referee.game.rules import Ladders, RuleSet
from referee.refusal import Code, Irregular, Refusal

T = TypeVar("T")


class End(StrEnum):
    MOVES = "moves"
    TIME = "time"
    RESIGNATION = "resignation"


class Offence(StrEnum):
    BAD_WORD = "bad-word"
    BAD_CHALLENGE = "bad-challenge"
    OVERDRAW = "overdraw"


@dataclass(frozen=True)
class Penalty:
    index: int
    seat: int
    minutes: int
    offence: Offence


@dataclass(frozen=True)
class Turn:
    """A move as it counted. `index` is its place among the game's events."""

    index: int
    number: int
    move: Move
    points: int = 0
    placement: Placement | None = None
    breaches: tuple[Code, ...] = ()
    withdrawn: bool = False


@dataclass(frozen=True)
class Position:
    """All that an upheld challenge puts back."""

    board: Board = field(default_factory=Board)
    scores: tuple[int, ...] = (0, 0)
    moves_made: int = 0
    just_exchanged: tuple[bool, ...] = (False, False)
    capturable: frozenset[Square] = frozenset()
    on_sheet: bool = False


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[: seat - 1], value, *values[seat:])


@dataclass(frozen=True)
class Game:
    rules: RuleSet
    clocks: tuple[int, ...]
    events: tuple[Event, ...] = ()
    position: Position = field(default_factory=Position)
    turns: tuple[Turn, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    leftovers: tuple[Leftover | None, ...] = (None, None)
    open_words: tuple[Word, ...] = ()
    before_last_move: Position | None = None
    lost: Outcome | None = None

    @classmethod
    def replay(cls, rules: RuleSet, events: Iterable[Event] = ()) -> "Game":
        game = cls(rules, (rules.minutes * 60,) * len(SEATS))
        for event in events:
            game = game.after(event)
        return game

    @property
    def to_move(self) -> int:
        return SEATS[self.position.moves_made % len(SEATS)]

    @property
    def move_number(self) -> int:
        return min(self.position.moves_made // len(SEATS) + 1, self.rules.moves)

    @property
    def end(self) -> End | None:
        if self.lost:
            return End.TIME if self.lost.how == "time" else End.RESIGNATION
        return End.MOVES if self.position.moves_made == self.rules.moves * len(SEATS) else None

    @property
    def totals(self) -> tuple[int, ...]:
        if self.lost:
            return self.position.scores
        scores = zip(SEATS, self.position.scores, strict=True)
        return tuple(score - self.leftover_points(seat) for seat, score in scores)

    def leftover_points(self, seat: int) -> int:
        left = self.leftovers[seat - 1]
        if left is None:
            return 0
        return self.rules.leftover_value(left.tiles) if left.points is None else left.points

    @property
    def result(self) -> Result | None:
        first, second = self.totals
        return Result(first, second, self.lost or Outcome.PLAYED) if self.end else None

    @property
    def challenger(self) -> int | None:
        """Who may challenge the last recorded word, while it is open to that."""
        return opponent(self.turns[-1].move.seat) if self.open_words else None

    def is_open(self, word: Word) -> bool:
        # By spelling: INJEKCIJA names the word whether or not its N and J are split.
        return spell(word) in map(spell, self.open_words)

    def next_penalty(self, seat: int, offence: Offence) -> int:
        """The minutes that this offence would cost now (C4, C6)."""
        if offence is Offence.OVERDRAW:
            return self.rules.overdraw
        ladder = {Offence.BAD_WORD, Offence.BAD_CHALLENGE}
        if self.rules.ladders is Ladders.TWO:
            ladder = {offence}
        earlier = sum(p.seat == seat and p.offence in ladder for p in self.penalties)
        return self.rules.ladder_minutes(earlier)

    def after(self, event: Event) -> "Game":
        """The game after one more event, or a `Refusal`; `Irregular` if it could stand."""
        if self.lost:
            raise Refusal(Code.GAME_OVER)
        game = self._reading(event.seat, event.clock)
        if isinstance(event, Move):
            game = game._move(event)
        elif isinstance(event, Challenge):
            game = game._challenge(event)
        elif isinstance(event, Overdraw):
            game = game._penalise(event.seat, Offence.OVERDRAW, event.minutes)
        elif isinstance(event, Leftover):
            game = game._leftover(event)
        elif isinstance(event, Flag | Resign):
            if any(self.leftovers):
                raise Refusal(Code.GAME_OVER)
            game = game._lose(event.seat, "time" if isinstance(event, Flag) else "resigned")
        return replace(game, events=(*self.events, event))

    def _reading(self, seat: int, seconds: int | None) -> "Game":
        return self if seconds is None else replace(self, clocks=_put(self.clocks, seat, seconds))

    def _move(self, move: Move) -> "Game":
        if self.end:
            raise Refusal(Code.GAME_OVER)
        if move.seat != self.to_move:
            raise Refusal(Code.OUT_OF_TURN, seat=self.to_move)
        before = self.position
        turn = self._turn(move)
        if turn.breaches and not move.stands:
            raise Irregular(turn.breaches[0])
        laid = turn.placement
        position = Position(
            board=laid.board if laid else before.board,
            scores=_put(before.scores, move.seat, before.scores[move.seat - 1] + turn.points),
            moves_made=before.moves_made + 1,
            just_exchanged=_put(before.just_exchanged, move.seat, isinstance(move, Exchange)),
            capturable=laid.jokers_laid if laid else frozenset(),
            on_sheet=before.on_sheet or (isinstance(move, Play) and not laid),
        )
        own = (letters(move.tiles),) if isinstance(move, Play) else ()
        return replace(
            self,
            position=position,
            turns=(*self.turns, turn),
            open_words=own + (laid.changed_words if laid else ()),
            before_last_move=before,
        )

    def _turn(self, move: Move) -> Turn:
        turn = Turn(len(self.events), self.move_number, move)
        position = self.position
        if isinstance(move, Exchange):
            count = move.count or len(move.tiles)
            if count > self.rules.rack:
                raise Refusal(Code.TOO_MANY_TILES, count=count, rack=self.rules.rack)
            if position.just_exchanged[move.seat - 1]:
                return replace(turn, breaches=(Code.SECOND_EXCHANGE,))
        if not isinstance(move, Play):
            return turn
        if move.start is None:
            if move.points is None:
                raise Refusal(Code.POINTS_NEEDED)
            return replace(turn, points=move.points)
        if position.on_sheet:
            raise Refusal(Code.BOARD_LEFT)
        laid = place(
            self.rules, position.board, move.start, move.tiles, move.seat, position.capturable
        )
        points = laid.points if move.points is None else move.points
        return replace(turn, points=points, placement=laid, breaches=laid.breaches)

    def _challenge(self, challenge: Challenge) -> "Game":
        game = self._reading(opponent(challenge.seat), challenge.opponent_clock)
        if challenge.on_record:
            game = game._rule_on_last_word(challenge)
        offence = Offence.BAD_WORD if challenge.upheld else Offence.BAD_CHALLENGE
        return game._penalise(challenge.offender, offence, challenge.minutes)

    def _rule_on_last_word(self, challenge: Challenge) -> "Game":
        if challenge.seat != self.challenger or self.before_last_move is None:
            raise Refusal(Code.NO_WORD_TO_CHALLENGE)
        named = spell(challenge.word)
        # On the sheet nothing tells which earlier words a move changed.
        if named and self.turns[-1].placement and not self.is_open(challenge.word):
            raise Refusal(
                Code.WORD_NOT_OPEN, word=named, words=", ".join(map(spell, self.open_words))
            )
        if challenge.upheld:
            turns = (*self.turns[:-1], replace(self.turns[-1], withdrawn=True))
            return replace(self, position=self.before_last_move, turns=turns, open_words=())
        # J2: clearing one of a move's words by name leaves the other open.
        still_open = tuple(word for word in self.open_words if named and spell(word) != named)
        return replace(self, open_words=still_open)

    def _penalise(self, seat: int, offence: Offence, minutes: int | None) -> "Game":
        if minutes is None:
            minutes = self.next_penalty(seat, offence)
        left = self.clocks[seat - 1] - minutes * 60
        penalty = Penalty(len(self.events), seat, minutes, offence)
        game = replace(self, penalties=(*self.penalties, penalty))._reading(seat, left)
        return game._lose(seat, "time") if minutes and left <= 0 else game

    def _lose(self, seat: int, how: str) -> "Game":
        game = self._reading(seat, 0) if how == "time" else self
        return replace(game, lost=Outcome.lost_by(seat, how), open_words=())

    def _leftover(self, event: Leftover) -> "Game":
        if not self.end:
            raise Refusal(Code.EARLY_LEFTOVER)
        if self.leftovers[event.seat - 1] is not None:
            raise Refusal(Code.REPEATED_LEFTOVER)
        return replace(self, leftovers=_put(self.leftovers, event.seat, event), open_words=())
