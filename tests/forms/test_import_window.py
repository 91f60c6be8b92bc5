"""Old tournaments, corrected copies and results files, brought in through the window."""

import datetime
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from forms.window.club.past.dialog import ImportDialog
from referee.desk import (
    members,
    organising,
    registration,
    results,
    rounds,
    seasons,
    timing,
    tournaments,
    transfer,
)
from referee.desk.desk import Desk
from referee.exchange.past.table import Holds, Kind
from referee.game.result import Result
from referee.tournament.seasons import Season
from referee.tournament.tournament import Person
from reports.language import terms
from tests.support import ROOT, FakeTime, new_tournament, play_round

FIELD = ROOT / "tests" / "data" / "field"
GAMES = "Kolo;Igrač 1;Igrač 2;Rezultat\n1;Djuro Babić;Ana Ilić;310:280\n1;O. Lipa;Iva Perić;1:0\n"
PLACES = "Kup 1998\nMesto;Igrač\n1;Ана Илић\n2;Pavle Grab\n"
WRONG_TOTAL = "Kup 2001\nMesto;Igrač;1;2;Bodovi\n1;Ana Ilić;X;1;1\n2;Iva Perić;0;X;3\n"


def choose(referee, choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())
    referee.settle()


@pytest.fixture
def bring(choose_file, tmp_path):
    def files(referee, **texts):
        for name, text in texts.items():
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        choose_file(*(tmp_path / f"{name}.csv" for name in texts))
        referee.press("Ctrl+0")
        referee.page._import()
        referee.finish_jobs()
        return referee.dialog

    return files


def confirm(referee):
    referee.click(referee.dialog.confirm)
    referee.finish_jobs()


def test_a_pasted_list_of_games_is_named_matched_and_stored(sit_down, desk):
    known = [Person("Đuro", "Babić"), Person("Oto", "Lipa")]
    registration.register(desk, own := new_tournament(desk, 0), known)
    old = desk.tournament(own)
    dated = replace(old.details, date=desk.time.today())
    organising.edit(desk, own, dated, old.settings, old.rules)
    referee = sit_down()
    QApplication.clipboard().setText(GAMES.replace(";", "\t"))
    referee.press("Ctrl+0")
    referee.pick(referee.page.more, "Paste a tournament")
    dialog = referee.dialog
    assert {row[2]: row[-1] for row in dialog.players.cells} == {
        "Babić": "Đuro Babić",
        "Lipa": "To be asked",
        "Ilić": "Someone new",
        "Perić": "Someone new",
    }
    referee.type("Kup\t\t31. 2. 2004\n")
    assert "is not a date" in dialog.problem.text()
    referee.fill(dialog.fields["date"], "2004")
    confirm(referee)
    assert "a similar name: Oto Lipa" in referee.reads()
    referee.press("Escape")
    assert referee.dialog is dialog and len(tournaments.listing(desk)) == 1
    confirm(referee)
    referee.press("Up")
    confirm(referee)
    group = referee.context.view.tournament
    assert (group.details.name, group.details.date) == ("Kup", datetime.date(2004, 1, 1))
    assert [row[1] for row in referee.page.grid.cells[:2]] == ["Đuro Babić", "Oto Lipa"]
    assert len(members.listing(desk)) == 4
    # The tournament in hand is still the one that the window opens on.
    assert sit_down().context.view.tournament_id == 1


def test_of_several_files_only_the_sound_and_new_are_ticked(sit_down, desk, bring):
    referee = sit_down()
    dialog = bring(referee, a=PLACES, b=WRONG_TOTAL, c=PLACES, d="", e=GAMES)
    assert [each.ticked for each in dialog.candidates] == [True, False, False, False, True]
    for row, text in (
        (1, "the file has 3, and the games give 0"),
        (2, "earlier one"),
        (3, "d.csv"),
    ):
        dialog.list.setCurrentRow(row)
        assert text in dialog.remarks.text()
    dialog.list.setCurrentRow(1)
    referee.click(dialog.anyway)
    confirm(referee)
    assert [row[0] for row in referee.page.grid.cells] == ["Kup 2001", "Kup 1998", "e"]
    assert [m.tournaments for m in members.listing(desk) if m.person.order[0] and m.id == 1] == [3]
    dialog = bring(referee, a=PLACES)
    assert "already has it as “Kup 1998”" in referee.reads() and not dialog.confirm.isEnabled()
    referee.type("Kup gradova\n")
    referee.finish_jobs()
    assert len(tournaments.listing(desk)) == 4


def test_a_table_that_is_not_understood_is_mapped_by_hand(sit_down, bring):
    referee = sit_down()
    dialog = bring(referee, old="Lipa;Oto\nIlić;Ana\n")
    assert isinstance(dialog, ImportDialog) and not dialog.confirm.isEnabled()
    columns = dialog.columns
    assert columns.isVisible()
    choose(referee, columns.kind, Kind.FINAL)
    choose(referee, columns.choices[0], Holds.SURNAME)
    choose(referee, columns.choices[1], Holds.GIVEN)
    dialog.tabs.setCurrentWidget(dialog.players)
    assert [row[:3] for row in dialog.players.cells] == [["1", "Oto", "Lipa"], ["2", "Ana", "Ilić"]]
    confirm(referee)
    for page in (each for each in referee.window.side.links.values() if each.isVisible()):
        referee.click(page)
        referee.finish_jobs()
    referee.press("Ctrl+2")
    assert "No games are known" in referee.reads()


def test_a_corrected_copy_is_shown_taken_and_undone(sit_down, desk, tmp_path, choose_file):
    new_tournament(desk, 2, rounds=1)
    play_round(desk, 1)
    tournaments.lock(desk, 1)
    seasons.save(desk, Season("2026", 5, (1,)))
    old = desk.tournament(1).pairings[0].result
    (path := choose_file(tmp_path / "kup.kvt")).write_bytes(transfer.pack(desk, 1))
    with Desk(tmp_path / "theirs", FakeTime()) as theirs:
        transfer.receive(theirs, path, {})
        tournaments.reopen(theirs, 1)
        results.enter(theirs, theirs.tournament(1).pairings[0].game_id, Result(111, 222))
        path.write_bytes(transfer.pack(theirs, 1))
    referee = sit_down()
    referee.press("Ctrl+0")
    referee.pick(referee.page.more, "Import")
    assert referee.dialog.differences.cells[0][0].endswith("→ 111 : 222")
    confirm(referee)
    assert desk.tournament(1).pairings[0].result == Result(111, 222)
    assert seasons.listing(desk)[0].tournament_ids == (1,)
    referee.press("Ctrl+Z")
    assert desk.tournament(1).pairings[0].result == old and desk.tournament(1).locked


def test_results_are_seen_by_their_players_before_they_are_entered(sit_down, desk, choose_file):
    names = [
        Person(*line.split())
        for line in (FIELD / "four-players.txt").read_text("utf-8").split("\n")
        if line
    ]
    registration.register(desk, new_tournament(desk, 0, system="round-robin", rounds=None), names)
    rounds.pair(desk, 1)
    first, second = map(desk.tournament(1).name_of, desk.tournament(1).table(1, 2).players)
    referee = sit_down()
    path = choose_file(desk.path.with_name("results.csv"))
    heading = "Kolo;Sto;Igrač 1;Igrač 2;Poeni 1;Poeni 2\n"
    path.write_text(f"{heading}1;1;{second};{first};301;250\n", encoding="utf-8")
    referee.pick(referee.page.more, "Results from")
    assert referee.dialog is None and "Line 2" in referee.page.problem.text().replace(
        "line", "Line"
    )
    path.write_text(f"{heading}1;2;{second};{first};301;250\n", encoding="utf-8")
    referee.pick(referee.page.more, "Results from")
    assert referee.dialog.grid.cells == [["1", "2", first, "250 : 301", second, ""]]
    assert desk.tournament(1).table(1, 2).result is None
    confirm(referee)
    assert referee.dialog is None and desk.tournament(1).table(1, 2).result == Result(250, 301)


def test_an_update_waits_for_the_windows_clocks(sit_down, desk, tmp_path, choose_file):
    rounds.pair(desk, new_tournament(desk, 2))
    choose_file(tmp_path / "kup.kvt").write_bytes(transfer.pack(desk, 1))
    registration.register(desk, 1, [Person("Iva", "Perić")])
    timing.start(desk, 1)
    referee = sit_down()
    referee.press("Ctrl+0")
    referee.pick(referee.page.more, "Import")
    confirm(referee)
    assert "Clocks are running" in referee.reads() and len(desk.tournament(1).entrants) == 3


def test_nothing_is_imported_or_lost_by_a_key_among_the_columns(sit_down, desk, bring):
    referee = sit_down()
    dialog = bring(referee, a=GAMES, copy_of_a=GAMES)
    assert [each.ticked for each in dialog.candidates] == [True, False]
    dialog.tabs.setCurrentWidget(dialog.columns)
    referee.fill(dialog.columns.skip, "2\n")
    referee.finish_jobs()
    assert "Games: 1" in dialog.summary.text() and not tournaments.listing(desk)
    referee.press("Escape")
    referee.click(referee.dialog.buttons[0])
    assert referee.dialog is dialog
    referee.press("Escape")
    referee.click(referee.dialog.buttons[-1])
    assert referee.dialog is None


def test_a_year_alone_outlasts_the_settings_until_a_day_is_typed(sit_down, desk, bring):
    bring(referee := sit_down(), a=PLACES)
    confirm(referee)
    for typed, shown in (("", "1998"), ("15.6.1998", "1998-06-15")):
        referee.click(referee.window.side.settings)
        if typed:
            referee.fill(referee.dialog.date, typed)
        referee.click(referee.dialog.confirm)
        assert terms.days(desk.tournament(1).details) == shown
