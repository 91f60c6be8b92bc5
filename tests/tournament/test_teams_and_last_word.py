import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.adjusting import draw_by_hand
from referee.tournament.prizes import prize_winners
from referee.tournament.proposal import check, propose
from referee.tournament.seasons import Season, season_ranking
from referee.tournament.standings import Standings
from referee.tournament.teams import team_standings
from referee.tournament.tournament import Settled, Settlement, Status
from tests.support import refused
from tests.tournament.simulation import field, played_out, published, repeats, with_round


def changed(tournament, **by_number):
    """Each keyword is a field of an entrant, with its values by player number."""
    entrants = (
        replace(e, **{name: own[e.number] for name, own in by_number.items() if e.number in own})
        for e in tournament.entrants
    )
    return replace(tournament, entrants=tuple(entrants))


def in_clubs(tournament, *clubs):
    named = zip(tournament.entrants, clubs, strict=True)
    return changed(tournament, person={e.number: replace(e.person, club=c) for e, c in named})


def apart(tournament, a, b):
    return changed(tournament, apart_from={a: (b,), b: (a,)})


def met(tournament):
    return Counter(frozenset(game.players) for game in tournament.pairings)


@pytest.mark.parametrize("king", [False, True])
def test_two_who_must_never_meet_do_not_though_both_win_everything(king):
    for players, seed in product((4, 5, 10, 11), range(10)):
        tournament = apart(field(players, rounds=4, seed=seed, king_of_the_hill=king), 1, 2)
        for _ in range(4):
            check(proposal := propose(tournament))
            results = [Result(300 - t.first, 300 - t.second) for t in proposal.tables]
            tournament = published(tournament, proposal, results)
        assert frozenset((1, 2)) not in met(tournament)
        assert king or players < 10 or not repeats(tournament)


def test_where_they_cannot_be_kept_apart_only_the_referee_seats_them():
    proposal = propose(apart(field(2), 1, 2))
    with refused(Code.CANNOT_KEEP_APART):
        check(proposal)
    check(draw_by_hand(proposal, [(1, 2)]))


def test_in_a_round_robin_their_game_is_left_out():
    done = played_out(apart(field(4, system="round-robin", rounds=None), 1, 2))
    assert len(met(done)) == 5 and frozenset((1, 2)) not in met(done)


@pytest.mark.parametrize(("ours", "theirs"), [*product(range(1, 7), repeat=2)])
def test_in_a_team_match_everyone_meets_each_of_the_other_team_once(ours, theirs):
    clubs = ["Niš", "НИШ", "nis"] * 2
    match = in_clubs(field(ours + theirs, system="team-match"), *clubs[:ours], *["Zagreb"] * theirs)
    done = played_out(match)
    wanted = product(range(1, ours + 1), range(ours + 1, ours + theirs + 1))
    assert met(done) == Counter(map(frozenset, wanted)) and done.finished
    if ours == theirs:
        starts = Counter(game.first for game in done.pairings)
        assert {starts[n] for n in done.by_number} <= {ours // 2, (ours + 1) // 2}
        assert abs(2 * sum(game.first <= ours for game in done.pairings) - ours**2) <= 1


def test_a_team_match_refuses_team_mates_and_a_third_team():
    match = field(4, system="team-match")
    with refused(Code.TEAM_MATES):
        check(draw_by_hand(propose(in_clubs(match, *"AABB")), [(1, 2)]))
    with refused(Code.TWO_TEAMS):
        propose(in_clubs(match, *"AABC"))
    with refused(Code.TEAM_NEEDED):
        propose(in_clubs(match, *"AAB", ""))


def test_a_team_has_its_best_players_points_and_then_their_spread():
    tournament = in_clubs(field(8), "Niš", "Niš", "NIŠ", "Zagreb", "Zagreb", "Rijeka", "Rijeka", "")
    drawn = draw_by_hand(propose(tournament), [(1, 8), (2, 4), (5, 3), (6, 7)])
    scores = [(310, 300), (300, 350), (320, 300), (300, 300)]
    done = published(tournament, drawn, [Result(*each) for each in scores])

    def table(best):
        return [(r.rank, r.team, r.points, r.spread) for r in team_standings([done], best)]

    assert table(None) == [(1, "Zagreb", 2, 70), (2, "Rijeka", 1, 0), (3, "Niš", 1, -60)]
    assert table(1) == [(1, "Zagreb", 1, 50), (2, "Niš", 1, 10), (3, "Rijeka", 0.5, 0)]


def test_a_player_with_no_place_leaves_the_others_figures_and_the_pairing_as_they_are():
    plain = with_round(with_round(field(9), random.Random(1)), random.Random(2))
    leader, *rest = Standings(plain).rows
    guest = changed(plain, status={leader.number: Status.OUT_OF_COMPETITION})
    *ranked, last = Standings(guest).rows
    assert [(r.number, r.rank + 1, r.figures) for r in ranked] == [
        (r.number, r.rank, r.figures) for r in rest
    ]
    assert (last.number, last.place) == (leader.number, "–")
    assert propose(guest).tables == propose(plain).tables
    assert [each.standing.number for _name, each in prize_winners([guest])][:1] == [rest[0].number]
    assert leader.number not in [
        int(row.person.surname) for row in season_ranking([guest], Season("", 1, ()))
    ]


def test_a_settled_tie_holds_until_a_result_parts_the_players():
    tournament = field(4, rounds=1)
    drawn = draw_by_hand(propose(tournament), [(1, 2), (3, 4)])
    level = published(tournament, drawn, [Result(2, 1)] * 2)
    assert Standings(level).ties == [(1, 3), (2, 4)]
    assert not any(map(Standings(level).can_settle, [(1, 2), (1,), (1, 1), (1, 3, 2)]))
    settled = replace(level, settlements=(Settlement(1, (3, 1), Settled.LOT, "coin"),))
    assert [(r.place, r.number) for r in Standings(settled).rows[:2]] == [("1", 3), ("2", 1)]
    first, second = settled.pairings
    parted = replace(settled, pairings=(first, replace(second, result=Result(2, 2))))
    assert Standings(parted).rows[0].number == 1 and not Standings(parted).settlements


@pytest.mark.parametrize(
    ("system", "drawn", "rest"), [("round-robin", (1, 2), (3, 4)), ("team-match", (1, 4), (2, 3))]
)
def test_the_rest_of_a_draw_never_seats_two_who_must_not_meet(system, drawn, rest):
    tournament = apart(in_clubs(field(4, system=system, rounds=None), *"AABB"), *rest)
    proposal = draw_by_hand(propose(tournament), [drawn])
    assert [table.players for table in proposal.tables] == [drawn]
    assert tuple(bye.number for bye in proposal.byes) == rest


def test_a_team_match_leaves_out_those_who_withdrew_before_it_began():
    tournament = in_clubs(field(6, system="team-match", rounds=None), *"AABBBC")
    done = played_out(changed(tournament, withdrawn={5: True, 6: True}))
    assert (len(met(done)), done.byes, done.finished) == (4, (), True)
    assert sorted(each.team for each in team_standings([done], None)) == ["A", "B"]
    assert [row.number for row in Standings(done).rows[4:]] == [5, 6]


def test_one_who_changed_groups_counts_once_for_their_team():
    tournament = in_clubs(field(2, rounds=1), "A", "B")
    people = {e.number: replace(e.person, id=e.number) for e in tournament.entrants}
    tournament = changed(tournament, person=people)
    done = published(tournament, draw_by_hand(propose(tournament), [(1, 2)]), [Result(3, 1)])
    best = team_standings([done, replace(done, id=2)], 2)[0]
    assert (best.counted, best.spread) == ([("Igrač 1", 2)], 4)
