"""The move search against brute force, in which only the engine knows the rules."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from lexicon.alphabet import LETTERS, spell
from lexicon.judge import Judge
from referee.game.board import Direction, Role, Square, Start, Tile, letters
from referee.game.events import Pass, Play
from referee.game.game import Game
from referee.game.placement import place
from referee.game.rules import Bonuses, Edges, RuleSet, SideContact
from referee.game.search.move_search import best_moves
from referee.game.search.vocabulary import Vocabulary, graph_of
from referee.progress import finished
from referee.refusal import Refusal

ALPHABET = ("A", "K", "NJ")


def random_rules(random, size):
    marks = random.choices("......234X", k=size * size)
    marks[random.randrange(len(marks))] = "*"
    return RuleSet(
        layout=tuple("".join(marks[row * size : (row + 1) * size]) for row in range(size)),
        club_values={letter: random.randint(0, 5) for letter in LETTERS},
        rack=random.randint(size - 3, size - 1),
        shortest=random.randint(3, 4),
        edges=random.choice(list(Edges)),
        side_contact=random.choice(list(SideContact)),
        bonuses=Bonuses(*random.sample(range(60), 4)),
    )


def spellings(word, squares, cells, jokers):
    """Every way to mark the word, short of laying more jokers than there are."""
    choices = [
        (Role.LETTER, Role.JOKER)
        if square not in cells
        else (Role.JOKER, Role.CAPTURE)
        if cells[square].joker
        else (Role.LETTER,)
        for square in squares
    ]
    lying = sum(cells[square].joker for square in squares if square in cells)
    for roles in product(*choices):
        if roles.count(Role.JOKER) <= jokers + lying:
            yield tuple(map(Tile, word, roles))


def brute_force(game, rack, words):
    """The best points of each word at each start."""
    rules, board, best = game.rules, game.position.board, {}
    for word, row, column, way in product(words, range(rules.size), range(rules.size), Direction):
        start = Start(Square(row, column), way)
        rest = game.to_move, game.position.capturable
        try:
            if place(replace(rules, rack=99), board, start, tuple(map(Tile, word)), *rest).breaches:
                continue
        except Refusal:
            continue
        for tiles in spellings(word, start.squares(len(word)), board.cells, rack.count("?")):
            try:
                laid = place(rules, board, start, tiles, *rest)
            except Refusal:
                continue
            held = not Counter(laid.from_rack) - Counter(rack)
            if held and not laid.breaches and words.issuperset(laid.changed_words):
                best[start, word] = max(laid.points, best.get((start, word), 0))
    return best


def random_words(random, size):
    lengths = (2, 3, 3, 4, 4, 4, 5) if size < 11 else (4, 10, 11)
    words = [tuple(random.choices(ALPHABET, k=length)) for length in lengths]
    # Near twins, so that a joker can be read anew.
    for word in list(words):
        at = random.randrange(len(word))
        words.append((*word[:at], random.choice(ALPHABET), *word[at + 1 :]))
    return words


def test_the_search_equals_brute_force_and_the_engine_agrees():
    seen = Counter()
    for seed in range(36):
        random = Random(seed)
        size = 12 if seed % 9 == 0 else random.randint(5, 7)
        game = Game.replay(random_rules(random, size))
        known = random_words(random, size)
        listed = {spell(known[1]): False, spell(known[2]): True}
        vocabulary = Vocabulary(graph_of(set(known) - {known[2]}), listed)
        words = {word for word in known if listed.get(spell(word), True)}
        for _ in range(5):
            count = game.rules.rack + random.choice((-1, 0, 0, 1))
            jokers = random.randint(0, 2)
            rack = (*random.choices(ALPHABET, k=max(count - jokers, 0)), *"?" * jokers)
            expected = brute_force(game, rack, words)
            every = finished(best_moves(game, rack, vocabulary, top=10**6))
            assert {(o.play.start, letters(o.play.tiles)): o.points for o in every} == expected
            few = finished(best_moves(game, rack, vocabulary, top=3))
            assert [o.points for o in few] == sorted(expected.values(), reverse=True)[:3]
            for option in every:
                laid = game.after(option.play).turns[-1].placement
                assert laid.points == option.points
                assert not Counter(laid.from_rack) - Counter(rack)
                seen["capture"] += laid.jokers_captured
                seen["reread"] += len(laid.changed_words)
                seen["bonus"] += bool(laid.bonus)
                seen["edge"] += len(laid.squares) < game.rules.shortest
            plays = [option.play for option in every]
            game = game.after(random.choice(plays) if plays else Pass(game.to_move))
    assert min(seen.values()) >= 10, seen


def test_an_opening_down_is_not_offered_beside_its_mirror():
    word = tuple("TRAVA")
    options = finished(best_moves(Game.replay(RuleSet()), word, Vocabulary(graph_of([word])), 99))
    assert sorted(option.play.start.name for option in options) == ["9E", "9F", "9G", "9H", "9I"]


def test_a_rack_of_jokers_reports_progress_before_it_is_done():
    opening = Play(1, Start(Square(8, 4), Direction.ACROSS), tuple(map(Tile, "TRAVA")))
    search = best_moves(
        Game.replay(RuleSet(), [opening]), ("?",) * 10, Vocabulary(Judge().playable)
    )
    assert 0 <= next(search) <= next(search) < 0.5
