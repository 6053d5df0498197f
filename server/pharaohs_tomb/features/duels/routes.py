"""Routes for duels. One is made, played and resigned like any other game."""

from fastapi import Request, Response

from ...core.games.messages import Game
from ...web.context import Server, api_router
from ...web.guards import limits
from ...web.guards.identity import Caller
from ...web.guards.limits import address_of
from . import invitations

router = api_router()


@router.post("/games/{game_id}/join")
async def join(server: Server, caller: Caller, game_id: str) -> Game:
    return await server.write(invitations.join, game_id, caller, server.services.new_seed)


@router.post("/games/{game_id}/rematch", status_code=201, responses={200: {"model": Game}})
async def rematch(request: Request, response: Response, server: Server, caller: Caller, game_id: str) -> Game:
    server.limits.spend(limits.OWN_GAMES, caller.id)
    server.limits.spend(limits.GAMES, address_of(request))
    game, is_new = await server.write(invitations.rematch, game_id, caller, server.services.new_seed)
    response.status_code = 201 if is_new else 200
    return game
