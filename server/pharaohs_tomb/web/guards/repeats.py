"""Idempotency-Key: a request that is sent again gets its first answer, and is not carried out twice."""

import re
from hashlib import sha256

import msgspec
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...common.refusals import Invalid, Refusal
from ...core.players.receipts import Receipt
from ..context import context_of
from ..errors import refusal_response
from .limits import KEYED_REQUESTS, address_of

_KEY = re.compile(r"[!-~]{16,200}")


def _secret_of(request: Request, body: bytes) -> bytes:
    """The secret that identifies a request. Cookies are left out, since the lost answer may have set one."""
    key = request.headers["idempotency-key"].strip().strip('"')
    if not _KEY.fullmatch(key):
        raise Invalid("Idempotency-Key must be 16 to 200 random ASCII characters, such as a UUID.")
    scope, bearer = request.scope, request.headers.get("authorization", "")
    parts = [key, bearer, scope["method"], scope["path"], scope["query_string"], body]
    return sha256(msgspec.msgpack.encode(parts)).digest()


class Repeats:
    """Middleware that answers a repeated request from its receipt. It needs `Gate` to have read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            return await self._app(scope, receive, send)
        request = Request(scope)
        if "idempotency-key" not in request.headers:
            return await self._app(scope, receive, send)
        server, unread = context_of(request), [await receive()]
        try:
            receipt = Receipt(server.services.database, _secret_of(request, unread[0]["body"]))
            server.limits.spend(KEYED_REQUESTS, address_of(request))
            earlier = await receipt.claim()
        except Refusal as refusal:
            return await refusal_response(refusal)(scope, receive, send)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def hold(message: Message) -> None:
            answer.append(message)

        answer: list[Message] = msgspec.msgpack.decode(earlier) if earlier else []
        if not earlier:
            success = None
            try:
                await self._app(scope, receive_again, hold)
                success = msgspec.msgpack.encode(answer) if answer[0]["status"] < 300 else None
            finally:
                await receipt.finish(success)
        for message in answer:
            await send(message)
        return None
