"""A game's moves and rulings, each of which can exist alone, as one run of events."""

import datetime
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from lexicon.alphabet import Word
from referee.game.events import Challenge, Event, Overdraw, Play, opponent
from referee.game.game import Game, Offence
from referee.game.rules import RuleSet

_latest = Game.replay(RuleSet())


@dataclass(frozen=True)
class Ruling:
    """What the referee decides. `clock` is the offender's reading before the penalty.

    The desk fills in the `time` and the `minutes`, unless a ruling made on paper brings its own.
    It is loose, not `on_record`, until it is tied to the recorded move before it. Among more than
    two players, an upheld challenge says whom it was made `by`.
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
        return game.may_challenge(self.challenger) and game.is_open(self.word)


Step = Event | Ruling


def on_word(challenger: int, word: Word, *, upheld: bool, game: Game | None = None) -> Ruling:
    """Among more than two players, the `game` tells whose word it was."""
    if not upheld:
        return Ruling(Offence.BAD_CHALLENGE, challenger, word)
    if game and game.rules.players > 2:
        return Ruling(Offence.BAD_WORD, game.challenged_by(challenger), word, by=challenger)
    return Ruling(Offence.BAD_WORD, opponent(challenger), word)


def replay(rules: RuleSet, steps: Sequence[Step]) -> Game:
    """Goes on from the last replay where it can: each new move would otherwise replay all."""
    global _latest
    events, game = tuple(s.event if isinstance(s, Ruling) else s for s in steps), _latest
    if game.rules != rules or game.events != events[: len(game.events)]:
        game = Game.replay(rules)
    for event in events[len(game.events) :]:
        game = game.after(event)
    _latest = game
    return game


def with_event(rules: RuleSet, steps: Sequence[Step], index: int, event: Event) -> list[Step]:
    """The steps with an event put in at that place. Rulings made on its word are tied to it."""
    before, after = [*steps[:index], event], list(steps[index:])
    for ruling in steps if isinstance(event, Play) else ():
        waiting = isinstance(ruling, Ruling) and ruling.word and not ruling.on_record
        if waiting and isinstance(ruling, Ruling) and ruling.fits(replay(rules, before)):
            (before if ruling in before else after).remove(ruling)
            before.append(replace(ruling, on_record=True))
    return before + after
