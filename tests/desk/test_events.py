"""Groups, stages and leagues at the desk."""

import datetime
import random
from dataclasses import replace
from pathlib import Path

import pytest

from lexicon.alphabet import split
from referee.desk import (
    club_stats,
    dictionaries,
    fixtures,
    free_games,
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
    timing,
    tournaments,
    transfer,
)
from referee.exchange.results import ResultLine
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.refusal import Code
from referee.tournament import placings, stages
from referee.tournament.prizes import prize_winners
from referee.tournament.settings import Matches, Settings
from referee.tournament.standings import Standings
from referee.tournament.tournament import Details, Person, Settled, Source, Status
from reports.language.event_text import requalified_text
from tests.desk.desk_phone import DeskPhone
from tests.desk.machine_club import hasty_desk
from tests.support import (
    dump,
    new_tournament,
    people,
    play_round,
    record,
    refused,
    score_round,
    sql,
    undo,
)

CUP = Settings("knock-out", None)
DAY = datetime.date(2026, 3, 14)


@pytest.fixture
def desk(tmp_path, time):
    with hasty_desk(tmp_path / "club", time) as opened:
        yield opened


def two_groups(desk, first=4, second=4, **settings):
    settings = settings or {"system": "round-robin", "rounds": None}
    one = new_tournament(desk, first + second, **settings)
    places = {number: int(number > first) for number in range(1, first + second + 1)}
    groups.split(desk, one, ["A", "B"], places)
    return one, one + 1


def play_out(desk, *ids):
    for each in ids:
        while not desk.tournament(each).finished:
            play_round(desk, each)


def names(desk, tournament_id):
    return [entrant.person.name for entrant in desk.tournament(tournament_id).entrants]


def tables(desk, tournament_id):
    tournament = desk.tournament(tournament_id)
    return [game.table for game in tournament.tables(tournament.paired)]


@pytest.mark.parametrize("players", range(2, 34))
def test_no_table_is_used_twice_at_once(desk, players):
    lots = random.Random(players)
    ids = [new_tournament(desk, players, rounds=3)]
    late = iter(Person("Kasni", f"Broj{number}") for number in range(200))
    for system in lots.sample(["swiss", "knock-out", "league", "round-robin"], 2):
        ids.append(groups.add(desk, ids[0], system, Settings(system, 2)))
        registration.register(desk, ids[-1], [next(late) for _ in range(lots.randint(2, 7))])
    for _ in range(14):
        group = desk.tournament(lots.choice(ids))
        if group.open_games:
            lines = [ResultLine(1, g.round, g.table, Result(2, 1)) for g in group.open_games]
            results.enter_lines(desk, group.id, Path("r"), lines)
        elif group.id == ids[0] and lots.random() < 0.4:
            registration.register(desk, group.id, [next(late), next(late)])
            fixed = replace(group.entrant(1), fixed_table=lots.randint(1, 12))
            registration.edit(desk, group.id, fixed)
        elif not group.finished:
            rounds.pair(desk, group.id)
        used = [{game.table for game in desk.tournament(each).pairings} for each in ids]
        assert sum(map(len, used)) == len(set().union(*used))


def test_each_group_keeps_its_tables_whoever_is_paired_first_or_comes_late(desk):
    a, b = two_groups(desk, 7, 10, rounds=3)
    play_round(desk, b)
    play_round(desk, a)
    assert (tables(desk, a), tables(desk, b)) == ([1, 2, 3], [4, 5, 6, 7, 8])
    registration.register(desk, a, [Person("Iva", "Kasna")])
    for each in (a, b):
        play_round(desk, each)
    assert (tables(desk, a), tables(desk, b)) == ([1, 2, 3, 9], [4, 5, 6, 7, 8])


def test_a_player_cannot_be_in_two_groups_that_play_at_once_by_any_way(desk):
    a, b = two_groups(desk)
    with refused(Code.IN_TWO_GROUPS):
        registration.register(desk, b, people(1))
    registration.withdraw(desk, a, 1)
    registration.register(desk, b, people(1))
    withdrawal = history.next_undo(desk, a, own=True)
    for way in (
        lambda: registration.reinstate(desk, a, 1),
        lambda: history.undo(desk, withdrawal.id),
        lambda: members.merge(
            desk, None, *(desk.tournament(g).entrant(2).person.id for g in (a, b))
        ),
    ):
        with refused(Code.IN_TWO_GROUPS):
            way()


def test_a_player_is_not_moved_to_a_group_that_has_them(desk):
    a, b = two_groups(desk)
    registration.withdraw(desk, b, 1)
    registration.register(desk, a, [desk.tournament(b).entrant(1).person])
    with refused(Code.ALREADY_IN_GROUP):
        groups.move(desk, a, [5], b)


def test_the_clocks_of_every_group_run_once_the_hall_is_started(desk, time):
    a, b = two_groups(desk)
    for each in (a, b):
        rounds.pair(desk, each)
    rounds.start_hall(desk, a, clocks=True)
    time.advance(5000)
    games = list(desk.event_of(a).by_game)
    assert [desk.clocks.reading(game_id, 1) for game_id in games] == [35 * 60 - 5] * 4
    assert desk.clocks.gap() is None


def test_impossible_stages_are_refused_and_leave_nothing(desk):
    a, b = two_groups(desk)
    other, before = new_tournament(desk), dump(desk)
    for code, settings, sources in (
        (Code.TOO_MANY_QUALIFIERS, CUP, [Source(a, 5)]),
        (Code.TOO_FEW_QUALIFIERS, CUP, [Source(a, 1)]),
        (Code.OTHER_EVENT, CUP, [Source(other, 2)]),
        (Code.MATCH_OF_TWO, Settings("match", None), [Source(a, 2), Source(b, 1)]),
        (Code.OUT_OF_RANGE, replace(CUP, matches=Matches(0)), [Source(a, 2)]),
    ):
        with refused(code):
            groups.add(desk, a, "Finals", settings, sources)
    with refused(Code.GROUP_TOO_SMALL):
        groups.split(desk, a, ["X", "Y"], {1: 0, 2: 0, 3: 0, 4: 1})
    assert dump(desk) == before


def test_a_stage_waits_for_its_groups_and_seeds_their_winners_first(desk):
    a, b = two_groups(desk)
    last_word.keep_apart(desk, a, 1, 2, True)
    finals = groups.add(desk, a, "Finals", CUP, [Source(a, 2), Source(b, 2)])
    play_out(desk, a)
    for early in (groups.qualify, rounds.pair):
        with refused(Code.STAGE_NOT_OVER):
            early(desk, finals)
    play_out(desk, b)
    groups.qualify(desk, finals)
    first, second = names(desk, a), names(desk, b)
    assert names(desk, finals) == [first[0], second[0], first[1], second[1]]
    assert desk.tournament(finals).never_meet(1, 3)
    play_out(desk, finals)
    assert {game.table for game in desk.tournament(finals).pairings} == {1, 2}
    (whole,) = placings.competitions(desk.event_of(a))
    order = [(each.standing.place, each.name) for each in placings.final_order(whole)]
    assert [place for place, _name in order] == ["1", "2", "3–4", "3–4", "5–6", "5–6", "7–8", "7–8"]
    assert [name for _place, name in order][4:] == [first[2], second[2], first[3], second[3]]
    assert [each.name for _category, each in prize_winners(whole)] == names(desk, finals)


def test_a_correction_that_changes_who_qualified_is_said_until_it_is_decided(desk):
    a = new_tournament(desk, 4, system="round-robin", rounds=None)
    play_out(desk, a)
    finals = groups.add(desk, a, "Final", Settings("match", None), [Source(a, 2)])
    rounds.pair(desk, finals)

    def said():
        return requalified_text(desk.event_of(a), desk.tournament(finals))

    game = next(game for game in desk.tournament(a).pairings if {*game.players} == {2, 3})
    assert not said()
    results.enter(desk, game.game_id, game.result.swapped())
    assert "Krešimir Šimić in place of Љиљана Џаковић" in said()
    groups.keep_qualifiers(desk, finals)
    assert not said() and names(desk, finals)[1] == "Љиљана Џаковић"
    groups.qualify(desk, finals)
    assert not said() and names(desk, finals) == ["Đorđe Čolić", "Krešimir Šimić"]


def test_taking_the_qualifiers_anew_keeps_decisions_and_spares_a_game_in_play(desk):
    a = new_tournament(desk, 5, system="round-robin", rounds=None)
    play_out(desk, a)
    finals = groups.add(desk, a, "Finals", Settings(rounds=2), [Source(a, 4)])
    last_word.keep_apart(desk, finals, 1, 2, True)
    last_word.set_status(desk, finals, 3, Status.OUT_OF_COMPETITION)
    rounds.grant_bye(desk, finals, 1, 2)
    rounds.pair(desk, finals)
    record(desk, desk.tournament(finals).pairings[0].game_id, "1 pass")
    move = history.next_undo(desk, finals)
    groups.qualify(desk, finals)
    game = next(game for game in desk.tournament(a).pairings if {*game.players} == {4, 5})
    results.enter(desk, game.game_id, game.result.swapped())
    with refused(Code.GROUP_BEGUN):
        groups.qualify(desk, finals)
    history.undo(desk, move.id)
    groups.qualify(desk, finals)
    stage = desk.tournament(finals)
    assert stage.never_meet(1, 2) and stage.entrant(3).status and not stage.paired
    assert [(bye.number, bye.round) for bye in stage.byes] == [(1, 2)]
    assert names(desk, finals)[3] == names(desk, a)[4]


def test_a_player_expelled_in_one_stage_has_no_place_in_the_event(desk):
    a = new_tournament(desk, 4, system="round-robin", rounds=None)
    finals = groups.add(desk, a, "Finals", CUP, [Source(a, 2)])
    with refused(Code.GROUP_NEEDED):
        groups.split(desk, a, ["A", "B"], {1: 0, 2: 0, 3: 1, 4: 1})
    play_out(desk, a)
    groups.qualify(desk, finals)
    play_out(desk, finals)
    last_word.set_status(desk, a, 1, Status.EXPELLED, "so")
    order = placings.final_order(desk.event_of(a).groups)
    assert [(each.standing.place, each.standing.number) for each in order] == [
        ("1", 2),
        ("2", 3),
        ("3", 4),
        ("–", 1),
    ]


def test_a_tie_for_the_last_place_that_qualifies_waits_for_the_referee(desk):
    a = new_tournament(desk, 4, rounds=1)
    rounds.pair(desk, a)
    for game in desk.tournament(a).pairings:
        results.enter(desk, game.game_id, Result(2, 1))
    finals = groups.add(desk, a, "Finals", CUP, [Source(a, 3)])
    with refused(Code.TIED_AT_THE_CUT):
        groups.qualify(desk, finals)
    order = Standings(desk.tournament(a)).ties[1][::-1]
    with refused(Code.WHY_NEEDED):
        last_word.settle_tie(desk, a, order, Settled.LOT, " ")
    last_word.settle_tie(desk, a, order, Settled.LOT, "a coin")
    groups.qualify(desk, finals)
    assert names(desk, finals)[2] == desk.tournament(a).names[order[0]]


def test_an_expelled_player_forfeits_is_paired_no_more_and_does_not_qualify(desk):
    a = new_tournament(desk, 5, system="league", rounds=None)
    rounds.pair(desk, a)
    played = next(game for game in desk.tournament(a).pairings if game.first == 1)
    results.enter(desk, played.game_id, Result(400, 100))
    last_word.set_status(desk, a, 1, Status.EXPELLED, "a phone under the table")
    own = [game for game in desk.tournament(a).pairings if 1 in game.players]
    assert [game.result.outcome.how for game in own].count("forfeit") == 3
    assert desk.table(played.game_id).result == Result(400, 100)
    with refused(Code.EXPELLED):
        registration.reinstate(desk, a, 1)
    score_round(desk, a)
    assert "Đorđe Čolić" not in names(desk, groups.add(desk, a, "F", CUP, [Source(a, 4)]))


def test_every_step_of_an_event_is_undone_and_redone_in_order(desk):
    a = new_tournament(desk, 8, rounds=1)
    dumps = [dump(desk)]
    desk.listeners.append(lambda change: dumps.append(dump(desk)))
    groups.split(desk, a, ["A", "B"], {number: number % 2 for number in range(1, 9)})
    spare = groups.add(desk, a, "C", CUP)
    groups.move(desk, a + 1, [1], spare)
    groups.remove(desk, spare)
    finals = groups.add(desk, a, "Finals", CUP, [Source(a, 1), Source(a + 1, 1)])
    last_word.keep_apart(desk, a, 1, 2, True)
    last_word.set_status(desk, a, 4, Status.OUT_OF_COMPETITION)
    play_out(desk, a, a + 1)
    groups.qualify(desk, finals, [Code.TIED_AT_THE_CUT])
    play_out(desk, finals)
    desk.listeners.clear()
    for expected in reversed(dumps[:-1]):
        undo(desk)
        assert dump(desk) == expected
    for expected in dumps[1:]:
        history.redo(desk, history.next_redo(desk, a).id)
        assert dump(desk) == expected


def test_the_event_owns_the_rules_the_dictionaries_and_the_phones(desk):
    two_groups(desk)
    a, b = two_groups(desk)
    for each in (a, b):
        rounds.pair(desk, each)
    old = desk.tournament(a)
    details = replace(old.details, name="Kup 2", deputies="Ana")
    organising.edit(desk, a, details, old.settings, replace(old.rules, minutes=20))
    dictionaries.add_book(desk, a, "Rečnik")
    other = desk.tournament(b)
    assert (other.title, desk.table(other.pairings[0].game_id).game.rules.minutes) == (
        "Kup 2 · B",
        20,
    )
    assert [book.title for book in dictionaries.books(desk, b)] == ["Rečnik"]
    assert other.event_id not in (a, b)
    phone = DeskPhone(desk, other.event_id, 3)
    assert not phone.send("1 play 9E TRAVA") and phone.table.tournament_id == b
    assert phone.send("1 pass", game=old.pairings[0].game_id) == Code.OTHER_GAME
    assert list(phones.cards(desk, other.event_id)) == [0, 1, 2, 3, 4]
    rounds.start_hall(desk, b, clocks=True)
    assert len(desk.clocks.games) == 4


def test_an_event_travels_whole_and_is_deleted_whole(desk, tmp_path, time):
    a, b = two_groups(desk)
    play_out(desk, a, b)
    last_word.set_status(desk, b, 4, Status.EXPELLED, "late")
    play_round(desk, groups.add(desk, a, "Finals", CUP, [Source(a, 2), Source(b, 2)]))
    (path := tmp_path / "e.kvt").write_bytes(transfer.pack(desk, b))

    def portable(event):
        (whole,) = placings.competitions(event)
        order = [
            (each.standing, each.name, each.group.title) for each in placings.final_order(whole)
        ]
        return order, [stages.requalified(event, group) for group in event.groups]

    with hasty_desk(tmp_path / "other", time) as other:
        free_games.create(other, ["X", "Y"], RuleSet())
        arrived = other.event_of(here := transfer.receive(other, path, {}))
        assert portable(arrived) == portable(desk.event_of(a))
        assert transfer.receive(other, path, {}) == here
        play_out(other, here)
        organising.remove(other, here)
        assert [each.free for each in tournaments.listing(other)] == [True]
        other.archive.check()


def league(desk, players=4, **settings):
    details, settings = Details("Liga", date=DAY), Settings("league", None, **settings)
    rounds.pair(desk, made := organising.create(desk, details, settings, field=people(players)))
    return desk.tournament(made)


@pytest.mark.parametrize("players", range(2, 34))
def test_a_leagues_standings_do_not_depend_on_the_order_of_entry(desk, players):
    lots, found = random.Random(players), []
    games = league(desk, players).pairings
    assert (
        len({frozenset(game.players) for game in games})
        == len(games)
        == players * (players - 1) // 2
    )
    lines = [
        ResultLine(1, g.round, g.table, Result(lots.randint(200, 204), lots.randint(200, 204)))
        for g in games
    ]
    lots.shuffle(lines)
    for tournament_id in (1, league(desk, players).id):
        for part in (lines[: len(lines) // 2], lines[len(lines) // 2 :]):
            mixed = lots.sample(part, len(part))
            for some in filter(None, (mixed[start::3] for start in range(3))):
                results.enter_lines(desk, tournament_id, Path("r"), some)
            found.append(Standings(desk.tournament(tournament_id)).rows)
    assert found[:2] == found[2:]
    assert {row.played for row in found[1]} == {players - 1}


def test_ratings_follow_the_days_on_which_a_leagues_games_were_played(desk, time):
    time.advance(10 * 24 * 3600 * 1000)

    def rated(*days):
        tournament = league(desk, 3)
        for game, day in zip(tournament.pairings, days, strict=True):
            results.enter(desk, game.game_id, Result(2, 1))
            fixtures.reschedule(desk, game.game_id, DAY.replace(day=day))
        history_ = ratings.history(desk, tournament.entrant(1).person.id)
        organising.remove(desk, tournament.id)
        return history_

    # Player 1 starts, and so wins, in round 2 and loses in round 3.
    assert rated(20, 1, 2)[1] > 1600 > rated(20, 2, 1)[1]


def test_a_league_game_is_at_its_table_on_its_day(desk, time):
    tournament = league(desk, days_apart=7)
    assert [each.date.day for each in tournament.schedule.values()] == [14, 21, 28]
    first, second, *_others, last = tournament.pairings

    def at_tables():
        return [game.game_id for _group, game in desk.hall(tournament.event_id).values()]

    fixtures.reschedule(desk, second.game_id, None)
    fixtures.reschedule(desk, last.game_id, DAY)
    # One player of the last game has the first to play before it.
    assert at_tables() == [first.game_id]
    timing.start(desk, last.game_id)
    time.advance(24 * 3600 * 1000)
    assert at_tables() == [last.game_id]
    results.enter(desk, first.game_id, Result(2, 1))
    assert desk.tournament(1).current == 2
    results.enter(desk, second.game_id, Result(2, 1))
    days = [game.date.day for game in club_stats.search(desk, club_stats.Search())]
    assert days == [15, 14]
    for code, step in (
        (Code.ALREADY_PLAYED, lambda: fixtures.reschedule(desk, first.game_id, None)),
        (Code.BEFORE_THE_EVENT, lambda: fixtures.reschedule(desk, last.game_id, DAY.replace(2025))),
        (Code.TOO_FAR_AHEAD, lambda: fixtures.reschedule(desk, last.game_id, DAY.replace(2062))),
        (
            Code.PLAYED_IN_FUTURE,
            lambda: fixtures.reschedule(desk, first.game_id, DAY.replace(2027)),
        ),
        (Code.TABLE_OCCUPIED, lambda: fixtures.reschedule(desk, last.game_id, DAY, 1)),
        (Code.STILL_TO_MEET, lambda: last_word.keep_apart(desk, 1, *last.players, True)),
        (Code.LEAGUE_BEGUN, lambda: rounds.unpair(desk, 1, 3)),
    ):
        with refused(code):
            step()


def test_nobody_is_at_two_of_a_leagues_tables(desk):
    tournament = league(desk, 6, days_apart=7)
    for game in tournament.pairings[3:]:
        fixtures.reschedule(desk, game.game_id, DAY)
        fixtures.reschedule(desk, tournament.pairings[game.table - 1].game_id, None)
        seated = [n for _group, at in desk.hall(tournament.event_id).values() for n in at.players]
        assert len(seated) == len(set(seated)) > 0


def test_a_postponed_game_waits_for_the_games_that_were_planned_for_today(desk, time):
    tournament = league(desk, 6, days_apart=7)
    *played, late = tournament.tables(1)
    for game in played:
        results.enter(desk, game.game_id, Result(2, 1))
    time.advance(7 * 24 * 3600 * 1000)
    fixtures.reschedule(desk, late.game_id, desk.time.today())
    planned = [game.game_id for game in tournament.tables(2)]
    for done in range(4):
        seated = [at for _group, at in desk.hall(tournament.event_id).values() if not at.result]
        assert desk.tournament(tournament.id).current == (2 if planned[done:] else 1)
        assert [at.game_id for at in seated] == (planned[done:] or [late.game_id])
        results.enter(desk, seated[0].game_id, Result(2, 1))


def test_todays_league_game_takes_its_table_from_the_rounds_game(desk):
    tournament = league(desk)
    fixtures.reschedule(desk, (later := tournament.table(3, 2)).game_id, DAY)
    assert [at.game_id for _group, at in desk.hall(tournament.event_id).values()] == [later.game_id]


def test_a_phone_writes_to_a_league_game_only_once_its_turn_has_come(desk, time):
    tournament = league(desk, days_apart=7)
    phone, later = DeskPhone(desk, tournament.event_id, 1), tournament.table(2, 1).game_id
    assert phone.send("1 pass", game=later) == Code.OTHER_GAME
    # Its day is over, and the phone was out of reach.
    time.advance(8 * 24 * 3600 * 1000)
    assert not phone.send("1 pass", game=later)


@pytest.mark.parametrize(
    ("day", "code"),
    [("14. 3. 1926.", Code.BEFORE_THE_EVENT), ("2026-03-21", Code.PLAYED_IN_FUTURE)],
)
def test_a_slip_in_a_results_files_date_is_refused(desk, day, code):
    line = ResultLine(1, 2, 1, Result(2, 1), day)
    with refused(code):
        results.enter_lines(desk, league(desk, days_apart=7).id, Path("r"), [line])


def test_a_forfeit_leaves_a_league_game_its_day_and_a_score_typed_over_it_dates_it(desk):
    game = league(desk, days_apart=7).table(3, 1)
    last_word.set_status(desk, 1, game.first, Status.EXPELLED, "so")
    assert desk.tournament(1).day_of(desk.tournament(1).table(3, 1)) == DAY.replace(day=28)
    results.enter(desk, game.game_id, Result(2, 1))
    assert desk.tournament(1).table(3, 1).date == DAY


def test_one_who_withdrew_before_a_leagues_list_gives_nobody_a_point(desk):
    made = new_tournament(desk, 5, system="league", rounds=None)
    registration.withdraw(desk, made, 2)
    rounds.pair(desk, made)
    registration.withdraw(desk, made, 3)
    tournament = desk.tournament(made)
    assert (tournament.rounds, len(tournament.pairings), tournament.byes) == (3, 6, ())
    registration.reinstate(desk, made, 3)
    with refused(Code.FIELD_CLOSED):
        registration.reinstate(desk, made, 2)


def test_a_free_game_has_seats_and_no_tournament_and_is_found_by_each_player(desk):
    own = free_games.create(desk, ["Ana Ilić", "Boris", "Ceca", "Dule"], RuleSet())
    counted = [
        sql(desk, f"SELECT count(*) FROM {name}")[0][0]
        for name in ("tournament", "entry", "round", "seat")
    ]
    assert counted == [0, 0, 0, 4] and new_tournament(desk) == own + 1
    for player in (1, 2, 3, 4):
        wanted = club_stats.Search((player,), (player % 4 + 1,))
        assert [game.players for game in club_stats.search(desk, wanted)] == [(1, 2, 3, 4)]
    assert not club_stats.search(desk, club_stats.Search((3,), (3,)))
    assert not club_stats.search(desk, club_stats.Search((3,), word=split("trava")))
    with refused(Code.FREE_GAME):
        groups.add(desk, own, "B", CUP)
