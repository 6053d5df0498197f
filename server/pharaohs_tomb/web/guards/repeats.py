"""Idempotency-Key: a request that is sent again gets its first answer, and is not carried out twice."""

import re
from hashlib import sha256

import msgspec
from starlette.datastructures import Headers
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


def _is_keyed(scope: Scope) -> bool:
    return scope["type"] == "http" and scope["method"] != "GET" and "idempotency-key" in Headers(scope=scope)


async def _send_all(answer: list[Message], send: Send) -> None:
    for message in answer:
        await send(message)


async def answer_if_repeated(scope: Scope, receive: Receive, send: Send) -> bool:
    """For a caller who may make no new request, as after deleting their player. It stores nothing."""
    earlier = None
    if _is_keyed(scope):
        secret = _secret_of(request := Request(scope), (await receive())["body"])
        earlier = await Receipt(context_of(request).services.database, secret).earlier_answer(claiming=False)
        await _send_all(msgspec.msgpack.decode(earlier) if earlier else [], send)
    return bool(earlier)


class Repeats:
    """Middleware that answers a repeated request from its receipt. It needs `Gate` to have read the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_keyed(scope):
            return await self._app(scope, receive, send)
        server, unread = context_of(request := Request(scope)), [await receive()]
        try:
            receipt = Receipt(server.services.database, _secret_of(request, unread[0]["body"]))
            server.limits.spend(KEYED_REQUESTS, address_of(request))
            earlier = await receipt.earlier_answer(claiming=True)
        except Refusal as refusal:
            return await refusal_response(refusal)(scope, receive, send)
        answer: list[Message] = msgspec.msgpack.decode(earlier) if earlier else []
        cut_short = False

        async def receive_again() -> Message:
            """A route that hears its caller hang up stops early, and its answer is then not the real one."""
            nonlocal cut_short
            message = unread.pop() if unread else await receive()
            cut_short |= message["type"] == "http.disconnect"
            return message

        async def hold(message: Message) -> None:
            answer.append(message)

        if not earlier:
            kept = None
            try:
                await self._app(scope, receive_again, hold)
                kept = msgspec.msgpack.encode(answer) if answer[0]["status"] < 300 and not cut_short else None
            finally:
                await receipt.finish(kept)
        return await _send_all(answer, send)
