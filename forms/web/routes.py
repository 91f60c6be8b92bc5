"""The hall's routes. They run on the server's thread, and hand all real work to the desk's."""

import asyncio
import json
import re
import secrets
from collections.abc import Callable
from contextlib import suppress

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from forms.web import page_files, table_questions
from forms.web.desk_queue import DeskQueue
from forms.web.guard import refused, status_of
from forms.web.hall import Hall
from forms.web.limits import Rates
from forms.web.public_state import live_board
from forms.web.referee_state import advice_state
from forms.web.states import State
from referee.desk import phones
from referee.exchange.steps import LARGEST_REQUEST, read_object, read_step
from referee.game.events import SEATS
from referee.game.notation import read_letters
from referee.refusal import Code, Refusal
from referee.tournament.hall import PUBLIC, REFEREE, Card, Device
from referee.tournament.table_game import TableGame
from reports.language import _, terms
from reports.language.refusals import explain

_COOKIE, _A_YEAR = "device", 365 * 24 * 3600
_SECRET = re.compile(r"[\w-]{32,64}", re.ASCII)
_BREATH = 0.02
_MODELS = ("iPhone", "iPad", "Android", "Windows", "Macintosh", "Linux")


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    if not re.fullmatch(r"[0-9]{1,15}", text):
        raise Refusal(Code.BAD_REQUEST, part=name)
    return int(text)


async def _body(request: Request) -> bytes:
    promised = request.headers.get("content-length", "0")
    if len(promised) > 9 or int(promised) > LARGEST_REQUEST:
        raise Refusal(Code.REQUEST_TOO_LARGE)
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_REQUEST:
            raise Refusal(Code.REQUEST_TOO_LARGE)
    return body


class Routes:
    def __init__(self, hall: Hall, desk: DeskQueue, rates: Rates) -> None:
        self._hall, self._desk, self._rates = hall, desk, rates

    def app(self) -> Starlette:
        post = ["POST"]
        routes = [
            Route("/", self.public_page),
            Route("/code", self.code, methods=post),
            Route("/pages/{name:path}", self.file),
            Route(PUBLIC, self.public_page),
            Route(f"{PUBLIC}/state", self.public_state),
            Route(f"{PUBLIC}/board", self.live_board),
            Route(f"{PUBLIC}/claim", self.not_for_the_public, methods=post),
            Route(f"{PUBLIC}/steps", self.not_for_the_public, methods=post),
            Route("/table/{key}/places", self.places),
            Route("/table/{key}/count", self.count),
            Route("/referee/{key}/advice", self.advice),
        ]
        for card in ("/table/{key}", "/referee/{key}"):
            routes += [
                Route(card, self.page),
                Route(f"{card}/claim", self.claim, methods=post),
                Route(f"{card}/state", self.state),
                Route(f"{card}/steps", self.steps, methods=post),
            ]
        failures = (Refusal, HTTPException, ClientDisconnect, Exception)
        return Starlette(routes=routes, exception_handlers=dict.fromkeys(failures, self._failed))

    async def _failed(self, request: Request, error: Exception) -> Response:
        if isinstance(error, Refusal):
            # Answered at once, a flood would come back at once, and take the window's time.
            if error.code is Code.TOO_MANY_REQUESTS:
                await asyncio.sleep(_BREATH)
            return refused(error)
        if not isinstance(error, HTTPException | ClientDisconnect):
            await self._desk.ask("fault", lambda: self._hall.on_fault(error))
            return JSONResponse({"error": Code.STEP_FAILED}, 500)
        response = refused(Refusal(Code.BAD_REQUEST, part="URL"))
        if isinstance(error, HTTPException):
            response.status_code = error.status_code
        return response

    def _card(self, request: Request) -> Card | None:
        card = self._hall.cards.get(request.path_params["key"])
        return card if card and request.scope["path"].startswith(card.path) else None

    def _holder(self, request: Request) -> Device:
        card, secret = self._card(request), request.cookies.get(_COOKIE, "")
        if card and card.holder and card.holder.digest == phones.digest_of(secret):
            self._rates.holder.spend(card.table)
            self._hall.heard[card.table] = self._hall.desk.time.ticks()
            return card.holder
        self._rates.stranger.spend(_address(request))
        raise Refusal(Code.NOT_CLAIMED if card else Code.NO_SUCH_KEY)

    async def file(self, request: Request) -> Response:
        self._rates.onlooker.spend(_address(request))
        if not (path := page_files.files().get(name := request.path_params["name"])):
            raise HTTPException(404)
        kind = page_files.TYPES[path.suffix]
        # An iPhone plays a video only from a server that can send a part of it.
        if kind.startswith("video"):
            return FileResponse(path, media_type=kind)
        return Response(page_files.content(name), media_type=kind)

    async def public_page(self, request: Request) -> Response:
        self._rates.onlooker.spend(_address(request))
        hall = self._hall
        return HTMLResponse(page_files.page_html("public", hall.event, store=hall.store))

    async def public_state(self, request: Request) -> Response:
        self._rates.onlooker.spend(_address(request))
        state = await self._desk.share("state", self._hall.public)
        return Response(state, media_type="application/json")

    async def live_board(self, request: Request) -> Response:
        self._rates.onlooker.spend(_address(request))
        hall, game_id = self._hall, _number(request, "game")
        state = await self._desk.share(
            game_id, lambda: json.dumps(live_board(hall.desk, hall.event_id, game_id))
        )
        return Response(state, media_type="application/json")

    async def not_for_the_public(self, request: Request) -> Response:
        raise Refusal(Code.NOT_ALLOWED)

    async def code(self, request: Request) -> Response:
        """A short code, for a phone whose camera will not read the card."""
        typed = re.sub(r"\D", "", str(read_object(await _body(request)).get("code", "")))
        tries = (self._rates.code, _address(request)), (self._rates.all_codes, None)
        for rate, asker in tries:
            rate.spend(asker)
        for card in self._hall.cards.values():
            if card.code == typed:
                for rate, asker in tries:
                    rate.spend(asker, -1)
                return JSONResponse({"path": card.path})
        raise Refusal(Code.NO_SUCH_CODE)

    async def page(self, request: Request) -> Response:
        self._rates.onlooker.spend(_address(request))
        hall = self._hall
        if not (card := self._card(request)):
            problem = explain(Refusal(Code.NO_SUCH_KEY))
            given = {"store": hall.store, "problem": problem}
            return HTMLResponse(page_files.page_html("public", hall.event, **given), 404)
        name, page = terms.card_name(card.table), "referee" if card.table == REFEREE else "table"
        given = {"store": f"{hall.store}.{card.table}", "card": name, "event": hall.event}
        return HTMLResponse(page_files.page_html(page, terms.dotted(name, hall.event), **given))

    async def claim(self, request: Request) -> Response:
        """A page brings its own secret, so that a claim whose answer is lost can be made again."""
        body = await _body(request)
        with suppress(Refusal):
            return JSONResponse({"admitted": True, "device": self._holder(request).name})
        if not (card := self._card(request)):
            raise Refusal(Code.NO_SUCH_KEY)
        self._rates.stranger.spend(_address(request))
        offered = read_object(body).get("device") if body.strip() else None
        known = (each for each in (offered, request.cookies.get(_COOKIE)) if isinstance(each, str))
        secret = next(filter(_SECRET.fullmatch, known), None) or secrets.token_urlsafe(24)
        agent = request.headers.get("user-agent", "")
        model = next((name for name in _MODELS if name in agent), _("Phone"))

        def work() -> Device:
            if card.key not in self._hall.cards:
                raise Refusal(Code.NO_SUCH_KEY)
            return phones.claim(self._hall.desk, self._hall.event_id, card.table, secret, model)

        device = await self._desk.ask(("claim", card.table), work)
        if device.admitted:
            self._hall.heard[card.table] = self._hall.desk.time.ticks()
        said: State = {"admitted": device.admitted, "device": device.name}
        if not device.admitted:
            said |= {"error": Code.TABLE_CLAIMED, "message": explain(Refusal(Code.TABLE_CLAIMED))}
        response = JSONResponse(said, 200 if device.admitted else 403)
        response.set_cookie(
            _COOKIE, secret, _A_YEAR, path=card.path, httponly=True, samesite="strict"
        )
        return response

    async def state(self, request: Request) -> Response:
        """With `after`, a version, it waits a few seconds for something newer."""
        device = self._holder(request)
        await self._hall.news.wait(request.query_params.get("after", ""), device.table)
        return JSONResponse(
            await self._desk.ask(("read", device.table), lambda: self._hall.state(device))
        )

    async def steps(self, request: Request) -> Response:
        device, hall = self._holder(request), self._hall
        step = read_step(await _body(request))

        def work() -> Response:
            receipt, said = hall.take(device, step), State(id=step.id)
            # The step is in. If the state cannot be read now, the page asks for it anyway.
            with suppress(Refusal):
                said["state"] = hall.state(device)
            if not receipt.error:
                return JSONResponse(said)
            said |= {"error": receipt.error, "message": receipt.message}
            return JSONResponse(said, status_of(Code(receipt.error)))

        return await self._desk.ask(device.table, work)

    async def _question(self, request: Request, answer: Callable[[TableGame], State]) -> Response:
        """About one of the phone's games."""
        device, game_id = self._holder(request), _number(request, "game")
        lane = "read", device.table
        return JSONResponse(
            await self._desk.ask(lane, lambda: answer(self._hall.game_for(device, game_id)))
        )

    async def places(self, request: Request) -> Response:
        word, earlier = request.query_params.get("word", ""), "earlier" in request.query_params
        return await self._question(
            request,
            lambda table: table_questions.places(table, self._hall.script, word, earlier=earlier),
        )

    async def count(self, request: Request) -> Response:
        left = request.query_params.getlist("left")
        return await self._question(request, lambda table: table_questions.count(table, left))

    async def advice(self, request: Request) -> Response:
        def answer(table: TableGame) -> State:
            if (seat := _number(request, "seat")) not in SEATS:
                raise Refusal(Code.NO_SUCH_SEAT)
            word = read_letters(request.query_params.get("word", "")[:120])
            return advice_state(self._hall.desk, table, seat, word)

        return await self._question(request, answer)
