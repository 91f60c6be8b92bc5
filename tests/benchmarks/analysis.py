"""The move search and the rebuilding of boards: `python -m tests.benchmarks.analysis`."""

import time
from collections import Counter
from random import Random
from statistics import median

from lexicon.judge import Judge
from referee.game.board import Role, Tile
from referee.game.events import Play
from referee.game.fits import fits
from referee.game.game import Game
from referee.game.rules import JOKER
from referee.game.search.move_search import best_moves
from referee.game.search.rebuild import rebuild
from referee.game.search.vocabulary import Vocabulary
from referee.progress import finished
from tests.benchmarks.figures import report
from tests.game.sheets import SAMPLES, explains, sample, sheet_of
from tests.lexicon.words import words_of

LIMIT = 10


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def drawn(rules, jokers, random):
    bag = list(Counter(rules.counts).elements())
    return (*random.sample(bag, rules.rack - jokers), *JOKER * jokers)


def searched(game, rack, vocabulary):
    return finished(best_moves(game, rack, vocabulary))


def word_by_word(game, words):
    return [fits(game, tuple(map(Tile, word))) for word in words]


def moves(games):
    random, judge = Random(1), Judge()
    vocabulary = Vocabulary(judge.playable)
    positions = [Game.replay(g.rules, g.events[: turn.index]) for g in games for turn in g.turns]
    words = list(words_of(judge.playable))
    some = random.sample(words, 100)
    slow = median(timed(word_by_word, game, some)[0] for game in positions[::16])
    baseline = f"every word through `fits`: about {slow * len(words) / len(some):.0f} s"
    for jokers, name, target, every in (
        (0, "no joker", 0.3, 1),
        (1, "one joker", 2, 3),
        (2, "two jokers", None, 16),
    ):
        times = [
            timed(searched, game, drawn(game.rules, jokers, random), vocabulary)[0]
            for game in positions[::every]
        ]
        name = f"Best move, {name}, median of {len(times)} (slowest {max(times):.2f} s)"
        report(name, median(times), "s", target, baseline)


def first_fit(sheet):
    """The baseline: each word goes to the first place that gives its points."""
    game = Game.replay(sheet.rules)
    for turn in sheet.turns:
        move = turn.move
        if isinstance(move, Play):
            places = [f for f in fits(game, move.tiles) if f.placement.points == move.points]
            if not places:
                return False
            move = Play(move.seat, places[0].start, move.tiles)
        game = game.after(move)
    return True


def rebuilt(sheet):
    games = finished(rebuild(sheet, seconds=LIMIT)).games
    return bool(games) and all(explains(game, sheet) for game in games)


def boards(games):
    greedy = [timed(first_fit, sheet_of(game, withdrawn=False)) for game in games]
    share = f"first fit, no going back: {100 * sum(ok for _, ok in greedy) / len(games):.0f} %"
    for name, marks, withdrawn in (
        ("Sheets rebuilt", (Role.JOKER, Role.CAPTURE), True),
        ("Sheets rebuilt, no withdrawn words, captures unmarked", (Role.JOKER,), False),
    ):
        runs = [timed(rebuilt, sheet_of(game, marks, withdrawn)) for game in games]
        report(name, 100 * sum(ok for _, ok in runs) / len(runs), "%", 90, share, at_least=True)
        slowest = f"first fit: {max(greedy)[0]:.2f} s"
        report(f"{name}, slowest", max(runs)[0], "s", LIMIT, slowest)


def main():
    games = [sample(path) for path in SAMPLES]
    moves(games)
    boards(games)


if __name__ == "__main__":
    main()
