"""Routes for players and their devices."""

from typing import Any

from fastapi import APIRouter, Request, Response

from ..play import listings, players
from ..protocol import answers, requests
from ..protocol.values import Day
from . import limits
from .context import Server
from .identity import Caller, Visitor, cookie_holder, replace_cookies, require_own_origin
from .limits import address_of

router = APIRouter()


@router.post("/players", status_code=201, response_model=answers.SignedIn)
async def sign_up(request: Request, response: Response, server: Server, body: requests.NewPlayer) -> Any:
    require_own_origin(request)
    server.limits.spend(limits.PLAYERS, address_of(request))
    has_cookie = await cookie_holder(request)
    player, token = await players.sign_up(server.hall.database, body.name, body.bot, body.language)
    if not has_cookie:
        replace_cookies(request, response, token)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me", response_model=answers.Me)
async def me(caller: Caller) -> Any:
    return caller._asdict()


@router.get("/session", response_model=answers.Session)
async def session(server: Server, visitor: Visitor) -> Any:
    if visitor is None:
        return {"player": None, "resume": None}
    return {
        "player": visitor._asdict(),
        "resume": await listings.game_to_resume(server.hall.database, visitor),
    }


@router.patch("/me", response_model=answers.Me)
async def rename(server: Server, caller: Caller, body: requests.NewName) -> Any:
    return (await players.rename(server.hall.database, caller, body.name))._asdict()


@router.delete("/me", status_code=204)
async def delete(request: Request, response: Response, server: Server, caller: Caller) -> None:
    await players.delete(server.hall.database, caller)
    if not await cookie_holder(request):
        replace_cookies(request, response, None)


@router.get("/me/games", response_model=answers.OwnGames)
async def own_games(server: Server, caller: Caller) -> Any:
    return await listings.own_games(server.hall.database, caller)


@router.get("/me/daily", response_model=answers.OwnDaily)
async def own_daily(server: Server, caller: Caller, date: Day) -> Any:
    return await listings.own_daily(server.hall.database, caller, date)


@router.post("/me/device-codes", status_code=201, response_model=answers.DeviceCode)
async def new_device_code(server: Server, caller: Caller) -> Any:
    return await players.new_device_code(server.hall.database, caller)


@router.post("/devices", response_model=answers.SignedIn)
async def sign_in_device(
    request: Request, response: Response, server: Server, visitor: Visitor, body: requests.NewDevice
) -> Any:
    require_own_origin(request)
    server.limits.spend(limits.DEVICE_CODES, address_of(request))
    player, token = await players.sign_in_device(server.hall.database, body.code, visitor)
    replace_cookies(request, response, token)
    return {"id": player.id, "name": player.name, "token": token}
