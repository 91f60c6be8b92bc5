"""Stages of every shape: who reaches them, and the final order that they give."""

import datetime
from dataclasses import replace

import pytest

from referee.desk import groups, last_word, organising, registration, results, rounds
from referee.refusal import Code
from referee.tournament import placings, stages
from referee.tournament.settings import Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Details, Person, Settled, Source, Status
from reports.language.event_text import requalified_text
from tests.desk.machine_club import hasty_desk
from tests.desk.test_events import CUP, DAY, names, play_out, two_groups
from tests.support import dump, new_tournament, people, play_round, refused, undo

ALL_PLAY_ALL = Settings("round-robin", None)


@pytest.fixture
def desk(tmp_path, time):
    with hasty_desk(tmp_path / "club", time) as opened:
        yield opened


def played(desk, players):
    """Its standings are in the order of the players' numbers."""
    play_out(desk, made := new_tournament(desk, players, system="round-robin", rounds=None))
    return made


def by_hand(desk, first, *numbers):
    made = groups.add(desk, first, f"For {numbers}", ALL_PLAY_ALL, later=True)
    registration.register(desk, made, [desk.tournament(first).entrant(n).person for n in numbers])
    return made


def order(desk, first):
    """Each place, with the player's number in the first stage."""
    numbers = {entrant.person.id: entrant.number for entrant in desk.tournament(first).entrants}
    (whole,) = placings.competitions(desk.event_of(first))
    found = placings.final_order(whole)
    return [(each.standing.place, numbers[each.entrant.person.id]) for each in found]


@pytest.mark.parametrize("made", ["before", "beside", "after"])
def test_a_consolation_group_never_outranks_the_final(desk, made):
    first = played(desk, 8)
    plate = by_hand(desk, first, 7, 6, 4) if made == "before" else None
    final = groups.add(desk, first, "Final", Settings("match", None), [Source(first, 2)])
    if made == "after":
        play_out(desk, final)
    play_out(desk, plate or by_hand(desk, first, 7, 6, 4), final)
    assert order(desk, first) == [
        (str(place), number) for place, number in enumerate([1, 2, 3, 7, 6, 4, 5, 8], 1)
    ]


@pytest.mark.parametrize("change", ["correction", *Status])
def test_the_final_stays_above_the_consolation_group_whatever_changes_in_the_first_stage(
    desk, change
):
    first = played(desk, 5)
    final = groups.add(desk, first, "Final", Settings("match", None), [Source(first, 2)])
    play_out(desk, by_hand(desk, first, 3, 4, 5), final)
    if change == "correction":
        for game in desk.tournament(first).pairings:
            results.enter(desk, game.game_id, game.result.swapped())
        groups.keep_qualifiers(desk, final)
        assert order(desk, first) == [(str(number), number) for number in range(1, 6)]
    else:
        last_word.set_status(desk, first, 1, change, "so")
        assert order(desk, first) == [("1", 2), ("2", 3), ("3", 4), ("4", 5), ("–", 1)]
        assert [row.place for row in Standings(desk.tournament(final)).rows] == ["1", "–"]


def test_a_new_qualifier_is_taken_once_they_have_left_the_consolation_group(desk):
    first = played(desk, 5)
    final = groups.add(desk, first, "Final", Settings("match", None), [Source(first, 2)])
    plate = by_hand(desk, first, 3, 4, 5)
    game = next(game for game in desk.tournament(first).pairings if {*game.players} == {2, 3})
    results.enter(desk, game.game_id, game.result.swapped())
    with refused(Code.QUALIFIER_ELSEWHERE):
        groups.qualify(desk, final)
    registration.withdraw(desk, plate, 1)
    groups.qualify(desk, final)
    assert names(desk, final)[1] == names(desk, plate)[0]
    assert not stages.is_divided(desk.event_of(first), desk.tournament(final))


def test_a_match_for_third_place_alone_leaves_the_first_two_where_they_are(desk):
    play_out(desk, by_hand(desk, first := played(desk, 5), 4, 3))
    assert [number for _place, number in order(desk, first)] == [1, 2, 4, 3, 5]


def test_a_final_is_for_first_place_though_the_best_has_withdrawn(desk):
    registration.withdraw(desk, first := played(desk, 4), 1)
    play_out(desk, by_hand(desk, first, 3, 2))
    assert [number for _place, number in order(desk, first)] == [3, 2, 1, 4]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([0, 1, 1, 0], [("1–2", 1), ("1–2", 2), ("3–4", 4), ("3–4", 3), ("5", 5)]),
        ([1, 1, 0, 0], [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 5)]),
    ],
)
def test_a_last_stages_groups_share_places_only_if_they_are_of_even_strength(
    desk, places, expected
):
    first = played(desk, 5)
    second = groups.add(desk, first, "Second", ALL_PLAY_ALL, [Source(first, 4)])
    groups.split(desk, second, ["X", "Y"], dict(enumerate(places, 1)))
    play_out(desk, second, second + 1)
    assert order(desk, first) == expected


def test_a_stage_that_was_divided_says_how_to_follow_a_correction(desk):
    first = played(desk, 5)
    second = groups.add(desk, first, "Second", ALL_PLAY_ALL, [Source(first, 4)])
    groups.split(desk, second, ["X", "Y"], {1: 0, 2: 1, 3: 1, 4: 0})
    game = next(game for game in desk.tournament(first).pairings if {*game.players} == {4, 5})
    results.enter(desk, game.game_id, game.result.swapped())
    with refused(Code.STAGE_DIVIDED):
        groups.qualify(desk, second)
    groups.keep_qualifiers(desk, second)
    assert not stages.requalified(desk.event_of(first), desk.tournament(second))


def test_stages_are_planned_before_anyone_has_come_and_never_take_a_player_twice(desk):
    first = new_tournament(desk, 0, system="round-robin", rounds=None)
    second = groups.add(desk, first, "Second", ALL_PLAY_ALL, [Source(first, 4)])
    for code, sources in (
        (Code.TOO_MANY_QUALIFIERS, [Source(second, 5)]),
        (Code.TAKEN_TWICE, [Source(first, 2)]),
        (Code.TAKEN_TWICE, [Source(first, 2), Source(second, 2)]),
    ):
        with refused(code):
            groups.add(desk, first, "Final", CUP, sources)
    groups.add(desk, first, "Final", CUP, [Source(second, 2)])
    registration.register(desk, first, people(3))
    play_out(desk, first)
    with refused(Code.TOO_MANY_QUALIFIERS):
        groups.qualify(desk, second)


def test_pairing_a_stage_takes_its_qualifiers_in_the_same_step_or_not_at_all(desk):
    first = new_tournament(desk, 4, system="round-robin", rounds=None)
    teams = groups.add(desk, first, "Teams", Settings("team-match", None), [Source(first, 4)])
    play_out(desk, first)
    before = dump(desk)
    with refused(Code.TEAM_NEEDED):
        rounds.pair(desk, teams)
    assert dump(desk) == before
    organising.edit(desk, teams, desk.tournament(teams).details, CUP, desk.tournament(teams).rules)
    rounds.pair(desk, teams)
    assert len(desk.tournament(teams).pairings) == 2
    undo(desk)
    assert desk.tournament(teams).awaits_qualifiers and not names(desk, teams)


def test_an_expelled_player_is_out_of_every_group_until_that_is_lifted(desk):
    first = played(desk, 4)
    finals = groups.add(desk, first, "Finals", CUP, [Source(first, 4)])
    rounds.pair(desk, finals)
    last_word.set_status(desk, first, 1, Status.EXPELLED, "so")
    stage = desk.tournament(finals)
    assert stage.entrant(1).withdrawn and stage.pairings[0].result.outcome.how == "forfeit"
    said = requalified_text(desk.event_of(first), stage)
    assert said == "The standings no longer send these to Finals: Đorđe Čolić."
    last_word.set_status(desk, finals, 1, None)
    entries = desk.event_of(first).entries_of(stage.entrant(1).person.id)
    assert [(each.status, each.withdrawn) for _group, each in entries] == [(None, False)] * 2


def test_a_stage_goes_on_with_fewer_when_nobody_is_left_to_fill_a_place(desk):
    first = played(desk, 4)
    finals = groups.add(desk, first, "Finals", CUP, [Source(first, 4)])
    last_word.set_status(desk, first, 1, Status.EXPELLED, "so")
    groups.qualify(desk, finals)
    assert names(desk, finals) == names(desk, first)[1:]


def test_an_expelled_player_cannot_enter_another_group(desk):
    a, b = two_groups(desk)
    last_word.set_status(desk, a, 1, Status.EXPELLED, "so")
    with refused(Code.EXPELLED):
        registration.register(desk, b, people(1))


def test_one_who_changed_groups_comes_back_to_one_of_them(desk):
    a, b = two_groups(desk)
    registration.withdraw(desk, a, 1)
    registration.register(desk, b, people(1))
    last_word.set_status(desk, a, 1, Status.EXPELLED, "so")
    assert desk.tournament(b).entrant(5).withdrawn
    last_word.set_status(desk, b, 5, None)
    assert desk.tournament(a).entrant(1).withdrawn and not desk.tournament(b).entrant(5).withdrawn


def test_a_likely_namesake_in_another_group_is_pointed_out(desk):
    a, b = two_groups(desk)
    with refused(Code.IN_TWO_GROUPS):
        registration.register(desk, b, [Person("Djordje", "Colic")])
    first = desk.tournament(a).entrant(1)
    registration.edit(desk, a, replace(first, person=replace(first.person, club="Niš")))
    done = registration.register(desk, b, [Person("Djordje", "Colic", "Split")])
    assert [old.name for _new, old in done.alike] == ["Đorđe Čolić"]


def test_a_tie_for_third_that_is_settled_before_the_final_still_holds_after_it(desk):
    play_round(desk, cup := new_tournament(desk, 4, system="knock-out", rounds=None))
    last_word.settle_tie(desk, cup, [4, 3], Settled.LOT, "a coin")
    last_word.settle_tie(desk, cup, [2, 1], Settled.LOT, "too early")
    play_round(desk, cup)
    table = Standings(desk.tournament(cup))
    assert [(row.rank, row.number) for row in table.rows] == [(1, 1), (2, 2), (3, 4), (4, 3)]
    assert [each.reason for each in table.settlements] == ["a coin"]


def test_a_league_that_is_a_later_stage_is_dated_from_the_day_of_its_list(desk, time):
    first = organising.create(desk, Details("Kup", date=DAY), ALL_PLAY_ALL, field=people(4))
    play_out(desk, first)
    time.advance(30 * 24 * 3600 * 1000)
    settings = Settings("league", None, days_apart=7)
    rounds.pair(desk, league := groups.add(desk, first, "Liga", settings, [Source(first, 3)]))
    days = [each.date for each in desk.tournament(league).schedule.values()]
    assert days == [DAY + datetime.timedelta(after) for after in (30, 37, 44)]
