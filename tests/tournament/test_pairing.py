from collections import Counter
from dataclasses import replace

import networkx
import pytest

from referee.refusal import Code
from referee.tournament import swiss
from referee.tournament.berger import berger_round
from referee.tournament.proposal import propose
from referee.tournament.settings import FirstRound
from referee.tournament.standings import Standings
from referee.tournament.tournament import ByeKind, Person
from tests.support import refused
from tests.tournament.simulation import byes, field, played_out, repeats, tight_event, unruly_event


def test_fides_berger_tables(shared):
    blocks = (shared / "berger-tables.txt").read_text("utf-8").split("N=")[1:]
    assert len(blocks) == 5
    for block in blocks:
        size, *lines = block.strip().splitlines()
        for round_, line in enumerate(lines, 1):
            assert " ".join(f"{a}-{b}" for a, b in berger_round(int(size), round_)) == line


@pytest.mark.parametrize("players", [2, 3, 6, 7, 14])
def test_in_a_round_robin_everyone_meets_once(players):
    done = played_out(field(players, system="round-robin", rounds=None))
    assert (len(done.pairings), repeats(done)) == (players * (players - 1) // 2, 0)
    assert [bye.kind for bye in done.byes] == [ByeKind.FREE_ROUND] * (players % 2 * players)
    with refused(Code.ALL_ROUNDS_PAIRED):
        propose(done)


def test_in_a_double_round_robin_each_starts_once_against_each():
    done = played_out(field(5, system="double-round-robin", rounds=None))
    assert len({pairing.players for pairing in done.pairings}) == len(done.pairings) == 20


def test_by_rating_the_top_half_meets_the_bottom_half():
    proposal = propose(field(9, first_round=FirstRound.RATING))
    assert [sorted(table.players) for table in proposal.tables] == [[1, 5], [2, 6], [3, 7], [4, 8]]
    assert [bye.number for bye in proposal.byes] == [9]


def test_the_seed_decides_the_lots():
    assert played_out(field(12, seed=4)) == played_out(field(12, seed=4))
    assert propose(field(12, seed=4)) != propose(field(12, seed=5))


@pytest.mark.parametrize("seed", range(10))
def test_winners_meet_winners_and_the_lowest_has_the_bye(seed):
    after_one = played_out(field(17, seed=seed), 1)
    points = {row.number: row.points for row in Standings(after_one).rows}
    proposal = propose(after_one)
    assert points[proposal.byes[0].number] == 0
    assert sum(points[t.first] != points[t.second] for t in proposal.tables) <= 2


@pytest.mark.parametrize("seed", range(10))
def test_starts_stay_within_two_of_balance(seed):
    done = played_out(field(16, seed=seed))
    balance = Counter()
    for pairing in done.pairings:
        balance.update({pairing.first: 1, pairing.second: -1})
        assert max(map(abs, balance.values())) <= 2


@pytest.mark.parametrize(("players", "rounds"), [(7, 7), (8, 7), (6, 5)])
def test_tight_events_always_finish_with_no_repeat(players, rounds):
    for seed in range(25):
        done = played_out(field(players, rounds=rounds, seed=seed))
        assert repeats(done) == 0
        assert byes(done) == dict.fromkeys(range(1, 8) if players == 7 else (), 1)


def test_a_missing_result_names_its_game():
    start = field(4)
    waiting = replace(start, pairings=propose(start).tables, paired=1)
    with refused(Code.RESULTS_MISSING) as caught:
        propose(waiting)
    assert [game[:2] for game in caught.value.details["games"]] == [(1, 1), (1, 2)]


@pytest.mark.parametrize("players", range(4, 21))
def test_a_sample_of_the_simulation(players):
    for seed in range(6):
        done = tight_event(players, seed)
        assert (repeats(done), max(byes(done).values(), default=1)) == (0, 1)
        assert unruly_event(players, seed) == 0


@pytest.mark.parametrize("players", range(4, 15))
def test_the_matching_costs_what_networkx_finds(players):
    for seed in range(6):
        played = played_out(field(players, seed=seed), seed)
        ranked = list(swiss.seeds(played, seed + 1).values())
        size = players + players % 2
        ordered = swiss.costs(ranked, opening=not seed, reach=size)
        # Folded here in a way of its own, so that the program's folding is checked too.
        costs = {
            pair: sum(c * 10 ** (6 * (len(cost) - 1 - i)) for i, c in enumerate(cost))
            for pair, cost in ordered.items()
        }
        graph = networkx.Graph([(a, b, {"weight": cost}) for (a, b), cost in costs.items()])
        best = sum(costs[min(pair), max(pair)] for pair in networkx.min_weight_matching(graph))
        pairs, bye = swiss.swiss_pairs(ranked, opening=not seed, later_rounds=0)
        found = [(a.rank - 1, b.rank - 1) for a, b in pairs]
        found += [(bye.rank - 1, players)] if bye else []
        assert sum(costs[pair] for pair in found) == best


def test_a_large_field_pairs_without_repeats():
    done = played_out(field(201, rounds=5))
    assert (repeats(done), len(done.pairings), set(byes(done).values())) == (0, 500, {1})


def test_club_mates_and_named_pairs_are_kept_apart_if_asked():
    start = field(6, first_round=FirstRound.RATING, clubs_apart=True)
    entrants = list(start.entrants)
    for index in (0, 3):
        entrants[index] = replace(
            entrants[index], person=Person("A", str(index), "Niš", 2400 - index)
        )
    entrants[1] = replace(entrants[1], apart_from=(5,))
    pairs = [set(t.players) for t in propose(replace(start, entrants=tuple(entrants))).tables]
    assert [set(table.players) for table in propose(start).tables] == [{1, 4}, {2, 5}, {3, 6}]
    assert {1, 4} not in pairs and {2, 5} not in pairs


def test_king_of_the_hill_pairs_the_last_round_by_place():
    played = played_out(field(8, rounds=5, king_of_the_hill=True), 4)
    ranked = list(swiss.seeds(played, 5))
    assert [set(t.players) for t in propose(played).tables] == [
        set(ranked[i : i + 2]) for i in (0, 2, 4, 6)
    ]


@pytest.mark.parametrize(
    ("system", "players", "room"),
    [("swiss", 6, None), ("round-robin", 6, 0), ("double-round-robin", 5, 1)],
)
def test_a_system_knows_how_many_latecomers_fit(system, players, room):
    tournament = field(players, system=system)
    assert tournament.system.room(tournament) is None
    assert tournament.system.room(played_out(tournament, 1)) == room


@pytest.mark.parametrize("system", ["swiss", "round-robin", "double-round-robin"])
def test_only_a_round_robin_knows_beforehand_who_sits_out(system):
    before = field(5, system=system)
    after, policy = played_out(before, 1), before.system
    (bye,) = after.byes
    assert bye.kind is policy.odd_bye
    assert [n for n in after.by_number if policy.sits_out(after, n, 1)] == [bye.number]
    foreseen = [n for n in before.by_number if policy.sits_out(before, n, 1)]
    assert foreseen == ([] if system == "swiss" else [bye.number])
