"""The club's register."""

from dataclasses import replace

import pytest

from referee.desk import (
    free_games,
    history,
    members,
    organising,
    people,
    ratings,
    registration,
    rounds,
    tournaments,
)
from referee.game.rules import RuleSet
from referee.refusal import Code
from referee.tournament.members import Member
from referee.tournament.prizes import prize_winners
from referee.tournament.tournament import Private, Sex
from tests.desk.old_club import (
    ANA,
    BORIS,
    DJURO,
    IVA,
    create,
    games,
    member,
    person,
    places,
    placings,
    register,
)
from tests.support import dump, last_step, play_round, refused, score_round


def edit(desk, name, in_view=None, **changed):
    old = member(desk, name)
    members.save(desk, in_view, replace(old, person=replace(old.person, **changed)))


def categories(desk, own):
    return [entrant.person.categories for entrant in desk.tournament(own).entrants]


def test_a_name_is_mended_everywhere_and_a_club_only_from_now_on(ours):
    tournaments.lock(ours, own := places(ours, "2001-01-01", "1;Ana Ilc;Niš", f"2;{IVA};"))
    before = dump(ours)
    edit(ours, "Ana Ilc", own, surname="Ilić", club="Split")
    then = ours.tournament(own).entrant(1).person
    assert (then.name, then.club, register(ours)[0]) == (ANA, "Niš", (ANA, "Split", 1))
    history.undo(ours, last_step(ours).id)
    assert dump(ours) == before


@pytest.mark.parametrize(
    ("new", "code"),
    [
        (Member(person(IVA, licence="ns 047")), Code.LICENCE_TAKEN),
        (Member(person(IVA, born=2027)), Code.OUT_OF_RANGE),
        (Member(person(IVA, born=87)), Code.OUT_OF_RANGE),
        (Member(person(IVA), start_rating=4000), Code.OUT_OF_RANGE),
        (Member(person(" ")), Code.NAME_NEEDED),
        (Member(replace(person(IVA), id=9)), Code.NO_SUCH_PERSON),
    ],
)
def test_a_wrong_record_is_refused(ours, new, code):
    members.save(ours, None, Member(person(ANA, licence="NS-047")))
    with refused(code):
        members.save(ours, None, new)
    assert register(ours) == [(ANA, "", 0)]


def test_categories_follow_from_the_age_in_the_tournaments_year(ours):
    listed = [person(ANA, born=2008, sex=Sex.FEMALE), person(BORIS, born=1967), person(IVA)]
    members.take_list(ours, None, listed)
    now, later = (create(ours, ANA, BORIS, IVA, date=f"{year}-01-01") for year in (2026, 2027))
    assert categories(ours, now) == [("Juniors", "Women"), (), ()]
    assert categories(ours, later) == [("Women",), ("Veterans",), ()]
    old = places(ours, "1985-12-31", f"1;{BORIS}", f"2;{IVA}")
    assert (categories(ours, old), member(ours, ANA).person.categories) == ([("Juniors",), ()], ())


def test_the_club_sets_its_own_age_groups(ours):
    people.set_age_groups(ours, replace(people.age_groups(ours), veterans_from=50, women=""))
    assert categories(ours, create(ours, person(ANA, born=1976, sex=Sex.FEMALE))) == [("Veterans",)]


def _by_merging(desk):
    other = members.save(desk, None, Member(person("Ana Perić", born=2010)))
    members.merge(desk, None, member(desk, ANA).id, other)


@pytest.mark.parametrize(
    "learn",
    [
        lambda desk: edit(desk, ANA, private=Private(2010)),
        lambda desk: members.take_list(desk, None, [person(ANA, born=2010)]),
        _by_merging,
    ],
)
def test_a_birth_year_reaches_the_tournaments_that_are_not_locked(ours, learn):
    over = places(ours, "2025-01-01", f"1;{ANA}", f"2;{IVA}")
    tournaments.lock(ours, over)
    old = places(ours, "2024-01-01", f"1;{ANA}", f"2;{IVA}")
    own = create(ours, person(ANA, "", "Guests"), IVA)
    learn(ours)
    assert categories(ours, old)[0] == ("Juniors",)
    assert (categories(ours, over)[0], categories(ours, own)[0]) == ((), ("Guests", "Juniors"))
    edit(ours, ANA, private=Private(1950))
    assert categories(ours, own)[0] == ("Guests", "Veterans")


def test_an_undo_in_the_register_leaves_a_locked_tournaments_categories_alone(ours):
    own, other = create(ours, ANA, IVA), create(ours, name="Other")
    edit(ours, ANA, other, private=Private(2010))
    play_round(ours, own)
    tournaments.lock(ours, own)
    with refused(Code.LOCKED):
        history.undo(ours, last_step(ours, other).id)
    assert categories(ours, own)[0] == ("Juniors",)


def test_a_category_in_any_case_or_script_has_one_champion(ours):
    names = {ANA: "", BORIS: "juniori", IVA: "Juniori", DJURO: "ЈУНИОРИ"}
    own = places(
        ours, "2001-01-01", *(f"{n};{a};;{b}" for n, (a, b) in enumerate(names.items(), 1))
    )
    group = ours.tournament(own)
    assert group.categories == ["Juniori"]
    won = [(c, p.name) for c, p in prize_winners([group]) if p.standing.rank == 1]
    assert won == [("", ANA), ("Juniori", BORIS)]
    assert [placings(ours, name)[0][2] for name in names] == [[""], ["Juniori"], [], []]


@pytest.mark.parametrize(
    ("spellings", "kept"),
    [
        (["Đura Babić", DJURO, DJURO], DJURO),
        (["Djura Babic", DJURO], DJURO),
        (["ĐURA BABIĆ", DJURO], DJURO),
        ([DJURO, "Djura Babic", "Djura Babic"], "Djura Babic"),
    ],
)
def test_a_merge_keeps_the_better_attested_spelling(ours, spellings, kept):
    for year, name in enumerate(spellings, 2001):
        own = places(ours, f"{year}-01-01", f"1;{name};Klub {year}", f"2;{IVA};")
    ((one, other),) = members.doubles(ours)
    keep, drop = members.better_attested(ours, other.id, one.id)
    before = dump(ours)
    members.merge(ours, own, keep.id, drop.id)
    assert register(ours)[0] == (kept, f"Klub {year}", len(spellings))
    assert placings(ours, kept) == [(1, 2, [""])] * len(spellings)
    assert registration.doubts(ours, own, [person(drop.person.name)]) == []
    history.undo(ours, last_step(ours, own).id)
    assert dump(ours) == before


def test_two_who_have_played_in_one_tournament_are_not_one(ours):
    places(ours, "2001-01-01", f"1;{ANA}", "2;Ana Ilić-Perić")
    with refused(Code.NOT_ONE_PERSON):
        members.merge(ours, None, 1, 2)


def test_a_namesake_is_parted_with_their_games_and_their_club(ours):
    first = places(ours, "2001-01-01", f"1;{ANA};Niš", f"2;{IVA};")
    second = places(ours, "2002-01-01", f"1;{IVA};", f"2;{ANA};Split")
    tournaments.lock(ours, second)
    new = members.part(ours, second, 1, second)
    assert register(ours)[:2] == [(ANA, "Niš", 1), (ANA, "Split", 1)]
    assert ours.tournament(second).entrant(2).person.id == new != 1
    with refused(Code.NOTHING_TO_PART):
        members.part(ours, first, 1, first)


def test_only_those_with_no_games_are_deleted(ours):
    games(ours, "2001-01-01", (1, ANA, BORIS, "300:250"))
    places(ours, "2002-01-01", f"1;{IVA}", f"2;{ANA}")
    free_games.create(ours, ["Gost", ANA], RuleSet())
    own, before = create(ours, DJURO, ANA), dump(ours)
    idle = member(ours, DJURO).id
    for name in (BORIS, IVA, "Gost"):
        with refused(Code.PERSON_HAS_GAMES):
            members.remove(ours, own, [idle, member(ours, name).id])
    assert dump(ours) == before
    members.remove(ours, own, [idle])
    assert (ours.tournament(own).names, len(register(ours))) == ({1: ANA}, 4)
    history.undo(ours, last_step(ours, own).id)
    assert dump(ours) == before


def test_placings_follow_a_step_that_is_logged_under_another_event(ours):
    own = create(ours, ANA, BORIS, DJURO, rounds=1)
    registration.withdraw(ours, own, 3)
    rounds.pair(ours, own)
    score_round(ours, own)
    other = create(ours, name="Other")
    assert placings(ours, ANA) == [(1, 3, [""])]
    members.remove(ours, other, [3])
    assert placings(ours, ANA) == [(1, 2, [""])]
    history.undo(ours, last_step(ours, other).id)
    assert placings(ours, ANA) == [(1, 3, [""])]


@pytest.mark.parametrize(("with_people", "left"), [(False, 4), (True, 3)])
def test_a_test_tournament_can_take_along_those_who_played_nowhere_else(ours, with_people, left):
    create(ours, ANA)
    free_games.create(ours, [BORIS, IVA], RuleSet())
    play_round(ours, own := create(ours, ANA, BORIS, "Proba Probić"))
    assert [each.name for each in organising.played_only_in(ours, own)] == ["Proba Probić"]
    organising.remove(ours, own, with_people=with_people)
    assert (len(register(ours)), ratings.table(ours)) == (left, [])
