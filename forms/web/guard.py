"""What every request must pass, and what every answer carries."""

from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from forms.web.networks import is_loopback
from referee.desk.phone_steps import NOT_THE_STEPS_FAULT
from referee.refusal import Code, Refusal
from reports.language import set_language
from reports.language.refusals import explain

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
# A browser trusts loopback as it trusts no hall, so trials map this reserved name to it.
TRIAL_NAME = "hall.test"
_FORBIDDEN = (Code.NOT_CLAIMED, Code.TABLE_CLAIMED, Code.NOT_ALLOWED, Code.WRONG_HOST)
_BEYOND_THE_KEY = (Code.OTHER_GAME, Code.REFEREE_ONLY, Code.TIME_ADDED)
_STATUS = {
    Code.BAD_REQUEST: 400,
    **dict.fromkeys((*_FORBIDDEN, *_BEYOND_THE_KEY), 403),
    **dict.fromkeys((Code.NO_SUCH_KEY, Code.NO_SUCH_CODE), 404),
    Code.REQUEST_TOO_LARGE: 413,
    Code.TOO_MANY_REQUESTS: 429,
    **dict.fromkeys(NOT_THE_STEPS_FAULT, 503),
}


def status_of(code: Code) -> int:
    return _STATUS.get(code, 409)


def refused(refusal: Refusal) -> JSONResponse:
    # Where the archive lies on the laptop is no phone's business.
    refusal.file = None
    said = {"error": refusal.code, "message": explain(refusal)}
    return JSONResponse(said, status_of(refusal.code))


class Guard:
    """Another site's page, even under a name that points here, gets nothing."""

    def __init__(self, app: ASGIApp, host: str, port: int, language: Callable[[], str]) -> None:
        names = [host.lower(), *(("localhost", TRIAL_NAME) if is_loopback(host) else ())]
        self._hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
        self._app, self._language = app, language

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        set_language(self._language())
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        own = host in self._hosts and headers.get("origin") in (None, f"http://{host}")
        app = self._app if own else refused(Refusal(Code.WRONG_HOST))
        await app(scope, receive, send_with_headers)
