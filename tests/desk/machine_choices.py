"""The list of the machine's operations, and the values that they are given."""

from dataclasses import replace

from referee.game.board import Direction, Square, Start, letters
from referee.game.events import (
    Exchange,
    Pass,
    Play,
)
from referee.game.notation import read_word
from referee.game.result import Outcome, Result
from referee.game.rules import PROVISIONAL_VALUES, Ladders, Withdrawn
from referee.tournament.settings import Matches, Settings
from referee.tournament.systems import SYSTEMS
from tests.support import people

WORDS = ("TRAVA", "KUĆA", "RA(K)ETA", "LJULJA")
PEOPLE = people(8)
# By group, each operation with its weight.
GROUPS = {}


def operation(group, weight=1):
    def register(function):
        GROUPS.setdefault(group, {})[function] = weight
        return function

    return register


def some_rules(club, rules):
    pick = club.one_of
    values = {letter: value + pick([0, 3]) for letter, value in PROVISIONAL_VALUES.items()}
    return replace(
        rules.with_values(values) if club.chance(0.5) else rules,
        moves=pick([2, 2, 3]),
        minutes=pick([0, 4, 9, 9, 35]),
        ladder=pick([(1, 2, 4), (1, 2, 4), (1, 3)]),
        ladders=pick(Ladders),
        withdrawn=pick([Withdrawn.PLAYS_AGAIN] * 4 + [Withdrawn.LOSES_TURN]),
    )


def some_settings(club):
    system = club.one_of(
        ["swiss"] * 6
        + ["round-robin", "league", "knock-out"]
        + [key for key in SYSTEMS if SYSTEMS[key].offered]
    )
    rounds = club.one_of([2, 3, 4, *([] if system == "swiss" else [None] * 3)])
    matches = Matches(club.one_of([1, 2]), None, club.chance(0.3), club.chance(0.5))
    return Settings(system, rounds, matches=matches, days_apart=club.one_of([None, 7]))


def some_result(club):
    outcome = club.one_of(Outcome, lambda each: each is Outcome.PLAYED)
    return Result(club.one_of([100, 200, 300]), club.one_of([150, 200, 250]), outcome)


def some_word(club, table):
    word = letters(read_word(club.one_of(WORDS)))
    return club.one_of([word, *table.game.open_words * 3])


def some_move(club, game):
    seat = game.to_move if club.chance(0.95) else club.one_of(game.seats)
    clock = club.one_of([50, 200, 500]) if club.chance(0.1) else None
    tiles, kind = read_word(club.one_of(WORDS)), club.lots.random()
    if kind < 0.2:
        return club.one_of([Pass, Exchange])(seat, clock=clock)
    if kind < 0.45 or game.position.on_sheet:
        return Play(seat, None, tiles, club.one_of([5, 24]), clock=clock)
    square = Square(club.one_of([2, 5, 8, 8]), club.one_of([4, 6, 8]))
    start = Start(square, club.one_of(Direction))
    return Play(seat, start, tiles, clock=clock, stands=club.chance(0.9))
