"""Routes for duels. One is made, played and resigned like any other game."""

from fastapi import Request, Response

from ...core.games.messages import Game
from ...core.players.messages import named
from ...web.context import Server, api_router
from ...web.guards import limits
from ...web.guards.identity import Caller
from ...web.guards.limits import address_of
from . import invitations, store
from .messages import Claim, Rivals

router = api_router()


@router.post("/games/{game_id}/join")
async def join(server: Server, caller: Caller, game_id: str) -> Game:
    return await server.write(invitations.join, game_id, caller, server.services.new_seed)


@router.post("/games/{game_id}/claim")
async def claim(server: Server, caller: Caller, game_id: str, body: Claim) -> Game:
    return await server.write(invitations.claim, game_id, caller, body.win)


@router.get("/me/rivals")
async def rivals(server: Server, caller: Caller) -> Rivals:
    """The other members of the caller's circles, by name."""
    return {"rivals": [named(member) for member in await server.read(store.fellow_members, caller)]}


@router.post("/games/{game_id}/rematch", status_code=201, responses={200: {"model": Game}})
async def rematch(request: Request, response: Response, server: Server, caller: Caller, game_id: str) -> Game:
    server.limits.spend(limits.OWN_GAMES, caller.id)
    server.limits.spend(limits.GAMES, address_of(request))
    game, is_new = await server.write(invitations.rematch, game_id, caller, server.services.new_seed)
    response.status_code = 201 if is_new else 200
    return game
