"""Routes for races."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket

from ...common.refusals import TooFast
from ...core.games.socket_messages import encode
from ...core.players.messages import Roster
from ...web.context import Server, api_router, context_of
from ...web.guards import limits
from ...web.guards.identity import Caller
from ...web.guards.limits import address_of
from ...web.routes.pages import page_of
from ...web.routes.sockets import accepted, admitted
from . import lobby, views
from .messages import NewBot, NewRace, Race, RaceSettings, no_progress
from .rooms import RaceRooms

router = api_router("/races")
page_router = APIRouter(include_in_schema=False)


@router.post("", status_code=201)
async def create(request: Request, server: Server, caller: Caller, body: NewRace) -> Race:
    server.limits.spend(limits.RACES, address_of(request))
    return await server.write(lobby.create, caller, body)


@router.get("/{race_id}")
async def show(server: Server, race_id: str) -> Race:
    return await server.read(views.show, race_id)


@router.patch("/{race_id}")
async def change(server: Server, caller: Caller, race_id: str, body: RaceSettings) -> Race:
    return await server.write(lobby.change, race_id, caller, body)


@router.post("/{race_id}/join")
async def join(server: Server, caller: Caller, race_id: str) -> Race:
    return await server.write(lobby.join, race_id, caller)


@router.post("/{race_id}/bots")
async def add_bot(request: Request, server: Server, caller: Caller, race_id: str, body: NewBot) -> Race:
    server.limits.spend(limits.BOTS, address_of(request))
    return await server.write(lobby.add_bot, race_id, caller, body)


@router.delete("/{race_id}/players/{player_id}")
async def remove_player(
    server: Server, caller: Caller, race_id: str, player_id: str, bar: bool = False
) -> Race:
    return await server.write(lobby.remove_player, race_id, caller, player_id, bar)


@router.get("/{race_id}/players")
async def roster(server: Server, caller: Caller, race_id: str) -> Roster:
    return await server.read(lobby.roster, race_id, caller)


@router.delete("/{race_id}/bars/{player_id}", status_code=204)
async def lift_bar(server: Server, caller: Caller, race_id: str, player_id: str) -> None:
    await server.write(lobby.lift_bar, race_id, caller, player_id)


@router.post("/{race_id}/start")
async def start(server: Server, caller: Caller, race_id: str) -> Race:
    return await server.write(lobby.start, race_id, caller, server.services.new_seed())


@router.post("/{race_id}/rematch")
async def rematch(server: Server, caller: Caller, race_id: str) -> Race:
    return await server.write(lobby.rematch, race_id, caller)


@page_router.websocket("/api/races/{race_id}/ws")
async def race_socket(socket: WebSocket, race_id: str) -> None:
    server = context_of(socket)
    allowance = server.limits.for_messages()
    async with (
        accepted(socket) as outbox,
        admitted(socket, outbox) as session,
        server.services[RaceRooms].visit(race_id, session.player, outbox) as room,
    ):

        async def follow_player() -> None:
            room.change_player(outbox, session.player)

        session.on_change = follow_player
        while (await socket.receive())["type"] == "websocket.receive":
            # A page can't see a websocket's own pings, and has to tell a quiet race from a dead link.
            if not outbox.closed:
                with suppress(TooFast):
                    if allowance:
                        allowance.spend()
                    await outbox.send(encode(no_progress(server.services.database.clock.now())))


@page_router.get("/r/{race_id}")
async def race_page(request: Request, race_id: str) -> Response:
    return await page_of(request, "race", views.preview, race_id)
