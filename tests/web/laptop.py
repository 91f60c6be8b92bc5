"""A laptop that serves the hall on loopback, and plain HTTP clients for it."""

import http.client
import itertools
import json
import queue
import threading
from concurrent.futures import Future
from typing import NamedTuple

from forms.web import networks
from forms.web.server import HallServer
from referee.desk import phones
from referee.desk.desk import Desk
from referee.tournament.hall import PUBLIC

_IDS = itertools.count()


class Laptop:
    """Its desk has a thread of its own, as in `serve`. The tests reach it through `do`."""

    def __init__(self, path, time, event=1, rates=None):
        self.path, self.time, self.event, self.rates = path, time, event, rates
        self.port, self.faults, self._thread = 0, [], None
        self.start()

    def start(self):
        self._jobs, ready = queue.SimpleQueue(), Future()
        self._thread = threading.Thread(target=self._run, args=[ready], daemon=True)
        self._thread.start()
        ready.result(30)

    def _run(self, ready):
        try:
            desk = Desk(self.path, self.time)
            listener = networks.listen(networks.LOOPBACK, self.port)
            self.port = listener.getsockname()[1]
            self.server = HallServer(
                desk,
                self.event,
                networks.LOOPBACK,
                listener,
                on_fault=self.faults.append,
                wake=lambda: self._jobs.put(lambda _desk: self.server.queue.work()),
                rates=self.rates,
            )
        except Exception as error:
            ready.set_exception(error)
            return
        ready.set_result(None)
        while job := self._jobs.get():
            job(desk)
            self.server.hall.tick()
        self.server.stop()
        # Nothing is written on the way out, as when the program is killed.
        desk.archive.close()

    def kill(self):
        if self._thread:
            self._jobs.put(None)
            self._thread.join(30)
            self._thread = None

    def do(self, operation, *arguments, **named):
        done = Future()

        def job(desk):
            try:
                done.set_result(operation(desk, *arguments, **named))
            except Exception as error:
                done.set_exception(error)

        self._jobs.put(job)
        return done.result(60)

    def card(self, table):
        return self.do(phones.cards, self.event)[table]

    def table(self, number):
        """The game that is now at that table."""
        return self.do(lambda desk: desk.table(phones.game_at(desk, self.event, number).game_id))

    def client(self, table=None, *, claim=True):
        """For that table's card, or else for the public."""
        made = Client(self.port, PUBLIC if table is None else self.card(table).path)
        if claim and table is not None:
            assert made.post("/claim").status == 200
        return made


class Reply(NamedTuple):
    status: int
    text: str
    headers: http.client.HTTPMessage

    @property
    def body(self):
        return json.loads(self.text)

    @property
    def error(self):
        return self.body.get("error")


class Client:
    """One device: it keeps the cookie that it is given."""

    def __init__(self, port, path):
        self.port, self.path, self.cookie = port, path, None

    def request(self, method, route, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Cookie": self.cookie} if self.cookie else {}
        connection = http.client.HTTPConnection(networks.LOOPBACK, self.port, timeout=30)
        try:
            connection.request(method, self.path + route, body, headers)
            answer = connection.getresponse()
            if given := answer.getheader("set-cookie"):
                self.cookie = given.partition(";")[0]
            return Reply(answer.status, answer.read().decode(errors="replace"), answer.headers)
        finally:
            connection.close()

    def get(self, route="", **headers):
        return self.request("GET", route, **headers)

    def post(self, route, data=None, **headers):
        return self.request("POST", route, None if data is None else json.dumps(data), **headers)

    @property
    def state(self):
        reply = self.get("/state")
        assert reply.status == 200, reply.text
        return reply.body

    def send(self, line=None, **fields):
        fields |= {"line": line} if line else {}
        if "game" not in fields:
            fields["game"] = self.state["game"]
        return self.post("/steps", {"id": f"step {next(_IDS)}", **fields})
