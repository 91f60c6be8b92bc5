"""In a locked tournament, the pages of games, words and phones offer nothing that is refused."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from forms.window.widgets import MenuButton
from lexicon.alphabet import split
from referee.desk import rounds, rulings, tournaments
from referee.game.timeline import on_word
from tests.forms.window_phones import turn_on
from tests.support import dump, new_tournament, record, score_round


@pytest.fixture
def referee(sit_down, desk):
    rounds.pair(desk, new_tournament(desk, rounds=1))
    record(desk, 1, "1 play 9E TRAVA", "2 sheet TETA points=4")
    rulings.rule(desk, 1, on_word(1, split("teta"), upheld=False))
    score_round(desk, 1)
    tournaments.lock(desk, 1)
    return sit_down()


def offered(page):
    """The text of each button and menu item, and the name of each field, that can be used."""
    parts = page.findChildren(QAbstractButton) + page.findChildren(QLineEdit)
    found = set()
    for part in (each for each in parts if each.isVisible() and each.isEnabled()):
        if isinstance(part, MenuButton):
            part.items.aboutToShow.emit()
            found |= {a.text() for a in part.items.actions() if a.isEnabled() and a.isVisible()}
        elif isinstance(part, QAbstractButton):
            found.add(part.text())
        elif not part.isReadOnly():
            found.add(f"field {part.accessibleName()}")
    return found - {""}


def test_a_game_can_only_be_read_saved_and_shown(referee, desk):
    always = {
        "Back to the round",
        "Save the game record…",
        "Save the position as an image…",
        "Show it on the hall display",
        "Print the game",
    }
    referee.window.show_game(1)
    before = dump(desk)
    for _tab in ("board", "sheet"):
        assert offered(referee.page) == always
        referee.press("Down", "F7", "F4", "F3", "F5", "Ctrl+B", "Return", "Del", "Ins", "F2")
        assert referee.dialog is None
        referee.press("Ctrl+Tab")
    assert offered(referee.page) - always == {"Beginning", "Back", "Forward", "End", "Analyse"}
    assert dump(desk) == before


def test_rulings_and_dictionaries_offer_only_what_is_the_clubs_until_it_is_reopened(referee, desk):
    referee.press("Ctrl+5", "Down", "Return")
    assert referee.dialog is None
    locked = offered(referee.page)
    referee.click(referee.page.to_list)
    assert referee.page.problem.text() == ""
    referee.press("Ctrl+8", "Down")
    assert offered(referee.page) == set()
    tournaments.reopen(desk, 1)
    assert {"Load a dictionary…", "Printed book…", "Remove"} <= offered(referee.page)
    referee.press("Ctrl+5")
    assert offered(referee.page) - locked == {"Undo this ruling", "Give the reason…"}


def test_the_phones_still_serve_the_standings_but_hand_no_table_over(referee):
    turn_on(referee)
    page = referee.page
    assert page.hand_over.text() not in offered(page)
    referee.click(page.set_up.boards)
    referee.pick(page.more, "Withdraw the card")
    referee.click(referee.dialog.buttons[-1])
    assert referee.dialog is None and page.set_up.boards.isChecked()
