"""`kvizovka serve` as a script meets it: a process of its own, which may be killed."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from urllib.parse import urlsplit

from referee.desk import rounds
from tests.support import ROOT, new_tournament
from tests.web.laptop import Client


def command(desk, port, *more):
    options = ["--db", desk.path, "--lang", "en", "--host", "127.0.0.1", "--port", port, *more]
    return [sys.executable, "-m", "forms", "serve", "--json", *map(str, options)]


@contextmanager
def serving(desk, port=0, *more):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command(desk, port, *more), cwd=ROOT, **streams) as server:
        try:
            yield server, json.loads(server.stdout.readline())
        finally:
            server.kill()
        assert server.stderr.read() == b""


def client(url):
    return Client(urlsplit(url).port, urlsplit(url).path)


def test_killed_in_the_middle_it_comes_back_with_its_addresses_and_every_step_once(desk):
    rounds.pair(desk, new_tournament(desk, 8))
    with serving(desk) as (server, urls):
        tables = [client(each["url"]) for each in urls["tables"]]
        assert [table.post("/claim").status for table in tables] == [200] * 4
        games, acknowledged = [table.state["game"] for table in tables], []

        def play(table, game):
            for move in range(20):
                step = {"id": str(move), "game": game, "line": f"{move % 2 + 1} pass"}
                assert table.post("/steps", step).status == 200
                acknowledged.append(game)
                if len(acknowledged) == 30:
                    server.kill()

        with ThreadPoolExecutor(4) as pool, suppress(OSError, HTTPException):
            list(pool.map(play, tables, games))
    assert 30 <= len(acknowledged) < 80
    with serving(desk, tables[0].port) as (_server, again):
        assert again == urls
        for table, game in zip(tables, games, strict=True):
            assert len(table.state["turns"]) - acknowledged.count(game) in (0, 1)
        for table, game in zip(tables, games, strict=True):
            for move in range(20):
                assert table.send(f"{move % 2 + 1} pass", id=str(move), game=game).status == 200
            assert len(table.state["turns"]) == 20
        assert len(client(urls["public"]).state["pairings"]) == 4
        twice = subprocess.run(
            command(desk, tables[0].port), cwd=ROOT, capture_output=True, text=True
        )
        assert (twice.returncode, twice.stdout) == (1, "")
        assert f"using port {tables[0].port}" in twice.stderr
    with serving(desk, tables[0].port, "--free", 1):
        assert [client(each["url"]).post("/claim").status for each in urls["tables"][:2]] == [
            200,
            403,
        ]
    with serving(desk, tables[0].port, "--new-cards") as (_server, new):
        assert new["referee"] != urls["referee"]
        assert tables[0].get("/state").error == "no_such_key"
