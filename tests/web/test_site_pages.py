"""The club's site in a real browser, opened from the disk."""

import pytest
from playwright.sync_api import expect

from referee.desk import records, results, rounds
from referee.game.record import Record
from referee.game.result import Result
from referee.game.rules import RuleSet
from referee.progress import finished
from reports.site.folder import write_site
from tests.reports.site_club import MOVES, create, game_of
from tests.systems import file_url


@pytest.fixture
def index(desk, tmp_path):
    rounds.pair(desk, own := create(desk, "Kup", 2026))
    game_id = desk.tournament(own).pairings[0].game_id
    records.load(desk, game_id, Record(game_of(RuleSet(), *MOVES)))
    results.enter(desk, game_id, Result(210, 190))
    return finished(write_site(desk, tmp_path / "site"))


def test_a_visitor_finds_a_player_and_steps_through_a_game(browser, index):
    faults, asked = [], []
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: asked.append(request.url))

        def follow(name):
            page.get_by_role("link", name=name, exact=True).first.click()
            page.wait_for_load_state()
            assert page.evaluate("document.documentElement.scrollWidth") == 360

        page.goto(file_url(index))
        follow("Players")
        for typed, found in (("dzak", "Љиљана"), ("чолић ђ", "Đorđe")):
            page.get_by_role("searchbox").fill(typed)
            expect(page.locator("tbody tr:visible")).to_contain_text(found)
        follow("Tournaments")
        follow("Kup")
        follow("Replay")
        tiles, joker = page.locator(".tile:visible"), page.locator(".joker:visible")
        expect(tiles).to_have_count(8)
        page.get_by_role("button", name="Beginning").click()
        expect(tiles).to_have_count(0)
        page.keyboard.press("ArrowLeft")
        page.keyboard.press("ArrowRight")
        expect(joker).to_have_text("V")
        expect(page.locator(".scores b").last).to_have_text("0")
        page.get_by_role("button", name="Next").click()
        expect(tiles).to_have_count(9)
        expect(joker).to_have_count(0)
        expect(page.locator(".scores b").last).not_to_have_text("0")
        page.get_by_role("row", name="Challenge upheld").click()
        expect(tiles).to_have_count(5)
        expect(page.locator(".scores b").last).to_have_text("0")
    assert not faults and all(url.startswith(file_url(index.parent)) for url in asked)
