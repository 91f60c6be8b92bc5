"""The highest-scoring regular moves for a rack: one walk of the dictionary serves every lane."""

from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass

from lexicon.alphabet import Word
from lexicon.graph import CODES, Graph
from referee.game.board import Role, Tile
from referee.game.events import Play
from referee.game.game import Game
from referee.game.placement import bonus, place
from referee.game.rules import JOKER
from referee.game.search.bits import bits
from referee.game.search.lanes import Lanes
from referee.game.search.vocabulary import Vocabulary

# A rack is one number with a byte for each letter's count, so a step copies nothing.
_ONE = {letter: 1 << 8 * code for letter, code in CODES.items()}
_ANY = {letter: 255 * one for letter, one in _ONE.items()}
_STEPS_BETWEEN_REPORTS = 20_000

# The node, the word so far, its lanes, the letters and jokers left, the face value of the real
# tiles, the number of tiles from the rack, and the places of captures as bits.
_State = tuple[int, Word, int, int, int, int, int, int]


@dataclass(frozen=True)
class Option:
    play: Play
    points: int


def best_moves(
    game: Game, rack: Word, vocabulary: Vocabulary, top: int = 5
) -> Generator[float, None, tuple[Option, ...]]:
    """Highest first. Each word comes once for each place, with the best use of the jokers."""
    if top < 1 or game.position.on_sheet:
        return ()
    search = _Search(game, rack, vocabulary, top)
    graphs = vocabulary.graphs
    for done, graph in enumerate(graphs):
        for share in search.walk(graph):
            yield (done + share) / len(graphs)
    return search.best()


class _Search:
    def __init__(self, game: Game, rack: Word, vocabulary: Vocabulary, top: int) -> None:
        self._rules = game.rules
        self._values = game.rules.values
        self._dearest = max(self._values.values())
        self._seat = game.to_move
        self._board, self._capturable = game.position.board, game.position.capturable
        self._vocabulary = vocabulary
        self._top = top
        self._most = min(len(rack), game.rules.rack)
        self._held = {tile: min(count, self._most) for tile, count in Counter(rack).items()}
        self._jokers = self._held.pop(JOKER, 0)
        self._lanes = Lanes(game, vocabulary, self._most)
        self._found: dict[tuple[int, Word], Option] = {}
        # What a move must beat to enter the list.
        self._floor = -1

    def best(self) -> tuple[Option, ...]:
        return tuple(sorted(self._found.values(), key=lambda option: -option.points))

    def walk(self, graph: Graph) -> Iterator[float]:
        depths, values, most = self._lanes.depths, self._values, self._most
        children: dict[int, list[tuple[str, int]]] = {}
        rack = sum(_ONE[letter] * count for letter, count in self._held.items())
        every_lane = (1 << len(self._lanes.all)) - 1
        stack: list[_State] = [(graph.root(), (), every_lane, rack, self._jokers, 0, 0, 0)]
        push, steps = stack.append, 0
        while stack:
            node, word, lanes, rack, jokers, face, used, captures = stack.pop()
            at = len(word)
            if at and lanes & depths[at - 1].ending and graph.is_word(node):
                self._finish(word, lanes, face, used, captures)
            steps += 1
            if not steps % _STEPS_BETWEEN_REPORTS:
                # The stack gives the alphabet backwards.
                yield 1 - (CODES[word[0]] + 1) / len(CODES)
            depth = depths[at]
            crossing = depth.crossing
            empty = lanes & depth.empty
            taken = lanes ^ empty
            if used == most:
                empty = 0
            if not (empty or taken):
                continue
            if node not in children:
                children[node] = graph.children(node)
            for letter, child in children[node]:
                crossed = taken and taken & crossing[letter]
                if crossed:
                    longer, worth = (*word, letter), face + values[letter]
                    push((child, longer, crossed, rack, jokers, worth, used, captures))
                # A real tile is never worse than a joker. `_lay` settles which goes where.
                if rack & _ANY[letter]:
                    left, spare, worth = rack - _ONE[letter], jokers, face + values[letter]
                elif jokers:
                    left, spare, worth = rack, jokers - 1, face
                else:
                    continue
                longer = (*word, letter)
                if empty:
                    push((child, longer, empty, left, spare, worth, used + 1, captures))
                if crossed and used < most and (swapped := crossed & depth.capturing):
                    push((child, longer, swapped, left, spare, worth, used + 1, captures | 1 << at))

    def _finish(self, word: Word, lanes: int, face: int, used: int, captures: int) -> None:
        added = bonus(self._rules, len(word), used, opening=not self._board.cells)
        for (times, extra), ending in self._lanes.depths[len(word) - 1].ends.items():
            if (face + extra * self._dearest) * times + added > self._floor and lanes & ending:
                for lane in bits(lanes & ending):
                    self._lay(word, lane, captures)

    def _lay(self, word: Word, number: int, captures: int) -> None:
        """Choose which tiles are jokers, and have the engine score them."""
        lane, held = self._lanes.all[number], dict(self._held)
        roles = [Role.LETTER] * len(word)
        empty = []
        for at, (letter, cell) in enumerate(zip(word, lane.cells, strict=False)):
            if cell is None:
                empty.append(at)
            elif captures >> at & 1:
                if not held.get(letter):
                    return
                held[letter] -= 1
                roles[at] = Role.CAPTURE
            elif cell.joker:
                roles[at] = Role.JOKER
        # Of two equal letters, the real one takes the better square.
        for at in sorted(empty, key=lane.letter_times.__getitem__, reverse=True):
            if held.get(word[at]):
                held[word[at]] -= 1
            else:
                roles[at] = Role.JOKER
        tiles = tuple(map(Tile, word, roles))
        laid = place(self._rules, self._board, lane.start, tiles, self._seat, self._capturable)
        if laid.points > self._floor and not self._vocabulary.banned(word):
            self._keep((number, word), Option(Play(self._seat, lane.start, tiles), laid.points))

    def _keep(self, key: tuple[int, Word], option: Option) -> None:
        found = self._found
        if key in found and found[key].points >= option.points:
            return
        found[key] = option
        if len(found) > self._top:
            del found[min(found, key=lambda other: found[other].points)]
        if len(found) == self._top:
            self._floor = min(kept.points for kept in found.values())
