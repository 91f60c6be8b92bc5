"""Incidents: what each does to the clocks and the standings, and where it goes with its event."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from referee.desk import (
    final_check,
    games,
    groups,
    history,
    importing,
    incidents,
    members,
    organising,
    recovery,
    registration,
    results,
    rounds,
    rulings,
    timing,
    tournaments,
    transfer,
)
from referee.desk.incidents import ClockChange
from referee.exchange.tsh import write_tsh
from referee.game.game import Offence
from referee.game.result import Outcome, Result
from referee.game.timeline import Ruling
from referee.progress import finished
from referee.refusal import Code
from referee.tournament.comparing import Part
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.settings import TieBreak
from referee.tournament.standings import Standings
from referee.tournament.teams import team_standings
from reports.content import registry
from reports.draw.export import export
from reports.language.log_text import describe
from tests.desk import eventful, old_club
from tests.desk.desk_phone import DeskPhone
from tests.desk.machine_club import hasty_desk
from tests.support import (
    FakeTime,
    dump,
    last_step,
    new_game,
    new_tournament,
    play_round,
    refused,
    sql,
    undo,
)

WARNING, LATENESS, DEDUCTION, PROTEST, REMARK = IncidentKind


def late(desk, game_id, minutes=5, seat=1):
    player = desk.table(game_id).players[seat - 1]
    return incidents.add(desk, 1, Incident(LATENESS, "voz", game_id, player, minutes))


def deduct(desk, player, points=1.0, group_id=1):
    incidents.add(desk, group_id, Incident(DEDUCTION, "telefon", player=player, points=points))


def points(desk, group_id=1, round_=None):
    return {row.number: row.points for row in Standings(desk.tournament(group_id), round_).rows}


def noted(desk, group_id=1):
    group = desk.tournament(group_id)
    return [
        (
            replace(each, id=0, game_id=each.game_id and group.by_game[each.game_id].table),
            group.names.get(each.player),
        )
        for each in group.incidents
    ]


@pytest.mark.parametrize(
    ("kind", "logged", "kept"),
    [
        (WARNING, "Official warning", (0, 0, "")),
        (LATENESS, "Lateness: –3 min", (3, 0, "")),
        (DEDUCTION, "Points deducted: 1.5", (0, 1.5, "")),
        (PROTEST, "Protest", (0, 0, "odbijen")),
        (REMARK, "Remark", (0, 0, "")),
    ],
)
def test_each_kind_is_one_step_with_its_time_table_player_and_reason(ours, kind, logged, kept):
    table, before = ours.table(new_game(ours)), dump(ours)
    player = table.players[1]
    ours.time.advance(90_000)
    incidents.add(
        ours, 1, Incident(kind, " vrlo  glasno ", table.game_id, player, 3, 1.5, "odbijen")
    )
    group, step, after = ours.tournament(1), last_step(ours), dump(ours)
    assert group.incidents == (
        Incident(kind, "vrlo glasno", table.game_id, player, *kept, ours.time.now(), 1, id=1),
    )
    text = f"Noted: {logged} · {group.names[player]} · Round 1, table 1"
    assert describe(step, ours.event_of(1)) == text
    undo(ours)
    assert dump(ours) == before and not ours.tournament(1).incidents
    history.redo(ours, step.id)
    assert dump(ours) == after and ours.tournament(1).incidents == group.incidents


def test_what_makes_no_sense_is_refused_with_its_cause(ours):
    table = ours.table(new_game(ours))
    game, own = table.game_id, table.players[0]
    other = ours.tournament(1).pairings[1].first
    for code, incident in (
        (Code.WHY_NEEDED, Incident(WARNING, "  ", game)),
        (Code.TEXT_TOO_LONG, Incident(REMARK, "a" * 501)),
        (Code.TABLE_OR_PLAYER_NEEDED, Incident(PROTEST, "sat")),
        (Code.PLAYER_NEEDED, Incident(DEDUCTION, "sat", game, points=1)),
        (Code.TABLE_NEEDED, Incident(LATENESS, "voz", None, own, 5)),
        (Code.NOT_AT_TABLE, Incident(WARNING, "sat", game, other)),
        (Code.NO_SUCH_GAME, Incident(WARNING, "sat", 99, own)),
        (Code.NO_SUCH_PLAYER, Incident(WARNING, "sat", None, 99)),
        (Code.OUT_OF_RANGE, Incident(LATENESS, "voz", game, own, 0)),
        (Code.TOO_LITTLE_TIME, Incident(LATENESS, "voz", game, own, 35)),
        *(
            (Code.BAD_DEDUCTION, Incident(DEDUCTION, "sat", None, own, points=each))
            for each in (0, -1, 0.3, 100, float("nan"), float("inf"))
        ),
    ):
        with refused(code):
            incidents.add(ours, 1, incident)
    with refused(Code.NO_POINTS_TO_DEDUCT):
        rounds.pair(ours, cup := new_tournament(ours, system="knock-out", rounds=None))
        deduct(ours, 1, group_id=cup)
    assert sql(ours, "SELECT * FROM incident") == []


def test_a_finished_tournament_takes_only_the_closing_remarks(ours):
    play_round(ours, new_tournament(ours, rounds=1))
    deduct(ours, 1)
    tournaments.lock(ours, 1)
    with refused(Code.LOCKED):
        deduct(ours, 2)
    with refused(Code.LOCKED):
        incidents.remove(ours, 1, 1)
    incidents.put_closing_remarks(ours, 1, " Hvala  svima.\n\n\nDo viđenja. ")
    assert incidents.closing_remarks(ours, ours.event_id(1)) == "Hvala svima.\nDo viđenja."
    with refused(Code.TEXT_TOO_LONG):
        incidents.put_closing_remarks(ours, 1, "a" * 4001)
    undo(ours)
    assert incidents.closing_remarks(ours, ours.event_id(1)) == ""


def test_minutes_off_come_before_the_start_and_are_no_step_on_the_ladder(ours):
    game = new_game(ours)
    name = ours.tournament(1).names[ours.table(game).players[0]]
    assert late(ours, game) == ClockChange(name, -5, True, 30 * 60)
    games.swap_starter(ours, game)
    timing.start(ours, game)
    assert [ours.clocks.reading(game, seat) for seat in (1, 2)] == [35 * 60, 30 * 60]
    assert rulings.rule(ours, game, Ruling(Offence.BAD_WORD, 2, tuple("RUKAMA"))).minutes == 1
    assert ours.clocks.reading(game, 2) == 29 * 60
    incidents.remove(ours, 1, 1)
    assert ours.clocks.reading(game, 2) == 34 * 60


def test_undoing_minutes_off_a_running_clock_leaves_the_used_time_used(ours):
    timing.start(ours, game := new_game(ours))
    ours.time.advance(2000)
    assert not late(ours, game).real
    step = last_step(ours)
    ours.time.advance(3000)
    assert ours.clocks.reading(game, 1) == 30 * 60 - 5
    undo(ours)
    assert ours.clocks.reading(game, 1) == 35 * 60 - 5
    ours.time.advance(4000)
    history.redo(ours, step.id)
    assert ours.clocks.reading(game, 1) == 30 * 60 - 9


def test_minutes_off_reach_a_phones_clock(ours):
    game = new_game(ours)
    phone = DeskPhone(ours, ours.event_id(1), 1)
    assert not phone.report(running=False)
    late(ours, game, seat=2)
    assert [ours.table(game).offset(seat) for seat in (1, 2)] == [0, -300_000]
    undo(ours)
    assert ours.table(game).offset(2) == 0


def test_minutes_off_in_a_game_that_is_over_are_only_noted(ours):
    results.enter(ours, game := new_game(ours), Result(300, 250))
    assert late(ours, game, 40) is None
    assert ours.table(game).steps == () and ours.tournament(1).incidents[0].minutes == 40


def test_a_latecomer_who_never_comes_loses_by_forfeit(ours):
    late(ours, game := new_game(ours), 10)
    results.enter(ours, game, Result(None, None, Outcome.FIRST_FORFEIT))
    assert ours.table(game).confirmed.outcome is Outcome.FIRST_FORFEIT


def test_deducted_points_move_their_player_and_cost_the_opponents_nothing(ours):
    play_round(ours, new_tournament(ours, seed=1))
    play_round(ours, 1)
    earned = {row.number: row.figures for row in Standings(ours.tournament(1)).rows}
    deduct(ours, 1, 1.5)
    table = Standings(ours.tournament(1))
    assert [(row.number, row.points) for row in table.rows][2] == (1, 0.5)
    for tie_break in (TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER):
        assert all(row.figures[tie_break] == earned[row.number][tie_break] for row in table.rows)
    assert points(ours, round_=1)[1] == 1
    deduct(ours, 4)
    play_round(ours, 1)
    assert (points(ours)[1], points(ours)[4]) == (1.5, -1)
    incidents.remove(ours, 1, 1)
    assert points(ours)[1] == 3


def test_every_table_with_points_shows_the_deduction(ours):
    eventful.score(ours, group_id := eventful.swiss(ours))
    group, name = ours.tournament(group_id), "Aleksandra Karađorđević"
    standings, crosstable, card = (
        registry.build(report, ours, group_id, player=1)
        for report in ("standings", "crosstable", "cards")
    )
    assert standings.notes == [f"{name} · Points deducted: 0.5 (Telefon je zazvonio drugi put)."]
    for table in (standings.tables[0], crosstable.tables[0]):
        first = dict(zip((column.heading for column in table.columns), table.rows[0], strict=True))
        assert (first["Player"], first["Points"]) == (name, 2.5)
    assert crosstable.tables[0].legend[-1] == f"Points deducted: {name} 0.5."
    assert [row[-1] for row in (*card.tables[0].rows, card.tables[0].totals[0])] == [
        1,
        2,
        3,
        -0.5,
        2.5,
    ]
    assert {row.team: row.points for row in team_standings([group], None)}["EK Novi Sad"] == 4.5
    assert b"# player 1: deducted, -0.5\n" in write_tsh(group)


def test_a_protest_is_decided_later_and_that_can_be_undone(ours):
    game = new_game(ours)
    incidents.add(ours, 1, Incident(PROTEST, "sat", game))
    assert ours.tournament(1).incidents[0].undecided
    incidents.decide(ours, 1, 1, " usvojen ")
    assert ours.tournament(1).incidents[0].decision == "usvojen"
    undo(ours)
    assert ours.tournament(1).incidents[0].undecided


def test_unpairing_takes_the_minutes_off_and_keeps_the_rest(ours):
    late(ours, game := new_game(ours))
    incidents.add(ours, 1, Incident(WARNING, "sat", game, player := ours.table(game).players[0]))
    before = ours.tournament(1).incidents
    rounds.unpair(ours, 1, 1)
    assert [(i.kind, i.game_id, i.player) for i in ours.tournament(1).incidents] == [
        (WARNING, None, player)
    ]
    undo(ours)
    assert ours.tournament(1).incidents == before


def test_they_follow_their_player_through_a_split_a_move_and_a_merge(ours):
    old_club.create(ours, "Ana Ilić", "Oto Lipa", "Iva Perić", "Iva Marić", "Mira Vrba", "Lena Bor")
    for player in (2, 4, 5):
        deduct(ours, player, player)

    def deducted():
        own = ((g, each) for g in ours.event_of(1).groups for each in g.incidents)
        return {(group.name, group.names[each.player], each.points) for group, each in own}

    members.merge(ours, 1, *(old_club.member(ours, f"Iva {n}").id for n in ("Perić", "Marić")))
    numbers = {name: number for number, name in ours.tournament(1).names.items()}
    second = {numbers["Oto Lipa"], numbers["Lena Bor"]}
    groups.split(ours, 1, ["A", "B"], {n: int(n in second) for n in numbers.values()})
    assert deducted() == {("B", "Oto Lipa", 2), ("A", "Iva Perić", 4), ("A", "Mira Vrba", 5)}
    groups.move(ours, 1, [3], 2)
    registration.remove(ours, 1, 2)
    assert deducted() == {("B", "Oto Lipa", 2), ("B", "Mira Vrba", 5)}


def test_they_travel_in_a_tournament_file_and_its_update(ours, theirs):
    new_game(theirs)
    lopsided, *_others = eventful.slips(ours, eventful.swiss(ours))
    there = old_club.receive(theirs, old_club.packed(ours))
    assert noted(theirs, there) == noted(ours) and len(noted(ours)) == 5
    assert incidents.closing_remarks(theirs, theirs.event_id(there)) == eventful.REMARKS
    old = noted(ours)
    incidents.decide(ours, 1, 4, "Usvojen")
    incidents.put_closing_remarks(ours, 1, "")
    final_check.confirm(ours, lopsided, *final_check.unconfirmed(ours, lopsided))
    found = transfer.inspect(theirs, path := old_club.packed(ours)).differences
    assert [each.part for each in found] == [Part.INCIDENTS, Part.REMARKS, Part.CONFIRMED]
    old_club.update(theirs, path)
    assert noted(theirs, there) == noted(ours) != old and points(theirs, there) == points(ours)
    assert len(final_check.findings(theirs, there)) == len(final_check.findings(ours, 1)) == 4
    history.undo(theirs, last_step(theirs, there).id)
    assert noted(theirs, there) == old


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE incident SET kind = 'fine'",
        "UPDATE incident SET half_points = -4",
        "UPDATE incident SET half_points = 2",
        "UPDATE incident SET half_points = 'many'",
        "UPDATE incident SET entry_id = NULL",
        "UPDATE incident SET entry_id = 99",
        "UPDATE incident SET game_id = 99",
        "UPDATE incident SET game_id = 4 WHERE game_id",
        "UPDATE incident SET time = 'noon'",
        "UPDATE incident SET time = '0001-01-01 00:00:00'",
        "UPDATE incident SET round = 'first'",
        "UPDATE incident SET round = -1",
        "UPDATE incident SET reason = ''",
        "UPDATE incident SET reason = x'00ff'",
        "UPDATE incident SET decision = x'00ff'",
        "UPDATE closing SET remarks = x'00ff'",
        "UPDATE action SET details = replace(details, 'warning', 'fine')",
    ],
)
def test_a_file_with_a_damaged_incident_is_refused(theirs, tmp_path, packed_day, damage):
    (path := tmp_path / "kup.kvt").write_bytes(packed_day)
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(damage)
    with refused(Code.WRONG_FILE):
        old_club.receive(theirs, path)


@pytest.fixture(scope="module")
def packed_day(tmp_path_factory):
    with hasty_desk(tmp_path_factory.mktemp("day") / "club", FakeTime()) as desk:
        return transfer.pack(desk, eventful.swiss(desk))


def test_they_come_back_from_the_whole_workbook_and_from_a_backup(ours, theirs, tmp_path, time):
    eventful.score(ours, eventful.swiss(ours))
    export(registry.build("tournament", ours, 1), book := tmp_path / "kup.xlsx")
    (there,) = old_club.store(theirs, *finished(importing.read_pasts([book])))
    assert points(theirs, there) == points(ours)
    assert [each.reason for each, _name in noted(theirs, there)] == [
        "Telefon je zazvonio drugi put"
    ]
    expected = noted(ours)
    ours.archive.back_up(time.now(), "close")
    organising.remove(ours, 1)
    assert sql(ours, "SELECT * FROM incident") == sql(ours, "SELECT * FROM closing") == []
    recovery.restore(restored := tmp_path / "restored", recovery.available(ours.path)[0].path, time)
    with hasty_desk(restored, time) as desk:
        assert noted(desk) == expected
