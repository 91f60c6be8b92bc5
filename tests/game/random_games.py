"""Random games that reach the engine's corners: jokers, captures, digraphs, irregular moves."""

import random
from contextlib import suppress
from dataclasses import replace

from lexicon.alphabet import LETTERS
from referee.game.board import Direction, Role, Square, Start, Tile
from referee.game.events import (
    Challenge,
    ClockSet,
    Exchange,
    Flag,
    Leftover,
    Overdraw,
    Pass,
    Play,
    Resign,
)
from referee.game.game import Game
from referee.game.rules import Edges, Ladders, RuleSet, SideContact
from referee.refusal import Refusal

# Heavy in the letters that fuse when written.
POOL = [*LETTERS, *["L", "N", "J", "D", "Ž"] * 4]


def random_play(game, lots):
    cells = game.position.board.cells
    anchor = lots.choice([*game.position.capturable] * 8 + [*cells] or [Square(8, 8)])
    direction, length = lots.choice(list(Direction)), lots.randint(3, 11)
    start = Start(anchor.step(direction, -lots.randrange(length)), direction)
    tiles = []
    for square in start.squares(length):
        lying = cells.get(square)
        if lying and not lying.joker:
            tiles.append(Tile(lying.letter))
        else:
            roles = list(Role) if lying else [Role.LETTER] * 5 + [Role.JOKER]
            tiles.append(Tile(lots.choice(POOL), lots.choice(roles)))
    points = lots.randrange(90) if lots.random() < 0.1 else None
    return Play(game.to_move, None if lots.random() < 0.004 else start, tuple(tiles), points)


def random_event(game, lots):
    seat, rack = lots.choice((1, 2)), tuple(lots.choices([*POOL, "?"], k=lots.randrange(11)))
    word = lots.choice([(), *game.open_words])
    choices = {
        random_play(game, lots): 300,
        Pass(game.to_move): 5,
        Exchange(game.to_move, lots.randint(1, 10)): 4,
        Exchange(game.to_move, tiles=rack): 4,
        Challenge(seat, lots.random() < 0.5, word): 20,
        Challenge(seat, lots.random() < 0.5, ("N", "J"), False, 2, 1500): 1,
        Overdraw(seat): 1,
        ClockSet(seat, clock=1200, note="sat je stao # clock=1:00"): 1,
        Leftover(seat, rack): 30,
        Flag(seat): 0.1,
        Resign(seat): 0.1,
    }
    event = lots.choices(list(choices), list(choices.values()))[0]
    return replace(
        event,
        clock=lots.randrange(200, 2100) if lots.random() < 0.5 else event.clock,
        rack=rack if lots.random() < 0.2 else None,
        stands=lots.random() < 0.15,
    )


def random_game(seed):
    """Each state of one game, from the start."""
    lots = random.Random(seed)
    rules = RuleSet(
        edges=lots.choice(list(Edges)),
        side_contact=lots.choice(list(SideContact)),
        ladders=lots.choice(list(Ladders)),
    )
    if lots.random() < 0.5:
        rules = rules.with_values({letter: lots.randint(1, 4) for letter in LETTERS})
    states = [Game.replay(rules)]
    for _ in range(150):
        with suppress(Refusal):
            states.append(states[-1].after(random_event(states[-1], lots)))
    return states
