"""Classic games for tests."""

import random
from functools import cache

from referee.game import classic
from referee.game.board import Tile
from referee.game.events import Play
from referee.game.fits import fits
from referee.game.game import Game

# HORN 7×2. FARM 9. PASTE 9+1+1+1+3, and FARMS 10. MOB 3+2+3, NOT 4 and BE 4.
# BIT 5×2, PI 4 and AT 2. REsUMES 8×2, MOBS 8 and 50 for all seven.
OPENING = """#player1 jorg Jörg Müller
#player2 ana Ana Ilic
#title A friendly
>jorg: AEHNOPR 8F HORN +14 14
>ana: ABFMOST H6 FA.M +9 9
#note The note goes on
over a second line.
>jorg: AEEPSTU 10F PASTE +25 39
>ana: BEIIOTV 9H (M)OB +16 25
>ana: EIITV (challenge) +5 30
>jorg: ?EEMRSU 11E BIT +16 55
>jorg: ?EEMRSU --  -16 39
>ana: EIITVVW -VVW +0 30
>jorg: ?EEMRSU K3 REsUMES +74 113
>ana: AEIIOTU (time) -10 20
"""


@cache
def going_out():
    """Runs of letters, not words, until the first player has no tiles and the bag is empty."""
    for seed in range(100):
        lots, game = random.Random(seed), Game.replay(classic.ENGLISH)
        for _ in range(200):
            if game.end:
                break
            tiles = tuple(map(Tile, lots.choices("AEIOT", k=lots.randint(2, 7))))
            held = game.position.held[game.to_move - 1]
            if found := [fit for fit in fits(game, tiles) if len(fit.placement.from_rack) <= held]:
                game = game.after(Play(game.to_move, lots.choice(found).start, tiles))
        if game.finisher == 1:
            return game
    raise AssertionError
