"""Every state of every page fits its screen, and a bad network loses nothing."""

import pytest

from tests.web.storm import SECOND, Storm
from tests.web.tour import FLAWS, take_tour

NEWER_STYLES = r"container-type|color-mix|has(?=\()|cq(?:min|w|h)"


@pytest.mark.parametrize(
    "looks",
    [
        ("sr-Cyrl", "dark", (360, 640)),
        ("hr", "light", (640, 360)),
        ("sr-Latn", "light", (360, 640), NEWER_STYLES),
    ],
    ids=["upright", "on its side", "an older browser"],
)
def test_every_state_fits_and_shows_names_as_text(browser, tmp_path, looks):
    flaws, texts = [], []

    def look(name, page):
        flaws.extend(f"{name}: {flaw}" for flaw in page.evaluate(FLAWS))
        texts.append(page.locator("main").text_content())

    take_tour(browser, tmp_path, look, *looks)
    assert flaws == []
    assert any("R&D <b>x</b>" in text for text in texts)


def test_only_a_browser_that_is_too_old_is_told_so(laptop, pick_up):
    assert pick_up(laptop, 1).page.locator(".too-old").is_hidden()
    old = pick_up(laptop, 1, unknown="accent-color").page
    assert old.locator(".too-old").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    assert old.locator(".too-old").inner_text().startswith("This browser is too old.")


@pytest.mark.parametrize("seed", [1, 2])
def test_a_round_on_a_bad_network_loses_and_doubles_nothing(browser, tmp_path, seed):
    storm = Storm(browser, tmp_path, seed)
    assert storm.run() <= SECOND
    mishaps = "dropped", "answer lost", "repeated", "delayed", "off line", "reloaded", "frozen"
    assert all(storm.tally[each] for each in (*mishaps, "restarts", "penalties", "corrections"))
