"""Knock-outs, against the rules as a referee would apply them by hand."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from referee.game.result import Outcome, Result
from referee.refusal import Code
from referee.tournament.adjusting import draw_by_hand, swap
from referee.tournament.bracket import FINAL, THIRD_PLACE, Decided
from referee.tournament.proposal import check, propose
from referee.tournament.settings import FirstRound, Matches, Starts
from referee.tournament.standings import Standings
from tests.support import refused
from tests.tournament.simulation import field, published, with_round


def cup(players, *matches, **settings):
    return field(players, system="knock-out", rounds=None, matches=Matches(*matches), **settings)


def scored(tournament, *scores):
    """The next round, with each table's scores given for its lower player number first."""
    proposal = propose(tournament)
    results = [
        Result(*score) if table.first < table.second else Result(*score).swapped()
        for table, score in zip(proposal.tables, scores, strict=True)
    ]
    return published(tournament, proposal, results)


def places(tournament):
    return [(row.place, row.number) for row in Standings(tournament).rows]


def without(tournament, *numbers):
    """Only these have withdrawn, in this order."""
    turns = {number: turn for turn, number in enumerate(numbers, 1)}
    entrants = (
        replace(e, withdrawn=e.number in turns, left_as=turns.get(e.number, 0))
        for e in tournament.entrants
    )
    return replace(tournament, entrants=tuple(entrants))


@pytest.mark.parametrize("players", range(2, 34))
def test_every_knock_out_ends_with_one_winner_and_the_top_seeds_meet_only_in_the_final(players):
    for seed in range(8):
        lots = random.Random(players * 100 + seed)
        games, extra, third = lots.choice([1, 2, 3, 4]), seed % 2 == 1, seed % 4 > 1
        starts = lots.choice(list(Starts))
        tournament = cup(players, games, None, extra, third, starts=starts, seed=seed)
        while not tournament.finished:
            tournament = with_round(tournament, lots)
            seated = [n for game in tournament.tables(tournament.paired) for n in game.players]
            assert seated and len(set(seated)) == len(seated)
        matches = {}
        for game in tournament.pairings:
            matches.setdefault(frozenset(game.players), []).append(game)
        assert len(matches) == players - 1 + (third and players > 3)
        lost = Counter(_loser(games_, games, extra) for games_ in matches.values())
        ranks = {row.number: row for row in Standings(tournament).rows}
        (winner,) = set(ranks) - set(lost)
        assert [n for n, row in ranks.items() if row.rank == 1] == [winner]
        assert [n for n, times in lost.items() if times > 1] == [
            n for n, row in ranks.items() if row.place == "4"
        ]
        if frozenset((1, 2)) in matches:
            for_third = third and {ranks[1].rank, ranks[2].rank} == {3, 4}
            assert for_third or {ranks[1].rank, ranks[2].rank} == {1, 2}
        waiting = 2 ** (players - 1).bit_length() - players
        assert sorted(bye.number for bye in tournament.byes) == [*range(1, waiting + 1)]
        assert {sum(g.players) for g in tournament.tables(1)} == {players + waiting + 1}


def _loser(games, length, extra):
    """It also checks that the starts alternate, and that no game was played in vain."""
    higher, lower = sorted(games[0].players)
    lead = total = 0
    for index, game in enumerate(games):
        assert abs(lead) <= max(length - index, 0) and (index < length or (extra and not total))
        assert index == 0 or game.first == games[index - 1].second
        margin = (game.result.first - game.result.second) * (1 if game.first == higher else -1)
        lead, total = lead + (margin > 0) - (margin < 0), total + margin
    assert abs(lead) > length - len(games) or len(games) >= length
    assert lead or total or not extra
    return higher if (lead, total) < (0, 0) else lower


@pytest.mark.parametrize(
    ("scores", "winner", "decided"),
    [
        ([(300, 310), (300, 300)], 2, Decided.POINTS),
        ([(300, 310), (305, 300)], 2, Decided.SCORES),
        ([(300, 310), (310, 300)], 1, Decided.SEED),
        ([(None, None, Outcome.BOTH_FORFEIT)] * 2, 1, Decided.SEED),
    ],
)
def test_a_match_goes_to_points_then_scores_then_the_seed(scores, winner, decided):
    tournament = cup(2, 2)
    for score in scores:
        tournament = scored(tournament, score)
    final = tournament.bracket.matches[FINAL]
    assert (final.winner, final.decided, tournament.finished) == (winner, decided, True)


def test_extra_games_go_on_until_one_is_won():
    tournament = scored(scored(scored(cup(2, 2, None, True), (3, 1)), (1, 3)), (2, 2))
    assert not tournament.finished and places(tournament) == [("1–2", 1), ("1–2", 2)]
    assert places(scored(tournament, (1, 2))) == [("1", 2), ("2", 1)]


def test_losers_of_one_stage_share_a_place_unless_they_play_for_it():
    for third, expected in ((False, ["3–4", "3–4"]), (True, ["3", "4"])):
        tournament = scored(scored(cup(6, 1, None, False, third), (2, 1), (2, 1)), (2, 1), (2, 1))
        tournament = scored(tournament, *[(2, 1)] * (1 + third))
        assert [place for place, _ in places(tournament)] == ["1", "2", *expected, "5–6", "5–6"]


def test_the_final_may_be_longer():
    tournament = scored(scored(cup(4, 1, 3, False, True), (2, 1), (2, 1)), (2, 1), (2, 1))
    assert [table.players for table in propose(tournament).tables] == [(2, 1)]


def test_a_withdrawn_player_gives_a_walkover_and_third_place_is_still_played():
    tournament = without(scored(cup(4, 1, None, False, True), (2, 1), (2, 1)), 1)
    tournament = scored(tournament, (1, 2))
    assert places(tournament) == [("1", 2), ("2", 1), ("3", 4), ("4", 3)]
    assert tournament.finished and tournament.bracket.matches[THIRD_PLACE].winner == 4


@pytest.mark.parametrize("players", range(2, 34))
def test_a_knock_out_ends_whoever_withdraws_comes_back_or_has_a_result_corrected(players):
    for seed in range(6):
        lots, gone = random.Random(players * 100 + seed), []
        tournament = with_round(cup(players, lots.choice([1, 2, 3]), None, False, True), lots)
        for _round in range(40):
            for number in lots.sample(range(1, players + 1), lots.choice([0, 1, 2])):
                gone = [n for n in gone if n != number] if number in gone else [*gone, number]
            games = list(tournament.pairings)
            index = lots.randrange(len(games))
            games[index] = replace(games[index], result=games[index].result.swapped())
            tournament = without(replace(tournament, pairings=tuple(games)), *gone)
            if tournament.finished:
                break
            tournament = with_round(tournament, lots)
            seated = [n for game in tournament.tables(tournament.paired) for n in game.players]
            assert seated and len(set(seated)) == len(seated)
        assert tournament.finished and [place for place, _ in places(tournament)][:2] == ["1", "2"]


def test_a_game_stays_in_the_match_that_it_was_paired_for():
    semi_finals = scored(cup(4, 1, None, False, True), (2, 1), (2, 1))
    third_only = without(scored(without(semi_finals, 1), (2, 1)))
    assert [table.players for table in propose(third_only).tables] == [(1, 2)]
    for done in (third_only, scored(semi_finals, (2, 1), (2, 1))):
        turned = (
            replace(g, result=g.result.swapped()) if g.round == 1 else g for g in done.pairings
        )
        assert places(replace(done, pairings=tuple(turned))) == places(done)


def test_a_walkover_stands_when_its_winner_withdraws_too():
    semi_finals = scored(cup(4), (2, 1), (2, 1))
    assert places(without(semi_finals, 1, 2))[0] == ("1", 2)


@pytest.mark.parametrize("players", [7, 8, 11, 16])
def test_what_a_draw_leaves_to_the_program_keeps_the_top_seeds_apart(players):
    drawn = draw_by_hand(propose(cup(players)), [(players - 1, players)])
    tournament = published(cup(players), drawn, [Result(1, 1)] * len(drawn.tables))
    while not tournament.finished:
        tournament = scored(tournament, *[(2, 1)] * len(propose(tournament).tables))
    assert [number for _place, number in places(tournament)[:3]] == [1, 2, 3]


def test_seeds_by_rating_stay_as_they_were_at_round_one():
    tournament = cup(4, first_round=FirstRound.RATING)
    rated = [replace(e, person=replace(e.person, rating=e.number)) for e in tournament.entrants]
    tournament = scored(replace(tournament, entrants=tuple(rated)), (1, 1), (1, 1))
    unrated = [replace(e, person=replace(e.person, rating=None)) for e in tournament.entrants]
    assert propose(replace(tournament, entrants=tuple(unrated))).tables[0].players == (4, 3)


def test_a_draw_by_hand_fills_the_bracket_from_the_top():
    tournament = cup(6)
    drawn = draw_by_hand(propose(tournament), [(2, 1), (6,)])
    assert [t.players for t in drawn.tables] == [(2, 1), (4, 5)]
    assert [bye.number for bye in drawn.byes] == [6, 3]
    tournament = published(tournament, drawn, [Result(2, 1)] * 2)
    assert [set(t.players) for t in propose(tournament).tables] == [{3, 2}, {6, 4}]
    with refused(Code.SCHEDULE_FIXED):
        check(swap(propose(tournament), 2, 4))
    with refused(Code.BRACKET_NEEDS):
        check(draw_by_hand(propose(cup(6)), [(1, 2), (3, 4), (5, 6)]))


def test_a_whole_draw_keeps_its_order_of_tables_though_its_pairs_are_the_seeded_ones():
    drawn = draw_by_hand(propose(cup(8)), [(1, 8), (2, 7), (3, 6), (4, 5)])
    tournament = published(cup(8), drawn, [Result(2, 1)] * 4)
    assert [set(t.players) for t in propose(tournament).tables] == [{1, 2}, {3, 4}]


def test_a_correction_overturns_only_where_it_changes_the_winner():
    tournament = scored(scored(cup(4, 2), (310, 300), (2, 1)), (300, 305), (2, 1))
    tournament, game = scored(tournament, (2, 1)), tournament.pairings[0]
    assert not tournament.overturned_by(game, Result(320, 300))
    closer = Result(301, 300)
    assert tournament.overturned_by(game, closer)
    kept = replace(tournament, pairings=(replace(game, result=closer), *tournament.pairings[1:]))
    assert [(match.winner, match.decided) for match in kept.bracket.kept] == [(1, Decided.KEPT)]
    assert scored(kept, (2, 1)).finished
