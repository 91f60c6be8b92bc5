"""The figures are worked out by hand: a newcomer gains 40 times the surprise, and others 20."""

import pytest

from referee.desk import (
    club_stats,
    groups,
    history,
    last_word,
    members,
    ratings,
    rounds,
    seasons,
)
from referee.refusal import Code
from referee.tournament.seasons import Season, SeasonRules, SeasonTie
from referee.tournament.settings import Settings
from referee.tournament.tournament import Source, Status
from reports.content import club_reports, rating_reports, season_reports
from tests.desk.old_club import (
    ANA,
    BORIS,
    DJURO,
    IVA,
    create,
    day,
    games,
    member,
    past,
    person,
    places,
    placings,
    store,
)
from tests.support import last_step, play_round, refused


def rating_list(desk, on=None, since=None):
    listed = ratings.listing(desk, day(on), day(since))
    (table,) = rating_reports.rating_list(listed, club_reports.shown_names(desk)).tables
    return [tuple(row[1:]) for row in table.rows]


@pytest.fixture
def two_years(ours):
    """At 1620 against 1580, a win is expected at 0.557, so an upset is worth 22."""
    heading = "Round;First;Club 1;Second;Club 2;Result\n"
    later = past(f"{heading}1;{ANA};Split;{BORIS};Bor;250:300", "2002-06-01")
    return store(ours, later, past(f"{heading}1;{ANA};Niš;{BORIS};Bor;300:250", "2001-06-01"))[::-1]


def test_the_list_as_of_a_day_has_the_club_and_the_change_of_that_day(ours, two_years):
    assert rating_list(ours, "2001-05-31") == []
    assert rating_list(ours, "2001-06-01") == [
        (ANA, "Niš", 1620, 20, 1),
        (BORIS, "Bor", 1580, -20, 1),
    ]
    assert rating_list(ours) == [(BORIS, "Bor", 1602, 22, 2), (ANA, "Split", 1598, -22, 2)]
    changes = [rating_list(ours, since=d)[0][3] for d in ("2001-06-01", "2001-06-02", "2003-01-01")]
    assert changes == [2, 22, 0]


def test_each_tournament_reports_before_and_after(ours, two_years):
    first, second = (rating_reports.before_and_after(ours.tournament(n), ours) for n in two_years)
    assert first.tables[0].rows[0][1:] == [ANA, "Niš", 1, 1600, 20, 1620]
    assert [row[4:] for row in second.tables[0].rows] == [[1580, 22, 1602], [1620, -22, 1598]]


def test_ratings_start_from_given_values(ours):
    """At 1800 against 1600, a win is expected at 0.76."""
    games(ours, "2001-01-01", (1, ANA, BORIS, "250:300"))
    assert rating_list(ours)[1] == (ANA, "", 1580, -20, 1)
    listed = [person("Ана Илић", rating=1800), person(IVA, rating=1700)]
    members.take_list(ours, 1, listed, as_start=True)
    assert rating_list(ours) == [
        (ANA, "", 1785, -15, 1),
        (IVA, "", 1700, None, 0),
        (BORIS, "", 1630, 30, 1),
    ]
    history.undo(ours, last_step(ours).id)
    assert rating_list(ours) == [(BORIS, "", 1620, 20, 1), (ANA, "", 1580, -20, 1)]


def test_the_clubs_ratings_seed_a_tournament(ours):
    own = create(ours, BORIS, person(DJURO, rating=1500), person(IVA, rating=1610), ANA)
    with refused(Code.NOBODY_RATED):
        ratings.seed(ours, own)
    games(ours, "2001-01-01", (1, ANA, BORIS, "300:250"))
    ratings.seed(ours, own)
    assert [e.person.rating for e in ours.tournament(own).entrants] == [1580, 1500, 1610, 1620]
    rounds.pair(ours, own)
    assert [set(game.players) for game in ours.tournament(own).pairings] == [{4, 1}, {3, 2}]
    with refused(Code.GROUP_BEGUN):
        ratings.seed(ours, own)


def test_a_win_with_no_scores_and_places_alone_stay_out_of_averages_and_records(ours):
    games(ours, "2001-01-01", (1, ANA, BORIS, "300:250"))
    games(ours, "2002-01-01", (1, ANA, BORIS, "1:0"), (2, BORIS, ANA, "½:½"))
    store(ours, past(f"Place;Name;Points;Scored\n1;{BORIS};5;2000\n2;{ANA};4;1900", "2003-01-01"))
    career = club_stats.career(ours, member(ours, ANA).id)
    assert club_reports.tally_text(career.total) == "Won 2, drawn 1, lost 0 · average 300 : 250"
    assert [feat.value for feat in club_stats.records(ours).games] == [300, 250]
    # 1620, then + 40 × (1 − 0.557), then + 40 × (0.5 − 0.607).
    assert ratings.history(ours, member(ours, ANA).id) == [1600, 1620, 1638, 1633]
    assert placings(ours, ANA) == [(2, 2, []), (1, 2, [""]), (1, 2, [""])]


def test_a_players_page_has_placings_and_titles(ours):
    places(ours, "2001-01-01", f"1;{ANA};;Žene", f"2;{IVA};;Žene", name="Prvi")
    places(ours, "2002-01-01", f"1;{BORIS};;", f"2-3;{ANA};;Žene", f"2-3;{IVA};;", name="Drugi")
    create(ours, ANA, IVA, name="Not over")
    report = club_reports.player_report(ours, 1, club_reports.shown_names(ours))
    assert report.remark.startswith(
        "Tournaments: 2 · first: 1 · second: 1 · first in a category: 2"
    )
    assert [list(row[1:]) for row in report.tables[0].shown()] == [
        ["Drugi", "2–3", "3", "Žene"],
        ["Prvi", "1", "2", "Winner, Žene"],
    ]


def season_table(desk, ids, best=9, category="", **rules):
    seasons.save(desk, Season("Sezona", best, tuple(ids), rules=SeasonRules(**rules)))
    season = seasons.listing(desk)[0]
    played, names = seasons.events(desk, season), club_reports.shown_names(desk)
    among = seasons.categories(desk, played)[category] if category else None
    (table,) = season_reports.season_report(played, season, names, category, among)[0].tables
    return [" ".join(filter(None, row)) for row in table.shown()]


def test_points_by_place_are_shared_and_only_the_best_count(ours):
    ids = [
        places(ours, "2001-03-01", f"1;{BORIS}", f"2;{IVA}", f"3;{ANA}"),
        places(ours, "2001-01-01", f"1;{ANA}", f"2-3;{BORIS}", f"2-3;{IVA}", f"4;{DJURO}"),
        places(ours, "2001-02-01", f"1;{ANA}", f"2;{DJURO}", f"3;{IVA}", f"4;{BORIS}"),
    ]
    assert season_table(ours, ids, 2, place_points=(10, 6, 4), other_places=1) == [
        f"1 {ANA} 10 10 (4) 20",
        f"2 {BORIS} 5 (1) 10 15",
        f"3 {IVA} 5 (4) 6 11",
        f"4 {DJURO} 1 6 7",
    ]


@pytest.mark.parametrize(
    ("ties", "order"),
    [
        ((), ["1–3 Boris", "1–3 Ana", "1–3 Iva"]),
        ((SeasonTie.PLACINGS,), ["1 Ana", "2 Boris", "3 Iva"]),
        ((SeasonTie.LATEST,), ["1 Boris", "2 Iva", "3 Ana"]),
        ((SeasonTie.ALL_RESULTS,), ["1 Iva", "2 Ana", "3 Boris"]),
        ((SeasonTie.TOURNAMENTS, SeasonTie.LATEST), ["1 Iva", "2 Ana", "3 Boris"]),
    ],
)
def test_tie_breaks_part_equal_totals(ours, ties, order):
    """Their best two are 3 + 1, 3 + 1 and 2 + 2. Ana has a third result of 1, and Iva one of 2."""
    ids = [
        places(ours, "2001-01-01", f"1;{ANA}", f"2;{IVA}", "3;Prvi Gost", f"4;{BORIS}"),
        places(ours, "2001-02-01", "1;Drugi Došljak", f"2;{IVA}", f"3;{ANA}"),
        places(ours, "2001-03-01", f"1;{BORIS}", f"2;{IVA}", f"3;{ANA}"),
    ]
    rows = season_table(ours, ids, 2, place_points=(3, 2), other_places=1, tie_breaks=ties)
    assert [" ".join(row.split()[:2]) for row in rows[:3]] == order


def test_a_seasons_category_goes_by_any_entry_or_by_age(ours):
    ids = [
        places(ours, "2001-01-01", f"1;{ANA};;", f"2;{BORIS};;juniori", f"3;{IVA};;"),
        places(ours, "2002-01-01", f"1;{IVA};;", f"2;{DJURO};;Juniori", f"3;{BORIS};;"),
    ]
    members.take_list(ours, None, [person(IVA, born=1983), person(ANA, born=1982)])
    assert season_table(ours, ids, category="Juniors", place_points=(5, 3, 1)) == [
        f"1 {IVA} 1 5 6",
        f"2 {BORIS} 3 1 4",
        f"3 {DJURO} 3 3",
    ]


def test_an_event_of_several_groups_gives_one_place(ours):
    create(ours, ANA, BORIS, IVA, DJURO, rounds=1)
    groups.split(ours, 1, ["A", "B"], {1: 0, 2: 1, 3: 0, 4: 1})
    play_round(ours, 1)
    play_round(ours, 2)
    play_round(ours, groups.add(ours, 1, "F", Settings(rounds=1), [Source(1, 1), Source(2, 1)]))
    points = {"place_points": (10, 6, 4, 2)}
    whole = [f"1 {ANA} 10 10", f"2 {BORIS} 6 6", f"3–4 {DJURO} 3 3", f"3–4 {IVA} 3 3"]
    assert season_table(ours, [1, 2, 3], **points) == whole
    assert season_table(ours, [3], **points) == whole[:2]
    assert [placings(ours, name) for name in (ANA, IVA)] == [[(1, 4, [""])], [(3, 4, [])]]
    last_word.set_status(ours, 3, 1, Status.EXPELLED, "x")
    assert season_table(ours, [1, 2, 3], **points)[0] == f"1 {BORIS} 10 10"
    assert [placings(ours, name) for name in (ANA, BORIS)] == [[(0, 4, [])], [(1, 4, [""])]]
