"""Keeps strangers out of a private site. A new route is closed unless it is listed here."""

from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ...common.refusals import NoPlayer, Refusal, WrongMoment
from ...core.live.outbox import TRY_AGAIN_LATER
from ...core.players import privacy
from ..context import Context, context_of
from ..errors import refusal_response
from ..routes.pages import private_page
from .identity import COOKIE_SECONDS, tokens_of, uses_bearer
from .limits import REQUESTS, address_of
from .origins import foreign_origin, is_own_origin, visited_url
from .repeats import answer_if_repeated

# What the stranger's page needs, and what signs in a member's new device. None of it says who plays here.
OPEN_ROUTES = {
    ("GET", "/healthz"),
    ("GET", "/api/health"),
    ("GET", "/favicon.ico"),
    ("GET", "/preview.png"),
    ("GET", "/manifest.webmanifest"),
    ("GET", "/service-worker.js"),
    ("GET", "/link"),
    ("POST", "/api/devices"),
    ("POST", "/api/devices/preview"),
}


def _is_open(scope: Scope) -> bool:
    server: Context = scope["app"].state.context
    if not server.services.is_private:
        return True
    method, path = scope.get("method"), scope["path"]
    return (method, path) in OPEN_ROUTES or (method == "GET" and path.startswith("/static/"))


def _cookie_name(connection: HTTPConnection) -> str:
    return f"tomb_invite_{context_of(connection).services.site_id}"


def _cookie_header(connection: HTTPConnection, code: str) -> str:
    """The cookie that lets in a guest, or a member who starts afresh. Voiding shuts them out."""
    scheme, _, _, *path = visited_url(connection).split("/")
    holder, name, secure = Response(), _cookie_name(connection), scheme == "https:"
    holder.set_cookie(name, code, COOKIE_SECONDS, path="/" + "/".join(path), secure=secure, httponly=True)
    return holder.headers["set-cookie"]


async def _admit(connection: HTTPConnection, brought: str | None) -> str:
    """Lets a visitor in, and gives the invitation that they may pass on. Raises NoPlayer for a stranger."""
    server, own_origin = context_of(connection), is_own_origin(connection)
    kept = privacy.code_in(connection.cookies.get(_cookie_name(connection), "")) if own_origin else None
    codes, tokens = [code for code in (brought, kept) if code], tokens_of(connection)
    if (codes or tokens) and (invitation := await server.read(privacy.admit, codes, tokens)):
        return invitation
    server.limits.spend(REQUESTS, address_of(connection))
    detail = "This site is private, and needs a valid invitation."
    if not own_origin:
        raise foreign_origin(connection, NoPlayer, detail, code="not_invited")
    raise NoPlayer(f"{detail} Add ?invite= from a member's link.", code="not_invited")


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_open(scope):
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        brought = privacy.code_in(connection.query_params.get("invite", ""))
        try:
            scope["invitation"] = await _admit(connection, brought)
        except Refusal as refusal:
            return await _turn_away(refusal, scope, receive, send)

        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "cache-control" in headers:
                    headers["cache-control"] = headers["cache-control"].replace("public", "private")
                kept = connection.cookies.get(_cookie_name(connection))
                if brought == scope["invitation"] or (
                    kept != scope["invitation"] and not uses_bearer(connection)
                ):
                    headers.append("set-cookie", _cookie_header(connection, scope["invitation"]))
            await send(message)

        return await self._app(scope, receive, send_privately if scope["type"] == "http" else send)


async def _turn_away(refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    stranger = isinstance(refusal, NoPlayer)
    if scope["type"] == "websocket":
        socket = WebSocket(scope, receive, send)
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            await socket.accept()
            await socket.close(4000 + refusal.status if stranger else TRY_AGAIN_LATER, refusal.detail)
    elif stranger and not scope["path"].startswith("/api/"):
        await private_page(Request(scope))(scope, receive, send)
    else:
        try:
            if stranger and await answer_if_repeated(scope, receive, send):
                return
        except WrongMoment as unanswered:
            refusal = unanswered
        except Refusal:
            pass  # a stranger is told only that they are one
        await refusal_response(refusal)(scope, receive, send)
