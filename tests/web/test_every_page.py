"""Every state of every page fits its screen, and a bad network loses nothing."""

import pytest

from tests.web.storm import SECOND, Storm
from tests.web.tour import FLAWS, take_tour


@pytest.mark.parametrize(
    ("language", "theme", "size"), [("sr-Cyrl", "dark", (360, 640)), ("hr", "light", (640, 360))]
)
def test_every_state_fits_and_shows_names_as_text(browser, tmp_path, language, theme, size):
    flaws, texts = [], []

    def look(name, page):
        flaws.extend(f"{name}: {flaw}" for flaw in page.evaluate(FLAWS))
        texts.append(page.locator("main").text_content())

    take_tour(browser, tmp_path, look, language, theme, size)
    assert flaws == []
    assert any("R&D <b>x</b>" in text for text in texts)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_round_on_a_bad_network_loses_and_doubles_nothing(browser, tmp_path, seed):
    storm = Storm(browser, tmp_path, seed)
    assert storm.run() <= SECOND
    mishaps = "dropped", "answer lost", "repeated", "delayed", "off line", "reloaded", "frozen"
    assert all(storm.tally[each] for each in (*mishaps, "restarts", "penalties", "corrections"))
