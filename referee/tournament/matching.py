"""The cheapest way to split a field into pairs, with a look at the rounds still to come."""

import heapq
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

Pair = tuple[int, int]
Costs = Mapping[Pair, int]

# rustworkx is silently wrong near 2**127.
HIGHEST_WEIGHT = 2**100
# The look-ahead's budget is counted in steps, not seconds, so that a slow laptop pairs the same
# as a fast one. Each of its two searches may take _STEPS, which is under half a second.
_CANDIDATES = 60
_STEPS, _STEPS_A_TRY = 60_000, 1_000


def fold_costs(costs: Mapping[Pair, Sequence[int]], pairs: int) -> dict[Pair, int]:
    """One number a pair, such that no sum of later costs outweighs one unit of an earlier."""
    scales, scale = [], 1
    columns = list(zip(*costs.values(), strict=True))
    for column in reversed(columns):
        scales.append(scale)
        scale *= max(column) * pairs + 1
    if scale >= HIGHEST_WEIGHT:
        return fold_costs({pair: cost[:-1] for pair, cost in costs.items()}, pairs)
    totals = [0] * len(costs)
    for column, scale in zip(reversed(columns), scales, strict=True):
        if any(column):
            totals = [total + cost * scale for total, cost in zip(totals, column, strict=True)]
    return dict(zip(costs, totals, strict=True))


def cheapest(size: int, costs: Costs) -> list[Pair] | None:
    """The cheapest perfect matching of nodes 0 to size-1, each pair in rising order."""
    # It loads numpy, for which the start of the program should not wait.
    import rustworkx

    ceiling = max(costs.values(), default=0) + 1
    assert ceiling < HIGHEST_WEIGHT
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * size)
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found) if 2 * len(found) == size else None


def _cheapest_first(size: int, costs: Costs) -> Iterator[list[Pair]]:
    """Perfect matchings by rising cost, by Murty's partition."""
    queue: list[tuple[int, int, list[Pair], Costs]] = []
    tick = count()

    def offer(allowed: Costs) -> None:
        if matching := cheapest(size, allowed):
            heapq.heappush(
                queue, (sum(map(costs.__getitem__, matching)), next(tick), matching, allowed)
            )

    offer(costs)
    while queue:
        _, _, matching, allowed = heapq.heappop(queue)
        yield matching
        for pair in matching[:-1]:
            offer({other: cost for other, cost in allowed.items() if other != pair})
            allowed = {
                other: cost
                for other, cost in allowed.items()
                if other == pair or (other[0] not in pair and other[1] not in pair)
            }


class _OutOfSteps(Exception):
    pass


class _Scheduler:
    """Backtracking search for whole rounds among the pairs that have not met."""

    def __init__(self, size: int, pairs: set[Pair], lots: random.Random) -> None:
        self._size = size
        self._free: list[set[int]] = [set() for _ in range(size)]
        for a, b in pairs:
            self._free[a].add(b)
            self._free[b].add(a)
        self._lots = lots
        self.steps = _STEPS_A_TRY
        self.pairs: list[Pair] = []

    def fill(self, rounds: int, waiting: frozenset[int] = frozenset()) -> bool:
        if not waiting:
            return not rounds or self.fill(rounds - 1, frozenset(range(self._size)))
        self.steps -= 1
        if self.steps < 0:
            raise _OutOfSteps
        a = min(waiting, key=lambda node: (len(self._free[node] & waiting), node))
        partners = sorted(self._free[a] & waiting)
        self._lots.shuffle(partners)
        for b in partners:
            self._free[a].remove(b)
            self._free[b].remove(a)
            self.pairs.append((min(a, b), max(a, b)))
            if self.fill(rounds, waiting - {a, b}):
                return True
            self.pairs.pop()
            self._free[a].add(b)
            self._free[b].add(a)
        return False


class _Search:
    """Searches that share one budget."""

    def __init__(self, size: int) -> None:
        self._size, self._lots = size, random.Random(0)
        self.steps = _STEPS

    def schedule(self, pairs: set[Pair], rounds: int, tries: int) -> list[list[Pair]] | None:
        # Many short tries beat one long one: an early wrong turn is rarely undone in time.
        for _ in range(min(tries, self.steps // _STEPS_A_TRY)):
            scheduler, half = _Scheduler(self._size, pairs, self._lots), self._size // 2
            try:
                if not scheduler.fill(rounds):
                    return None
                return [scheduler.pairs[i * half : (i + 1) * half] for i in range(rounds)]
            except _OutOfSteps:
                continue
            finally:
                self.steps -= _STEPS_A_TRY - scheduler.steps
        return None


def cheapest_with_a_future(size: int, fresh: Costs, later_rounds: int) -> list[Pair] | None:
    """The cheapest matching of pairs that have not met, among those that leave whole rounds.

    None when no look-ahead is needed, or none can help.
    """
    degrees = [0] * size
    for a, b in fresh:
        degrees[a] += 1
        degrees[b] += 1
    # While each player has half the field left to meet, a round always exists (Dirac). So only
    # the rounds beyond that need proof; the cap keeps the search within Python's stack.
    most = min(later_rounds, min(degrees) - 1, 1200 // size)
    search = _Search(size)
    for later in range(most, max(min(degrees) - size // 2, 0), -1):
        if whole := search.schedule(set(fresh), later + 1, search.steps // _STEPS_A_TRY // 2):
            search = _Search(size)
            for matching in islice(_cheapest_first(size, fresh), _CANDIDATES):
                if search.schedule(set(fresh) - set(matching), later, 5):
                    return matching
                if search.steps < _STEPS_A_TRY:
                    break
            return sorted(min(whole, key=lambda round_: sum(fresh[pair] for pair in round_)))
    return None
