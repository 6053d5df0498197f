"""Routes for races."""

from typing import Any

from fastapi import APIRouter, Request

from ..play import races
from ..protocol import answers, requests
from . import limits
from .context import Server
from .identity import Caller
from .limits import address_of

router = APIRouter(prefix="/races")


@router.post("", status_code=201, response_model=answers.Race)
async def create(request: Request, server: Server, caller: Caller, body: requests.NewRace) -> Any:
    server.limits.spend(limits.RACES, address_of(request))
    return await races.create(server.hall.database, caller, body.seconds, body.level)


@router.get("/{race_id}", response_model=answers.Race)
async def show(server: Server, race_id: str) -> Any:
    return await races.show(server.hall.database, race_id)


@router.post("/{race_id}/join", response_model=answers.Race)
async def join(server: Server, caller: Caller, race_id: str) -> Any:
    return await races.join(server.hall.database, race_id, caller)


@router.post("/{race_id}/bots", response_model=answers.Race)
async def add_bot(
    request: Request, server: Server, caller: Caller, race_id: str, body: requests.NewBot
) -> Any:
    server.limits.spend(limits.BOTS, address_of(request))
    return await races.add_bot(server.hall.database, race_id, caller, body.language)


@router.delete("/{race_id}/players/{player_id}", response_model=answers.Race)
async def remove_player(server: Server, caller: Caller, race_id: str, player_id: str) -> Any:
    return await races.remove_player(server.hall.database, race_id, caller, player_id)


@router.post("/{race_id}/start", response_model=answers.Race)
async def start(server: Server, caller: Caller, race_id: str) -> Any:
    return await server.hall.start_race(race_id, caller)


@router.post("/{race_id}/rematch", response_model=answers.Race)
async def rematch(server: Server, caller: Caller, race_id: str) -> Any:
    return await races.rematch(server.hall.database, race_id, caller)
