"""The websockets of games and of what is waiting for a player."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ...common.refusals import Conflict, Invalid, NoPlayer, NotFound, Refusal, TooFast, Unavailable
from ...core.games.live_game import LiveGame
from ...core.games.socket_messages import Intent, encode, parse_intent, rejected
from ...core.live.background import spawn
from ...core.live.outbox import TRY_AGAIN_LATER, Outbox
from ...core.players.sessions import Session
from ...core.values import cause_of
from ..context import context_of
from ..guards.identity import identify
from ..guards.limits import Allowance, address_of

router, last_router = APIRouter(), APIRouter()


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
async def accepted(socket: WebSocket) -> AsyncIterator[Outbox]:
    """Accepts a socket and turns refusals into close codes: a browser can't read a refused handshake."""
    await socket.accept()
    wire = SocketWire(socket)
    outbox = Outbox(wire)
    try:
        yield outbox
    except (Unavailable, Conflict, TooFast) as error:
        await wire.close(TRY_AGAIN_LATER, error.detail)
    except Refusal as error:
        await wire.close(4000 + error.status, error.detail)
    finally:
        outbox.abandon()


@asynccontextmanager
async def admitted(socket: WebSocket, outbox: Outbox) -> AsyncIterator[Session]:
    server = context_of(socket)
    sessions = server.services.sessions
    with server.limits.socket(address_of(socket)):
        heard_before = sessions.changes_heard
        with sessions.open(await identify(socket), outbox, heard_before) as session:
            yield session


def option(socket: WebSocket, name: str) -> str:
    return socket.query_params.get(name, "").strip().lower()


@router.websocket("/api/games/{game_id}/ws")
async def game_socket(socket: WebSocket, game_id: str) -> None:
    server = context_of(socket)
    async with (
        accepted(socket) as outbox,
        admitted(socket, outbox) as session,
        server.services.games.hold(game_id, session.player) as game,
    ):
        key = session.player.key if session.player else None
        session.on_change = lambda: game.change_player(outbox, session.player)
        if option(socket, "hidden") in ("1", "true"):
            game.audience.hidden.add(outbox)
        game.audience.add(outbox, seat := game.seat_of(key), key)
        outbox.on_close = game.audience.remove
        if outbox.closed:  # it was signed out while the game was read
            game.audience.remove(outbox)
        outbox.put(game.snapshot(seat))
        if seat is None or game.game.ruleset.seats > 1:
            game.audience.tell_presence_to(outbox)
        # On a task of its own, waking for a message need not climb through every middleware's frame.
        await spawn(_take_intents(socket, outbox, game, server.limits.for_messages()))


async def _take_intents(
    socket: WebSocket, outbox: Outbox, game: LiveGame, allowance: Allowance | None
) -> None:
    metrics = socket.app.state.metrics
    act = metrics.timed(game.act) if metrics else game.act
    while (message := await socket.receive())["type"] == "websocket.receive":
        if outbox.closed:
            continue
        try:
            intent = _parsed(message.get("text"), allowance)
            await act(await game.seat_at(outbox), intent.seq, intent.action(), outbox)
        except Refusal as refusal:
            # Diffs on their way go first, and a flood of bad messages lets others have a turn.
            await asyncio.sleep(0)
            await outbox.send(encode(rejected(game.seq, refusal)))


def _parsed(text: str | None, allowance: Allowance | None) -> Intent:
    if allowance:
        allowance.spend()
    if text is None:
        raise Invalid("Send JSON in a text frame, not a binary one.")
    try:
        return parse_intent(text)
    except ValidationError as error:
        raise Invalid(cause_of(error.errors())) from None


@router.websocket("/api/waiting/ws")
async def waiting_socket(socket: WebSocket) -> None:
    async with accepted(socket) as outbox, admitted(socket, outbox) as session:
        if session.player is None:
            raise NoPlayer("Nothing waits for a visitor who has no player.")

        async def start_again() -> None:
            if session.player:
                outbox.close(TRY_AGAIN_LATER, "This player has been merged with another.")

        session.on_change = start_again
        async with context_of(socket).services.listeners.listen(session.player, outbox):
            while (await socket.receive())["type"] == "websocket.receive":
                pass


@last_router.websocket("/{anything:path}")
async def no_socket(socket: WebSocket) -> None:
    async with accepted(socket):
        raise NotFound("There is no socket at this address.")
