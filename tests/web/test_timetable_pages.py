"""The timetable on the phones."""

import datetime

from playwright.sync_api import expect

from referee.desk import results, timetable
from referee.desk.timetable import LONGEST_ANNOUNCEMENT, Timetable
from referee.game.result import Result
from tests.web.tour import FLAWS


def announce(laptop, minutes, text):
    starts = laptop.time.now() + datetime.timedelta(minutes=minutes)
    laptop.do(timetable.put, 1, Timetable(starts, text))
    return f"{starts.astimezone():%H:%M}"


def test_every_state_has_the_timetable_with_the_time_that_is_left_now(laptop):
    clients = [laptop.client(table) for table in (None, 0, 1)]
    silent = {"start": "", "left": None, "announcement": ""}
    assert [each.state["timetable"] for each in clients] == [silent] * 3
    hour = announce(laptop, 10, 'Ručak "}')
    laptop.time.advance(1500)
    told = {"start": f"Round 1 starts at {hour}", "left": 598_500, "announcement": 'Ručak "}'}
    assert [each.state["timetable"] for each in clients] == [told] * 3
    assert {"round", "pairings", "standings"} <= clients[0].state.keys()


def test_each_page_counts_down_by_itself_and_a_game_in_play_is_left_in_peace(laptop, pick_up):
    table, referee, public = pick_up(laptop, 1).claim(), pick_up(laptop, 0).claim(), pick_up(laptop)
    widest = ("<i>Ш</i>" + "Ш" * LONGEST_ANNOUNCEMENT)[:LONGEST_ANNOUNCEMENT]
    hour = announce(laptop, 61, widest)
    for phone in (table, referee, public):
        phone.reads(f"Round 1 starts at {hour}, in 1:01:00")
        phone.reads(widest)
        assert phone.page.evaluate(FLAWS) == []
    for width, height in ((640, 360), (360, 640)):
        table.page.set_viewport_size({"width": width, "height": height})
        dial = table.page.locator(".dial[data-seat='1']")
        name, edge = dial.locator(".name").bounding_box(), dial.bounding_box()
        assert edge["y"] <= name["y"] <= edge["y"] + edge["height"] - name["height"]
    table.tap("Start")
    expect(table.page.locator(".timetable")).to_have_count(0)
    table.sent()
    laptop.do(results.enter, laptop.table(1).game_id, Result(300, 200))
    hour = announce(laptop, 62, "Lunch")
    for phone in (table, referee, public):
        phone.reads(f"Round 2 starts at {hour}, in 1:02:00Lunch")
    laptop.kill()
    for phone in (table, referee, public):
        phone.reads("No connection")
        phone.pass_time(121_000)
        phone.reads("in 59:59 min")
        phone.pass_time(3_599_000)
        expect(phone.page.locator(".timetable")).to_have_text("Lunch")
