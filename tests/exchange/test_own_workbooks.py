"""A tournament that is exported as a workbook, and imported again."""

import base64
import datetime
import random
import re
import zlib
from dataclasses import replace

import pytest
from openpyxl import load_workbook

from referee.desk import (
    groups,
    importing,
    incidents,
    last_word,
    organising,
    registration,
    results,
    rounds,
    tournaments,
)
from referee.desk.desk import Desk
from referee.exchange import workbook
from referee.exchange.grid import OWN_SHEET
from referee.exchange.past.table import Holds
from referee.exchange.remarks import Note
from referee.game.result import Outcome, Result
from referee.progress import finished
from referee.refusal import Code
from referee.tournament.incident import Incident, IncidentKind
from referee.tournament.placings import final_order
from referee.tournament.settings import Matches, Scoring, Settings, TieBreak
from referee.tournament.standings import Standings
from referee.tournament.systems import SYSTEMS
from referee.tournament.tournament import (
    Details,
    Person,
    Private,
    Settled,
    Sex,
    Source,
    Status,
    split_name,
)
from reports.content import registry
from reports.draw.export import export
from reports.language import speaking
from tests.exchange.old_tables import notes, read, read_file
from tests.support import AWKWARD, DATA, people, play_round, refused

LANGUAGES = ("en", "sr-Latn", "sr-Cyrl", "hr")
DETAILS = Details("Kup grada", "Niš", datetime.date(2019, 3, 9), "Mira Vrba")
ODD_RESULTS = [
    Result(350, 300, Outcome.FIRST_TIME),
    Result(None, None, Outcome.SECOND_FORFEIT),
    Result(311, 311),
    Result(None, None, Outcome.SECOND_WON),
    Result(120, 90, Outcome.SECOND_RESIGNED),
    Result(None, None, Outcome.DRAWN),
    Result(None, None, Outcome.BOTH_FORFEIT),
    Result(None, None, Outcome.VOID),
    Result(None, None, Outcome.FIRST_TIME),
]
# The standings in the workbooks whose tables have the earlier layout.
EARLIER = [
    ("Đorđe Čolić", ("1", 3.0, 103)),
    ("Željko Njegovan", ("2", 2.5, 5)),
    ("Љиљана Џаковић", ("3", 1.5, -68)),
    ("Krešimir Šimić", ("4", 1.0, -35)),
    ("Ana Ilić", ("5", 1.0, -5)),
]


@pytest.fixture(scope="module", autouse=True)
def _one_reader():
    with workbook.kept_open():
        yield


def create(desk, players, **settings):
    field = [replace(p, club=f"Klub {n % 2}") for n, p in enumerate(people(players))]
    return organising.create(desk, DETAILS, Settings(**settings), field=field)


def play(desk, group_id, odd=(), last=99):
    lots, odd = random.Random(1), list(odd)
    while not (group := desk.tournament(group_id)).finished and group.paired < last:
        rounds.pair(desk, group_id)
        while games := desk.tournament(group_id).open_games:
            usual = Result(*lots.sample(range(200, 450), 2))
            results.enter(desk, games[0].game_id, odd.pop(0) if odd else usual)


def eventful(desk, **settings):
    """A Swiss with every outcome, byes, a withdrawal and a late entry."""
    own = create(desk, 9, rounds=4, **settings)
    rounds.grant_bye(desk, own, 2, 2)
    play(desk, own, ODD_RESULTS, last=2)
    registration.withdraw(desk, own, 3)
    registration.register(desk, own, [Person("Ana", "Ilić", "Split")])
    play(desk, own)
    return own


def exported(desk, group_id, path, report="tournament", language="en"):
    with speaking(language):
        export(registry.build(report, desk, group_id), path)
    return path


def table(group, whole=True):
    rows = Standings(group).rows
    if whole:
        return [(r.place, group.names[r.number], r.points, r.figures) for r in rows]
    return {group.names[r.number]: (r.place, r.points, r.figures[TieBreak.SPREAD]) for r in rows}


def check_round_trip(desk, group_id, tmp_path, language="en"):
    (past,) = read_file(exported(desk, group_id, tmp_path / "kup.xlsx", language=language))
    assert (past.remarks, past.mismatches) == ((), ())
    with Desk(tmp_path / "other") as other:
        ids = finished(importing.store(other, [past]))
        ours, theirs = desk.event_of(group_id), other.event_of(ids[0])
        assert [(g.name, g.settings, g.finished, table(g)) for g in theirs.groups] == [
            (g.name, g.settings, g.finished, table(g)) for g in ours.groups
        ]
        order = [
            [(group.name, row.place, row.number) for group, row in final_order(event.groups)]
            for event in (ours, theirs)
        ]
        assert (order[0], ours.details) == (order[1], theirs.details)


@pytest.mark.parametrize("system", [key for key, each in SYSTEMS.items() if each.offered])
def test_every_system_reads_back(desk, tmp_path, system):
    players = {"match": 2, "team-match": 4, "swiss": 7, "knock-out": 6}.get(system, 3)
    settings = {"rounds": 3 if system in ("swiss", "match") else None}
    own = create(desk, players, system=system, matches=Matches(2, third_place=True), **settings)
    play(desk, own, ODD_RESULTS[:4])
    check_round_trip(desk, own, tmp_path)
    (past,) = read_file(without_copy(tmp_path / "kup.xlsx"))
    assert table(past.groups[0], False) == table(desk.tournament(own), False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_eventful_swiss_reads_back_in_every_language(desk, tmp_path, language):
    own = eventful(desk, scoring=Scoring(3, 1, 0, 2, 1), spread_cap=60)
    last_word.set_status(desk, own, 5, Status.OUT_OF_COMPETITION, "")
    tournaments.lock(desk, own)
    check_round_trip(desk, own, tmp_path, language)
    if language == "en":
        # The visible sheets do not tell of the cap, and that must not go unnoticed.
        (past,) = read_file(without_copy(tmp_path / "kup.xlsx"))
        assert Holds.SPREAD in {each.holds for each in past.mismatches}


@pytest.mark.parametrize("paired", [0, 1])
def test_a_tournament_that_is_not_over_reads_back(desk, tmp_path, paired):
    own = create(desk, 5, rounds=3)
    rounds.grant_bye(desk, own, 2, 3)
    for _ in range(paired):
        play_round(desk, own)
        rounds.pair(desk, own)
    check_round_trip(desk, own, tmp_path)


def test_groups_and_their_knock_out_read_back(desk, tmp_path):
    first = create(desk, 7, system="round-robin", rounds=None)
    groups.split(desk, first, ["Grupa A", "Grupa B"], {n: n % 2 for n in range(1, 8)})
    tournaments.set_team_best(desk, first, 2)
    ids = sorted(desk.event_of(first).by_id)
    settings = Settings("knock-out", None, matches=Matches(2, third_place=True))
    final = groups.add(desk, first, "Završnica", settings, [Source(each, 2) for each in ids])
    check_round_trip(desk, final, tmp_path)
    for each in (*ids, final):
        play(desk, each)
    check_round_trip(desk, final, tmp_path)
    found = read_file(without_copy(tmp_path / "kup.xlsx"))
    ours = desk.event_of(first).groups
    assert [past.groups[0].details.name for past in found] == [
        f"Kup grada – {g.name}" for g in ours
    ]
    assert [table(past.groups[0], False) for past in found] == [table(g, False) for g in ours]


def test_a_dated_league_in_play_among_awkward_names_reads_back(desk, tmp_path):
    field = [Person(*split_name(name)) for name in AWKWARD]
    own = organising.create(desk, DETAILS, Settings("league", None, days_apart=7), field=field)
    rounds.pair(desk, own)
    first, second, *_others = desk.tournament(own).pairings
    results.enter(desk, first.game_id, Result(300, 200))
    results.enter_provisional(desk, own, {second.game_id: Result(250, 260)})
    check_round_trip(desk, own, tmp_path)


def test_a_settled_tie_reads_back(desk, tmp_path):
    own = create(desk, 2, rounds=1)
    play(desk, own, [Result(300, 300)])
    last_word.settle_tie(desk, own, [2, 1], Settled.LOT, "Žreb")
    check_round_trip(desk, own, tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "Mesto;Igrač\n1;Ana Ilić\n2-3;Iva Perić\n2-3;Oto Lipa\nvk;Eva Bor",
        "Mesto;Igrač;Bodovi;Buchholz\n1;Ana Ilić;6,5;30\n2;Iva Perić;6,5;28,25",
        "Mesto;Igrač;1;2\n2;Ana Ilić;X;½\n1;Iva Perić;½;X",
    ],
)
def test_an_old_table_reads_back(desk, tmp_path, text):
    (own,) = finished(importing.store(desk, [read(f"Kup 1998\n{text}")]))
    check_round_trip(desk, own, tmp_path)


def test_nothing_private_is_in_a_workbook(desk, tmp_path):
    private = Private(1961, Sex.FEMALE, "LIC-77")
    field = [replace(person, private=private) for person in people(4)]
    own = organising.create(desk, DETAILS, Settings(rounds=1), field=field)
    last_word.keep_apart(desk, own, 1, 2, True)
    play(desk, own)
    book = load_workbook(exported(desk, own, tmp_path / "kup.xlsx"))
    hidden = "".join(row[0] for row in book[OWN_SHEET].values)
    shown = [list(sheet.values) for sheet in book if sheet.title != OWN_SHEET]
    text = f"{shown} {zlib.decompress(base64.b32decode(hidden)).decode()}"
    assert "Čolić" in text.partition('"groups"')[2]
    assert not re.search(r'1961|LIC-77|female|never meets|"apart_from":\[\d', text)


def without_copy(path):
    book = load_workbook(path)
    del book[OWN_SHEET]
    book.save(path)
    return path


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_visible_sheets_alone_give_the_same_places_points_and_spread(desk, tmp_path, language):
    own = eventful(desk)
    path = without_copy(exported(desk, own, tmp_path / "kup.xlsx", language=language))
    (past,) = read_file(path)
    assert (table(past.groups[0], False), past.mismatches) == (
        table(desk.tournament(own), False),
        (),
    )
    assert replace(past.groups[0].details, referee="Mira Vrba") == DETAILS


def test_a_workbook_from_before_the_hidden_copy_reads_back():
    (past,) = read_file(DATA / "workbooks" / "without-a-copy.xlsx")
    assert list(table(past.groups[0], False).items()) == [
        ("Ivo Dren", ("1", 3, 226)),
        ("Eva Bor", ("2", 2, -75)),
        ("Đuro Grab", ("3", 2, 119)),
        ("Oto Lipa", ("4", 1.5, 10)),
        ("Mira Vrba", ("5", 1, -129)),
        ("Lena Jasen", ("6", 1, -202)),
        ("Pavle Brest", ("7", 1, 51)),
    ]
    assert (len(past.groups[0].pairings), past.mismatches) == (9, ())


def test_a_workbook_that_was_only_saved_again_keeps_its_copy(desk, tmp_path):
    path = exported(desk, own := eventful(desk), tmp_path / "kup.xlsx")
    load_workbook(path).save(path)
    (past,) = read_file(path)
    assert (past.remarks, table(past.groups[0])) == ((), table(desk.tournament(own)))


def test_a_round_that_was_added_on_a_new_sheet_counts(desk, tmp_path):
    play(desk, own := create(desk, 2, rounds=1), [Result(300, 200)])
    book = load_workbook(path := exported(desk, own, tmp_path / "kup.xlsx"))
    added = book.copy_worksheet(book["Round 1"])
    added.title = added["A1"] = "Round 2"
    added["C6"] = 400
    book.save(path)
    (past,) = read_file(path)
    assert [game.result.first for game in past.groups[0].pairings] == [300, 400]
    assert Note.WORKBOOK_EDITED in notes(past)


def test_a_damaged_copy_gives_way_to_the_visible_sheets(desk, tmp_path):
    play(desk, own := create(desk, 3, rounds=2))
    book = load_workbook(path := exported(desk, own, tmp_path / "kup.xlsx"))
    book[OWN_SHEET]["A1"] = book[OWN_SHEET]["A1"].value[:200]
    book.save(path)
    (past,) = read_file(path)
    assert table(past.groups[0], False) == table(desk.tournament(own), False)
    assert Note.WORKBOOK_EDITED in notes(past)


def test_an_edited_result_counts_and_is_held_against_the_totals(desk, tmp_path):
    play(desk, own := create(desk, 4, rounds=1), [Result(300, 200)])
    book = load_workbook(path := exported(desk, own, tmp_path / "kup.xlsx"))
    book["Round 1"]["C6"] = 310
    book.save(path)
    (past,) = read_file(path)
    assert Note.WORKBOOK_EDITED in notes(past)
    assert past.groups[0].pairings[0].result == Result(310, 200)
    assert sorted((each.given, each.computed) for each in past.mismatches) == [
        (-100, -110),
        (100, 110),
    ]
    book["Round 1"]["C6"] = 100
    book.save(path)
    with refused(Code.SCORES_SAY_OTHERWISE, 6):
        read_file(path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_report_alone_reads_back(desk, tmp_path, language):
    group = desk.tournament(own := eventful(desk))

    def last_round(of):
        games = of.tables(of.paired)
        return [(*(of.by_number[n].person.name for n in p.players), p.result) for p in games]

    for report in ("standings", "crosstable", "final", "results", "pairings"):
        (past,) = read_file(exported(desk, own, tmp_path / "one.xlsx", report, language))
        (back,) = past.groups
        assert (back.details.name, back.details.date) == ("Kup grada", DETAILS.date), report
        assert past.mismatches == () and Note.LEADER_LOST not in notes(past)
        if report in ("standings", "crosstable", "final"):
            assert table(back, False) == table(group, False), report
        else:
            assert last_round(back) == last_round(group), report


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", ["round-robin", "double-round-robin"])
def test_a_round_robins_grid_alone_gives_its_games_and_byes(desk, tmp_path, system, language):
    own = create(desk, 4, system=system, rounds=None)
    play(desk, own, ODD_RESULTS[:4], last=2)
    registration.withdraw(desk, own, 4)
    play(desk, own)
    (past,) = read_file(exported(desk, own, tmp_path / "grid.xlsx", "crosstable", language))
    ours, theirs = desk.tournament(own), past.groups[0]
    assert (table(theirs, False), past.mismatches) == (table(ours, False), ())
    assert sorted(game.result.outcome.how for game in theirs.pairings) == sorted(
        game.result.outcome.how for game in ours.pairings
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_deducted_points_read_back_or_show_as_a_total_that_differs(desk, tmp_path, language):
    play(desk, own := create(desk, 6, rounds=3))
    incidents.add(desk, own, Incident(IncidentKind.DEDUCTION, "Telefon", player=2, points=0.5))
    check_round_trip(desk, own, tmp_path, language)
    (past,) = read_file(without_copy(tmp_path / "kup.xlsx"))
    assert [(each.holds, each.computed - each.given) for each in past.mismatches] == [
        (Holds.POINTS, 0.5)
    ]
    (past,) = read_file(exported(desk, own, tmp_path / "one.xlsx", "standings", language))
    assert table(past.groups[0], False) == table(desk.tournament(own), False)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("report", ["tournament", "crosstable"])
def test_a_workbook_with_the_earlier_layout_of_tables_reads_back(report, language):
    (past,) = read_file(DATA / "workbooks" / f"earlier-{report}-{language}.xlsx")
    assert list(table(past.groups[0], False).items()) == EARLIER
    assert past.mismatches == () and Note.WORKBOOK_EDITED not in notes(past)
