"""The hall's routes, over real HTTP on loopback."""

import json
import re
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from forms.web import connections, networks, page_files
from forms.web.limits import Rates
from forms.web.routes import Routes
from lexicon.alphabet import split
from lexicon.control import Kind
from referee.archive import phone_rows
from referee.desk import calls, phones, results, rounds, rulings
from referee.game.notation import write_event
from referee.game.result import Result
from referee.game.timeline import on_word
from referee.refusal import Code
from tests.exchange.test_steps import SPOILT
from tests.packaging.scripts import translations
from tests.support import ROOT, load_list, new_tournament, refused, sql
from tests.web.laptop import Client

KEYS = (
    "none",
    "made up",
    "withdrawn",
    "another event's",
    "table's, unclaimed",
    "table's, another table's cookie",
    "table's, waiting",
    "table's",
    "referee's, unclaimed",
    "referee's, a table's cookie",
    "referee's",
)
EVERYONE = set(KEYS)
TABLES = {key for key in KEYS if key.startswith("table's")}
REFEREES = {key for key in KEYS if key.startswith("referee's")}
# Each route, with who is let through.
ADMITTED = {
    "GET /": EVERYONE,
    "POST /code": EVERYONE,
    "GET /pages/{name:path}": EVERYONE,
    "GET /hall": EVERYONE,
    "GET /hall/state": EVERYONE,
    "GET /hall/board": EVERYONE,
    "POST /hall/claim": set(),
    "POST /hall/steps": set(),
    "GET /table/{key}": TABLES,
    "POST /table/{key}/claim": {"table's"},
    "GET /table/{key}/state": {"table's"},
    "POST /table/{key}/steps": {"table's"},
    "GET /table/{key}/places": {"table's"},
    "GET /table/{key}/count": {"table's"},
    "GET /referee/{key}": REFEREES,
    "POST /referee/{key}/claim": {"referee's"},
    "GET /referee/{key}/state": {"referee's"},
    "POST /referee/{key}/steps": {"referee's"},
    "GET /referee/{key}/advice": {"referee's"},
}


def allow_boards(desk):
    phones.put_set_up(desk, 1, replace(phones.set_up(desk, 1), live_boards=True))


def lines(laptop, table=1):
    return [write_event(event) for event in laptop.table(table).game.events]


def test_every_route_with_every_kind_of_key_and_with_none(open_hall):
    laptop = open_hall(6)
    routes = Routes(None, None, None).app().routes
    assert {f"{min(route.methods)} {route.path}" for route in routes} == ADMITTED.keys()
    laptop.do(allow_boards)
    referee, table, second, third = (laptop.client(number) for number in range(4))
    waiting, (own, ruling, old) = (
        laptop.client(1, claim=False),
        (laptop.card(n).key for n in (1, 0, 3)),
    )
    assert waiting.post("/claim").status == 403
    laptop.do(phones.withdraw_card, 1, 3)
    laptop.do(phones.deal_cards, other := laptop.do(new_tournament))
    holds = [
        ("", None),
        ("x" * 32, table.cookie),
        (old, third.cookie),
        (laptop.do(phones.cards, other)[1].key, table.cookie),
        *((own, cookie) for cookie in (None, second.cookie, waiting.cookie, table.cookie)),
        *((ruling, cookie) for cookie in (None, table.cookie, referee.cookie)),
    ]
    for move in range(20):
        table.send(f"{move % 2 + 1} pass")
    game, code = table.state["game"], laptop.card(2).code
    query = f"?game={game}&word=TRAVA&seat=1&left=A&left=B"
    found = {route: set() for route in ADMITTED}
    for route in ADMITTED:
        method, path = route.split()
        for kind, (key, cookie) in zip(KEYS, holds, strict=True):
            client = Client(
                laptop.port, path.replace("{key}", key).replace("{name:path}", "icon.svg")
            )
            client.cookie = cookie
            body = {"id": kind, "game": game, "line": "1 clock 1:00", "code": code}
            reply = client.get(query) if method == "GET" else client.post("", body)
            assert reply.status in (200, 403, 404), (route, kind, reply)
            assert "default-src 'none'" in reply.headers["content-security-policy"]
            assert ruling not in reply.text
            found[route] |= {kind} if reply.status == 200 else set()
    assert found == ADMITTED
    assert lines(laptop)[20:] == ["1 clock 1:00"] * 2


def test_opening_a_card_claims_nothing_and_a_second_phone_needs_the_referees_yes(laptop):
    first, second = laptop.client(1, claim=False), laptop.client(1, claim=False)
    before = laptop.do(sql, "SELECT count(*) FROM action")
    assert (second.get().status, second.cookie) == (200, None)
    assert laptop.do(sql, "SELECT count(*) FROM action") == before
    claimed = first.post("/claim")
    assert (
        "HttpOnly" in claimed.headers["set-cookie"] and "Max-Age" in claimed.headers["set-cookie"]
    )
    first.send("1 play 9E TRAVA")
    assert [second.post("/claim").error for _twice in range(2)] == [Code.TABLE_CLAIMED] * 2
    (call,) = laptop.do(calls.waiting, 1)
    assert first.send(kind="accept", call=call.id).error == Code.REFEREE_ONLY
    assert laptop.client(0).send(kind="accept", call=call.id, game=0).status == 200
    assert second.post("/claim").status == 200
    assert second.state["turns"][0]["text"] == "9E TRAVA"
    assert first.get("/state").error == Code.NOT_CLAIMED


def test_a_claim_whose_answer_was_lost_can_be_made_again(laptop):
    secret = {"device": "a" * 32}
    assert [laptop.client(1, claim=False).post("/claim", secret).status for _ in range(2)] == [
        200
    ] * 2


def test_of_many_copies_at_once_one_counts_and_so_it_stays_after_a_restart(laptop):
    table = laptop.client(1)
    step = {"id": "a", "game": table.state["game"], "line": "1 play 9E TRAVA clock=33:10"}
    with ThreadPoolExecutor(12) as pool:
        assert {reply.status for reply in pool.map(table.post, ["/steps"] * 12, [step] * 12)} == {
            200
        }
    laptop.kill()
    laptop.start()
    assert table.post("/steps", step | {"line": "2 pass"}).status == 200
    assert lines(laptop) == ["1 play 9E TRAVA clock=33:10"]
    assert table.state["totals"] == list(laptop.table(1).game.totals) != [0, 0]


@pytest.mark.parametrize(
    "line",
    [
        "2 challenge upheld",
        "2 ruling rejected TRAVA",
        "1 overdraw",
        "2 adjust +5 time",
        "2 play 1A KUĆA stands",
        "2 clock 40:00",
    ],
)
def test_rulings_and_added_time_come_only_from_the_referee(laptop, line):
    table, referee = laptop.client(1), laptop.client(0)
    table.send("1 play 9E TRAVA")
    assert table.send(line).status == 403
    assert len(lines(laptop)) == 1
    assert referee.send(line, game=table.state["game"]).status == 200
    assert len(lines(laptop)) == 2


def test_a_table_reaches_no_other_game(laptop):
    table, other = laptop.client(1), laptop.table(2).game_id
    for game in (other, 999):
        assert table.send("1 pass", game=game).error == Code.OTHER_GAME
        assert table.get(f"/places?game={game}&word=TRAVA").error == Code.OTHER_GAME
    assert lines(laptop, 2) == []


def test_the_referees_phone_rules_with_the_advice_and_not_twice(laptop):
    table, referee = laptop.client(1), laptop.client(0)
    table.send("1 play 9E KUĆOM")
    table.send(kind="challenge", seat=2, word="KUĆOM")
    game = referee.state["calls"][0]["game"]
    advice = referee.get(f"/advice?game={game}&seat=2&word=KU%C4%86OM").body
    assert advice["headline"] == "KUĆOM is not good" and "kuća" in advice["reason"]
    assert "good" not in json.dumps(table.state)
    replies = [referee.send("2 ruling upheld KUĆOM", game=game, rulings=0) for _twice in range(2)]
    assert [reply.error for reply in replies] == [None, Code.RECORD_CHANGED]
    (ruling,) = laptop.table(1).rulings
    assert (ruling.advice, ruling.on_record, bool(ruling.source)) == ("not_playable", True, True)


def test_a_table_sees_a_words_meaning_only_once_it_is_ruled_on(laptop, tmp_path):
    (path := tmp_path / "rečnik.txt").write_text("brundela ž. – voćno piće\n", encoding="utf-8")
    laptop.do(load_list, 1, path, Kind.HEADWORDS)
    table, referee, entry = laptop.client(1), laptop.client(0), "brundela ž. – voćno piće (rečnik)"
    table.send(kind="challenge", seat=2, word="BRUNDELE")
    game = referee.state["calls"][0]["game"]
    advice = referee.get(f"/advice?game={game}&seat=2&word=BRUNDELE").body
    assert advice["entries"] == [entry] and "look for BRUNDELA" in advice["book"][0]
    assert "piće" not in json.dumps(table.state, ensure_ascii=False)
    referee.send("2 ruling rejected BRUNDELE", game=game, rulings=0)
    assert [ruling["entry"] for ruling in table.state["rulings"]] == [entry]


def test_the_public_gets_pairings_and_standings_and_boards_only_if_allowed(laptop):
    public, game = laptop.client(), laptop.table(1).game_id
    laptop.client(1).send("1 play 9E KUĆOM")
    laptop.do(rulings.rule, game, on_word(2, split("kućom"), upheld=True))
    laptop.do(results.enter, laptop.table(2).game_id, Result(300, 200))
    state = public.state
    assert [each["result"] for each in state["pairings"]] == ["", "300 : 200"]
    assert [row["points"] for row in state["standings"]] == [1, 0, 0, 0]
    assert public.get(f"/board?game={game}").error == Code.NOT_ALLOWED
    laptop.do(allow_boards)
    assert public.get(f"/board?game={game}").body["turns"] == []


def test_what_a_command_does_beside_the_server_shows_at_once(desk, laptop):
    table = laptop.client(1)
    desk.notice_others()
    for pairing in desk.tournament(1).pairings:
        results.enter(desk, pairing.game_id, Result(2, 1))
    rounds.pair(desk, 1)
    assert table.state["round"] == laptop.client().state["round"] == 2


@pytest.mark.parametrize(
    "header",
    [{"Host": "club.example"}, {"Origin": "http://club.example"}, {"Origin": "null"}],
)
def test_another_sites_request_is_refused(laptop, header):
    table = laptop.client(1)
    step = {"id": "a", "game": table.state["game"], "line": "1 pass"}
    assert table.post("/steps", step, **header).error == Code.WRONG_HOST
    assert table.get("/state", **header).error == Code.WRONG_HOST
    assert table.post("/steps", step, Origin=f"http://127.0.0.1:{laptop.port}").status == 200


def test_only_the_pages_own_files_are_served(laptop):
    for name in ("../routes.py", "%2e%2e/routes.py", "page.html"):
        assert Client(laptop.port, f"/pages/{name}").get().status == 404


def test_short_codes_are_limited_in_tries(open_hall, time):
    laptop = open_hall(rates=Rates(lambda: time.ticks() / 1000))
    door, card = Client(laptop.port, "/code"), laptop.card(2)
    for _right_ones_cost_nothing in range(9):
        assert door.post("", {"code": card.spaced_code}).body == {"path": card.path}
    assert [door.post("", {"code": "1"}).status for _try in range(6)] == [404] * 5 + [429]
    assert door.post("", {"code": card.code}).status == 429
    time.advance(30_000)
    assert door.post("", {"code": card.code}).status == 200


def test_a_phone_that_floods_is_refused_and_the_next_table_is_not(open_hall):
    laptop = open_hall(rates=Rates(lambda: 0))
    wild, calm, stranger = laptop.client(1), laptop.client(2), laptop.client(2, claim=False)
    assert wild.request("POST", "/steps", b"x" * 5000).error == Code.REQUEST_TOO_LARGE
    assert [wild.post("/steps").status for _try in range(620)][-22:] == [400] + [429] * 21
    assert [stranger.get("/state").status for _try in range(310)][-1] == 429
    assert calm.send("1 pass").status == 200


def test_idle_connections_past_the_limit_make_room_for_a_table(laptop, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 20)
    table = laptop.client(1)
    with ExitStack() as stack:
        place = networks.LOOPBACK, laptop.port
        idle = [stack.enter_context(socket.create_connection(place, 20)) for _each in range(30)]
        assert table.send("1 pass").status == 200
        with pytest.raises(ConnectionError):
            if not idle[0].recv(1):
                raise ConnectionError


def test_with_a_full_disk_the_step_is_not_lost_and_goes_in_once_there_is_room(laptop, monkeypatch):
    def full(*_arguments, **_named):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_FULL, "SQLITE_FULL"
        raise error

    table = laptop.client(1)
    with monkeypatch.context() as patch:
        patch.setattr(phone_rows, "put_receipt", full)
        reply = table.send("1 pass", id="a", final=True)
    assert (reply.status, reply.error, lines(laptop)) == (503, Code.DISK_FULL, [])
    assert "club" not in reply.text and laptop.server.hall.disk_trouble
    assert table.send("1 pass", id="a", final=True).status == 200
    assert (lines(laptop), laptop.server.hall.disk_trouble) == (["1 pass"], None)


def test_an_error_of_the_programs_own_is_reported_and_blocks_no_later_step(laptop, monkeypatch):
    table = laptop.client(1)
    monkeypatch.setattr(calls, "call_referee", lambda *_arguments: 1 / 0)
    assert table.send(kind="call").error == Code.STEP_FAILED
    assert [type(laptop.faults.pop())] == [ZeroDivisionError]
    assert [call.kind for call in laptop.do(calls.waiting, 1)] == ["refused"]


def test_no_step_however_odd_makes_the_server_fail(open_hall):
    laptop = open_hall(rates=Rates(iter(range(10**9)).__next__))
    senders = laptop.client(1), laptop.client(0)
    parts = "1 2 3 play sheet 9E E9 TRAVA (Ž) [K] pass exchange 99 leftover flag challenge upheld "
    parts += "ruling overdraw adjust -5 time clock 1:00 points=7 clock=0:00 minutes=3 stands note=<"
    some_lines = st.lists(st.sampled_from(parts.split()), max_size=5).map(" ".join)

    @settings(max_examples=300, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(senders), SPOILT, st.uuids(), st.none() | some_lines)
    def send(sender, step, name, line):
        changed = {"id": str(name)} | ({"line": f"1 {line}"} if line else {})
        reply = sender.post("/steps", step | changed)
        assert reply.status in (200, 400, 403, 409) and not laptop.faults

    send()


@pytest.mark.parametrize(
    ("host", "code"),
    [
        ("127.0.0.1", Code.PORT_IN_USE),
        ("0.0.0.0", Code.ADDRESS_GONE),
        ("192.0.2.1", Code.ADDRESS_GONE),
    ],
)
def test_a_place_that_cannot_be_listened_on_is_refused_with_its_cause(laptop, host, code):
    with refused(code):
        networks.listen(host, laptop.port if code is Code.PORT_IN_USE else 0)


@pytest.mark.parametrize("page", ["table", "referee", "public"])
def test_every_word_of_a_page_is_in_the_catalogues(page):
    assert set(page_files.messages(page)) <= translations.read(ROOT, "hr").keys()
    for name in page_files.scripts(page):
        source = page_files.content(name).decode()
        assert not re.search(r"innerHTML|insertAdjacentHTML|\b_\(\s*[^\s\"m]", source), name
