"""A hall full of phones, in a process of its own. It reads its plan, plays it, and stops."""

import asyncio
import json
import random
import sys
import time
from urllib.parse import quote

EVERY, ONLOOKERS, FLOODS = 5, 100, 8


class Line:
    """One kept connection, as a browser has."""

    def __init__(self, port, path, cookie=""):
        self.port, self.path, self.cookie, self._streams = port, path, cookie, None

    async def ask(self, route, posted=None, *, any_answer=False):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        body = b"" if posted is None else json.dumps(posted).encode()
        head = f"{'POST' if body else 'GET'} {self.path}{route} HTTP/1.1\r\n"
        head += f"Host: 127.0.0.1:{self.port}\r\nCookie: device={self.cookie}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        answer = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        text = await reader.readexactly(int(answer.partition("content-length:")[2].split()[0]))
        assert any_answer or answer.split()[1] == "200", text
        return text

    def hang_up(self):
        self._streams[1].close()


async def flood(port, path, cookie, game):
    """Steps with no pause, each on a new connection. It ends with the tables' play."""
    while True:
        line = Line(port, path, cookie)
        await line.ask(
            "/steps", {"id": repr(time.time()), "game": game, "kind": "back"}, any_answer=True
        )
        line.hang_up()


async def listen(line, rest=0):
    version = ""
    while True:
        version = json.loads(await line.ask(f"/state?after={version}"))["version"]
        await asyncio.sleep(rest)


async def look_on(line, game, lots):
    while True:
        await asyncio.sleep(lots.uniform(2, 4))
        await line.ask("/state")
        if game:
            await line.ask(f"/board?game={game}")


async def play(line, moves, lots, waits):
    """Each move is a press, a question where the word fits, and the move itself."""
    state, due = json.loads(await line.ask("/state")), time.monotonic() + lots.uniform(0, EVERY)
    clock = {name: state["clock"][name] for name in ("epoch", "own", "presses")}
    for seat, text, word in moves:
        press = {"kind": "clock", "seat": 3 - seat, "running": True, **clock}
        for step in (press, None, {"line": text}):
            await asyncio.sleep(due - time.monotonic())
            due += EVERY / 3
            if step:
                # The id says when it was sent, for the window to time its repaint by.
                sent = time.time()
                await line.ask("/steps", {"id": repr(sent), "game": state["game"], **step})
                waits.append((time.time() - sent) * 1000)
            elif word:
                await line.ask(f"/places?game={state['game']}&word={quote(word)}")


async def main(plan):
    port, lots, waits = plan["port"], random.Random(1), []
    secret = "phone" * 8
    for path in (plan["referee"], *plan["tables"]):
        await Line(port, path).ask("/claim", {"device": secret})
    watching = [listen(Line(port, path, secret)) for path in plan["tables"]]
    watching.append(listen(Line(port, plan["referee"], secret), 0.7))
    for number in range(ONLOOKERS):
        watched = lots.randint(1, len(plan["tables"])) if number % 5 == 0 else None
        watching.append(look_on(Line(port, "/hall"), watched, lots))
    if wild := plan["wild"]:
        await Line(port, wild).ask("/claim", {"device": secret})
        game = json.loads(await Line(port, wild, secret).ask("/state"))["game"]
        watching += [flood(port, wild, secret, game) for _each in range(FLOODS)]
    tasks = [asyncio.create_task(each) for each in watching]
    playing = (
        play(Line(port, path, secret), moves, lots, waits) for path, moves in plan["tables"].items()
    )
    await asyncio.wait_for(asyncio.gather(*playing), 120)
    assert not any(task.done() for task in tasks)
    print(json.dumps(waits))


if __name__ == "__main__":
    asyncio.run(main(json.loads(sys.stdin.readline())))
