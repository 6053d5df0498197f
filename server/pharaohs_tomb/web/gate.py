"""What every request passes through: a tidy path, a checked body, and safe headers on the way out."""

import re

from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..common.refusals import Invalid, Refusal, TooLarge

MAX_BODY_BYTES = 16 * 1024
# A chat takes the punctuation after a link for part of it. No page's address ends in any.
_SENTENCE_END = re.compile(r"[\W_]+$")
_LONGEST_PAGE_PATH = 200
# A first visit loads dozens of small files, so those that can't be opened as a page go without the rest.
FILE_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
PAGE_HEADERS = FILE_HEADERS | {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


def tidy_path(path: str) -> str:
    if path.startswith("/static/"):
        return path
    if not path.lower().startswith("/api/"):
        path = _SENTENCE_END.sub("", path[:_LONGEST_PAGE_PATH])
    return "/" + "/".join(filter(None, (part.strip() for part in path.lower().split("/"))))


async def _json_body(request: Request) -> bytes:
    """The body, once it is known to be a JSON object that nothing further on will choke on."""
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


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["path"] = tidy_path(scope["path"])
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_file = scope["path"].endswith((".js", ".css", ".woff2")) and message["status"] == 200
                for name, value in (FILE_HEADERS if is_file else PAGE_HEADERS).items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}  # uvicorn leaves the body out
        if scope["method"] == "GET":
            return await self._app(scope, receive, send_safely)
        try:
            body = await _json_body(Request(scope, receive))
        except Refusal as error:
            return await JSONResponse({"detail": str(error)}, error.status)(scope, receive, send_safely)
        except ClientDisconnect:
            return None

        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_body() -> Message:
            return unread.pop() if unread else await receive()

        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return await self._app(scope, receive_body, send_safely)
