"""Middleware for every request: it normalises the path, paces callers, checks the body and adds headers."""

import re
from contextlib import suppress

from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...common.refusals import Invalid, Refusal, TooLarge, Unavailable
from ...core.players.devices import is_blank
from ..context import context_of
from ..errors import refusal_response
from .connections import Pacing
from .identity import cookie_device
from .limits import REQUESTS, address_of

MAX_BODY_BYTES = 16 * 1024
# A chat takes the punctuation after a link for part of it. No page's address ends in any.
_SENTENCE_END = re.compile(r"[\W_]+$")
_LONGEST_PAGE_PATH = 200
# Files that can't be opened as a page go without the rest, which a first visit would pay for each time.
FILE_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
PAGE_HEADERS = FILE_HEADERS | {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


def safe_headers(path: str, status: int) -> dict[str, str]:
    return FILE_HEADERS if path.endswith((".js", ".css", ".woff2")) and status == 200 else PAGE_HEADERS


def tidy_path(path: str) -> str:
    if path.startswith("/static/"):
        return path
    if not path.lower().startswith("/api/"):
        path = _SENTENCE_END.sub("", path[:_LONGEST_PAGE_PATH])
    return "/" + "/".join(filter(None, (part.strip() for part in path.lower().split("/"))))


async def _json_body(request: Request) -> bytes:
    """Reads a body, and refuses it unless it is a valid JSON object within the size limit."""
    too_large = TooLarge(f"The body is over {MAX_BODY_BYTES // 1024} KiB.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > MAX_BODY_BYTES:
            raise too_large
    body = body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}"
    try:
        # Unlike Python's parser, this refuses lone surrogates, NaN, endless numbers and deep nesting.
        value = from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise Invalid(f"The body is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise Invalid("The body must be a JSON object.")
    return body


async def _is_unknown(request: Request) -> bool:
    device = await cookie_device(request)
    return not device or await context_of(request).read(is_blank, device.player)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app, self._pacing = app, Pacing()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["path"] = tidy_path(scope["path"])
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in safe_headers(scope["path"], message["status"]).items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # uvicorn leaves the body out
        request = Request(scope, receive)
        try:
            await self._pacing.wait_for_turn(address := address_of(request))
            context_of(request).services.database.read_for(address)
            if scope["path"].startswith("/api/"):
                context_of(request).limits.spend(REQUESTS, address)
            body = None if scope["method"] == "GET" else await _json_body(request)
            if body is None and b"member" in scope["query_string"] and "member" in request.query_params:
                with suppress(Unavailable):
                    scope["unknown_member"] = await _is_unknown(request)
        except Refusal as error:
            return await refusal_response(error)(scope, receive, send_safely)
        except ClientDisconnect:
            return None
        if body is None:
            return await self._app(scope, receive, send_safely)

        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_body() -> Message:
            return unread.pop() if unread else await receive()

        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return await self._app(scope, receive_body, send_safely)
