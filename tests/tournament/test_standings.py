import csv
import re
from dataclasses import replace

import pytest

from referee.exchange.tsh import read_tsh
from referee.game.result import Outcome, Result
from referee.tournament.settings import Scoring, Settings, TieBreak
from referee.tournament.standings import Standings
from referee.tournament.tournament import Bye, ByeKind, Details, Entrant, Pairing, Tournament
from tests.support import people


def tournament(players, games, byes=(), **settings):
    """Games are (round, first, second, result)."""
    return Tournament(
        Details("Kup"),
        Settings(**settings),
        entrants=tuple(Entrant(n, person) for n, person in enumerate(people(players), 1)),
        pairings=tuple(Pairing(r, t, *rest) for t, (r, *rest) in enumerate(games, 1)),
        byes=tuple(byes),
        paired=max(game[0] for game in games),
    )


def figures(table, tie_break):
    return {row.number: row.figures[tie_break] for row in table.rows}


def test_a_real_event_ranks_as_tsh_did_after_every_round(shared):
    path = shared / "real-24-players.t"
    ranks = [line.split() for line in re.findall(r"; rrank ([\d ]+)", path.read_text("utf-8"))]
    event = read_tsh(path)
    assert event.paired == 23
    for round_ in range(1, 24):
        found = {row.number: row.rank for row in Standings(event, round_).rows}
        assert found == {number: int(own[round_]) for number, own in enumerate(ranks, 1)}


def test_fides_tie_break_exercise(shared):
    with (shared / "tiebreak-exercise.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    results = {
        "win": Result(2, 1),
        "draw": Result(1, 1),
        "forfeit-win": Result(None, None, Outcome.SECOND_FORFEIT),
    }
    kinds = {"pairing-bye": ByeKind.PAIRING, "requested-half-bye": ByeKind.REQUESTED}
    games, byes = [], []
    for row in rows:
        number = int(row["number"])
        for round_ in range(1, 6):
            what, _, other = row[f"round{round_}"].partition(":")
            if what in results and (what != "draw" or number < int(other)):
                games.append((round_, number, int(other), results[what]))
            elif what in kinds:
                byes.append(Bye(round_, number, kinds[what]))
    table = Standings(tournament(16, games, byes))
    for standing in table.rows:
        found = {"points": standing.points, **standing.figures}
        for key in ("points", "buchholz", "buchholz_cut1", "sonneborn_berger"):
            assert found[key] == float(rows[standing.number - 1][key]), (standing.number, key)


MIXED = tournament(
    5,
    [
        (1, 1, 2, Result(300, 200)),
        (1, 3, 4, Result(250, 250)),
        (2, 1, 3, Result(None, None, Outcome.SECOND_FORFEIT)),
        (2, 2, 5, Result(310, 100, Outcome.FIRST_TIME)),
    ],
    [Bye(1, 5, ByeKind.PAIRING), Bye(2, 4, ByeKind.REQUESTED), Bye(3, 2, ByeKind.REQUESTED)],
)


def test_unplayed_rounds():
    table = Standings(MIXED)
    assert {row.number: row.points for row in table.rows} == {1: 2, 2: 0, 3: 0.5, 4: 1, 5: 2}
    assert figures(table, TieBreak.SPREAD) == {1: 100, 2: -100, 3: 0, 4: 0, 5: 0}
    assert figures(table, TieBreak.BUCHHOLZ) == {1: 0.5, 2: 4, 3: 1.5, 4: 1.5, 5: 1}
    assert figures(table, TieBreak.BUCHHOLZ_CUT1) == {1: 0.5, 2: 2, 3: 1, 4: 0.5, 5: 1}
    assert [row.number for row in table.rows] == [5, 1, 4, 3, 2]


@pytest.mark.parametrize("tie_break", TieBreak)
def test_each_figure_is_the_sum_of_its_terms(tie_break):
    table = Standings(replace(MIXED, settings=Settings(tie_breaks=(tie_break,))))
    for row in table.rows:
        terms = table.terms(row.number, tie_break)
        assert sum(term.value for term in terms if term.counted) == row.figures[tie_break]


def test_a_round_in_play_counts_only_its_finished_games():
    table = Standings(tournament(4, [(1, 1, 2, Result(9, 5)), (1, 3, 4, None)]))
    assert {row.number: row.points for row in table.rows} == {1: 1, 2: 0, 3: 0, 4: 0}
    assert [row.place for row in table.rows] == ["1", "2", "3–4", "3–4"]


def test_direct_encounter_needs_all_the_tied_to_have_met():
    met = [(1, 2, 1, Result(11, 10)), (2, 1, 3, Result(900, 0)), (3, 2, 4, Result(0, 5))]
    met.append((2, 4, 5, Result(9, 0)))
    table = Standings(tournament(5, met, system="round-robin"))
    assert [row.number for row in table.rows][:3] == [4, 2, 1]
    unmet = Standings(tournament(5, met[:3], system="round-robin"))
    assert set(figures(unmet, TieBreak.DIRECT_ENCOUNTER).values()) == {0}


def test_scoring_and_the_spread_cap_are_settings():
    games = [(1, 1, 2, Result(500, 100)), (1, 3, 4, Result(5, 5))]
    table = Standings(tournament(4, games, scoring=Scoring(3, 1), spread_cap=150))
    assert [(row.points, row.figures[TieBreak.SPREAD]) for row in table.rows] == [
        (3, 150),
        (1, 0),
        (1, 0),
        (0, -150),
    ]


@pytest.mark.parametrize("outcome", [Outcome.VOID, Outcome.BOTH_FORFEIT])
def test_a_void_game_and_a_double_forfeit_score_nothing(outcome):
    table = Standings(tournament(2, [(1, 1, 2, Result(9, 5, outcome))]))
    assert [(row.points, row.figures[TieBreak.SPREAD]) for row in table.rows] == [(0, 0)] * 2
