"""Incidents, the referee's remarks and the check before the finish, in the window."""

import pytest
from PySide6.QtWidgets import QPushButton

from forms.window.incidents.dialog import IncidentDialog
from forms.window.round.round_actions import offer_finish
from referee.desk import challenges, groups, incidents, results, rounds, timing, tournaments
from referee.game.result import Result
from referee.tournament.incident import Incident, IncidentKind
from tests.desk import eventful
from tests.support import new_game, new_tournament, play_round


def on_the_page(sit_down):
    referee = sit_down()
    referee.window.show_page("incidents")
    referee.settle()
    return referee, referee.page


def check(referee):
    offer_finish(referee.window, referee.context)
    referee.wait(1)
    return referee.dialog


def test_a_latecomers_minutes_come_off_a_running_clock_and_back_with_undo(desk, sit_down):
    timing.start(desk, game := new_game(desk))
    referee, page = on_the_page(sit_down)
    referee.press("Ins")
    dialog, player = referee.dialog, desk.table(game).players[1]
    dialog.kind.choose(IncidentKind.LATENESS)
    dialog.player.choose(player)
    referee.fill(dialog.reason, "\n")
    assert referee.dialog is dialog and dialog.problem.isVisible()
    referee.type("<b>voz</b>\n\n")
    assert not referee.dialog and desk.clocks.reading(game, 2) == 30 * 60
    name = desk.tournament(1).names[player]
    assert page.grid.cells[0][1:] == ["1", "1", name, "Lateness: –5 min", "<b>voz</b>"]
    referee.press("Ctrl+Z")
    assert not page.grid.isVisible() and desk.clocks.reading(game, 2) == 35 * 60


def test_the_referee_is_told_to_set_a_real_clock_and_to_set_it_back(desk, sit_down):
    game = new_game(desk)
    referee, page = on_the_page(sit_down)
    IncidentDialog(page, referee.context, game).open()
    referee.settle()
    dialog = referee.dialog
    assert dialog.table.value == game and dialog.player.count() == 3
    dialog.kind.choose(IncidentKind.LATENESS)
    dialog.player.setCurrentIndex(1)
    referee.fill(dialog.reason, "voz\n\n")
    assert "take 5 minutes off the chess clock" in referee.reads() and "30:00" in referee.reads()
    referee.type("~\n")
    referee.click(page.remove)
    assert "put 5 minutes back" in referee.reads() and not desk.tournament(1).incidents


def test_a_protest_gets_its_decision_on_the_page(desk, sit_down):
    game = new_game(desk)
    for kind in (IncidentKind.PROTEST, IncidentKind.WARNING):
        incidents.add(desk, 1, Incident(kind, "sat", game))
    referee, page = on_the_page(sit_down)
    assert page.remove.isEnabled() and not page.decide.isEnabled()
    referee.press("Up")
    assert page.grid.cells[0][-1] == "sat · no decision yet"
    referee.type("\n\nodbijen\n")
    assert page.grid.cells[0][-1] == "sat · Decision: odbijen" and not referee.dialog


def test_the_dialog_offers_only_what_its_group_allows(desk, sit_down):
    first = new_tournament(desk, system="knock-out", rounds=None)
    referee, page = on_the_page(sit_down)
    referee.click(page.add)
    kinds = referee.dialog.kind
    assert [kinds.itemText(i) for i in range(kinds.count())] == [
        "Official warning",
        "Protest",
        "Remark",
    ]
    assert not page.check.isEnabled() and not desk.tournament(first).paired


def test_an_incident_goes_to_the_chosen_group(desk, sit_down):
    groups.split(desk, eventful.create(desk), ["A", "B"], {n: n % 2 for n in range(1, 9)})
    referee, page = on_the_page(sit_down)
    referee.click(page.add)
    dialog = referee.dialog
    dialog.group.choose(1)
    dialog.player.choose(1)
    dialog.group.choose(2)
    assert dialog.player.value is None
    dialog.player.choose(1)
    referee.fill(dialog.reason, "buka\n")
    assert (page.grid.cells[0][0], page.grid.cells[0][4]) == ("B", "Aleksandra Karađorđević")


def test_remarks_are_kept_on_leaving_even_when_all_else_is_locked(desk, sit_down):
    play_round(desk, new_tournament(desk, rounds=1))
    incidents.add(desk, 1, Incident(IncidentKind.PROTEST, "sat", 1))
    tournaments.lock(desk, 1)
    referee, page = on_the_page(sit_down)
    assert not any(each.isEnabled() for each in (page.add, page.decide, page.remove))
    page.tabs.setCurrentIndex(1)
    referee.fill(page.remarks.editor, "Hvala\nsvima")
    assert page.unkept
    referee.window.show_page("standings")
    assert incidents.closing_remarks(desk, desk.event_id(1)) == "Hvala\nsvima" and not page.unkept
    referee.window.show_page("incidents")
    page.remarks.editor.insertPlainText("a" * 4000)
    referee.click(page.remarks.show_report)
    assert referee.page is page and page.unkept and "4000" in page.remarks.problem.text()
    page.remarks.editor.setPlainText("")


@pytest.fixture
def slips(desk):
    rounds.pair(desk, group_id := eventful.create(desk, rounds=1))
    return eventful.slips(desk, group_id)


def test_each_finding_has_its_way(desk, sit_down, slips):
    lopsided, on_time, miscounted, waiting = slips
    referee = sit_down()
    assert not check(referee).confirm.isEnabled()
    referee.press("Escape")
    for index, game_id in enumerate((waiting, lopsided, on_time)):
        referee.window.show_page("players")
        referee.click(check(referee).rows[index][0])
        assert not referee.dialog and referee.page.tables.entry.game_id == game_id
    referee.click(check(referee).rows[3][0])
    assert referee.page.game_in_view == miscounted and referee.page.tabs.isVisible()
    referee.click(check(referee).rows[4][0])
    assert referee.dialog.word.text() == "SELFIĆ"


def test_confirming_empties_the_list_and_a_double_click_confirms_one(desk, sit_down, slips):
    challenges.drop(desk, slips[-1])
    results.enter(desk, slips[-1], Result(250, 240))
    incidents.add(desk, 1, Incident(IncidentKind.PROTEST, "sat", player=1))
    referee = sit_down()
    dialog = check(referee)
    assert dialog.confirm.text() == "Finish anyway" and len(dialog.rows) == 4
    for left in (3, 3):
        referee.click(dialog.rows[0][1])
        assert len(dialog.rows) == left
    for _figure in range(2):
        referee.wait(1)
        referee.click(dialog.rows[0][1])
    referee.click(dialog.rows[0][0])
    referee.type("odbijen\n\n")
    assert referee.dialog is dialog and dialog.summary.text() == "Nothing looks wrong."
    assert not desk.tournament(1).locked
    referee.type("~\n")
    assert desk.tournament(1).locked and not referee.dialog


def test_a_finished_tournaments_figure_can_still_be_confirmed(desk, sit_down):
    play_round(desk, new_tournament(desk, rounds=1))
    results.enter(desk, 1, Result(310, 29))
    tournaments.lock(desk, 1)
    referee, page = on_the_page(sit_down)
    referee.click(page.check)
    referee.click((dialog := referee.dialog).rows[0][1])
    shown = [each.text() for each in dialog.findChildren(QPushButton) if each.isVisible()]
    assert dialog.summary.text() == "Nothing looks wrong." and shown == ["Close"]
