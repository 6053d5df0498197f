"""The websockets of games and races."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ..play.background import spawn
from ..play.live_game import LiveGame
from ..play.messages import Rejection, encode
from ..play.outbox import TRY_AGAIN_LATER, Outbox
from ..play.refusals import Conflict, NotFound, Refusal, Unavailable
from ..protocol.intents import Intent, parse_intent
from ..protocol.values import cause_of
from .context import context_of
from .identity import identify
from .limits import Allowance, TooFast, address_of

router = APIRouter()


class SocketWire:
    __slots__ = ("_socket",)

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def send(self, text: str) -> None:
        try:  # noqa: SIM105 (suppress() costs time on every move)
            await self._socket.send({"type": "websocket.send", "text": text})
        except (WebSocketDisconnect, RuntimeError):
            pass

    async def close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code, reason)


@asynccontextmanager
async def _accepted(socket: WebSocket) -> AsyncIterator[Outbox]:
    """Accepts first, since a browser can read a close code but not a refused handshake."""
    await socket.accept()
    wire = SocketWire(socket)
    outbox = Outbox(wire)
    try:
        yield outbox
    except (Unavailable, Conflict):
        await wire.close(TRY_AGAIN_LATER, "The database is unavailable.")
    except TooFast as error:
        await wire.close(TRY_AGAIN_LATER, str(error))
    except Refusal as error:
        await wire.close(4000 + error.status, str(error))
    finally:
        outbox.abandon()


@router.websocket("/api/games/{game_id}/ws")
async def game_socket(socket: WebSocket, game_id: str) -> None:
    server = context_of(socket)
    async with _accepted(socket) as outbox:
        with server.limits.socket(address_of(socket)):
            async with server.hall.games.hold(game_id, await identify(socket)) as (game, role):
                game.audience.add(outbox, role)
                outbox.on_close = game.audience.remove
                outbox.put(game.snapshot(role))
                # On a task of its own, waking for a message need not climb through every middleware's frame.
                await spawn(_take_intents(socket, outbox, game, role, server.limits.for_messages()))


async def _take_intents(
    socket: WebSocket, outbox: Outbox, game: LiveGame, role: str, allowance: Allowance | None
) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            intent = _checked(message.get("text"), role, allowance)
            await game.act(intent.seq, intent.action(), outbox)
        except Rejection as rejection:
            # Diffs on their way go first, and a flood of bad messages lets others have a turn.
            await asyncio.sleep(0)
            await outbox.send(encode(rejection.at(game.seq)))


def _checked(text: str | None, role: str, allowance: Allowance | None) -> Intent:
    try:
        if allowance:
            allowance.spend(time.monotonic())
        if text is None:
            raise Rejection("bad_message", "Send JSON in a text frame, not a binary one.")
        intent = parse_intent(text)
    except TooFast as error:
        raise Rejection("too_fast", str(error)) from None
    except ValidationError as error:
        raise Rejection("bad_message", cause_of(error.errors())) from None
    if role != "player":
        raise Rejection("not_yours", "Only the game's player can move.")
    return intent


@router.websocket("/api/races/{race_id}/ws")
async def race_socket(socket: WebSocket, race_id: str) -> None:
    server = context_of(socket)
    async with _accepted(socket) as outbox:
        with server.limits.socket(address_of(socket)):
            async with server.hall.race_rooms.visit(race_id, await identify(socket), outbox):
                while (await socket.receive())["type"] == "websocket.receive":
                    pass


@router.websocket("/{anything:path}")
async def no_socket(socket: WebSocket) -> None:
    async with _accepted(socket):
        raise NotFound("There is no socket at this address.")
