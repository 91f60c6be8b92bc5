"""A tournament file that comes a second time."""

import datetime
from dataclasses import replace

import pytest

from referee.desk import (
    groups,
    history,
    last_word,
    members,
    organising,
    phones,
    ratings,
    registration,
    results,
    rounds,
    seasons,
    timing,
    tournaments,
    transfer,
)
from referee.game.result import Result
from referee.refusal import Code
from referee.tournament.hall import SetUp
from referee.tournament.identity import Doubt
from referee.tournament.seasons import Season, season_ranking
from referee.tournament.settings import Settings
from referee.tournament.tournament import Source, Status
from reports.language.difference_text import difference_text, lost_warning
from tests.desk.desk_phone import DeskPhone
from tests.desk.old_club import (
    ANA,
    BORIS,
    DJURO,
    IVA,
    create,
    games,
    member,
    packed,
    person,
    placings,
    receive,
    register,
    update,
)
from tests.support import dump, last_step, new_tournament, play_round, record, refused


def shown(desk, path):
    return list(map(difference_text, transfer.inspect(desk, path).differences))


def cup(desk):
    return games(desk, "2025-05-01", (1, ANA, BORIS, "300:250"))


def standing(desk):
    """The season's table, the ratings, and the placings of one player."""
    (season,) = seasons.listing(desk)
    table = season_ranking(seasons.events(desk, season), season)
    return (
        [(row.person.name, row.total) for row in table],
        [ratings.history(desk, member(desk, name).id)[-1] for name in (ANA, BORIS)],
        placings(desk, ANA),
    )


@pytest.mark.parametrize("locked", [False, True])
def test_an_update_keeps_its_season_and_can_be_undone_and_redone(ours, theirs, locked):
    cup(theirs)
    create(ours, IVA, name="Other")
    if locked:
        tournaments.lock(theirs, 1)
    seasons.save(ours, Season("2025", 3, (own := receive(ours, packed(theirs)),)))
    first = [(ANA, 1), (BORIS, 0)], [1620, 1580], [(1, 2, [""])]
    assert (standing(ours), shown(ours, packed(theirs))) == (first, [])

    if locked:
        tournaments.reopen(theirs, 1)
    results.enter(theirs, 1, Result(250, 300))
    if locked:
        tournaments.lock(theirs, 1)
    path, before = packed(theirs), dump(ours)
    assert shown(ours, path) == [f"Round 1, table 1, {ANA} – {BORIS}: 300 : 250 → 250 : 300"]
    assert (receive(ours, path), dump(ours)) == (own, before)

    assert update(ours, path) == own == 2
    second = [(BORIS, 1), (ANA, 0)], [1580, 1620], [(2, 2, [])]
    assert (standing(ours), shown(ours, path), len(register(ours))) == (second, [], 3)
    assert ours.tournament(own).locked == locked
    history.undo(ours, (step := last_step(ours, own)).id)
    assert (standing(ours), dump(ours)) == (first, before)
    history.redo(ours, step.id)
    assert standing(ours) == second
    ours.archive.check()


def test_the_same_file_again_changes_and_logs_nothing(ours, theirs):
    cup(theirs)
    receive(ours, path := packed(theirs))
    before = dump(ours), history.log(ours, 1)
    assert (update(ours, path), (dump(ours), history.log(ours, 1))) == (1, before)


def _rename(desk):
    old = desk.tournament(1)
    organising.edit(desk, 1, replace(old.details, name="Pehar"), old.settings, old.rules)


def _change_club(desk):
    old = desk.tournament(1).entrant(4)
    registration.edit(desk, 1, replace(old, person=replace(old.person, club="Niš")))


CHANGES = [
    (_rename, "Kup → Pehar"),
    (_change_club, f"4 {ANA} → 4 {ANA} · Niš"),
    (lambda d: registration.register(d, 1, [person(IVA)]), f"Only the file has 5 {IVA}"),
    (lambda d: last_word.set_status(d, 1, 4, Status.EXPELLED, "x"), "Expelled"),
    (lambda d: rounds.pair(d, 1), "Only the file has round 2"),
    (lambda d: rounds.grant_bye(d, 1, 2, 3), "Round 3: the byes differ"),
    (lambda d: record(d, 1, "1 play 9E TRAVA"), "the moves or the rulings differ"),
    (lambda d: groups.add(d, 1, "B", Settings(), first_name="A"), "B · Only the file has"),
]


def test_each_kind_of_change_is_shown_and_taken(ours, theirs):
    play_round(theirs, new_tournament(theirs))
    receive(ours, packed(theirs))
    for change, words in CHANGES:
        change(theirs)
        path, before = packed(theirs), dump(ours)
        # What the last update took is no longer a difference.
        found = shown(ours, path)
        assert words in found[-1] and len(found) == 1 + ("B ·" in words), found
        transfer.update(ours, path, {})
        history.undo(ours, (step := last_step(ours)).id)
        assert dump(ours) == before
        history.redo(ours, step.id)
    assert shown(ours, path) == []


def test_an_older_copy_is_warned_of(ours, theirs):
    play_round(ours, new_tournament(ours))
    path = packed(ours)
    play_round(ours, 1)
    assert shown(ours, path) == ["The file lacks round 2"]
    assert "older copy" in lost_warning(transfer.inspect(ours, path).differences)


def test_each_group_keeps_its_id_and_a_new_stage_gets_its_own(ours, theirs):
    new_tournament(theirs, rounds=1)
    groups.split(theirs, 1, ["A", "B"], {1: 0, 2: 1, 3: 0, 4: 1})
    play_round(theirs, 1)
    play_round(theirs, 2)
    create(ours, name="Before")
    receive(ours, packed(theirs))
    create(ours, name="After")
    seasons.save(ours, Season("2026", 3, (2, 3)))
    final = groups.add(theirs, 1, "Final", Settings(rounds=1), [Source(1, 1), Source(2, 1)])
    play_round(theirs, final)
    before = dump(ours)
    assert update(ours, packed(theirs)) == 5
    assert {g.id: g.name for g in ours.event_of(2).groups} == {2: "A", 3: "B", 5: "Final"}
    assert [source.group_id for source in ours.tournament(5).sources] == [2, 3]
    assert [each.name for each in seasons.events(ours, seasons.listing(ours)[0])] == ["A", "B"]
    assert (placings(ours, "Đorđe Čolić"), len(register(ours))) == ([(1, 4, [""])], 4)
    history.undo(ours, (step := last_step(ours, 5)).id)
    assert dump(ours) == before
    history.redo(ours, step.id)
    assert shown(ours, packed(theirs)) == []


def test_a_group_that_the_file_lacks_comes_back_to_its_season_by_an_undo(ours):
    new_tournament(ours, rounds=1)
    path = packed(ours)
    seasons.save(ours, Season("2026", 3, (1, groups.add(ours, 1, "B", Settings(), first_name="A"))))
    update(ours, path)
    (season,) = seasons.listing(ours)
    assert [each.id for each in seasons.events(ours, season)] == [1]
    history.undo(ours, last_step(ours).id)
    assert [each.id for each in seasons.events(ours, season)] == [1, 2]


def test_a_player_whom_we_know_by_another_name_is_no_difference(ours, theirs):
    games(theirs, "2025-05-01", (1, "Ana Perić", BORIS, "300:250"))
    create(ours, ANA, DJURO)
    path = packed(theirs)
    own = transfer.receive(ours, path, {member(theirs, "Ana Perić").id: member(ours, ANA).id})
    assert shown(ours, path) == []
    members.merge(ours, own, member(ours, DJURO).id, member(ours, BORIS).id)
    assert shown(ours, path) == []
    results.enter(theirs, 1, Result(250, 300))
    update(ours, packed(theirs))
    assert register(ours) == [(DJURO, "", 2), (ANA, "", 2)]


def test_the_corrected_name_of_a_player_is_a_doubt(ours, theirs):
    games(theirs, "2025-05-01", (1, ANA, "Boris Horvt", "300:250"))
    receive(ours, packed(theirs))
    old = member(theirs, "Boris Horvt")
    members.save(theirs, 1, replace(old, person=replace(old.person, surname="Horvat")))
    (match,) = transfer.inspect(ours, path := packed(theirs)).matches.values()
    assert (match.doubt, match.chosen.person.name) == (Doubt.SIMILAR, "Boris Horvt")
    update(ours, path)
    assert (register(ours), shown(ours, path)) == ([(BORIS, "", 1), (ANA, "", 1)], [])


def test_no_update_while_a_clock_runs(ours):
    path = packed(ours, new_tournament(ours))
    rounds.pair(ours, 1)
    timing.start(ours, 1)
    with refused(Code.STILL_IN_PLAY):
        update(ours, path)


def test_an_event_that_had_phones_is_updated(ours, theirs):
    rounds.pair(ours, new_tournament(ours))
    phones.put_set_up(ours, 1, SetUp("127.0.0.1"))
    phone = DeskPhone(ours, 1, 1)
    phone.report(running=False)
    phone.send(kind="call")
    receive(theirs, packed(ours))
    results.enter(theirs, 1, Result(300, 200))
    update(ours, packed(theirs))
    assert (ours.tournament(1).table(1, 1).result, ours.clocks.games) == (Result(300, 200), [])
    history.undo(ours, last_step(ours).id)
    assert ours.tournament(1).table(1, 1).result is None
    ours.archive.check()


def test_another_date_moves_its_games_in_the_ratings(ours, theirs):
    cup(theirs)
    receive(ours, packed(theirs))
    old, day = theirs.tournament(1), datetime.date(2024, 5, 1)
    assert ratings.listing(ours, day) == []
    organising.edit(theirs, 1, replace(old.details, date=day), old.settings, old.rules)
    update(ours, packed(theirs))
    assert [each.rating for each in ratings.listing(ours, day)] == [1620, 1580]
