"""The window is made anew for another language, and nothing that was in it is lost."""

from types import SimpleNamespace

from PySide6.QtWidgets import QLineEdit

from forms.window.base.fields import twins
from forms.window.shell.pages import PAGES
from forms.window.widgets import theme
from referee.desk import demo, preferences, rounds
from referee.desk.preferences import Preference
from tests.support import new_game, score_round


def ask_for_croatian(referee):
    referee.click(referee.window.side.preferences)
    referee.dialog.language.choose("hr")
    referee.dialog.confirm.click()


def in_croatian(lifecycle, until):
    until(lambda: lifecycle.window.side.links["players"].text().strip() == "Igrači")
    return lifecycle.referee()


def test_every_page_keeps_what_is_typed_and_chosen(lifecycle, until):
    lifecycle.open()
    desk, referee = lifecycle.desk, lifecycle.referee()
    score_round(desk, 1)
    rounds.pair(desk, 1)
    referee.go("club")
    referee.page.tabs.setCurrentWidget(referee.page.register)
    referee.fill(referee.page.register.search, "Ig")
    referee.go("players")
    referee.fill(referee.page.name, "Žarko Ж")
    referee.page.order.choose(True)
    referee.page.grid.select(3)
    referee.window.navigation.result.emit(game := desk.tournament(1).tables(1)[1].game_id)
    referee.window.navigation.hall_board.emit(game)
    referee.window.hall.resize(640, 400)
    referee.window.resize(
        size := referee.window.minimumSizeHint().expandedTo(referee.window.size() / 2)
    )
    referee = lifecycle.referee(size.toTuple())
    referee.click(referee.window.side.preferences)
    referee.fill(referee.dialog.club, "Klub č")
    referee.dialog.theme.choose("dark")
    referee.dialog.language.choose("hr")
    referee.dialog.confirm.click()
    first = referee.window
    until(lambda: lifecycle.window is not first)
    window = lifecycle.window
    assert not window.isMaximized() and window.height() == size.height()
    assert (window.page.round.value, window.page.focused_game) == (1, game)
    assert window.hall.isVisible() and (window.hall.watched, window.hall.width()) == (game, 640)
    players, club = window.pages["players"], window.pages["club"]
    assert (players.name.text(), players.order.value, players.grid.key) == ("Žarko Ж", True, 3)
    assert club.tabs.currentWidget().search.text() == "Ig"
    assert (preferences.get(desk, Preference.CLUB), theme.colours()) == ("Klub č", theme.DARK)


def test_no_page_has_a_field_that_would_be_left_behind(sit_down, desk):
    new_game(desk)
    window = sit_down().window
    for name in PAGES.keys() - {"round", "game"}:
        page = window._page(name)
        reached = [old for old, _new in twins(page, page, set())]
        for field in page.findChildren(QLineEdit):
            assert field in reached or field.parent().inherits("QAbstractSpinBox"), name


def test_a_looked_up_word_and_a_table_s_page_stay(lifecycle, until):
    lifecycle.open()
    referee = lifecycle.referee()
    referee.press("Ctrl+O")
    referee.page.board.entry.rack.setText("TRAV")
    referee.go("look-up")
    referee.click(referee.page.uncover)
    referee.type("TRAV?\n")
    found = referee.page.found.count()
    ask_for_croatian(referee)
    referee = in_croatian(lifecycle, until)
    assert referee.page.word.isVisible() and referee.page.word.text() == "TRAV?"
    assert referee.page.found.count() == found > 0
    referee.window.show_game(1)
    assert referee.page.board.entry.rack.text() == "TRAV"
    referee.page.tabs.setCurrentIndex(1)
    lifecycle.window.navigation.language.emit()
    until(lambda: lifecycle.window is not referee.window)
    page = lifecycle.window.page
    assert (page.game_in_view, page.tabs.currentIndex(), page.board.entry.texts[0]) == (
        1,
        1,
        "TRAV",
    )


def test_a_typed_number_stays(lifecycle):
    lifecycle.open()
    lifecycle.window.show_page("phones")
    lifecycle.window.page.starter.port.setValue(9123)
    lifecycle._speak_anew()
    assert lifecycle.window.page.starter.port.value() == 9123


def test_it_waits_for_a_half_typed_result_and_for_a_dictionary(lifecycle, until):
    lifecycle.open()
    referee, strip = lifecycle.referee(), lifecycle.window.alerts.waiting
    referee.at_table(0, "312\n")
    ask_for_croatian(referee)
    until(lambda: "not entered yet" in strip.text.text())
    referee.settle()
    referee.context.set_loading(SimpleNamespace(title="Rečnik", is_last_step=False))
    referee.at_table(0, "312\n298\n")
    until(lambda: "A dictionary is still loading" in strip.text.text())
    referee.click(strip.action)
    assert "may be lost" in referee.reads() and lifecycle.window is referee.window
    referee.dialog.buttons[1].click()
    assert in_croatian(lifecycle, until).pairing(0).result.second == 298


def test_the_clocks_of_a_demo_run_on(lifecycle, until):
    lifecycle.open()
    referee, clocks = lifecycle.referee(), lifecycle.desk.clocks
    made = demo.add_in_play(lifecycle.desk, "Demo")
    demo.set_going(lifecycle.desk, made)
    referee.context.view.switch_to(made)
    assert (running := clocks.not_stopped)
    ask_for_croatian(referee)
    in_croatian(lifecycle, until)
    assert clocks.not_stopped == running
