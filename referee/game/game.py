"""A game as the replay of its events. Each event gives a new `Game`; none is ever changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

from lexicon.alphabet import Word, spell
from referee.game.board import Board, Square, letters
from referee.game.events import (
    Adjust,
    Challenge,
    Event,
    Exchange,
    Flag,
    Leftover,
    Move,
    Overdraw,
    Play,
    Resign,
)
from referee.game.placement import Placement, place
from referee.game.result import Outcome, Result
from referee.game.rules import Ladders, Leftovers, RuleSet, SecondExchange, Withdrawn
from referee.game.tile_set import fitted
from referee.refusal import Code, Irregular, Refusal

T = TypeVar("T")
# How many times their value leftovers cost their holder, and earn the player who went out.
_LEFTOVERS = {
    Leftovers.OWN: (1, 0),
    Leftovers.TRANSFER: (1, 1),
    Leftovers.GAIN: (0, 1),
    Leftovers.DOUBLE: (0, 2),
}


class End(StrEnum):
    MOVES = "moves"
    TIME = "time"
    RESIGNATION = "resignation"


class Offence(StrEnum):
    BAD_WORD = "bad-word"
    BAD_CHALLENGE = "bad-challenge"
    OVERDRAW = "overdraw"


class Loss(NamedTuple):
    """On "time", or "resigned". It ends the game for everyone."""

    seat: int
    how: str

    @property
    def outcome(self) -> Outcome:
        return Outcome.lost_by(*self)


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
    scores: tuple[int, ...] = ()
    moves_made: int = 0
    just_exchanged: tuple[bool, ...] = ()
    capturable: frozenset[Square] = frozenset()
    on_sheet: bool = False
    bag: int = 0
    held: tuple[int, ...] = ()
    scoreless: int = 0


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
    leftovers: tuple[Leftover | None, ...] = ()
    open_words: tuple[Word, ...] = ()
    before_last_move: Position | None = None
    lost: Loss | None = None
    adjustments: tuple[Adjust, ...] = ()

    @classmethod
    def replay(cls, rules: RuleSet, events: Iterable[Event] = ()) -> "Game":
        each = rules.players
        position = Position(
            scores=(0,) * each,
            just_exchanged=(False,) * each,
            bag=max(sum(rules.counts.values()) + rules.jokers - each * rules.rack, 0),
            held=(rules.rack,) * each,
        )
        game = cls(rules, (rules.minutes * 60,) * each, position=position, leftovers=(None,) * each)
        for event in events:
            game = game.after(event)
        return game

    @property
    def seats(self) -> range:
        return range(1, self.rules.players + 1)

    def next_seat(self, seat: int, by: int = 1) -> int:
        return (seat - 1 + by) % self.rules.players + 1

    @property
    def to_move(self) -> int:
        return self.next_seat(self.rules.starter, self.position.moves_made)

    @property
    def move_number(self) -> int:
        number = self.position.moves_made // self.rules.players + 1
        return min(number, self.rules.moves or number)

    @property
    def finisher(self) -> int | None:
        """Who has gone out, in a game that ends that way."""
        if self.rules.moves:
            return None
        if 0 in self.position.held:
            return self.position.held.index(0) + 1
        # The count of the bag can be wrong, as with another set; empty leftovers still tell.
        out = [
            left.seat for left in self.leftovers if left and not left.tiles and left.points is None
        ]
        return (
            out[0]
            if len(out) == 1 and any(left and left.tiles for left in self.leftovers)
            else None
        )

    @property
    def end(self) -> End | None:
        if self.lost:
            return End.TIME if self.lost.how == "time" else End.RESIGNATION
        rules, position = self.rules, self.position
        played_out = 0 < rules.moves * rules.players == position.moves_made
        stalled = 0 < rules.scoreless <= position.scoreless
        return End.MOVES if played_out or stalled or self.finisher or any(self.leftovers) else None

    @property
    def totals(self) -> tuple[int, ...]:
        totals = list(self.position.scores)
        for adjustment in self.adjustments:
            totals[adjustment.seat - 1] += adjustment.points
        for seat in () if self.lost else self.seats:
            value = self.leftover_points(seat)
            lost, gained = _LEFTOVERS[self.rules.leftovers if self.finisher else Leftovers.OWN]
            totals[seat - 1] -= lost * value
            totals[(self.finisher or seat) - 1] += gained * value
        return tuple(totals)

    @property
    def winner(self) -> int | None:
        """None for a draw or a game in play."""
        rest = {
            s: t
            for s, t in zip(self.seats, self.totals, strict=True)
            if not self.lost or s != self.lost.seat
        }
        leaders = [seat for seat, total in rest.items() if total == max(rest.values())]
        return leaders[0] if self.end and len(leaders) == 1 else None

    def leftover_points(self, seat: int) -> int:
        left = self.leftovers[seat - 1]
        if left is None:
            return 0
        return self.rules.leftover_value(left.tiles) if left.points is None else left.points

    @property
    def result(self) -> Result | None:
        """Only a game of two has one."""
        if not self.end or self.rules.players > 2:
            return None
        first, second = self.totals
        return Result(first, second, self.lost.outcome if self.lost else Outcome.PLAYED)

    @property
    def challenger(self) -> int | None:
        """The next player after the last word, while it is open to challenge."""
        return self.next_seat(self.turns[-1].move.seat) if self.open_words else None

    def may_challenge(self, seat: int) -> bool:
        return bool(self.open_words) and seat != self.turns[-1].move.seat

    def challenged_by(self, seat: int) -> int:
        """Whose word this player would be challenging."""
        return self.turns[-1].move.seat if self.may_challenge(seat) else self.next_seat(seat, -1)

    def is_open(self, word: Word) -> bool:
        # By spelling: INJEKCIJA names the word whether or not its N and J are split.
        return spell(word) in map(spell, self.open_words)

    def next_penalty(self, seat: int, offence: Offence) -> int:
        """The minutes that this offence would cost now (C4, C6)."""
        if not self.rules.minutes:
            return 0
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
        if event.seat not in self.seats:
            raise Refusal(Code.BAD_SEAT, text=str(event.seat))
        event = fitted(self.rules, event)
        game = self._reading(event.seat, event.clock)
        if isinstance(event, Move):
            game = game._move(event)
        elif isinstance(event, Challenge):
            game = game._challenge(event)
        elif isinstance(event, Overdraw):
            game = game._penalise(event.seat, Offence.OVERDRAW, event.minutes)
        elif isinstance(event, Adjust):
            game = replace(game, adjustments=(*game.adjustments, event))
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
        left = before.held[move.seat - 1] - (
            len(laid.from_rack) - laid.jokers_captured if laid else 0
        )
        drawn = min(before.bag, self.rules.rack - left)
        position = Position(
            board=laid.board if laid else before.board,
            scores=_put(before.scores, move.seat, before.scores[move.seat - 1] + turn.points),
            moves_made=before.moves_made + 1,
            just_exchanged=_put(before.just_exchanged, move.seat, isinstance(move, Exchange)),
            capturable=laid.jokers_laid if laid else frozenset(),
            on_sheet=before.on_sheet or (isinstance(move, Play) and not laid),
            bag=before.bag - drawn,
            held=_put(before.held, move.seat, max(left + drawn, 0)),
            scoreless=0 if turn.points else before.scoreless + 1,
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
            forbidden = self.rules.second_exchange is SecondExchange.FORBIDDEN
            if forbidden and position.just_exchanged[move.seat - 1]:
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
        player = challenge.against or self.next_seat(challenge.seat, -1)
        player = self.challenged_by(challenge.seat) if challenge.on_record else player
        if player not in self.seats:
            raise Refusal(Code.BAD_SEAT, text=str(player))
        game = self._reading(player, challenge.opponent_clock)
        if challenge.on_record:
            game = game._rule_on_last_word(challenge)
        offence = Offence.BAD_WORD if challenge.upheld else Offence.BAD_CHALLENGE
        return game._penalise(
            player if challenge.upheld else challenge.seat, offence, challenge.minutes
        )

    def _rule_on_last_word(self, challenge: Challenge) -> "Game":
        if not self.may_challenge(challenge.seat) or self.before_last_move is None:
            raise Refusal(Code.NO_WORD_TO_CHALLENGE)
        # On the sheet nothing tells which earlier words a move changed.
        if challenge.word and self.turns[-1].placement and not self.is_open(challenge.word):
            raise Refusal(Code.WORD_NOT_OPEN, word=challenge.word, words=self.open_words)
        if challenge.upheld:
            turns = (*self.turns[:-1], replace(self.turns[-1], withdrawn=True))
            position = self.before_last_move
            if self.rules.withdrawn is Withdrawn.LOSES_TURN:
                position = replace(
                    position,
                    moves_made=position.moves_made + 1,
                    scoreless=position.scoreless + 1,
                    capturable=frozenset(),
                )
            return replace(self, position=position, turns=turns, open_words=())
        # J2: clearing one of a move's words by name leaves the other open.
        named = spell(challenge.word)
        still_open = tuple(word for word in self.open_words if named and spell(word) != named)
        return replace(self, open_words=still_open)

    def _penalise(self, seat: int, offence: Offence, minutes: int | None) -> "Game":
        if minutes is None or not self.rules.minutes:
            minutes = self.next_penalty(seat, offence)
        left = self.clocks[seat - 1] - minutes * 60
        penalty = Penalty(len(self.events), seat, minutes, offence)
        game = replace(self, penalties=(*self.penalties, penalty))._reading(seat, left)
        return game._lose(seat, "time") if minutes and left <= 0 else game

    def _lose(self, seat: int, how: str) -> "Game":
        game = self._reading(seat, 0) if how == "time" else self
        return replace(game, lost=Loss(seat, how), open_words=())

    def _leftover(self, event: Leftover) -> "Game":
        # With no set number of moves, the players may also stop by agreement.
        if not self.end and self.rules.moves:
            raise Refusal(Code.EARLY_LEFTOVER)
        if self.leftovers[event.seat - 1] is not None:
            raise Refusal(Code.REPEATED_LEFTOVER)
        return replace(self, leftovers=_put(self.leftovers, event.seat, event), open_words=())
