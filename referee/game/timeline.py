"""A game's moves and rulings, each of which can exist alone, as one run of events."""

import datetime
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from lexicon.alphabet import Word
from lexicon.verdict import Verdict
from referee.game.events import Challenge, Event, Overdraw, Play, opponent
from referee.game.game import Game, Offence
from referee.game.rules import RuleSet

# The games last replayed, by their first event: in a hall, every table's moves come in turn.
_latest: dict[tuple[Event, ...], Game] = {}
_MOST_KEPT = 128


@dataclass(frozen=True)
class Ruling:
    """What the referee decides. `clock` is the offender's reading before the penalty.

    The desk fills in the `time` and the `minutes`, unless a ruling made on paper brings its own.
    It is loose, not `on_record`, until it is tied to the recorded move before it. Among more than
    two players, an upheld challenge says whom it was made `by`. Minutes given `by_hand` are kept
    whatever the ladder says, and a `loaded` ruling came with a game record.
    """

    offence: Offence
    offender: int
    word: Word = ()
    clock: int | None = None
    _: KW_ONLY
    by: int | None = None
    minutes: int | None = None
    time: datetime.datetime | None = None
    referee: str = ""
    advice: str = ""
    source: str = ""
    note: str = ""
    on_record: bool = False
    by_hand: bool = False
    loaded: bool = False
    id: int = 0

    @property
    def challenger(self) -> int:
        upheld = self.offence == Offence.BAD_WORD
        return self.by or (opponent(self.offender) if upheld else self.offender)

    @property
    def event(self) -> Event:
        if self.offence == Offence.OVERDRAW:
            return Overdraw(self.offender, self.minutes, clock=self.clock)
        upheld = self.offence == Offence.BAD_WORD
        challenge = Challenge(self.challenger, upheld, self.word, self.on_record, self.minutes)
        if not upheld:
            return replace(challenge, clock=self.clock)
        return replace(challenge, opponent_clock=self.clock, against=self.by and self.offender)

    def fits(self, game: Game) -> bool:
        """Whether it acts on the game's last recorded move."""
        if self.offence == Offence.OVERDRAW:
            return bool(game.turns)
        if not (game.may_challenge(self.challenger) and game.is_open(self.word)):
            return False
        # Among more than two, another player may have played the same word.
        return self.offence != Offence.BAD_WORD or game.turns[-1].move.seat == self.offender

    def waits_for(self, game: Game) -> bool:
        """Whether it was made on the game's last word before that was recorded."""
        return bool(self.word) and not self.on_record and self.fits(game)

    @property
    def overrules(self) -> bool:
        """Whether it goes against the dictionaries' advice."""
        bad = self.offence == Offence.BAD_WORD
        return self.advice == (Verdict.PLAYABLE if bad else Verdict.NOT_PLAYABLE)


Step = Event | Ruling


def event_of(step: Step) -> Event:
    return step.event if isinstance(step, Ruling) else step


def on_word(challenger: int, word: Word, *, upheld: bool, player: int | None = None) -> Ruling:
    """Among more than two, `player` says whose word it was."""
    if not upheld:
        return Ruling(Offence.BAD_CHALLENGE, challenger, word)
    if player:
        return Ruling(Offence.BAD_WORD, player, word, by=challenger)
    return Ruling(Offence.BAD_WORD, opponent(challenger), word)


def replay(rules: RuleSet, steps: Sequence[Step]) -> Game:
    """Goes on from that game's last replay where it can: each move would otherwise replay all."""
    events = tuple(map(event_of, steps))
    game = _latest.pop(events[:1], None)
    if not game or game.rules != rules or game.events != events[: len(game.events)]:
        game = Game.replay(rules)
    for event in events[len(game.events) :]:
        game = game.after(event)
    if len(_latest) >= _MOST_KEPT:
        _latest.clear()
    _latest[events[:1]] = game
    return game


def with_event(rules: RuleSet, steps: Sequence[Step], index: int, event: Event) -> list[Step]:
    """The steps with an event put in at that place. Rulings made on its word are tied to it."""
    before, after = [*steps[:index], event], list(steps[index:])
    for ruling in steps if isinstance(event, Play) else ():
        if isinstance(ruling, Ruling) and ruling.waits_for(replay(rules, before)):
            (before if ruling in before else after).remove(ruling)
            before.append(replace(ruling, on_record=True))
    return before + after
